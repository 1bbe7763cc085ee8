//! Layouts that fan their axes out evenly.

use super::cubes;
use crate::graph::projection::Perspective;
use crate::graph::{Axes, Part, Scene};
use coincube_solver::Moves;
use glam::{Vec2, Vec4};
use std::f32::consts::PI;

/// Each independent move is an axis, and they share a half turn equally. This is the cube's
/// Petrie projection, which has the symmetry of a regular polygon with two sides for each axis.
pub fn rosette(moves: &Moves, axes: &Axes, part: Part) -> Scene {
    let count = part.dimensions;
    let vectors: Vec<Vec4> = (0..count).map(|axis| fanned(axis, count)).collect();
    let places = cubes(&vectors, part.components);
    let mut scene =
        Scene { places, space: count.clamp(3, 4), ..Scene::wired(moves, axes, part) }.fitted();
    if count > 4 {
        // Its corners are packed so evenly that little boards would hide all the edges.
        scene.spacing *= 0.7;
    }
    scene
}

/// Each coin is an axis, so a move of several coins cuts across. Up to four axes are at right
/// angles, and more are fanned out.
pub fn hypercube(moves: &Moves, axes: &Axes, part: Part) -> Scene {
    let coins = axes.coins();
    let vector = |coin: usize| if coins <= 4 { Vec4::AXES[coin] } else { fanned(coin, coins) };
    let vectors: Vec<Vec4> = (0..coins).map(vector).collect();
    let place_of_state = cubes(&vectors, 1);
    let mut places: Vec<Vec4> = axes.states(part).iter().map(|&at| place_of_state[at]).collect();
    for component in places.chunks_mut(1 << part.dimensions) {
        let middle = component.iter().sum::<Vec4>() / component.len() as f32;
        component.iter_mut().for_each(|place| *place -= middle);
    }
    let (first_turn, perspective) = match coins {
        0..=2 => (Vec2::ZERO, Perspective { third: 0.2, fourth: 0.0 }),
        3 => (Vec2::new(-0.46, 0.42), Perspective { third: 0.12, fourth: 0.0 }),
        // From here no two corners of the tesseract overlap.
        4 => (Vec2::new(-0.5, 0.11), Perspective { third: 0.1, fourth: 0.6 }),
        // Perspective parts the corners that would coincide.
        _ => (Vec2::ZERO, Perspective { third: 0.3, fourth: 0.16 }),
    };
    let space = coins.clamp(3, 4);
    Scene { places, first_turn, perspective, space, ..Scene::wired(moves, axes, part) }.fitted()
}

/// Head on, the axes are a flat fan. Their other two coordinates show as the picture turns.
fn fanned(axis: usize, count: usize) -> Vec4 {
    let angle = PI * axis as f32 / count as f32;
    let fan = Vec2::from_angle(angle);
    let twist = Vec2::from_angle(3.0 * angle) * 0.6;
    Vec4::new(fan.x, fan.y, twist.x, twist.y)
}
