//! The graph as it is drawn: a scene, and the arrangement that each of its corners stands for.

use super::summary::GraphSummary;
use super::view::Layout;

use crate::model::{Corner, MoveId};
use coincube_draw::colour::{Colour, UNREACHABLE};
use coincube_draw::graph::{Corners, Drawing, Part, Scene, layout};
use coincube_solver::{Board, Puzzle, Routes, counted};
use coincube_worker::jobs::RoutesFound;
use std::rc::Rc;

/// A legend of more moves would be larger than its picture.
pub const MAX_LEGEND_MOVES: usize = 48;
/// A neighbourhood shows the corners of this many moves at most.
pub(crate) const MAX_NEIGHBOURS: usize = 200;
/// In a neighbourhood, the shades run from this many tails fewer to this many more.
const SHADED_TAILS: usize = 3;

/// All that a layout depends on.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Subject {
    /// Cubes with moves or coins as their axes, or layers.
    Whole { summary: Rc<GraphSummary>, part: Part, layout: Layout },
    /// Corner 0 is the board as it lies, and corner n is one move away.
    Neighbourhood(Puzzle),
    /// Corner 0 is the start. Until the routes are known, it is alone.
    Routes {
        start: Puzzle,
        found: Option<Rc<RoutesFound>>,
        /// The most moves that any arrangement takes, so that shades match the table beside them.
        worst: Option<usize>,
    },
}

impl Subject {
    fn routes(&self) -> Option<&Routes> {
        match self {
            Self::Routes { found: Some(outcome), .. } => Result::as_ref(outcome).ok(),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct GraphLayout {
    pub(crate) subject: Subject,
    pub scene: Rc<Scene>,
    /// Each corner's board, unless they follow from their numbers.
    boards: Vec<Board>,
    /// How many moves the routes take.
    route_length: usize,
    colours: Vec<Colour>,
}

impl GraphLayout {
    pub(crate) fn new(subject: Subject) -> Self {
        let after = |start: &Puzzle, way: &[MoveId]| start.moves().play(start.board(), way);
        let mut route_length = 0;
        let (scene, boards) = match &subject {
            Subject::Whole { summary, part, layout } => {
                (whole(summary, *part, *layout), Vec::new())
            }
            Subject::Neighbourhood(now) => {
                let count = now.moves().all().len().min(MAX_NEIGHBOURS);
                let mut boards = vec![now.board().clone()];
                boards.extend((0..count).map(|id| after(now, &[id])));
                (layout::neighbourhood(now.moves(), count), boards)
            }
            Subject::Routes { start, .. } => match subject.routes() {
                Some(routes) => {
                    route_length = routes.corners.iter().map(Vec::len).max().unwrap_or(0);
                    let boards = routes.corners.iter().map(|way| after(start, way)).collect();
                    (layout::routes(start.moves(), routes), boards)
                }
                None => (layout::neighbourhood(start.moves(), 0), vec![start.board().clone()]),
            },
        };
        let scene = Rc::new(scene);
        let mut drawn = Self { subject, scene, boards, route_length, colours: Vec::new() };
        drawn.colours = drawn.shades();
        drawn
    }

    /// The whole graph of a small board, as it is first seen.
    ///
    /// # Panics
    /// If the board is too large to draw whole.
    pub(crate) fn first_of(summary: GraphSummary) -> Self {
        let part = summary.part(summary.shape().board(), None).expect("the board is small");
        let layout = Layout::first_for(summary.coins());
        Self::new(Subject::Whole { summary: Rc::new(summary), part, layout })
    }

    /// With the marker on `board`.
    pub fn drawing(self: &Rc<Self>, board: &Board) -> Drawing {
        Drawing { marker: self.corner_of(board), ..Drawing::new(self.scene.clone(), self.clone()) }
    }

    pub fn corner_of(&self, board: &Board) -> Option<Corner> {
        match &self.subject {
            Subject::Whole { summary, part, .. } => {
                summary.axes()?.corner_of(*part, summary.state_of(board)?)
            }
            _ => self.boards.iter().position(|other| other == board),
        }
    }

    /// The corners along `moves` from `start`, for as long as they are drawn.
    pub(crate) fn trail(&self, start: &Board, moves: &[MoveId]) -> Vec<Corner> {
        let mut corners = Vec::from_iter(self.corner_of(start));
        for &id in moves {
            match corners.last().and_then(|&corner| self.neighbour(corner, id)) {
                Some(next) => corners.push(next),
                None => break,
            }
        }
        corners
    }

    /// The corner that a move leads to, if that edge is drawn.
    pub fn neighbour(&self, corner: Corner, id: MoveId) -> Option<Corner> {
        let moves = &self.scene.moves;
        moves[moves.binary_search_by_key(&id, |edges| edges.id).ok()?].neighbour(corner)
    }

    /// The move from `board` to a corner, if that edge is drawn.
    pub(crate) fn move_to(&self, board: &Board, corner: Corner) -> Option<MoveId> {
        let here = self.corner_of(board)?;
        self.scene.moves.iter().find(|edges| edges.neighbour(here) == Some(corner)).map(|it| it.id)
    }

    /// A corner's fewest moves to the goal, if it can get there and they are known.
    pub fn distance(&self, corner: Corner) -> Option<usize> {
        match &self.subject {
            Subject::Whole { summary, part, .. } => {
                summary.distance_from(summary.axes()?.state_at(*part, corner))
            }
            other => Some(self.route_length - other.routes()?.corners[corner].len()),
        }
    }

    /// The distance that has the last shade, if corners are shaded by distance.
    pub(crate) fn farthest(&self) -> Option<usize> {
        match &self.subject {
            Subject::Whole { summary, .. } => summary.worst(),
            Subject::Routes { worst, .. } => {
                self.subject.routes().map(|_| worst.unwrap_or(self.route_length))
            }
            Subject::Neighbourhood(_) => None,
        }
    }

    fn shades(&self) -> Vec<Colour> {
        let farthest = self.farthest().unwrap_or(0);
        let shades: Vec<Colour> =
            (0..=farthest).map(|it| Colour::of_distance(it, farthest)).collect();
        let shade = |distance: Option<usize>| distance.map_or(UNREACHABLE, |moves| shades[moves]);
        match &self.subject {
            Subject::Whole { summary, part, .. } => {
                let states = summary.axes().map(|axes| axes.states(*part)).unwrap_or_default();
                states.into_iter().map(|state| shade(summary.distance_from(state))).collect()
            }
            Subject::Neighbourhood(now) => {
                let tails_now = now.board().tails().count();
                let by_tails = |board: &Board| {
                    let place = (board.tails().count() + SHADED_TAILS).saturating_sub(tails_now);
                    Colour::of_distance(place, 2 * SHADED_TAILS)
                };
                self.boards.iter().map(by_tails).collect()
            }
            Subject::Routes { .. } => {
                (0..self.boards.len()).map(|at| shade(self.distance(at))).collect()
            }
        }
    }
}

fn whole(summary: &GraphSummary, part: Part, chosen: Layout) -> Scene {
    let moves = summary.shape().moves();
    let axes = summary.axes().expect("only a board with axes has a part to draw");
    match (chosen, summary.distances()) {
        (Layout::Layers, Some(distances)) => layout::layers(moves, axes, part, &distances.by_state),
        (Layout::Rosette, _) => layout::rosette(moves, axes, part),
        (Layout::Hypercube, _) => layout::hypercube(moves, axes, part),
        _ => layout::nested(moves, axes, part),
    }
}

impl Corners for GraphLayout {
    fn colours(&self) -> &[Colour] {
        &self.colours
    }

    fn board(&self, corner: Corner) -> Option<Board> {
        match &self.subject {
            Subject::Whole { summary, part, .. } => {
                summary.board_in(summary.axes()?.state_at(*part, corner))
            }
            _ => self.boards.get(corner).cloned(),
        }
    }

    fn wraps(&self) -> bool {
        let puzzle = match &self.subject {
            Subject::Whole { summary, .. } => summary.shape(),
            Subject::Neighbourhood(start) | Subject::Routes { start, .. } => start,
        };
        puzzle.moves().wraps()
    }

    fn figure(&self, corner: Corner) -> String {
        match &self.subject {
            // With a sign, it cannot be taken for a distance.
            Subject::Neighbourhood(_) if corner > 0 => {
                let [before, after] = [0, corner].map(|at| self.boards[at].tails().count());
                format!("{}{}", if after < before { '−' } else { '+' }, after.abs_diff(before))
            }
            _ => self.distance(corner).map(|moves| moves.to_string()).unwrap_or_default(),
        }
    }

    /// Edges are named only where there are few.
    fn caption(&self, corner: Corner) -> String {
        let moves = &self.scene.moves;
        let is_crowded =
            matches!(self.subject, Subject::Neighbourhood(_)) && moves.len() > MAX_LEGEND_MOVES;
        corner
            .checked_sub(1)
            .filter(|_| is_crowded)
            .map(|id| moves[id].name.clone())
            .unwrap_or_default()
    }

    fn describe(&self, corner: Corner) -> String {
        match self.distance(corner) {
            Some(0) => "the goal".into(),
            Some(moves) => format!("{} from the goal", counted(moves, "move")),
            None if self.farthest().is_some() => "cut off from the goal".into(),
            None => {
                let tails = self.board(corner).map_or(0, |board| board.tails().count());
                format!("a board with {}", counted(tails, "tail"))
            }
        }
    }
}
