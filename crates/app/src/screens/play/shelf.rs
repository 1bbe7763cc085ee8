//! The named puzzles kept in the browser.

use crate::widgets::{EntryActions, alert, button, export_and_import, listing, title_field};
use coincube_session::Session;
use coincube_session::play::ShelfAction;
use coincube_session::work::LibraryAction;
use std::rc::Rc;
use yew::prelude::*;

pub fn view(session: &Rc<Session>) -> Html {
    let shelf = &session.play.shelf;
    if let Some(fault) = &shelf.fault {
        return alert(fault);
    }
    let actions = EntryActions {
        open: |entry| ShelfAction::Open(entry).into(),
        remove: |entry| ShelfAction::Remove(entry).into(),
        put_back: ShelfAction::PutBack.into(),
    };
    let others = html! {
        <>
            { button("Unfinished games", LibraryAction::Show) }
            if !shelf.entries.is_empty() {
                { button("Export the shelf", ShelfAction::Export) }
            }
        </>
    };
    html! {
        <>
            <div class="row">
                { title_field("Name", session.game().title()) }
                { button("Keep this puzzle", ShelfAction::Keep) }
            </div>
            { listing(shelf, actions) }
            { export_and_import(session, others) }
        </>
    }
}
