//! Stops a press that would go on as if a refused change had been made.
//!
//! A field is sent when it loses the focus, so one click on Copy can both have a number refused and
//! take the refusal away. The user would get a link with the old number, and the word "Copied".

use super::{Action, LibraryAction, Session, ShareAction};
use crate::model::notice::Fault;
use crate::screens::lab::{LabAction, LabQuestion};
use crate::screens::null_sets::{NullSetsAction, SetterAction};
use crate::screens::shapes::ShapesAction;
use crate::screens::solver::{self, SolverAction, StartAction};
use crate::screens::worksheet::WorksheetAction;

impl Session {
    /// The fault to show in place of doing `action`, if a refusal is on show and `action` uses what
    /// the fields hold. That fault stops nothing, so a second press goes ahead.
    pub(super) fn refusal_that_stops(&self, action: &Action) -> Option<Fault> {
        let Some(Fault::Refused(why)) = self.context.notices.fault() else { return None };
        let not_done = match action {
            Action::Share(ShareAction::Copy(_)) => "copied",
            Action::Share(ShareAction::OpenSheet) => "shared",
            Action::Share(ShareAction::SaveGame) => "saved",
            Action::Library(LibraryAction::Keep) => "kept",
            Action::Worksheet(WorksheetAction::Print) => "printed",
            Action::Solver(SolverAction::Setter(
                solver::SetterAction::MakeWorksheet | solver::SetterAction::MakePuzzle,
            ))
            | Action::SolverStart(StartAction::BeginGrid(_) | StartAction::BeginSwitches)
            | Action::NullSets(NullSetsAction::Setter(SetterAction::Try))
            | Action::Shapes(ShapesAction::Search)
            | Action::Lab(LabAction::Ask(LabQuestion::Search)) => "started",
            _ => return None,
        };
        Some(Fault::StoppedByRefusal { why: why.clone(), not_done })
    }
}
