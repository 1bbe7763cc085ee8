//! Gauss–Jordan elimination with the likeliest moves as pivots, and a sweep of the other moves.
//!
//! Only the row operations are stored, as what they make of each single coin. A move turns few
//! coins, so its reduced column is a short sum of those. The operations leave a coin alone until
//! its own row gets a pivot, so a syndrome that needs few pivots is cheap on any board.

use super::Budget;
use crate::Bits;
use crate::bits::words::{self, Word};
use crate::gf2::System;
use crate::shortest::tuning::Work;
use crate::shortest::tuning::ordered_statistics::{
    MOVES_BETWEEN_LOOKS, PAIRED_MOVES, SWEPT_MOVES, WORDS_PER_WORK, WORK_PER_MOVE,
};
use crate::watch::Stopped;
use alloc::{vec, vec::Vec};

pub struct Elimination<'a> {
    system: &'a System,
    /// The length of a column, which has a bit for each coin's row.
    words: usize,
    /// For each coin whose row has a pivot: that move, and where the coin's column starts.
    pivots: Vec<Option<(usize, usize)>>,
    pivot_rows: Vec<Word>,
    /// The reduced columns of those coins, end to end.
    coin_columns: Vec<Word>,
    /// The reduced syndrome. Once it lies within the pivots' rows, it says which of them to play.
    syndrome: Vec<Word>,
}

/// A move that is no pivot, with the pivots that do the same. Together they are a null set.
struct Spare {
    index: usize,
    column: Vec<Word>,
    is_played: bool,
}

impl<'a> Elimination<'a> {
    pub fn new(system: &'a System, syndrome: &Bits) -> Self {
        let coins = system.cells.len();
        let words = coins.div_ceil(Word::BITS as usize);
        let mut reduced = vec![0; words];
        syndrome.ones().for_each(|coin| words::toggle(&mut reduced, coin));
        Self {
            system,
            words,
            pivots: vec![None; coins],
            pivot_rows: vec![0; words],
            coin_columns: Vec::new(),
            syndrome: reduced,
        }
    }

    /// `None` if the budget runs out before the pivots can make the syndrome.
    pub fn solve(mut self, order: &[usize], budget: &mut Budget) -> Result<Option<Bits>, Stopped> {
        budget.spend(WORK_PER_MOVE * order.len() as Work)?;
        let mut is_pivot = vec![false; order.len()];
        let mut column = vec![0; self.words];
        for some in order.chunks(MOVES_BETWEEN_LOOKS) {
            if self.free_row(&self.syndrome).is_none() {
                break;
            }
            if budget.left() == 0 {
                return Ok(None);
            }
            let mut sums = 0;
            for &index in some {
                self.reduce(index, &mut column);
                sums += self.system.moves[index].len();
                if let Some(row) = self.free_row(&column) {
                    sums += self.add_pivot(index, row, &mut column);
                    is_pivot[index] = true;
                }
            }
            budget.spend(self.work_of(sums))?;
        }

        let mut spares = Vec::new();
        let mut sums = 0;
        for &index in order.iter().filter(|&&index| !is_pivot[index]).take(SWEPT_MOVES) {
            self.reduce(index, &mut column);
            sums += self.system.moves[index].len();
            if self.free_row(&column).is_none() {
                spares.push(Spare { index, column: column.clone(), is_played: false });
            }
        }
        budget.spend(self.work_of(sums))?;
        self.sweep(&mut spares, budget)?;

        let pivots = words::ones(&self.syndrome).filter_map(|row| Some(self.pivots[row]?.0));
        let others = spares.iter().filter(|spare| spare.is_played).map(|spare| spare.index);
        Ok(Some(Bits::from_ones(order.len(), pivots.chain(others))))
    }

    /// Of this many sums of two columns.
    fn work_of(&self, sums: usize) -> Work {
        sums as Work * (1 + self.words as Work / WORDS_PER_WORK)
    }

    fn reduce(&self, index: usize, column: &mut [Word]) {
        column.fill(0);
        for &coin in &self.system.moves[index] {
            match self.pivots[coin] {
                Some((_, start)) => words::xor(column, &self.coin_columns[start..][..self.words]),
                None => words::toggle(column, coin),
            }
        }
    }

    /// The column's first row that has no pivot. With none, the pivots can make the column.
    fn free_row(&self, column: &[Word]) -> Option<usize> {
        let free = column.iter().zip(&self.pivot_rows).map(|(word, taken)| word & !taken);
        let (place, word) = free.enumerate().find(|&(_, word)| word != 0)?;
        Some(place * Word::BITS as usize + word.trailing_zeros() as usize)
    }

    /// Adds `row` to the column's other rows. Returns about how many sums that was worth.
    fn add_pivot(&mut self, index: usize, row: usize, column: &mut [Word]) -> usize {
        let start = self.coin_columns.len();
        self.coin_columns.extend_from_slice(column);
        words::toggle(column, row);
        let earlier = self.coin_columns[..start].chunks_exact_mut(self.words);
        let mut sums = earlier.len() / self.words;
        for other in earlier.chain([&mut self.syndrome[..]]) {
            if words::get(other, row) {
                words::xor(other, column);
                sums += 1;
            }
        }
        self.pivots[row] = Some((index, start));
        words::toggle(&mut self.pivot_rows, row);
        sums
    }

    /// Adds the spare move that shortens the solution most, or else a pair of the likeliest, for
    /// as long as any does.
    fn sweep(&mut self, spares: &mut [Spare], budget: &mut Budget) -> Result<(), Stopped> {
        loop {
            budget.spend(self.work_of(COUNT_IN_SUMS * spares.len()))?;
            let mut better = best_spare(&self.syndrome, spares, weight(&self.syndrome))
                .map(|(one, _)| vec![one]);
            if better.is_none() {
                let likeliest = &spares[..spares.len().min(PAIRED_MOVES)];
                budget.spend(self.work_of(COUNT_IN_SUMS * likeliest.len().pow(2) / 2))?;
                better = best_pair(&self.syndrome, likeliest).map(Vec::from);
            }
            let Some(places) = better else { return Ok(()) };
            for place in places {
                words::xor(&mut self.syndrome, &spares[place].column);
                spares[place].is_played ^= true;
            }
        }
    }
}

/// To count the bits of a sum takes about as long as this many sums.
const COUNT_IN_SUMS: usize = 3;

impl Spare {
    /// What it adds to the length of the solution, apart from its pivots.
    fn cost(&self) -> i32 {
        if self.is_played { -1 } else { 1 }
    }
}

fn weight(column: &[Word]) -> i32 {
    column.iter().map(|word| word.count_ones() as i32).sum()
}

/// The place of the spare that leaves the least cost, with that cost, if it is below `to_beat`.
fn best_spare(pivots: &[Word], spares: &[Spare], mut to_beat: i32) -> Option<(usize, i32)> {
    let mut best = None;
    for (place, spare) in spares.iter().enumerate() {
        let differing =
            pivots.iter().zip(&spare.column).map(|(one, other)| (one ^ other).count_ones());
        let cost = differing.sum::<u32>() as i32 + spare.cost();
        if cost < to_beat {
            (to_beat, best) = (cost, Some((place, cost)));
        }
    }
    best
}

fn best_pair(pivots: &[Word], spares: &[Spare]) -> Option<[usize; 2]> {
    let (mut to_beat, mut best) = (weight(pivots), None);
    let mut with_first = pivots.to_vec();
    for (first, spare) in spares.iter().enumerate() {
        with_first.copy_from_slice(pivots);
        words::xor(&mut with_first, &spare.column);
        if let Some((second, cost)) =
            best_spare(&with_first, &spares[..first], to_beat - spare.cost())
        {
            (to_beat, best) = (cost + spare.cost(), Some([first, second]));
        }
    }
    best
}
