//! The ways to place a graph's corners.

mod fan;
mod flat;
mod layers;
mod nested;
mod stack;

pub use fan::{hypercube, rosette};
pub use flat::{neighbourhood, routes};
pub use layers::layers;
pub use nested::{first_moves, nested};
pub use stack::{MAX_STACKED_SQUARES, stack};

use glam::Vec4;

/// The corners of a cube about the origin, with an edge along each of `axes`, for each component.
fn cubes(axes: &[Vec4], components: usize) -> Vec<Vec4> {
    let mut places = vec![axes.iter().sum::<Vec4>() * -0.5];
    for &axis in axes {
        for corner in 0..places.len() {
            places.push(places[corner] + axis);
        }
    }
    places.repeat(components)
}
