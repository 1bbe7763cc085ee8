//! Belief propagation with ordered-statistics decoding (BP+OSD), restarted from random priors.
//!
//! - **Problem.** Find a short solution when the moves reach too far for a trellis or a window.
//! - **Idea.** Belief propagation says how likely each move is, but seldom settles on a solution,
//!   since the Tanner graph has many short cycles. Elimination with the likeliest moves as its
//!   pivots always gives one, and that is short if the beliefs have missed only a move or two.
//!   Noise in the priors breaks ties another way at each restart, and some restarts lean towards
//!   the best solution so far.
//! - **Guarantee.** The result is a solution. It is the same on every machine, since the beliefs
//!   use only operations that IEEE 754 rounds exactly.
//! - **Cost.** For each decoding, a few passes over the edges of the Tanner graph, and an
//!   elimination of up to n³/128 word operations for n coins, in n² bits of memory.
//! - **Read more.** Fossorier and Lin, "Soft-decision decoding of linear block codes based on
//!   ordered statistics", 1995. Panteleev and Kalachev, "Degenerate quantum LDPC codes with good
//!   finite length performance", 2021.

mod beliefs;
mod elimination;

use crate::gf2::System;
use crate::shortest::tuning::Work;
use crate::shortest::tuning::ordered_statistics::{
    DECODINGS_PER_RESTART, PASSES_PER_DECODING, WORK_BETWEEN_REPORTS,
};
use crate::watch::{Stopped, Watcher};
use crate::{Bits, Random};
use beliefs::{Beliefs, LANES};
use elimination::Elimination;

pub struct OrderedStatistics<'a> {
    system: &'a System,
    syndrome: &'a Bits,
    beliefs: Beliefs,
    random: Random,
    decodings: usize,
}

/// Counts the work that is done, and lets the watcher stop it.
pub struct Budget<'a> {
    left: Work,
    whole: Work,
    unreported: Work,
    watcher: &'a mut dyn Watcher,
}

impl<'a> Budget<'a> {
    pub fn new(left: Work, whole: Work, watcher: &'a mut dyn Watcher) -> Self {
        Self { left, whole, unreported: WORK_BETWEEN_REPORTS, watcher }
    }

    pub fn left(&self) -> Work {
        self.left
    }

    fn spend(&mut self, work: Work) -> Result<(), Stopped> {
        self.left = self.left.saturating_sub(work);
        self.unreported += work;
        if self.unreported < WORK_BETWEEN_REPORTS {
            return Ok(());
        }
        self.unreported = 0;
        let done = 1.0 - self.left as f32 / self.whole.max(1) as f32;
        if self.watcher.proceed(done) { Ok(()) } else { Err(Stopped) }
    }
}

impl<'a> OrderedStatistics<'a> {
    /// `syndrome` must have a solution.
    pub fn new(system: &'a System, syndrome: &'a Bits) -> Self {
        let beliefs = Beliefs::new(system, syndrome);
        Self { system, syndrome, beliefs, random: Random::new(0), decodings: 0 }
    }

    /// One more solution, unless the budget runs out first. `best` is the shortest so far.
    pub fn decode(&mut self, best: &Bits, budget: &mut Budget) -> Result<Option<Bits>, Stopped> {
        let (turn, lane) = (self.decodings / LANES, self.decodings % LANES);
        self.decodings += 1;
        if lane == 0 {
            if turn.is_multiple_of(DECODINGS_PER_RESTART) {
                self.beliefs.restart(best, &mut self.random);
            }
            for _ in 0..PASSES_PER_DECODING {
                self.beliefs.pass();
                budget.spend(self.beliefs.work_of_pass())?;
            }
        }
        let order = self.beliefs.likeliest_first(lane);
        Elimination::new(self.system, self.syndrome).solve(&order, budget)
    }
}
