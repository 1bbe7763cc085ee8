//! A title over a picture, in as many lines as it needs.

use super::board::Picture;
use super::svg::{FONT, escaped, put};
use crate::text;

/// A title's size is at least this share of the picture's longer side, so it is never a speck.
const SIZES_IN_A_SIDE: usize = 45;
/// A narrow picture is widened, to give its title lines of up to this many ems.
const LEAST_LINE_EMS: f32 = 14.0;

/// `picture` under `title`, whose letters are at least `least_size` pixels high.
pub(super) fn titled(picture: Picture, title: &str, least_size: usize) -> Picture {
    let size = least_size.max(picture.width.max(picture.height) / SIZES_IN_A_SIDE);
    let em = size as f32;
    let lines = text::wrap(title, em, (picture.width as f32 - em).max(LEAST_LINE_EMS * em));
    let Some(widest) = lines.iter().map(|line| text::width(line, em) as usize).max() else {
        return picture;
    };
    let line_height = size * 13 / 10;
    let top = size / 2 + lines.len() * line_height;
    let (width, height) = (picture.width.max(widest + size), top + picture.height);

    let mut svg = String::from(r#"<svg xmlns="http://www.w3.org/2000/svg" "#);
    put!(svg, r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#);
    put!(svg, r##"<rect width="100%" height="100%" fill="#fff"/>"##);
    put!(svg, r##"<g font-size="{size}" font-weight="700" fill="#111" {FONT}>"##);
    for (number, line) in (1..).zip(&lines) {
        let y = size / 5 + number * line_height;
        put!(svg, r#"<text x="{}" y="{y}">{}</text>"#, width / 2, escaped(line));
    }
    let left = (width - picture.width) / 2;
    put!(svg, r#"</g><g transform="translate({left} {top})">{}</g></svg>"#, picture.svg);
    Picture { svg, width, height }
}
