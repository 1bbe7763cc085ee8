//! A coin's equation, or a sum of such equations.

use super::status::for_aim;
use crate::model::words::{self, Naming};
use crate::model::{Cell, MoveId};
use coincube_solver::{Face, Moves};

/// A sum of moves mod 2.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Equation {
    pub subject: Subject,
    pub terms: Vec<Term>,
    pub is_odd: bool,
    /// The face that it is for, where the goal is either face.
    pub aim: Option<Face>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Coin(Cell),
    /// The row of the matrix that began as this coin's equation.
    Row(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub id: MoveId,
    /// Whether the solution has it, where there is one.
    pub is_played: Option<bool>,
    /// How many coins of the witness it turns, where there is one.
    pub ringed: Option<usize>,
}

impl Equation {
    pub fn title(&self, moves: &Moves) -> String {
        let name = |cell: Cell| moves.shape().cell_name(cell);
        match self.subject {
            Subject::Row(coin) => format!("Row {}", name(coin)),
            Subject::Coin(coin) => {
                let must = if self.is_odd { "change" } else { "stay as it is" };
                format!("{} must {must}{}", name(coin), for_aim(self.aim))
            }
        }
    }

    /// How to read it, where its terms have values.
    pub fn note(&self, moves: &Moves) -> Option<String> {
        self.terms.iter().any(|term| term.is_played.is_some()).then(|| {
            format!(
                "These are the moves that could turn it. {} Each counts 1 if it is played, and \
                 1 + 1 = 0.",
                Naming::of(moves)
            )
        })
    }
}

impl Term {
    pub(super) fn of(id: MoveId) -> Self {
        Self { id, is_played: None, ringed: None }
    }

    pub fn label(self, moves: &Moves) -> String {
        let name = match Naming::of(moves) {
            Naming::Arbitrary => words::move_with_coins(moves, self.id),
            // The board beside it shows the move, and a sum of longer terms is hard to read.
            Naming::Centre | Naming::Line { .. } => moves.name(self.id),
        };
        match self.ringed {
            Some(count) => format!("{name} ({count} ringed)"),
            None => name,
        }
    }
}
