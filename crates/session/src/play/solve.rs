//! Solve, from the button to the proof and back.
//!
//! 1. The button sends [`SolveAction::Ask`], and `update` notes the position.
//! 2. Until a proved answer is known, which par may bring, `settle` runs a [`Solve`] job from there.
//! 3. The worker sends each better answer, and `hear` pools it with par and the hints.
//! 4. The screen draws [`route`], and its status words [`best`]: proved shortest, or best found.
//! 5. The first step, by the player or by hand, *holds* the moves and ends the search, so that they
//!    stay put. Any move off the route closes it.

use crate::effect::Effects;
use crate::task::Event;
use crate::{Fold, Game, MoveId, Route, Session};
use coincube_solver::{Answer, Effort, Solution};
use coincube_worker::jobs::{FindNullBasis, Solve};
use std::rc::Rc;

/// Solve keeps improving an unproved answer for this long, unless it is stopped.
const SOLVE_MILLISECONDS: u32 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolveAction {
    Ask,
    /// Shows another solution: this one plus the null set at this place in the basis.
    AddNullSet(usize),
}

/// A press of Solve.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Solving {
    /// Where it was pressed.
    base: Game,
    /// No proved answer was known yet.
    needs_search: bool,
    /// The moves, once they must stay put.
    held: Option<Vec<MoveId>>,
}

pub(crate) fn update(session: &mut Session, action: SolveAction, effects: &mut Effects) {
    match action {
        SolveAction::Ask => ask(session, effects),
        SolveAction::AddNullSet(place) => {
            if let Some(route) = route(session)
                && let Some(basis) = session.tasks.null_basis.output()
                && let Some(null_set) = basis.sets.get(place)
            {
                let moves = route.plus(null_set);
                session.replay(&route.base, &[]);
                hold_moves(session, moves, effects);
            }
        }
    }
}

fn ask(session: &mut Session, effects: &mut Effects) {
    let base = session.game().clone();
    let needs_search = !session.play.advice.is_proved(&base);
    session.play.hinting = None;
    session.play.solving = Some(Solving { base, needs_search, held: None });
    // A search that has ended starts again, and one under way from here carries on.
    if !session.tasks.solve.is_running() {
        session.tasks.solve.want(None, effects);
    }
}

/// Par has a head start, so its proof may come before Solve's own worker is even ready.
pub(super) fn spare_search(session: &mut Session) {
    if let Some(solving) = &mut session.play.solving
        && session.play.advice.is_proved(&solving.base)
    {
        solving.needs_search = false;
    }
}

pub(crate) fn settle(session: &mut Session, effects: &mut Effects) {
    let game = &session.workspaces.present().game;
    let solving = &mut session.play.solving;
    solving.take_if(|solving| {
        let held = solving.held.as_deref().unwrap_or_default();
        game.hides_help || Route::in_any_order(game, &solving.base, held).is_none()
    });
    let job = solving.as_ref().filter(|solving| solving.needs_search).map(|solving| Solve {
        puzzle: solving.base.now().clone(),
        effort: Effort::UntilStopped,
        milliseconds: Some(SOLVE_MILLISECONDS),
    });
    session.tasks.solve.want(job, effects);

    if session.play.solving.is_none() {
        session.open_folds.remove(Fold::OtherSolutions);
    }
    let wants_basis = session.is_open(Fold::OtherSolutions);
    let job = wants_basis.then(|| FindNullBasis(session.game().shape()));
    session.tasks.null_basis.want(job, effects);
}

pub(crate) fn hear(session: &mut Session, event: Event<Answer>, effects: &mut Effects) {
    if let Some(answer) = session.tasks.solve.update(event, effects)
        && let Some(solving) = &session.play.solving
    {
        Rc::make_mut(&mut session.play.advice).learn(&solving.base, &answer);
    }
}

/// The best solution from where Solve was pressed. It waits for the search's first word.
pub fn best(session: &Session) -> Option<Solution> {
    let solving = session.play.solving.as_ref()?;
    let search = &session.tasks.solve;
    if search.output().is_none() && (search.is_running() || search.has_failed()) {
        return None;
    }
    session.play.advice.for_position(&solving.base)
}

/// The solution on show.
pub fn route(session: &Session) -> Option<Route> {
    let solving = session.play.solving.as_ref()?;
    let moves = solving.held.clone().or_else(|| Some(best(session)?.moves))?;
    Route::in_any_order(session.game(), &solving.base, &moves)
}

/// Plays the solution up to `step`.
pub(crate) fn seek(session: &mut Session, step: usize, effects: &mut Effects) {
    if let Some(route) = hold(session, effects) {
        session.replay(&route.base, &route.moves[..step]);
    }
}

/// Fixes the solution on show, if there is one, and returns it.
pub(super) fn hold(session: &mut Session, effects: &mut Effects) -> Option<Route> {
    let route = route(session)?;
    hold_moves(session, route.moves.clone(), effects);
    Some(route)
}

fn hold_moves(session: &mut Session, moves: Vec<MoveId>, effects: &mut Effects) {
    session.tasks.solve.stop(effects);
    if let Some(solving) = &mut session.play.solving {
        solving.held = Some(moves);
    }
}
