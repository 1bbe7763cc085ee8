//! What the Cube screen draws: its graph, and all that stands out in it.

use super::{ColourKey, Cube};
use crate::model::graph::{GraphLayout, MAX_LEGEND_MOVES, PathKind, Subject};
use crate::model::{Look, MoveId, words};
use crate::screens::common::Context;
use crate::screens::common::board::Preview;
use crate::screens::common::figure::GraphFigure;
use coincube_draw::graph::{Corners, Drawing, Trail};
use coincube_solver::Puzzle;

/// The board of the corner that is pointed at, which is shown in place of the game's.
#[derive(Clone, Debug, PartialEq)]
pub struct CornerPreview {
    pub puzzle: Puzzle,
    pub description: String,
}

impl Cube {
    pub fn preview(&self) -> Option<CornerPreview> {
        let (graph, now) = (self.graph()?, self.game().now());
        let corner = self.pointed_corner.filter(|&corner| corner < graph.scene.corners())?;
        let board = graph.board(corner).filter(|board| board != now.board())?;
        let puzzle = now.with_tails(board.tails());
        Some(CornerPreview { puzzle, description: graph.describe(corner) })
    }

    /// The one move to outline on the board: one that is lit, on a path, or newly added. While a
    /// path plays, it is the move whose coins are turning, and otherwise the next.
    pub fn outlined_move(&self, context: &Context) -> Option<MoveId> {
        match self.route() {
            Some(route) => {
                let step = route.at.saturating_sub(context.controls.player.is_playing.into());
                self.pointed_move.or(route.moves.get(step).copied())
            }
            None => {
                let latest = self.view().built.and_then(|added| added.checked_sub(1));
                self.pointed_move.or(self.view().lit).or(latest)
            }
        }
        .filter(|&id| id < self.game().moves().all().len())
    }

    pub fn drawing(&self, context: &Context) -> Option<Drawing> {
        let mut drawing = self.unnamed_drawing(context)?;
        let to_go = self.solution().map(|route| route.left().len()).filter(|&moves| moves > 0);
        let name = to_go.map_or_else(|| "you".into(), |moves| format!("you: {moves} to go"));
        drawing.landmarks.splice(..0, drawing.marker.map(|corner| (corner, name)));
        Some(drawing)
    }

    /// With no name for the marker.
    fn unnamed_drawing(&self, context: &Context) -> Option<Drawing> {
        let graph = self.graph()?;
        let now = self.game().now();
        let mut drawing = graph.drawing(now.board());
        drawing.camera = self.view().camera;
        let leads_to = |id: MoveId| graph.neighbour(drawing.marker?, id);
        let (mut begun, pointed) = match context.controls.board.hand.preview() {
            Preview::Nothing => (Vec::new(), None),
            Preview::Through(moves) | Preview::Fitting(moves) => (moves.clone(), None),
            &Preview::Ready(id) => (vec![id], leads_to(id)),
        };
        begun.retain(|&id| leads_to(id).is_some());
        drawing.begun_moves = begun;
        drawing.pointed = pointed;
        let lit = self.pointed_move.or(self.view().lit);
        drawing.lit_move = lit.filter(|&id| graph.scene.moves.iter().any(|edges| edges.id == id));
        drawing.trail = self.trail(graph).unwrap_or_default();

        // The way from the marker to the goal can be read off the picture.
        let has_goal = !self.game().hides_help && self.view().built.is_none();
        let goals = now.goal_boards().into_iter().filter(|_| has_goal);
        let goals = goals.filter_map(|goal| graph.corner_of(&goal));
        drawing.landmarks.extend(goals.map(|corner| (corner, "goal".into())));
        Some(drawing)
    }

    /// The path on show, or else the loop that the latest move has closed.
    fn trail(&self, graph: &GraphLayout) -> Option<Trail> {
        let (start, moves, steps_taken) = match (self.route(), &graph.subject) {
            (Some(route), Subject::Stretch(stretch)) => {
                (stretch.start.clone(), stretch.moves.clone(), route.at - stretch.before)
            }
            (Some(route), _) => (route.base.now().clone(), route.moves, route.at),
            (None, _) => {
                let now = self.game().now();
                (now.clone(), graph.as_loop(now.board(), self.build_step()?.null_set()), 0)
            }
        };
        let corners = graph.trail(start.board(), &moves);
        // A flight counts down, and numbers on its steps would count up beside that.
        let named = moves.iter().filter(|_| self.view().path_of(PathKind::Solution).is_some());
        let names = named.map(|&id| start.moves().name(id)).collect();
        let is_drawn = !moves.is_empty() && corners.len() > moves.len();
        is_drawn.then_some(Trail { corners, steps_taken, names })
    }

    pub(super) fn figure(&self, context: &Context) -> Option<GraphFigure> {
        let graph = self.graph()?;
        let game = self.game();
        // A figure's reader is not the one who stands there.
        let drawing =
            Drawing { pointed: None, begun_moves: Vec::new(), ..self.unnamed_drawing(context)? };
        let [size, rule] =
            [words::size(game.now().board()), words::rule(game.moves(), Look::Coins)];
        let key = ColourKey::of(graph);
        let has_legend = key == ColourKey::Moves && graph.scene.moves.len() <= MAX_LEGEND_MOVES;
        Some(GraphFigure {
            board: game.moves().shape().clone(),
            caption: format!("{} The board is {size}. {rule}", self.caption(graph)),
            moves: has_legend.then(|| game.moves().clone()),
            panels: vec![(String::new(), drawing)],
            swatch_title: key.title(),
            swatches: key.swatches(),
        })
    }
}
