//! The library: kept puzzles, unfinished work, and the export of everything.

use super::menu::transfer_link;
use crate::runtime::{presses, sender};
use crate::widgets::{
    Icon, Pager, alert, aside, button, file_button, icon_button, news, optional, small_thumbnail,
    title_field,
};
use coincube_session::Session;
use coincube_session::shell::{Library, LibraryAction, LibraryRow};
use coincube_session::store::{MAX_RECENT, Section, Summary};
use js_sys::{Date, Object, Reflect};
use yew::prelude::*;

const ABOUT_KEPT: &str = "Puzzles that you keep stay as they were, however you play them.";
const ABOUT_UNFINISHED: &str = "What you make or leave half done is saved here as you go.";

const ROWS_PER_PAGE: usize = 10;

pub fn view(session: &Session, library: &Library) -> Html {
    let fault = session.context.notices.fault().or(session.storage_fault());
    let about_recent = format!(
        "Won free games, and what you only looked at. The latest {MAX_RECENT} stay. \
         Won levels and days stay under Levels and Daily puzzle."
    );
    html! {
            <div class="library stack">
                { optional(fault.map(alert)) }
                if let Some(name) = &library.name {
                    <div class="row keep">
                        { title_field("Name", name, sender(LibraryAction::Name)) }
                        { button("Keep this puzzle", LibraryAction::Keep).primary() }
                    </div>
                }
    { news(session) }
                { section(library, Section::Kept, "Kept", ABOUT_KEPT.into()) }
                { section(library, Section::Unfinished, "Unfinished", ABOUT_UNFINISHED.into()) }
                if library.rows_in(Section::Recent).next().is_some() {
                    { section(library, Section::Recent, "Recent", about_recent) }
                }
                { backup(session) }
            </div>
        }
}

fn section(library: &Library, section: Section, title: &'static str, about: String) -> Html {
    let rows: Vec<LibraryRow> = library.rows_in(section).cloned().collect();
    let count = rows.len();
    let removed = rows.iter().filter(|row| row.is_removed).count();
    let removable = rows.iter().filter(|row| !row.is_removed && !row.is_on_show).count();
    let action = match section {
        Section::Kept => {
            (removable > 0).then(|| button("Export as a file", LibraryAction::ExportKept))
        }
        _ if removable > 1 => Some(button("Remove all", LibraryAction::RemoveAll(section))),
        _ => (removed > 1).then(|| button("Put all back", LibraryAction::PutBackAll(section))),
    };
    let item = move |place: usize| html! { <Row row={rows[place].clone()} /> };
    html! {
        <section aria-label={title}>
            <header>
                <h3>{ title }</h3>
                { for action.map(|action| action.styled("link")) }
            </header>
            if count == 0 || section == Section::Recent {
                { aside(about) }
            }
            <Pager {count} per_page={ROWS_PER_PAGE} class="entries stored" {item} />
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    row: LibraryRow,
}

/// A component, so that a record is read again only when it changes.
#[function_component]
fn Row(RowProps { row }: &RowProps) -> Html {
    let LibraryRow { entry, is_on_show, is_removed } = row.clone();
    let Summary { title, detail, board, saved_at } = entry.summary().unwrap_or_else(|| Summary {
        title: "A damaged or newer entry".into(),
        detail: "It is left as it is".into(),
        board: None,
        saved_at: None,
    });
    if is_removed {
        return html! {
            <div class="removed">
                { button("Put it back", LibraryAction::PutBack(entry)) }
                <span>{ format!("Removed: {title}") }</span>
            </div>
        };
    }
    let when = if is_on_show { Some("open now".into()) } else { saved_at.map(local_time) };
    let detail = [Some(detail), when].into_iter().flatten().collect::<Vec<String>>().join(" · ");
    html! {
        <>
            <button
                type="button"
                class="entry"
                aria-current={is_on_show.then_some("true")}
                onclick={presses(LibraryAction::Open(entry.clone()))}
            >
                { optional(board.map(|(board, wraps, look)| small_thumbnail(&board, wraps, look))) }
                <span>{ title.clone() }<small>{ detail }</small></span>
            </button>
            if !is_on_show {
                { icon_button(format!("Remove {title}"), Icon::Close, LibraryAction::Remove(entry)) }
            }
        </>
    }
}

fn local_time(milliseconds: u64) -> String {
    let style = Object::new();
    for (name, value) in [("dateStyle", "medium"), ("timeStyle", "short")] {
        let _ = Reflect::set(&style, &name.into(), &value.into());
    }
    Date::new(&(milliseconds as f64).into()).to_locale_string("en-GB", &style).into()
}

fn backup(session: &Session) -> Html {
    html! {
        <section aria-label="Back up or move">
            <header><h3>{ "Back up or move" }</h3></header>
            <div class="choices">
                { button("Export everything", LibraryAction::ExportEverything) }
                { file_button("Import…") }
                { transfer_link() }
            </div>
            { aside(session.storage_advice().to_string()) }
        </section>
    }
}
