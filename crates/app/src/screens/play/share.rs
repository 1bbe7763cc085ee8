//! Ways to take a game away, and to bring one in.

use crate::widgets::{button, file_button, title_field};
use coincube_session::figure::{FigureAction, Format, Subject};
use coincube_session::formats::link;
use coincube_session::import::ImportAction;
use coincube_session::notice::Clip;
use coincube_session::play::{PlayAction, solve};
use coincube_session::share::ShareAction;
use coincube_session::{Action, Screen, Session};
use std::rc::Rc;
use yew::prelude::*;

pub fn view(session: &Rc<Session>) -> Html {
    let has_solution = solve::route(session).is_some_and(|route| !route.moves.is_empty());
    let copy_challenge = ShareAction::Copy(Clip::ChallengeLink);
    let embed_solution = ShareAction::Copy(Clip::EmbeddedSolution);
    let sheet_link = link::to_screen(Screen::Worksheet);
    let cube_link = link::to_workspace(Screen::Cube, session.workspace());
    html! {
        <>
            <div class="row">
                { title_field("Title", session.game().title()) }
                { button("Copy link", ShareAction::Copy(Clip::Link)).primary() }
            </div>
            <dl class="ways">
                <dt>{ "Board" }</dt>
                <dd>
                    { way("Copy", "Copy board", ShareAction::Copy(Clip::Board)) }
                    { pictures("Board", Subject::Board) }
                    { way("Game file", "Save game file", ShareAction::SaveGame) }
                </dd>
                if has_solution {
                    <dt>{ "Solution" }</dt>
                    <dd>
                        { way("Copy", "Copy solution", ShareAction::Copy(Clip::Solution)) }
                        { pictures("Solution", Subject::Solution) }
                    </dd>
                }
                <dt>{ "Hand out" }</dt>
                <dd>
                    { way("Challenge link", "Copy challenge link", copy_challenge) }
                    { way("Worksheet", "Make a worksheet", PlayAction::MakeWorksheet) }
                    if !session.worksheet.sheets.is_opening() {
                        <a class="link" href={sheet_link}>{ "Your last worksheet" }</a>
                    }
                </dd>
                <dt>{ "Publish" }</dt>
                <dd>
                    { button("Make a figure", FigureAction::OpenOnCoins).styled("link") }
                    { button("Copy embed code", ShareAction::Copy(Clip::Embed)).styled("link") }
                    if !session.game().hides_help {
                        { button("Embed the solution", embed_solution).styled("link") }
                    }
                </dd>
                <dt>{ "Bring in" }</dt>
                <dd>
                    { button("Paste a board", ImportAction::Paste(String::new())).styled("link") }
                    { file_button("Open a file…") }
                </dd>
                <dt>{ "Explore" }</dt>
                <dd><a class="link" href={cube_link}>{ "See it as a cube" }</a></dd>
            </dl>
        </>
    }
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
