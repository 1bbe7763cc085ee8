//! All that the game screen does not show.

use super::settings::sound_switch;
use crate::runtime::presses;
use crate::screens::play::{SEES_SOLUTION, why_button};
use crate::widgets::{Icon, button, offered};
use coincube_session::model::gesture::has_switches;
use coincube_session::model::scores::MAX_STARS;
use coincube_session::model::{ScreenName, levels};
use coincube_session::screens::play::{DailyAction, NewGameAction, Play, PlayAction, SolveAction};
use coincube_session::{Action, Screen, Session};
use coincube_solver::counted;
use yew::prelude::*;

pub fn view(session: &Session) -> Html {
    let Screen::Play(play) = &session.screen else { return Html::default() };
    let earned = session.context.progress.scores.stars_in(levels::all());
    let tally = format!("★ {earned} / {}", levels::all().len() * MAX_STARS);
    let about_days = match session.context.streak() {
        0 => "One for each day".into(),
        days => format!("Streak: {}", counted(days, "day")),
    };
    html! {
        <div class="game-menu stack">
            <div class="places">
                { place(Icon::Map, "Levels", tally, PlayAction::ShowLevels.into()) }
                { place(Icon::Calendar, "Daily puzzles", about_days, DailyAction::ShowCalendar.into()) }
                { place(Icon::Dice, "Free play", "Any size or rule".into(), NewGameAction::Make.into()) }
                { place(Icon::Home, "Gallery", "Boards of all shapes".into(), PlayAction::ShowGallery.into()) }
            </div>
            <h3>{ "This game" }</h3>
            <div class="choices">{ for_this_game(session, play) }</div>
            <div class="row apart">{ sound_switch(session.context.settings) }{ transfer_link() }</div>
        </div>
    }
}

pub fn transfer_link() -> Html {
    html! { <a class="button" href={ScreenName::Transfer.href()}>{ "Transfer progress" }</a> }
}

/// Only what applies now, and is not on the screen already.
fn for_this_game(session: &Session, play: &Play) -> Html {
    let (game, context) = (play.game(), &session.context);
    let (is_brief, has_help) = (play.has_few_controls(), !game.hides_help);
    let has_stars_at_stake = play.has_stars_at_stake(context);
    let solve =
        button("Solve", SolveAction::Ask).warning_if(has_stars_at_stake, "limits you to one star");
    let to_solver = button("Open in the Solver", PlayAction::SolverCopy);
    let to_solver = match has_stars_at_stake {
        true => to_solver.warning_if(true, SEES_SOLUTION),
        false => to_solver.warning_if(play.has_retry_at_stake(context), "shows the solution"),
    };
    let marks = button("Show my moves", PlayAction::MarkMoves(!play.marks_moves));
    let explore = button("Explore a copy", PlayAction::ExploreCopy);
    let buttons = [
        (is_brief && session.can_redo(), button("Redo", Action::Redo)),
        (!has_switches(game.moves()), marks.down(play.marks_moves)),
        (is_brief && has_help && !game.is_won(), solve),
        (play.question().is_some() && !play.shows_why(), why_button(session, play)),
        (play.best_win(context).is_some(), button("See your best win", PlayAction::ShowBestWin)),
        (has_help, to_solver),
        (!game.now().board().has_dials(), explore.warning_if(has_stars_at_stake, SEES_SOLUTION)),
    ];
    offered(buttons.into())
}

fn place(icon: Icon, name: &'static str, about: String, action: Action) -> Html {
    html! {
        <button type="button" aria-label={name} aria-description={about.clone()} onclick={presses(action)}>
            { icon.view() }
            <b>{ name }</b>
            <small>{ about }</small>
        </button>
    }
}
