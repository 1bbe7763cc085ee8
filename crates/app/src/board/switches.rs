//! The buttons that play switches, which are named for no coin on the board.

use crate::runtime::sends;
use crate::widgets::Pager;
use coincube_session::model::setup::wiring::is_plain_row;
use coincube_session::model::{Game, MoveId, words};
use coincube_session::screens::common::board::{Gesture, Target};
use coincube_solver::{Grid, Moves, tally};
use yew::prelude::*;

const PER_PAGE: usize = 24;
/// A wider or taller board would not fit on a button.
const MAX_PICTURED_SIDE: usize = 8;

/// `lit` is the switch to press next, if there is one.
pub fn view(game: &Game, lit: Option<MoveId>) -> Html {
    let count = game.moves().all().len();
    let game = game.clone();
    let item = move |id: MoveId| {
        let turned = turned_by(&game, id);
        let picture = picture_of(game.moves(), id);
        // Each click of a double click counts, since a dial may need both.
        html! {
            <button
                type="button"
                class={classes!("button", (lit == Some(id)).then_some("lit"))}
                aria-description={format!("turns {turned}")}
                onclick={sends(Gesture::Pick(Target::Move(id)))}
            >
                { game.move_label(id) }
                { for picture.clone() }
                if picture.is_none() || game.has_lamp_labels() {
                    <small aria-hidden="true">{ turned }</small>
                }
            </button>
        }
    };
    html! {
        <div class="switches" role="group" aria-label="Switches">
            <Pager {count} per_page={PER_PAGE} class="levers" current={lit.unwrap_or(0)} {item} />
        </div>
    }
}

/// The lamps as dots, with those that the switch turns filled. A dot cannot show several turns.
fn picture_of(moves: &Moves, id: MoveId) -> Option<Html> {
    let (shape, turned) = (moves.shape(), &moves.all()[id].cells);
    let is_small = shape.rows().max(shape.columns()) <= MAX_PICTURED_SIDE;
    let is_in_rows = shape.grid() == Grid::Square && !moves.is_ring();
    let dot = |cell: usize| {
        let class = classes!(
            shape.coins().get(cell).then_some("dot"),
            turned.contains(&cell).then_some("turned")
        );
        html! { <i {class} /> }
    };
    (is_small && is_in_rows && tally(turned).len() == turned.len()).then(|| {
        html! {
            <span class="dots-of-switch" style={format!("--across:{}", shape.columns())}>
                { for (0..shape.cells()).map(dot) }
            </span>
        }
    })
}

/// Only a plain row shows its lamps' labels, so elsewhere they go by their cells.
fn turned_by(game: &Game, id: MoveId) -> String {
    let moves = game.moves();
    if !game.has_lamp_labels() || !is_plain_row(moves) {
        return words::coins_of(moves, id).unwrap_or_default();
    }
    let lamps = tally(&moves.all()[id].cells).into_iter();
    let names = lamps.map(|(cell, turns)| words::presses(&game.lamp_label(cell), turns));
    names.collect::<Vec<String>>().join(", ")
}
