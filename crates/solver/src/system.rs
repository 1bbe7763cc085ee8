//! Some of a board's moves, renumbered in the order of a sweep.

use crate::order::sorted;
use crate::{Bits, Moves};
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// An order in which to visit cells.
#[derive(Clone, Copy, Default)]
pub(crate) struct Route {
    pub by_columns: bool,
    pub backwards: bool,
    /// Takes lines from both ends in turn, which keeps wrapped neighbours close.
    pub folded: bool,
    /// The row and column to start from, on a wrapped board.
    pub origin: (usize, usize),
}

impl Route {
    fn rank(self, moves: &Moves, cell: usize) -> usize {
        let (rows, columns) = (moves.shape().rows(), moves.shape().columns());
        let (row, column) = moves.shape().place(cell);
        let row = (row + rows - self.origin.0) % rows;
        let column = (column + columns - self.origin.1) % columns;
        let (mut line, lines, along, length) = if self.by_columns {
            (column, columns, row, rows)
        } else {
            (row, rows, column, columns)
        };
        if self.folded {
            line = (2 * line).min(2 * (lines - line) - 1);
        }
        let rank = line * length + along;
        if self.backwards { rows * columns - 1 - rank } else { rank }
    }
}

/// Equations over GF(2): one for each coin, with an unknown for each move.
pub(crate) struct System {
    /// The board's cell for each coin.
    pub cells: Vec<usize>,
    /// The board's number for each move.
    pub ids: Vec<usize>,
    /// The coins of each move, rising. Moves are sorted by their first coin.
    pub moves: Vec<Vec<usize>>,
}

impl System {
    /// `cells` must include every cell that the moves `ids` turn.
    pub fn new(moves: &Moves, cells: Vec<usize>, ids: &[usize], route: Route) -> Self {
        let ranked = sorted(cells.iter().map(|&cell| (route.rank(moves, cell), cell)).collect());
        let cells: Vec<usize> = ranked.iter().map(|&(_, cell)| cell).collect();
        let mut coin_of = vec![0; moves.shape().cells()];
        cells.iter().enumerate().for_each(|(coin, &cell)| coin_of[cell] = coin);
        // Sorted in small groups, so that the work stays in proportion to the board.
        let mut by_first_coin = vec![Vec::new(); cells.len()];
        for &id in ids {
            let coins = sorted(moves.all()[id].cells.iter().map(|&cell| coin_of[cell]).collect());
            by_first_coin[coins[0]].push((coins, id));
        }
        let (moves, ids) = by_first_coin.into_iter().flat_map(sorted).unzip();
        Self { cells, ids, moves }
    }

    /// The whole board without move `banned`, along the route with the fewest open coins.
    pub fn whole(moves: &Moves, banned: Option<usize>) -> Self {
        let ids: Vec<usize> = (0..moves.all().len()).filter(|&id| Some(id) != banned).collect();
        let along = |by_columns: bool| {
            let route = Route { by_columns, folded: moves.wraps(), ..Route::default() };
            Self::new(moves, moves.shape().coins().to_vec(), &ids, route)
        };
        let (by_rows, by_columns) = (along(false), along(true));
        if by_columns.width() < by_rows.width() { by_columns } else { by_rows }
    }

    /// The same coins, with the moves and each move's coins in the opposite order.
    pub fn reversed(&self) -> Self {
        let backwards = |coins: &Vec<usize>| coins.iter().rev().copied().collect();
        let (ids, moves) = (backwards(&self.ids), self.moves.iter().rev().map(backwards).collect());
        Self { cells: self.cells.clone(), ids, moves }
    }

    /// The same coins, with the moves in `order`.
    pub fn reordered(&self, order: &[usize]) -> Self {
        let (ids, moves) = order.iter().map(|&at| (self.ids[at], self.moves[at].clone())).unzip();
        Self { cells: self.cells.clone(), ids, moves }
    }

    /// Each move's coins, and where they fall in a list with an entry for each coin of each move.
    pub fn spans(&self) -> impl Iterator<Item = (&[usize], Range<usize>)> {
        self.moves.iter().scan(0, |end, coins| {
            *end += coins.len();
            Some((coins.as_slice(), *end - coins.len()..*end))
        })
    }

    /// Folds such a list from the back, coin by coin. Returns, for each entry, the fold of
    /// its coin's later entries, and for each coin the fold of all of them.
    pub fn fold_back<E: Copy, T: Copy + Default>(
        &self,
        entries: &[E],
        at_end: impl Fn(usize) -> T,
        fold: impl Fn(T, E) -> T,
    ) -> (Vec<T>, Vec<T>) {
        let mut running: Vec<T> = (0..self.cells.len()).map(at_end).collect();
        let mut later = vec![T::default(); entries.len()];
        let coins = self.moves.iter().flatten().rev();
        for (&coin, (later, &entry)) in coins.zip(later.iter_mut().zip(entries).rev()) {
            *later = running[coin];
            running[coin] = fold(*later, entry);
        }
        (later, running)
    }

    /// For each coin, the last move that turns it.
    pub fn last_moves(&self) -> Vec<Option<usize>> {
        let mut last = vec![None; self.cells.len()];
        for (index, coins) in self.moves.iter().enumerate() {
            coins.iter().for_each(|&coin| last[coin] = Some(index));
        }
        last
    }

    /// The most coins that are ever open: turned by a move so far, and by one still to come.
    fn width(&self) -> usize {
        let last = self.last_moves();
        let mut seen = vec![false; self.cells.len()];
        let (mut open, mut widest) = (0, 0);
        for (index, coins) in self.moves.iter().enumerate() {
            open +=
                coins.iter().filter(|&&coin| !core::mem::replace(&mut seen[coin], true)).count();
            widest = widest.max(open);
            open -= coins.iter().filter(|&&coin| last[coin] == Some(index)).count();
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
        sorted(set.ones().map(|index| self.ids[index]).collect())
    }

    /// The gap between the lengths that solutions can have. If every move turns an odd
    /// number of coins, they all share the parity of the coins to turn.
    pub fn length_step(&self) -> usize {
        if self.moves.iter().all(|coins| coins.len() % 2 == 1) { 2 } else { 1 }
    }
}
