//! What "Why?" is asked to explain.

use super::MoveId;
use super::elimination::Operation;

/// A link holds the user's row operations, so there is a limit to them.
pub(crate) const MAX_OPERATIONS: usize = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Topic {
    #[default]
    Works,
    Finding,
    Shortest,
}

/// What is being explained, and how far. A link holds it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Question {
    /// How many of the game's moves lead to the position.
    pub from: usize,
    /// The answer that was on show. Without one, the solver's is explained.
    pub solution: Option<Vec<MoveId>>,
    pub topic: Topic,
    pub operations: Vec<Operation>,
    /// How many steps of the elimination have been taken.
    pub steps: usize,
}
