//! The tasks that the tour sets on a board of coins.

use super::{Judgement, Remark};
use crate::model::words::Commentary;
use crate::model::{Cell, Game};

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
    pub(super) fn judge(self, game: &Game) -> Judgement {
        let tails = game.now().board().tails();
        let played = game.played().len();
        let (remark, is_done) = match self {
            Self::Solved | Self::Home => {
                (Remark::Position(Commentary::on(game)), game.now().is_solved())
            }
            Self::Swept(corner) => {
                let outside = tails.ones().filter(|cell| !corner.contains(cell)).count();
                (Remark::TailsOutside(outside), outside == 0)
            }
            Self::Witnessed => {
                let ringed = witness(game).iter().filter(|&&cell| tails.get(cell)).count();
                (Remark::TailsInWitness(ringed), played >= TRIES_AGAINST_WITNESS)
            }
            Self::Counted(tries) => {
                (Remark::Count { moves: played, tails: tails.count() }, played >= tries)
            }
            Self::Null => {
                let moves = game.moves().set(game.played()).count();
                let remark = Remark::NullSetSoFar { moves, flipped: tails.count() };
                (remark, moves > 0 && game.now().is_solved())
            }
        };
        Judgement { remark, is_done }
    }
}
