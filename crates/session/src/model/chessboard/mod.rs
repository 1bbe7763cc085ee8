//! The impossible chessboard: a round, the prisoners' plan, and their working.

pub mod ledger;
mod plan;
pub mod regions;
mod round;
mod working;

pub use plan::{Act, MAX_SQUARES, Plan};
pub use round::{Role, Round, Secret, Turn};
pub use working::Working;
