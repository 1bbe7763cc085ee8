//! The most keys for each number of squares.

use crate::runtime::sends;
use crate::widgets::progress;
use coincube_session::model::notice::{most_keys, passing};
use coincube_session::model::painting::Colouring;
use coincube_session::screens::lab::{Lab, LabAction};
use coincube_solver::MostKeys;
use yew::prelude::*;

pub const TITLE: &str = "The most keys for 1 to 8 squares";

pub fn view(lab: &Lab) -> Html {
    let task = &lab.most_keys;
    let Some(table) = task.output() else { return progress("Searching", task.progress()) };
    let heading = |squares: usize| html! { <th scope="col">{ squares }</th> };
    html! {
        <table class="most-keys">
            <thead>
                <tr>
                    <th scope="col">{ "squares" }</th>
                    { for (1..=Colouring::MAX_SQUARES).map(heading) }
                </tr>
            </thead>
            <tbody>{ for [false, true].map(|may_pass| row(table.row(may_pass), may_pass)) }</tbody>
        </table>
    }
}

fn row(entries: &[MostKeys], may_pass: bool) -> Html {
    let cell = |(squares, most): (usize, &MostKeys)| {
        let label = most_keys(squares, may_pass, most.keys);
        let onclick = sends(LabAction::BestPlan { squares, may_pass });
        html! { <td><button type="button" aria-label={label} {onclick}>{ most.keys }</button></td> }
    };
    html! {
        <tr>
            <th scope="row">{ passing(may_pass) }</th>
            { for (1..).zip(entries).map(cell) }
        </tr>
    }
}
