//! The bar above the board: the game's name, its moves, its par and its goal.

use crate::runtime::presses;
use crate::widgets::{Icon, icon_button, menu_button, thumbnail, undo_redo};
use coincube_session::Session;
use coincube_session::model::scores::Scored;
use coincube_session::model::{Game, Look, daily};
use coincube_session::screens::play::{Play, PlayAction};
use coincube_solver::Goal;
use yew::prelude::*;

pub fn bar(play: &Play) -> Html {
    html! { <>{ score(play) }{ menu_button(PlayAction::ShowMenu) }</> }
}

pub fn embedded_bar(session: &Session, play: &Play) -> Html {
    let restart = icon_button("Restart", Icon::Restart, PlayAction::Restart);
    html! {
        <>{ score(play) }{ undo_redo(session) }{ restart.enabled(!play.game().played().is_empty()) }</>
    }
}

fn score(play: &Play) -> Html {
    let game = play.game();
    html! {
        <div class="score">
            { heading(play) }
            <span>{ "Moves " }<b>{ game.played().len() }</b></span>
            <span>{ par(play) }</span>
            { goal(game) }
        </div>
    }
}

/// Nothing, unless the goal is a picture.
pub fn goal(game: &Game) -> Html {
    let Goal::Board(goal) = game.now().goal() else { return Html::default() };
    html! {
        <button
            type="button"
            class="goal"
            title="Enlarge the goal"
            onclick={presses(PlayAction::EnlargeGoal)}
        >
            { "Goal " }
            { thumbnail(goal, game.moves().wraps(), Look::of(game.moves())) }
            <span class="unseen">{ goal.to_string() }</span>
        </button>
    }
}

fn heading(play: &Play) -> Html {
    let game = play.game();
    match play.document.scored() {
        Some(Scored::Level(level)) => html! {
            <h2>
                <small>{ format!("Level {} · {} ", level.number, level.chapter.name) }</small>
                { level.name() }
            </h2>
        },
        Some(Scored::Daily(date)) => html! {
            <h2><small>{ daily::label(date) }{ " " }</small>{ daily::name(date) }</h2>
        },
        _ if game.title().is_empty() => Html::default(),
        _ => html! { <h2>{ game.title() }</h2> },
    }
}

fn par(play: &Play) -> Html {
    match play.par() {
        None if play.witness().is_empty() => {
            let known = play.document.scored().map(|puzzle| puzzle.par().to_string());
            html! { <>{ "Par " }<b>{ known.unwrap_or_else(|| "…".into()) }</b></> }
        }
        None => html! { <b>{ "No solution" }</b> },
        Some(par) => html! {
            <>
                { "Par " }<b>{ par.moves.len() }</b>
                if !par.is_shortest() {
                    { " " }
                    <span class="unproved">{ "best found" }</span>
                }
            </>
        },
    }
}
