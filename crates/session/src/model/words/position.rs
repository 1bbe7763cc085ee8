//! How the coins stand.

use super::listed;
use crate::model::Game;
use crate::model::gesture::is_any_choice;
use coincube_solver::{Goal, counted};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Commentary {
    /// The coins of the last move, under a rule whose moves leave no shape to see.
    turned: Vec<String>,
    pub position: Position,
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
}

impl Commentary {
    pub fn on(game: &Game) -> Self {
        let (board, moves) = (game.now().board(), game.moves());
        let wrong = game.now().goal_boards()[0].tails().xor(board.tails()).count();
        let position = if game.now().is_solved() {
            Position::AtGoal
        } else if *game.now().goal() == Goal::Either {
            let tails = board.tails().count();
            Position::Mixed { heads: board.coins().count() - tails, tails }
        } else if moves.all().iter().all(|each| each.cells.len() > wrong) {
            Position::FewWrong(wrong)
        } else {
            Position::Wrong(wrong)
        };
        let last = game.played().last().filter(|_| is_any_choice(moves));
        let cells = last.into_iter().flat_map(|&id| &moves.all()[id].cells);
        Self { turned: cells.map(|&cell| board.cell_name(cell)).collect(), position }
    }
}

impl fmt::Display for Commentary {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.turned.is_empty() {
            write!(out, "Turned {}. ", listed(&self.turned))?;
        }
        match self.position {
            Position::AtGoal => out.write_str("The coins meet the goal."),
            Position::Wrong(count) => write!(out, "{} to turn.", counted(count, "coin")),
            Position::FewWrong(1) => {
                out.write_str("Only 1 coin is wrong, but no move turns a lone coin.")
            }
            Position::FewWrong(count) => {
                write!(out, "Only {count} coins are wrong, but no single move turns so few.")
            }
            Position::Mixed { heads, tails } => write!(
                out,
                "{} and {}. Either face will do.",
                counted(heads, "head"),
                counted(tails, "tail")
            ),
        }
    }
}
