//! Looks for a solution that meets a level sweep's bound, with a guided beam run backwards.
//!
//! The beam hops from checkpoint to checkpoint, and lands on a state that costs just what is left
//! of the bound. That state may have been let off some of its cost, and lead nowhere. So when hops
//! fail, the next ones are wider and go further, and some set out from further back.

use super::Sweep;
use crate::Bits;
use crate::shortest::beam::{Course, Start};
use crate::shortest::guide::Guide;
use crate::watch::{Inner, Stopped, Watcher, report};
use alloc::{vec, vec::Vec};

const FIRST_WIDTH: usize = 16;
/// A beam this wide still fits in memory beside the checkpoints.
const MAX_WIDTH: usize = 1 << 17;

/// How to try a hop.
struct Attempt {
    /// How many of the last landings to set out before.
    back: usize,
    /// How many checkpoints to aim beyond the last landing.
    ahead: usize,
    width: usize,
}

impl Attempt {
    /// Attempts come in rounds of four, each round four times as wide. Only the last of a round
    /// goes back, because a beam that has come a long way is worse at a hard place.
    fn after(failures: usize) -> Self {
        let (round, turn) = (failures / 4, failures % 4);
        Self {
            back: if turn == 3 { 2 * round + 2 } else { 0 },
            ahead: 1 + round + turn,
            width: FIRST_WIDTH << (2 * round + turn.min(1)),
        }
    }
}

/// Where the moves found so far lead back to.
#[derive(Clone, Copy)]
struct Landing {
    state: usize,
    /// What is left of the bound.
    cost: usize,
    start: Start,
}

impl Sweep<'_> {
    /// A solution as short as the bound, unless the beams use up `allowance` first. Carrying one
    /// state over one move uses one.
    pub fn trace_back(
        &self,
        mut allowance: u64,
        watcher: &mut dyn Watcher,
    ) -> Result<Option<Bits>, Stopped> {
        let Some(guide) = Guide::new(&self.plan.backwards(self.system), self.target) else {
            return Ok(None);
        };
        let steps = &self.plan.steps;
        let mut landings =
            vec![Landing { state: self.last, cost: self.bound, start: Start::default() }];
        let mut choices = Vec::with_capacity(steps.len());
        let (mut reached, mut failures) = (self.checkpoints.len(), 0);
        while reached > 0 {
            let watcher = &mut Inner::new(watcher, choices.len(), steps.len());
            report(watcher, 0, 1)?;
            let Attempt { back, ahead, width } = Attempt::after(failures);
            let kept = landings.len().saturating_sub(back).max(1);
            let (mut from, goal) = (landings[kept - 1], reached.saturating_sub(ahead));
            let length = self.distance(from, goal);
            let needed = width as u64 * length as u64;
            if needed > allowance || width > MAX_WIDTH {
                return Ok(None);
            }
            allowance -= needed;
            let Some(way) = self.hop(guide.course(), from, goal, width, watcher)? else {
                failures += 1;
                continue;
            };
            landings.truncate(kept);
            choices.truncate(from.start.moves);
            (from.state, from.cost) = (self.state_before(from, &way), from.cost - way.count());
            for is_taken in (0..length).map(|back| way.get(back)) {
                guide.course().follow(&mut from.start, is_taken);
                choices.push(is_taken);
            }
            landings.push(from);
            (reached, failures) = (goal, 0);
        }
        let taken = steps.iter().rev().zip(choices).filter(|&(_, is_taken)| is_taken);
        Ok(Some(Bits::from_ones(steps.len(), taken.map(|(step, _)| step.index))))
    }

    /// The choices, last first, that lead back to a state that checkpoint `goal` vouches for.
    fn hop(
        &self,
        course: &Course,
        from: Landing,
        goal: usize,
        width: usize,
        watcher: &mut dyn Watcher,
    ) -> Result<Option<Bits>, Stopped> {
        let (length, lowest) = (self.distance(from, goal), &self.checkpoints[goal].1);
        Ok(course.ways(from.start, length, width, watcher)?.find(|way| {
            let cost = from.cost.checked_sub(way.count());
            cost.is_some_and(|cost| lowest.holds(self.state_before(from, way), cost))
        }))
    }

    fn distance(&self, from: Landing, goal: usize) -> usize {
        self.plan.steps.len() - from.start.moves - self.checkpoints[goal].0
    }

    fn state_before(&self, landing: Landing, way: &Bits) -> usize {
        self.plan.state_before(self.plan.steps.len() - landing.start.moves, landing.state, way)
    }
}
