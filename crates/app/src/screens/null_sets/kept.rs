//! The null sets that have been kept.

use crate::runtime::{sender, sends};
use crate::widgets::{Arrival, Pager, SetThumbnail, aside, button, is_ticked};
use coincube_session::null_sets::{self, NullSetsAction};
use coincube_session::words::grouped;
use coincube_session::workbench::Standing;
use coincube_session::{Session, workbench};
use std::rc::Rc;
use yew::prelude::*;

pub fn view(session: &Rc<Session>) -> Html {
    let count = session.workbench().kept.len();
    let tally = match null_sets::left_to_find(session) {
        Some(0) if count == 0 => "No null sets to find".into(),
        Some(0) => "All found".into(),
        Some(left) => format!("{} still to find", grouped(left)),
        None => String::new(),
    };
    let newest = null_sets::newest_place(session);
    let item = {
        let session = session.clone();
        move |place: usize| tile(&session, place)
    };
    html! {
        <section class="kept" aria-label="Shelf">
            <div class="bar">
                <div class="score"><h2>{ "Shelf" }</h2><span>{ tally }</span></div>
                // Remove comes first, so that it never takes the place of Combine.
                if null_sets::can_remove(session) {
                    { button("Remove", NullSetsAction::RemoveSelected) }
                }
                if null_sets::can_combine(session) {
                    { button("Combine", NullSetsAction::CombineSelected) }
                } else if count > 1 {
                    <span class="aside">{ "Tick to combine" }</span>
                }
            </div>
            if count == 0 && null_sets::left_to_find(session) != Some(0) {
                { aside("The null sets that you keep go here.") }
            }
            <Pager {count} per_page={24} class="sets" current={newest.unwrap_or(0)} {item} />
        </section>
    }
}

fn tile(session: &Session, place: usize) -> Html {
    let set = &session.workbench().kept[place];
    let name = workbench::label(place);
    let standing = session.null_sets.survey().standings[place].clone();
    let is_given = place < session.workbench().given;
    let caption = match standing {
        Standing::Independent if is_given => "given".into(),
        _ => standing.to_string(),
    };
    let is_newest = null_sets::newest_place(session) == Some(place);
    let on_select = sender(move |event| NullSetsAction::Select(place, is_ticked(event)));
    html! {
        <>
            <button
                type="button"
                class={classes!("tile", is_given.then_some("given"))}
                aria-label={format!("Open {name}, {standing}")}
                aria-current={(*set == session.workbench().draft).then_some("true")}
                onclick={sends(NullSetsAction::OpenKept(place))}
            >
                <SetThumbnail moves={session.game().moves().clone()} set={set.clone()} />
                <span>{ caption }</span>
                if is_newest {
                    <Arrival />
                }
            </button>
            <label class="check">
                <input
                    type="checkbox"
                    checked={null_sets::selected_places(session).contains(&place)}
                    aria-label={format!("Select {name}")}
                    onchange={on_select}
                />
                <b>{ name }</b>
            </label>
        </>
    }
}
