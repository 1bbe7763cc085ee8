//! Building the cube up, a move at a time.

use super::{Cube, CubeAction};
use crate::model::MoveId;
use crate::model::graph::{PathKind, Subject};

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
        let added = self.graph()?.scene.moves.get(..moves)?;
        let axes = added.iter().filter(|edges| !edges.is_diagonal);
        let growth = match added.last() {
            None => Growth::Point,
            Some(latest) if latest.is_diagonal => {
                // Each bit of a corner's number is an axis that lies between it and corner 0.
                let across = latest.neighbour(0)?;
                let crossed = axes.enumerate().filter(|(axis, _)| across >> axis & 1 == 1);
                Growth::ClosesLoop(crossed.map(|(_, edges)| edges.id).chain([latest.id]).collect())
            }
            Some(_) => Growth::Doubles { dimensions: axes.count() },
        };
        Some(BuildStep { moves, growth })
    }

    /// The next step of building, if the cube is being built.
    pub fn next_in_build(&self) -> Option<CubeAction> {
        let step = self.build_step()?;
        let has_walked = self.view().path_of(PathKind::Loop).is_some();
        Some(if !step.null_set().is_empty() && !has_walked {
            CubeAction::ShowPath(PathKind::Loop)
        } else if step.moves < self.summary()?.most_built() {
            CubeAction::AddMove
        } else {
            CubeAction::Build(None)
        })
    }

    /// Whether a loop has steps left that the next step of building would cut short.
    pub fn is_walking_loop(&self) -> bool {
        self.route().is_some_and(|route| !route.left().is_empty())
    }

    /// The picture keeps its first corner for as long as the marker is in it.
    pub(super) fn first_moves_subject(&self) -> Option<Subject> {
        let count = self.view().built?;
        let now = self.game().now();
        let drawn = self.graph().filter(|graph| graph.corner_of(now.board()).is_some());
        let start = match drawn.map(|graph| &graph.subject) {
            Some(Subject::FirstMoves { start, count: before })
                if *before <= count && start.moves() == now.moves() =>
            {
                start
            }
            _ => now,
        };
        Some(Subject::FirstMoves { start: start.clone(), count })
    }
}
