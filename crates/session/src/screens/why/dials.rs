//! "Why it works" for dials. The other topics are for two faces.

use super::{Equation, Shown, Subject, Term, Why, WhyStatus};
use crate::model::words::{Witness, times};
use crate::model::{Cell, MoveId};
use coincube_solver::counted;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DialsStatus {
    TwoFacesOnly,
    /// The dials are numbered by how often the solution turns them.
    Turns {
        faces: usize,
        cancelled: usize,
    },
    DialTurned {
        dial: String,
        from: usize,
        turns: usize,
        faces: usize,
    },
    Witness(Witness),
    /// Each move of the chosen dial is shown with what it adds to the witness's sum.
    MovesKeepSum {
        faces: usize,
    },
}

impl Why {
    pub(super) fn why_dials_work(&self, solution: &[MoveId]) -> Shown {
        let (board, moves) = (self.puzzle.board(), self.puzzle.moves());
        let (turns, faces) = (self.turns(solution), board.faces());
        let Some(dial) = self.coin else {
            let status =
                WhyStatus::Dials(DialsStatus::Turns { faces, cancelled: self.cancelled() });
            return Shown { status, thin: solution.to_vec(), turns, ..Shown::default() };
        };
        let status = WhyStatus::Dials(DialsStatus::DialTurned {
            dial: self.game.lamp_label(dial),
            from: board.position(dial).unwrap_or(0),
            turns: turns[dial],
            faces,
        });
        let (bold, thin) = moves.through(dial).iter().partition(|id| solution.contains(id));
        let equation = Some(self.equation_of(dial));
        Shown { status, bold, thin, ringed: vec![dial], turns, equation }
    }

    pub(super) fn why_dials_have_none(&self) -> Shown {
        let ringed = self.witness().to_vec();
        let moves = self.puzzle.moves();
        let Some(dial) = self.coin else {
            let witness = Witness::of(&self.puzzle, &ringed, self.look());
            let status = WhyStatus::Dials(DialsStatus::Witness(witness));
            return Shown { status, ringed, ..Shown::default() };
        };
        let mut weights = vec![0; moves.shape().cells()];
        for &cell in &ringed {
            weights[cell] += 1;
        }
        let weight = |&cell: &Cell| weights[cell];
        let term = |&id: &MoveId| Term {
            ringed: Some(moves.all()[id].cells.iter().map(weight).sum()),
            ..Term::of(id)
        };
        let terms = moves.through(dial).iter().map(term).collect();
        Shown {
            status: WhyStatus::Dials(DialsStatus::MovesKeepSum { faces: moves.shape().faces() }),
            thin: moves.through(dial).to_vec(),
            equation: Some(Equation {
                subject: Subject::MovesOf(dial),
                terms,
                total: 0,
                aim: None,
            }),
            ringed,
            ..Shown::default()
        }
    }
}

impl fmt::Display for DialsStatus {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TwoFacesOnly => out.write_str(
                "This part is for coins with two faces. The first tab explains these dials.",
            ),
            Self::Turns { faces, cancelled } => {
                if *cancelled > 0 {
                    write!(out, "{cancelled} of the moves played only turned dials right round. ")?;
                }
                write!(
                    out,
                    "Each small number is how often the solution turns that dial. Add it to the \
                     dial, starting again from 0 at {faces}, and you get the goal. Choose a dial."
                )
            }
            Self::DialTurned { dial, from, turns, faces } => {
                let sum = from + turns;
                write!(out, "{dial} is turned {}: {from} + {turns} = {sum}", times(*turns))?;
                if sum >= *faces {
                    let laps = counted(sum / faces, "full turn");
                    write!(out, ". Without {laps} of {faces}, that is {}", sum % faces)?;
                }
                out.write_str(", as the goal needs.")
            }
            Self::Witness(witness) => {
                write!(out, "No solution. {witness} Choose a dial to check its moves.")
            }
            Self::MovesKeepSum { faces } => write!(
                out,
                "Each move adds a multiple of {faces} to the sum of the ringed dials, so its \
                 remainder stays as it is."
            ),
        }
    }
}
