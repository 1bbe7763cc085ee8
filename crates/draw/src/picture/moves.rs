//! Sets of moves, as markup to lay over a board.

use super::svg::{CELL, FONT, put, whole, xy};
use super::table::Table;
use coincube_solver::{Direction, Mark, Move, Moves, RuleKind, tally};
use glam::Vec2;

/// Okabe–Ito blue, vermilion, green and purple, dark enough to carry a white letter.
pub(super) const COLOURS: [&str; 4] = ["#0068a3", "#bd4d00", "#007a58", "#a8467f"];
/// Clockwise from the top left, in the order of the colours.
const CORNERS: [(isize, isize); 4] = [(-1, -1), (1, -1), (1, 1), (-1, 1)];

/// Coins that touch, even at a corner, are nearer than this.
const NEIGHBOURLY: f32 = 1.5 * CELL as f32;

/// A move of more coins than this marks only those beside its letter, or it would bury the board.
const MAX_DOTTED_COINS: usize = 6;

/// Where a move's letter goes on its coin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LetterPlace {
    /// In the middle, or just off it where moves share the coin.
    Middle,
    /// In a corner, which leaves the coin's face to be seen and tapped.
    Corner,
}

/// Which of the four colours and corners a move gets.
fn slot(mark: Mark) -> usize {
    match mark {
        Mark::Line(direction) => direction as usize,
        Mark::Variant(index) | Mark::Switch(index) => index % COLOURS.len(),
        _ => 0,
    }
}

/// Capsules with their letters.
pub fn overlay(moves: &Moves, set: &[usize]) -> String {
    // A dial has its digit in the middle.
    let place = if moves.shape().has_dials() { LetterPlace::Corner } else { LetterPlace::Middle };
    if moves.shape().has_dials() && set.iter().all(|&id| moves.all()[id].mark == Mark::Only) {
        return rings(moves, set, 5);
    }
    capsules(moves, set) + &letters(moves, set, place)
}

/// A ring of this width and a badge on each coin to press, for a rule with one move to a coin.
pub(super) fn rings(moves: &Moves, set: &[usize], width: usize) -> String {
    let mut svg = String::new();
    for (id, presses) in tally(set) {
        let (x, y) = whole(Table::of(moves).centre(moves.all()[id].anchor));
        for (ink, width) in [("#fff", width + 3), (COLOURS[0], width)] {
            put!(svg, r#"<circle cx="{x}" cy="{y}" r="43" fill="none" "#);
            put!(svg, r#"stroke="{ink}" stroke-width="{width}"/>"#);
        }
        badge(&mut svg, (x + 31, y - 31), moves, (id, presses), 17);
    }
    svg
}

/// Any markup from here, for a figure in black and white. The letters still tell moves apart.
pub fn in_grey(markup: String) -> String {
    COLOURS.iter().fold(markup, |markup, colour| markup.replace(colour, "#555"))
}

/// The outline of each move: a capsule along a line, or spokes to the coins of a small pattern.
pub fn capsules(moves: &Moves, set: &[usize]) -> String {
    draw_each(moves, set, capsule)
}

/// Draws each line with `draw_line`, and any other move as spokes.
pub(super) fn draw_each(
    moves: &Moves,
    set: &[usize],
    draw_line: fn(&mut String, Table, &Move, Direction),
) -> String {
    let mut svg = String::new();
    for (index, _) in tally(set) {
        let drawn = &moves.all()[index];
        match drawn.mark {
            Mark::Line(direction) => draw_line(&mut svg, Table::of(moves), drawn, direction),
            _ if moves.rule().kind() == RuleKind::Triangle => {
                triangle(&mut svg, Table::of(moves), drawn)
            }
            _ => spokes(&mut svg, Table::of(moves), drawn),
        }
    }
    svg
}

/// One of three, which differs between moves that overlap along one line.
pub(super) fn lane(table: Table, line: &Move, direction: Direction) -> f32 {
    let (row, column) = table.board().place(line.anchor);
    let place_along_line = if direction == Direction::Horizontal { column } else { row };
    (place_along_line % 3) as f32
}

fn capsule(svg: &mut String, table: Table, line: &Move, direction: Direction) {
    let colour = COLOURS[direction as usize];
    for run in table.runs(line, direction) {
        let path = format!(r#"<path d="{}""#, run.band(25.0 - 5.0 * lane(table, line, direction)));
        put!(svg, r##"{path} fill="none" stroke="#fff" stroke-opacity=".85" stroke-width="8"/>"##);
        put!(svg, r#"{path} fill="{colour}" fill-opacity=".2" "#);
        put!(svg, r#"stroke="{colour}" stroke-width="4.5"/>"#);
    }
}

fn middle_of(table: Table, each: &Move) -> Vec2 {
    each.cells.iter().map(|&cell| table.centre(cell)).sum::<Vec2>() / each.cells.len() as f32
}

/// It lies in the gap between its three coins, with a corner towards each.
fn triangle(svg: &mut String, table: Table, three: &Move) {
    let corner = |&cell: &usize| xy(middle_of(table, three).lerp(table.centre(cell), 0.5));
    let corners: Vec<String> = three.cells.iter().map(corner).collect();
    put!(svg, r#"<path d="M{}z" fill="{}" "#, corners.join("L"), COLOURS[slot(three.mark)]);
    svg.push_str(r##"stroke="#fff" stroke-width="3" stroke-linejoin="round"/>"##);
}

fn spokes(svg: &mut String, table: Table, pattern: &Move) {
    let middle = table.centre(pattern.anchor);
    let mut path = String::new();
    for &cell in pattern.cells.iter().filter(|&&cell| cell != pattern.anchor) {
        let end = table.centre(cell);
        if middle.distance(end) < NEIGHBOURLY {
            put!(path, "M{}l{}", xy(middle), xy((end - middle) * 0.75));
        } else if pattern.cells.len() <= MAX_DOTTED_COINS {
            // With round caps, a stroke of no length is a dot.
            put!(path, "M{}h0", xy(end));
        }
    }
    for (colour, width) in [("#fff", 13), (COLOURS[slot(pattern.mark)], 8)] {
        put!(svg, r#"<path d="{path}" stroke="{colour}" "#);
        put!(svg, r#"stroke-width="{width}" stroke-linecap="round"/>"#);
    }
}

/// Each move's letter on its coin, with its number of presses if `set` has a run of them.
/// A letter's `data-move` tells the page which move was clicked.
pub fn letters(moves: &Moves, set: &[usize], place: LetterPlace) -> String {
    let mut letters_on_cell = vec![0; moves.shape().cells()];
    for (index, _) in tally(set) {
        letters_on_cell[moves.all()[index].anchor] += 1;
    }
    let mut svg = String::new();
    for (index, presses) in tally(set) {
        let Move { anchor, mark, .. } = moves.all()[index];
        if moves.rule().kind() == RuleKind::Triangle {
            let middle = whole(middle_of(Table::of(moves), &moves.all()[index]));
            badge(&mut svg, middle, moves, (index, presses), 12);
            continue;
        }
        let (reach, radius) = match place {
            LetterPlace::Corner => (27, 14),
            LetterPlace::Middle if letters_on_cell[anchor] > 1 => (18, 17),
            LetterPlace::Middle => (0, 19),
        };
        let (across, down) = CORNERS[slot(mark)];
        let (x, y) = whole(Table::of(moves).centre(anchor));
        badge(&mut svg, (x + across * reach, y + down * reach), moves, (index, presses), radius);
    }
    svg
}

pub(super) fn badge(
    svg: &mut String,
    (x, y): (isize, isize),
    moves: &Moves,
    (index, presses): (usize, usize),
    radius: isize,
) {
    let mark = moves.all()[index].mark;
    let name = match mark {
        Mark::Only if presses == 1 => "•".into(),
        // A switch's name is only letters and digits, so it needs no escaping.
        Mark::Switch(_) => moves.name(index),
        _ => mark.letters(),
    };
    let text = if presses == 1 { name } else { format!("{name}×{presses}") };
    let paint = format!(r##"fill="{}" stroke="#fff" stroke-width="2.5""##, COLOURS[slot(mark)]);
    let baseline = radius * 3 / 7;
    let size = radius * 6 / 5;
    put!(svg, r#"<g data-move="{index}" transform="translate({x} {y})">"#);
    match text.chars().count() as isize {
        ..=2 => put!(svg, r#"<circle r="{radius}" {paint}/>"#),
        letters => {
            let half = radius / 4 + letters * size * 2 / 5;
            put!(svg, r#"<rect x="-{half}" y="-{radius}" width="{}" "#, 2 * half);
            put!(svg, r#"height="{}" rx="{radius}" {paint}/>"#, 2 * radius);
        }
    }
    put!(svg, r#"<text y="{baseline}" font-size="{size}" font-weight="700" "#);
    put!(svg, r##"fill="#fff" {FONT}>{text}</text></g>"##);
}

/// Sets that slide together, lose the moves that occur in pairs, and leave `sum`.
/// The page's style sheet supplies the motion.
pub fn combination(moves: &Moves, addends: &[Vec<usize>], sum: &[usize]) -> String {
    let mut svg = String::new();
    for (place, set) in addends.iter().enumerate() {
        let (kept, cancelled): (Vec<usize>, Vec<usize>) =
            set.iter().partition(|index| sum.contains(index));
        let degrees = 180 + 360 * place / addends.len();
        put!(svg, r#"<g class="addend" style="--angle:{degrees}deg">{}"#, overlay(moves, &kept));
        put!(svg, r#"<g class="cancelled">{}</g></g>"#, overlay(moves, &cancelled));
    }
    put!(svg, r#"<g class="sum">{}</g>"#, overlay(moves, sum));
    svg
}
