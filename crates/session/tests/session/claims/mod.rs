//! Every claim on the screen, checked against brute force on small puzzles of every kind.

mod brute_force;
mod cube;
mod dials;
mod hints;
mod puzzles;
mod review;
mod scripts;
mod why;
mod worksheet;

pub use hints::follow_hints;
