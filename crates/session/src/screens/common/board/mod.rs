//! Gestures on the one board that every screen uses.

mod hand;
mod surface;

pub use hand::{Gesture, Hand, Preview, Target};
pub use surface::{Input, Stride, Surface};

use super::{Context, Controller, Go};
use crate::model::notice::Lifetime;
use hand::Outcome;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BoardState {
    /// `None` while the screen shows no board.
    pub surface: Option<Surface>,
    pub hand: Hand,
}

pub(crate) fn update(
    screen: &mut dyn Controller,
    gesture: Gesture,
    context: &mut Context,
) -> Option<Go> {
    // The board holds still under a hand, so that no step of the player can cut a gesture short.
    if gesture.takes_over() {
        context.controls.player.is_playing = false;
    }
    let BoardState { surface, hand } = &mut context.controls.board;
    let outcome = hand.follow(gesture, surface.as_ref()?)?;
    context.notices.clear();
    match outcome {
        Outcome::Move(id) => screen.make_move(id, context),
        Outcome::Cell(cell) => return screen.pick_cell(cell, context),
        Outcome::Say(notice) => context.notices.post(notice),
    }
    None
}

/// A gesture does not outlive the board that it began on.
pub(crate) fn reconcile(screen: &dyn Controller, context: &mut Context) {
    let board = &mut context.controls.board;
    let surface = screen.surface();
    if surface != board.surface {
        board.surface = surface;
        board.hand.let_go();
    }
    if board.hand.picked().is_empty() {
        context.notices.end(Lifetime::WhilePicked);
    }
}
