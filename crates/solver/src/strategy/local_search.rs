//! Local search with constraint weighting, known as the breakout method.
//!
//! **Problem.** Finish a partial colouring, on cubes too large to search in full.
//!
//! **Idea.** Each corner makes a *demand* for each key: that some corner within reach has it. Paint
//! the free corners at random. Then draw an unmet demand, and meet it by repainting the corner
//! that gains the most weight of demands met, less that of demands broken. If no corner gains,
//! raise the demand's weight, so that in time it is worth breaking others for.
//!
//! **Guarantee.** A colouring that it returns works. It can never show that there is none.
//!
//! **Cost.** A step takes choices² operations. Memory is under 20 bytes for each demand.

use super::budget::Budget;
use super::terms::{Corner, Key, Terms};
use crate::{Random, Stopped};
use alloc::{vec, vec::Vec};

/// A corner's demand for a key, numbered `corner × keys + key`.
type Demand = usize;

/// A colouring that agrees with `painted`, or `None` if the budget runs out first.
pub(super) fn search(
    terms: Terms,
    painted: &[Option<Key>],
    random: &mut Random,
    mut budget: Budget,
) -> Result<Option<Vec<Key>>, Stopped> {
    let start = painted.iter().map(|key| key.unwrap_or_else(|| random.below(terms.keys) as Key));
    let mut state = LocalSearch::new(terms, start.collect());
    while let Some(demand) = state.draw_unmet(random) {
        if !budget.spend()? {
            return Ok(None);
        }
        let centre = demand / terms.keys;
        let key = (demand % terms.keys) as Key;
        let free = terms.reach(centre).filter(|&corner| painted[corner].is_none());
        let best = free.map(|corner| (state.gain(corner, key), corner)).max();
        match best {
            Some((gain, corner)) if gain > 0 => state.repaint(corner, key),
            _ => state.weights[demand] += 1,
        }
    }
    Ok(Some(state.colouring))
}

/// The demands that `corner` meets while it has `key`.
fn demands_met(terms: Terms, corner: Corner, key: Key) -> impl Iterator<Item = Demand> {
    terms.reach(corner).map(move |centre| centre * terms.keys + usize::from(key))
}

struct LocalSearch {
    terms: Terms,
    colouring: Vec<Key>,
    /// For each demand, how many corners meet it.
    times_met: Vec<u8>,
    weights: Vec<i64>,
    /// Every unmet demand. One that has since been met is dropped only when it is drawn, which
    /// spares looking for it.
    listed: Vec<Demand>,
    is_listed: Vec<bool>,
}

impl LocalSearch {
    fn new(terms: Terms, colouring: Vec<Key>) -> Self {
        let demands = terms.corners() * terms.keys;
        let mut times_met = vec![0; demands];
        for (corner, &key) in colouring.iter().enumerate() {
            for demand in demands_met(terms, corner, key) {
                times_met[demand] += 1;
            }
        }
        let is_listed: Vec<bool> = times_met.iter().map(|&times| times == 0).collect();
        let listed = (0..demands).filter(|&demand| is_listed[demand]).collect();
        Self { terms, colouring, times_met, weights: vec![1; demands], listed, is_listed }
    }

    /// A random unmet demand, or `None` if all are met.
    fn draw_unmet(&mut self, random: &mut Random) -> Option<Demand> {
        while !self.listed.is_empty() {
            let place = random.below(self.listed.len());
            let demand = self.listed[place];
            if self.times_met[demand] == 0 {
                return Some(demand);
            }
            self.listed.swap_remove(place);
            self.is_listed[demand] = false;
        }
        None
    }

    /// The weight of the demands that repainting `corner` would meet, less those it would break.
    fn gain(&self, corner: Corner, key: Key) -> i64 {
        let newly_met = self.weight_met(corner, key, 0);
        let broken = self.weight_met(corner, self.colouring[corner], 1);
        newly_met - broken
    }

    /// The weight of the demands for `key` around `corner` that are met just `times` times.
    fn weight_met(&self, corner: Corner, key: Key, times: u8) -> i64 {
        demands_met(self.terms, corner, key)
            .filter(|&demand| self.times_met[demand] == times)
            .map(|demand| self.weights[demand])
            .sum()
    }

    fn repaint(&mut self, corner: Corner, key: Key) {
        for demand in demands_met(self.terms, corner, key) {
            self.times_met[demand] += 1;
        }
        for demand in demands_met(self.terms, corner, self.colouring[corner]) {
            self.times_met[demand] -= 1;
            if self.times_met[demand] == 0 && !self.is_listed[demand] {
                self.is_listed[demand] = true;
                self.listed.push(demand);
            }
        }
        self.colouring[corner] = key;
    }
}
