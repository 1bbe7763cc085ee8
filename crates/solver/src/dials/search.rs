//! Runs the methods in rounds of growing work, until the best solution meets the lower bound.
//!
//! A round tries to shorten each target's solution, and then to refute anything shorter.
//! Enumeration takes over once it would cost no more than a few rounds.

use super::beam::{Beam, whole_presses};
use super::elimination::Elimination;
use super::equations::Equations;
use super::estimates::{Estimates, Kind};
use super::incumbent::Incumbent;
use super::tuning::{self, Work};
use super::{enumeration, walk, windows};
use crate::shortest::Schedule;
use crate::{Method, Random, Solution, Stopped, Watcher};
use alloc::vec::Vec;
use core::iter;

/// The cheapest solution found that does what one of `firsts` does. It calls the moves by `ids`.
/// If stopped, it returns the best so far.
pub(crate) fn cheapest(
    equations: &Equations,
    elimination: &Elimination,
    ids: &[usize],
    firsts: &[Vec<u8>],
    schedule: &Schedule,
    watcher: &mut dyn Watcher,
) -> Solution {
    let mut search = Search {
        equations,
        elimination,
        schedule,
        beam: Beam::new(equations, elimination),
        needs: firsts.iter().map(|first| equations.effect(first)).collect(),
        random: Random::new(0),
        incumbent: Incumbent::new(equations, ids, firsts, watcher),
    };
    match search.run() {
        Ok(()) | Err(Stopped) => search.incumbent.solution(),
    }
}

struct Search<'a> {
    equations: &'a Equations,
    elimination: &'a Elimination,
    schedule: &'a Schedule,
    beam: Beam<'a>,
    /// The need of each target.
    needs: Vec<Vec<u8>>,
    random: Random,
    incumbent: Incumbent<'a>,
}

impl Search<'_> {
    fn run(&mut self) -> Result<(), Stopped> {
        let most = self.schedule.dial_work;
        let mut work = tuning::FIRST_ROUND_WORK.max(Estimates::sweep_work(self.equations) as Work);
        while !self.open_targets().is_empty() {
            let open = self.open_targets();
            let left = most.saturating_sub(self.incumbent.meter.spent());
            // The last round gets what is left, and then enumeration has the whole allowance again.
            let share = work.min(left / (tuning::METHODS_PER_ROUND * open.len() as Work));
            for target in open {
                if !self.enumerate(target, tuning::ENUMERATION_PATIENCE * share)? {
                    self.play_round(target, share)?;
                }
            }
            if share < work {
                break;
            }
            work = (work * tuning::GROWTH).min(tuning::MAX_ROUND_WORK);
        }
        for target in self.open_targets() {
            self.enumerate(target, most / self.needs.len() as Work)?;
        }
        Ok(())
    }

    /// The targets that might still have a better solution.
    fn open_targets(&self) -> Vec<usize> {
        (0..self.needs.len()).filter(|&target| self.incumbent.limit(target).is_some()).collect()
    }

    /// Says whether the target is settled, after enumeration if that takes at most `allowance`.
    fn enumerate(&mut self, target: usize, allowance: Work) -> Result<bool, Stopped> {
        let Self { equations, elimination, incumbent, .. } = self;
        let Some(limit) = incumbent.limit(target) else { return Ok(true) };
        let work = enumeration::work(equations, elimination, limit);
        if work > allowance || work == Work::MAX || !self.schedule.uses(Method::Enumeration) {
            return Ok(false);
        }
        let start = incumbent.best(target).to_vec();
        incumbent.meter.begin_stage(work);
        let found =
            enumeration::cheapest(equations, elimination, &start, limit, &mut incumbent.meter)?;
        let bound = found.as_ref().map_or(limit + 1, |found| equations.cost.total(found));
        incumbent.offer(target, Method::Enumeration, found, bound);
        Ok(true)
    }

    /// Gives each method about `work`.
    fn play_round(&mut self, target: usize, work: Work) -> Result<(), Stopped> {
        self.incumbent.meter.begin_stage(tuning::METHODS_PER_ROUND * work);
        self.search_trellis(target, Kind::Guess, work)?;
        let Self { equations, elimination, schedule, random, incumbent, .. } = self;
        let is_local = equations.edges() <= tuning::windows::MAX_MEAN_DIALS * equations.moves.len();
        if is_local && equations.dials > tuning::windows::DIALS {
            if schedule.uses(Method::NeighbourhoodSearch) {
                windows::shorten(equations, target, work, random, incumbent)?;
            }
        } else if schedule.uses(Method::InformationSets) {
            walk::shorten(equations, elimination, target, work, random, incumbent)?;
        }
        self.search_trellis(target, Kind::Bound, work)
    }

    fn search_trellis(&mut self, target: usize, kind: Kind, work: Work) -> Result<(), Stopped> {
        let method = if kind == Kind::Guess { Method::BeamSearch } else { Method::BranchAndBound };
        if self.incumbent.limit(target).is_none() || !self.schedule.uses(method) {
            return Ok(());
        }
        let incumbent = &mut self.incumbent;
        let mut estimates = Estimates::new(self.equations, &self.needs[target], kind);
        let affordable = work / (2 * Estimates::sweep_work(self.equations) as Work);
        let sweeps = affordable.clamp(1, tuning::estimates::MAX_SWEEPS) as usize;
        if kind == Kind::Guess {
            let softnesses = iter::repeat_n(tuning::estimates::GUESS_SOFTNESS, sweeps.min(30));
            estimates.refine(softnesses, &mut incumbent.meter)?;
        } else {
            let softness =
                |left: usize| tuning::estimates::BOUND_SOFTNESS * left as i32 / sweeps as i32;
            estimates.refine((1..=sweeps).rev().map(softness), &mut incumbent.meter)?;
            incumbent.offer(target, Method::Lagrangian, None, whole_presses(estimates.total()));
        }
        let Some(limit) = incumbent.limit(target) else { return Ok(()) };
        let affordable = work / self.beam.work_per_state() as Work;
        let width = affordable.clamp(1, self.beam.max_width() as Work) as usize;
        let outcome = self.beam.run(&estimates, width, limit, &mut incumbent.meter)?;
        incumbent.offer(target, method, outcome.found, outcome.lower_bound);
        Ok(())
    }
}
