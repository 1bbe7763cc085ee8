//! Edges, in the colours of their moves.

use super::canvas::Canvas;
use super::labels::Label;
use crate::colour::{Colour, PLAIN_EDGE};
use crate::graph::corner_style::CornerStyle;
use crate::graph::scene::Ends;
use crate::graph::shapes::HAIRLINE;
use crate::graph::{Corner, Dot, EdgeStyle, MoveEdges, Shape, Stroke};
use glam::Vec2;

/// More edges than this would be a fog, and slow. It is enough for the 3×4 triple flip.
pub const MAX_EDGES: usize = 30_000;
/// Edges fade once they would cover more than this share of the picture.
const MAX_COVER: f32 = 0.22;
/// With more than this, edges are hairlines, which are far quicker to draw.
const MAX_THICK_EDGES: usize = 400;
/// Each move's edges are stroked in this many batches, the nearer the brighter.
const DEPTH_BANDS: usize = 3;
/// What is left of other edges' opacity beside a lit move, and beneath a trail or a begun move.
const BESIDE_LIT: f32 = 0.3;
const BENEATH_TRAIL: f32 = 0.55;
/// The pixels of line that a lit move may have before it fades.
const LIT_INK: f32 = 16_000.0;
/// The pixels by which the edge of a begun move is wider than the others at the marker.
const BEGUN_WIDENING: f32 = 3.0;
/// With more moves than this, the edges at a corner are neither stressed nor named.
const MAX_STRESSED_MOVES: usize = 48;

/// Some edges of one move, by depth.
#[derive(Default)]
pub(super) struct EdgeBatch([Vec<[Vec2; 2]>; DEPTH_BANDS]);

impl EdgeBatch {
    #[inline]
    pub fn add(&mut self, from: Dot, to: Dot) {
        let band = (from.near.midpoint(to.near) * DEPTH_BANDS as f32) as usize;
        self.0[band.min(DEPTH_BANDS - 1)].push([from.at, to.at]);
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    /// About how many pixels of line are in the picture.
    fn length(&self, canvas: &Canvas) -> f32 {
        let longest = canvas.shot.size.max_element();
        self.0.iter().flatten().map(|[from, to]| from.distance(*to).min(longest)).sum()
    }

    /// 1 for up to `ink` pixels of line, and fainter for more.
    pub fn opacity_for(&self, canvas: &Canvas, ink: f32) -> f32 {
        canvas.theme.visible((ink / self.length(canvas)).sqrt().min(1.0))
    }

    /// `width` and `opacity` are those of the nearest edges, when no move is lit.
    pub fn paint(&self, canvas: &mut Canvas, edges: &MoveEdges, width: f32, opacity: f32) {
        let mut stroke = stroke_for(canvas, edges, width, opacity);
        if canvas.drawing.lit_move == Some(edges.id) {
            stroke.opacity =
                self.opacity_for(canvas, if edges.is_diagonal { LIT_INK / 2.0 } else { LIT_INK });
            let is_crowded = stroke.opacity < 1.0 || self.len() > MAX_THICK_EDGES;
            stroke.width = if is_crowded { HAIRLINE } else { (width * 1.5).max(1.8) };
        }
        for (band, ends) in self.0.iter().cloned().enumerate() {
            let near = if canvas.drawing.scene.space > 2 { band + 1 } else { DEPTH_BANDS };
            let opacity = stroke.opacity * (0.5 + 0.5 * near as f32 / DEPTH_BANDS as f32);
            if !ends.is_empty() {
                canvas.shapes.push(Shape::Lines { ends, stroke: Stroke { opacity, ..stroke } });
            }
        }
    }

    /// A wide, faint stroke, which says that each line stands for many edges.
    pub fn paint_glow(&self, canvas: &mut Canvas, edges: &MoveEdges, width: f32) {
        let stroke = stroke_for(canvas, edges, width, 0.16);
        canvas.shapes.push(Shape::Lines { ends: self.0.concat(), stroke });
    }
}

fn colour_of(canvas: &Canvas, edges: &MoveEdges) -> Colour {
    let is_coloured = canvas.drawing.edge_style == EdgeStyle::Coloured;
    canvas.theme.toned(if is_coloured { edges.colour } else { PLAIN_EDGE })
}

fn stroke_for(canvas: &Canvas, edges: &MoveEdges, width: f32, opacity: f32) -> Stroke {
    let dimming = match canvas.drawing.lit_move {
        Some(lit) if lit == edges.id => 1.0,
        Some(_) => BESIDE_LIT,
        None if canvas.drawing.trail.corners.is_empty()
            && canvas.drawing.begun_moves.is_empty() =>
        {
            1.0
        }
        None => BENEATH_TRAIL,
    };
    let colour = colour_of(canvas, edges);
    let opacity = opacity * canvas.theme.visible(dimming);
    Stroke { colour, width, opacity, is_dashed: edges.is_diagonal }
}

/// Every edge at the corners in view, if there are few enough, and always those of a lit move.
pub(super) fn paint(canvas: &mut Canvas, in_view: &[Corner]) {
    let scene = &canvas.drawing.scene;
    let count = scene.edges() as f32 * in_view.len() as f32 / scene.corners() as f32;
    let is_dense = count > MAX_THICK_EDGES as f32;
    let width = if is_dense { HAIRLINE } else { (canvas.shot.spacing() / 24.0).clamp(1.3, 3.0) };
    // Little boards must show through a tangle.
    let is_behind_boards = is_dense && matches!(canvas.style, CornerStyle::Board { .. });
    let cover = match canvas.drawing.edge_style {
        // The colours of the corners are what is to be read.
        EdgeStyle::Named if is_dense => MAX_COVER / 4.0,
        _ if is_behind_boards => MAX_COVER / 2.0,
        _ => MAX_COVER,
    };
    let ink_each = cover * canvas.shot.size.element_product() / scene.moves.len() as f32;

    let is_lit = |edges: &&MoveEdges| canvas.drawing.lit_move == Some(edges.id);
    let unlit = scene.moves.iter().filter(|edges| !is_lit(edges) && count <= MAX_EDGES as f32);
    let painted: Vec<&MoveEdges> = unlit.chain(scene.moves.iter().find(is_lit)).collect();
    for edges in painted {
        let batch = batch_of(canvas, edges, in_view);
        // A fog of diagonals hides the cube, and dashes are slow to draw.
        let is_foggy = edges.is_diagonal && batch.len() > MAX_THICK_EDGES / 4;
        let undashed = is_foggy.then(|| MoveEdges { is_diagonal: false, ..edges.clone() });
        let ink = if is_foggy { ink_each / 2.0 } else { ink_each };
        let opacity = (ink / (width * batch.length(canvas))).clamp(0.03, 0.95);
        batch.paint(canvas, undashed.as_ref().unwrap_or(edges), width, opacity);
    }
}

fn batch_of(canvas: &Canvas, edges: &MoveEdges, in_view: &[Corner]) -> EdgeBatch {
    let dots = &canvas.shot.dots;
    let mut batch = EdgeBatch::default();
    match &edges.ends {
        Ends::Step(step) => {
            let shows_all = in_view.len() == dots.len();
            for &corner in in_view {
                let other = corner ^ step;
                if corner < other || (!shows_all && in_view.binary_search(&other).is_err()) {
                    batch.add(dots[corner], dots[other]);
                }
            }
        }
        Ends::Listed(list) => {
            let is_shown = |corner: &Corner| in_view.binary_search(corner).is_ok();
            for &[from, to] in list.iter().filter(|ends| ends.iter().any(is_shown)) {
                batch.add(dots[from], dots[to]);
            }
        }
    }
    batch
}

/// Stresses and names the edges of a move that is begun. Without one, it does so for every edge at
/// the corner that is pointed at, or else at the marker.
pub(super) fn paint_at_focus(canvas: &mut Canvas) {
    let drawing = canvas.drawing;
    let width = (canvas.shot.spacing() / 14.0).clamp(1.5, 4.5);
    if let Some(marker) = drawing.marker.filter(|_| !drawing.begun_moves.is_empty()) {
        for edges in drawing.scene.moves.iter().filter(|it| drawing.begun_moves.contains(&it.id)) {
            let is_coloured = drawing.edge_style == EdgeStyle::Coloured;
            let colour = if is_coloured { colour_of(canvas, edges) } else { canvas.theme.ink() };
            stress(canvas, marker, edges, Stroke::solid(colour, width + BEGUN_WIDENING));
        }
        return;
    }
    let marker = drawing.marker.filter(|_| drawing.trail.corners.is_empty());
    let Some(corner) = drawing.pointed.or(marker) else { return };
    if drawing.scene.moves.len() > MAX_STRESSED_MOVES {
        return;
    }
    for edges in &drawing.scene.moves {
        let Some(other) = edges.neighbour(corner) else { continue };
        // Edges that leave the picture must not drown those that stay.
        let width = if canvas.shot.shows(canvas.at(other), 0.0) { width } else { 1.5 };
        stress(canvas, corner, edges, stroke_for(canvas, edges, width, 1.0));
    }
}

fn stress(canvas: &mut Canvas, corner: Corner, edges: &MoveEdges, stroke: Stroke) {
    let Some(other) = edges.neighbour(corner) else { return };
    let drawing = canvas.drawing;
    let ends = [canvas.at(corner), canvas.at(other)];
    canvas.shapes.push(Shape::Lines { ends: vec![ends], stroke });
    let is_named = drawing.edge_style != EdgeStyle::Plain && !edges.name.is_empty();
    if is_named && drawing.lit_move.is_none_or(|lit| lit == edges.id) {
        // A begun move's edge may be too short to see, and its name then shows where it is.
        let label = if drawing.begun_moves.is_empty() { Label::on_line } else { Label::of_step };
        canvas.labels.add(label(ends, edges.name.clone(), stroke.colour));
    }
}
