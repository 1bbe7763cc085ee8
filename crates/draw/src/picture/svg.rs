//! What every picture shares: its grid, its type, and the writing of markup.

use glam::Vec2;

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

/// A point's x and y, to the nearest unit.
pub(super) fn whole(point: Vec2) -> (isize, isize) {
    (point.x.round() as isize, point.y.round() as isize)
}

/// A point's x and y to the nearest unit, as a path writes them.
pub(super) fn xy(point: Vec2) -> String {
    let (x, y) = whole(point);
    format!("{x} {y}")
}

/// A user's text as the content of an element.
pub fn escaped(text: &str) -> String {
    let is_allowed_in_xml = |c: &char| !c.is_control() && !matches!(c, '\u{FFFE}' | '\u{FFFF}');
    let allowed: String = text.chars().filter(is_allowed_in_xml).collect();
    allowed.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
