//! What the Cube screen draws: its graph with all that stands out in it, and the gallery.

use super::Cube;
use crate::model::Look;
use crate::model::graph::{GraphLayout, GraphSummary, MAX_LEGEND_MOVES};
use crate::model::presets::Preset;
use crate::model::words;
use crate::screens::common::Context;
use crate::screens::common::board::Preview;
use crate::screens::common::figure::GraphFigure;
use coincube_draw::colour::Colour;
use coincube_draw::graph::{Drawing, Trail, figure};
use std::rc::Rc;

const MARKER_NAME: &str = "you";

impl Cube {
    pub fn drawing(&self, context: &Context) -> Option<Drawing> {
        let graph = self.graph()?;
        let now = self.game().now();
        let mut drawing = graph.drawing(now.board());
        drawing.camera = self.view().camera;
        drawing.pointed =
            drawing.marker.zip(self.neighbour).and_then(|(at, id)| graph.neighbour(at, id));
        let on_board = match *context.controls.board.hand.preview() {
            Preview::Ready(id) => Some(id),
            _ => None,
        };
        let lit = self.pointed_move.or(on_board).or(self.view().lit);
        drawing.lit_move = lit.filter(|&id| graph.scene.moves.iter().any(|edges| edges.id == id));

        if let Some(route) = self.route().filter(|route| !route.moves.is_empty()) {
            let corners = graph.trail(route.base.now().board(), &route.moves);
            if corners.len() > route.moves.len() {
                drawing.trail = Trail { corners, steps_taken: route.at };
            }
        } else if let Some(step) = self.build_step().filter(|step| !step.null_set().is_empty()) {
            // All but the diagonal are shown as taken, so that it stands out as the way back.
            let corners =
                graph.trail(now.board(), &self.summary()?.as_loop(now.board(), step.null_set()));
            drawing.trail = Trail { corners, steps_taken: step.null_set().len() - 1 };
            drawing.lit_move = drawing.lit_move.or(step.null_set().last().copied());
        }

        drawing.landmarks.extend(drawing.marker.map(|corner| (corner, MARKER_NAME)));
        // The way from the marker to the goal can be read off the picture.
        let goals = now.goal_boards().into_iter().filter(|_| !self.game().hides_help);
        let goals = goals.filter_map(|goal| graph.corner_of(&goal));
        drawing.landmarks.extend(goals.map(|corner| (corner, "goal")));
        Some(drawing)
    }

    pub(super) fn figure(&self, context: &Context) -> Option<GraphFigure> {
        let graph = self.graph()?;
        let game = self.game();
        let mut drawing = self.drawing(context)?;
        drawing.pointed = None;
        // A figure's reader is not the one who stands there.
        drawing.landmarks.retain(|&(_, name)| name != MARKER_NAME);

        let heading = self.heading(graph);
        let [size, rule] =
            [words::size(game.now().board()), words::rule(game.moves(), Look::Coins)];
        let swatches = graph.farthest().into_iter().flat_map(|farthest| {
            (0..=farthest)
                .map(move |moves| (Colour::of_distance(moves, farthest), moves.to_string()))
        });
        Some(GraphFigure {
            file_stem: "cube",
            board: game.moves().shape().clone(),
            caption: format!("{}. {} The board is {size}. {rule}", heading.title, heading.key),
            moves: (drawing.scene.moves.len() <= MAX_LEGEND_MOVES).then(|| game.moves().clone()),
            panels: vec![(String::new(), drawing)],
            swatch_title: if graph.farthest().is_some() { "Fewest moves to the goal" } else { "" },
            swatches: swatches.collect(),
        })
    }
}

/// A preset's graph as SVG, for the gallery.
pub fn thumbnail(preset: Preset) -> String {
    let graph = Rc::new(GraphLayout::first_of(GraphSummary::new(preset.puzzle(), None)));
    figure::thumbnail(&Drawing::new(graph.scene.clone(), graph))
}
