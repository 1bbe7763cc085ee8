//! Setting a challenge on the board in hand: which sets are given, and what is asked.

use super::NullSets;
use crate::model::workbench::MAX_KEPT;
use crate::model::{Exploration, Given};
use crate::screens::common::{Context, Go};
use coincube_formats::{ChallengeKind, parse_number};

const USUAL_TO_FIND: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum SetterAction {
    Question(String),
    Give(Given),
    /// How many sets to leave out when they are chosen, as it was typed.
    ToFind(String),
    /// Opens it as a reader will.
    Try,
}

impl NullSets {
    pub fn given(&self) -> Given {
        let unsaid = if self.selected_places().is_empty() { Given::Chosen } else { Given::Ticked };
        self.board.document.view.setter.given.unwrap_or(unsaid)
    }

    /// How many sets a choice of them leaves out.
    pub fn to_find(&self) -> usize {
        let nullity = self.facts.output().map_or(USUAL_TO_FIND, |facts| facts.nullity());
        let usual = USUAL_TO_FIND.min(nullity.saturating_sub(1));
        self.board.document.view.setter.to_find.unwrap_or(usual).min(nullity).max(1)
    }

    /// The challenge as it stands and the number of sets to find, or why there is none.
    pub fn made_challenge(&self) -> Result<(Exploration, usize), &'static str> {
        let basis = &self.basis.output().ok_or("Finding this board’s null sets…")?.sets;
        if basis.is_empty() {
            return Err("This board has no null sets to find. Try a larger one.");
        }
        if basis.len() > MAX_KEPT {
            return Err(
                "This board has more independent null sets than can be kept, which is 200.",
            );
        }
        let mut challenge = Exploration::clone(self.board.document.present());
        let workbench = &mut challenge.workbench;
        workbench.challenge = Some(ChallengeKind::Custom);
        workbench.kept = match self.given() {
            Given::Ticked => self.selected_sets(),
            Given::Chosen => basis[..basis.len().saturating_sub(self.to_find())].to_vec(),
        };
        workbench.given = workbench.kept.len();
        match basis.len() - workbench.survey(self.moves()).span.rank() {
            0 => Err("The ticked sets make every null set, so none is left to find. Untick one."),
            left => Ok((challenge.as_set(), left)),
        }
    }

    pub(super) fn update_setter(
        &mut self,
        action: SetterAction,
        context: &mut Context,
    ) -> Option<Go> {
        match action {
            _ if self.workbench().is_challenge() => {}
            SetterAction::Question(text) => {
                self.board.edit_workbench(|workbench, _| workbench.ask(&text))
            }
            SetterAction::Give(given) => self.board.document.view.setter.given = Some(given),
            SetterAction::ToFind(text) => {
                let most = self.facts.output().map_or(1, |facts| facts.nullity().max(1));
                let count = context.notices.accept(parse_number(
                    "number of sets to find",
                    &text,
                    1..=most,
                ))?;
                self.board.document.view.setter.to_find = Some(count);
            }
            SetterAction::Try => return Some(Go::Challenge(self.made_challenge().ok()?.0)),
        }
        None
    }
}
