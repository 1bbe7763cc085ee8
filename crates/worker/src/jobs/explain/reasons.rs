//! Each length short of a solution's, with the simplest argument that rules it out.

use coincube_solver::{Method, Puzzle, Solution};
use serde::{Deserialize, Serialize};

/// What is known of some lengths.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub lengths: Vec<usize>,
    pub argument: Argument,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    /// At least `wrong` coins must change, and no move turns more than `widest`.
    TooFew { wrong: usize, widest: usize },
    /// Every move turns an odd number of coins, so a solution's length is odd or even as the number
    /// of wrong coins is. `wrong` has that number for each goal that these lengths are enough for.
    Parity { wrong: Vec<usize> },
    /// The solver's lower bound.
    Search(Method),
    /// Nothing rules these lengths out.
    Open,
}

/// `bounded_by` proved the solution's lower bound.
pub(super) fn of(puzzle: &Puzzle, solution: &Solution, bounded_by: Method) -> Vec<Reason> {
    let sizes = || puzzle.moves().all().iter().map(|each| each.cells.len());
    let widest = sizes().max().unwrap_or(1);
    let is_every_move_odd = sizes().all(|size| size % 2 == 1);
    let differences: Vec<usize> = puzzle
        .goal_boards()
        .iter()
        .map(|goal| goal.tails().xor(puzzle.board().tails()).count())
        .collect();

    let mut reasons: Vec<Reason> = Vec::new();
    for length in 0..solution.moves.len() {
        let in_reach: Vec<usize> =
            differences.iter().copied().filter(|&wrong| wrong <= length * widest).collect();
        let argument = if in_reach.is_empty() {
            Argument::TooFew { wrong: differences.iter().copied().min().unwrap_or(0), widest }
        } else if is_every_move_odd && in_reach.iter().all(|wrong| wrong % 2 != length % 2) {
            Argument::Parity { wrong: in_reach }
        } else if length < solution.lower_bound {
            Argument::Search(bounded_by)
        } else {
            Argument::Open
        };
        match reasons.iter_mut().find(|reason| reason.argument == argument) {
            Some(reason) => reason.lengths.push(length),
            None => reasons.push(Reason { lengths: vec![length], argument }),
        }
    }
    // From the plainest argument to none.
    reasons.sort_by_key(|reason| match reason.argument {
        Argument::TooFew { .. } => 0,
        Argument::Parity { .. } => 1,
        Argument::Search(_) => 2,
        Argument::Open => 3,
    });
    reasons
}
