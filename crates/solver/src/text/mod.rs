//! The strict notation for boards, goals and rules.

mod board;
mod goal;
mod rule;
mod switches;

pub use board::MAX_TEXT_BYTES;
pub use goal::GoalError;
