//! What the Cube screen draws: its graph with all that stands out in it, and the gallery.

use super::{Atlas, Chart, build, paths};
use crate::Session;
use crate::board::Preview;
use crate::presets::Preset;
use coincube_draw::graph::{Drawing, Trail, figure};
use std::rc::Rc;

pub(crate) const MARKER_NAME: &str = "you";

/// `None` on other screens.
pub fn drawing(session: &Session) -> Option<Drawing> {
    let cube = &session.cube;
    let chart = cube.chart()?;
    let now = session.game().now();
    let mut drawing = chart.drawing(now.board());
    drawing.camera = cube.view.camera;
    drawing.pointed =
        drawing.marker.zip(cube.neighbour).and_then(|(at, id)| chart.neighbour(at, id));
    let on_board = match *session.board.hand.preview() {
        Preview::Ready(id) => Some(id),
        _ => None,
    };
    let lit = cube.pointed_move.or(on_board).or(cube.view.lit);
    drawing.lit_move = lit.filter(|&id| chart.scene.moves.iter().any(|edges| edges.id == id));

    if let Some(route) = paths::route(session).filter(|route| !route.moves.is_empty()) {
        let corners = chart.trail(route.base.now().board(), &route.moves);
        if corners.len() > route.moves.len() {
            drawing.trail = Trail { corners, steps_taken: route.at };
        }
    } else if let Some(step) = build::step(session).filter(|step| !step.null_set.is_empty()) {
        // All but the diagonal are shown as taken, so that it stands out as the way back.
        let corners = chart.trail(now.board(), &cube.atlas()?.as_loop(now.board(), &step.null_set));
        drawing.trail = Trail { corners, steps_taken: step.null_set.len() - 1 };
        drawing.lit_move = drawing.lit_move.or(step.null_set.last().copied());
    }

    drawing.landmarks.extend(drawing.marker.map(|corner| (corner, MARKER_NAME)));
    let goals = now.goal_boards().into_iter().filter_map(|goal| chart.corner_of(&goal));
    drawing.landmarks.extend(goals.map(|corner| (corner, "goal")));
    Some(drawing)
}

/// A preset's graph as SVG, for the gallery.
pub fn thumbnail(preset: Preset) -> String {
    let chart = Rc::new(Chart::first_of(Atlas::new(preset.puzzle(), None)));
    figure::thumbnail(&Drawing::new(chart.scene.clone(), chart))
}
