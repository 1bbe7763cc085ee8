//! How many arrangements lie at each distance from the goal.

use crate::widgets::{aside, histogram};
use coincube_draw::colour::Colour;
use coincube_session::model::words::grouped;
use coincube_session::screens::cube::Cube;

use coincube_solver::counted;
use yew::prelude::*;

pub fn view(cube: &Cube) -> Html {
    if cube.game().hides_help {
        return aside("This puzzle came as a challenge, so its distances are hidden.");
    }
    let Some(summary) = cube.summary().filter(|summary| summary.is_countable()) else {
        return aside("Distances are counted for up to 25 coins.");
    };
    let (Some(distances), Some(worst)) = (summary.distances(), summary.worst()) else {
        return Html::default();
    };
    let here = summary.distance(cube.game().now().board());
    let shade = |moves: usize| Colour::of_distance(moves, worst).css();
    let most_moves = counted(worst, "move");
    let hardest = grouped(distances.counts[worst]);
    let boards = if distances.counts[worst] == 1 { "board" } else { "boards" };
    html! {
        <>
            { histogram("Arrangements by their fewest moves", &distances.counts, here, &shade) }
            { aside(format!("The worst case is {most_moves}, for {hardest} {boards}.")) }
        </>
    }
}
