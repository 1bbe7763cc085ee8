//! What [`solve`](crate::solve) gives back, and what it tells a watcher on the way.

use crate::{Moves, counted};
use alloc::vec::Vec;
use core::fmt;

/// Moves that reach the goal, in any order. It displays as "5 moves, proved shortest".
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Solution {
    /// The moves, by their number in [`Moves`], once for each press.
    pub moves: Vec<usize>,
    /// No solution has fewer moves than this.
    pub lower_bound: usize,
}

impl Solution {
    /// A solution from elsewhere, such as [`generate`](crate::generate()), which has proved that
    /// none has fewer than `lower_bound` moves.
    pub fn new(moves: Vec<usize>, lower_bound: usize) -> Self {
        Self { moves, lower_bound }
    }

    /// Whether no solution is shorter.
    pub fn is_shortest(&self) -> bool {
        self.lower_bound >= self.moves.len()
    }

    /// What this solution says of the position after the moves in `played`.
    #[must_use]
    pub fn after(&self, moves: &Moves, played: &[usize]) -> Self {
        Self {
            moves: moves.between(played, &self.moves),
            lower_bound: self.lower_bound.saturating_sub(moves.net(played).len()),
        }
    }

    /// The shorter of two solutions to one puzzle, with the higher bound. A tie keeps `self`.
    #[must_use]
    pub fn best_with(&self, other: &Self) -> Self {
        let shorter = if other.moves.len() < self.moves.len() { other } else { self };
        Self { moves: shorter.moves.clone(), lower_bound: self.lower_bound.max(other.lower_bound) }
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}, ", counted(self.moves.len(), "move"))?;
        if self.is_shortest() {
            out.write_str("proved shortest")
        } else {
            write!(out, "best found; at least {}", self.lower_bound)
        }
    }
}

/// What [`solve`](crate::solve) found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Answer {
    /// A solution, proved shortest or the best found.
    Solvable(Solution),
    /// There is no solution. It is always [`Method::Elimination`] that proves this.
    Unsolvable {
        /// Cells of which every move turns an even number, while an odd number differ from the
        /// goal.
        ///
        /// With N faces, a cell is listed as many times as its *weight*. Every move adds a multiple
        /// of N to the sum of the listed positions, while that sum differs from the goal's, modulo
        /// N. The list rises, so [`tally`](crate::tally) gives the weights.
        witness: Vec<usize>,
    },
}

impl Answer {
    /// The solution, if there is one.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Solvable(solution) => Some(solution),
            Self::Unsolvable { .. } => None,
        }
    }
}

/// The methods that a solution and its lower bound came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Methods {
    /// The first method that reached the solution's length.
    pub found_by: Method,
    /// The method that proved its lower bound.
    pub bounded_by: Method,
}

/// A way to find a solution or to prove a lower bound. It displays as its usual name.
///
/// [`Watcher::improved`](crate::Watcher::improved) is told which ones a solution came from. Which
/// method gets to a board first may change between versions.
///
/// ```
/// use coincube_solver::Method;
///
/// assert_eq!(Method::Lagrangian.to_string(), "Lagrangian relaxation");
/// assert_eq!(Method::Lagrangian.id(), "lagrangian");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Method {
    /// Gives the first solution, or the witness that there is none.
    Elimination,
    /// Gives the first bound, from how many coins must change and how many a move can turn.
    Counting,
    /// Measures every solution.
    Enumeration,
    /// Finds the cheapest path through the whole trellis.
    Viterbi,
    /// Viterbi that tells apart only the costs near the least.
    ClampedViterbi,
    /// Follows the paths through the trellis that belief propagation finds likeliest.
    BeamSearch,
    /// Solves one window of the board again at a time.
    NeighbourhoodSearch,
    /// Walks among the solutions by adding null sets.
    InformationSets,
    /// Bounds the length by letting each coin choose its moves alone.
    Lagrangian,
    /// Rules out shorter solutions, by dropping each path that cannot lead to one.
    BranchAndBound,
    /// Solves the equations with the moves that belief propagation finds likeliest.
    OrderedStatistics,
    /// Bounds the length by letting each small block of coins choose its moves alone.
    BlockRelaxation,
    /// Works out how often each coin must turn, where a move may turn any so many coins.
    ClosedForm,
}

impl Method {
    /// A name for programs, in lower case with hyphens. It stays the same between versions.
    pub fn id(self) -> &'static str {
        match self {
            Self::Elimination => "elimination",
            Self::Counting => "counting",
            Self::Enumeration => "enumeration",
            Self::Viterbi => "viterbi",
            Self::ClampedViterbi => "clamped-viterbi",
            Self::BeamSearch => "beam-search",
            Self::NeighbourhoodSearch => "neighbourhood-search",
            Self::InformationSets => "information-sets",
            Self::Lagrangian => "lagrangian",
            Self::BranchAndBound => "branch-and-bound",
            Self::OrderedStatistics => "ordered-statistics",
            Self::ClosedForm => "closed-form",
            Self::BlockRelaxation => "block-relaxation",
        }
    }

    /// What it does, in plain words that can follow "found by" or "proved by".
    pub fn in_plain_words(self) -> &'static str {
        match self {
            Self::Elimination => "solving one equation for each coin",
            Self::Counting => "counting the coins that must change",
            Self::Enumeration => "measuring every solution",
            Self::Viterbi => "crossing the board with the best way to every pattern of coins",
            Self::ClampedViterbi => "crossing the board with the cheapest patterns of coins",
            Self::BeamSearch => "following only the most promising choices",
            Self::NeighbourhoodSearch => "solving one part of the board again at a time",
            Self::InformationSets => "adding sets of moves that change nothing",
            Self::Lagrangian => "sharing each move's cost among its coins",
            Self::BranchAndBound => "ruling out every choice that could do better",
            Self::OrderedStatistics => "solving the equations with the likeliest moves first",
            Self::ClosedForm => "working out how often each coin must turn",
            Self::BlockRelaxation => "sharing each move's cost among blocks of coins",
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Elimination => "Gaussian elimination",
            Self::Counting => "counting bound",
            Self::Enumeration => "coset enumeration",
            Self::Viterbi => "Viterbi algorithm",
            Self::ClampedViterbi => "clamped Viterbi algorithm",
            Self::BeamSearch => "beam search with belief propagation",
            Self::NeighbourhoodSearch => "large neighbourhood search",
            Self::InformationSets => "information-set decoding",
            Self::Lagrangian => "Lagrangian relaxation",
            Self::BranchAndBound => "branch and bound",
            Self::OrderedStatistics => "ordered-statistics decoding",
            Self::ClosedForm => "closed form",
            Self::BlockRelaxation => "block relaxation",
        })
    }
}
