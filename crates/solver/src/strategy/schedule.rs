//! Which method runs when.
//!
//! It cannot be told in advance whether a strategy or a proof will come first, so the methods take
//! turns, and each round restarts them with more steps. The steps grow geometrically, so the early
//! rounds cost less than the last. They are counted, never timed, so the result repeats.

use super::budget::{Budget, SearchOutcome};
use super::terms::{Corner, Key, Terms};
use super::verdict::{Reason, Verdict};
use super::{backtracking, covering, linear, local_search};
use crate::{Random, Stopped, Watcher};
use alloc::{vec, vec::Vec};

/// The exhaustive searches stand no chance past this many squares.
const MAX_EXHAUSTED_SQUARES: usize = 9;
/// The steps that each method gets in the first round.
const FIRST_STEPS: u64 = 2000;
/// Each round has this many times the steps of the one before.
const GROWTH: u64 = 3;
/// A step of backtracking copies and narrows the whole cube, so it counts as this many.
const BACKTRACKING_STEP_COST: u64 = 8;

/// Completes `painted`, which has an entry for each corner, or proves that it cannot be done.
pub(super) fn search(
    terms: Terms,
    painted: &[Option<Key>],
    watcher: &mut dyn Watcher,
) -> Result<Verdict, Stopped> {
    if terms.may_pass {
        passing_game(terms, painted, watcher)
    } else {
        forced_game(terms, painted, watcher)
    }
}

/// A forced flip always changes the parity of the tails, so the odd and even corners are
/// separate problems. Ignoring the last square makes each the passing game on one square fewer.
fn forced_game(
    terms: Terms,
    painted: &[Option<Key>],
    watcher: &mut dyn Watcher,
) -> Result<Verdict, Stopped> {
    let half = Terms { squares: terms.squares - 1, may_pass: true, ..terms };
    let mut colouring = vec![0; terms.corners()];
    for parity in 0..2 {
        let with_last_square = |corner: Corner| {
            let last_square = (corner.count_ones() as usize + parity) % 2;
            corner | (last_square << half.squares)
        };
        let corners: Vec<Corner> = (0..half.corners()).map(with_last_square).collect();
        let half_painted: Vec<Option<Key>> =
            corners.iter().map(|&corner| painted[corner]).collect();
        match passing_game(half, &half_painted, watcher)? {
            Verdict::Found(keys) => {
                for (&corner, key) in corners.iter().zip(keys) {
                    colouring[corner] = key;
                }
            }
            Verdict::Impossible(Reason::Covering { corners, keys, needed }) => {
                // A key needs as many corners again in the other half.
                let reason = Reason::Covering { corners: 2 * corners, keys, needed: 2 * needed };
                return Ok(Verdict::Impossible(reason));
            }
            other => return Ok(other),
        }
    }
    Ok(Verdict::Found(colouring))
}

fn passing_game(
    terms: Terms,
    painted: &[Option<Key>],
    watcher: &mut dyn Watcher,
) -> Result<Verdict, Stopped> {
    if let Some(colouring) = linear::colouring(terms, painted) {
        return Ok(Verdict::Found(colouring));
    }
    let corners = terms.corners();
    let fair_share = corners / terms.keys;
    let can_exhaust = terms.squares <= MAX_EXHAUSTED_SQUARES;
    let mut covering_may_refute = can_exhaust;
    let mut random = Random::new(0);
    let mut steps = FIRST_STEPS;
    loop {
        if covering_may_refute {
            match covering::search(terms, fair_share, Budget::new(steps, watcher))? {
                SearchOutcome::Found(()) => covering_may_refute = false,
                SearchOutcome::Exhausted => {
                    let needed = fair_share + 1;
                    let reason = Reason::Covering { corners, keys: terms.keys, needed };
                    return Ok(Verdict::Impossible(reason));
                }
                SearchOutcome::OutOfSteps => {}
            }
        }
        if can_exhaust {
            let budget = Budget::new(steps / BACKTRACKING_STEP_COST, watcher);
            match backtracking::search(terms, painted, budget)? {
                SearchOutcome::Found(colouring) => return Ok(Verdict::Found(colouring)),
                SearchOutcome::Exhausted => return Ok(Verdict::Impossible(Reason::Exhausted)),
                SearchOutcome::OutOfSteps => {}
            }
        }
        let budget = Budget::new(steps, watcher);
        if let Some(colouring) = local_search::search(terms, painted, &mut random, budget)? {
            return Ok(Verdict::Found(colouring));
        }
        steps = steps.saturating_mul(GROWTH);
    }
}
