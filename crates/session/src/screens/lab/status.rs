//! What the lab has to say.

use super::{Lab, LabQuestion, ProofStep};
use crate::model::Corner;
use crate::model::painting::Colouring;
use coincube_solver::{Reason, Verdict};
use std::fmt;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum LabStatus {
    Blank,
    Painted(Rc<Colouring>),
    Proof(&'static ProofStep),
    Unbeaten,
    /// The warden lays the coins of this corner, and hides this key.
    Beaten(Rc<Colouring>, Corner, u8),
    NoStrategy(Reason),
    CannotBeCompleted(Reason),
    SearchStopped,
}

impl Lab {
    pub(crate) fn status(&self) -> LabStatus {
        let colouring = self.colouring().clone();
        let is_blank = colouring.is_blank();
        if let Some(step) = self.proof_step() {
            return LabStatus::Proof(step);
        }
        if let Some((corner, key)) = self.counter_example() {
            return LabStatus::Beaten(colouring, corner, key);
        }
        match self.strategy.output().map(Rc::as_ref) {
            _ if self.question() == Some(LabQuestion::Warden) => LabStatus::Unbeaten,
            Some(&Verdict::Impossible(reason)) if is_blank => LabStatus::NoStrategy(reason),
            Some(&Verdict::Impossible(reason)) => LabStatus::CannotBeCompleted(reason),
            _ if self.strategy.was_stopped() => LabStatus::SearchStopped,
            _ if is_blank => LabStatus::Blank,
            _ => LabStatus::Painted(colouring),
        }
    }
}

impl fmt::Display for LabStatus {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank => out.write_str(
                "Paint corners with keys, so that every corner has a neighbour of every key.",
            ),
            Self::Painted(colouring) => out.write_str(&colouring.summary()),
            Self::Proof(step) => out.write_str(step.text),
            Self::Unbeaten => out
                .write_str("The warden has tried every board and key, and cannot beat this plan."),
            Self::Beaten(colouring, corner, key) => {
                let board = colouring.corner_name(*corner);
                let choices =
                    if colouring.terms().may_pass() { "No flip or pass" } else { "No flip" };
                write!(
                    out,
                    "The warden lays {board} and hides key {key}. {choices} reaches a corner that names it."
                )
            }
            Self::NoStrategy(reason) => write!(out, "There is no strategy. {reason}"),
            Self::CannotBeCompleted(reason) => {
                write!(out, "This colouring cannot be completed. {reason}")
            }
            Self::SearchStopped => out.write_str(
                "Unknown: the search was stopped before it found a strategy or ruled one out.",
            ),
        }
    }
}
