//! Looks for a solution that meets a level sweep's bound, with a guided beam run backwards.
//!
//! The beam hops from checkpoint to checkpoint, and lands on a state that costs just what is left
//! of the bound. That state may have been let off some of its cost, and lead nowhere. So when hops
//! fail, the next ones are wider, go further, and set out from further back.

use super::Sweep;
use crate::Bits;
use crate::shortest::beam::{Course, Start};
use crate::shortest::guide::Guide;
use crate::watch::{Inner, Stopped, Watcher, report};
use alloc::vec::Vec;

const FIRST_WIDTH: usize = 16;
/// After this many failures in a row, the last landing is given up.
const FAILURES_PER_RETREAT: usize = 3;

/// Where the moves found so far lead back to.
#[derive(Clone, Copy)]
struct Landing {
    state: usize,
    /// What is left of the bound.
    cost: usize,
    start: Start,
}

impl Sweep<'_> {
    /// A solution as short as the bound, unless no beam of up to `max_width` states finds one.
    pub fn trace_back(
        &self,
        max_width: usize,
        watcher: &mut dyn Watcher,
    ) -> Result<Option<Bits>, Stopped> {
        let Some(guide) = Guide::new(&self.plan.backwards(self.system), self.target) else {
            return Ok(None);
        };
        let steps = &self.plan.steps;
        let mut last = Landing { state: self.last, cost: self.bound, start: Start::default() };
        let (mut earlier, mut choices) = (Vec::new(), Vec::with_capacity(steps.len()));
        let (mut reached, mut failures) = (self.checkpoints.len(), 0);
        while reached > 0 {
            let watcher = &mut Inner::new(watcher, choices.len(), steps.len());
            report(watcher, 0, 1)?;
            let (goal, width) = (reached.saturating_sub(1 + failures), FIRST_WIDTH << failures);
            if width > max_width {
                return Ok(None);
            }
            if let Some(way) = self.hop(guide.course(), last, goal, width, watcher)? {
                earlier.push(last);
                (last.state, last.cost) = (self.state_before(last, &way), last.cost - way.count());
                for is_taken in (0..self.distance(last, goal)).map(|back| way.get(back)) {
                    guide.course().follow(&mut last.start, is_taken);
                    choices.push(is_taken);
                }
                (reached, failures) = (goal, 0);
            } else {
                failures += 1;
                if failures % FAILURES_PER_RETREAT == 0 {
                    last = earlier.pop().unwrap_or(last);
                    choices.truncate(last.start.moves);
                }
            }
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
        let first = self.plan.steps.len() - 1 - landing.start.moves;
        way.ones().fold(landing.state, |state, back| state ^ self.plan.steps[first - back].flips)
    }
}
