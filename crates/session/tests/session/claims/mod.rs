//! Every claim on the screen, checked against brute force on small puzzles of every kind.

mod brute_force;
mod hints;
mod puzzles;

pub use hints::follow_hints;
