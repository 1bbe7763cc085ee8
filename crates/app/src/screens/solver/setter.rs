//! The setter's tools: a puzzle with a chosen par, and ways to hand one out.

use crate::runtime::sender;
use crate::screens::common::difficulty;
use crate::widgets::{button, file_button, progress};
use coincube_session::Session;
use coincube_session::screens::import::ImportAction;
use coincube_session::screens::solver::{SetterAction, Solver, SolverAction};
use coincube_session::shell::CheckAction;
use yew::prelude::*;

pub fn maker(session: &Session, solver: &Solver) -> Html {
    html! {
        <>
            { difficulty(session.context.puzzle_options, &sender(SetterAction::Options)) }
            { button("Make a puzzle", SetterAction::MakePuzzle).primary() }
            { progress("Making a puzzle", solver.tasks.new_puzzle.progress()) }
        </>
    }
}

/// The ways to bring another puzzle in, and to take this one on.
pub fn links(solver: &Solver) -> Html {
    html! {
        <div class="links">
            { button("Paste a board", ImportAction::Paste(String::new())).styled("link") }
            { file_button("Open a file…") }
            if !solver.game().now().board().has_dials() {
                { button("Explore a copy", SolverAction::ExploreCopy).styled("link") }
            }
            { button("Make a worksheet", SetterAction::MakeWorksheet).styled("link") }
            { button("Check answers", CheckAction::Open).styled("link") }
        </div>
    }
}
