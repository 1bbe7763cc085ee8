//! How the coins stand.

use super::listed;
use crate::model::gesture::is_any_choice;
use crate::model::{Game, Look};
use coincube_solver::{Goal, counted, tally};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Commentary {
    /// The coins of the last move, under a rule whose moves leave no shape to see.
    turned: Vec<String>,
    pub position: Position,
    look: Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    AtGoal,
    /// This many coins differ from the goal.
    Wrong(usize),
    /// Every move turns more coins than are wrong, so the goal is further than it looks.
    FewWrong(usize),
    /// Either face will do, so no coin is wrong by itself.
    Mixed {
        heads: usize,
        tails: usize,
    },
    /// Any one position will do, and at most this many dials share one.
    Alike(usize),
}

impl Commentary {
    pub fn on(game: &Game) -> Self {
        let (board, moves) = (game.now().board(), game.moves());
        let wrong = game.now().goal_boards()[0].differences(board).len();
        let is_any_position = *game.now().goal() == Goal::Either;
        let position = if game.now().is_solved() {
            Position::AtGoal
        } else if is_any_position && board.has_dials() {
            let wrong =
                game.now().goal_boards().into_iter().map(|goal| goal.differences(board).len());
            Position::Alike(board.coins().count() - wrong.min().unwrap_or(0))
        } else if is_any_position {
            let tails = board.tails().count();
            Position::Mixed { heads: board.coins().count() - tails, tails }
        } else if moves.all().iter().all(|each| tally(&each.cells).len() > wrong) {
            Position::FewWrong(wrong)
        } else {
            Position::Wrong(wrong)
        };
        let last = game.played().last().filter(|_| is_any_choice(moves));
        let cells = last.into_iter().flat_map(|&id| &moves.all()[id].cells);
        Self {
            turned: cells.map(|&cell| board.cell_name(cell)).collect(),
            position,
            look: Look::of(moves),
        }
    }
}

impl fmt::Display for Commentary {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.turned.is_empty() {
            write!(out, "Turned {}. ", listed(&self.turned))?;
        }
        let noun = self.look.noun();
        match self.position {
            Position::AtGoal => write!(out, "The {noun}s meet the goal."),
            Position::Wrong(count) => write!(out, "{} to turn.", counted(count, noun)),
            Position::FewWrong(1) => {
                write!(out, "Only 1 {noun} is wrong, but no move turns a lone {noun}.")
            }
            Position::FewWrong(count) => {
                write!(out, "Only {count} {noun}s are wrong, but no single move turns so few.")
            }
            Position::Mixed { heads, tails } if self.look == Look::Lamps => {
                write!(out, "{tails} on and {heads} off. All on will do, and so will all off.")
            }
            Position::Mixed { heads, tails } => write!(
                out,
                "{} and {}. Either face will do.",
                counted(heads, "head"),
                counted(tails, "tail")
            ),
            Position::Alike(1) => {
                out.write_str("No two dials are alike. Any one position will do.")
            }
            Position::Alike(count) => {
                write!(out, "{count} dials are alike. Any one position will do.")
            }
        }
    }
}
