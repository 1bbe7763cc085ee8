//! How many arrangements lie at each distance from the goal.

use crate::widgets::{aside, histogram};
use coincube_draw::colour::Colour;

use coincube_session::screens::cube::{Cube, WorstCase};
use yew::prelude::*;

pub fn view(cube: &Cube) -> Html {
    if cube.game().hides_help {
        return aside("This puzzle came as a challenge, so its distances are hidden.");
    }
    let Some(summary) = cube.summary().filter(|summary| summary.is_countable()) else {
        return aside("Distances are counted for up to 25 coins.");
    };
    let (Some(distances), Some(worst)) = (summary.distances(), WorstCase::of(summary)) else {
        return Html::default();
    };
    let here = summary.distance(cube.game().now().board());
    let shade = |moves: usize| Colour::of_distance(moves, worst.moves).css();
    html! {
        <>
            { histogram("Arrangements by their fewest moves", &distances.counts, here, &shade) }
            { aside(worst.to_string()) }
        </>
    }
}
