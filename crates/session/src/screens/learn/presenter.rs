//! Presenting the tour to a room. Every step starts fresh, and its answer waits to be revealed.

use super::Learn;
use crate::model::ScreenName;
use crate::model::tour::{Attempt, StepHelp};
use crate::screens::common::{Context, Go};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PresenterAction {
    Start,
    Stop,
    /// From the question to the task, to the answer, and to the next step.
    Forward,
    /// Hides the answer again, or else goes to the step before.
    Backward,
}

impl Learn {
    pub(super) fn update_presenter(
        &mut self,
        action: PresenterAction,
        context: &mut Context,
    ) -> Option<Go> {
        let attempt = Attempt::clone(self.attempt());
        let slide = |step| Go::TourStep(ScreenName::Presentation, step);
        match action {
            PresenterAction::Start if self.name == ScreenName::Learn => {
                return Some(slide(attempt.at));
            }
            PresenterAction::Start => {}
            _ if !self.is_presenting() => {}
            PresenterAction::Stop => return Some(Go::TourStep(ScreenName::Learn, attempt.at)),
            PresenterAction::Forward if self.is_revealed() => {
                return attempt.at.next(self.name).map(slide);
            }
            PresenterAction::Forward if attempt.awaits_guess() => {
                self.document.commit(Attempt { help: StepHelp::GuessWaived, ..attempt });
            }
            PresenterAction::Forward => self.document.commit(attempt.shown()),
            PresenterAction::Backward if self.is_revealed() && attempt.has_task() => {
                self.start_again(context)
            }
            PresenterAction::Backward => return attempt.at.previous(self.name).map(slide),
        }
        None
    }
}
