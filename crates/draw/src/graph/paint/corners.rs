//! Corners: specks from far away, then dots, and little boards wherever there is room.

use super::canvas::Canvas;
use super::labels::Label;
use super::miniature;
use crate::colour::{CLUSTER, Colour};
use crate::graph::corner_style::{ALWAYS_DETAILED, CornerStyle, dot_radius};
use crate::graph::shapes::by_colour;
use crate::graph::{Corner, Shape, Stroke, sort_by_number};
use crate::picture::Table;
use glam::Vec2;

/// More dots than this are drawn as specks.
const MAX_ROUND_DOTS: usize = 2100;
/// With more corners in view than this, none is more than a dot.
const MAX_DETAILED: usize = 600;
/// A board must be this tall and wide to carry its figure.
const MIN_BADGED_BOARD: f32 = 22.0;

/// In rising order.
pub(super) fn in_view(canvas: &Canvas) -> Vec<Corner> {
    let overhang = canvas.style.half().max_element() + 20.0;
    let mut corners: Vec<Corner> = (0..canvas.shot.dots.len()).collect();
    corners.retain(|&corner| canvas.shot.shows(canvas.at(corner), overhang));
    corners
}

pub(super) fn paint_clusters(canvas: &mut Canvas, centres: &[Vec2]) {
    const RADIUS: f32 = 1.3;
    for &centre in centres {
        canvas.labels.keep_dot_clear(centre, RADIUS);
    }
    let colour = canvas.theme.toned(CLUSTER);
    canvas.shapes.push(Shape::Discs { centres: centres.to_vec(), radius: RADIUS, colour });
}

pub(super) fn paint(canvas: &mut Canvas, mut in_view: Vec<Corner>) {
    if matches!(canvas.style, CornerStyle::Dot(_)) || in_view.len() > MAX_DETAILED {
        return dots(canvas, &in_view);
    }
    let drawing = canvas.drawing;
    let is_singled_out = |corner: Corner| [drawing.marker, drawing.pointed].contains(&Some(corner));
    // Paint from the back to the front, with the corners that are singled out on top.
    let height = |corner: Corner| {
        canvas.shot.dots[corner].near + if is_singled_out(corner) { 2.0 } else { 0.0 }
    };
    sort_by_number(&mut in_view, &height);
    let is_orderly = drawing.scene.is_nested() || drawing.scene.corners() <= ALWAYS_DETAILED;
    let (roomy, crowded): (Vec<Corner>, Vec<Corner>) = in_view
        .iter()
        .partition(|&&it| is_orderly || is_singled_out(it) || has_room(canvas, it, &in_view));
    dots(canvas, &crowded);
    for corner in roomy {
        detailed(canvas, corner);
    }
}

/// A corner that is exactly behind this one takes none of its room.
fn has_room(canvas: &Canvas, corner: Corner, others: &[Corner]) -> bool {
    let reach = canvas.style.half() * 1.6;
    others.iter().all(|&other| {
        let gap = (canvas.at(other) - canvas.at(corner)).abs();
        gap.x > reach.x || gap.y > reach.y || gap.max_element() < 0.5
    })
}

fn dots(canvas: &mut Canvas, corners: &[Corner]) {
    let area_each = canvas.shot.size.element_product() / canvas.shot.dots.len() as f32;
    // Where corners bunch, as in layers seen edge on, they may overlap rather than vanish.
    let least_spacing = if canvas.drawing.scene.is_nested() { 0.0 } else { 0.3 * area_each.sqrt() };
    let radius = dot_radius(canvas.shot.spacing().max(least_spacing));
    let colours = canvas.drawing.corners.colours();
    for &corner in corners {
        canvas.labels.keep_dot_clear(canvas.at(corner), radius);
    }
    let speck = |&corner: &Corner| (canvas.at(corner), canvas.theme.toned(colours[corner]));
    let specks: Vec<(Vec2, Colour)> = corners.iter().map(speck).collect();
    if specks.len() > MAX_ROUND_DOTS {
        return canvas.shapes.push(Shape::Specks { specks, side: 2.0 * radius });
    }
    for (colour, centres) in by_colour(&specks) {
        canvas.shapes.push(Shape::Discs { centres, radius, colour });
    }
    for &corner in corners {
        if let Some(colour) = canvas.drawing.corners.ring(corner) {
            ring(
                canvas,
                canvas.at(corner),
                CornerStyle::Dot(radius),
                2.0,
                Stroke::solid(colour, 1.5),
            );
        }
    }
}

fn detailed(canvas: &mut Canvas, corner: Corner) {
    let corners = &canvas.drawing.corners;
    let centre = canvas.at(corner);
    let colour = corners.colours()[corner];
    let style = canvas.style;
    let half = style.half();
    let figure = corners.figure(corner);
    match (style, corners.board(corner)) {
        (CornerStyle::Board { cell, .. }, Some(board)) => {
            let rim = Stroke::solid(canvas.theme.toned(colour), (cell * 0.22).clamp(1.2, 2.5));
            let fill = Some(canvas.theme.felt());
            let rounding = style.rounding();
            canvas.shapes.push(Shape::Plate { centre, half, rounding, fill, rim: Some(rim) });
            let table = Table::new(&board, corners.wraps());
            canvas.shapes.extend(miniature::coins(table, centre, cell, canvas.theme));
            canvas.shapes.extend(miniature::letters(table, centre, cell, canvas.theme));
            canvas.labels.keep_clear(centre, half + rim.width);
            // Layers are numbered at the side.
            let has_figure = !figure.is_empty() && canvas.drawing.scene.layers.is_empty();
            if has_figure && 2.0 * half.min_element() >= MIN_BADGED_BOARD {
                let radius = (half.min_element() * 0.4).clamp(6.5, (0.4 * cell).max(9.0));
                disc(canvas, centre - half - 0.25 * radius, radius, colour, figure);
            }
        }
        _ => disc(canvas, centre, half.x, colour, figure),
    }
    if let Some(colour) = corners.ring(corner) {
        ring(canvas, centre, style, 3.5, Stroke::solid(colour, 2.5));
    }
    if let Some(tag) = corners.tag(corner) {
        let outwards = (centre - canvas.shot.size / 2.0).signum();
        canvas.labels.add(Label::tag(centre, half, outwards, tag, canvas.theme));
    }
    let caption = corners.caption(corner);
    if !caption.is_empty() {
        canvas.labels.add(Label::caption(centre, half, caption, canvas.theme));
    }
}

fn disc(canvas: &mut Canvas, centre: Vec2, radius: f32, colour: Colour, text: String) {
    let half = Vec2::splat(radius);
    let rim = Some(Stroke::solid(canvas.theme.outline(), 1.2));
    canvas.shapes.push(Shape::Plate { centre, half, rounding: radius, fill: Some(colour), rim });
    let size = radius * if text.chars().count() > 1 { 1.0 } else { 1.3 };
    canvas.shapes.push(Shape::Text { centre, text, size, colour: colour.contrasting() });
    canvas.labels.keep_clear(centre, half);
}

/// A ring `gap` pixels outside a corner.
fn ring(canvas: &mut Canvas, centre: Vec2, style: CornerStyle, gap: f32, stroke: Stroke) {
    let half = style.half() + gap;
    let rounding = style.rounding() + gap;
    let rim = Some(Stroke { colour: canvas.theme.toned(stroke.colour), ..stroke });
    canvas.shapes.push(Shape::Plate { centre, half, rounding, fill: None, rim });
    canvas.labels.keep_clear(centre, half + stroke.width / 2.0);
}

pub(super) fn paint_marker(canvas: &mut Canvas, marker: Option<Vec2>) {
    /// However small the corners are, the marker is this large.
    const LEAST: CornerStyle = CornerStyle::Dot(3.5);
    let style =
        if canvas.style.half().min_element() < LEAST.half().x { LEAST } else { canvas.style };
    let ink = canvas.theme.ink();
    if matches!(canvas.style, CornerStyle::Dot(_)) {
        for &(corner, _) in &canvas.drawing.landmarks {
            ring(canvas, canvas.at(corner), LEAST, 0.5, Stroke::solid(ink, 1.5));
        }
    }
    if let Some(corner) = canvas.drawing.pointed {
        ring(canvas, canvas.at(corner), style, 3.0, Stroke::solid(ink, 1.5));
    }
    if let Some(at) = marker {
        ring(canvas, at, style, 5.0, Stroke::solid(ink, 3.0));
        // The ring would cross the figure on a board's corner.
        if let Some(corner) =
            canvas.drawing.marker.filter(|_| matches!(style, CornerStyle::Board { .. }))
        {
            detailed(canvas, corner);
        }
    }
}
