//! The two diagrams that set no task: the chessboard's story, and the end of the tour.

use crate::widgets::thumbnail;
use coincube_session::model::Look;
use coincube_session::model::presets;
use coincube_session::model::tour::Picture;
use yew::prelude::*;

/// Who acts, what they do, the faces that they leave, and whether they know where the key is.
const SCENES: [(&str, &str, [&str; 2], bool); 3] = [
    (
        "The warden",
        "lays each coin heads (a sun) or tails (a moon), and hides a key under one square.",
        ["heads", "tails"],
        true,
    ),
    ("You", "are shown the key, and must flip exactly one coin.", ["tails", "tails"], true),
    (
        "Your friend",
        "comes in, sees only the coins, and must name the key’s square.",
        ["tails", "tails"],
        false,
    ),
];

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

pub fn view(picture: Picture) -> Html {
    let cards: Html = match picture {
        Picture::Story => SCENES.into_iter().map(scene).collect(),
        Picture::Recap => PLACES.into_iter().map(place).collect(),
    };
    html! { <ol class="cards">{ cards }</ol> }
}

fn scene((who, what, [left, right], knows_key): (&str, &str, [&str; 2], bool)) -> Html {
    let coin = |face: &str| html! { <img src={format!("art/{face}.svg")} alt={face.to_owned()} /> };
    html! {
        <li>
            <span class="two-squares">
                { coin(left) }
                { coin(right) }
                if knows_key {
                    <img class="key" src="art/key.svg" alt="with the key" />
                }
            </span>
            <p><b>{ who }</b>{ " " }{ what }</p>
        </li>
    }
}

fn place((name, href, board, idea): (&str, &'static str, &str, &str)) -> Html {
    html! {
        <li>
            { thumbnail(presets::puzzle(board, "single").board(), false, Look::Coins) }
            <p><a {href}>{ name }</a><br />{ idea }</p>
        </li>
    }
}
