//! Presenting the tour to a room. Each press of → shows one more thing, and ← takes just that back.

use super::Learn;
use crate::model::painting::Brush;
use crate::model::tour::{Attempt, LESSON_CHAPTERS, Presenter, TourStep};
use crate::screens::common::Go;
use std::mem::take;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PresenterAction {
    /// The whole tour, from the step on show.
    Start,
    StartLesson,
    Stop,
    Forward,
    Backward,
}

impl Learn {
    pub(super) fn update_presenter(&mut self, action: PresenterAction) -> Option<Go> {
        let attempt = Attempt::clone(self.attempt());
        let presenter = match (action, &mut self.presenter) {
            (PresenterAction::Start, None) => {
                return Some(Go::Slide(attempt.at, None, Presenter::new(false)));
            }
            (PresenterAction::StartLesson, None) => {
                return Some(Go::Slide(
                    TourStep::start_of(LESSON_CHAPTERS[0]),
                    None,
                    Presenter::new(true),
                ));
            }
            (PresenterAction::Start | PresenterAction::StartLesson, Some(_)) | (_, None) => {
                return None;
            }
            (PresenterAction::Stop, Some(_)) => return Some(Go::TourStep(attempt.at)),
            (_, Some(presenter)) => presenter,
        };
        let next = if action == PresenterAction::Backward {
            presenter.earlier.pop().or_else(|| beat_before(&attempt, presenter))?
        } else if let Some(beat) = attempt.next_beat() {
            presenter.earlier.push(attempt.clone());
            beat
        } else {
            let step = presenter.after(attempt.at)?;
            presenter.earlier.push(attempt);
            return Some(Go::Slide(step, None, take(presenter)));
        };
        if next.at != attempt.at {
            return Some(Go::Slide(next.at, Some(Box::new(next)), take(presenter)));
        }
        self.show_beat(next);
        None
    }

    pub(crate) fn show_beat(&mut self, beat: Attempt) {
        self.brush = Brush::default();
        self.brush.dip(beat.latest_region().unwrap_or(0));
        self.document.commit(beat);
    }
}

/// Where no press of → has led here, ← goes to the start of the step, and then to the end of the last.
fn beat_before(attempt: &Attempt, presenter: &Presenter) -> Option<Attempt> {
    let beats = attempt.fresh().beats();
    match beats.iter().position(|beat| beat == attempt) {
        Some(0) => Attempt::new(presenter.before(attempt.at)?).beats().pop(),
        place => beats.into_iter().nth(place.map_or(0, |place| place - 1)),
    }
}
