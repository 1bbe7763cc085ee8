//! Runs the methods in rounds, until the best solution meets the lower bound.
//!
//! A round first tries [`shortening`] the solution, and then [`bounding`] its length. An exact
//! method runs in place of a round, when the [`Schedule`] says that it is due.

mod bounding;
mod shortening;

use super::any_coins;
use super::exact::Exact;
use super::incumbent::{Finding, Incumbent};
use super::problem::{Code, Coset};
use super::schedule::{Round, Schedule};
use crate::{Method, Stopped};
use alloc::vec::Vec;
use bounding::Bounding;
use shortening::Shortening;

/// Gives the cosets their rounds in turn, until each is settled or out of rounds.
pub(super) fn run(
    code: &Code,
    cosets: &[Coset],
    schedule: &Schedule,
    incumbent: &mut Incumbent,
) -> Result<(), Stopped> {
    for coset in cosets.iter().filter(|_| schedule.uses(Method::ClosedForm)) {
        if let Some(solution) = any_coins::shortest(code, &coset.syndrome) {
            let finding = Finding { lower_bound: solution.count(), solution: Some(solution) };
            incumbent.offer(coset.id, Method::ClosedForm, finding);
        }
    }
    let mut searches: Vec<CosetSearch> =
        cosets.iter().map(|coset| CosetSearch::new(code, coset, schedule)).collect();
    let mut round = Round::first(code.move_count());
    while !searches.is_empty() {
        for mut search in core::mem::take(&mut searches) {
            if incumbent.is_settled(search.coset.id) {
                continue;
            }
            match search.play(round, incumbent)? {
                AfterRound::AnotherRound => searches.push(search),
                AfterRound::GiveUp => {}
            }
        }
        round = round.next();
    }
    Ok(())
}

enum AfterRound {
    AnotherRound,
    GiveUp,
}

/// The search of one coset.
struct CosetSearch<'a> {
    code: &'a Code<'a>,
    coset: &'a Coset,
    schedule: &'a Schedule,
    /// The exact method that is still to run, if the schedule can afford one.
    exact: Option<Exact>,
    shortening: Shortening<'a>,
    bounding: Bounding<'a>,
}

impl<'a> CosetSearch<'a> {
    fn new(code: &'a Code<'a>, coset: &'a Coset, schedule: &'a Schedule) -> Self {
        Self {
            code,
            coset,
            schedule,
            exact: Exact::cheapest(code, schedule),
            shortening: Shortening::new(code, coset, schedule),
            bounding: Bounding::new(code, coset, schedule),
        }
    }

    fn play(&mut self, round: Round, incumbent: &mut Incumbent) -> Result<AfterRound, Stopped> {
        if let Some(exact) = self.take_exact_if_due(round, incumbent) {
            exact.run(self.code, self.coset, self.schedule, incumbent)?;
            // If its numbers overflowed, the rounds carry on without it.
            return Ok(AfterRound::AnotherRound);
        }
        if !self.bounding.finds_solutions(round, incumbent) {
            self.shortening.play(round, self.exact.as_ref(), incumbent)?;
        }
        self.bounding.play(round, self.exact.as_ref(), incumbent)?;

        let is_near_proof = self.bounding.is_near_proof(incumbent);
        let has_more = self.schedule.has_round_after(round, is_near_proof) || self.exact.is_some();
        Ok(if has_more { AfterRound::AnotherRound } else { AfterRound::GiveUp })
    }

    fn take_exact_if_due(&mut self, round: Round, incumbent: &Incumbent) -> Option<Exact> {
        let is_stalled = self.schedule.is_stalled(round, self.bounding.is_near_proof(incumbent));
        let gap = incumbent.gap(self.coset.id);
        self.exact.take_if(|exact| {
            is_stalled || exact.work() <= self.schedule.exact_allowance(exact.method(), round, gap)
        })
    }
}
