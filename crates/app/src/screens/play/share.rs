//! Ways to take a game away.

use crate::runtime::sender;
use crate::widgets::{button, title_field};
use coincube_session::Session;
use coincube_session::model::notice::Clip;
use coincube_session::screens::play::{Play, PlayAction};
use coincube_session::shell::{LibraryAction, ShareAction};
use yew::prelude::*;

pub fn view(session: &Session, play: &Play) -> Html {
    let copy =
        |name: &'static str, clip: Clip| button(name, ShareAction::Copy(clip)).styled("link");
    html! {
        <>
            <div class="row">
                { title_field("Title", play.game().title(), sender(PlayAction::Title)) }
                { button("Copy link", ShareAction::Copy(Clip::Link)).primary() }
            </div>
            <div class="links">
                { copy("Copy board", Clip::Board) }
                if play.solution().is_some() {
                    { copy("Copy solution", Clip::Solution) }
                }
                { copy("Copy embed code", Clip::Embed) }
                { button("Save game file", ShareAction::SaveGame).styled("link") }
                { button("Keep in the library", LibraryAction::Keep).styled("link") }
                if play.best_win(&session.context).is_some() {
                    { button("See your best win", PlayAction::ShowBestWin).styled("link") }
                }
            </div>
        </>
    }
}
