//! A sparse matrix over GF(2): some of a board's moves, renumbered in the order of a sweep.
//!
//! A *cell* and a move's *id* are the board's numbers. A *coin* and a move's *index* are the
//! system's own. `puzzle/equations.rs` makes systems from boards.

use crate::Bits;
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// Equations over GF(2): one for each coin, with an unknown for each move.
pub(crate) struct System {
    /// The board's cell for each coin.
    pub cells: Vec<usize>,
    /// The board's number for each move.
    pub ids: Vec<usize>,
    /// The coins of each move. As first made, they rise, and moves are sorted by their first coin.
    pub moves: Vec<Vec<usize>>,
}

impl System {
    /// A copy with the moves and each move's coins in the opposite order.
    pub fn reversed(&self) -> Self {
        let backwards = |list: &Vec<usize>| list.iter().rev().copied().collect();
        Self {
            cells: self.cells.clone(),
            ids: backwards(&self.ids),
            moves: self.moves.iter().rev().map(backwards).collect(),
        }
    }

    /// A copy with the moves in `order`.
    pub fn reordered(&self, order: &[usize]) -> Self {
        Self {
            cells: self.cells.clone(),
            ids: order.iter().map(|&index| self.ids[index]).collect(),
            moves: order.iter().map(|&index| self.moves[index].clone()).collect(),
        }
    }

    /// Each move's coins, and their places in an *edge list*: a list with an entry for each coin
    /// of each move, which is to say for each edge of the system's Tanner graph.
    pub fn spans(&self) -> impl Iterator<Item = (&[usize], Range<usize>)> {
        let mut end = 0;
        self.moves.iter().map(move |coins| {
            let start = end;
            end += coins.len();
            (coins.as_slice(), start..end)
        })
    }

    /// Folds each coin's entries of an edge list from the back, starting from `at_end(coin)`.
    ///
    /// Returns two lists: for each entry, the fold of its coin's later entries, and for each coin,
    /// the fold of all its entries.
    pub fn fold_back<E: Copy, T: Copy + Default>(
        &self,
        entries: &[E],
        at_end: impl Fn(usize) -> T,
        fold: impl Fn(T, E) -> T,
    ) -> (Vec<T>, Vec<T>) {
        let mut by_coin: Vec<T> = (0..self.cells.len()).map(at_end).collect();
        let mut by_entry = vec![T::default(); entries.len()];
        let coins = self.moves.iter().flatten().rev();
        let edges = by_entry.iter_mut().zip(entries).rev();
        for (&coin, (later, &entry)) in coins.zip(edges) {
            *later = by_coin[coin];
            by_coin[coin] = fold(*later, entry);
        }
        (by_entry, by_coin)
    }

    /// For each coin, the last move that turns it.
    pub fn last_moves(&self) -> Vec<Option<usize>> {
        let mut last = vec![None; self.cells.len()];
        for (index, coins) in self.moves.iter().enumerate() {
            for &coin in coins {
                last[coin] = Some(index);
            }
        }
        last
    }

    /// The most coins that are ever open: turned by a move so far, and by one still to come.
    pub fn width(&self) -> usize {
        let last_moves = self.last_moves();
        let mut is_seen = vec![false; self.cells.len()];
        let mut open = 0;
        let mut widest = 0;
        for (index, coins) in self.moves.iter().enumerate() {
            for &coin in coins {
                if !is_seen[coin] {
                    is_seen[coin] = true;
                    open += 1;
                }
            }
            widest = widest.max(open);
            // A switch may list a dial more than once.
            let runs = coins.chunk_by(|one, next| one == next);
            open -= runs.filter(|run| last_moves[run[0]] == Some(index)).count();
        }
        widest
    }

    /// A set of the board's cells, as a set of this system's coins.
    pub fn coins_of(&self, cells: &Bits) -> Bits {
        let coins = self.cells.len();
        Bits::from_ones(coins, (0..coins).filter(|&coin| cells.get(self.cells[coin])))
    }

    /// A set of this system's moves, as the board's numbers in rising order.
    pub fn ids_of(&self, set: &Bits) -> Vec<usize> {
        let mut ids: Vec<usize> = set.ones().map(|index| self.ids[index]).collect();
        ids.sort_unstable();
        ids
    }

    /// The gap between the lengths that solutions can have. If every move turns an odd
    /// number of coins, they all share the parity of the coins to turn.
    pub fn length_step(&self) -> usize {
        let all_odd = self.moves.iter().all(|coins| coins.len() % 2 == 1);
        if all_odd { 2 } else { 1 }
    }
}
