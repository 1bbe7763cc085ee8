//! Ways to take a game away, and to bring one in.

use crate::runtime::sender;
use crate::widgets::{button, file_button, title_field};
use coincube_session::model::notice::Clip;
use coincube_session::screens::common::figure::{FigureAction, Format, Subject};
use coincube_session::screens::import::ImportAction;
use coincube_session::screens::play::{Play, PlayAction};
use coincube_session::shell::{LibraryAction, ShareAction};
use coincube_session::{Action, Session};
use yew::prelude::*;

pub fn view(session: &Session, play: &Play) -> Html {
    let has_solution = play.solution().is_some();
    let copy_challenge = ShareAction::Copy(Clip::ChallengeLink);
    let embed_solution = ShareAction::Copy(Clip::EmbeddedSolution);
    html! {
        <>
            <div class="row">
                { title_field("Title", play.game().title(), sender(PlayAction::Title)) }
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
                    </dd>
                <dt>{ "Publish" }</dt>
                <dd>
                    { button("Make a figure", FigureAction::OpenOnCoins).styled("link") }
                    { button("Copy embed code", ShareAction::Copy(Clip::Embed)).styled("link") }
                    if !play.game().hides_help {
                        { button("Embed the solution", embed_solution).styled("link") }
                    }
                </dd>
                <dt>{ "Bring in" }</dt>
                <dd>
                    { button("Paste a board", ImportAction::Paste(String::new())).styled("link") }
                    { file_button("Open a file…") }
                </dd>
                <dt>{ "Keep" }</dt>
                <dd>
                    { button("Keep in the library", LibraryAction::Keep).styled("link") }
                    if play.best_win(&session.context).is_some() {
                        { button("See your best win", PlayAction::ShowBestWin).styled("link") }
                    }
                </dd>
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
