//! What the prisoners agree beforehand.

use crate::model::painting::Colouring;
use crate::model::{Corner, Key, MoveId, Problem};
use coincube_solver::{Board, LinearPlan, Puzzle};

pub const MAX_SQUARES: usize = 256;

/// What the first prisoner does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Flip(MoveId),
    Pass,
}

impl Act {
    /// Doing it twice undoes it.
    pub(crate) fn on(self, table: &Puzzle) -> Puzzle {
        match self {
            Self::Flip(id) => table.after(&[id]),
            Self::Pass => table.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    Linear(LinearPlan),
    /// A colouring from the lab, which works.
    Painted(Colouring),
}

impl Plan {
    pub(crate) fn linear(table: &Puzzle) -> Result<Self, Problem> {
        if table.board().has_dials() {
            return Err("The chessboard is for coins with two faces, and these are dials.".into());
        }
        let coins = table.board().coins().count();
        if coins > MAX_SQUARES {
            let why = format!(
                "The chessboard takes at most {MAX_SQUARES} squares, and this board has {coins}."
            );
            return Err(why.into());
        }
        let plan = LinearPlan::new(table.moves())
            .ok_or("No move of this rule fits this board, so there is nothing to flip.")?;
        Ok(Self::Linear(plan))
    }

    pub(crate) fn painted(colouring: Colouring) -> Result<Self, Problem> {
        if !colouring.works() {
            return Err("The plan does not work yet: some corner lacks a key.".into());
        }
        Ok(Self::Painted(colouring))
    }

    pub fn keys(&self) -> usize {
        match self {
            Self::Linear(plan) => plan.keys(),
            Self::Painted(colouring) => colouring.terms().keys(),
        }
    }

    pub fn may_pass(&self) -> bool {
        matches!(self, Self::Painted(colouring) if colouring.terms().may_pass())
    }

    /// The key that `board` names. A plan that works may still leave some corners unpainted.
    pub fn read(&self, board: &Board) -> Option<Key> {
        match self {
            Self::Linear(plan) => Some(plan.read(board)),
            Self::Painted(colouring) => colouring.painted()[corner_of(board)].map(Key::from),
        }
    }

    /// How to make `board` name `key`.
    pub fn act_for(&self, board: &Board, key: Key) -> Act {
        let flip = match self {
            Self::Linear(plan) => plan.move_for(board, key),
            Self::Painted(colouring) => (0..board.cells()).find(|square| {
                let neighbour = corner_of(board) ^ (1 << square);
                colouring.painted()[neighbour].map(Key::from) == Some(key)
            }),
        };
        flip.map_or(Act::Pass, Act::Flip)
    }
}

fn corner_of(board: &Board) -> Corner {
    board.tails().ones().map(|square| 1 << square).sum()
}
