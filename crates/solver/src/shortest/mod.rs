//! Shortest solutions, with proofs.
//!
//! The problem is minimum-weight syndrome decoding. Take the parity-check matrix with a row for
//! each coin and a column for each move. The coins that must change are the *syndrome*, the null
//! sets are the codewords, the solutions are a *coset* of the code, and a shortest solution is a
//! coset leader. In general that is NP-hard (Berlekamp, McEliece and van Tilborg, "On the inherent
//! intractability of certain coding problems", 1978). Most rules are local, though, which gives
//! the code a narrow trellis.
//!
//! | module | job |
//! | --- | --- |
//! | [`solve`](mod@solve) | The entry point: elimination gives a first solution, or a witness. |
//! | [`search`] | Runs the methods in rounds, until the solution meets the lower bound. |
//! | [`schedule`] | How much work a round gets, and when an exact method takes over. |
//! | [`any_coins`] | The closed form for a rule that turns any K coins, which needs no search. |
//! | [`exact`] | Chooses and runs an exact method: enumeration, Viterbi or clamped Viterbi. |
//! | [`trellis`] | The trellis, the three searches of it, and the traceback. |
//! | [`heuristics`] | Methods that only find solutions. |
//! | [`bounds`] | Methods that prove lower bounds. |
//! | [`incumbent`] | The best solution and bound so far. |
//! | [`tuning`] | Every number that trades time against quality. |
//!
//! `docs/maths.md` works a small trellis through.

mod any_coins;
mod bounds;
mod exact;
mod heuristics;
mod incumbent;
mod messages;
mod problem;
mod schedule;
mod search;
mod solve;
#[cfg(test)]
mod tests;
mod trellis;
pub(crate) mod tuning;

pub use schedule::Effort;
pub(crate) use schedule::Schedule;
pub use solve::solve;
#[cfg(feature = "unstable-ablation")]
pub use solve::solve_without;
pub(crate) use solve::{Given, short_solution, solve_given};
