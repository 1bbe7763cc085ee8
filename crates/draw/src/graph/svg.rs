//! Shapes as SVG.

use super::shapes::{Shape, Stroke, by_colour};
use crate::picture::svg::{FONT, escaped, put};
use glam::Vec2;

/// How far below the middle of a line of text its baseline is, in ems.
const BASELINE: f32 = 0.35;

/// An SVG element with its own origin and edges, which shows a picture of `size`.
pub fn element(attributes: &str, size: Vec2, shapes: &[Shape]) -> String {
    let mut svg = String::new();
    put!(svg, r#"<svg {attributes} viewBox="0 0 {:.0} {:.0}" "#, size.x, size.y);
    put!(svg, r#"fill="none" stroke-linecap="round" font-weight="600" {FONT}>"#);
    for shape in shapes {
        write_shape(&mut svg, shape);
    }
    svg + "</svg>"
}

fn write_shape(svg: &mut String, shape: &Shape) {
    match shape {
        Shape::Lines { ends, stroke } => {
            svg.push_str(r#"<path d=""#);
            for &[from, to] in ends {
                write_point(svg, 'M', from);
                write_point(svg, 'L', to);
            }
            svg.push('"');
            write_stroke(svg, *stroke);
            svg.push_str("/>");
        }
        Shape::Discs { centres, radius, colour } => {
            write_dots(svg, centres, Stroke::solid(*colour, 2.0 * radius));
        }
        Shape::Specks { specks, side } => {
            for (colour, centres) in by_colour(specks) {
                write_dots(svg, &centres, Stroke::solid(colour, *side));
            }
        }
        Shape::Plate { centre, half, rounding, fill, rim } => {
            let [x, y] = (centre - half).to_array();
            let [width, height] = (2.0 * half).to_array();
            put!(svg, r#"<rect x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}" "#);
            put!(svg, r#"rx="{rounding:.2}""#);
            if let Some(fill) = fill {
                put!(svg, r#" fill="{}""#, fill.css());
            }
            if let Some(rim) = rim {
                write_stroke(svg, *rim);
            }
            svg.push_str("/>");
        }
        Shape::Text { centre, text, size, colour } => {
            let [x, y] = [centre.x, centre.y + BASELINE * size];
            put!(svg, r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" "#);
            put!(svg, r#"fill="{}">{}</text>"#, colour.css(), escaped(text));
        }
    }
}

fn write_point(svg: &mut String, command: char, at: Vec2) {
    put!(svg, "{command}{:.1} {:.1}", at.x, at.y);
}

/// With round caps, a stroke of next to no length is a dot. Some editors drop one of none at all.
fn write_dots(svg: &mut String, centres: &[Vec2], stroke: Stroke) {
    svg.push_str(r#"<path d=""#);
    for &at in centres {
        write_point(svg, 'M', at);
        svg.push_str("h.01");
    }
    svg.push('"');
    write_stroke(svg, stroke);
    svg.push_str("/>");
}

fn write_stroke(svg: &mut String, stroke: Stroke) {
    put!(svg, r#" stroke="{}" stroke-width="{:.2}""#, stroke.colour.css(), stroke.width);
    if stroke.opacity < 1.0 {
        put!(svg, r#" stroke-opacity="{:.2}""#, stroke.opacity);
    }
    if stroke.is_dashed {
        let [dash, gap] = Stroke::DASHES;
        put!(svg, r#" stroke-dasharray="{dash:.0} {gap:.0}""#);
    }
}
