//! The setter's tools: a puzzle with a chosen par, and ways to hand one out.

use crate::runtime::sender;
use crate::screens::common::difficulty;
use crate::widgets::{button, file_button, progress, title_field};
use coincube_session::model::notice::Clip;
use coincube_session::screens::common::figure::{FigureAction, Format, Subject};
use coincube_session::screens::import::ImportAction;
use coincube_session::screens::solver::{EditAction, SetterAction, Solver, SolverAction};
use coincube_session::shell::{LibraryAction, ShareAction};
use coincube_session::{Action, Session};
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

pub fn share(solver: &Solver) -> Html {
    let copy = |clip: Clip| ShareAction::Copy(clip);
    html! {
        <>
            <div class="row">
                { title_field("Title", solver.game().title(), sender(EditAction::Title)) }
                { button("Copy link", copy(Clip::Link)).warning_if(true, "shows the answer") }
            </div>
            <dl class="ways">
                <dt>{ "Board" }</dt>
                <dd>
                    { way("Copy", "Copy board", copy(Clip::Board)) }
                    { pictures("Board", Subject::Board) }
                    { way("Game file", "Save game file", ShareAction::SaveGame) }
                </dd>
                if solver.solution().is_some() {
                    <dt>{ "Solution" }</dt>
                    <dd>
                        { way("Copy", "Copy solution", copy(Clip::Solution)) }
                        { pictures("Solution", Subject::Solution) }
                    </dd>
                }
                <dt>{ "Hand out" }</dt>
                <dd>
                    { way("Challenge link", "Copy challenge link", copy(Clip::ChallengeLink)) }
                    { way("Worksheet", "Make a worksheet", SetterAction::MakeWorksheet) }
                </dd>
                <dt>{ "Publish" }</dt>
                <dd>
                    { link("Make a figure", FigureAction::OpenOnCoins) }
                    { link("Copy embed code", copy(Clip::Embed)) }
                    { link("Embed the solution", copy(Clip::EmbeddedSolution)) }
                </dd>
                <dt>{ "Bring in" }</dt>
                <dd>
                    { link("Paste a board", ImportAction::Paste(String::new())) }
                    { file_button("Open a file…") }
                </dd>
                <dt>{ "Keep" }</dt>
                <dd>
                    { link("Keep in the library", LibraryAction::Keep) }
                    if !solver.game().now().board().has_dials() {
                        { link("Explore a copy", SolverAction::ExploreCopy) }
                    }
                </dd>
            </dl>
        </>
    }
}

fn link(name: &'static str, action: impl Into<Action>) -> Html {
    button(name, action).styled("link").into()
}

/// Its row says the rest, so it shows only a word of its name.
fn way(word: &'static str, name: impl Into<AttrValue>, action: impl Into<Action>) -> Html {
    button(word, action).styled("link").labelled(name).into()
}

fn pictures(name: &str, subject: Subject) -> Html {
    let picture = |(word, format)| {
        way(word, format!("{name} as {word}"), FigureAction::SaveAtOnce(subject, format))
    };
    [("SVG", Format::Svg), ("PNG", Format::Png)].map(picture).into_iter().collect()
}
