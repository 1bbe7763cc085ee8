//! Why a puzzle has no solution.

use super::listed_with;
use crate::model::{Cell, Look};
use coincube_solver::{Board, Puzzle, tally};
use std::fmt;

/// What the ringed coins prove.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Witness {
    /// Every move turns an even number of them, and an odd number must change.
    Parity { ringed: usize, look: Look },
    /// No move changes the weighted sum of the ringed dials, modulo `faces`.
    Sum {
        faces: usize,
        is_weighted: bool,
        now: usize,
        /// Its values on the boards that meet the goal.
        needed: Vec<usize>,
    },
}

impl Witness {
    /// `cells` is the solver's witness, which lists a cell as many times as its weight.
    pub fn of(puzzle: &Puzzle, cells: &[Cell], look: Look) -> Self {
        let faces = puzzle.board().faces();
        if faces == 2 {
            return Self::Parity { ringed: cells.len(), look };
        }
        let sum = |board: &Board| {
            cells.iter().filter_map(|&cell| board.position(cell)).sum::<usize>() % faces
        };
        let mut needed: Vec<usize> = puzzle.goal_boards().iter().map(sum).collect();
        needed.sort_unstable();
        needed.dedup();
        let is_weighted = tally(cells).len() < cells.len();
        Self::Sum { faces, is_weighted, now: sum(puzzle.board()), needed }
    }
}

impl fmt::Display for Witness {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parity { ringed: 1, look } => {
                write!(out, "The ringed {} must change, and no move turns it.", look.noun())
            }
            Self::Parity { ringed, look } => write!(
                out,
                "Every move turns an even number of the {ringed} ringed {}s, but an odd number of \
                 them must change.",
                look.noun()
            ),
            Self::Sum { faces, is_weighted, now, needed } => {
                let weights = if *is_weighted { ", each times its small number," } else { "" };
                let needed: Vec<String> = needed.iter().map(usize::to_string).collect();
                write!(
                    out,
                    "Add the ringed dials{weights} and divide by {faces}. No move changes the \
                     remainder, {now}, but the goal needs {}.",
                    listed_with("or", &needed)
                )
            }
        }
    }
}
