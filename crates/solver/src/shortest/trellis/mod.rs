//! The syndrome trellis, and the searches for a cheapest path through it.
//!
//! Decide the moves one at a time. A coin is *open* from the first move that turns it until the
//! last. All that the decisions so far mean for the rest is which open coins they have turned: that
//! partial syndrome is the *state*. Each move is one *section* of the trellis, in which a state has
//! two branches: skip the move at no cost, or take it at a cost of one. A branch that closes a coin
//! the wrong way up is left out. So paths are solutions, and a path's cost is its length.
//!
//! A node's *depth* is the number of sections before it. The trellis's *width* is the number of
//! bits in a state. See Wolf, "Efficient maximum likelihood decoding of linear block codes using a
//! trellis", 1978.
//!
//! | search | keeps | gives |
//! | --- | --- | --- |
//! | [`viterbi`] | a byte for every state | the shortest length |
//! | [`clamped`] | a few bits for every state | a lower bound, nearly always the shortest length |
//! | [`beam`] | the best few states | a solution |
//!
//! The first two store no decisions, so [`traceback`] recovers their path.

pub mod beam;
mod builder;
mod checkpoint;
pub mod clamped;
mod ordering;
mod reference;
pub mod simd;
pub mod traceback;
pub mod viterbi;

pub use builder::{State, Trellis};
pub use reference::Reference;
