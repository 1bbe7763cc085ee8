//! Par: the fewest moves from a game's start, worked out as soon as the game is on show.

use super::solve;
use crate::effect::Effects;
use crate::task::{Event, Progress};
use crate::{Cell, Game, Session};
use coincube_solver::{Answer, Solution};
use coincube_worker::jobs::Solve;
use std::rc::Rc;

/// The best solution from the start, so far.
pub fn par(session: &Session) -> Option<Solution> {
    session.play.advice.par(session.game())
}

/// The coins that prove that the game has no solution. Empty if none are known.
pub fn witness(session: &Session) -> &[Cell] {
    for task in [&session.tasks.par, &session.tasks.solve] {
        if let Some(Answer::Unsolvable { witness }) = task.output().map(Rc::as_ref) {
            return witness;
        }
    }
    &[]
}

/// Nobody asked for par, so its work shows only when it fails, and no other work speaks for it.
pub fn failure(session: &Session) -> Option<Progress> {
    let is_shown = session.tasks.par.has_failed() && !session.play.is_help_asked();
    session.tasks.par.progress().filter(|_| is_shown)
}

pub(crate) fn settle(session: &mut Session, effects: &mut Effects) {
    recall(session);
    let game = session.game();
    let job = game.proof().is_none().then(|| Solve::standard(game.start()));
    session.tasks.par.want(job, effects);
}

/// A generated puzzle comes with its par proved, which the solver alone might not manage.
pub(super) fn recall(session: &mut Session) {
    if let Some(moves) = session.game().proof()
        && !par(session).is_some_and(|known| known.is_shortest())
    {
        let solution = Solution::new(moves.to_vec(), moves.len());
        learn(session, &Answer::Solvable(solution));
    }
}

pub(crate) fn hear(session: &mut Session, event: Event<Answer>, effects: &mut Effects) {
    if let Some(answer) = session.tasks.par.update(event, effects) {
        learn(session, &answer);
        solve::spare_search(session);
    }
}

fn learn(session: &mut Session, answer: &Answer) {
    let unplayed = Game::new(session.game().start().clone());
    Rc::make_mut(&mut session.play.advice).learn(&unplayed, answer);
}
