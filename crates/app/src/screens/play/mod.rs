//! The Play screen.

mod edit;
mod new_game;
mod other_solutions;
mod places;
mod share;
mod shelf;
mod win;

pub use new_game::difficulty;

use crate::board::{Decoration, Layer, board};
use crate::runtime::presses;
use crate::widgets::{
    Frame, Icon, button, fold, icon_button, legend, player, progress, thumbnail, undo_redo,
};
use coincube_session::board::gesture::line_length;
use coincube_session::edit::Edit;
use coincube_session::play::win::{self as wins, Win};
use coincube_session::play::{PlayAction, SolveAction, Tool, WinAction, hint, par, solve};
use coincube_session::scores::Scored;
use coincube_session::{Action, Fold, Game, Session, calendar};
use coincube_solver::Goal;
use std::rc::Rc;
use yew::prelude::*;

/// An improving answer longer than this is drawn only once it has settled.
const MAX_LIVE_ROUTE: usize = 400;

pub fn frame(session: &Rc<Session>) -> Frame {
    let win = wins::win(session);
    let card = win.as_ref().filter(|_| !session.play.is_card_closed && session.embedding.is_none());
    let stage = html! {
        <>
            <div class="table">
                { board(session, decoration(session)) }
                { card.map(|win| win::card(session, win)).unwrap_or_default() }
            </div>
            { legend(session.game().moves()) }
        </>
    };
    let panel = match session.play.tool {
        Some(tool) => edit::panel(session, tool),
        None if session.embedding.is_some() => embedded_panel(session),
        None => panel(session, win.as_ref()),
    };
    Frame { name: "play", is_won: win.is_some(), bar: bar(session), stage, panel }
}

fn panel(session: &Rc<Session>, win: Option<&Win>) -> Html {
    let marks_moves = session.play.marks_moves;
    html! {
        <>
            <div class="row main helps">
                if !session.game().hides_help {
                    { button("Hint", Action::Hint) }
                    { button("Solve", SolveAction::Ask).styled("button solve") }
                }
                { super::why::ask_button(session) }
                if win.is_some() && session.play.is_card_closed {
                    { button("Next", WinAction::Next).primary() }
                } else {
                    { button("Show my moves", PlayAction::MarkMoves(!marks_moves)).down(marks_moves) }
                }
            </div>
            { work(session) }
            { places::view(session) }
            <div class="more">
                { other_solutions::section(session) }
                { fold(session, Fold::Setup, "Size, rule and difficulty", new_game::view) }
                { fold(session, Fold::Share, "Share, save and print", share::view) }
                { fold(session, Fold::Shelf, "Your shelf", shelf::view) }
            </div>
            <div class="row">
                { button("Edit board", PlayAction::Edit(Tool::Turn)).styled("button quiet") }
                { button("Gallery of boards", Edit::ShowGallery).styled("button quiet") }
            </div>
        </>
    }
}

fn embedded_panel(session: &Session) -> Html {
    let is_player_open = solve::route(session).is_some();
    html! {
        <>
            if !session.game().hides_help && !is_player_open {
                <div class="row main">
                    { button("Hint", Action::Hint) }
                    { button("Solve", SolveAction::Ask).styled("button solve") }
                </div>
            }
            { work(session) }
        </>
    }
}

fn work(session: &Session) -> Html {
    html! {
        <div class="stack">
            { progress("Searching", session.tasks.solve.progress()) }
            { progress("Thinking", session.tasks.hint.progress()) }
            { progress("Finding par", par::failure(session)) }
            { progress("Making a puzzle", session.tasks.deal.progress()) }
            { player(session) }
        </div>
    }
}

fn bar(session: &Session) -> Html {
    let game = session.game();
    let restart = icon_button("Restart", Icon::Restart, PlayAction::Restart);
    html! {
        <>
            <div class="score">
                { heading(game) }
                <span>{ "Moves " }<b>{ game.played().len() }</b></span>
                <span>{ "Par " }{ par_figure(session) }</span>
                if let Goal::Board(goal) = game.now().goal() {
                    <button
                        type="button"
                        class="goal"
                        title="Enlarge the goal"
                        onclick={presses(PlayAction::EnlargeGoal)}
                    >
                        { "Goal " }
                        { thumbnail(goal, game.moves().wraps()) }
                        <span class="unseen">{ goal.to_string() }</span>
                    </button>
                }
            </div>
            { undo_redo(session) }
            { restart.enabled(!game.played().is_empty()) }
        </>
    }
}

fn heading(game: &Game) -> Html {
    match Scored::of(game) {
        Some(Scored::Level(level)) => html! {
            <h2>
                <small>{ format!("Level {} · {} ", level.number, level.chapter.name) }</small>
                { level.name() }
            </h2>
        },
        Some(Scored::Daily(date)) => html! {
            <h2><small>{ "Daily puzzle " }</small>{ calendar::in_words(date) }</h2>
        },
        _ if game.title().is_empty() => Html::default(),
        _ => html! { <h2>{ game.title() }</h2> },
    }
}

fn par_figure(session: &Session) -> Html {
    let Some(par) = par::par(session) else {
        let figure = if par::witness(session).is_empty() { "…" } else { "none" };
        return html! { <b>{ figure }</b> };
    };
    html! {
        <>
            <b>{ par.moves.len() }</b>
            if !par.is_shortest() {
                { " " }
                <span class="unproved">{ "best found" }</span>
            }
        </>
    }
}

fn decoration(session: &Session) -> Decoration {
    let mut decoration = Decoration::default();
    decoration.marks.add(par::witness(session), "lit", "witness");
    let game = session.game();
    if let Some(hint) = hint::hint(session) {
        decoration.marks.add(&hint.technique.coins, "lit", "look here");
        if hint.shows_moves {
            // The stroke of a large move does not reach all of its coins.
            let is_one_pattern =
                hint.route.left().len() == 1 && line_length(game.moves()).is_none();
            let class = if is_one_pattern { "lit" } else { "" };
            for &id in hint.route.left() {
                decoration.marks.add(&game.moves().all()[id].cells, class, "in a hinted move");
            }
            decoration.layers.push(Layer::Strokes(hint.route.left().to_vec()));
        }
    }
    // Two sets of strokes at once could not be told apart.
    if session.play.marks_moves && decoration.layers.is_empty() && solve::route(session).is_none() {
        decoration.layers.push(Layer::Strokes(game.moves().set(game.played()).to_vec()));
    }
    if let Some(route) = solve::route(session)
        && (route.moves.len() <= MAX_LIVE_ROUTE || !session.tasks.solve.is_running())
    {
        decoration.add_route(&route);
    }
    if session.play.demonstrates() {
        decoration.layers.push(Layer::Demonstration);
    }
    decoration
}
