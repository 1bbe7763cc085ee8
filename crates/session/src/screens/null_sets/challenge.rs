//! A challenge: given some of a board's null sets, find the rest. One on the 4×4 is built in.
//!
//! The user's progress in each challenge is a document. A friend's link that shows other sets opens
//! as another document, and so costs them nothing.

use super::NullSets;
use super::help::{SetHelp, help_towards};
use crate::model::words::{self, MAX_WRITTEN_EXPONENT};
use crate::model::workbench::{MoveSet, Workbench};
use crate::model::{Exploration, ScreenName};
use crate::screens::common::Go;
use crate::screens::common::derived::Derived;
use coincube_formats::ChallengeKind;
use coincube_solver::{Isometry, Moves, NullBasis, counted};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeAction {
    /// Goes to the 4×4 challenge, as the user left it.
    Take,
    /// Goes from a friend's sets to the user's own progress in the same challenge.
    Resume,
    StartAgain,
    Leave,
    Hint,
    ShowAnswer,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Hints {
    /// The sets that were kept when the hints on show were asked for.
    kept: Vec<MoveSet>,
    shown: usize,
    /// From the sets kept, and whether the basis has arrived.
    help: Derived<(Vec<MoveSet>, bool), Option<SetHelp>>,
}

impl Hints {
    pub fn reconcile(
        &mut self,
        moves: &Moves,
        workbench: &Workbench,
        basis: Option<&Rc<NullBasis>>,
    ) {
        if self.kept != workbench.kept {
            self.kept.clone_from(&workbench.kept);
            self.shown = 0;
        }
        self.help.refresh((workbench.kept.clone(), basis.is_some()), |_| {
            help_towards(moves, workbench, &basis?.sets)
        });
    }
}

impl NullSets {
    pub fn challenge_title(&self) -> &str {
        match (self.workbench().challenge, self.board.game().title()) {
            (Some(ChallengeKind::FourByFour), _) => "The 4×4 challenge",
            (_, "") => "A null-set challenge",
            (_, title) => title,
        }
    }

    /// What there is still to do.
    pub fn assignment(&self) -> String {
        let Some(facts) = self.facts.output() else { return String::new() };
        let left = self.left_to_find().unwrap_or(0);
        match left {
            0 if facts.nullity() > MAX_WRITTEN_EXPONENT => {
                "Complete! These sets combine to give every null set.".into()
            }
            0 => {
                let all = words::grouped(1 << facts.nullity());
                format!("Complete! These sets combine to give all {all} null sets.")
            }
            1 if !self.workbench().found().is_empty() => {
                "One to go. Find a null set that is not a combination of these.".into()
            }
            _ => {
                let all = counted(facts.nullity(), "independent null set");
                match facts.nullity() - left {
                    0 => format!("This board has {all}. Find and keep {left}."),
                    held => format!("This board has {all}, and you have {held}. Find {left} more."),
                }
            }
        }
    }

    /// `None` when the challenge is complete, or until the solver has a basis.
    fn help(&self) -> Option<&SetHelp> {
        self.hints.help.get()?.as_ref().as_ref()
    }

    pub fn has_help(&self) -> bool {
        self.help().is_some()
    }

    pub fn hints_shown(&self) -> &[String] {
        self.help().map_or(&[], |help| &help.hints[..self.hints.shown])
    }

    /// The rotation or reflection that a hint on show names.
    pub fn hinted_symmetry(&self) -> Option<Isometry> {
        self.help()?.symmetry.filter(|_| !self.has_another_hint())
    }

    pub fn has_another_hint(&self) -> bool {
        self.help().is_some_and(|help| self.hints.shown < help.hints.len())
    }

    /// Whether the sets on show are the user's own, and not a link's or a copy's.
    pub fn shows_own_progress(&self) -> bool {
        let document = &self.board.document;
        document.present().challenge_id().is_some_and(|own| document.id.name.starts_with(&own.name))
    }

    pub fn can_start_again(&self) -> bool {
        self.shows_own_progress() && !self.workbench().found().is_empty()
    }

    pub(super) fn update_challenge(&mut self, action: ChallengeAction) -> Option<Go> {
        let present = self.board.document.present();
        match action {
            ChallengeAction::Take => return Some(Go::Challenge(Exploration::four_by_four())),
            _ if !present.workbench.is_challenge() => {}
            ChallengeAction::Resume => return Some(Go::Challenge(present.as_set())),
            ChallengeAction::Leave => return Some(Go::Screen(ScreenName::NullSets)),
            ChallengeAction::StartAgain if self.can_start_again() => {
                self.board.document.commit(present.as_set())
            }
            ChallengeAction::Hint if self.has_another_hint() => self.hints.shown += 1,
            ChallengeAction::ShowAnswer => self.open(self.help()?.answer.clone()),
            ChallengeAction::StartAgain | ChallengeAction::Hint => {}
        }
        None
    }
}
