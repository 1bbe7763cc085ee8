//! Gestures on the one board that every screen uses, and the screen that each one reaches.

pub mod gesture;
mod hand;
mod surface;

pub use hand::{Gesture, Hand, Preview, Target};
pub use surface::{Input, Stride, Surface};

use crate::effect::Effects;
use crate::notice::Lifetime;
use crate::{Cell, MoveId, Screen, Session, chessboard, learn, null_sets, play, shapes, why};
use hand::Outcome;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BoardState {
    /// `None` while the screen shows no board.
    pub surface: Option<Surface>,
    pub hand: Hand,
}

/// What the user points with, which decides the words for making a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pointer {
    #[default]
    Mouse,
    Finger,
    /// The board overflows its frame, so a drag scrolls it and only taps make moves.
    FingerThatPans,
}

pub(crate) fn update(session: &mut Session, gesture: Gesture, effects: &mut Effects) {
    // The board holds still under a hand, so that no step of the player can cut a gesture short.
    if gesture.takes_over() {
        session.player.is_playing = false;
    }
    let BoardState { surface: Some(surface), hand } = &mut session.board else { return };
    let Some(outcome) = hand.follow(gesture, surface) else { return };
    session.notices.clear();
    match outcome {
        Outcome::Move(id) => make_move(session, id, effects),
        Outcome::Cell(cell) => pick_cell(session, cell),
        Outcome::Say(notice) => session.notices.post(notice),
    }
}

fn make_move(session: &mut Session, id: MoveId, effects: &mut Effects) {
    match session.screen {
        Screen::Play => play::make_move(session, id, effects),
        Screen::NullSets => null_sets::toggle(session, id, effects),
        Screen::Cube => session.play_move(id),
        Screen::Chessboard => chessboard::flip(session, id),
        Screen::Learn | Screen::Story => learn::make_move(session, id),
        Screen::Why | Screen::Worksheet | Screen::Shapes | Screen::Lab => {}
    }
}

fn pick_cell(session: &mut Session, cell: Cell) {
    match session.screen {
        Screen::Play => play::pick_cell(session, cell),
        Screen::NullSets | Screen::Shapes => {
            session.edit_game(|game| game.with_coin_added_or_removed(cell))
        }
        Screen::Why => why::pick_coin(session, cell),
        Screen::Chessboard => chessboard::pick_square(session, cell),
        Screen::Worksheet | Screen::Cube | Screen::Lab | Screen::Learn | Screen::Story => {}
    }
}

/// A gesture does not outlive the board that it began on.
pub(crate) fn settle(session: &mut Session) {
    let surface = match session.screen {
        Screen::Play => Some(play::surface(session)),
        Screen::NullSets => Some(null_sets::surface(session)),
        Screen::Shapes => Some(shapes::surface(session)),
        Screen::Cube => Some(Surface { puzzle: session.game().now().clone(), input: Input::Moves }),
        Screen::Why => why::surface(session),
        Screen::Chessboard => chessboard::surface(session),
        Screen::Learn | Screen::Story => learn::surface(session),
        Screen::Worksheet | Screen::Lab => None,
    };
    if surface != session.board.surface {
        session.board.surface = surface;
        session.board.hand.let_go();
    }
    if session.board.hand.picked().is_empty() {
        session.notices.end(Lifetime::WhilePicked);
    }
}
