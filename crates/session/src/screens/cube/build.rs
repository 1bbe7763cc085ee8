//! Building the cube up, a move at a time.

use super::Cube;
use crate::model::MoveId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BuildStep {
    /// How many moves have been added.
    pub moves: usize,
    pub growth: Growth,
}

/// What adding the latest move has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Growth {
    /// No move has been added yet.
    Point,
    Doubles {
        dimensions: usize,
    },
    /// The null set ends with the move itself.
    ClosesLoop(Vec<MoveId>),
}

impl BuildStep {
    /// Empty unless the latest move has closed a loop.
    pub fn null_set(&self) -> &[MoveId] {
        if let Growth::ClosesLoop(set) = &self.growth { set } else { &[] }
    }
}

impl Cube {
    /// `None` unless the cube is being built.
    pub fn build_step(&self) -> Option<BuildStep> {
        let moves = self.view().built?;
        let axes = self.summary()?.axes()?;
        let growth = match moves.checked_sub(1) {
            None => Growth::Point,
            Some(id) if axes.is_diagonal(id) => {
                Growth::ClosesLoop([axes.make_up(id), vec![id]].concat())
            }
            Some(id) => Growth::Doubles {
                dimensions: axes.axis_moves().partition_point(|&axis| axis <= id),
            },
        };
        Some(BuildStep { moves, growth })
    }
}
