//! The tasks that the tour sets on a board of coins.

use super::diagram::Remark;
use crate::model::{Cell, Game, words};
use coincube_solver::counted;

/// How many moves are tried against a witness before its point is made.
const TRIES_AGAINST_WITNESS: usize = 3;

/// What finishes a task on coins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    Solved,
    /// Solved, beside the cube.
    Home,
    /// No tail is left outside these cells.
    Swept(&'static [Cell]),
    /// Some moves have been tried against a witness.
    Witnessed,
    /// This many moves have been tried, with an eye on the number of tails.
    Counted(usize),
    /// The moves played are a null set.
    Null,
}

/// The fewest coins of which every move turns an even number, while an odd number start as tails.
/// The chapter's board has only 512 sets of coins, so it need not wait for the solver.
pub fn witness(game: &Game) -> Vec<Cell> {
    let board = game.start().board();
    let coins_of = |set: usize| (0..board.cells()).filter(move |cell| set >> cell & 1 == 1);
    let is_witness = |&set: &usize| {
        let is_even_in =
            |cells: &[Cell]| coins_of(set).filter(|it| cells.contains(it)).count() % 2 == 0;
        game.moves().all().iter().all(|each| is_even_in(&each.cells))
            && !is_even_in(&board.tails().to_vec())
    };
    let smallest = (0..1 << board.cells()).filter(is_witness).min_by_key(|set| set.count_ones());
    smallest.map(|set| coins_of(set).collect()).unwrap_or_default()
}

impl Until {
    pub(super) fn judge(self, game: &Game) -> Remark {
        let tails = game.now().board().tails();
        let played = game.played().len();
        let (text, is_done) = match self {
            Self::Solved | Self::Home => {
                (words::Commentary::on(game).to_string(), game.now().is_solved())
            }
            Self::Swept(corner) => {
                let outside = tails.ones().filter(|cell| !corner.contains(cell)).count();
                (format!("{} left outside it.", counted(outside, "tail")), outside == 0)
            }
            Self::Witnessed => {
                let ringed = witness(game).iter().filter(|&&cell| tails.get(cell)).count();
                let text =
                    format!("{} among the ringed coins: still odd.", counted(ringed, "tail"));
                (text, played >= TRIES_AGAINST_WITNESS)
            }
            Self::Counted(tries) => {
                let parity = if tails.count() % 2 == 1 { "odd" } else { "even" };
                let count = counted(tails.count(), "tail");
                (format!("After {}: {count}, {parity}.", counted(played, "move")), played >= tries)
            }
            Self::Null => {
                let size = game.moves().set(game.played()).count();
                let flipped = counted(tails.count(), "coin");
                let text = format!("{}, with {flipped} left flipped.", counted(size, "move"));
                (text, size > 0 && game.now().is_solved())
            }
        };
        Remark { text, is_done }
    }
}
