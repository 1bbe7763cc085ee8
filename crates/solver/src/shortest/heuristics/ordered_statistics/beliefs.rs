//! Sum-product belief propagation, one coin at a time, with a restart in each SIMD lane.
//!
//! Messages are odds, and not their logarithms. So a pass needs no `exp` or `ln`, and to damp a
//! message halfway is to take a square root.

use crate::gf2::System;
use crate::shortest::tuning::Work;
use crate::shortest::tuning::ordered_statistics::{
    LEANINGS, LOG_PRIORS, PRIOR_LEVELS, WORK_PER_EDGE,
};
use crate::{Bits, Random};
use alloc::{vec, vec::Vec};
use core::array;
use wide::f32x4;

pub const LANES: usize = 4;

/// No coin is quite certain of a move, so that its message stays finite.
const MAX_BIAS: f32 = 0.999_999;
/// A move's odds stay between this and its inverse, and so never overflow or become subnormal.
const MAX_ODDS: f32 = 1e30;

pub struct Beliefs {
    checks: Vec<Check>,
    /// The odds that each move is played: its prior times the messages of its coins.
    odds: Vec<f32x4>,
    priors: [f32; PRIOR_LEVELS],
    edges: usize,
}

/// The equation of one coin.
struct Check {
    is_wrong: bool,
    edges: Vec<Edge>,
}

struct Edge {
    index: usize,
    /// The odds of that move, by what the coin has heard from its other moves.
    message: f32x4,
}

impl Beliefs {
    pub fn new(system: &System, syndrome: &Bits) -> Self {
        let check = |coin: usize| Check { is_wrong: syndrome.get(coin), edges: Vec::new() };
        let mut checks: Vec<Check> = (0..system.cells.len()).map(check).collect();
        for (index, coins) in system.moves.iter().enumerate() {
            for &coin in coins {
                checks[coin].edges.push(Edge { index, message: f32x4::ONE });
            }
        }
        let step = (LOG_PRIORS.end - LOG_PRIORS.start) / PRIOR_LEVELS as f32;
        Self {
            checks,
            odds: vec![f32x4::ONE; system.moves.len()],
            priors: array::from_fn(|level| libm::expf(LOG_PRIORS.start + step * level as f32)),
            edges: system.moves.iter().map(Vec::len).sum(),
        }
    }

    /// Some lanes lean towards the moves of `best`, and so look near it.
    pub fn restart(&mut self, best: &Bits, random: &mut Random) {
        for odds in &mut self.odds {
            *odds = f32x4::from_array(array::from_fn(|_| self.priors[random.below(PRIOR_LEVELS)]));
        }
        best.ones().for_each(|index| self.odds[index] *= f32x4::from_array(LEANINGS));
        for edge in self.checks.iter_mut().flat_map(|check| &mut check.edges) {
            edge.message = f32x4::ONE;
        }
    }

    pub fn work_of_pass(&self) -> Work {
        WORK_PER_EDGE * self.edges as Work
    }

    /// A move's *bias* is the chance that it is left, less the chance that it is played. The bias
    /// of a sum modulo 2 is the product of the biases.
    pub fn pass(&mut self) {
        // Each edge's bias, and the product of those before it.
        let mut biases: Vec<[f32x4; 2]> = Vec::new();
        for check in &mut self.checks {
            let mut before = if check.is_wrong { -f32x4::ONE } else { f32x4::ONE };
            biases.clear();
            biases.extend(check.edges.iter().map(|edge| {
                let odds = self.odds[edge.index];
                let bias = (edge.message - odds) / (edge.message + odds);
                let pair = [bias, before];
                before *= bias;
                pair
            }));

            let mut after = f32x4::ONE;
            for (edge, &[bias, before]) in check.edges.iter_mut().zip(&biases).rev() {
                let others = clamp(before * after, -MAX_BIAS, MAX_BIAS);
                after *= bias;
                let change = ((1.0 - others) / ((1.0 + others) * edge.message)).sqrt();
                edge.message *= change;
                let odds = &mut self.odds[edge.index];
                *odds = clamp(*odds * change, 1.0 / MAX_ODDS, MAX_ODDS);
            }
        }
    }

    /// Every move. Equal odds are in the system's order.
    pub fn likeliest_first(&self, lane: usize) -> Vec<usize> {
        // Positive floats sort as their bits do.
        let key = |(index, odds): (usize, &f32x4)| {
            u64::from(!odds.to_array()[lane].to_bits()) << u32::BITS | index as u64
        };
        let mut keys: Vec<u64> = self.odds.iter().enumerate().map(key).collect();
        keys.sort_unstable();
        keys.into_iter().map(|key| key as u32 as usize).collect()
    }
}

/// The fast forms differ between machines only on NaN, which never arises here.
fn clamp(value: f32x4, least: f32, most: f32) -> f32x4 {
    value.fast_max(f32x4::splat(least)).fast_min(f32x4::splat(most))
}
