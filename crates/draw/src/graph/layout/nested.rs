//! Cubes of cubes of cubes.
//!
//! **Idea.** The first three axes make a small cube. The next three are longer, and make a cube
//! with a small cube at each corner, and so on up. Each level is twisted a little, so that every
//! move has a direction of its own, and no edge runs along another.
//!
//! **Guarantee.** No two corners coincide. With edges of length 1 at its top level, a cluster lies
//! within a ball of radius √3/2 · (1 + 1/4 + 1/4² + …) < 1.16, and the next level keeps such
//! balls at least 2.5 apart. A single cube has radius √3/2, and two of those are 2.3 apart.

use super::cubes;
use crate::graph::projection::{Perspective, Projection};
use crate::graph::{Axes, MoveEdges, Part, Scene};
use coincube_solver::Moves;
use glam::{Mat3, Vec2, Vec3, Vec4};
use std::f32::consts::PI;

/// How much longer each level's edges are than the last's. With less, clusters hide each other.
const GROWTH: f32 = 4.0;
/// The growth to a top level of only one or two axes, which has no axis that leads behind.
const LAST_GROWTH: f32 = 2.5;
const LAST_GROWTH_FROM_CUBES: f32 = 2.3;
/// Radians.
const TWIST: f32 = 0.1;
/// An axis that has its level to itself runs aslant, as a tesseract's fourth is drawn.
const LONE_AXIS: Vec3 = Vec3::new(0.96, -0.28, 0.0);
const FIRST_TURN: Vec2 = Vec2::new(-0.46, 0.34);
/// The room kept is the most that any of this many views needs, in a half turn.
const MEASURED_VIEWS: usize = 36;

pub fn nested(moves: &Moves, axes: &Axes, part: Part) -> Scene {
    nest(Scene::wired(moves, axes, part), part.dimensions)
}

/// The cube of the first few moves of a board that is too large to have [`Axes`]. Each move changes
/// the bits `steps[id]` of a corner's number. One that changes a new bit is an axis.
pub fn first_moves(moves: &Moves, steps: &[usize]) -> Scene {
    let mut dimensions = 0;
    let mut edges = Vec::new();
    for (id, &step) in steps.iter().enumerate() {
        let is_axis = step == 1 << dimensions;
        dimensions += usize::from(is_axis);
        edges.push(MoveEdges::across_cube(moves, id, step, !is_axis));
    }
    nest(Scene::of_cubes(edges, 1), dimensions)
}

fn nest(wired: Scene, dimensions: usize) -> Scene {
    let mut levels: Vec<f32> = Vec::new();
    for level in 0..dimensions.div_ceil(3) {
        let growth = match level {
            _ if dimensions >= 3 * (level + 1) => GROWTH,
            1 => LAST_GROWTH_FROM_CUBES,
            _ => LAST_GROWTH,
        };
        levels.push(levels.last().map_or(1.0, |below| below * growth));
    }
    let vector = |axis: usize| (direction(axis, dimensions) * levels[axis / 3]).extend(0.0);
    let vectors: Vec<Vec4> = (0..dimensions).map(vector).collect();
    let places = cubes(&vectors, wired.components);
    let first_turn = if dimensions > 2 { FIRST_TURN } else { Vec2::ZERO };
    let mut scene = Scene { places, levels, first_turn, ..wired }.fitted();
    scene.extent = scene.extent.max(extent_as_it_turns(&scene, dimensions));
    scene
}

fn direction(axis: usize, dimensions: usize) -> Vec3 {
    let is_alone_on_top = axis > 0 && axis.is_multiple_of(3) && axis + 1 == dimensions;
    if is_alone_on_top {
        return LONE_AXIS;
    }
    // The largest cube or square stands upright, and those within lean to alternate sides.
    let below_top = (dimensions.saturating_sub(2) / 3).saturating_sub(axis / 3);
    let side = if below_top % 2 == 1 { 1.0 } else { -1.0 };
    let twist = side * TWIST * below_top.div_ceil(2) as f32;
    Mat3::from_axis_angle(Vec3::ONE.normalize(), twist).col(axis % 3)
}

/// With this much room, the picture does not swell and shrink as it turns.
fn extent_as_it_turns(scene: &Scene, dimensions: usize) -> Vec2 {
    let extent_in = |view: usize| {
        let turn = scene.first_turn + Vec2::X * PI * view as f32 / MEASURED_VIEWS as f32;
        let projection = Projection::new(turn, Vec2::ZERO, Perspective::default());
        let edge =
            |axis: usize| projection.project(scene.places[1 << axis] - scene.places[0]).at.abs();
        (0..dimensions).map(edge).sum::<Vec2>() / 2.0
    };
    (0..MEASURED_VIEWS).map(extent_in).fold(Vec2::ZERO, Vec2::max)
}
