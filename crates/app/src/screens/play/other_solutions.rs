//! The walk from one solution to the others, by adding null sets.

use crate::runtime::presses;
use crate::widgets::{Pager, SetThumbnail, aside, fold, power_of_two, progress};
use coincube_session::Session;
use coincube_session::model::{Route, workbench};
use coincube_session::screens::common::Fold;
use coincube_session::screens::play::{Play, SolveAction};
use coincube_solver::{NullBasis, counted};
use yew::prelude::*;

/// Nothing, unless a solution with two faces is on show.
pub fn section(session: &Session, play: &Play) -> Html {
    html! {
        if play.solution().is_some() && !play.game().now().board().has_dials() {
            { fold(session, Fold::OtherSolutions, "Other solutions", || view(play)) }
        }
    }
}

fn view(play: &Play) -> Html {
    let task = &play.tasks.null_basis;
    let (Some(basis), Some(route)) = (task.output().cloned(), play.route()) else {
        return progress("Finding null sets", task.progress());
    };
    let count = basis.sets.len();
    if count == 0 {
        return aside(
            "This board has no null sets, so there is no other set of moves with the same effect.",
        );
    }
    let item = move |place: usize| tile(&basis, &route, place);
    html! {
        <>
            <p class="aside">
                { "A null set changes nothing, so adding one gives another solution. " }
                { "These lead to all " }{ power_of_two(count) }{ " that end on the same coins." }
            </p>
            <Pager {count} per_page={6} class="tiles" {item} />
        </>
    }
}

fn tile(basis: &NullBasis, route: &Route, place: usize) -> Html {
    let set = &basis.sets[place];
    html! {
        <button type="button" class="tile" onclick={presses(SolveAction::AddNullSet(place))}>
            <SetThumbnail moves={route.base.moves().clone()} set={set.clone()} />
            <b>{ format!("+ {}", workbench::label(place)) }</b>
            <span>{ counted(route.plus(set).len(), "move") }</span>
        </button>
    }
}
