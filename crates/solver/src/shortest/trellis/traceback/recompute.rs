//! Hops through exact checkpoints, and recomputes when a hop fails.
//!
//! The path follows the reference wherever that cannot be bettered, which needs no search at all.
//! Elsewhere it hops. Failing that, the stretch is run again with closer checkpoints, until the
//! last is so near that every way back to it can be tried.

use super::path::Path;
use crate::Bits;
use crate::shortest::trellis::beam::BeamSearch;
use crate::shortest::trellis::builder::{State, Trellis};
use crate::shortest::trellis::checkpoint::Checkpoint;
use crate::shortest::trellis::viterbi::{CostTable, Viterbi, ViterbiError};
use crate::shortest::tuning::traceback as tuning;
use crate::watch::{Stopped, SubtaskWatcher, Watcher};

/// Whether the table is so large that [`shortest_path`] is quicker with a beam.
pub fn beam_beats_recomputing(trellis: &Trellis) -> bool {
    max_beam_width(trellis) >= tuning::FIRST_BEAM_WIDTH
}

/// A shortest solution. `beam` runs over [`Trellis::backwards`]. Without one, ties go to the
/// reference, and then to skipping the move.
pub fn shortest_path(
    mut pass: Viterbi,
    beam: Option<&BeamSearch>,
    watcher: &mut dyn Watcher,
) -> Result<Bits, ViterbiError> {
    let reference = pass.reference;
    let trellis = reference.trellis;
    let max_width = max_beam_width(trellis);
    let exhaustive_reach = (trellis.width() as usize)
        .saturating_sub(tuning::EXHAUSTIVE_BELOW_WIDTH)
        .clamp(tuning::MIN_EXHAUSTIVE, tuning::MAX_EXHAUSTIVE);

    let mut path = Path::ending(reference, pass.fewest_moves(), beam);
    while path.head().depth > 0 {
        let head = path.head();
        let watcher = &mut SubtaskWatcher::new(watcher, path.length(), trellis.length());
        pass.discard_checkpoints_from(head.depth);
        let checkpoint = pass.last_checkpoint();
        let distance = head.depth - checkpoint.depth;

        if pass.reference_is_best_into(head.depth - 1, head.state) {
            path.step_back(reference.takes(head.depth - 1));
        } else if distance <= exhaustive_reach {
            let way = best_way(&pass, checkpoint, head.depth, head.state);
            let taken = way.expect("the head is on a shortest path").taken;
            for back in 0..distance {
                path.step_back(taken >> back & 1 == 1);
            }
        } else if !hop_ever_wider(&mut path, checkpoint, max_width, watcher)? {
            pass.add_checkpoints_before(head.depth, exhaustive_reach, watcher)?;
        }
    }
    Ok(path.into_solution())
}

fn max_beam_width(trellis: &Trellis) -> usize {
    let mean_states = trellis.updates() / trellis.length().max(1) as u64;
    (mean_states / tuning::TABLE_STATES_PER_BEAM_STATE) as usize
}

/// Returns whether a beam of up to `max_width` took `path` back to `checkpoint`.
fn hop_ever_wider(
    path: &mut Path,
    checkpoint: &Checkpoint<CostTable>,
    max_width: usize,
    watcher: &mut dyn Watcher,
) -> Result<bool, Stopped> {
    let mut width = tuning::FIRST_BEAM_WIDTH;
    while width <= max_width {
        if path.hop(path.head(), checkpoint, width, watcher)? {
            return Ok(true);
        }
        width *= tuning::BEAM_GROWTH;
    }
    Ok(false)
}

/// A way from a checkpoint to a later node.
struct PathSegment {
    /// With the cost of the state that it starts from.
    cost: usize,
    /// A bit for each section whose move it takes, the last section lowest.
    taken: u32,
}

/// The cheapest way from `checkpoint` to `state` at `depth`, found by trying them all.
fn best_way(
    pass: &Viterbi,
    checkpoint: &Checkpoint<CostTable>,
    depth: usize,
    state: State,
) -> Option<PathSegment> {
    if depth == checkpoint.depth {
        return checkpoint.costs.cost(state).map(|cost| PathSegment { cost, taken: 0 });
    }
    let at = depth - 1;
    let reference = pass.reference;
    let section = &reference.trellis.sections()[at];
    let relay_calls_for_move = (state ^ reference.target(at)) & section.relay == 0;
    let take_wins_ties = reference.takes(at) && pass.reference_is_best_into(at, state);

    let mut best: Option<PathSegment> = None;
    for is_taken in [take_wins_ties, !take_wins_ties] {
        let before = if is_taken { state ^ section.flips } else { state };
        let opens_unturned = (before ^ reference.state(at)) & section.opens == 0;
        let obeys_relay = section.relay == 0 || is_taken == relay_calls_for_move;
        if opens_unturned
            && obeys_relay
            && let Some(earlier) = best_way(pass, checkpoint, at, before)
        {
            let cost = earlier.cost + usize::from(is_taken);
            if best.as_ref().is_none_or(|best| cost < best.cost) {
                best = Some(PathSegment { cost, taken: earlier.taken << 1 | u32::from(is_taken) });
            }
        }
    }
    best
}
