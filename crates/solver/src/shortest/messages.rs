//! Sum-product message passing on the Tanner graph, which joins each move to each of its coins.
//!
//! Belief propagation and the smoothed Lagrangian ascent are the same loop with two update rules.
//! A message is a likelihood ratio, `exp(−β × cost)`, that a move is played. At a high inverse
//! temperature β the cheapest explanation outweighs the others, and at a low one they blend.
//!
//! An *edge* is one coin of one move. Lists of edges follow [`System::spans`].

use super::tuning::messages::CERTAINTY;
use crate::Bits;
use crate::gf2::System;
use alloc::{vec, vec::Vec};
use core::iter::repeat_n;

/// Ratios stay within this factor of one, so that a product of a few cannot overflow.
const MAX_RATIO: f64 = 1e60;

/// What a move tells each of its coins.
#[derive(Clone, Copy)]
pub(super) enum Update {
    /// How likely its other coins make it.
    BeliefPropagation,
    /// A part of its cost, split so that its coins agree on how likely it is.
    DualAscent,
}

pub(super) struct Messages<'a> {
    system: &'a System,
    syndrome: &'a Bits,
    inverse_temperature: f64,
    /// For each edge, the message from the move to the coin.
    to_coins: Vec<f64>,
}

impl<'a> Messages<'a> {
    /// Starts from an even split of each move's cost.
    pub fn new(system: &'a System, syndrome: &'a Bits, inverse_temperature: f64) -> Self {
        let even_split = |coins: &Vec<usize>| {
            let ratio = libm::exp(-inverse_temperature / coins.len() as f64);
            repeat_n(ratio, coins.len())
        };
        let to_coins = system.moves.iter().flat_map(even_split).collect();
        Self { system, syndrome, inverse_temperature, to_coins }
    }

    /// Halves the temperature, and keeps the costs.
    pub fn cool(&mut self) {
        self.inverse_temperature *= 2.0;
        for ratio in &mut self.to_coins {
            *ratio = bounded(*ratio * *ratio);
        }
    }

    /// The cost, in moves, that `ratio` stands for.
    pub fn cost(&self, ratio: f64) -> f64 {
        -libm::log(ratio) / self.inverse_temperature
    }

    /// For each edge, the message from the move to the coin.
    pub fn to_coins(&self) -> &[f64] {
        &self.to_coins
    }

    /// For each edge, how much likelier later moves are to put the coin right if it is turned.
    pub fn later_ratios(&self) -> Vec<f64> {
        let certain = libm::exp(self.inverse_temperature * CERTAINTY);
        let at_end = |coin| if self.syndrome.get(coin) { certain } else { 1.0 / certain };
        let (later, _) = self.system.fold_back(&self.to_coins, at_end, exactly_one);
        later
    }

    /// Updates every move once, in order. Each sees the new messages of those before it.
    // A browser optimises a function only between calls, so this must not merge into a long one.
    #[inline(never)]
    pub fn pass(&mut self, update: Update) {
        let mut later = self.later_ratios();
        let mut earlier = vec![0.0; self.system.cells.len()];
        for (coins, edges) in self.system.spans() {
            let from_coins = &mut later[edges.clone()];
            for (message, &coin) in from_coins.iter_mut().zip(coins) {
                *message = exactly_one(earlier[coin], *message);
            }

            let log_belief = log_of_product(-self.inverse_temperature, from_coins);
            let belief = match update {
                Update::BeliefPropagation => libm::exp(log_belief),
                Update::DualAscent => libm::exp(log_belief / coins.len() as f64),
            };

            let to_coins = self.to_coins[edges].iter_mut();
            for ((to_coin, from_coin), &coin) in to_coins.zip(from_coins).zip(coins) {
                *to_coin = bounded(belief / *from_coin);
                earlier[coin] = exactly_one(earlier[coin], *to_coin);
            }
        }
    }
}

/// The likelihood ratio that exactly one of two independent things happens.
fn exactly_one(a: f64, b: f64) -> f64 {
    (a + b) / (1.0 + a * b)
}

fn bounded(ratio: f64) -> f64 {
    ratio.clamp(1.0 / MAX_RATIO, MAX_RATIO)
}

/// `log_prior` plus the logarithms of `ratios`. Logarithms are slow, so it multiplies while it can.
fn log_of_product(log_prior: f64, ratios: &[f64]) -> f64 {
    let mut logarithm = log_prior;
    let mut product = 1.0;
    for ratio in ratios {
        product *= ratio;
        if product != bounded(product) {
            logarithm += libm::log(product);
            product = 1.0;
        }
    }
    logarithm + libm::log(product)
}
