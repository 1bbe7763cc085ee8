//! Methods that find short solutions, and prove nothing about their length.

pub mod belief_propagation;
pub mod bit_flipping;
pub mod information_sets;
pub mod neighbourhood;
