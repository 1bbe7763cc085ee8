//! What a link to the Cube screen adds to the game.

use super::MAX_COUNT;
use crate::model::Problem;
use crate::model::graph::{CubeView, Layout, Path, PathKind};
use coincube_draw::graph::{Camera, Focus, Vec2};
use coincube_formats::Params;

const LAYOUTS: [(&str, Layout); 5] = [
    ("nested", Layout::Nested),
    ("rosette", Layout::Rosette),
    ("hypercube", Layout::Hypercube),
    ("layers", Layout::Layers),
    ("routes", Layout::Routes),
];
const PATHS: [(&str, PathKind); 3] =
    [("solution", PathKind::Solution), ("loop", PathKind::Loop), ("tour", PathKind::Tour)];
const GROUPS: [(&str, bool); 2] = [("one", false), ("all", true)];
const MARKER: &str = "marker";
const TRAIL: &str = "path";
/// The camera's numbers are written as whole thousandths.
const SCALE: f32 = 1000.0;

pub fn is_in(params: &Params) -> bool {
    params.has_any(&["layout", "camera", "build", "lit", "path", "groups", "opening"])
}

/// Leaves out whatever has its default value.
pub fn write(view: CubeView, mut params: Params) -> Params {
    let unless_zero = |count: usize| Some(count).filter(|&count| count > 0);
    if let Some(layout) = view.layout {
        params = params.with_choice("layout", &LAYOUTS, layout);
    }
    if view.shows_all_groups != view.layout.is_some() {
        params = params.with_choice("groups", &GROUPS, view.shows_all_groups);
    }
    params = params
        .with_optional("opening", view.opening)
        .with_optional("routes-from", unless_zero(view.routes_from))
        .with_optional("build", view.built)
        .with_optional("lit", view.lit.map(|id| id + 1));
    if let Some(path) = view.path {
        params = params
            .with_choice("path", &PATHS, path.kind)
            .with_optional("path-from", unless_zero(path.from))
            .with_optional("loop", (path.kind == PathKind::Loop).then_some(path.repeats + 1));
    }
    write_camera(view.camera, params)
}

fn write_camera(camera: Camera, params: Params) -> Params {
    if camera == Camera::default() {
        return params;
    }
    let Camera { turn, spin, pan, zoom, focus } = camera;
    let numbers = [turn.x, turn.y, spin.x, spin.y, pan.x, pan.y, zoom];
    let whole = numbers.map(|number| ((number * SCALE).round() as i32).to_string());
    let focus = match focus {
        Focus::Middle => String::new(),
        Focus::Marker => MARKER.into(),
        Focus::Trail => TRAIL.into(),
        Focus::Corner(corner) => corner.to_string(),
    };
    params.with("camera", whole.join(",")).with("focus", focus)
}

pub fn read(params: &Params) -> Result<CubeView, Problem> {
    let count = |name: &str| params.number(name, 0..=MAX_COUNT);
    let place = |name: &str| Ok::<_, Problem>(params.number(name, 1..=MAX_COUNT)?.map(|it| it - 1));
    let camera = read_camera(params)?;
    let from = count("path-from")?.unwrap_or(0);
    let repeats = place("loop")?.unwrap_or(0);
    // Release 08e7150 did not name its first layout, and its cameras belong to that one.
    let layout = params.choice("layout", &LAYOUTS)?.or(camera.map(|_| Layout::Hypercube));
    Ok(CubeView {
        layout,
        // In version 1, a camera's corner is numbered among all the groups, unless this says otherwise.
        shows_all_groups: params.choice("groups", &GROUPS)?.unwrap_or(layout.is_some()),
        opening: count("opening")?,
        camera: camera.unwrap_or_default(),
        built: count("build")?,
        lit: place("lit")?,
        path: params.choice("path", &PATHS)?.map(|kind| Path { kind, from, repeats }),
        routes_from: count("routes-from")?.unwrap_or(0),
    })
}

fn read_camera(params: &Params) -> Result<Option<Camera>, Problem> {
    let Some(text) = params.get("camera") else { return Ok(None) };
    let number = |whole: &str| Some(whole.parse::<i32>().ok()? as f32 / SCALE);
    let numbers: Option<Vec<f32>> = text.split(',').map(number).collect();
    let Some(&[turn_x, turn_y, spin_x, spin_y, pan_x, pan_y, zoom]) = numbers.as_deref() else {
        return Err("“camera” must be seven whole numbers with commas between them.".into());
    };
    let focus = match params.get("focus") {
        Some(MARKER) => Focus::Marker,
        Some(TRAIL) => Focus::Trail,
        _ => params.number("focus", 0..=MAX_COUNT)?.map_or(Focus::Middle, Focus::Corner),
    };
    Ok(Some(Camera {
        turn: Vec2::new(turn_x, turn_y),
        spin: Vec2::new(spin_x, spin_y),
        pan: Vec2::new(pan_x, pan_y),
        zoom: zoom.clamp(Camera::MIN_ZOOM, Camera::MAX_ZOOM),
        focus,
    }))
}
