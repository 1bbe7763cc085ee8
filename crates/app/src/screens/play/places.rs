//! The three ways to play.

use crate::runtime::presses;
use crate::widgets::Icon;
use coincube_session::model::levels;
use coincube_session::model::scores::{MAX_STARS, Scored};
use coincube_session::screens::play::{DailyAction, NewGameAction, Play, PlayAction};
use coincube_session::{Action, Session};
use yew::prelude::*;

pub fn view(session: &Session, play: &Play) -> Html {
    let playing = play.document.scored();
    let earned = session.context.progress.scores.stars_in(levels::all());
    let tally = format!("★ {earned} / {}", levels::all().len() * MAX_STARS);
    let today = session.context.today.map(Scored::Daily);
    let is_today_solved =
        today.is_some_and(|day| session.context.progress.scores.get(day).is_some());
    let is_today_begun = today.is_some_and(|day| session.store.is_under_way(day));
    let is_at_today = today == playing && playing.is_some();
    let (about_daily, to_daily) = match (session.context.streak(), is_today_solved) {
        _ if is_at_today => ("Calendar".into(), DailyAction::ShowCalendar),
        (0, _) if is_today_begun => ("Continue".into(), DailyAction::Today),
        (0, _) => ("Play today’s".into(), DailyAction::Today),
        (streak, true) => (format!("✓ Streak {streak}"), DailyAction::Today),
        (streak, false) if is_today_begun => {
            (format!("Streak {streak}: go on"), DailyAction::Today)
        }
        (streak, false) => (format!("Streak {streak}: play"), DailyAction::Today),
    };
    let new_game = Action::from(NewGameAction::Make);
    let is_level = matches!(playing, Some(Scored::Level(_)));
    let is_daily = matches!(playing, Some(Scored::Daily(_)));
    html! {
        <div class="places">
            { place(Icon::Map, "Levels", tally, is_level, PlayAction::ShowLevels.into()) }
            { place(Icon::Calendar, "Daily puzzle", about_daily, is_daily, to_daily.into()) }
            { place(Icon::Dice, "New game", "Free play".into(), playing.is_none(), new_game) }
        </div>
    }
}

fn place(icon: Icon, name: &'static str, about: String, is_current: bool, action: Action) -> Html {
    html! {
        <button
            type="button"
            aria-label={name}
            aria-description={about.clone()}
            aria-current={is_current.then_some("true")}
            onclick={presses(action)}
        >
            { icon.view() }
            <b>{ name }</b>
            <small>{ about }</small>
        </button>
    }
}
