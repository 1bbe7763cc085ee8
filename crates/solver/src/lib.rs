//! The maths of coin-flipping puzzles: shortest solutions with proofs, null sets, the graph of
//! a board's arrangements, and strategies for the impossible chessboard. Coins may be dials, with
//! up to ten faces.
//!
//! ```
//! use coincube_solver::{Effort, Goal, Puzzle, Rule, solve};
//!
//! let board = "HTTH/THHH/THTH/TTTT".parse()?;
//! let puzzle = Puzzle::new(board, &Rule::default(), false, Goal::Heads)?;
//! let answer = solve(&puzzle, Effort::Standard, &mut ());
//! let solution = answer.solution().unwrap();
//! assert_eq!(solution.to_string(), "5 moves, proved shortest");
//! assert!(puzzle.after(&solution.moves).is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate is `no_std` and has no clock: long work reports to a [`Watcher`], which can stop it.
//! For wasm, build with `-C target-feature=+simd128`.

#![no_std]
#![warn(missing_docs)]

#[cfg(all(target_arch = "wasm32", not(target_feature = "simd128")))]
compile_error!("build with `-C target-feature=+simd128`: the sweeps are far slower without it");

extern crate alloc;

mod answer;
mod bits;
mod count;
mod dials;
mod generate;
mod gf2;
mod graph;
mod nearest;
mod null_sets;
mod puzzle;
mod random;
mod shapes;
mod shortest;
mod strategy;
mod text;
mod watch;
mod words;

pub use answer::{Answer, Method, Methods, Solution};
pub use bits::Bits;
pub use count::{Count, tally};
pub use generate::{Difficulty, Generated, Order, generate};
pub use graph::{
    Distances, GraphError, Routes, RoutesError, StateGraph, count_distances, shortest_routes,
};
pub use nearest::{Nearest, nearest};
pub use null_sets::{Facts, NullBasis, NullBasisError, Span, null_basis};
pub use puzzle::{
    Board, BoardError, Direction, Face, Goal, Grid, GridError, Isometry, MAX_CELLS, MAX_DIAL_MOVES,
    MAX_DIALS, MAX_FACES, Mark, Move, Moves, Puzzle, PuzzleError, Rule, RuleError, RuleKind,
    Switch, column_name,
};
pub use random::Random;
pub use shapes::{PerfectShapes, ShapeSearch, ShapesError};
#[cfg(feature = "unstable-ablation")]
pub use shortest::solve_without;
pub use shortest::{Effort, solve};
pub use strategy::{
    LinearPlan, MostKeys, Reason, Terms, TermsError, Verdict, find_strategy, most_keys,
};
pub use text::{GoalError, MAX_TEXT_BYTES};
pub use watch::{Stopped, Watcher};
pub use words::{counted, excerpt};
