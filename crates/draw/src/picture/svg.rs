//! What every picture shares: its grid, its type, and the writing of markup.

use coincube_solver::Board;

/// The side of a cell, in a picture's units.
pub const CELL: usize = 100;

pub(crate) const FONT: &str = r#"font-family="system-ui,sans-serif" text-anchor="middle""#;

/// `write!` to a string, which cannot fail.
macro_rules! put {
    ($svg:expr, $($argument:tt)*) => {{
        use std::fmt::Write;
        let _ = write!($svg, $($argument)*);
    }};
}
pub(crate) use put;

/// The x and y of a cell's middle.
pub(super) fn centre(board: &Board, cell: usize) -> (isize, isize) {
    let (row, column) = board.place(cell);
    let middle = |index: usize| (index * CELL + CELL / 2) as isize;
    (middle(column), middle(row))
}

/// A user's text as the content of an element.
pub(crate) fn escaped(text: &str) -> String {
    let is_allowed_in_xml = |c: &char| !c.is_control() && !matches!(c, '\u{FFFE}' | '\u{FFFF}');
    let allowed: String = text.chars().filter(is_allowed_in_xml).collect();
    allowed.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
