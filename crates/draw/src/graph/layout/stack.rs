//! A cube for each key of a plan, one above another.

use super::cubes;
use crate::colour::{Colour, WHITE};
use crate::graph::scene::Ends;
use crate::graph::{Corner, MoveEdges, Scene};
use glam::Vec4;

pub const MAX_STACKED_SQUARES: usize = 4;
/// Each square's edge, across and up. No two sums are as far across, so each arrangement has a
/// column to itself, and a line that joins its copies meets no other corner.
const AXES: [[f32; 2]; MAX_STACKED_SQUARES] = [[4.0, 0.0], [1.0, 1.4], [2.0, -0.9], [8.0, 0.45]];
/// Between one cube and the next, in the units of `AXES`.
const GAP: f32 = 0.9;
/// The picture's width over its height.
const ASPECT: f32 = 1.15;

/// Corner `key << squares | arrangement`, with key 0 on top. The copies of each of `joined` are
/// tied by a dashed line.
///
/// # Panics
/// With more than [`MAX_STACKED_SQUARES`] squares.
pub fn stack(squares: usize, keys: u8, joined: &[Corner]) -> Scene {
    let axes: Vec<Vec4> =
        AXES[..squares].iter().map(|&[across, up]| Vec4::new(across, up, 0.0, 0.0)).collect();
    let extent: Vec4 = axes.iter().map(|axis| axis.abs()).sum();
    let pitch = extent.y + GAP;
    let stretch = Vec4::new(ASPECT * (f32::from(keys) * pitch - GAP) / extent.x, 1.0, 1.0, 1.0);
    let cube = cubes(&axes, 1);

    let mut scene = Scene { components: 1, space: 2, ..Scene::default() };
    for key in 0..keys {
        let first = scene.corners();
        let lift = Vec4::Y * pitch * (f32::from(keys - 1) / 2.0 - f32::from(key));
        scene.places.extend(cube.iter().map(|&place| place * stretch + lift));
        scene.layers.push((first, format!("Key {key}")));
        for step in (0..squares).map(|square| 1 << square) {
            let lower_ends = (first..scene.corners()).filter(|corner| corner & step == 0);
            let edges = lower_ends.map(|corner| [corner, corner | step]).collect();
            scene.add_unnamed(edges, Colour::of_key(Some(key)), false);
        }
    }
    let lowest = scene.corners() - cube.len();
    scene.add_unnamed(joined.iter().map(|&top| [top, lowest + top]).collect(), WHITE, true);
    scene.fitted()
}

impl Scene {
    fn add_unnamed(&mut self, edges: Vec<[Corner; 2]>, colour: Colour, is_diagonal: bool) {
        let id = self.moves.len();
        let ends = Ends::Listed(edges);
        self.moves.push(MoveEdges { id, name: String::new(), colour, is_diagonal, ends });
    }
}
