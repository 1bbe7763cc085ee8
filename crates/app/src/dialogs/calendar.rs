//! Today's result, the streak, and the past days.

use crate::runtime::presses;
use crate::widgets::{Icon, aside, button, icon_button, stars};
use coincube_session::Session;
use coincube_session::model::notice::Clip;
use coincube_session::model::scores::{MAX_STARS, Scored};
use coincube_session::model::{Date, calendar, words};
use coincube_session::screens::play::DailyAction;
use coincube_session::shell::{CalendarAction, ShareAction};
use coincube_solver::counted;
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
        <div class="calendar stack">
            { summary(session, today) }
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
    }
}

fn summary(session: &Session, today: Date) -> Html {
    let score = session.context.progress.scores.get(Scored::Daily(today));
    let action = match score {
        Some(_) => button("Share", ShareAction::Copy(Clip::DailyResult(today))),
        None => button("Play today’s", DailyAction::Open(today)),
    };
    html! {
        <>
            <div class="today">
                <div>
                    <strong>{ calendar::in_words(today) }</strong>
                    <p>
                        if let Some(score) = score {
                            { stars(score.stars()) }{ " " }{ words::score(score) }
                        } else {
                            { "Not solved yet" }
                        }
                    </p>
                    <p>{ format!("Streak: {}", counted(session.context.streak(), "day")) }</p>
                </div>
                { action.primary() }
            </div>
            // The page's own status line lies under the dialog.
            <p class="aside outcome" aria-live="polite">{ session.news().to_string() }</p>
        </>
    }
}

fn day(session: &Session, date: Date, today: Date) -> Html {
    let style = format!("grid-column:{}", date.weekday().number_from_monday());
    if date > today {
        return html! { <span class="day" {style}>{ date.day() }</span> };
    }
    let earned = session.context.progress.scores.stars(Scored::Daily(date));
    let result =
        if earned > 0 { format!("{earned} of {MAX_STARS} stars") } else { "not solved".into() };
    html! {
        <button
            type="button"
            class={classes!("day", (earned > 0).then_some("solved"))}
            {style}
            aria-current={(date == today).then_some("date")}
            aria-label={format!("{}, {result}", calendar::in_words(date))}
            onclick={presses(DailyAction::Open(date))}
        >
            { date.day() }
            if earned > 0 {
                { stars(earned) }
            }
        </button>
    }
}
