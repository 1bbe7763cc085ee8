//! A coin's equation, or a sum of such equations.

use super::status::for_aim;
use crate::model::gesture::has_switches;
use crate::model::words::{self, Naming};
use crate::model::{Cell, Game, Look, MoveId};
use coincube_solver::counted;

/// A sum of moves, modulo the number of faces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Equation {
    pub subject: Subject,
    pub terms: Vec<Term>,
    pub total: usize,
    /// The position that it is for, where the goal is any one position.
    pub aim: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Coin(Cell),
    /// The row of the matrix that began as this coin's equation.
    Row(Cell),
    /// Only a list of the moves that turn this dial, with no sum.
    MovesOf(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub id: MoveId,
    /// How often one press turns the coin. Only a switch can turn a dial more than once.
    pub turns: usize,
    /// How often the solution has it, where there is one.
    pub presses: Option<usize>,
    /// What it adds to the witness's sum, where there is one.
    pub ringed: Option<usize>,
}

impl Equation {
    pub fn title(&self, game: &Game, look: Look) -> String {
        let name = |cell: Cell| game.lamp_label(cell);
        let coin = match self.subject {
            Subject::Row(coin) => return format!("Row {}", game.moves().shape().cell_name(coin)),
            Subject::MovesOf(dial) => return format!("The moves that turn {}", name(dial)),
            Subject::Coin(coin) => coin,
        };
        let must = match (self.total, look) {
            (0, _) => "stay as it is".into(),
            (steps, Look::Dials(_)) => format!("go on by {}", counted(steps, "step")),
            _ => "change".into(),
        };
        format!("{} must {must}{}", name(coin), for_aim(self.aim, look))
    }

    /// How to read it, where its terms have values.
    pub fn note(&self, game: &Game, look: Look) -> Option<String> {
        let counting = match look {
            Look::Dials(faces) => format!("as often as it is pressed, and {faces} counts as 0"),
            _ => "1 if it is played, and 1 + 1 = 0".into(),
        };
        let moves = match has_switches(game.moves()) {
            true => "These are the switches that turn it.".into(),
            false => {
                format!("These are the moves that could turn it. {}", Naming::of(game.moves()))
            }
        };
        let moves = moves.replace("coin", look.noun());
        let has_values = self.terms.iter().any(|term| term.presses.is_some());
        has_values.then(|| format!("{moves} Each counts {counting}."))
    }
}

impl Term {
    pub(super) fn of(id: MoveId) -> Self {
        Self { id, turns: 1, presses: None, ringed: None }
    }

    pub fn label(self, game: &Game) -> String {
        let moves = game.moves();
        let name = game.move_label(self.id);
        let name = match words::coins_of(moves, self.id) {
            Some(coins) if Naming::of(moves) == Naming::Arbitrary && !has_switches(moves) => {
                format!("{name} ({coins})")
            }
            // The board beside it shows the move, and a sum of longer terms is hard to read.
            _ => name,
        };
        match self.ringed {
            Some(sum) if moves.shape().has_dials() => format!("{name} adds {sum}"),
            Some(count) => format!("{name} ({count} ringed)"),
            None if self.turns > 1 => format!("{} × {name}", self.turns),
            None => name,
        }
    }
}
