//! The graph as it is drawn: a scene, and the arrangement that each of its corners stands for.

use super::subject::{Subject, reached_by_first_moves};
use super::summary::GraphSummary;
use super::view::Layout;

use crate::model::{Corner, MoveId};
use coincube_draw::colour::{Colour, PLAIN_CORNER};
use coincube_draw::graph::{Corners, Drawing, EdgeStyle, Part, Scene, layout};
use coincube_solver::{Board, Routes, counted};
use std::rc::Rc;

/// A legend of more moves would be larger than its picture.
pub const MAX_LEGEND_MOVES: usize = 48;
/// A neighbourhood shows the corners of this many moves at most.
pub(crate) const MAX_NEIGHBOURS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct GraphLayout {
    pub(crate) subject: Subject,
    pub scene: Rc<Scene>,
    /// Each corner's board, unless they follow from their numbers.
    boards: Vec<Board>,
    /// Where routes are drawn, how many moves each corner has left along them.
    moves_left: Vec<usize>,
    colours: Vec<Colour>,
}

impl GraphLayout {
    pub(crate) fn new(subject: Subject) -> Self {
        let start = subject.puzzle();
        let after = |way: &[MoveId]| start.moves().play(start.board(), way);
        let mut moves_left = Vec::new();
        let mut along = |routes: &Routes, beyond: usize| {
            let length = beyond + length_of(routes);
            moves_left = routes.corners.iter().map(|way| length - way.len()).collect();
            let boards = routes.corners.iter().map(|way| after(way)).collect();
            (layout::routes(start.moves(), routes, beyond), boards)
        };
        let (scene, boards) = match &subject {
            Subject::Whole { summary, part, layout } => {
                (whole(summary, *part, *layout), Vec::new())
            }
            Subject::FirstMoves { count, .. } => {
                let (boards, steps) = reached_by_first_moves(start, *count);
                (layout::first_moves(start.moves(), &steps), boards)
            }
            Subject::Routes { routes, .. } => along(routes, 0),
            Subject::Stretch(stretch) => along(&stretch.routes(), stretch.beyond),
            Subject::Neighbourhood(_) => {
                let count = start.moves().all().len().min(MAX_NEIGHBOURS);
                let mut boards = vec![start.board().clone()];
                boards.extend((0..count).map(|id| after(&[id])));
                (layout::neighbourhood(start.moves(), count), boards)
            }
        };
        let scene = Rc::new(scene);
        let mut drawn = Self { subject, scene, boards, moves_left, colours: Vec::new() };
        drawn.colours = drawn.shades();
        drawn
    }

    /// The whole graph of a small board, as it is first seen.
    ///
    /// # Panics
    /// If the board is too large to draw whole.
    pub(crate) fn first_of(summary: GraphSummary, shows_all_groups: bool) -> Self {
        let moves = (!shows_all_groups).then(|| summary.moves());
        let part = summary.part(summary.shape().board(), moves).expect("the board is small");
        let layout = Layout::first_for(summary.coins());
        Self::new(Subject::Whole { summary: Rc::new(summary), part, layout })
    }

    /// With the marker on `board`.
    pub fn drawing(self: &Rc<Self>, board: &Board) -> Drawing {
        let is_shaded = self.farthest().is_some();
        Drawing {
            marker: self.corner_of(board),
            edge_style: if is_shaded { EdgeStyle::Named } else { EdgeStyle::Coloured },
            ..Drawing::new(self.scene.clone(), self.clone())
        }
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

    /// A null set's moves, in the best order to draw from `board`.
    pub(crate) fn as_loop(&self, board: &Board, set: &[MoveId]) -> Vec<MoveId> {
        let ordered = self.corner_of(board).and_then(|start| self.scene.as_loop(start, set));
        ordered.unwrap_or_else(|| set.to_vec())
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

    /// A corner's fewest moves to the goal, if it can get there and they are known. Along one
    /// solution, it is the moves that the solution has left.
    pub fn distance(&self, corner: Corner) -> Option<usize> {
        match &self.subject {
            Subject::Whole { summary, part, .. } => {
                summary.distance_from(summary.axes()?.state_at(*part, corner))
            }
            _ => self.moves_left.get(corner).copied(),
        }
    }

    /// Whether a corner with no distance is cut off from the goal.
    pub(crate) fn knows_distances(&self) -> bool {
        match &self.subject {
            Subject::Whole { summary, .. } => summary.distances().is_some(),
            subject => matches!(subject, Subject::Routes { .. }),
        }
    }

    /// The distance that has the last shade. With `None`, colours are moves and not distances.
    pub(crate) fn farthest(&self) -> Option<usize> {
        match &self.subject {
            Subject::Whole { summary, layout: Layout::Layers, .. } => summary.worst(),
            Subject::Routes { worst, .. } => worst.or(self.distance(0)),
            Subject::Stretch(stretch) => Some(stretch.before + self.distance(0)?),
            _ => None,
        }
    }

    fn shades(&self) -> Vec<Colour> {
        let Some(farthest) = self.farthest() else {
            return vec![PLAIN_CORNER; self.scene.corners()];
        };
        let shades: Vec<Colour> =
            (0..=farthest).map(|it| Colour::of_distance(it, farthest)).collect();
        let shade = |distance: Option<usize>| distance.map_or(PLAIN_CORNER, |moves| shades[moves]);
        match &self.subject {
            Subject::Whole { summary, part, .. } => {
                let states = summary.axes().map(|axes| axes.states(*part)).unwrap_or_default();
                states.into_iter().map(|state| shade(summary.distance_from(state))).collect()
            }
            _ => self.moves_left.iter().map(|&moves| shades[moves]).collect(),
        }
    }
}

/// How many moves each of the routes takes.
pub(crate) fn length_of(routes: &Routes) -> usize {
    routes.corners.iter().map(Vec::len).max().unwrap_or(0)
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
        self.subject.puzzle().moves().wraps()
    }

    fn figure(&self, corner: Corner) -> String {
        let distance = self.farthest().and_then(|_| self.distance(corner));
        distance.map(|moves| moves.to_string()).unwrap_or_default()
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
            Some(moves) if matches!(self.subject, Subject::Stretch(_)) => {
                format!("{} left in this solution", counted(moves, "move"))
            }
            Some(moves) => format!("{} from the goal", counted(moves, "move")),
            None if self.knows_distances() => "cut off from the goal".into(),
            None => {
                let tails = self.board(corner).map_or(0, |board| board.tails().count());
                format!("a board with {}", counted(tails, "tail"))
            }
        }
    }
}
