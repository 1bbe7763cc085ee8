//! Puzzles with more than two faces: linear equations modulo N, for any N up to ten.
//!
//! A solution presses each move from 0 to N − 1 times, and its length is the sum. Where N is not
//! prime, some numbers have no inverse, so nothing here divides.
//!
//! | module | job |
//! | --- | --- |
//! | [`equations`] | The matrix of moves, and arithmetic on vectors modulo N. |
//! | [`howell`] | What the moves can do between them, and a witness for what they cannot. |
//! | [`elimination`] | A first solution and the null sets. |
//! | [`solve`](mod@solve) | The entry point, from a puzzle to its answer. |
//! | [`search`] | Runs the methods in rounds, until the solution meets the lower bound. |
//! | [`incumbent`] | The best solution and bounds so far. |
//! | [`enumeration`] | Exact, where the solutions are few. |
//! | [`estimates`] | What the rest of a solution will cost: a guess, or a lower bound. |
//! | [`beam`], [`section`] | Searches the trellis. It is exact where few states can beat the best solution. |
//! | [`windows`], [`walk`] | Shorten a solution, on large boards and under far-reaching rules. |
//! | [`distances`] | The fewest moves for every arrangement. |
//! | [`null_sets`] | Short null sets that generate the rest. |
//! | [`meter`] | Counts work, and reports to the watcher. |
//! | [`tuning`] | Every number that trades time against quality. |

mod beam;
mod distances;
mod elimination;
mod enumeration;
mod equations;
mod estimates;
mod howell;
mod incumbent;
mod meter;
mod null_sets;
mod search;
mod section;
mod solve;
pub(crate) mod tuning;
mod walk;
mod windows;

pub(crate) use distances::census;
pub(crate) use elimination::Elimination;
pub(crate) use equations::{Cost, Equations};
pub(crate) use howell::Howell;
pub(crate) use meter::Meter;
pub(crate) use null_sets::generators;
pub(crate) use search::cheapest;
pub(crate) use solve::solve;
