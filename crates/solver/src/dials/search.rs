//! Runs the methods in rounds of growing work, until the best solution meets the lower bound.
//!
//! A round tries to shorten each target's solution, and then to refute anything shorter.
//! An exact method takes over once it would cost no more than a few rounds: enumeration, or a beam
//! with room for every state.

use super::beam::{Beam, whole_presses};
use super::elimination::Elimination;
use super::equations::Equations;
use super::estimates::{Estimates, Kind};
use super::incumbent::Incumbent;
use super::tuning::{self, Work, rounds};
use super::{enumeration, walk, windows};
use crate::shortest::Schedule;
use crate::{Method, Random, Solution, Stopped, Watcher};
use alloc::vec::Vec;
use core::cell::OnceCell;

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
        whole_trellis: OnceCell::new(),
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
    /// The work of a beam that drops nothing. Small puzzles are done before it is worth knowing.
    whole_trellis: OnceCell<Option<Work>>,
    random: Random,
    incumbent: Incumbent<'a>,
}

impl Search<'_> {
    fn run(&mut self) -> Result<(), Stopped> {
        let mut work = rounds::FIRST_WORK.max(Estimates::sweep_work(self.equations) as Work);
        while !self.open_targets().is_empty() {
            // The last round gets what is left.
            let open = self.open_targets();
            let share = work.min(self.work_left() / (rounds::SHARES * open.len() as Work));
            for target in open {
                if !self.settle(target, rounds::PATIENCE * share)? {
                    self.play_round(target, share)?;
                }
            }
            if share < work {
                break;
            }
            work = (work * rounds::GROWTH).min(rounds::MAX_WORK);
        }
        let for_proofs = self.schedule.dial_work.saturating_mul(rounds::PROOF_FACTOR);
        for target in self.open_targets() {
            self.settle(target, for_proofs / self.needs.len() as Work)?;
        }
        Ok(())
    }

    fn work_left(&self) -> Work {
        self.schedule.dial_work.saturating_sub(self.incumbent.meter.spent())
    }

    /// The targets that might still have a better solution.
    fn open_targets(&self) -> Vec<usize> {
        (0..self.needs.len()).filter(|&target| self.incumbent.limit(target).is_some()).collect()
    }

    /// Runs the cheaper exact method, if that takes at most `allowance`. Says whether the target
    /// is settled.
    fn settle(&mut self, target: usize, allowance: Work) -> Result<bool, Stopped> {
        let Self { equations, elimination, schedule, .. } = *self;
        let Some(limit) = self.incumbent.limit(target) else { return Ok(true) };
        let by_enumeration = enumeration::work(equations, elimination, limit);
        let by_enumeration = by_enumeration.filter(|_| schedule.uses(Method::Enumeration));
        let is_worth_knowing = allowance >= rounds::BEFORE_COUNTING_STATES
            && by_enumeration.is_none_or(|work| work >= rounds::BEFORE_COUNTING_STATES);
        let by_trellis = if is_worth_knowing && schedule.uses(Method::BranchAndBound) {
            *self.whole_trellis.get_or_init(|| self.beam.work_for_all())
        } else {
            None
        };
        let least = by_enumeration.into_iter().chain(by_trellis).min();
        let Some(work) = least.filter(|&work| work <= allowance) else { return Ok(false) };

        self.incumbent.meter.begin_stage(work);
        if least == by_enumeration {
            let (need, meter) = (&self.needs[target], &mut self.incumbent.meter);
            let found = enumeration::cheapest(equations, elimination, need, limit, meter)?;
            let bound = found.as_ref().map_or(limit + 1, |found| equations.cost.total(found));
            self.incumbent.offer(target, Method::Enumeration, found, bound);
        } else {
            self.search_trellis(target, Kind::Bound, work / rounds::SHARES, |_| usize::MAX)?;
        }
        Ok(true)
    }

    /// Gives each method a small multiple of `work`.
    fn play_round(&mut self, target: usize, work: Work) -> Result<(), Stopped> {
        self.incumbent.meter.begin_stage(rounds::SHARES * work);
        let (per_state, widest) = (self.beam.work_per_state() as Work, self.beam.max_width());
        let width = |work: Work| (work / per_state).clamp(1, widest as Work) as usize;
        self.search_trellis(target, Kind::Guess, work, |_| width(work))?;
        self.shorten(target, rounds::SHORTENING_SHARES * work)?;

        // Near a proof, the bound keeps most layers far from full, so they may have more room.
        let near = (tuning::beam::NEAR_PROOF_FACTOR * work).min(self.work_left()).max(work);
        let far = work / tuning::beam::FAR_FROM_PROOF_DIVISOR;
        let by_gap = |gap| width(if gap <= tuning::beam::NEAR_PROOF_GAP { near } else { far });
        self.search_trellis(target, Kind::Bound, work, by_gap)
    }

    /// Runs the heuristic that suits the rule. Where few dials are ever open, beams need no help.
    fn shorten(&mut self, target: usize, work: Work) -> Result<(), Stopped> {
        let Self { equations, elimination, schedule, beam, random, incumbent, .. } = self;
        if incumbent.limit(target).is_none() || beam.most_open() <= tuning::beam::FEW_OPEN_DIALS {
            return Ok(());
        }
        if !windows::suit(equations, elimination, beam.most_open()) {
            if schedule.uses(Method::InformationSets) {
                walk::shorten(equations, elimination, target, work, random, incumbent)?;
            }
        } else if equations.dials > tuning::windows::DIALS
            && schedule.uses(Method::NeighbourhoodSearch)
        {
            windows::shorten(equations, target, work, random, incumbent)?;
        }
        Ok(())
    }

    /// Makes estimates with half of `work`, and runs a beam on them. `width` is told how far their
    /// total is below the most that a better solution may cost.
    fn search_trellis(
        &mut self,
        target: usize,
        kind: Kind,
        work: Work,
        width: impl Fn(usize) -> usize,
    ) -> Result<(), Stopped> {
        let method = if kind == Kind::Guess { Method::BeamSearch } else { Method::BranchAndBound };
        let Self { equations, schedule, beam, needs, incumbent, .. } = self;
        if incumbent.limit(target).is_none() || !schedule.uses(method) {
            return Ok(());
        }
        let affordable = work / (2 * Estimates::sweep_work(equations) as Work);
        let most = match kind {
            Kind::Guess => tuning::estimates::MAX_GUESS_SWEEPS,
            Kind::Bound => tuning::estimates::MAX_BOUND_SWEEPS,
        };
        let sweeps = affordable.clamp(1, most) as usize;
        let estimates =
            Estimates::new(equations, &needs[target], kind, sweeps, &mut incumbent.meter)?;
        let total = whole_presses(estimates.total());
        if kind == Kind::Bound {
            incumbent.offer(target, Method::Lagrangian, None, total);
        }
        let Some(limit) = incumbent.limit(target) else { return Ok(()) };
        let outcome =
            beam.run(&estimates, width(limit.saturating_sub(total)), limit, &mut incumbent.meter)?;
        incumbent.offer(target, method, outcome.found, outcome.lower_bound);
        Ok(())
    }
}
