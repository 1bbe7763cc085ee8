//! Methods that prove that no solution is shorter than some length, from the weakest up.

pub mod blocks;
pub mod branch_and_bound;
pub mod counting;
pub mod lagrangian;
