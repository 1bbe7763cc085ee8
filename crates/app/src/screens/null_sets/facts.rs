//! The counts that describe a board and its null sets.

use crate::widgets::{aside, fact, power_of_two, progress, shape_facts};
use coincube_session::Session;
use coincube_session::null_sets::explain_count;
use coincube_session::words::grouped;
use yew::prelude::*;

pub fn view(session: &Session) -> Html {
    let Some(facts) = session.tasks.facts.output() else {
        return progress("Counting", session.tasks.facts.progress());
    };
    let nullity = facts.nullity();
    let independent = if nullity == 1 { "independent null set" } else { "independent null sets" };
    let in_all = if nullity == 0 { "null set, the empty one" } else { "null sets in all" };
    let null_sets = html! {
        <>{ fact(grouped(nullity).into(), independent) }{ fact(power_of_two(nullity), in_all) }</>
    };
    html! {
        <section aria-label="Facts">
            { shape_facts(session, null_sets) }
            { aside(explain_count(**facts)) }
        </section>
    }
}
