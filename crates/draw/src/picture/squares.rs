//! A plain grid of squares: a chessboard, its regions, the map of a plan, or the letters of moves.

use super::board::{Faces, Picture, Style, TITLE_SIZE, coin_names, disc, edge_labels};
use super::frame::Frame;
use super::svg::{CELL, FONT, escaped, put, whole};
use super::table::Table;
use super::title::titled;
use crate::colour::Colour;

/// A key on a badge, about its own middle.
const KEY: &str = concat!(
    r##"<circle r="21" fill="#b3261e" stroke="#fff" stroke-width="3"/>"##,
    r##"<path d="M-3 0H14v7M8 0v6M-3 0a5.5 5.5 0 1 1 0-.1" fill="none" stroke="#fff" stroke-width="3.5"/>"##,
);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Square {
    pub fill: Option<Colour>,
    /// The table's coin lies on it.
    pub has_coin: bool,
    pub text: String,
    /// Smaller, above the text.
    pub note: String,
    pub has_key: bool,
    pub is_ringed: bool,
}

/// A square for each coin of `table`, or a circle where the coins are packed.
pub fn squares(
    table: Table,
    square_at: &dyn Fn(usize) -> Square,
    has_labels: bool,
    title: &str,
    style: Style,
) -> Picture {
    let frame = if has_labels { Frame::labelled(table) } else { Frame::unlabelled(table) };
    let Frame { left, top, width, height, .. } = frame;
    let mut svg = String::from(r#"<svg xmlns="http://www.w3.org/2000/svg" "#);
    put!(svg, r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#);
    put!(
        svg,
        r##"<rect width="100%" height="100%" fill="#fff"/><g fill="#444" font-size="26" {FONT}>"##
    );
    if has_labels {
        edge_labels(&mut svg, table, left, top);
    }
    put!(svg, r#"<g transform="translate({left} {top})">{}"#, coin_names(table));
    // These reach over the squares beside them.
    let mut marks = String::new();
    for cell in table.board().coins().ones() {
        let square = square_at(cell);
        draw(&mut svg, table, cell, &square, style);
        let (x, y) = whole(table.centre(cell));
        if square.is_ringed {
            let ink = if style == Style::Print { "#000" } else { "#0072b2" };
            for (ink, width) in [("#fff", 14), (ink, 8)] {
                put!(
                    marks,
                    r#"<circle cx="{x}" cy="{y}" r="50" fill="none" stroke="{ink}" stroke-width="{width}"/>"#
                );
            }
        }
        if square.has_key {
            let key =
                if style == Style::Print { KEY.replace("#b3261e", "#000") } else { KEY.into() };
            put!(marks, r#"<g transform="translate({} {})">{key}</g>"#, x - 32, y + 32);
        }
    }
    put!(svg, "{marks}</g></g></svg>");
    titled(Picture { svg, width, height }, title, TITLE_SIZE)
}

fn draw(svg: &mut String, table: Table, cell: usize, square: &Square, style: Style) {
    let (x, y) = whole(table.centre(cell));
    let fill = match square.fill {
        None => "#fff".into(),
        Some(_) if style == Style::Print => "#c8c8c8".into(),
        Some(colour) => colour.css(),
    };
    let rounding = if table.has_squares() { 0 } else { CELL / 2 };
    put!(
        svg,
        r#"<rect x="{}" y="{}" width="{CELL}" height="{CELL}" rx="{rounding}" "#,
        x - 50,
        y - 50
    );
    put!(svg, r##"fill="{fill}" stroke="#333" stroke-width="2"/>"##);
    if let Some(face) = table.board().face(cell).filter(|_| square.has_coin) {
        disc(svg, table, cell, face, style, Faces::Lettered);
    }
    let drop = if square.note.is_empty() { 0 } else { 14 };
    for (text, largest, middle) in [(&square.text, 52, y + drop), (&square.note, 20, y - 30)] {
        let size = (116 / text.chars().count().max(1)).min(largest) as isize;
        if !text.is_empty() {
            put!(
                svg,
                r##"<text x="{x}" y="{}" font-size="{size}" fill="#111">"##,
                middle + size * 7 / 20
            );
            put!(svg, "{}</text>", escaped(text));
        }
    }
}
