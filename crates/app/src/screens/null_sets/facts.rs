//! The counts that describe a board and its null sets.

use crate::widgets::{aside, fact, power_of_two, progress, shape_facts};
use coincube_session::model::words::grouped;
use coincube_session::screens::null_sets::{NullSets, explain_count};
use yew::prelude::*;

pub fn view(screen: &NullSets) -> Html {
    let Some(facts) = screen.facts.output() else {
        return progress("Counting", screen.facts.progress());
    };
    let nullity = facts.nullity();
    let independent = if nullity == 1 { "independent null set" } else { "independent null sets" };
    let in_all = if nullity == 0 { "null set, the empty one" } else { "null sets in all" };
    let null_sets = html! {
        <>{ fact(grouped(nullity).into(), independent) }{ fact(power_of_two(nullity), in_all) }</>
    };
    html! {
        <section aria-label="Facts">
            { shape_facts(screen.board.game(), Some(facts), null_sets) }
            { aside(explain_count(**facts)) }
        </section>
    }
}
