//! What the Solver has to say.

use super::{NearestBoard, Solver};
use crate::model::gesture::Tool;
use crate::model::words::{self, Witness};
use crate::model::{Look, Origin};
use coincube_solver::{Count, Solution, counted};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum SolverStatus {
    /// The board meets the goal, but perhaps only because nothing has been entered.
    AtGoal {
        look: Look,
        is_untouched: bool,
    },
    /// These switches turn nothing yet, and the others cannot reach the goal.
    Unwired {
        look: Look,
        labels: Vec<String>,
        is_first: bool,
    },
    Tool(Tool, Look),
    MakingPuzzle,
    Searching,
    /// The search ended before its first answer.
    Unanswered,
    Solution {
        best: Solution,
        solutions: Option<Count>,
        /// Of the way on show, which may be longer than the best.
        length: usize,
        ticked: usize,
    },
    NoSolution(Witness),
    /// The user is on the way to the nearest board.
    NearingGoal {
        left: usize,
        wrong: usize,
        look: Look,
    },
}

impl Solver {
    pub(crate) fn status(&self) -> SolverStatus {
        let (game, look) = (self.game(), self.look());
        let labels = self.unwired();
        let is_first = labels.len() == game.moves().switches().len();
        if let Some(tool @ (Tool::Goal | Tool::Shape)) = self.tool {
            return SolverStatus::Tool(tool, look);
        }
        match (self.best(), self.route(), self.nearest()) {
            _ if self.is_making_puzzle() => SolverStatus::MakingPuzzle,
            _ if is_first && !labels.is_empty() => SolverStatus::Unwired { look, labels, is_first },
            _ if game.start().is_solved() => {
                let is_untouched =
                    self.document.origin != Origin::Link && !self.document.is_touched;
                SolverStatus::AtGoal { look, is_untouched }
            }
            (Some(best), Some(route), _) => SolverStatus::Solution {
                best,
                solutions: self.solution_count(),
                length: route.moves.len(),
                ticked: route.at,
            },
            (_, Some(route), Some(nearest)) if route.at > 0 => SolverStatus::NearingGoal {
                left: route.left().len(),
                wrong: nearest.wrong.len(),
                look,
            },
            _ if !self.witness().is_empty() => {
                SolverStatus::NoSolution(Witness::of(game.start(), self.witness(), look))
            }
            _ if self.tasks.answer.output().is_some() => {
                SolverStatus::Unwired { look, labels, is_first }
            }
            _ if self.tasks.answer.is_running() => SolverStatus::Searching,
            _ => SolverStatus::Unanswered,
        }
    }
}

impl fmt::Display for SolverStatus {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AtGoal { look, is_untouched: true } => {
                out.write_str(&Tool::Turn.instruction(*look))
            }
            Self::AtGoal { look, .. } => {
                write!(out, "Solved: the board meets the goal. {}", Tool::Turn.instruction(*look))
            }
            Self::Unwired { look, is_first: true, .. } => write!(
                out,
                "Set the {noun}s as they are now. Then, in each switch’s row, tap the {noun}s that it turns.",
                noun = look.noun()
            ),
            Self::Unwired { look, labels, .. } => {
                write!(out, "No solution yet. Tap the {}s that “{}” turns.", look.noun(), labels[0])
            }
            Self::Tool(tool, look) => out.write_str(&tool.instruction(*look)),
            Self::MakingPuzzle => out.write_str("Making a puzzle…"),
            Self::Searching => out.write_str("Looking for the fewest moves…"),
            Self::Unanswered => out.write_str("The search ended before it had an answer."),
            Self::Solution { best, solutions, length, ticked } => {
                if ticked == length {
                    out.write_str("Solved! ")?;
                }
                if *length > best.moves.len() {
                    write!(out, "This way has {length} moves. The best has ")?;
                }
                write!(out, "{best}.")?;
                match solutions {
                    _ if (1..*length).contains(ticked) => {
                        write!(out, " {} to go.", length - ticked)
                    }
                    Some(Count::ONE) => out.write_str(" There is only 1 solution."),
                    Some(count) => write!(out, " There are {} solutions.", words::count(*count)),
                    None => Ok(()),
                }
            }
            Self::NoSolution(witness) => write!(out, "No solution. {witness}"),
            Self::NearingGoal { left: 0, wrong, look } => {
                write!(out, "No solution. This leaves {} wrong.", counted(*wrong, look.noun()))
            }
            Self::NearingGoal { left, wrong, look } => write!(
                out,
                "No solution. {left} to go, to leave only {} wrong.",
                counted(*wrong, look.noun())
            ),
        }
    }
}

impl NearestBoard {
    pub fn in_words(&self, look: Look) -> String {
        let wrong = counted(self.wrong.len(), look.noun());
        let nearest = match self.lower_bound {
            least if least >= self.wrong.len() => {
                format!("that can be reached, with {wrong} wrong")
            }
            least => format!("found, with {wrong} wrong. Any has at least {least}"),
        };
        format!(
            "Check that you copied the puzzle exactly. If so, this is the nearest board {nearest}."
        )
    }
}
