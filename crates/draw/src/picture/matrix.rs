//! An augmented matrix mod 2. The page's style sheet gives its classes their colours.

use super::svg::{FONT, put};

/// The side of an entry, in the picture's units.
const ENTRY: usize = 20;
/// The room for names: at the left for rows, and at the top for columns.
const LEFT: usize = 34;
const TOP: usize = 40;
/// The equals sign and the right-hand side.
const RIGHT: usize = 2 * ENTRY;

/// A row or a column.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// From the solver's notation, so it needs no escaping.
    pub name: String,
    /// The class of the band behind it.
    pub class: &'static str,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MatrixRow {
    pub line: Line,
    /// The columns in which it has a 1.
    pub ones: Vec<usize>,
    pub pivot: Option<usize>,
    pub is_odd: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MatrixPicture {
    pub columns: Vec<Line>,
    pub rows: Vec<MatrixRow>,
}

impl MatrixPicture {
    /// The width and height, in units of which an entry has 20.
    pub fn size(&self) -> [usize; 2] {
        [LEFT + ENTRY * self.columns.len() + RIGHT, TOP + ENTRY * self.rows.len()]
    }

    /// The row and the column at a point, given in shares of the size. A name is in only one.
    pub fn lines_at(&self, across: f64, down: f64) -> (Option<usize>, Option<usize>) {
        let [width, height] = self.size();
        let line = |at: f64, start: usize, count: usize| {
            Some((at as usize).checked_sub(start)? / ENTRY).filter(|&line| line < count)
        };
        let row = line(down * height as f64, TOP, self.rows.len());
        (row, line(across * width as f64, LEFT, self.columns.len()))
    }

    pub fn svg(&self) -> String {
        let [width, height] = self.size();
        let middle_x = |column: usize| LEFT + column * ENTRY + ENTRY / 2;
        let mut svg = String::new();
        put!(svg, r#"<svg viewBox="0 0 {width} {height}" font-size="12" {FONT}>"#);
        for (place, Line { name, class }) in self.columns.iter().enumerate() {
            let x = middle_x(place);
            put!(
                svg,
                r#"<rect class="{class}" x="{}" width="{ENTRY}" height="{height}"/>"#,
                x - ENTRY / 2
            );
            put!(
                svg,
                r#"<text transform="translate({} {}) rotate(-90)">{name}</text>"#,
                x + 4,
                TOP / 2
            );
        }
        for (place, row) in self.rows.iter().enumerate() {
            let Line { name, class } = &row.line;
            let top = TOP + place * ENTRY;
            let y = top + ENTRY / 2;
            let baseline = y + 4;
            put!(svg, r#"<rect class="{class}" y="{top}" width="{width}" height="{ENTRY}"/>"#);
            put!(svg, r#"<text x="{}" y="{baseline}">{name}</text>"#, LEFT / 2);
            // Zeros are dots: a dash of no length at every column.
            put!(
                svg,
                r#"<path class="zeros" d="M{} {y}H{}" stroke-dasharray="0 {ENTRY}"/>"#,
                middle_x(0),
                width - RIGHT
            );
            for &column in &row.ones {
                let class = if row.pivot == Some(column) { "pivot" } else { "one" };
                let x = middle_x(column);
                put!(svg, r#"<circle class="{class}" cx="{x}" cy="{y}" r="8"/>"#);
                put!(svg, r#"<text x="{x}" y="{baseline}">1</text>"#);
            }
        }
        svg + "</svg>"
    }

    /// The right-hand sides. They are a picture of their own, to stay in view as the rest scrolls.
    pub fn sums_svg(&self) -> String {
        let [_, height] = self.size();
        let mut svg = String::new();
        put!(svg, r#"<svg viewBox="0 0 {RIGHT} {height}" font-size="12" {FONT}>"#);
        for (place, row) in self.rows.iter().enumerate() {
            let top = TOP + place * ENTRY;
            let band = row.line.class;
            put!(svg, r#"<rect class="{band}" y="{top}" width="{RIGHT}" height="{ENTRY}"/>"#);
            let (class, sum) = if row.is_odd { ("odd", 1) } else { ("even", 0) };
            let baseline = top + ENTRY / 2 + 4;
            put!(svg, r#"<text class="{class}" x="{ENTRY}" y="{baseline}">= {sum}</text>"#);
        }
        svg + "</svg>"
    }
}
