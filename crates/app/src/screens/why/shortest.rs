//! Every solution by its length, or what rules out each smaller number.

use crate::runtime::presses;
use crate::widgets::aside;
use coincube_session::model::words::{grouped, run_of};
use coincube_session::screens::why::{Why, WhyAction};
use coincube_solver::counted;
use coincube_worker::jobs::{Explanation, Reason, Tally};
use yew::prelude::*;

const WHY_REASONS: &str = "There are too many solutions to measure them all, so each smaller \
    number of moves needs a reason.";
const WHY_COMPLETE: &str = "Order does not matter, and a move played twice cancels. So play one \
    solution and then another: together they change nothing, which is called a null set. Adding \
    every null set to one solution therefore gives them all.";

/// What goes on the stage, and in the panel.
pub fn view(why: &Why) -> (Html, Html) {
    let Some(explanation) = why.explanation() else {
        return (html! { <div class="proof" /> }, Html::default());
    };
    if explanation.census.is_empty() {
        (reasons(explanation), aside(WHY_REASONS))
    } else {
        (census(&explanation.census, why.example), aside(WHY_COMPLETE))
    }
}

fn census(tallies: &[Tally], chosen: Option<usize>) -> Html {
    let most = tallies.iter().map(|tally| tally.count).max().unwrap_or(1);
    let shortest = tallies.iter().position(|tally| tally.count > 0).unwrap_or(0);
    let chosen = chosen.unwrap_or(shortest);
    let bar = |(length, tally): (usize, &Tally)| {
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
            { for tallies.iter().enumerate().filter(|(_, tally)| tally.count > 0).map(bar) }
        </section>
    }
}

fn reasons(explanation: &Explanation) -> Html {
    let entry = |reason: &Reason| {
        html! {
            <li class={if reason.is_ruled_out { "ruled-out" } else { "" }}>
                <b>{ run_of(&reason.lengths) }</b>
                <div><h3>{ &reason.title }</h3><p>{ &reason.text }</p></div>
            </li>
        }
    };
    let length = explanation.answer.solution().map_or(0, |solution| solution.moves.len());
    html! {
        <section class="proof" tabindex="0" aria-label="Reasons">
            <h2>{ "Could it be done in fewer moves?" }</h2>
            <ul>
                { for explanation.reasons.iter().map(entry) }
                <li class="enough">
                    <b>{ length }</b>
                    <div><h3>{ "Enough" }</h3><p>{ "The solution on the board has this many." }</p></div>
                </li>
            </ul>
        </section>
    }
}
