//! My shortest routes: the corners and edges on every shortest way home.

use super::chart::Subject;
use super::view::Layout;
use crate::edit::Help;
use crate::effect::Effects;
use crate::words::grouped;
use crate::{Corner, Game, Session};
use coincube_solver::{Routes, RoutesError, counted};
use coincube_worker::jobs::FindRoutes;

/// The game where the routes begin, if they are on show.
fn base(session: &Session) -> Option<Game> {
    let is_shown = session.cube.view.layout == Some(Layout::Routes);
    is_shown.then(|| session.game().rewound(session.cube.view.routes_from))
}

fn found(session: &Session) -> Option<&Routes> {
    Result::as_ref(session.tasks.routes.output()?).ok()
}

pub(super) fn subject(session: &Session) -> Option<Subject> {
    Some(Subject::Routes {
        start: base(session)?.now().clone(),
        found: session.tasks.routes.output().cloned(),
        worst: session.cube.atlas()?.worst(),
    })
}

pub(super) fn settle(session: &mut Session, effects: &mut Effects) {
    let job = base(session).map(|base| FindRoutes(base.now().clone()));
    session.tasks.routes.want(job, effects);
    if found(session).is_some_and(|routes| !routes.edges.is_empty()) {
        session.mark_helped(Help::Solution);
    }
}

/// Plays from the start of the routes to one of their corners. Returns whether they are on show.
pub(super) fn go_to(session: &mut Session, corner: Corner) -> bool {
    let (Some(base), Some(routes)) = (base(session), found(session)) else { return false };
    let way = routes.corners[corner].clone();
    session.replay(&base, &way);
    true
}

pub(super) fn summary(session: &Session) -> String {
    let Some(outcome) = session.tasks.routes.output() else {
        let is_running = session.tasks.routes.is_running();
        return if is_running { "Finding them…" } else { "They have not been found." }.into();
    };
    let limit = grouped(FindRoutes::MOST_CORNERS);
    let advice = "Follow Solve for a few moves, and the rest will fit.";
    match &**outcome {
        Ok(routes) if routes.edges.is_empty() => "You are at the goal already.".into(),
        Ok(routes) => format!(
            "{} of {}, played in any order, through {} boards.",
            counted(routes.solutions, "shortest solution"),
            counted(routes.corners.iter().map(Vec::len).max().unwrap_or(0), "move"),
            grouped(routes.corners.len()),
        ),
        Err(RoutesError::TooLong(moves)) => format!(
            "They take at least {moves} moves, so they pass the limit of {limit} corners. {advice}"
        ),
        Err(RoutesError::TooMany(moves)) => format!(
            "They take {moves} moves, and are too many for the limit of {limit} corners. {advice}"
        ),
        Err(other) => other.to_string(),
    }
}
