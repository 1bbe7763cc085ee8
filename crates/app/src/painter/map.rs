//! A colouring on its Gray-code map.

use crate::runtime::sender;
use crate::widgets::{Mosaic, Patch, arrangement, paint, pips, swatch};
use coincube_session::model::Corner;
use coincube_session::model::painting::sudoku::{self, Clue};
use coincube_session::model::painting::{Colouring, Map, Painting, Stroke};
use yew::prelude::*;

/// With more squares, a patch has room only for its key, and the coins go round the edge.
const MAX_ROOMY_SQUARES: usize = 4;

pub fn view(
    painting: &Painting,
    pointed: Option<Corner>,
    on_point: &Callback<Option<Corner>>,
) -> Html {
    let colouring = &*painting.colouring;
    let terms = colouring.terms();
    let map = Map::of(terms.squares());
    let is_roomy = terms.squares() <= MAX_ROOMY_SQUARES;
    let clues = sudoku::clues(colouring);
    let patch = |cell: usize| {
        let corner = map.corner(cell);
        let mut patch = patch(colouring, corner, clues[corner], is_roomy);
        let is_neighbour = pointed.is_some_and(|pointed| (pointed ^ corner).is_power_of_two());
        patch.class.push(is_neighbour.then_some("neighbour"));
        patch.class.push(painting.ringed.contains(&corner).then_some("ringed"));
        patch
    };
    html! {
        <div class={classes!("key-map", is_roomy.then_some("roomy"))}>
            <div class="mosaic-frame">
                <Mosaic
                    label="Corners"
                    columns={map.columns()}
                    patches={(0..terms.corners()).map(patch).collect::<Vec<Patch>>()}
                    heads={if is_roomy { Vec::new() } else { heads(colouring, map) }}
                    on_pick={sender(move |[cell, _]: [usize; 2]| Stroke::Corner(map.corner(cell)))}
                    on_point={on_point.reform(move |cell: Option<usize>| Some(map.corner(cell?)))}
                />
            </div>
            if !is_roomy {
                <p class="pointed">{ pointed_corner(colouring, map, pointed) }</p>
            }
        </div>
    }
}

fn patch(colouring: &Colouring, corner: Corner, clue: Option<Clue>, is_roomy: bool) -> Patch {
    let key = colouring.painted()[corner];
    let lacking = colouring.lacking(corner);
    let number = key.map(|key| key.to_string()).unwrap_or_default();
    let (class, figure, note) = match clue {
        Some(Clue::Clash) => ("clash", number + "!", ". It clashes".into()),
        Some(Clue::Dead) => ("dead", "×".into(), ". No key fits".into()),
        Some(Clue::Forced(key)) => ("forced", key.to_string(), format!(". Key {key} is forced")),
        None => ("", number, String::new()),
    };
    Patch {
        class: classes!(class, key.map(|_| "painted"), lacking.is_empty().then_some("served")),
        style: paint(if let Some(Clue::Forced(key)) = clue { Some(key) } else { key }),
        name: colouring.describe(corner) + &note,
        content: html! {
            <>
                if is_roomy {
                    { arrangement(&colouring.state_name(corner, key)) }
                }
                <b>{ figure }</b>
                if is_roomy {
                    { pips(&lacking) }
                }
            </>
        },
    }
}

fn heads(colouring: &Colouring, map: Map) -> Vec<Html> {
    let head = |cell: usize, squares| arrangement(&colouring.part_name(map.corner(cell), squares));
    let columns = (0..map.columns()).map(|column| head(column, 0..map.across));
    let rows =
        (0..map.rows()).map(|row| head(row * map.columns(), map.across..map.across + map.down));
    columns.chain(rows).collect()
}

fn pointed_corner(colouring: &Colouring, map: Map, pointed: Option<Corner>) -> Html {
    let Some(corner) = pointed else {
        let last = map.across - 1;
        return format!(
            "Squares 0 to {last} give the column. A dot marks a corner that lacks a key."
        )
        .into();
    };
    let lacking = colouring.lacking(corner);
    html! {
        <>
            { swatch(colouring.painted()[corner]) }
            { arrangement(&colouring.corner_name(corner)) }
            { if lacking.is_empty() { "reaches every key" } else { "lacks" } }
            { pips(&lacking) }
        </>
    }
}
