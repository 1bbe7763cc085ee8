//! "Find them for me": a basis of small sets.

use crate::runtime::presses;
use crate::widgets::{Pager, SetThumbnail, aside, button, histogram, progress};
use coincube_session::model::MoveId;
use coincube_session::screens::null_sets::{NullSets, NullSetsAction};
use coincube_solver::{Moves, counted};
use std::sync::Arc;
use yew::prelude::*;

pub fn view(screen: &NullSets) -> Html {
    let task = &screen.basis;
    let Some(basis) = task.output() else { return progress("Finding null sets", task.progress()) };
    if basis.sets.is_empty() {
        return aside("There are none: no set of moves changes nothing, except the empty one.");
    }
    let quality = match basis.counts_by_size {
        Some(_) => "No smaller choice does that.",
        None => "Each was chosen to be small and local.",
    };
    let item = {
        let basis = basis.clone();
        let moves = screen.moves().clone();
        move |place: usize| tile(&moves, &basis.sets[place], place)
    };
    let bar_colour = |_| "var(--accent)".into();
    html! {
        <>
            { aside(format!("Every null set is a combination of these. {quality}")) }
            <Pager count={basis.sets.len()} per_page={9} class="tiles" {item} />
            if screen.can_keep_basis() {
                { button("Keep them all", NullSetsAction::KeepBasis) }
            }
            if let Some(counts) = &basis.counts_by_size {
                { histogram("All null sets, by their number of moves", counts, None, &bar_colour) }
            }
        </>
    }
}

fn tile(moves: &Arc<Moves>, set: &[MoveId], place: usize) -> Html {
    html! {
        <button type="button" class="tile" onclick={presses(NullSetsAction::OpenFound(place))}>
            <SetThumbnail moves={moves.clone()} set={set.to_vec()} />
            <b>{ counted(set.len(), "move") }</b>
            <span>{ format!("from {}", moves.name(set[0])) }</span>
        </button>
    }
}
