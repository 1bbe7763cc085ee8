//! Moves as thin strokes, for a board that is being played. They leave the faces to be read.

use super::moves::{COLOURS, LetterPlace, STRAIGHT_STEP, degrees, draw_each, letters, starts};
use super::svg::put;
use coincube_solver::{Board, Direction, Move, Moves};

/// Only this many of the moves already played are drawn, the latest ones.
const MAX_FADED: usize = 12;
/// How far apart strokes along one line lie.
const LANE: isize = 13;
/// A ring of this radius clears a coin.
const RING: isize = 46;

/// Each move's stroke, with its letter in a corner of its coin.
pub fn strokes(moves: &Moves, set: &[usize]) -> String {
    bare_strokes(moves, set) + &letters(moves, set, LetterPlace::Corner)
}

/// The same without letters, for a board that has numbers in those corners.
pub fn bare_strokes(moves: &Moves, set: &[usize]) -> String {
    draw_each(moves, set, stroke)
}

/// A list of moves, of which `at` have been played. Those fade, and the next is ringed.
pub fn route(moves: &Moves, list: &[usize], at: usize) -> String {
    let (played, left) = list.split_at(at);
    let faded = &played[at.saturating_sub(MAX_FADED)..];
    let mut svg = String::new();
    put!(svg, r#"<g class="played">{}</g>"#, draw_each(moves, faded, stroke));
    if let Some((&next, later)) = left.split_first() {
        put!(svg, r#"<g class="later">{}</g><g class="current">"#, strokes(moves, later));
        svg += &draw_each(moves, &[next], outline);
        put!(svg, "{}</g>", letters(moves, &[next], LetterPlace::Corner));
    }
    svg
}

/// From a line's first coin to its last.
fn extent(line: &Move, direction: Direction) -> (isize, isize) {
    let (down, right) = direction.step();
    let length = STRAIGHT_STEP * (line.cells.len() as isize - 1);
    (right * length, down * length)
}

fn stroke(svg: &mut String, shape: &Board, line: &Move, direction: Direction) {
    let (row, column) = shape.place(line.anchor);
    let place_along_line = if direction == Direction::Horizontal { column } else { row };
    let lane = LANE * ((place_along_line % 3) as isize - 1);
    let (aside_x, aside_y) = if direction == Direction::Horizontal { (0, lane) } else { (lane, 0) };
    let (across, down) = extent(line, direction);
    let colour = COLOURS[direction as usize];
    for (x, y) in starts(shape, line, direction) {
        let (x, y) = (x + aside_x, y + aside_y);
        for (ink, width) in [("#fff", 8), (colour, 5)] {
            put!(svg, r#"<path d="M{x} {y}l{across} {down}" stroke="{ink}" "#);
            put!(svg, r#"stroke-width="{width}" stroke-linecap="round"/>"#);
        }
        for (x, y) in [(x, y), (x + across, y + down)] {
            put!(svg, r#"<circle cx="{x}" cy="{y}" r="6.5" fill="{colour}" "#);
            svg.push_str(r##"stroke="#fff" stroke-width="1.5"/>"##);
        }
    }
}

/// A band that goes around the line's coins, and not over them.
fn outline(svg: &mut String, shape: &Board, line: &Move, direction: Direction) {
    let (across, down) = extent(line, direction);
    let length = (across * across + down * down).isqrt();
    let degrees = degrees(direction);
    for (x, y) in starts(shape, line, direction) {
        for (ink, width) in [("#fff", 9), (COLOURS[direction as usize], 6)] {
            put!(
                svg,
                r#"<rect x="-{RING}" y="-{RING}" width="{}" height="{}" "#,
                length + 2 * RING,
                2 * RING
            );
            put!(svg, r#"rx="{RING}" transform="translate({x} {y}) rotate({degrees})" "#);
            put!(svg, r#"fill="none" stroke="{ink}" stroke-width="{width}"/>"#);
        }
    }
}
