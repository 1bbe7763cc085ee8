//! Flat layouts of a few corners, picked from a graph of any size.

use crate::colour::Colour;
use crate::graph::scene::Ends;
use crate::graph::{Corner, MoveEdges, Scene, sort_by_number};
use coincube_solver::{Moves, Routes};
use glam::{Vec2, Vec4};
use std::f32::consts::{PI, TAU};

/// More neighbours than this alternate between two rings.
const MAX_RING: usize = 24;
/// The gap between two layers of routes, where corners in a row are 1 apart.
const LAYER_GAP: f32 = 1.4;
/// The width over the height that routes aim for, before and after their layers are spread.
const ROUTES_ASPECT: f32 = 1.3;
const SQUAREST_ASPECT: f32 = 1.15;

/// Corner 0 in the middle, and corner `n` one move away for the first `count` moves.
pub fn neighbourhood(moves: &Moves, count: usize) -> Scene {
    let mut places = vec![Vec4::ZERO];
    // Two rings take turns all the way round.
    let slots = if count > MAX_RING { count.next_multiple_of(2) } else { count };
    for id in 0..count {
        let is_inner = count > MAX_RING && id % 2 == 1;
        let radius = if is_inner { 0.72 } else { 1.0 };
        let spot = Vec2::from_angle(PI / 2.0 - TAU * id as f32 / slots as f32) * radius;
        places.push(Vec4::new(spot.x, spot.y, 0.0, 0.0));
    }
    let edges: Vec<[usize; 3]> = (0..count).map(|id| [0, id, id + 1]).collect();
    flat(moves, places, &edges).fitted()
}

/// The start at the bottom, and the goal at the top as it is in layers. Each corner lies near the mean of those that
/// lead to it, which uncrosses most edges, and a layer too wide for one row takes several.
/// Each layer is named for its moves to the goal, which lies `beyond` moves past the last.
pub fn routes(moves: &Moves, routes: &Routes, beyond: usize) -> Scene {
    let length = routes.corners.iter().map(Vec::len).max().unwrap_or(0);
    let mut layers: Vec<Vec<Corner>> = vec![Vec::new(); length + 1];
    for (corner, way) in routes.corners.iter().enumerate() {
        layers[way.len()].push(corner);
    }
    let mut parents: Vec<Vec<Corner>> = vec![Vec::new(); routes.corners.len()];
    for &[from, _, to] in &routes.edges {
        parents[to].push(from);
    }

    let columns = columns_for(&layers);
    let mut places = vec![Vec4::ZERO; routes.corners.len()];
    // Spare height goes between the layers, where the edges are.
    let widest = layers.iter().map(Vec::len).max().unwrap_or(1).min(columns);
    let spare = (widest as f32 / SQUAREST_ASPECT - height(&layers, columns)).max(0.0);
    let gap = LAYER_GAP + spare / length.max(1) as f32;
    let mut bottom = -(height(&layers, columns) + spare) / 2.0;
    let mut names = Vec::new();
    for (played, layer) in layers.iter_mut().enumerate() {
        let mean_of_parents = |corner: Corner| {
            let sum: f32 = parents[corner].iter().map(|&parent| places[parent].x).sum();
            sum / parents[corner].len().max(1) as f32
        };
        sort_by_number(layer, &mean_of_parents);
        let rows = layer.len().div_ceil(columns);
        let middle = (layer.len() - 1) as f32 / 2.0;
        // A narrow layer spreads out, so that its edges can be told apart.
        let spread = (columns as f32 / layer.len() as f32).clamp(1.0 / rows as f32, 1.6);
        for (rank, &corner) in layer.iter().enumerate() {
            let x = (rank as f32 - middle) * spread;
            places[corner] = Vec4::new(x, bottom + (rank % rows) as f32, 0.0, 0.0);
        }
        names.push((layer[rows / 2], (length + beyond - played).to_string()));
        bottom += (rows - 1) as f32 + gap;
    }
    Scene { layers: names, ..flat(moves, places, &routes.edges) }.fitted()
}

fn height(layers: &[Vec<Corner>], columns: usize) -> f32 {
    let rows: usize = layers.iter().map(|layer| layer.len().div_ceil(columns)).sum();
    (rows - layers.len()) as f32 + (layers.len() - 1) as f32 * LAYER_GAP
}

/// The fewest corners to a row that make the picture wide enough.
fn columns_for(layers: &[Vec<Corner>]) -> usize {
    let mut columns = 1;
    while (columns as f32) < ROUTES_ASPECT * (height(layers, columns) + 1.0) {
        columns += 1;
    }
    columns
}

/// Each edge is `[from, move, to]`.
fn flat(moves: &Moves, places: Vec<Vec4>, edges: &[[usize; 3]]) -> Scene {
    let mut by_move: Vec<Vec<[Corner; 2]>> = vec![Vec::new(); moves.all().len()];
    for &[from, id, to] in edges {
        by_move[id].push([from, to]);
    }
    let used = by_move.into_iter().enumerate().filter(|(_, list)| !list.is_empty());
    // A move keeps the colour that it has in the whole graph, if no other has the same.
    let keeps_colours = moves.all().len() <= Colour::MOVE_COLOURS;
    let edges_of = |(place, (id, list))| MoveEdges {
        id,
        name: moves.name(id),
        colour: Colour::of_move(if keeps_colours { id } else { place }),
        is_diagonal: false,
        ends: Ends::Listed(list),
    };
    let moves = used.enumerate().map(edges_of).collect();
    Scene { places, components: 1, space: 2, moves, ..Scene::default() }
}
