//! Every solution of a small puzzle, tallied by length.
//!
//! **Idea.** Each solution is any one of them plus a sum of independent null sets. Walk those sums
//! in Gray-code order, so that each step adds one null set.
//!
//! **Cost.** 2^k steps on one machine word for each goal, where k null sets are independent.

use coincube_solver::{Puzzle, Span};
use serde::{Deserialize, Serialize};

/// A set of moves, with a bit for each.
type MoveSet = u128;

/// The 5×5 triple flip has 23, and takes a blink.
const MAX_NULLITY: usize = 24;

/// The solutions of one length.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub count: usize,
    /// One of them, if there are any.
    pub example: Vec<usize>,
}

/// Empty if there are too many moves or solutions.
pub(super) fn of(puzzle: &Puzzle) -> Vec<Tally> {
    let moves = puzzle.moves();
    let count = moves.all().len();
    if count > MoveSet::BITS as usize {
        return Vec::new();
    }
    let as_set = |ids: Vec<usize>| ids.into_iter().map(|id| 1 << id).sum::<MoveSet>();
    let mut span = Span::default();
    let mut null_sets = Vec::new();
    for id in 0..count {
        let effect = moves.effect(&[id]);
        null_sets.extend(span.make_up(&effect).map(|earlier| as_set(earlier) | 1 << id));
        span.add(&effect);
    }
    if null_sets.len() > MAX_NULLITY {
        return Vec::new();
    }

    let mut tallies = vec![Tally::default(); count + 1];
    for goal in puzzle.goal_boards() {
        if let Some(solution) = span.make_up(&goal.tails().xor(puzzle.board().tails())) {
            add_coset(&mut tallies, as_set(solution), &null_sets);
        }
    }
    tallies
}

fn add_coset(tallies: &mut [Tally], mut solution: MoveSet, null_sets: &[MoveSet]) {
    for step in 1..=1_usize << null_sets.len() {
        let tally = &mut tallies[solution.count_ones() as usize];
        if tally.count == 0 {
            tally.example =
                (0..MoveSet::BITS as usize).filter(|id| solution >> id & 1 == 1).collect();
        }
        tally.count += 1;
        // The last step is past the end, and adds nothing.
        solution ^= null_sets.get(step.trailing_zeros() as usize).unwrap_or(&0);
    }
}
