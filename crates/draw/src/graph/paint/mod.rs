//! Turns a shot into shapes, with as much detail as there is room for.
//!
//! From the bottom up: edges, the trail, corners, the marker, and labels where they cover nothing.

mod bundles;
mod canvas;
mod corners;
mod edges;
mod labels;
mod miniature;
mod tags;
mod trail;

pub use edges::MAX_EDGES;
pub(super) use miniature::move_miniature;

use super::Corner;
use super::corner_style::CornerStyle;
use super::drawing::Drawing;
use super::shapes::Shape;
use super::shot::Shot;
use crate::colour::Theme;
use bundles::VisibleBlocks;
use canvas::Canvas;
use glam::Vec2;
use labels::Labels;

/// A pointer this near to a corner is on it, however small the corner is drawn.
const MIN_REACH: f32 = 14.0;

/// What lies under the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Corner(Corner),
    /// A corner of a cube that is too small to pick from.
    FarCorner(Corner),
    /// A cube so far away that it is drawn as one dot.
    Cluster,
}

/// `marker` is where the marker is drawn, which may be on its way to its corner.
pub fn paint(drawing: &Drawing, shot: &Shot, marker: Option<Vec2>, theme: Theme) -> Vec<Shape> {
    let style = CornerStyle::of(drawing, shot.spacing());
    let mut labels = Labels::new(shot.size);
    labels.add_landmarks(drawing, shot, marker, style, theme);
    let mut canvas = Canvas { drawing, shot, theme, style, shapes: Vec::new(), labels };

    let visible = VisibleBlocks::of(drawing, shot);
    let in_view = match &visible {
        Some(visible) => visible.leaves(),
        None => corners::in_view(&canvas),
    };
    match &visible {
        Some(visible) => visible.paint(&mut canvas),
        None => edges::paint(&mut canvas, &in_view),
    }
    edges::paint_at_focus(&mut canvas);
    trail::paint(&mut canvas);
    match visible.filter(VisibleBlocks::has_clusters) {
        Some(visible) => corners::paint_clusters(&mut canvas, &visible.leaf_centres()),
        None => corners::paint(&mut canvas, in_view),
    }
    corners::paint_marker(&mut canvas, marker);

    canvas.labels.add_layer_names(drawing, shot);
    let Canvas { mut shapes, labels, .. } = canvas;
    labels.place(&mut shapes, theme);
    shapes
}

/// The drawing at rest, as its own camera sees it.
pub fn still(drawing: &Drawing, size: Vec2, theme: Theme) -> Vec<Shape> {
    let shot = Shot::of(drawing, size);
    paint(drawing, &shot, drawing.marker.map(|corner| shot.dots[corner].at), theme)
}

/// The nearest corner within reach of a point. Of two that overlap, the one in front wins.
pub fn target_at(drawing: &Drawing, shot: &Shot, point: Vec2) -> Option<Target> {
    let style = CornerStyle::of(drawing, shot.spacing());
    let radius = style.half().max_element();
    let mut nearest = None;
    let mut least_gap = (radius * 1.2).max(MIN_REACH);
    for (corner, dot) in shot.dots.iter().enumerate() {
        let gap = dot.at.distance(point) - dot.near * radius * 0.3;
        if gap <= least_gap {
            least_gap = gap;
            nearest = Some(corner);
        }
    }
    nearest.map(|corner| match style {
        _ if bundles::leaf_level(&drawing.scene, shot) > 0 => Target::Cluster,
        CornerStyle::Dot(_) if drawing.scene.is_nested() => Target::FarCorner(corner),
        _ => Target::Corner(corner),
    })
}
