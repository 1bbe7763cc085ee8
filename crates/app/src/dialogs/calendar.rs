//! Today's result, the statistics, and the past days.

use crate::runtime::presses;
use crate::screens::home::streak_saver;
use crate::widgets::{Icon, aside, bar_row, button, fact, icon_button, stars};
use coincube_session::Session;
use coincube_session::model::scores::{MAX_STARS, Scored};
use coincube_session::model::{DailyStatistics, Date, RESULT_NAMES, calendar, daily, words};
use coincube_session::screens::play::DailyAction;
use coincube_session::shell::CalendarAction;
use yew::prelude::*;

const ABOUT: &str = "Mondays are the easiest. Play any past day: a streak counts those solved on \
                     their day or the next.";
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

pub fn view(session: &Session, month: Date) -> Html {
    let Some(today) = session.context.today else { return Html::default() };
    let is_this_month = (month.year(), month.month()) == (today.year(), today.month());
    let earlier = icon_button("Earlier month", Icon::Left, CalendarAction::EarlierMonth);
    let later = icon_button("Later month", Icon::Right, CalendarAction::LaterMonth);
    html! {
        <div class="calendar">
            <div class="stack">
                { summary(session, today) }
                { for streak_saver(session) }
                { statistics(session) }
            </div>
            <div class="month stack">
                <div class="bar">
                    <h3>{ format!("{} {}", month.month(), month.year()) }</h3>
                    { earlier }
                    { later.enabled(!is_this_month) }
                </div>
                <div class="days">
                    { for WEEKDAYS.map(|name| html! { <span aria-hidden="true">{ name }</span> }) }
                    { for calendar::month_of(month).map(|date| day(session, date, today)) }
                </div>
                { aside(ABOUT) }
            </div>
        </div>
    }
}

fn summary(session: &Session, today: Date) -> Html {
    let day = Scored::Daily(today);
    let score = session.context.progress.scores.get(day);
    let (state, action) = match score {
        Some(score) => {
            (html! { <>{ stars(score.stars()) }{ " " }{ words::score(score) }</> }, "Open today’s")
        }
        None if session.store.is_under_way(day) => ("In progress".into(), "Continue today’s"),
        None => ("Not solved yet".into(), "Play today’s"),
    };
    html! {
        <div class="today">
            <div>
                <small>{ daily::label(today) }</small>
                <strong>{ daily::name(today) }</strong>
                <p>{ state }</p>
            </div>
            { button(action, DailyAction::Open(today)).primary() }
        </div>
    }
}

fn statistics(session: &Session) -> Html {
    let DailyStatistics { played, solved, streak, best_streak, results } =
        session.daily_statistics();
    let facts = [
        (played, "Days played"),
        (solved, "Solved"),
        (streak, "Current streak"),
        (best_streak, "Best streak"),
    ];
    let most = results.into_iter().fold(1, usize::max);
    let row =
        |(name, count): (&str, usize)| bar_row(name.into(), count, most, "var(--accent)", false);
    html! {
        <section class="stack" aria-label="Statistics">
            <ul class="numbers">{ for facts.map(|(count, name)| fact(count.into(), name)) }</ul>
            if solved > 0 {
                <table class="histogram">
                    <caption>{ "Your results against par" }</caption>
                    <tbody>{ for RESULT_NAMES.into_iter().zip(results).map(row) }</tbody>
                </table>
            }
        </section>
    }
}

fn day(session: &Session, date: Date, today: Date) -> Html {
    let style = format!("grid-column:{}", date.weekday().number_from_monday());
    if date > today {
        return html! { <span class="day" {style}>{ date.day() }</span> };
    }
    let earned = session.context.progress.scores.stars(Scored::Daily(date));
    let is_begun = earned == 0 && session.store.is_under_way(Scored::Daily(date));
    let result = match earned {
        0 if is_begun => "in progress".into(),
        0 => "not solved".into(),
        _ => format!("{earned} of {MAX_STARS} stars"),
    };
    html! {
        <button
            type="button"
            class={classes!("day", (earned > 0).then_some("solved"), is_begun.then_some("begun"))}
            {style}
            aria-current={(date == today).then_some("date")}
            aria-label={format!("{}, {result}", calendar::in_words(date))}
            onclick={presses(DailyAction::Open(date))}
        >
            { date.day() }
            if earned > 0 {
                { stars(earned) }
            } else if is_begun {
                <small>{ "begun" }</small>
            }
        </button>
    }
}
