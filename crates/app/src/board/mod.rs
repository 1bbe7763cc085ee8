//! The one board, used by every screen.

mod grid;
mod input;
mod layers;
mod marks;
mod switches;
mod view;
mod zoom;

pub use layers::Layer;
pub use marks::Marks;

use coincube_session::Session;
use coincube_session::model::gesture::has_switches;
use coincube_session::model::setup::wiring::is_plain_row;
use coincube_session::model::{Cell, Game, Look, MoveId, Route};
use coincube_session::screens::common::board::Input;
use coincube_solver::{Mark, Moves, tally};
use view::BoardView;
use yew::prelude::*;

/// What a screen adds to the session's board.
#[derive(Default)]
pub struct Decoration {
    pub marks: Marks,
    /// From the bottom up.
    pub layers: Vec<Layer>,
    /// A board with another number starts afresh: nothing turns, and no focus or zoom is kept.
    pub generation: usize,
    /// Dials look like dials whatever this says.
    pub look: Look,
    /// The game whose labels the switches and lamps have.
    pub labels: Option<Game>,
    pub next_switch: Option<MoveId>,
    /// A board that does not fit pans to these cells when they change. The last matters most.
    pub followed: Vec<Cell>,
}

impl Decoration {
    /// For a board that has the labels of `game`.
    pub fn of(game: &Game, look: Look) -> Self {
        Self { look, labels: has_switches(game.moves()).then(|| game.clone()), ..Self::default() }
    }

    /// Brings these cells into view, or else the first of them.
    pub fn follow(&mut self, cells: &[Cell]) {
        self.followed.extend(cells.last().into_iter().chain(cells.first()));
    }

    /// Draws the moves still to play, and lights the coins of the next.
    pub fn add_route(&mut self, route: &Route) {
        self.add_moves(route.base.moves(), &route.moves, route.at, "in the next move");
    }

    /// Draws a list of moves, and lights the coins of the one `at` that place.
    pub fn add_moves(&mut self, moves: &Moves, list: &[MoveId], at: usize, note: &'static str) {
        let Some(&id) = list.get(at) else { return };
        let next = &moves.all()[id];
        // Until the first step, the user may be editing another part of the board.
        if at > 0 {
            self.follow(&moves.all()[list[at - 1]].cells);
            self.follow(&next.cells);
        }
        // A line is ringed as a whole.
        let class = if matches!(next.mark, Mark::Line(_)) { "next" } else { "lit" };
        for (cell, _) in tally(&next.cells) {
            self.marks.add(&[cell], class, note);
        }
        if has_switches(moves) {
            self.next_switch = Some(id);
        } else {
            self.layers.push(Layer::Route(list.to_vec(), at));
        }
    }
}

/// The board that the session has on show, if any.
pub fn board(session: &Session, decoration: Decoration) -> Html {
    let Some(surface) = session.context.controls.board.surface.clone() else {
        return Html::default();
    };
    let Decoration { mut marks, layers, generation, look, labels, next_switch, followed } =
        decoration;
    let hand = session.context.controls.board.hand.clone();
    let (board, moves) = (surface.puzzle.board(), surface.puzzle.moves());
    let is_lamps = look == Look::Lamps;
    if is_lamps {
        marks.add(&board.tails().to_vec(), "", "on");
    }
    let mut column_names = Vec::new();
    if let Some(game) = labels.as_ref().filter(|game| game.has_lamp_labels()) {
        for cell in board.coins().ones() {
            marks.add(&[cell], "", game.labels().of_lamp(&board.cell_name(cell)).unwrap_or(""));
            column_names.extend(is_plain_row(moves).then(|| game.lamp_label(cell)));
        }
    }
    let buttons = (surface.input == Input::Moves && has_switches(moves)).then(|| {
        switches::view(&labels.unwrap_or_else(|| Game::new(surface.puzzle.clone())), next_switch)
    });
    html! {
        <>
            <BoardView key={generation} {surface} {hand} {marks} {layers} {is_lamps} {column_names} {followed} />
            <key="switches">{ for buttons }</>
        </>
    }
}
