//! Several pictures of one size, set out as a figure.

use super::board::Picture;
use super::svg::{FONT, escaped, put};

const GAP: usize = 20;
const MAX_TITLE_SIZE: usize = 56;

/// `panels` in reading order, `across` to a row, under a title if there is one.
pub fn sheet(title: &str, panels: &[Picture], across: usize) -> Picture {
    let across = across.min(panels.len()).max(1);
    let pitch = |side: fn(&Picture) -> usize| panels.iter().map(side).max().unwrap_or(0) + GAP;
    let column_pitch = pitch(|panel| panel.width);
    let row_pitch = pitch(|panel| panel.height);
    let width = across * column_pitch + GAP;
    let title_size = (3 * width / 2).checked_div(title.chars().count()).unwrap_or(0);
    let title_size = title_size.min(MAX_TITLE_SIZE);
    let top = GAP + 3 * title_size / 2;
    let height = top + panels.len().div_ceil(across) * row_pitch;

    let mut svg = String::from(r#"<svg xmlns="http://www.w3.org/2000/svg" "#);
    put!(svg, r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#);
    put!(svg, r##"<rect width="100%" height="100%" fill="#fff"/>"##);
    put!(svg, r#"<text x="{}" y="{}" font-size="{title_size}" "#, width / 2, GAP + title_size);
    put!(svg, r##"font-weight="700" fill="#111" {FONT}>{}</text>"##, escaped(title));
    for (place, panel) in panels.iter().enumerate() {
        let x = GAP + place % across * column_pitch;
        let y = top + place / across * row_pitch;
        put!(svg, r#"<g transform="translate({x} {y})">{}</g>"#, panel.svg);
    }
    Picture { svg: svg + "</svg>", width, height }
}
