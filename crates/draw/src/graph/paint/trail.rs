//! A route through the graph, with its steps numbered or named, and an arrow on each that has room.
//! It has no hue of its own, so that it cannot be taken for a move or a distance.

use super::canvas::Canvas;
use super::labels::Label;
use crate::colour::TRAIL_TAKEN;
use crate::graph::shapes::HAIRLINE;
use crate::graph::{EdgeStyle, Shape, Stroke};
use glam::Vec2;

/// On a longer trail, only this many steps either side of the marker stand out.
const NEAR_STEPS: usize = 32;
/// A longer trail numbers only the steps that have room, since its numbers would bury the picture.
const MAX_FULLY_NUMBERED: usize = 16;
/// A step needs this many pixels clear of its corners for an arrow.
const MIN_ARROWED: f32 = 9.0;

pub(super) fn paint(canvas: &mut Canvas) {
    let trail = &canvas.drawing.trail;
    let taken = trail.steps_taken;
    let legs: Vec<[Vec2; 2]> =
        trail.corners.windows(2).map(|leg| [canvas.at(leg[0]), canvas.at(leg[1])]).collect();
    if legs.is_empty() {
        return;
    }
    let near = taken.saturating_sub(NEAR_STEPS)..legs.len().min(taken + NEAR_STEPS);
    let width = (canvas.shot.spacing() / 14.0).clamp(2.5, 4.0);
    let behind = Stroke::solid(canvas.theme.toned(TRAIL_TAKEN), width);
    let ahead = Stroke::solid(canvas.theme.ink(), width);
    let faint = |stroke: Stroke, opacity: f32| Stroke { width: HAIRLINE, opacity, ..stroke };

    let is_coloured =
        legs.len() <= MAX_FULLY_NUMBERED && canvas.drawing.edge_style == EdgeStyle::Coloured;
    if is_coloured {
        paint_moves(canvas, width);
    }
    let clearance = canvas.style.half().max_element();
    for (steps, stroke, has_arrows) in [
        (near.end..legs.len(), faint(ahead, 0.15), false),
        (0..near.start, faint(behind, 0.7), false),
        (taken..near.end, ahead, true),
        (near.start..taken, behind, true),
    ] {
        let mut ends = if is_coloured { Vec::new() } else { legs[steps.clone()].to_vec() };
        if has_arrows {
            ends.extend(legs[steps].iter().filter_map(|&leg| arrow(leg, clearance)).flatten());
        }
        canvas.shapes.push(Shape::Lines { ends, stroke });
    }

    // The next step's number has the first claim to room.
    for step in (taken..near.end).chain((near.start..taken).rev()) {
        let colour = if step < taken { behind.colour } else { ahead.colour };
        let [from, to] = legs[step];
        let is_in_view = canvas.shot.shows(from.midpoint(to), 0.0);
        let text = trail.names.get(step).cloned().unwrap_or_else(|| (step + 1).to_string());
        canvas.labels.add(if legs.len() <= MAX_FULLY_NUMBERED && is_in_view {
            Label::of_step(legs[step], text, colour)
        } else {
            Label::on_line(legs[step], text, colour)
        });
    }
}

/// Draws each step as its own edge, so that its move can be told by its colour.
fn paint_moves(canvas: &mut Canvas, width: f32) {
    let drawing = canvas.drawing;
    for leg in drawing.trail.corners.windows(2) {
        let moves = &drawing.scene.moves;
        let Some(edges) = moves.iter().find(|it| it.neighbour(leg[0]) == Some(leg[1])) else {
            continue;
        };
        let colour = canvas.theme.toned(edges.colour);
        let stroke = Stroke { is_dashed: edges.is_diagonal, ..Stroke::solid(colour, width + 1.0) };
        canvas
            .shapes
            .push(Shape::Lines { ends: vec![[canvas.at(leg[0]), canvas.at(leg[1])]], stroke });
    }
}

/// The two barbs of an arrowhead, short of the corner that the leg leads to.
fn arrow([from, to]: [Vec2; 2], clearance: f32) -> Option<[[Vec2; 2]; 2]> {
    let clear_length = from.distance(to) - 2.0 * clearance;
    if clear_length < MIN_ARROWED {
        return None;
    }
    let forwards = (to - from).normalize();
    let tip = to - forwards * (clearance + (0.22 * clear_length).min(30.0));
    let barb = forwards * (0.35 * clear_length).min(10.0);
    Some([-0.6, 0.6].map(|side| [tip - barb + barb.perp() * side, tip]))
}
