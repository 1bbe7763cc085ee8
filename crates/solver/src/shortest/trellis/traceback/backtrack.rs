//! Hops through clamped checkpoints, and backtracks when a hop fails.
//!
//! A state that a hop lands on may have been let off some of its cost, and lead nowhere. So after a
//! failure the next hops are wider and aim further, and some set out from further back.

use super::path::Path;
use crate::Bits;
use crate::shortest::trellis::beam::BeamSearch;
use crate::shortest::trellis::builder::Trellis;
use crate::shortest::trellis::clamped::ClampedViterbi;
use crate::shortest::tuning;
use crate::shortest::tuning::traceback::{
    ALLOWANCE_DIVISOR, BEAM_GROWTH, FIRST_BEAM_WIDTH, HOPS_BACK_PER_SERIES, MAX_BEAM_WIDTH,
    MIN_ALLOWANCE_PER_SECTION, TRIES_PER_SERIES,
};
use crate::watch::{Stopped, SubtaskWatcher, Watcher, report};
use alloc::vec;

/// How many times [`meet_bound`] should carry a state over a section before it gives up. It may be
/// chasing a bound that is too low, so it gets less work than another pass would take.
pub fn allowance(trellis: &Trellis) -> u64 {
    let pass_work = trellis.updates() / tuning::clamped::UPDATES_PER_WORK;
    let states = pass_work / tuning::beam::WORK_PER_STATE / ALLOWANCE_DIVISOR;
    states.max(MIN_ALLOWANCE_PER_SECTION * trellis.length() as u64)
}

/// A solution as short as the bound of `pass`, unless the hops use up `allowance` first.
/// `beam` runs over [`Trellis::backwards`].
pub fn meet_bound(
    pass: &ClampedViterbi,
    beam: &BeamSearch,
    mut allowance: u64,
    watcher: &mut dyn Watcher,
) -> Result<Option<Bits>, Stopped> {
    let sections = pass.reference.trellis.length();
    let mut path = Path::ending(pass.reference, pass.lower_bound(), Some(beam));
    let mut landings = vec![path.head()];
    let mut checkpoints_left = pass.checkpoints().len();
    let mut failures = 0;
    while checkpoints_left > 0 {
        let watcher = &mut SubtaskWatcher::new(watcher, path.length(), sections);
        report(watcher, 0, 1)?;

        let attempt = Attempt::after(failures);
        let landings_kept = landings.len().saturating_sub(attempt.hops_undone).max(1);
        let from = landings[landings_kept - 1];
        let aim = checkpoints_left.saturating_sub(attempt.checkpoints_ahead);
        let checkpoint = &pass.checkpoints()[aim];

        let needed = attempt.width as u64 * (from.depth - checkpoint.depth) as u64;
        if needed > allowance || attempt.width > MAX_BEAM_WIDTH {
            return Ok(None);
        }
        allowance -= needed;

        if path.hop(from, checkpoint, attempt.width, watcher)? {
            landings.truncate(landings_kept);
            landings.push(path.head());
            checkpoints_left = aim;
            failures = 0;
        } else {
            failures += 1;
        }
    }
    Ok(Some(path.into_solution()))
}

/// How to try a hop.
struct Attempt {
    hops_undone: usize,
    /// How many checkpoints to aim beyond the last landing.
    checkpoints_ahead: usize,
    width: usize,
}

impl Attempt {
    /// Tries come in series, each wider than the last. Only the last of a series undoes any hops,
    /// because a beam that has come a long way is worse at a hard place.
    fn after(failures: usize) -> Self {
        let series = failures / TRIES_PER_SERIES;
        let turn = failures % TRIES_PER_SERIES;
        let is_last_turn = turn == TRIES_PER_SERIES - 1;
        let first_width = FIRST_BEAM_WIDTH * BEAM_GROWTH.pow(series as u32);
        Self {
            hops_undone: if is_last_turn { HOPS_BACK_PER_SERIES * (series + 1) } else { 0 },
            checkpoints_ahead: 1 + series + turn,
            width: if turn == 0 { first_width } else { 2 * first_width },
        }
    }
}
