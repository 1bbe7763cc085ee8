//! Several pictures of one size, set out as a figure.

use super::board::Picture;
use super::svg::put;
use super::title::titled;

const GAP: usize = 20;
const TITLE_SIZE: usize = 48;

/// `panels` in reading order, `across` to a row, under a title if there is one.
pub fn sheet(title: &str, panels: &[Picture], across: usize) -> Picture {
    let across = across.min(panels.len()).max(1);
    let pitch = |side: fn(&Picture) -> usize| panels.iter().map(side).max().unwrap_or(0) + GAP;
    let column_pitch = pitch(|panel| panel.width);
    let row_pitch = pitch(|panel| panel.height);
    let width = across * column_pitch + GAP;
    let height = GAP + panels.len().div_ceil(across) * row_pitch;

    let mut svg = String::from(r#"<svg xmlns="http://www.w3.org/2000/svg" "#);
    put!(svg, r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#);
    put!(svg, r##"<rect width="100%" height="100%" fill="#fff"/>"##);
    for (place, panel) in panels.iter().enumerate() {
        // A long title makes a panel larger, and its board must still line up with the others.
        let x = place % across * column_pitch + (GAP + column_pitch - panel.width) / 2;
        let y = (place / across + 1) * row_pitch - panel.height;
        put!(svg, r#"<g transform="translate({x} {y})">{}</g>"#, panel.svg);
    }
    titled(Picture { svg: svg + "</svg>", width, height }, title, TITLE_SIZE)
}
