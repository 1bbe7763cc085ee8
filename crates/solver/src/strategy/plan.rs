//! Plans that read a board as the XOR of a value for each tail.
//!
//! **Problem.** Under any rule, let one move make the board name any of as many keys as possible.
//!
//! **Idea.** If the reading is linear, a move changes it by the same amount on every board. The
//! amounts of independent moves can be chosen freely, so give them 0, 1, 2, …, and solve for the
//! coins' values. Whatever the board reads, one of these moves then makes up the difference.
//!
//! **Guarantee.** The keys are the greatest power of two that is at most the rank of the moves
//! used. Those are all the moves, but for the ones that have a pattern's middle off the board.
//!
//! **Cost.** One elimination and one back-substitution.

use crate::gf2::{Echelon, System};
use crate::puzzle::MoveId;
use crate::{Board, Moves};
use alloc::{vec, vec::Vec};

/// A plan in which one move of any rule names a key. For `single` on 2, 4, 8, … squares, each
/// coin's value is its square's number.
///
/// ```
/// use coincube_solver::{Board, LinearPlan, Moves, Rule};
///
/// let mut board = Board::new(8, 8)?;
/// let plan = LinearPlan::new(&Moves::new(&board, &Rule::SINGLE, false)?).unwrap();
/// board.flip(&[3, 7, 20, 61]);
/// assert_eq!((plan.keys(), plan.read(&board), plan.move_for(&board, 8)), (64, 45, Some(37)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinearPlan {
    /// The value of each cell.
    values: Vec<usize>,
    /// The move that changes the reading by 0, 1, 2, …
    moves: Vec<MoveId>,
}

impl LinearPlan {
    /// Gives independent moves the values 0, 1, 2, …, up to a power of two. `None` with no moves,
    /// and on dials, since a plan is for two faces.
    pub fn new(moves: &Moves) -> Option<Self> {
        if moves.shape().has_dials() {
            return None;
        }
        // Links name their key through this plan, so the moves that it draws on must never change.
        let usable = if moves.centred() > 0 { moves.centred() } else { moves.all().len() };
        let ids: Vec<MoveId> = (0..usable).collect();
        let system = System::across_board(moves, &ids);
        let echelon = Echelon::new(&system);
        let keys = 1 << echelon.rank().checked_ilog2()?;

        // In reading order, so that under `single` each square's value is its number.
        let mut chosen: Vec<usize> = echelon.independent().collect();
        chosen.sort_unstable_by_key(|&index| system.ids[index]);
        chosen.truncate(keys);
        let mut move_values = vec![0; system.moves.len()];
        for (value, &index) in chosen.iter().enumerate() {
            move_values[index] = value;
        }

        let mut values = vec![0; moves.shape().cells()];
        for (&cell, value) in system.cells.iter().zip(echelon.coin_values(&move_values)) {
            values[cell] = value;
        }
        Some(Self { values, moves: chosen.iter().map(|&index| system.ids[index]).collect() })
    }

    /// How many keys the plan carries: a power of two.
    pub fn keys(&self) -> usize {
        self.moves.len()
    }

    /// The value of each cell.
    pub fn values(&self) -> &[usize] {
        &self.values
    }

    /// The key that `board` names.
    pub fn read(&self, board: &Board) -> usize {
        let values = board.tails().ones().filter_map(|cell| self.values.get(cell));
        values.fold(0, |sum, value| sum ^ value)
    }

    /// The move after which `board` names `key`.
    pub fn move_for(&self, board: &Board, key: usize) -> Option<usize> {
        let change = self.read(board) ^ key;
        self.moves.get(change).copied()
    }
}
