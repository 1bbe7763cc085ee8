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
    /// A puzzle is easier than was asked for.
    TooEasy(Notice),
    TooFew(usize),
    Ready(usize),
}

impl Worksheet {
    pub(crate) fn status(&self) -> WorksheetStatus {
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
        } else if let Some(shortfall) = shortfall {
            WorksheetStatus::TooEasy(shortfall)
        } else if made < wanted {
            WorksheetStatus::TooFew(made)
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
            Self::TooEasy(ref shortfall) => shortfall.fmt(out),
            Self::TooFew(made) => write!(out, "Found only {}.", counted(made, "different puzzle")),
            Self::Ready(made) => {
                write!(out, "{}, with the answers on a page of their own.", counted(made, "puzzle"))
            }
        }
    }
}
