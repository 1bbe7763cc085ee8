//! A layer for each distance from the goal.

use crate::graph::{Axes, Corner, Part, Scene};
use coincube_solver::Moves;
use glam::{Vec2, Vec4};

/// A layer of more corners than this is a disc, not a row.
const MAX_ROW: usize = 20;
/// The angle that spreads a spiral of points most evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// The goal at the top, and each distance a layer below. `distances` are by state. A component
/// without a goal is a copy of one that has, so it borrows that one's layers.
pub fn layers(moves: &Moves, axes: &Axes, part: Part, distances: &[Option<u8>]) -> Scene {
    let deepest = usize::from(distances.iter().flatten().copied().max().unwrap_or(0));
    let depths = deepest + 1;

    // A component's layers lie together, from the top down.
    let mut layers: Vec<Vec<Corner>> = vec![Vec::new(); part.components * depths];
    for (corner, &state) in axes.states(part).iter().enumerate() {
        let copy_beside_goal = || axes.state_at(axes.whole(), corner % (1 << part.dimensions));
        let depth = distances[state].or_else(|| distances[copy_beside_goal()]).unwrap_or(0);
        layers[(corner >> part.dimensions) * depths + usize::from(depth)].push(corner);
    }

    let mut scene = Scene::wired(moves, axes, part);
    scene.places = vec![Vec4::ZERO; part.corners()];
    let widest = layers.iter().map(Vec::len).max().unwrap_or(1);
    let is_rows = widest <= MAX_ROW;
    let row_spacing = (1.3 * deepest as f32 / widest as f32).clamp(0.3, 1.3);
    let disc_radius = 0.55 * deepest.max(2) as f32;
    for (number, layer) in layers.iter().enumerate() {
        let height = deepest as f32 / 2.0 - (number % depths) as f32;
        let middle = (layer.len() as f32 - 1.0) / 2.0;
        for (rank, &corner) in layer.iter().enumerate() {
            let rank = rank as f32;
            let spot = if is_rows {
                Vec2::X * (rank - middle) * row_spacing
            } else {
                Vec2::from_angle(rank * GOLDEN_ANGLE) * (rank / widest as f32).sqrt() * disc_radius
            };
            scene.places[corner] = Vec4::new(spot.x, height, spot.y, 0.0);
        }
    }
    if distances[axes.state_at(part, 0)].is_some() {
        let named = |depth: usize| Some((*layers[depth].first()?, depth.to_string()));
        scene.layers = (0..depths).filter_map(named).collect();
    }
    if !is_rows {
        // Seen from this high, neighbouring discs just clear each other.
        scene.first_turn.y = 0.75 / deepest.max(2) as f32;
    }
    scene.fitted()
}
