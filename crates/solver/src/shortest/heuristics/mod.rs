//! Methods that find short solutions, and prove nothing about their length.

pub mod belief_propagation;
pub mod information_sets;
pub mod neighbourhood;
pub mod ordered_statistics;
