//! The Solver: the user's own puzzle, and its answer.

mod answer;
mod edit;
mod setter;
pub mod start;
mod wiring;

use crate::board::{Decoration, Layer, board};
use crate::widgets::{Frame, Icon, button, fold, legend, progress, thumbnail, undo_redo};
use coincube_session::Session;
use coincube_session::model::gesture::{Tool, has_switches, is_one_click};
use coincube_session::model::{ScreenName, words};
use coincube_session::screens::common::Fold;
use coincube_session::screens::solver::{EditAction, Solver, SolverAction};
use coincube_solver::{Goal, tally};
use yew::prelude::*;

/// An improving answer longer than this is drawn only once it has settled.
const MAX_LIVE_ROUTE: usize = 400;

pub fn frame(session: &Session, solver: &Solver) -> Frame {
    let moves = solver.game().moves();
    let board = board(session, decoration(solver));
    let stage = if has_switches(moves) && solver.tool != Some(Tool::Shape) {
        wiring::view(solver, board)
    } else {
        html! { <>{ board }{ legend(moves, solver.look(), goal_and_key(solver)) }</> }
    };
    let panel = match solver.tool {
        Some(tool) => edit::panel(session, solver, tool),
        None => panel(session, solver),
    };
    let is_won = solver.game().is_won();
    Frame { name: "solver", is_won, bar: bar(session, solver), stage, panel }
}

fn bar(session: &Session, solver: &Solver) -> Html {
    let is_editing = solver.tool.is_some();
    let edit = if is_editing { EditAction::Finish } else { EditAction::Take(Tool::Turn) };
    html! {
        <>
            <div class="score">
                if session.embedding.is_none() {
                    <a class="button" href={ScreenName::SolverStart.href()} aria-label="New puzzle">
                        { Icon::Plus.view() }{ "New" }
                    </a>
                    { button("Size, rule, goal", edit).down(is_editing) }
                }
                if !solver.game().title().is_empty() {
                    <h2>{ solver.game().title() }</h2>
                }
            </div>
            { undo_redo(session) }
        </>
    }
}

fn panel(session: &Session, solver: &Solver) -> Html {
    html! {
        <>
            { answer::view(session, solver) }
            <div class="stack">{ progress("Searching", solver.tasks.answer.progress()) }</div>
            if session.embedding.is_none() {
                <div class="row main">

                    if solver.solution().is_some() {
                        { button("Play this", SolverAction::PlayCopy) }
                    }
                </div>
                <div class="more">
                    { fold(session, Fold::Setter, "Make a puzzle like this", || setter::maker(session, solver)) }
                </div>
                { setter::links(solver) }
            }
        </>
    }
}

/// The end of the legend. Nobody has said what the goal is, so it must be in view.
fn goal_and_key(solver: &Solver) -> Html {
    let game = solver.game();
    html! {
        <>
            if game.played().is_empty() && !solver.witness().is_empty() {
                <span><span class="press-key reason" aria-hidden="true" />{ "proof" }</span>
            } else if is_one_click(game.moves()) {
                <span><span class="press-key" aria-hidden="true" />{ "press" }</span>
            }
            <span class="aim">
                { "Goal: " }
                if let Goal::Board(goal) = game.now().goal() {
                    { thumbnail(goal, game.moves().wraps(), solver.look()) }
                    <span class="unseen">{ goal.to_string() }</span>
                } else {
                    { words::short_goal(game.now().goal(), solver.look()) }
                }
            </span>
        </>
    }
}

fn decoration(solver: &Solver) -> Decoration {
    let game = solver.game();
    let moves = game.moves();
    let mut decoration = Decoration::of(game, solver.look());
    if matches!(solver.tool, Some(Tool::Goal | Tool::Shape)) {
        return decoration;
    }
    let is_settled = !solver.tasks.answer.is_running();
    let route = solver.route().filter(|route| is_settled || route.moves.len() <= MAX_LIVE_ROUTE);
    match route {
        // The reason comes first. The way to the nearest board shows once it is begun.
        _ if game.played().is_empty() && !solver.witness().is_empty() => {
            decoration.marks.ring_witness(solver.witness(), "witness");
        }
        Some(route) if is_one_click(moves) => {
            for (id, count) in tally(route.left()) {
                let note = format!("press {}", words::times(count));
                decoration.marks.add(&[moves.all()[id].anchor], "", &note);
            }
            decoration.layers.push(Layer::Presses(route.left().to_vec()));
        }
        // The table marks the switches to press.
        Some(route) if !has_switches(moves) => decoration.add_route(&route),
        _ => {}
    }
    decoration
}
