//! What the Cube screen has to say.

use super::Cube;
use coincube_solver::{Solution, counted};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum CubeStatus {
    Solution {
        solution: Solution,
        is_solved: bool,
    },
    NoSolution,
    /// A null set of this many moves.
    Loop(usize),
    NoLoop,
    /// `last` names the move of the latest step.
    Tour {
        step: usize,
        steps: usize,
        last: Option<String>,
    },
    At {
        place: Place,
        has_moved: bool,
    },
}

/// Where the marker is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// This many moves from the goal.
    Distance(usize),
    CutOff,
    /// The graph is not shaded by distance. A board that is too large to draw may still be known
    /// to be as far from the goal as any.
    Unshaded {
        tails: usize,
        farthest: Option<usize>,
    },
}

impl Cube {
    pub fn status(&self) -> CubeStatus {
        let at =
            || CubeStatus::At { place: self.place(), has_moved: !self.game().played().is_empty() };
        self.shown_path().map_or_else(at, |(_, status)| status)
    }

    fn place(&self) -> Place {
        let coins = self.game().now().board();
        let shaded = self.graph().filter(|graph| graph.farthest().is_some());
        if let Some(graph) = shaded
            && let Some(corner) = graph.corner_of(coins)
        {
            return graph.distance(corner).map_or(Place::CutOff, Place::Distance);
        }
        let summary = self.summary().filter(|summary| summary.is_known_hardest(coins));
        let farthest = summary.and_then(|summary| summary.worst()).filter(|&worst| worst > 0);
        Place::Unshaded { tails: coins.tails().count(), farthest }
    }
}

impl fmt::Display for CubeStatus {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solution { solution, .. } if solution.moves.is_empty() => {
                out.write_str("Solved: the coins already meet the goal.")
            }
            Self::Solution { solution, is_solved: true } => write!(out, "Solved. {solution}."),
            Self::Solution { solution, .. } => write!(out, "{solution}."),
            Self::NoSolution => {
                out.write_str("No solution: no moves lead from this corner to the goal.")
            }
            Self::Loop(size) => {
                write!(out, "A null set of {} is a closed loop.", counted(*size, "move"))
            }
            Self::NoLoop => out.write_str(
                "This board has no null sets: a loop must play each move an even number of times.",
            ),
            Self::Tour { steps, last: None, .. } => {
                write!(
                    out,
                    "The Gray code visits {steps} corners, each once, and comes back to the start."
                )
            }
            Self::Tour { step, steps, .. } if step == steps => {
                write!(out, "Back at the start, after all {steps} corners.")
            }
            Self::Tour { step, steps, last: Some(name) } => {
                write!(out, "Step {step} of {steps}: {name} reaches a new corner.")
            }
            Self::At { place, has_moved: true } => write!(out, "You are {place}."),
            Self::At { place, .. } => {
                write!(out, "You are {place}. Make a move, or pick a corner.")
            }
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Distance(0) => out.write_str("at the goal"),
            Self::Distance(moves) => write!(out, "{} from the goal", counted(moves, "move")),
            Self::CutOff => out.write_str("cut off from the goal"),
            Self::Unshaded { tails, farthest } => {
                write!(out, "at a board with {}", counted(tails, "tail"))?;
                match farthest {
                    Some(moves) => write!(
                        out,
                        ", {} from the goal, and none that can be solved is further",
                        counted(moves, "move")
                    ),
                    None => Ok(()),
                }
            }
        }
    }
}
