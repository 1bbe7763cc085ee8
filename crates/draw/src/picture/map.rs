//! The map of all moves, for rules whose moves have no direction to name them by.

use super::moves::{COLOURS, LetterPlace, letters};
use super::svg::{CELL, put, whole};
use super::table::Table;
use coincube_solver::{Mark, Move, Moves};
use glam::Vec2;

/// A miniature of a move with more coins than this would be a smudge.
const MAX_COINS_IN_MINIATURE: usize = 25;
/// From the centre of a coin to the top left corner, where a move with no letter has its mark.
const CORNER: Vec2 = Vec2::splat(-24.0);

/// Every move in a corner of its coin: its letter, or a miniature if it has no letter.
pub fn map_letters(moves: &Moves) -> String {
    map(moves, CORNER, 15.0)
}

/// The same moves as [`map_letters`], with each miniature as large as its coin allows.
pub fn map_miniatures(moves: &Moves) -> String {
    map(moves, Vec2::ZERO, 29.0)
}

fn map(moves: &Moves, offset: Vec2, radius: f32) -> String {
    let has_miniature = |&id: &usize| {
        let Move { mark, cells, .. } = &moves.all()[id];
        *mark == Mark::Only && cells.len() <= MAX_COINS_IN_MINIATURE
    };
    let (drawn, lettered): (Vec<usize>, Vec<usize>) =
        (0..moves.all().len()).partition(has_miniature);
    let steps: Vec<Vec<Vec2>> = drawn.iter().map(|&id| steps_to_coins(moves, id)).collect();
    // All have one scale, so that a move that an edge cuts short looks it.
    let reach = steps.iter().flatten().map(|step| step.abs().max_element()).fold(1.0, f32::max);
    let pitch = radius / (reach + 0.5);

    let mut svg = letters(moves, &lettered, LetterPlace::Corner);
    for (&id, steps) in drawn.iter().zip(&steps) {
        let (x, y) = whole(Table::of(moves).centre(moves.all()[id].anchor) + offset);
        put!(svg, r#"<g data-move="{id}" transform="translate({x} {y})">"#);
        put!(svg, r#"<circle r="{radius}" fill="none"/><path d=""#);
        for step in steps {
            put!(svg, "M{:.1} {:.1}h.01", step.x * pitch, step.y * pitch);
        }
        put!(svg, r#"" stroke="{}" stroke-width="{:.1}" "#, COLOURS[0], 0.85 * pitch);
        svg.push_str(r#"stroke-linecap="round"/></g>"#);
    }
    svg
}

/// From a move's own coin to each coin that it turns, in cells. A step may cross a joined edge.
fn steps_to_coins(moves: &Moves, id: usize) -> Vec<Vec2> {
    let table = Table::of(moves);
    let Move { anchor, cells, .. } = &moves.all()[id];
    let step = |&cell: &usize| {
        let step = table.centre(cell) - table.centre(*anchor);
        let wraps = moves.wraps() && table.has_squares();
        let laps = if wraps { (step / table.size()).round() } else { Vec2::ZERO };
        (step - laps * table.size()) / CELL as f32
    };
    cells.iter().map(step).collect()
}

/// Fills in the coins that one move turns.
pub fn turned_coins(moves: &Moves, id: usize) -> String {
    let mut svg = format!(r#"<g data-move="{id}" fill="{}">"#, COLOURS[0]);
    for &cell in &moves.all()[id].cells {
        let (x, y) = whole(Table::of(moves).centre(cell));
        put!(svg, r#"<circle cx="{x}" cy="{y}" r="40"/>"#);
    }
    svg + "</g>"
}
