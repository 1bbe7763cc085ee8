//! Building the cube up, a move at a time.

use super::Cube;
use super::words::cube_name;
use crate::model::MoveId;
use crate::model::words::grouped;

/// What adding the latest move has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BuildStep {
    /// How many moves have been added.
    pub moves: usize,
    pub sentence: String,
    /// The loop that the move closes, ending with the move itself. Empty for a new direction.
    pub null_set: Vec<MoveId>,
}

impl Cube {
    /// `None` unless the cube is being built.
    pub fn build_step(&self) -> Option<BuildStep> {
        let count = self.view().built?;
        let axes = self.summary()?.axes()?;
        let mut step = BuildStep { moves: count, sentence: String::new(), null_set: Vec::new() };
        let Some(id) = count.checked_sub(1) else {
            step.sentence = "With no moves yet, your board is a single point.".into();
            return Some(step);
        };
        let moves = self.game().moves();
        let name = moves.name(id);
        if axes.is_diagonal(id) {
            step.null_set = [axes.make_up(id), vec![id]].concat();
            step.sentence = format!(
                "{name} reaches nothing new, so it adds diagonals and closes a loop: the null set {}.",
                moves.names(&step.null_set).join(" ")
            );
        } else {
            let dimensions = axes.axis_moves().partition_point(|&axis| axis <= id);
            step.sentence = format!(
                "{name} is a new direction, so the picture doubles into {}, with {} corners.",
                cube_name(dimensions),
                grouped(1 << dimensions)
            );
        }
        Some(step)
    }
}
