//! Every solution by its length, or what rules out each smaller number.

use crate::runtime::presses;
use crate::widgets::aside;
use coincube_session::model::words::grouped;
use coincube_session::screens::why::{ReasonInWords, Why, WhyAction, about_census};
use coincube_solver::counted;
use coincube_worker::jobs::{Explanation, Tally};
use yew::prelude::*;

/// What goes on the stage, and in the panel.
pub fn view(why: &Why) -> (Html, Html) {
    let Some(explanation) = why.explanation() else {
        return (html! { <div class="proof" /> }, Html::default());
    };
    let stage = match explanation.census.tallies() {
        [] => reasons(why, explanation),
        tallies => census(tallies, why.example),
    };
    (stage, aside(about_census(&explanation.census)))
}

fn census(tallies: &[Tally], chosen: Option<usize>) -> Html {
    let most = tallies.iter().map(|tally| tally.count).max().unwrap_or(1);
    let shortest = tallies.first().map_or(0, Tally::length);
    let chosen = chosen.unwrap_or(shortest);
    let bar = |tally: &Tally| {
        let length = tally.length();
        let style = format!("width:{}%", tally.count as u64 * 100 / most as u64);
        let onclick = presses(WhyAction::Example(length));
        html! {
            <button type="button" aria-pressed={(length == chosen).to_string()} {onclick}>
                <b>{ counted(length, "move") }</b>
                <span><i {style} /></span>
                { format!(" {}", grouped(tally.count)) }
            </button>
        }
    };
    html! {
        <section class="proof census">
            <h2>{ "Every solution, by its number of moves" }</h2>
            { aside("Choose a bar to see one on the board.") }
            if shortest > 0 {
                <p class="none"><b>{ format!("Under {shortest}") }</b><span />{ " 0" }</p>
            }
            { for tallies.iter().map(bar) }
        </section>
    }
}

fn reasons(why: &Why, explanation: &Explanation) -> Html {
    let entry = |reason: ReasonInWords| {
        html! {
            <li class={if reason.is_ruled_out { "ruled-out" } else { "" }}>
                <b>{ reason.lengths }</b>
                <div><h3>{ reason.title }</h3><p>{ reason.text }</p></div>
            </li>
        }
    };
    let length = explanation.answer.solution().map_or(0, |solution| solution.moves.len());
    html! {
        <section class="proof" tabindex="0" aria-label="Reasons">
            <h2>{ "Could it be done in fewer moves?" }</h2>
            <ul>
                { for why.reasons_in_words().into_iter().map(entry) }
                <li class="enough">
                    <b>{ length }</b>
                    <div><h3>{ "Enough" }</h3><p>{ "The solution on the board has this many." }</p></div>
                </li>
            </ul>
        </section>
    }
}
