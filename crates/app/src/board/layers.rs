//! What is drawn over the coins.

use coincube_draw::picture::{self, LetterPlace, Table};
use coincube_session::model::{Cell, MoveId};
use coincube_session::screens::null_sets::Combination;
use coincube_solver::Moves;
use std::sync::Arc;
use yew::prelude::*;

/// A ghost of a finger, which shows the first move of the opening game.
const DEMONSTRATION: &str = concat!(
    r#"<g class="demonstration">"#,
    r#"<path d="M50 50h200" pathLength="1"/><circle cx="50" cy="50" r="15"/>"#,
    "</g>"
);

const POINTER: &str = r#"<g class="pointer"><circle r="52"/><path d="M40 40h46L74 52l62 62-22 22-62-62-12 12z"/></g>"#;

#[derive(Clone, PartialEq)]
pub enum Layer {
    /// Capsules with their letters.
    Set(Vec<MoveId>),
    Capsules(Vec<MoveId>),
    Letters(Vec<MoveId>, LetterPlace),
    /// The letter or the shape of every move, faintly.
    Map,
    /// Thin strokes with their letters.
    Strokes(Vec<MoveId>),
    BareStrokes(Vec<MoveId>),
    /// Moves in order, and how many of them have been played.
    Route(Vec<MoveId>, usize),
    /// A ring on each coin that is still to be pressed.
    Presses(Vec<MoveId>),
    Combination(Combination),
    /// The warden's key, on a square.
    Key(Cell),
    /// The second prisoner's finger.
    Pointer(Cell),
    /// What each cell's coin adds to a reading of the chessboard.
    Values(Vec<usize>),
    /// Those round a ring.
    CoinNames,
    Demonstration,
    /// Holds a place, so that the layers above are not drawn again.
    Blank,
}

impl Layer {
    fn markup(&self, moves: &Moves) -> String {
        let centre = |cell: Cell| Table::of(moves).centre(cell).to_array().map(|it| it as i32);
        match self {
            Self::Set(set) => picture::overlay(moves, set),
            Self::Capsules(set) => picture::capsules(moves, set),
            Self::Letters(set, place) => picture::letters(moves, set, *place),
            Self::Map => format!(r#"<g class="map">{}</g>"#, picture::map_letters(moves)),
            Self::Strokes(set) => picture::strokes(moves, set),
            Self::BareStrokes(set) => picture::bare_strokes(moves, set),
            Self::Route(list, at) => picture::route(moves, list, *at),
            Self::Presses(list) => picture::presses(moves, list),
            Self::Combination(made) => picture::combination(moves, &made.addends, &made.sum),
            // A square's number, its coin's value and the key each have a corner of their own.
            Self::Key(cell) => {
                let [x, y] = centre(*cell);
                let frame = r#"<rect x="-48" y="-48" width="96" height="96" rx="6"/>"#;
                let key = r#"<image href="art/key.svg" x="-52" y="14" width="38" height="38"/>"#;
                format!(r#"<g class="key" transform="translate({x} {y})">{frame}{key}</g>"#)
            }
            // It comes from the side where the board has room, and stops short of the coin.
            Self::Pointer(cell) => {
                let [x, y] = centre(*cell);
                let [row, column] = <[usize; 2]>::from(moves.shape().place(*cell));
                let [across, down] = [column, row].map(|place| if place < 6 { 1 } else { -1 });
                format!(r#"<g transform="translate({x} {y}) scale({across} {down})">{POINTER}</g>"#)
            }
            Self::Values(values) => {
                let label = |cell: Cell| {
                    let [x, y] = centre(cell);
                    format!(r#"<text x="{x}" y="{y}" dx="45" dy="-28">⊕{}</text>"#, values[cell])
                };
                let labels: String = moves.shape().coins().ones().map(label).collect();
                format!(r#"<g class="values">{labels}</g>"#)
            }
            Self::CoinNames => picture::coin_names(Table::of(moves)),
            Self::Demonstration => DEMONSTRATION.into(),
            Self::Blank => String::new(),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct LayerViewProps {
    pub moves: Arc<Moves>,
    pub layer: Layer,
    #[prop_or("layer")]
    pub class: &'static str,
}

/// A component, so that a layer of thousands of moves is drawn again only when it changes.
#[function_component]
pub fn LayerView(LayerViewProps { moves, layer, class }: &LayerViewProps) -> Html {
    let [width, height] = Table::of(moves).size().to_array().map(|it| it as i32);
    let markup = layer.markup(moves);
    let svg = format!(
        r#"<svg class="{class}" aria-hidden="true" viewBox="0 0 {width} {height}">{markup}</svg>"#
    );
    Html::from_html_unchecked(svg.into())
}
