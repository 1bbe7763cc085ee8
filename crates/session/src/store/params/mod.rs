//! The model's values as `name=value` pairs, for links and for records.

pub(crate) mod attempt;
pub(crate) mod colouring;
pub(crate) mod cube_view;
mod game;
pub(crate) mod question;
pub(crate) mod round;
pub(crate) mod worksheet;

use crate::model::{MoveId, Problem};
use coincube_formats::{MoveNames, Params, PuzzleSpec};
use coincube_solver::{Moves, Puzzle};

/// More than any count in a link can be.
pub(super) const MAX_COUNT: usize = 1_000_000;

pub(super) fn write_puzzle(puzzle: &Puzzle) -> Params {
    PuzzleSpec::of(puzzle).write()
}

fn read_puzzle(params: &Params, like: Option<&Puzzle>) -> Result<Puzzle, Problem> {
    Ok(PuzzleSpec::read(params)?.lay_out(like)?)
}

fn write_moves(moves: &Moves, list: &[MoveId]) -> MoveNames {
    MoveNames::of(moves, list)
}

fn read_moves(moves: &Moves, text: &str) -> Result<Vec<MoveId>, Problem> {
    MoveNames::parse(text).find_in(moves)
}
