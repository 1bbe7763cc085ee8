//! A dial. Its position shows three ways: as a digit, as a pointer and as a colour.

use super::svg::{FONT, put};

/// Gold for 0, as for heads, and then tints of the Okabe–Ito colours. Each can carry a dark digit.
const COLOURS: [&str; 10] = [
    "#f8d46a", "#a9d6f3", "#f3b48f", "#9fdcc6", "#e6bcd5", "#d5d9e0", "#f7f2a8", "#8fb4dc",
    "#dcc3a0", "#c3e09b",
];
const INK: &str = "#1f2633";

/// The colour of a dial at this position, from 0 to 9.
pub fn dial_colour(position: usize) -> &'static str {
    COLOURS[position]
}

pub(super) struct Dial {
    pub centre: (isize, isize),
    pub radius: isize,
    pub position: usize,
    pub faces: usize,
    pub is_coloured: bool,
}

impl Dial {
    /// Position 0 points up, and the others follow clockwise.
    pub fn draw_face(&self, svg: &mut String) {
        let Self { centre: (x, y), radius, position, faces, .. } = *self;
        let fill = self.fill();
        let degrees = 360 * position / faces;
        put!(svg, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" "#);
        put!(svg, r#"stroke="{INK}" stroke-width="3"/>"#);
        put!(svg, r#"<path d="M{x} {}l7 21h-14z" fill="{INK}" "#, y - radius + 2);
        put!(svg, r#"transform="rotate({degrees} {x} {y})"/>"#);
    }

    /// It has a ground of its own, since it is drawn over any strokes.
    pub fn draw_digit(&self, svg: &mut String) {
        let Self { centre: (x, y), position, .. } = *self;
        put!(svg, r#"<g><circle cx="{x}" cy="{y}" r="17" fill="{}"/>"#, self.fill());
        put!(svg, r#"<text x="{x}" y="{}" font-size="38" font-weight="700" "#, y + 13);
        put!(svg, r#"fill="{INK}" {FONT}>{position}</text></g>"#);
    }

    fn fill(&self) -> &'static str {
        if self.is_coloured { dial_colour(self.position) } else { "#fff" }
    }
}
