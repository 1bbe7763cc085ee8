//! Figures of the cube, and of the lab's cubes.

use super::{FigureOptions, MAX_LEGEND_MOVES};
use crate::lab::Cubes;
use crate::{Session, cube, words};
use coincube_draw::colour::Colour;
use coincube_draw::graph::figure::Figure;
use coincube_draw::graph::{Camera, Drawing};
use coincube_draw::picture::Picture;
use coincube_solver::counted;

pub(super) fn first_caption(session: &Session) -> String {
    let Some(chart) = session.cube.chart() else {
        let colouring = session.lab.shown().colouring;
        let terms = colouring.terms();
        let squares = counted(terms.squares(), "square");
        let key = match session.lab.cubes() {
            Cubes::One => " A square pip is a key that the corner lacks.",
            Cubes::Map => "",
            Cubes::EachKey | Cubes::Stacked => {
                " A ringed corner reaches its cube’s key, and one marked × has another key."
            }
        };
        let keys = counted(terms.keys(), "key");
        return format!("{squares} and {keys}. {}{key}", colouring.summary());
    };
    let board = session.game().now().board();
    let heading = cube::heading(session, chart);
    let rule = words::rule(session.game().moves());
    format!("{}. {} The board is {}. {rule}", heading.title, heading.key, words::size(board))
}

pub(super) fn picture(session: &Session, options: &FigureOptions) -> Picture {
    let mut figure = Figure {
        panels: Vec::new(),
        moves: None,
        swatch_title: "",
        swatches: Vec::new(),
        caption: options.caption.clone(),
        theme: options.theme,
    };
    match cube::drawing(session) {
        Some(drawing) => add_cube(&mut figure, session, drawing, options),
        None => add_plan(&mut figure, session, options.camera),
    }
    figure.picture()
}

fn add_cube(figure: &mut Figure, session: &Session, mut drawing: Drawing, options: &FigureOptions) {
    drawing.camera = options.camera;
    drawing.pointed = None;
    // A figure's reader is not the one who stands there.
    drawing.landmarks.retain(|&(_, name)| name != cube::MARKER_NAME);
    match options.has_marker {
        Some(true) => drawing.landmarks.extend(drawing.marker.map(|corner| (corner, "here"))),
        _ => drawing.hide_marker(),
    }
    let has_legend = drawing.scene.moves.len() <= MAX_LEGEND_MOVES;
    figure.moves = has_legend.then(|| session.game().moves().clone());
    figure.panels.push((String::new(), drawing));
    if let Some(farthest) = session.cube.chart().and_then(|chart| chart.farthest()) {
        let swatch = |moves: usize| (Colour::of_distance(moves, farthest), moves.to_string());
        figure.swatch_title = "Fewest moves to the goal";
        figure.swatches = (0..=farthest).map(swatch).collect();
    }
}

fn add_plan(figure: &mut Figure, session: &Session, camera: Camera) {
    let painting = session.lab.shown();
    for (cube, drawing) in painting.drawings() {
        figure.panels.push((cube.title(), Drawing { camera, ..drawing }));
    }
    let swatch = |key: u8| (Colour::of_key(Some(key)), key.to_string());
    figure.swatch_title = "Key";
    figure.swatches = (0..painting.colouring.terms().keys() as u8).map(swatch).collect();
}
