//! Bit flipping, with a list of candidates.
//!
//! - **Problem.** Find a solution of a few moves, when moves reach too far for a trellis.
//! - **Idea.** A few moves seldom hide one another, so each leaves most of its coins wrong. Play
//!   one move at a time, in any part of the board, and keep the positions with the fewest wrong coins.
//! - **Guarantee.** The result is a solution. With room for every position it is a shortest one,
//!   since some move of any solution turns a wrong coin.
//! - **Cost.** For each position kept at each step, a look at every move of every wrong coin.
//! - **Read more.** Gallager, "Low-density parity-check codes", 1962.

use crate::gf2::System;
use crate::shortest::tuning::{Work, bit_flipping as tuning};
use crate::watch::{Stopped, Watcher, report};
use crate::{Bits, Random};
use alloc::{vec, vec::Vec};

pub struct BitFlipping<'a> {
    system: &'a System,
    /// Each coin's moves.
    through: Vec<Vec<usize>>,
    /// For each move, the sum of a random number for each of its coins.
    hashes: Vec<u64>,
    largest_move: usize,
}

struct FlipPosition {
    played: Vec<usize>,
    wrong: Bits,
    hash: u64,
}

/// One move on from a position. They sort by their promise, and equal results sort together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct FlipCandidate {
    wrong_coins: usize,
    hash: u64,
    parent: usize,
    played: usize,
}

impl<'a> BitFlipping<'a> {
    pub fn new(system: &'a System) -> Self {
        let mut random = Random::new(0);
        // Both halves fit a 32-bit `usize`, so that every machine gets the same numbers.
        let mut half = || random.below(u32::MAX as usize) as u64;
        let of_coin: Vec<u64> = system.cells.iter().map(|_| half() << 32 | half()).collect();
        let mut through = vec![Vec::new(); system.cells.len()];
        let mut hashes = Vec::with_capacity(system.moves.len());
        for (index, coins) in system.moves.iter().enumerate() {
            coins.iter().for_each(|&coin| through[coin].push(index));
            hashes.push(coins.iter().fold(0, |hash, &coin| hash ^ of_coin[coin]));
        }
        let largest_move = system.moves.iter().map(Vec::len).max().unwrap_or(0);
        Self { system, through, hashes, largest_move }
    }

    /// How many positions a search of `syndrome` can keep for about this much work.
    pub fn width_for(&self, syndrome: &Bits, limit: usize, work: Work) -> usize {
        let looks: usize = syndrome.ones().map(|coin| self.through[coin].len()).sum();
        let per_position = (looks * limit).max(1) as Work * tuning::WORK_PER_LOOK;
        (work / per_position).clamp(1, tuning::MAX_WIDTH) as usize
    }

    /// A solution of at most `limit` moves, if keeping `width` positions leads to one.
    pub fn find(
        &self,
        syndrome: &Bits,
        limit: usize,
        width: usize,
        watcher: &mut dyn Watcher,
    ) -> Result<Option<Bits>, Stopped> {
        let mut positions =
            vec![FlipPosition { played: Vec::new(), wrong: syndrome.clone(), hash: 0 }];
        let mut overlaps = vec![0; self.system.moves.len()];
        for step in 0..limit {
            let mut most_wrong = (limit - step - 1) * self.largest_move;
            let mut candidates = Vec::new();
            for (parent, position) in positions.iter().enumerate() {
                if parent.is_multiple_of(tuning::POSITIONS_BETWEEN_REPORTS) {
                    report(watcher, step, limit)?;
                }
                self.branch(parent, position, most_wrong, &mut overlaps, &mut candidates);
                if candidates.len() > tuning::SLACK * width {
                    most_wrong = keep_best(&mut candidates, width).unwrap_or(most_wrong);
                }
            }
            keep_best(&mut candidates, width);
            positions = candidates.iter().map(|it| self.after(&positions[it.parent], it)).collect();
            if let Some(solved) = positions.first().filter(|best| best.wrong.is_zero()) {
                let mut solution = Bits::zeros(self.system.moves.len());
                solved.played.iter().for_each(|&played| solution.toggle(played));
                return Ok(Some(solution));
            }
        }
        Ok(None)
    }

    /// Adds each move that turns a wrong coin, and leaves few enough. `overlaps` stays all zeros.
    fn branch(
        &self,
        parent: usize,
        position: &FlipPosition,
        most_wrong: usize,
        overlaps: &mut [usize],
        candidates: &mut Vec<FlipCandidate>,
    ) {
        let moves = || position.wrong.ones().flat_map(|coin| &self.through[coin]).copied();
        moves().for_each(|played| overlaps[played] += 1);
        let wrong_before = position.wrong.count();
        for played in moves() {
            let overlap = core::mem::take(&mut overlaps[played]);
            let wrong_coins = wrong_before + self.system.moves[played].len() - 2 * overlap;
            if overlap > 0 && wrong_coins <= most_wrong && !position.played.contains(&played) {
                let hash = position.hash ^ self.hashes[played];
                candidates.push(FlipCandidate { wrong_coins, hash, parent, played });
            }
        }
    }

    fn after(&self, parent: &FlipPosition, candidate: &FlipCandidate) -> FlipPosition {
        let mut wrong = parent.wrong.clone();
        self.system.moves[candidate.played].iter().for_each(|&coin| wrong.toggle(coin));
        let played = [&parent.played[..], &[candidate.played]].concat();
        FlipPosition { played, wrong, hash: candidate.hash }
    }
}

/// Keeps the best `width` different results. If there are that many, returns the wrong coins of
/// the worst.
fn keep_best(candidates: &mut Vec<FlipCandidate>, width: usize) -> Option<usize> {
    candidates.sort_unstable();
    candidates.dedup_by_key(|candidate| candidate.hash);
    candidates.truncate(width);
    candidates.get(width - 1).map(|worst| worst.wrong_coins)
}
