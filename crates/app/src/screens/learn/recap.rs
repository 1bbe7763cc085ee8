//! The end of the tour: what the places have in common.

use crate::widgets::thumbnail;
use coincube_session::model::Look;
use coincube_session::model::presets;
use yew::prelude::*;

/// A screen, its link, a board to stand for it, and what it has to offer.
const PLACES: [(&str, &str, &str, &str); 4] = [
    ("Play", "#/play", "THH/HTH/HHT", "A solution turns each tail an odd number of times."),
    (
        "Null sets",
        "#/null-sets",
        "HHH/HHH/HHH",
        "A null set turns every coin an even number of times.",
    ),
    ("Cube", "#/cube", "TT/TT", "Each arrangement is a corner, and a solution is a route."),
    (
        "Chessboard",
        "#/chessboard?view=game",
        "THTH/HTHT/THTH/HTHT",
        "Six counts of odd or even name one square in 64.",
    ),
];

pub fn view() -> Html {
    html! { <ol class="cards">{ for PLACES.map(place) }</ol> }
}

fn place((name, href, board, idea): (&str, &'static str, &str, &str)) -> Html {
    html! {
        <li>
            { thumbnail(presets::puzzle(board, "single").board(), false, Look::Coins) }
            <p><a {href}>{ name }</a><br />{ idea }</p>
        </li>
    }
}
