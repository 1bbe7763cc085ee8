//! The dialog that saves a graph as a figure, from the Cube screen or the lab.

use crate::effect::{Effect, Effects};
use crate::lab::Cubes;
use crate::notice::Notice;
use crate::share::Format;
use crate::{Dialog, Screen, Session, cube, words};
use coincube_draw::colour::{Colour, Theme};
use coincube_draw::graph::figure::Figure;
use coincube_draw::graph::{Camera, Drawing};
use coincube_draw::picture::Picture;
use coincube_solver::counted;

const MAX_CAPTION_CHARS: usize = 400;
/// A legend of more moves would be larger than its picture.
pub const MAX_LEGEND_MOVES: usize = 48;

#[derive(Clone, Debug, PartialEq)]
pub enum FigureAction {
    /// With the camera as it is at this moment, which only the view knows.
    Open(Camera),
    Theme(Theme),
    Marker(bool),
    Caption(String),
    Save(Format),
}

#[derive(Clone, Debug, PartialEq)]
pub struct FigureOptions {
    camera: Camera,
    pub theme: Theme,
    /// `None` if the graph has no marker.
    pub has_marker: Option<bool>,
    pub caption: String,
    is_caption_typed: bool,
}

/// A figure on its way to a file.
#[derive(Clone, Debug, PartialEq)]
pub struct FigureFile {
    pub name: String,
    pub format: Format,
    pub picture: Picture,
}

pub(crate) fn update(session: &mut Session, action: FigureAction, effects: &mut Effects) {
    if let FigureAction::Open(camera) = action {
        return open(session, camera);
    }
    let Some(Dialog::Figure(options)) = &mut session.dialog else { return };
    match action {
        FigureAction::Open(_) => {}
        FigureAction::Theme(theme) => options.theme = theme,
        FigureAction::Marker(is_shown) => options.has_marker = options.has_marker.map(|_| is_shown),
        FigureAction::Caption(text) => {
            options.caption = text.chars().take(MAX_CAPTION_CHARS).collect();
            options.is_caption_typed = true;
        }
        FigureAction::Save(format) => {
            let options = options.clone();
            let subject = if session.screen == Screen::Lab { "plan" } else { "cube" };
            let name = format!("coincube-{subject}.{}", format.ending());
            let file = FigureFile { name, format, picture: picture(session, &options) };
            effects.push(Effect::SaveGraph(Box::new(file)));
            if format == Format::Png {
                session.notices.post(Notice::DrawingPng);
            }
        }
    }
    if let Some(Dialog::Figure(options)) = &session.dialog {
        session.last_figure = Some(options.clone());
    }
}

/// The last choices stand, since people close the dialog to adjust the view.
fn open(session: &mut Session, camera: Camera) {
    let mut options = session.last_figure.clone().unwrap_or(FigureOptions {
        camera,
        theme: Theme::Light,
        has_marker: (session.screen == Screen::Cube).then_some(true),
        caption: String::new(),
        is_caption_typed: false,
    });
    options.camera = camera;
    if !options.is_caption_typed {
        options.caption = first_caption(session);
    }
    session.dialog = Some(Dialog::Figure(options));
}

fn first_caption(session: &Session) -> String {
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

/// The figure that the dialog shows and saves.
pub fn picture(session: &Session, options: &FigureOptions) -> Picture {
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
