//! Small pictures of a rule. They are drawn in the colour of the text around them.

use super::svg::{CELL, put, whole};
use super::table::{Table, Window};
use coincube_solver::{Board, Move, Moves};
use glam::Vec2;
use std::cmp::Reverse;

/// A move that reaches further from its middle is cut off there.
const MAX_REACH: f32 = 7.0 * CELL as f32;
const MIN_SIDE: usize = 3;
/// Enough of a ring to show that it is one.
const MIN_RING_SIDE: usize = 5;

/// The coins of a typical move, among their neighbours. `None` if there are no moves.
pub fn sample_move(moves: &Moves) -> Option<String> {
    let shape = moves.shape();
    // The fullest move, in one piece if it can be, and then the nearest to the middle.
    let typicality = |each: &&Move| {
        let (row, column) = shape.place(each.anchor);
        let ends = [each.cells[0], each.cells[each.cells.len() - 1]].map(|cell| shape.place(cell));
        let spread = ends[0].0.abs_diff(ends[1].0) + ends[0].1.abs_diff(ends[1].1);
        let off_middle = row.abs_diff(shape.rows() / 2) + column.abs_diff(shape.columns() / 2);
        (each.cells.len(), Reverse(if moves.wraps() { spread } else { 0 }), Reverse(off_middle))
    };
    let sample = moves.all().iter().rev().max_by_key(typicality)?;
    let table = Table::of(moves);
    let is_near = |&cell: &usize| {
        (table.centre(cell) - table.centre(sample.anchor)).abs().max_element() <= MAX_REACH
    };
    let side = if table.pitch().is_some() { MIN_SIDE } else { MIN_RING_SIDE };
    let neighbours = table.coins_in(table.near(sample.anchor, side));
    let window = table.around(sample.cells.iter().copied().filter(is_near).chain(neighbours));
    Some(dots(table, window, &sample.cells, ""))
}

/// A line that leaves by the right edge, and comes back by the left.
pub fn wrapped_edges() -> String {
    let arrows = concat!(
        r#"<path d="M-60 150h50m-25-25 25 25-25 25M410 150h50m-25-25 25 25-25 25" fill="none" "#,
        r#"stroke="currentColor" stroke-width="16" stroke-linecap="round"/>"#
    );
    let board = Board::new(3, 4).expect("a board may be of this size");
    let table = Table::new(&board, false);
    let margin = Vec2::X * CELL as f32 * 0.75;
    let window = Window { top_left: -margin, size: table.size() + 2.0 * margin };
    dots(table, window, &[4, 7], arrows)
}

fn dots(table: Table, window: Window, turned: &[usize], extra: &str) -> String {
    let mut svg = format!("<svg {}>", window.view_box());
    for cell in table.coins_in(window) {
        let (x, y) = whole(table.centre(cell));
        let (radius, opacity) = if turned.contains(&cell) { (43, "1") } else { (24, ".3") };
        put!(svg, r#"<circle cx="{x}" cy="{y}" r="{radius}" "#);
        put!(svg, r#"fill="currentColor" opacity="{opacity}"/>"#);
    }
    svg + extra + "</svg>"
}
