//! The buttons that play switches, which are named for no coin on the board.

use crate::runtime::sends;
use crate::widgets::Pager;
use coincube_session::model::setup::wiring::is_plain_row;
use coincube_session::model::{Game, MoveId, words};
use coincube_session::screens::common::board::{Gesture, Target};
use coincube_solver::tally;
use yew::prelude::*;

const PER_PAGE: usize = 24;

/// `lit` is the switch to press next, if there is one.
pub fn view(game: &Game, lit: Option<MoveId>) -> Html {
    let count = game.moves().all().len();
    let game = game.clone();
    let item = move |id: MoveId| {
        let turned = turned_by(&game, id);
        // Each click of a double click counts, since a dial may need both.
        html! {
            <button
                type="button"
                class={classes!("button", (lit == Some(id)).then_some("lit"))}
                aria-description={format!("turns {turned}")}
                onclick={sends(Gesture::Pick(Target::Move(id)))}
            >
                { game.move_label(id) }
                <small aria-hidden="true">{ turned }</small>
            </button>
        }
    };
    html! {
        <div class="switches" role="group" aria-label="Switches">
            <Pager {count} per_page={PER_PAGE} class="levers" current={lit.unwrap_or(0)} {item} />
        </div>
    }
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
