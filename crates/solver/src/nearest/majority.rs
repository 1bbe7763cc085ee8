//! Tries the combinations of moves, but lets a majority decide those that share no coin.
//!
//! **Problem.** Find the presses that leave the fewest coins wrong, where the moves are few.
//!
//! **Idea.** Take moves that share no coin, such as the columns of Berlekamp's switching game. Call
//! their coins *groups*. Whatever the other moves do, each group is best pressed as often as most
//! of its coins need. So only the other moves are searched: every combination in a Gray code if
//! there is time, and otherwise a random walk that seldom accepts a step for the worse.
//!
//! **Guarantee.** The Gray code is exact. The walk proves nothing.
//!
//! **Cost.** A few steps for each coin of a move that is pressed. Under `whole-line`, n×n coins
//! take 2^(n−1) presses.

use super::{Shortfall, count_wrong};
use crate::dials::tuning::{Work, nearest as tuning};
use crate::dials::{Howell, Meter};
use crate::{MAX_FACES, Puzzle, Random, Stopped};
use alloc::{vec, vec::Vec};

pub(super) struct Majority {
    faces: u8,
    /// The cells of each move that is not a group. Under `either`, the last one turns every coin.
    others: Vec<Vec<usize>>,
    /// For each of the others, the fewest presses that the groups and earlier moves can imitate.
    /// It is `None` if the moves are too many to work that out.
    periods: Option<Vec<u8>>,
    /// Each cell's group. Group 0 has the coins of no group, and cannot be pressed.
    group_of: Vec<usize>,
    /// For each group, how many of its coins need each number of turns.
    votes: Vec<[u16; MAX_FACES]>,
    /// For each group, how many coins its best presses put right.
    right: Vec<u16>,
    /// What each cell needs before the groups are pressed.
    need: Shortfall,
    wrong: usize,
    best: Shortfall,
    best_wrong: usize,
    random: Random,
}

impl Majority {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (board, goals) = (puzzle.board(), puzzle.goal_boards());
        let mut moves: Vec<&Vec<usize>> = puzzle.moves().all().iter().map(|it| &it.cells).collect();
        // The smallest moves make the most groups.
        moves.sort_by_key(|cells| cells.len());
        let mut group_of = vec![0; board.cells()];
        let (mut groups, mut others) = (Vec::new(), Vec::new());
        for cells in moves {
            let turns_each_once = cells.windows(2).all(|pair| pair[0] != pair[1]);
            if turns_each_once && cells.iter().all(|&cell| group_of[cell] == 0) {
                groups.push(cells.clone());
                cells.iter().for_each(|&cell| group_of[cell] = groups.len());
            } else {
                others.push(cells.clone());
            }
        }
        if goals.len() > 1 {
            others.push(board.coins().to_vec());
        }

        let faces = board.faces() as u8;
        let need: Shortfall =
            (0..board.cells()).map(|cell| board.turns_to(&goals[0], cell) as u8).collect();
        let mut votes = vec![[0; MAX_FACES]; groups.len() + 1];
        board.coins().ones().for_each(|cell| votes[group_of[cell]][usize::from(need[cell])] += 1);
        let mut majority = Self {
            faces,
            periods: periods(&groups, &others, board.cells(), faces),
            others,
            group_of,
            right: vec![0; votes.len()],
            votes,
            wrong: board.coins().count(),
            best: need.clone(),
            best_wrong: count_wrong(&need),
            need,
            random: Random::new(0),
        };
        (0..=groups.len()).for_each(|group| majority.recount(group));
        majority.keep_if_best();
        majority
    }

    pub fn best(&self) -> &[u8] {
        &self.best
    }

    /// Takes a shortfall from elsewhere, if it is better.
    pub fn offer(&mut self, shortfall: Shortfall) {
        if count_wrong(&shortfall) < self.best_wrong {
            self.best_wrong = count_wrong(&shortfall);
            self.best = shortfall;
        }
    }

    fn work_for_all(&self, periods: &[u8]) -> Work {
        // Each press of a move is followed by every combination of the earlier ones.
        self.others.iter().zip(periods).fold(0, |earlier: Work, (cells, &period)| {
            let own = Work::from(period - 1) * self.press_work(cells) as Work;
            earlier.saturating_mul(period.into()).saturating_add(own)
        })
    }

    fn press_work(&self, cells: &[usize]) -> usize {
        cells.len() * (tuning::WORK_PER_COIN + usize::from(self.faces) / 2)
    }

    /// Tries every combination if that takes at most `work`, and says whether it did.
    pub fn try_all(&mut self, work: Work, meter: &mut Meter) -> Result<bool, Stopped> {
        let affordable = self.periods.clone().filter(|periods| self.work_for_all(periods) <= work);
        let Some(periods) = affordable else { return Ok(false) };
        meter.begin_stage(self.work_for_all(&periods));
        let needed: Vec<usize> = (0..periods.len()).filter(|&index| periods[index] > 1).collect();
        let mut counter = vec![1; needed.len()];
        while let Some(digit) = (0..needed.len()).find(|&at| counter[at] < periods[needed[at]]) {
            counter[..digit].fill(1);
            counter[digit] += 1;
            self.press(needed[digit], 1, meter)?;
            self.keep_if_best();
        }
        Ok(true)
    }

    pub fn walk(&mut self, work: Work, meter: &mut Meter) -> Result<(), Stopped> {
        meter.begin_stage(work);
        let end = meter.spent() + work;
        while meter.spent() < end && self.best_wrong > 1 && !self.others.is_empty() {
            let index = self.random.below(self.others.len());
            let presses = 1 + self.random.below(usize::from(self.faces) - 1) as u8;
            // A press changes the count by about the root of its size. The slack for steps that
            // do harm shrinks from there to nothing, as in simulated annealing.
            let slack = 2 * self.others[index].len().isqrt() as Work * (end - meter.spent()) / work;
            let chance = self.random.below(slack as usize + 2);
            let tolerated = self.wrong + self.random.below(chance + 1);
            self.press(index, presses, meter)?;
            if self.wrong > tolerated {
                self.press(index, self.faces - presses, meter)?;
            }
            self.keep_if_best();
        }
        Ok(())
    }

    // A browser optimises a function only between calls, so this must not merge into a long one.
    #[inline(never)]
    fn press(&mut self, index: usize, presses: u8, meter: &mut Meter) -> Result<(), Stopped> {
        for at in 0..self.others[index].len() {
            let cell = self.others[index][at];
            let (group, old) = (self.group_of[cell], self.need[cell]);
            let new = if old < presses { old + self.faces - presses } else { old - presses };
            self.need[cell] = new;
            self.votes[group][usize::from(old)] -= 1;
            self.votes[group][usize::from(new)] += 1;
            self.recount(group);
        }
        meter.spend(self.press_work(&self.others[index]))
    }

    /// The votes for each number of presses that a group can have.
    fn options(&self, group: usize) -> &[u16] {
        &self.votes[group][..if group == 0 { 1 } else { self.faces.into() }]
    }

    fn recount(&mut self, group: usize) {
        let right = self.options(group).iter().fold(0, |most, &votes| most.max(votes));
        self.wrong = self.wrong + usize::from(self.right[group]) - usize::from(right);
        self.right[group] = right;
    }

    fn keep_if_best(&mut self) {
        if self.wrong < self.best_wrong {
            let left = |(&need, &group): (&u8, &usize)| {
                let presses =
                    self.options(group).iter().position(|&votes| votes == self.right[group]);
                (need + self.faces - presses.unwrap_or(0) as u8) % self.faces
            };
            self.offer(self.need.iter().zip(&self.group_of).map(left).collect());
        }
    }
}

fn periods(
    groups: &[Vec<usize>],
    others: &[Vec<usize>],
    cells: usize,
    faces: u8,
) -> Option<Vec<u8>> {
    if groups.len() + others.len() > tuning::MAX_MOVES {
        return None;
    }
    let mut span = Howell::new(cells, faces);
    let period = |turned: &Vec<usize>| {
        let mut column = vec![0; cells];
        turned.iter().for_each(|&cell| column[cell] += 1);
        let period = span.period(&column);
        span.insert(column);
        period
    };
    Some(groups.iter().chain(others).map(period).collect::<Vec<u8>>().split_off(groups.len()))
}
