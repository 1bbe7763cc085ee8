//! What the Null sets screen has to say.

use super::NullSets;
use crate::model::gesture::{Pointer, Tool};
use crate::model::words;
use crate::model::workbench::{Dependence, label};
use crate::screens::common::Context;
use coincube_solver::{Facts, Moves, counted};
use std::fmt;
use std::sync::Arc;

/// `size` counts the moves of the set on the board, and `flipped` the coins that they leave flipped.
#[derive(Clone, Debug, PartialEq)]
pub enum NullSetsStatus {
    Editing,
    Playing {
        step: usize,
        size: usize,
        flipped: usize,
    },
    /// The board has this many independent null sets.
    ChallengeSolved(usize),
    AllFound,
    NoneExist,
    HowToBuild {
        moves: Arc<Moves>,
        pointer: Pointer,
        is_challenge: bool,
    },
    NotNull {
        size: usize,
        flipped: usize,
    },
    /// The user combined the sets at these places. It may equal one that is kept.
    Combined {
        size: usize,
        addends: Vec<usize>,
        equal_to: Option<usize>,
    },
    Kept {
        size: usize,
        place: usize,
        dependence: Dependence,
    },
    Null {
        size: usize,
        dependence: Dependence,
    },
}

impl NullSets {
    pub(crate) fn status(&self, context: &Context) -> NullSetsStatus {
        let workbench = self.workbench();
        let is_challenge = workbench.is_challenge();
        let size = workbench.draft.len();
        let flipped = self.moves().effect(self.applied()).count();
        let is_complete = self.left_to_find() == Some(0) && !workbench.kept.is_empty();
        match self.step().filter(|&step| step < size) {
            _ if self.is_editing => NullSetsStatus::Editing,
            Some(step) => NullSetsStatus::Playing { step, size, flipped },
            None if flipped > 0 => NullSetsStatus::NotNull { size, flipped },
            None if size > 0 => self.status_of_null_set(size),
            None if is_complete && is_challenge => {
                NullSetsStatus::ChallengeSolved(self.survey().span.rank())
            }
            None if is_complete => NullSetsStatus::AllFound,
            None if self.left_to_find() == Some(0) => NullSetsStatus::NoneExist,
            None => NullSetsStatus::HowToBuild {
                moves: self.moves().clone(),
                pointer: context.pointer,
                is_challenge,
            },
        }
    }

    fn status_of_null_set(&self, size: usize) -> NullSetsStatus {
        let workbench = self.workbench();
        let place_of = |set: &Vec<usize>| workbench.kept.iter().position(|kept| kept == set);
        let addends =
            self.combination.as_ref().and_then(|made| made.addends.iter().map(place_of).collect());
        match (addends, place_of(&workbench.draft)) {
            (Some(addends), equal_to) => NullSetsStatus::Combined { size, addends, equal_to },
            (None, Some(place)) => NullSetsStatus::Kept {
                size,
                place,
                dependence: self.survey().dependences[place].clone(),
            },
            (None, None) => NullSetsStatus::Null {
                size,
                dependence: self.survey().judge(self.moves(), &workbench.draft),
            },
        }
    }
}

impl fmt::Display for NullSetsStatus {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = |size: &usize| counted(*size, "move");
        let coins = |flipped: &usize| counted(*flipped, "coin");
        match self {
            Self::Editing => out.write_str(&Tool::Shape.instruction(crate::model::Look::Coins)),
            Self::Playing { step, size, flipped } => {
                write!(out, "{step} of {size} played, with {} left flipped.", coins(flipped))
            }
            Self::ChallengeSolved(count) => {
                let sets = counted(*count, "independent null set");
                write!(out, "Solved! You have {sets}, and there are no more.")
            }
            Self::AllFound => out.write_str(
                "All found: every null set is a combination of those that you have kept.",
            ),
            Self::NoneExist => out.write_str(
                "This board has no null set to find: any choice of its moves turns some coin.",
            ),
            Self::HowToBuild { moves, pointer, is_challenge } => {
                let aim = if *is_challenge {
                    " that is not a combination of these"
                } else {
                    ": different moves that together change nothing"
                };
                write!(out, "{} to build a null set{aim}.", words::instruction(moves, *pointer))
            }
            Self::NotNull { size, flipped } => {
                write!(out, "{}, with {} left flipped.", moves(size), coins(flipped))
            }
            Self::Combined { size, addends, equal_to } => {
                let also = equal_to.map(|place| format!(" = {}", label(place))).unwrap_or_default();
                write!(
                    out,
                    "A null set of {}: {}{also}.",
                    moves(size),
                    Dependence::Sum(addends.clone())
                )
            }
            Self::Kept { size, place, dependence: Dependence::Independent } => {
                write!(out, "Null set {}, with {}.", label(*place), moves(size))
            }
            Self::Kept { size, place, dependence } => {
                write!(out, "Null set {}, with {}: {dependence}.", label(*place), moves(size))
            }
            Self::Null { size, dependence } => {
                write!(out, "A null set of {}: {dependence}.", moves(size))
            }
        }
    }
}

/// Whether "moves − coins" counts the independent null sets, and why.
pub fn explain_count(facts: Facts) -> String {
    let Facts { coins, moves, rank, .. } = facts;
    let sets = counted(facts.nullity(), "independent null set");
    if facts.is_perfect() {
        return format!(
            "A perfect board: every arrangement has exactly one solution. \
             Moves − coins gives the right count, {moves} − {coins} = 0."
        );
    }
    if rank == coins {
        return format!(
            "Every arrangement can be solved, so moves − coins gives the right count: \
             {moves} − {coins} = {sets}."
        );
    }
    let sign = if moves < coins { "−" } else { "" };
    let difference = moves.abs_diff(coins);
    format!(
        "Moves − coins would give {sign}{difference}, which is wrong here, because not every \
         arrangement can be solved. The count is moves − rank, the number of independent moves: \
         {moves} − {rank} = {sets}."
    )
}
