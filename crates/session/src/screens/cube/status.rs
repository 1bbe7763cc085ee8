//! What the Cube screen has to say.

use super::{BuildStep, Cube};
use crate::model::Look;
use crate::model::graph::PathKind;
use crate::model::words::{self, move_with_coins};
use coincube_solver::{Answer, Goal, Solution, counted};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum CubeStatus {
    /// With the name of the move that was added last.
    Build(BuildStep, String),
    /// `last` names the move of the latest step, here and on a tour.
    Solution {
        solution: Solution,
        left: usize,
        last: Option<String>,
    },
    NoSolution,
    /// A null set of `steps` moves.
    Loop {
        step: usize,
        steps: usize,
    },
    NoLoop,
    Tour {
        step: usize,
        steps: usize,
        last: Option<String>,
    },
    At {
        place: Place,
        /// Until the first move, what the goal is. It is empty where that would add nothing.
        goal: Option<String>,
    },
}

/// Where the marker is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// This many moves from the goal.
    Distance(usize),
    CutOff,
    /// Its distance is not listed. A board that is too large to draw may still be known
    /// to be as far from the goal as any.
    Unmeasured {
        tails: usize,
        farthest: Option<usize>,
    },
}

impl Cube {
    pub fn status(&self) -> CubeStatus {
        let building = || {
            let step = self.build_step()?;
            let name = step.moves.checked_sub(1).map(|id| move_with_coins(self.game().moves(), id));
            Some(CubeStatus::Build(step, name.unwrap_or_default()))
        };
        self.path_status().or_else(building).unwrap_or_else(|| CubeStatus::At {
            place: self.place(),
            goal: self.game().played().is_empty().then(|| self.goal_in_words()),
        })
    }

    fn goal_in_words(&self) -> String {
        let goal = self.game().now().goal();
        match self.place() {
            Place::Distance(_) | Place::CutOff if !matches!(goal, Goal::Board(_)) => {
                format!(": {}", words::short_goal(goal, Look::Coins))
            }
            _ => String::new(),
        }
    }

    fn path_status(&self) -> Option<CubeStatus> {
        let route = self.route()?;
        let (step, steps) = (route.at, route.moves.len());
        let last = route.moves[..step].last().map(|&id| self.game().moves().name(id));
        Some(match self.view().path?.kind {
            PathKind::Solution => match &**self.tasks.solve.output()? {
                Answer::Solvable(solution) => {
                    CubeStatus::Solution { solution: solution.clone(), left: steps - step, last }
                }
                Answer::Unsolvable { .. } => CubeStatus::NoSolution,
            },
            PathKind::Loop if steps == 0 => CubeStatus::NoLoop,
            PathKind::Loop => CubeStatus::Loop { step, steps },
            PathKind::Tour => CubeStatus::Tour { step, steps, last },
        })
    }

    fn place(&self) -> Place {
        let coins = self.game().now().board();
        if let Some(graph) = self.graph().filter(|graph| graph.knows_distances())
            && let Some(corner) = graph.corner_of(coins)
        {
            return graph.distance(corner).map_or(Place::CutOff, Place::Distance);
        }
        if self.game().now().is_solved() {
            return Place::Distance(0);
        }
        let summary = self.summary().filter(|summary| summary.is_known_hardest(coins));
        let farthest = summary.and_then(|summary| summary.worst()).filter(|&worst| worst > 0);
        Place::Unmeasured { tails: coins.tails().count(), farthest }
    }
}

impl fmt::Display for CubeStatus {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solution { solution, .. } if solution.moves.is_empty() => {
                out.write_str("Solved: the coins already meet the goal.")
            }
            Self::Build(step, name) => out.write_str(&step.sentence(name)),
            Self::Solution { solution, left, last: Some(name) } if *left > 0 => {
                write!(out, "{solution}. After {name}, {left} to go.")
            }
            Self::Solution { solution, left: 0, .. } => write!(out, "Solved. {solution}."),
            Self::Solution { solution, .. } => write!(out, "{solution}."),
            Self::NoSolution => {
                out.write_str("No solution: no moves lead from this corner to the goal.")
            }
            Self::Loop { step: 0, steps } => {
                write!(out, "A null set of {} is a closed loop.", counted(*steps, "move"))
            }
            Self::Loop { step, steps } if step == steps => write!(
                out,
                "Back at the same corner: these {steps} moves turn each coin an even number of \
                 times, so this null set is a loop."
            ),
            Self::Loop { step, steps } => write!(out, "Move {step} of {steps} round the loop."),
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
            Self::At { place, goal: None } => write!(out, "You are {place}."),
            Self::At { place, goal: Some(goal) } => {
                write!(out, "You are {place}{goal}. Make a move, or pick a corner.")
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
            Self::Unmeasured { tails, farthest } => {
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
