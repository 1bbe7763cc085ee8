//! Puzzles with an exact par.

mod aimed_climb;
mod checker;
mod difficulty;
mod make;
mod open_climb;
mod order;
mod packing;
mod position;
mod question;

pub use difficulty::Difficulty;
pub use make::generate;
pub use order::{Generated, Order};
