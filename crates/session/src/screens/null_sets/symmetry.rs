//! The rotations and reflections that the screen offers, and their names.

use coincube_solver::{Isometry, Moves};

/// A hexagon's. A long ring has many more, and rotations reach the rest.
const MAX_REFLECTIONS: usize = 6;
/// Each try costs the length of the ring.
const MAX_TRIED: usize = 60;

/// The shape's least rotation each way, its half turn, and then its reflections.
pub fn symmetries(moves: &Moves) -> Vec<Isometry> {
    let all = Isometry::all(moves);
    let (rotations, reflections) = all[1..].split_at(all.len() / 2 - 1);
    let fits = |isometry: &&Isometry| isometry.apply(moves, &[]).is_some();
    let right = rotations.iter().take(MAX_TRIED).filter(|it| it.degrees() < 180.0).find(fits);
    let half = rotations.iter().filter(|it| it.degrees() == 180.0).find(fits);
    let left = rotations.iter().rev().take(MAX_TRIED).filter(|it| it.degrees() > 180.0).find(fits);
    let reflections = reflections.iter().take(MAX_TRIED).filter(fits).take(MAX_REFLECTIONS);
    [right, half, left].into_iter().flatten().chain(reflections).copied().collect()
}

/// The name of the button that applies it.
pub fn symmetry_name(symmetry: Isometry) -> String {
    match (symmetry.is_reflection(), symmetry.degrees().round() as usize) {
        (false, ..180) => "Rotate right".into(),
        (false, 180) => "Rotate half a turn".into(),
        (false, _) => "Rotate left".into(),
        (true, 0) => "Reflect left to right".into(),
        (true, 45) => "Reflect in the uphill diagonal".into(),
        (true, 90) => "Reflect top to bottom".into(),
        (true, 135) => "Reflect in the downhill diagonal".into(),
        (true, degrees) => format!("Reflect in the line {degrees}° from upright"),
    }
}
