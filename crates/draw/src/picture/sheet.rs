//! Several pictures, set out as a figure.

use super::board::Picture;
use super::svg::put;
use super::title::titled;

const GAP: usize = 20;
const TITLE_SIZE: usize = 48;

/// `panels` in reading order, `across` to a row, under a title if there is one.
pub fn sheet(title: &str, panels: &[Picture], across: usize) -> Picture {
    let across = across.min(panels.len()).max(1);
    let column_pitch = panels.iter().map(|panel| panel.width).max().unwrap_or(0) + GAP;
    let row_pitch = |row: &[Picture]| row.iter().map(|panel| panel.height).max().unwrap_or(0) + GAP;
    let width = across * column_pitch + GAP;
    let height = GAP + panels.chunks(across).map(row_pitch).sum::<usize>();

    let mut svg = String::from(r#"<svg xmlns="http://www.w3.org/2000/svg" "#);
    put!(svg, r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#);
    put!(svg, r##"<rect width="100%" height="100%" fill="#fff"/>"##);
    let mut bottom = 0;
    for row in panels.chunks(across) {
        bottom += row_pitch(row);
        for (column, panel) in row.iter().enumerate() {
            // A long title makes a panel larger, and its board must still line up with the others.
            let x = column * column_pitch + (GAP + column_pitch - panel.width) / 2;
            let y = bottom - panel.height;
            put!(svg, r#"<g transform="translate({x} {y})">{}</g>"#, panel.svg);
        }
    }
    titled(Picture { svg: svg + "</svg>", width, height }, title, TITLE_SIZE)
}
