//! What a picture of the graph is of: all of it, or a part that can be drawn on any board.

use super::summary::GraphSummary;
use super::view::Layout;
use crate::model::{MoveId, Route};
use coincube_draw::graph::Part;
use coincube_solver::{Board, Puzzle, Routes};
use coincube_worker::jobs::RoutesFound;
use std::ops::Deref;
use std::rc::Rc;

/// A longer solution is drawn in stretches of this many moves.
const STRETCH_MOVES: usize = 200;

/// All that a layout depends on.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Subject {
    /// Cubes with moves or coins as their axes, or layers.
    Whole {
        summary: Rc<GraphSummary>,
        part: Part,
        layout: Layout,
    },
    /// What the first `count` moves reach from `start`, which is corner 0.
    FirstMoves {
        start: Puzzle,
        count: usize,
    },
    /// Corner 0 is the board as it lies, and corner n is one move away.
    Neighbourhood(Puzzle),
    /// Corner 0 is the start.
    Routes {
        start: Puzzle,
        routes: FoundRoutes,
        /// The most moves that any arrangement takes, so that a distance has one shade in all views.
        worst: Option<usize>,
    },
    Stretch(Stretch),
}

impl Subject {
    /// A puzzle with the shape and the moves that are drawn.
    pub(crate) fn puzzle(&self) -> &Puzzle {
        match self {
            Self::Whole { summary, .. } => summary.shape(),
            Self::FirstMoves { start, .. }
            | Self::Neighbourhood(start)
            | Self::Routes { start, .. }
            | Self::Stretch(Stretch { start, .. }) => start,
        }
    }
}

/// A search's answer that has routes to draw. It is shared, since it may be large.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FoundRoutes(Rc<RoutesFound>);

impl FoundRoutes {
    pub fn new(answer: &Rc<RoutesFound>) -> Option<Self> {
        matches!(&**answer, Ok(routes) if !routes.edges.is_empty()).then(|| Self(answer.clone()))
    }
}

impl Deref for FoundRoutes {
    type Target = Routes;

    fn deref(&self) -> &Routes {
        Result::as_ref(&self.0).expect("`new` has checked it")
    }
}

/// The part of one solution that the marker is in, for when its routes are too many to draw.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stretch {
    pub start: Puzzle,
    pub moves: Vec<MoveId>,
    /// How many of the solution's moves come before these, and how many after.
    pub before: usize,
    pub beyond: usize,
}

impl Stretch {
    /// `route` has at least one move.
    pub fn of(route: &Route) -> Self {
        let length = route.moves.len();
        let before = route.at.min(length - 1) / STRETCH_MOVES * STRETCH_MOVES;
        let end = length.min(before + STRETCH_MOVES);
        let start = route.base.now().after(&route.moves[..before]);
        Self { start, moves: route.moves[before..end].to_vec(), before, beyond: length - end }
    }

    /// A strip of squares: the moves in order, and beside each two the same two the other way round.
    pub fn routes(&self) -> Routes {
        let moves = &self.moves;
        let mut routes = Routes::default();
        routes.corners.extend((0..=moves.len()).map(|played| moves[..played].to_vec()));
        for (played, &id) in moves.iter().enumerate() {
            routes.edges.push([played, id, played + 1]);
            if let Some(&next) = moves.get(played + 1) {
                let beside = routes.corners.len();
                routes.corners.push([&moves[..played], &[next]].concat());
                routes.edges.extend([[played, next, beside], [beside, id, played + 2]]);
            }
        }
        routes
    }
}

/// The boards that the first `count` moves reach, and the corner that each move leads to from the
/// first. A move that leads to a new board doubles the list.
pub(super) fn reached_by_first_moves(start: &Puzzle, count: usize) -> (Vec<Board>, Vec<usize>) {
    let mut boards = vec![start.board().clone()];
    let mut steps = Vec::new();
    for id in 0..count {
        let after: Vec<Board> = boards.iter().map(|it| start.moves().play(it, &[id])).collect();
        let known = boards.iter().position(|board| *board == after[0]);
        steps.push(known.unwrap_or(boards.len()));
        if known.is_none() {
            boards.extend(after);
        }
    }
    (boards, steps)
}
