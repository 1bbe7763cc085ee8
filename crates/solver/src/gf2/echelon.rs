//! Banded Gaussian elimination over GF(2).
//!
//! **Problem.** Find the rank of a [`System`], its null sets, and some set of moves that turns
//! given coins, or else a proof that there is none.
//!
//! **Idea.** Take the moves in turn. While a move's first coin is the *pivot* (the first coin) of
//! an earlier row, add that row to it. If nothing is left, the move depends on earlier ones.
//! Otherwise what is left is a new row. Each row remembers which rows went into it, as an LU
//! factorisation does, so that a sum of rows can be turned back into a sum of moves.
//!
//! The moves arrive sorted by their first coin. So if no move spans more than b coins, no row does
//! either, and a row stores only that band.
//!
//! Under a far-reaching rule, neighbouring moves share most of their coins. A move then starts as
//! its sum with the last independent one, its *partner*. That changes no pivot and no result, but
//! the rows stay sparse: `row-column` on n×n takes about n³ additions of rows in place of n⁴/4.
//!
//! **Guarantee.** Exact. A solution uses only independent moves, and need not be short.
//!
//! **Cost.** For m moves, n coins and a band of b coins, in operations on 32-bit words: m·b²/32 to
//! eliminate, n·b/32 for each solution, and n·b/16 words of memory. For a rule of short reach, b
//! is a few times the width of the board, so all of these are linear in its length.

use super::System;
use crate::Bits;
use crate::bits::words::{self, WORD_BITS, Word};
use crate::watch::{Stopped, Watcher, report};
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// Null sets made between reports to the watcher. Each takes under a millisecond.
const SETS_BETWEEN_REPORTS: usize = 32;

/// A stretch of a vector over the coins, outside which the vector is zero.
#[derive(Clone)]
struct Band {
    first_word: usize,
    words: Vec<Word>,
}

impl Band {
    /// The stretch `words` of `vector`, without the zero words at its ends.
    fn cut(vector: &[Word], mut words: Range<usize>) -> Self {
        let first_word = words.clone().find(|&word| vector[word] != 0).unwrap_or(words.start);
        let end = words.rfind(|&word| vector[word] != 0).map_or(first_word, |last| last + 1);
        Self { first_word, words: vector[first_word..end].to_vec() }
    }

    fn add_to(&self, vector: &mut [Word]) {
        words::xor(&mut vector[self.first_word..], &self.words);
    }

    /// The XOR of `values` over the coins in the band.
    fn dot(&self, values: &[usize]) -> usize {
        let values = &values[self.first_word * WORD_BITS..];
        words::ones(&self.words).fold(0, |sum, coin| sum ^ values[coin])
    }
}

/// A move plus some earlier rows, so that it begins at a coin where no other row does.
#[derive(Clone)]
struct EchelonRow {
    /// The move that the row was made from.
    source: usize,
    /// An earlier independent move that was added to it first.
    partner: Option<usize>,
    coins: Band,
    /// The pivots of the rows that were added to the move.
    added: Band,
}

/// A system in row echelon form.
pub(crate) struct Echelon {
    /// For each coin, the row that has it as its pivot.
    rows: Vec<Option<EchelonRow>>,
    moves: usize,
    /// The moves that are sums of earlier ones, in rising order.
    pub dependent: Vec<usize>,
}

impl Echelon {
    pub fn new(system: &System) -> Self {
        let mut echelon = Self {
            rows: vec![None; system.cells.len()],
            moves: system.moves.len(),
            dependent: Vec::new(),
        };
        let mut rest = echelon.zero_vector();
        let mut added = echelon.zero_vector();
        // The band of words that the current move and the rows that it can meet lie in.
        let mut band = 0..0;
        let mut last_independent = None;
        for (source, coins) in system.moves.iter().enumerate() {
            band.start = coins[0] / WORD_BITS;
            band.end = band.end.max(coins[coins.len() - 1] / WORD_BITS + 1);
            for &coin in coins {
                words::toggle(&mut rest, coin);
            }
            let partner =
                last_independent.filter(|&last: &usize| thins(&system.moves[last], &rest));
            if let Some(partner) = partner {
                band.start = system.moves[partner][0] / WORD_BITS;
                for &coin in &system.moves[partner] {
                    words::toggle(&mut rest, coin);
                }
            }
            match echelon.reduce(&mut rest[..band.end], &mut added, band.start) {
                Some(pivot) => {
                    let pivot_word = pivot / WORD_BITS;
                    echelon.rows[pivot] = Some(EchelonRow {
                        source,
                        partner,
                        coins: Band::cut(&rest, pivot_word..band.end),
                        added: Band::cut(&added, band.start..pivot_word + 1),
                    });
                    last_independent = Some(source);
                }
                None => echelon.dependent.push(source),
            }
            // Clearing the whole vectors would make the work quadratic in the board's length.
            rest[band.clone()].fill(0);
            added[band.clone()].fill(0);
        }
        echelon
    }

    pub fn rank(&self) -> usize {
        self.moves - self.dependent.len()
    }

    /// The independent moves, in rising order.
    pub fn independent(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.moves).filter(|index| self.dependent.binary_search(index).is_err())
    }

    /// Independent moves that turn just `coins`. If there are none, the error is the coin at
    /// which elimination stuck, from which [`Self::witness`] makes a proof.
    pub fn solve(&self, coins: impl Iterator<Item = usize>) -> Result<Bits, usize> {
        let mut rest = self.zero_vector();
        for coin in coins {
            words::toggle(&mut rest, coin);
        }
        let mut added = self.zero_vector();
        if let Some(stuck) = self.reduce(&mut rest, &mut added, 0) {
            return Err(stuck);
        }

        // A row is its move plus rows with earlier pivots, so one pass from the back unfolds all.
        let mut solution = Bits::zeros(self.moves);
        for word in (0..added.len()).rev() {
            while let Some(place) = added[word].checked_ilog2() {
                let pivot = word * WORD_BITS + place as usize;
                let row = self.rows[pivot].as_ref().expect("only rows are added");
                words::toggle(&mut added, pivot);
                solution.toggle(row.source);
                if let Some(partner) = row.partner {
                    solution.toggle(partner);
                }
                row.added.add_to(&mut added);
            }
        }
        Ok(solution)
    }

    /// The null set made of a dependent move and independent ones before it.
    pub fn null_set(&self, system: &System, dependent: usize) -> Bits {
        let coins = system.moves[dependent].iter().copied();
        let mut set = self.solve(coins).expect("a move can be made from the moves");
        set.toggle(dependent);
        set
    }

    /// A null set for each dependent move. Together they span all null sets.
    pub fn null_basis(
        &self,
        system: &System,
        watcher: &mut dyn Watcher,
    ) -> Result<Vec<Bits>, Stopped> {
        let mut basis = Vec::with_capacity(self.dependent.len());
        for &index in &self.dependent {
            basis.push(self.null_set(system, index));
            if basis.len().is_multiple_of(SETS_BETWEEN_REPORTS) {
                report(watcher, basis.len(), self.dependent.len())?;
            }
        }
        Ok(basis)
    }

    /// Coins of which every move turns an even number, `stuck` among them.
    pub fn witness(&self, stuck: usize) -> Bits {
        let coins = self.rows.len();
        let mut values = vec![0; coins];
        values[stuck] = 1;
        self.back_substitute(&mut values, &vec![0; coins]);
        Bits::from_ones(coins, (0..coins).filter(|&coin| values[coin] == 1))
    }

    /// Each coin that has no row, with its [`Self::witness`]. Together they span all witnesses.
    pub fn witnesses(&self, watcher: &mut dyn Watcher) -> Result<Vec<(usize, Bits)>, Stopped> {
        let coins = self.rows.len();
        let stuck: Vec<usize> = (0..coins).filter(|&coin| self.rows[coin].is_none()).collect();
        let mut witnesses = Vec::with_capacity(stuck.len());
        // One substitution makes a witness in each bit of the values.
        for batch in stuck.chunks(usize::BITS as usize) {
            report(watcher, witnesses.len(), stuck.len())?;
            let mut values = vec![0; coins];
            batch.iter().enumerate().for_each(|(bit, &coin)| values[coin] = 1 << bit);
            self.back_substitute(&mut values, &vec![0; coins]);
            for (bit, &coin) in batch.iter().enumerate() {
                let members = (0..coins).filter(|&member| (values[member] >> bit) & 1 == 1);
                witnesses.push((coin, Bits::from_ones(coins, members)));
            }
        }
        Ok(witnesses)
    }

    /// A value for each coin, such that the coins of each independent move XOR to its value.
    pub fn coin_values(&self, move_values: &[usize]) -> Vec<usize> {
        let mut row_values = vec![0; self.rows.len()];
        for (pivot, row) in self.pivots() {
            let of_partner = row.partner.map_or(0, |partner| move_values[partner]);
            row_values[pivot] = move_values[row.source] ^ of_partner ^ row.added.dot(&row_values);
        }
        let mut values = vec![0; self.rows.len()];
        self.back_substitute(&mut values, &row_values);
        values
    }

    /// Adds rows to `rest`, noting their pivots in `added`, until it is zero or begins at a coin
    /// that has no row. Returns that coin. `rest` must be zero before `first_word`.
    fn reduce(&self, rest: &mut [Word], added: &mut [Word], first_word: usize) -> Option<usize> {
        for word in first_word..rest.len() {
            while rest[word] != 0 {
                let coin = word * WORD_BITS + rest[word].trailing_zeros() as usize;
                let Some(row) = &self.rows[coin] else { return Some(coin) };
                row.coins.add_to(rest);
                words::toggle(added, coin);
            }
        }
        None
    }

    /// Sets each pivot's value, which must start at zero, so that its row XORs to the row's value.
    fn back_substitute(&self, values: &mut [usize], row_values: &[usize]) {
        for (pivot, row) in self.pivots().rev() {
            values[pivot] = row_values[pivot] ^ row.coins.dot(values);
        }
    }

    /// Each row, after its pivot.
    fn pivots(&self) -> impl DoubleEndedIterator<Item = (usize, &EchelonRow)> {
        self.rows.iter().enumerate().filter_map(|(pivot, row)| Some((pivot, row.as_ref()?)))
    }

    fn zero_vector(&self) -> Vec<Word> {
        vec![0; self.rows.len().div_ceil(WORD_BITS)]
    }
}

/// Whether adding a move of these `coins` would leave `vector` with fewer ones.
fn thins(coins: &[usize], vector: &[Word]) -> bool {
    let shared = coins.iter().filter(|&&coin| words::get(vector, coin)).count();
    2 * shared > coins.len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Moves};

    fn square(side: usize, rule: &str, wrap: bool) -> System {
        let shape = Board::new(side, side).unwrap();
        System::whole(&Moves::new(&shape, &rule.parse().unwrap(), wrap).unwrap(), None)
    }

    #[test]
    fn the_rows_of_a_far_reaching_rule_take_few_additions() {
        let side = 45;
        let echelon = Echelon::new(&square(side, "row-column", false));
        let additions = echelon.pivots().flat_map(|(_, row)| words::ones(&row.added.words)).count();
        assert!(additions < side.pow(3), "{additions}");
    }

    #[test]
    fn a_row_holds_no_zero_words_at_its_ends() {
        let echelon = Echelon::new(&square(32, "line:16", true));
        for band in echelon.pivots().flat_map(|(_, row)| [&row.coins, &row.added]) {
            assert_ne!(band.words.first(), Some(&0));
            assert_ne!(band.words.last(), Some(&0));
        }
    }

    #[test]
    fn making_a_large_null_basis_can_be_stopped() {
        struct Stop;
        impl Watcher for Stop {
            fn proceed(&mut self, _done: f32) -> bool {
                false
            }
        }
        let system = square(45, "row-column", false);
        assert_eq!(Echelon::new(&system).null_basis(&system, &mut Stop), Err(Stopped));
    }
}
