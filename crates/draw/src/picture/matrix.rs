//! An augmented matrix mod 2. The page's style sheet gives its classes their colours.
//!
//! The names and the right-hand sides are pictures of their own, to stay in view as the entries scroll.

use super::svg::{FONT, put};
use std::ops::Range;

/// The side of an entry, in the picture's units.
const ENTRY: usize = 20;
/// The room for the rows' names.
const LEFT: usize = 30;
/// The room for the columns' names.
const TOP: usize = 40;
/// The equals sign and the right-hand side.
const RIGHT: usize = 2 * ENTRY;
/// The room for a count of the ones that are out of view.
const MORE: usize = 46;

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
    /// The widths of the rows' names, the entries and the right-hand sides, where an entry has 20.
    pub fn widths(&self, in_view: &Range<usize>) -> [usize; 3] {
        let more = if in_view.len() < self.columns.len() { MORE } else { 0 };
        [LEFT, self.width(), more + RIGHT]
    }

    /// The heights of the columns' names and of the entries.
    pub fn heights(&self) -> [usize; 2] {
        [TOP, self.height()]
    }

    fn width(&self) -> usize {
        ENTRY * self.columns.len()
    }

    fn height(&self) -> usize {
        ENTRY * self.rows.len()
    }

    pub fn column_names_svg(&self) -> String {
        let mut svg = opening(self.width(), TOP);
        for (place, column) in self.columns.iter().enumerate() {
            column_band(&mut svg, place, column, TOP);
            let [x, y] = [baseline(place), TOP / 2];
            put!(svg, r#"<text transform="translate({x} {y}) rotate(-90)">{}</text>"#, column.name);
        }
        svg + "</svg>"
    }

    pub fn row_names_svg(&self) -> String {
        let mut svg = opening(LEFT, self.height());
        for (place, MatrixRow { line, .. }) in self.rows.iter().enumerate() {
            row_band(&mut svg, place, line, LEFT);
            put!(svg, r#"<text x="{}" y="{}">{}</text>"#, LEFT / 2, baseline(place), line.name);
        }
        svg + "</svg>"
    }

    pub fn entries_svg(&self) -> String {
        let width = self.width();
        let mut svg = opening(width, self.height());
        for (place, column) in self.columns.iter().enumerate() {
            column_band(&mut svg, place, column, self.height());
        }
        for (place, row) in self.rows.iter().enumerate() {
            let y = middle(place);
            row_band(&mut svg, place, &row.line, width);
            // Zeros are dots: a dash of no length at every column.
            put!(svg, r#"<path class="zeros" d="M{} {y}H{width}" "#, middle(0));
            put!(svg, r#"stroke-dasharray="0 {ENTRY}"/>"#);
            for &column in &row.ones {
                let class = if row.pivot == Some(column) { "pivot" } else { "one" };
                let x = middle(column);
                put!(svg, r#"<circle class="{class}" cx="{x}" cy="{y}" r="8"/>"#);
                put!(svg, r#"<text x="{x}" y="{}">1</text>"#, baseline(place));
            }
        }
        svg + "</svg>"
    }

    /// The right-hand sides. A row says how many of its ones are outside the columns `in_view`, so
    /// that none seems to read 0 = 1.
    pub fn sums_svg(&self, in_view: &Range<usize>) -> String {
        let [.., width] = self.widths(in_view);
        let mut svg = opening(width, self.height());
        for (place, row) in self.rows.iter().enumerate() {
            let y = baseline(place);
            row_band(&mut svg, place, &row.line, width);
            let hidden = row.ones.iter().filter(|column| !in_view.contains(column)).count();
            if hidden > 0 {
                put!(svg, r#"<text class="out-of-view" x="{}" y="{y}">"#, MORE + 6);
                put!(svg, "+{hidden} more</text>");
            }
            let (class, sum) = if row.is_odd { ("odd", 1) } else { ("even", 0) };
            put!(svg, r#"<text class="{class}" x="{}" y="{y}">= {sum}</text>"#, width - ENTRY);
        }
        svg + "</svg>"
    }
}

fn opening(width: usize, height: usize) -> String {
    format!(r#"<svg viewBox="0 0 {width} {height}" font-size="12" {FONT}>"#)
}

/// The middle of the row or the column at `place`.
fn middle(place: usize) -> usize {
    place * ENTRY + ENTRY / 2
}

fn baseline(place: usize) -> usize {
    middle(place) + 4
}

fn row_band(svg: &mut String, place: usize, Line { class, .. }: &Line, width: usize) {
    put!(svg, r#"<rect class="{class}" y="{}" width="{width}" height="{ENTRY}"/>"#, place * ENTRY);
}

fn column_band(svg: &mut String, place: usize, Line { class, .. }: &Line, height: usize) {
    put!(svg, r#"<rect class="{class}" x="{}" width="{ENTRY}" height="{height}"/>"#, place * ENTRY);
}
