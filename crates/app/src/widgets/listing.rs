//! Stored entries: the shelf's puzzles, and work that has been set aside.

use super::buttons::{button, icon_button};
use super::figures::small_thumbnail;
use super::icons::Icon;
use super::layout::alert;
use super::pager::Pager;
use crate::runtime::presses;
use coincube_session::formats::{Glance, glance};
use coincube_session::storage::Entry;
use coincube_session::{Action, Listing, Row};
use wasm_bindgen::JsValue;
use yew::prelude::*;

/// What the buttons of a list send.
pub struct EntryActions {
    pub open: fn(Entry) -> Action,
    pub remove: fn(Entry) -> Action,
    pub put_back: Action,
}

pub fn listing(listing: &Listing, actions: EntryActions) -> Html {
    if let Some(fault) = &listing.fault {
        return alert(fault);
    }
    let rows = listing.rows();
    let count = rows.len();
    let item = move |place: usize| match &rows[place] {
        Row::Stored(entry) => {
            let open = (actions.open)(entry.clone());
            let remove = (actions.remove)(entry.clone());
            html! { <Stored entry={entry.clone()} {open} {remove} /> }
        }
        Row::Removed { entry, is_latest } => html! {
            <div class="removed">
                if *is_latest {
                    { button("Put it back", actions.put_back.clone()) }
                }
                <span>{ format!("Removed: {}", describe(entry).title) }</span>
            </div>
        },
    };
    html! { <Pager {count} per_page={6} class="entries stored" {item} /> }
}

fn describe(entry: &Entry) -> Glance {
    glance(entry).unwrap_or_else(|| Glance {
        title: "A damaged or newer entry, left as it is".into(),
        detail: String::new(),
        board: None,
        saved_at: None,
    })
}

#[derive(PartialEq, Properties)]
struct StoredProps {
    entry: Entry,
    open: Action,
    remove: Action,
}

#[function_component]
fn Stored(StoredProps { entry, open, remove }: &StoredProps) -> Html {
    let Glance { title, detail, board, saved_at } = describe(entry);
    html! {
        <>
            <button type="button" class="entry" onclick={presses(open.clone())}>
                { board.as_ref().map(|board| small_thumbnail(board, false)).unwrap_or_default() }
                <span>
                    { title.clone() }
                    if let Some(time) = saved_at {
                        <small>{ format!("{detail} · {}", local_time(time)) }</small>
                    }
                </span>
            </button>
            { icon_button(format!("Remove {title}"), Icon::Close, remove.clone()) }
        </>
    }
}

fn local_time(milliseconds: u64) -> String {
    let style = js_sys::JSON::parse(r#"{"dateStyle": "medium", "timeStyle": "short"}"#);
    let date = js_sys::Date::new(&JsValue::from(milliseconds as f64));
    date.to_locale_string("en-GB", &style.unwrap_or_default()).into()
}
