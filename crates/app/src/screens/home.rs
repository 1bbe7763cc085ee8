//! What Home has around its game: one line above, the daily puzzle beside, and the doors below.

use super::solver::start::scene;
use crate::runtime::presses;
use crate::widgets::{Button, button, face, optional, stars, svg, thumbnail};
use coincube_session::model::scores::{MAX_STARS, Scored};
use coincube_session::model::{Look, ScreenName, daily, levels};
use coincube_session::screens::play::{DailyAction, Play};
use coincube_session::screens::solver::PuzzleKind;
use coincube_session::{Action, Session};
use coincube_solver::counted;
use yew::prelude::*;

const CUBE: &str = concat!(
    r#"<svg viewBox="0 0 96 96" fill="none" stroke-width="2.5" stroke-linejoin="round">"#,
    r##"<path stroke="#56b4e9" d="M8 28h60v60H8zM28 8h60v60H28z"/>"##,
    r##"<path stroke="#009e73" d="M8 28 28 8m40 20L88 8M8 88l20-20m40 20 20-20"/>"##,
    r##"<path stroke="#e69f00" stroke-width="6" stroke-linecap="round" d="M8 88h60V28L88 8"/>"##,
    r##"<g fill="#e69f00"><circle cx="8" cy="88" r="7"/><circle cx="88" cy="8" r="7"/></g></svg>"##,
);

pub fn is_on_show(session: &Session) -> bool {
    session.screen.name() == ScreenName::Home && session.embedding.is_none()
}

pub fn lead(session: &Session) -> Html {
    html! {
        if is_on_show(session) {
            <h1 class="tagline">{ "Coin-flipping puzzles to play, solve and understand." }</h1>
        }
    }
}

/// Today's puzzle, and the way back to wherever the user last worked.
pub fn ways_on(session: &Session, play: &Play) -> Html {
    html! {
        <div class="ways-on stack">
            { optional(todays_puzzle(session, play)) }
            { optional(streak_saver(session)) }
            if let Some(place) = session.last_place() {
                { button(format!("Carry on {}", whereabouts(place)), Action::CarryOn) }
            }
        </div>
    }
}

/// A day counts until the end of the next, so a streak that looks broken may yet be saved.
pub fn streak_saver(session: &Session) -> Option<Button> {
    let (yesterday, days) =
        session.context.progress.scores.streak_to_save(session.context.today?)?;
    Some(button(
        format!("Solve yesterday’s to keep your streak of {days}"),
        DailyAction::Open(yesterday),
    ))
}

fn whereabouts(place: ScreenName) -> &'static str {
    use ScreenName::*;
    match place {
        Home | Play | Why | Transfer => "playing",
        Solver | SolverStart => "in the Solver",
        Worksheet => "with your worksheet",
        Cube | NullSets | Shapes => "in Explore",
        Challenge => "with the challenge",
        Chessboard | Story | Lab => "at the Chessboard",
        Learn | Presentation => "with the tour",
    }
}

fn todays_puzzle(session: &Session, play: &Play) -> Option<Html> {
    let (today, puzzle) = (session.context.today?, play.todays_puzzle()?);
    let day = Scored::Daily(today);
    let score = session.context.progress.scores.get(day);
    let (state, action) = match score {
        Some(_) => ("Solved", DailyAction::ShowCalendar),
        None if play.document.scored() == Some(day) => ("Calendar", DailyAction::ShowCalendar),
        None if session.store.is_under_way(day) => ("Continue", DailyAction::Today),
        None => ("Play today’s", DailyAction::Today),
    };
    let about = match session.context.streak() {
        0 => state.into(),
        days => format!("{state} · Streak: {}", counted(days, "day")),
    };
    Some(html! {
        <button
            type="button"
            class="daily-card"
            aria-label="Daily puzzle"
            aria-description={format!("{}. {about}", daily::name(today))}
            onclick={presses(action)}
        >
            { thumbnail(puzzle.board(), puzzle.moves().wraps(), Look::of(puzzle.moves())) }
            <span>
                <small>{ daily::label(today) }{ " " }{ for score.map(|it| stars(it.stars())) }</small>
                <b>{ daily::name(today) }</b>
                <span class="next-step">{ about }</span>
            </span>
        </button>
    })
}

pub fn doors(session: &Session) -> Html {
    if !is_on_show(session) {
        return Html::default();
    }
    let count = levels::all().len();
    let about_levels = match session.context.progress.scores.stars_in(levels::all()) {
        0 => format!("{count} levels, from easy to hard"),
        earned => format!("{earned} of {} stars so far", count * MAX_STARS),
    };
    let coins = |positions: [usize; 9]| positions.map(|it| face(Look::Coins, it));
    let play = html! { <span class="scene">{ for coins([1, 0, 0, 0, 1, 0, 0, 0, 1]) }</span> };
    let chessboard = html! {
        <span class="scene chequered">
            { face(Look::Coins, 0) }<img src="art/key.svg" alt="" />{ face(Look::Coins, 1) }{ face(Look::Coins, 0) }
        </span>
    };
    let tour = html! {
        <span class="scene asking">{ for [0, 1, 0].map(|it| face(Look::Coins, it)) }<b>{ "?" }</b></span>
    };
    let doors = [
        ("Play the levels", about_levels, "#/play?view=levels".into(), play),
        (
            "Solve my puzzle",
            "Stuck on lamps, levers or dials?".into(),
            ScreenName::Solver.href(),
            scene(PuzzleKind::Switches),
        ),
        (
            "See the cube",
            "A whole puzzle in one picture".into(),
            ScreenName::Cube.href(),
            svg("scene drawn", CUBE.into()),
        ),
        (
            "The prisoners’ puzzle",
            "Name a hidden key with one flip".into(),
            session.chessboard_href(),
            chessboard,
        ),
        ("Show me round", "A guided tour of the ideas".into(), ScreenName::Learn.href(), tour),
    ];
    let door = |(name, about, href, picture): (&'static str, String, String, Html)| {
        html! {
            <li>
                <a {href} aria-label={name} aria-description={about.clone()}>
                    { picture }
                    <span><b>{ name }</b><small>{ about }</small></span>
                </a>
            </li>
        }
    };
    html! { <ul class="home-doors" aria-label="Places">{ for doors.map(door) }</ul> }
}
