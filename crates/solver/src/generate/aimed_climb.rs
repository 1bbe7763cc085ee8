//! The first climb away from the goal, which aims at the par. Seeds depend on every step of it.
//!
//! - **Problem.** Find an arrangement whose shortest solution has a given length.
//! - **Idea.** Play as many random moves as the par, and keep them only if the solver proves that
//!   the puzzle has become no easier. Halve the stride after each failure, and step down from a
//!   peak that leads nowhere. If the attempts run out on a small board, come down from a hardest
//!   arrangement.
//! - **Guarantee.** It never passes the par. Where it falls short, it may be by far: a stride of
//!   all the unused moves leads back to the same position, again and again.
//! - **Cost.** One solve for each attempt, and one more for each move if it must be unique.

use super::checker::{CheckResult, ParChecker};
use super::position::{Position, pick};
use super::question::Question;
use crate::shortest::Given;
use crate::shortest::tuning::generator as tuning;
use crate::{GraphError, Puzzle, Random, StateGraph, Stopped, Watcher, dials};

/// Climbs from the checker's best position until that has `par`, or the attempts run out.
pub(super) fn climb(
    checker: &mut ParChecker,
    par: usize,
    random: &mut Random,
) -> Result<(), Stopped> {
    let mut here = checker.best.clone();
    let move_count = here.move_count();
    let attempts = checker.attempts(1);
    let mut stride = par;
    let mut failures = 0;
    for attempt in 0..attempts {
        checker.done = attempt as f32 / attempts as f32;
        let still_to_climb = par - here.length();
        if still_to_climb == 0 {
            break;
        }
        // At a peak, the only way on is a step down.
        let is_at_peak = failures > move_count / tuning::MOVES_PER_FAILURE;
        let least_par = if is_at_peak { 0 } else { here.length() };

        stride = stride.min(still_to_climb).min(move_count);
        let candidate = here.after(&pick(&here.unused_presses(), stride, random));
        if let CheckResult::Accepted(proved) = checker.check(candidate, least_par)? {
            here = *proved;
            failures = 0;
        } else {
            stride = stride.div_ceil(2);
            failures += 1;
        }
    }
    Ok(())
}

/// Every par up to the greatest lies on the way down from a hardest arrangement.
/// Returns that greatest par, unless the arrangements are too many to measure.
pub(super) fn descend_from_hardest(
    checker: &mut ParChecker,
    par: usize,
) -> Result<Option<usize>, Stopped> {
    let (puzzle, greatest_par) = match hardest(&checker.best.puzzle, checker.watcher) {
        Ok(found) => found,
        Err(GraphError::Stopped(stopped)) => return Err(stopped),
        Err(_) => return Ok(None),
    };
    if let Some(shortest) = checker.ask(Question::Shortest, &puzzle, Given::default())? {
        let hardest = Position { puzzle, solution: shortest.moves };
        checker.check(hardest.eased_to(par), checker.best.length() + 1)?;
    }
    Ok(Some(greatest_par))
}

/// A hardest puzzle with the shape, rule and goal of `like`, and its par.
fn hardest(like: &Puzzle, watcher: &mut dyn Watcher) -> Result<(Puzzle, usize), GraphError> {
    if like.board().has_dials() {
        let census = dials::census(like, watcher)?;
        return Ok((like.with_board(census.hardest), census.counts.len() - 1));
    }
    let graph = StateGraph::new(like)?;
    let distances = graph.distances(watcher)?;
    Ok((like.with_tails(&graph.tails(distances.hardest[0])), distances.counts.len() - 1))
}
