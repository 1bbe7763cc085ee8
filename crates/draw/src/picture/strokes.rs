//! Moves as thin strokes, for a board that is being played. They leave the faces to be read.

use super::moves::{COLOURS, LetterPlace, badge, draw_each, lane, letters, rings};
use super::svg::{put, whole};
use super::table::Table;
use coincube_solver::{Direction, Mark, Move, Moves, tally};

/// Only this many of the moves already played are drawn, the latest ones.
const MAX_FADED: usize = 12;
/// How far apart strokes along one line lie.
const LANE: f32 = 13.0;
/// From the centre of a coin, along a stroke, to its letter.
const LETTER_REACH: f32 = 36.0;
/// A ring of this radius clears a coin.
const RING: f32 = 46.0;

/// Each move's stroke, with its letter in a corner of its coin.
pub fn strokes(moves: &Moves, set: &[usize]) -> String {
    bare_strokes(moves, set) + &letters(moves, set, LetterPlace::Corner)
}

/// Each move's stroke without its letter, for a board that has numbers in those corners.
pub fn bare_strokes(moves: &Moves, set: &[usize]) -> String {
    draw_each(moves, set, stroke)
}

/// A list of moves, of which `at` have been played. Those fade, and the next is ringed.
pub fn route(moves: &Moves, list: &[usize], at: usize) -> String {
    let (played, left) = list.split_at(at);
    let faded = &played[at.saturating_sub(MAX_FADED)..];
    let mut svg = String::new();
    put!(svg, r#"<g class="played">{}</g>"#, draw_each(moves, faded, stroke));
    if let Some(&(_, presses)) = tally(left).first() {
        let (next, later) = left.split_at(presses);
        put!(svg, r#"<g class="later">{}</g><g class="current">"#, strokes(moves, later));
        put!(svg, "{}</g>", outlined(moves, next));
    }
    svg
}

/// The coins to press, for a rule with one move to a coin. The first has a bolder ring.
pub fn presses(moves: &Moves, list: &[usize]) -> String {
    let (first, later) = list.split_at(tally(list).first().map_or(0, |&(_, presses)| presses));
    rings(moves, later, 5) + &rings(moves, first, 9)
}

/// For a figure of many moves, where a letter in a corner would lie on another move's stroke.
pub fn labelled_strokes(moves: &Moves, set: &[usize]) -> String {
    let table = Table::of(moves);
    let mut svg = bare_strokes(moves, set);
    for &id in set {
        let line = &moves.all()[id];
        let (Mark::Line(direction), Some(_)) = (line.mark, table.pitch()) else {
            return strokes(moves, set);
        };
        let along = table.heading(line, direction).normalize();
        // Turned about, the letters of lines that cross on one coin are further apart.
        let reach = if direction == Direction::Downhill { -LETTER_REACH } else { LETTER_REACH };
        let spot = table.centre(line.anchor) + reach * along
            - aside(table, line, direction) * along.perp();
        badge(&mut svg, whole(spot), moves, (id, 1), 12);
    }
    svg
}

/// One move ringed, with the other coins paler.
pub fn spotlight(moves: &Moves, id: usize) -> String {
    let mut svg = String::new();
    for cell in moves.shape().coins().ones().filter(|cell| !moves.all()[id].cells.contains(cell)) {
        let (x, y) = whole(Table::of(moves).centre(cell));
        put!(svg, r##"<circle cx="{x}" cy="{y}" r="50" fill="#fff" opacity=".45"/>"##);
    }
    svg + &outlined(moves, &[id])
}

/// `presses` are all of one move.
fn outlined(moves: &Moves, presses: &[usize]) -> String {
    draw_each(moves, presses, outline) + &letters(moves, presses, LetterPlace::Corner)
}

/// How far to the left of its coins' centres a stroke lies.
fn aside(table: Table, line: &Move, direction: Direction) -> f32 {
    LANE * (1.0 - lane(table, line, direction))
}

fn stroke(svg: &mut String, table: Table, line: &Move, direction: Direction) {
    let aside = aside(table, line, direction);
    let colour = COLOURS[direction as usize];
    for run in table.runs(line, direction) {
        for (ink, width) in [("#fff", 8), (colour, 5)] {
            put!(svg, r#"<path d="{}" fill="none" stroke="{ink}" "#, run.path(aside));
            put!(svg, r#"stroke-width="{width}" stroke-linecap="round"/>"#);
        }
        for (x, y) in run.ends(aside).map(whole) {
            put!(svg, r#"<circle cx="{x}" cy="{y}" r="6.5" fill="{colour}" "#);
            svg.push_str(r##"stroke="#fff" stroke-width="1.5"/>"##);
        }
    }
}

/// A band that goes around the line's coins, and not over them.
fn outline(svg: &mut String, table: Table, line: &Move, direction: Direction) {
    for run in table.runs(line, direction) {
        for (ink, width) in [("#fff", 9), (COLOURS[direction as usize], 6)] {
            put!(svg, r#"<path d="{}" fill="none" "#, run.band(RING));
            put!(svg, r#"stroke="{ink}" stroke-width="{width}"/>"#);
        }
    }
}
