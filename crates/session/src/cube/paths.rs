//! Paths through the graph: the shortest way home, a null set's loop, and the Gray-code tour.

use super::view::{Path, PathKind};
use crate::edit::Help;
use crate::effect::Effects;
use crate::{MoveId, Route, Session};
use coincube_solver::{Answer, counted};
use coincube_worker::jobs::{FindNullBasis, Solve};

/// A path's moves, and what to say of them.
struct Found {
    moves: Vec<MoveId>,
    caption: String,
}

pub(super) fn ask(session: &mut Session, kind: PathKind) {
    let same_kind = session.cube.view.path.filter(|path| path.kind == kind);
    let repeats = same_kind.map_or(0, |path| path.repeats + 1);
    session.cube.view.path = Some(Path { kind, from: session.game().played().len(), repeats });
}

pub(super) fn settle(session: &mut Session, effects: &mut Effects) {
    let game = session.game();
    let path_of = |kind| session.cube.view.path.filter(|path| path.kind == kind);
    let solve = path_of(PathKind::Solution).map(|it| Solve::standard(game.rewound(it.from).now()));
    let basis = path_of(PathKind::Loop).map(|_| FindNullBasis(game.shape()));
    let is_solution = solve.is_some();
    session.tasks.solve.want(solve, effects);
    session.tasks.null_basis.want(basis, effects);

    if is_solution && route(session).is_some_and(|route| !route.moves.is_empty()) {
        session.mark_helped(Help::Solution);
    }
}

fn found(session: &Session, path: Path) -> Option<Found> {
    let nothing = |why: &str| Found { moves: Vec::new(), caption: why.into() };
    Some(match path.kind {
        PathKind::Solution if session.tasks.solve.is_running() => return None,
        PathKind::Solution => match &**session.tasks.solve.output()? {
            Answer::Solvable(solution) => {
                let home = if session.game().now().is_solved() { "Solved. " } else { "" };
                Found { moves: solution.moves.clone(), caption: format!("{home}{solution}.") }
            }
            Answer::Unsolvable { .. } => {
                nothing("No solution: this corner lies on an island without the goal.")
            }
        },
        PathKind::Loop => match session.tasks.null_basis.output()?.sets.as_slice() {
            [] => nothing("This board has no null sets: a loop must play each of its moves twice."),
            sets => {
                let base = session.game().rewound(path.from);
                let set = &sets[path.repeats % sets.len()];
                let moves = session.cube.atlas()?.as_loop(base.now().board(), set);
                let size = counted(moves.len(), "move");
                Found { moves, caption: format!("A null set of {size} is a closed loop.") }
            }
        },
        PathKind::Tour => {
            let moves = session.cube.atlas()?.gray_tour()?;
            let caption =
                tour_caption(session, session.game().played().len() - path.from, moves.len());
            Found { moves, caption }
        }
    })
}

fn tour_caption(session: &Session, step: usize, steps: usize) -> String {
    match session.game().played().last() {
        Some(_) if step == steps => format!("Back at the start, after all {steps} corners."),
        Some(&last) if step > 0 => {
            format!(
                "Step {step} of {steps}: {} reaches a new corner.",
                session.game().moves().name(last)
            )
        }
        _ => {
            format!("The Gray code visits {steps} corners, each once, and comes back to the start.")
        }
    }
}

/// `None` until the path is found, and while the game is off it.
fn shown(session: &Session) -> Option<(Route, String)> {
    let path = session.cube.view.path?;
    let Found { moves, caption } = found(session, path)?;
    let game = session.game();
    Some((Route::in_order(game, &game.rewound(path.from), moves)?, caption))
}

pub fn route(session: &Session) -> Option<Route> {
    shown(session).map(|(route, _)| route)
}

/// The path, if it is the answer to Solve. It has no moves if there is no solution.
pub(crate) fn solution(session: &Session) -> Option<Route> {
    session
        .cube
        .view
        .path
        .filter(|path| path.kind == PathKind::Solution)
        .and_then(|_| route(session))
}

pub(super) fn status(session: &Session) -> Option<String> {
    shown(session).map(|(_, caption)| caption)
}

pub(crate) fn seek(session: &mut Session, step: usize) {
    if let Some(route) = route(session) {
        session.replay(&route.base, &route.moves[..step]);
    }
}
