//! The null sets that have been kept.

use crate::runtime::{sender, sends};
use crate::widgets::{Arrival, Pager, SetThumbnail, aside, button, is_ticked};
use coincube_session::model::words::grouped;
use coincube_session::model::workbench;
use coincube_session::model::workbench::Dependence;
use coincube_session::screens::null_sets::{NullSets, NullSetsAction};
use yew::prelude::*;

pub fn view(screen: &NullSets) -> Html {
    let count = screen.workbench().kept.len();
    let tally = match screen.left_to_find() {
        Some(0) if count == 0 => "No null sets to find".into(),
        Some(0) => "All found".into(),
        Some(left) => format!("{} still to find", grouped(left)),
        None => String::new(),
    };
    let workbench = screen.workbench();
    let groups: Vec<String> =
        workbench.groups_of(workbench.given).iter().map(ToString::to_string).collect();
    let newest = screen.newest_place();
    let item = {
        let screen = screen.clone();
        move |place: usize| tile(&screen, place)
    };
    html! {
        <section class="kept" aria-label="Kept sets">
            <div class="bar">
                <div class="score"><h2>{ "Kept sets" }</h2><span>{ tally }</span></div>
                // Remove comes first, so that it never takes the place of Combine.
                if screen.can_remove() {
                    { button("Remove", NullSetsAction::RemoveSelected) }
                }
                if screen.can_combine() {
                    { button("Combine", NullSetsAction::CombineSelected) }
                } else if count > 1 {
                    <span class="aside">{ "Tick to combine" }</span>
                }
            </div>
            if count == 0 && screen.left_to_find() != Some(0) {
                { aside("The null sets that you keep go here.") }
            }
            if !groups.is_empty() {
                <p class="groups">{ groups.join(" ") }</p>
            }
            <Pager {count} per_page={24} class="sets" current={newest.unwrap_or(0)} {item} />
        </section>
    }
}

fn tile(screen: &NullSets, place: usize) -> Html {
    let set = &screen.workbench().kept[place];
    let name = workbench::label(place);
    let dependence = screen.survey().dependences[place].clone();
    let is_given = place < screen.workbench().given;
    let caption = match dependence {
        Dependence::Independent if is_given => "given".into(),
        _ => dependence.to_string(),
    };
    let is_newest = screen.newest_place() == Some(place);
    let on_select = sender(move |event| NullSetsAction::Select(place, is_ticked(event)));
    html! {
        <>
            <button
                type="button"
                class={classes!("tile", is_given.then_some("given"))}
                aria-label={format!("Open {name}, {dependence}")}
                aria-current={(*set == screen.workbench().draft).then_some("true")}
                onclick={sends(NullSetsAction::OpenKept(place))}
            >
                <SetThumbnail moves={screen.moves().clone()} set={set.clone()} />
                <span>{ caption }</span>
                if is_newest {
                    <Arrival />
                }
            </button>
            <label class="check">
                <input
                    type="checkbox"
                    checked={screen.selected_places().contains(&place)}
                    aria-label={format!("Select {name}")}
                    onchange={on_select}
                />
                <b>{ name }</b>
            </label>
        </>
    }
}
