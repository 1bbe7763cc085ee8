//! What the Worksheet screen has to say.

use super::{MAX_SIDE, Worksheet};
use crate::model::notice::Notice;
use coincube_solver::counted;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum WorksheetStatus {
    TooLarge,
    Making {
        made: usize,
        wanted: usize,
        is_print_due: bool,
    },
    Stopped {
        made: usize,
        wanted: usize,
    },
    /// The sheet has fewer puzzles than were asked for, or easier ones, or both.
    Short {
        made: usize,
        wanted: usize,
        too_easy: Option<Notice>,
    },
    Ready(usize),
}

impl Worksheet {
    pub fn status(&self) -> WorksheetStatus {
        let sheet = self.sheet();
        let (made, wanted) = (self.puzzles().len(), sheet.count);
        let shortfall =
            self.puzzles().iter().find_map(|new_puzzle| sheet.options.shortfall(new_puzzle));
        if sheet.longer_side() > MAX_SIDE {
            WorksheetStatus::TooLarge
        } else if self.task.is_running() {
            WorksheetStatus::Making { made, wanted, is_print_due: self.is_print_due }
        } else if self.task.was_stopped() || self.task.has_failed() {
            WorksheetStatus::Stopped { made, wanted }
        } else if made < wanted || shortfall.is_some() {
            WorksheetStatus::Short { made, wanted, too_easy: shortfall }
        } else {
            WorksheetStatus::Ready(made)
        }
    }
}

impl fmt::Display for WorksheetStatus {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TooLarge => write!(
                out,
                "A worksheet takes boards of up to {MAX_SIDE} coins a side. \
                 Go back and choose a smaller size."
            ),
            Self::Making { made, wanted, is_print_due } => {
                let then = if is_print_due { " It will print when all are made." } else { "" };
                write!(out, "Made {made} of {wanted}…{then}")
            }
            Self::Stopped { made, wanted } => {
                write!(out, "Made {made} of {wanted}, and stopped there.")
            }
            Self::Short { made, wanted, ref too_easy } => {
                let found = counted(made, "different puzzle");
                let too_few = (made < wanted)
                    .then(|| format!("Found only {found} of the {wanted} asked for."));
                let sentences = too_few.into_iter().chain(too_easy.iter().map(Notice::to_string));
                out.write_str(&sentences.collect::<Vec<String>>().join(" "))
            }
            Self::Ready(made) => {
                write!(out, "{}, with the answers on a page of their own.", counted(made, "puzzle"))
            }
        }
    }
}
