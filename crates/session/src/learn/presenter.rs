//! Presenting the tour to a room. Every step starts fresh, and its answer waits to be revealed.

use super::{Attempt, Help, Stop, is_revealed};
use crate::lab::Brush;
use crate::{Screen, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PresenterAction {
    Start,
    Stop,
    /// From the question to the task, to the answer, and to the next step.
    Forward,
    /// Hides the answer again, or else goes to the step before.
    Backward,
}

pub(super) fn update(session: &mut Session, action: PresenterAction) {
    let attempt = session.learn.attempts.present().clone();
    let has_answer_out = is_revealed(session);
    match action {
        PresenterAction::Start => {
            session.learn.is_presenting = true;
            go_to(session, Some(attempt.stop));
        }
        PresenterAction::Stop => session.learn.is_presenting = false,
        _ if !session.learn.is_presenting => {}
        PresenterAction::Forward if has_answer_out => {
            go_to(session, attempt.stop.next(Screen::Learn))
        }
        PresenterAction::Forward if attempt.awaits_guess() => {
            session
                .learn
                .attempts
                .commit(Attempt { help: Help::GuessWaived, ..Attempt::clone(&attempt) });
        }
        PresenterAction::Forward => session.learn.attempts.commit(attempt.shown()),
        PresenterAction::Backward if has_answer_out && attempt.has_task() => {
            go_to(session, Some(attempt.stop));
        }
        PresenterAction::Backward => go_to(session, attempt.stop.previous(Screen::Learn)),
    }
}

fn go_to(session: &mut Session, stop: Option<Stop>) {
    if let Some(stop) = stop {
        let fresh = super::fresh_attempt(&session.learn.attempts, stop);
        session.learn.attempts.commit(fresh);
        session.brush = Brush::default();
    }
}
