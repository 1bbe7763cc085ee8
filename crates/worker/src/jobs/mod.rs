//! The solver's jobs. Each is a value that names its own type of output.
//!
//! A [`Request`] and each [`Reply`] to it travel as JSON text, with variants by name:
//!
//! ```text
//! worker  "Ready"
//! page    {"Solve":{"puzzle":{"board":"TTT","rule":"triple","wrap":false,"goal":"heads"},…}}
//! worker  {"Progress":0.5}
//! worker  {"Done":{"Solvable":{"moves":[0],"lower_bound":1}}}
//! ```

mod analyse;
mod explain;
mod generate;
mod hint;
mod job;
mod notation;
mod read;
mod request;
mod review;
mod shapes;
mod solve;
mod solve_in_full;
mod strategy;
mod symmetric;

pub use analyse::{CountFacts, FindNullBasis, MeasureDistances};
pub use explain::{Argument, Census, Explain, Explanation, Lengths, Reason, Tally};
pub use generate::{Generate, NewPuzzle, Par};
pub use hint::{FindHint, Mistake, WayOn};
pub use job::{Job, Reply, Reporter};
pub use read::{Answer, BoardRead, BoardsRead, Choice, DecodeFile, ReadBoards, Unread};
pub use request::{READY, Request, answer};
pub use review::{ReviewGame, ShortestWays};
pub use shapes::{Batch, FindShapes};
pub use solve::{FindRoutes, RoutesFound, Solve};
pub use solve_in_full::{FullAnswer, SolveInFull};
pub use strategy::{FindStrategy, MostKeysTable, TabulateMostKeys};
pub use symmetric::Odds;
