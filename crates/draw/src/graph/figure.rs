//! Graphs as SVG: figures to publish, and the small pictures of a gallery and a legend.

use super::drawing::Drawing;
use super::paint::{move_miniature, still};
use super::scene::MoveEdges;
use super::shapes::{Shape, Stroke};
use super::svg::element;
use crate::colour::{Colour, Theme};
use crate::picture::Picture;
use crate::picture::svg::escaped;
use crate::text;
use coincube_solver::Moves;
use glam::Vec2;
use std::sync::Arc;

/// A figure is laid out at about the size of the screen's picture, so it has the same detail.
const WIDTH: f32 = 880.0;
const LONE_PANEL_HEIGHT: f32 = 640.0;
const MARGIN: f32 = 20.0;
const CAPTION_SIZE: f32 = 18.0;
const SMALL_SIZE: f32 = 13.0;
const LINE_SPACING: f32 = 1.45;
/// The side of a move's little board in a legend, and the width that it is given.
const MINIATURE: f32 = 40.0;
const MINIATURE_PITCH: f32 = 52.0;
const SWATCH_RADIUS: f32 = 10.0;

/// One or more graphs, with a legend and a caption beneath.
pub struct Figure {
    /// Each with its title, which may be empty.
    pub panels: Vec<(String, Drawing)>,
    /// The board whose moves the first panel shows, if the legend is to name them.
    pub moves: Option<Arc<Moves>>,
    /// What the corners' colours mean.
    pub swatch_title: &'static str,
    pub swatches: Vec<(Colour, String)>,
    pub caption: String,
    pub theme: Theme,
}

/// A figure as it is filled from the top down.
struct FigureBuilder {
    theme: Theme,
    height: f32,
    panels: String,
    shapes: Vec<Shape>,
}

impl Figure {
    pub fn picture(&self) -> Picture {
        let mut builder = FigureBuilder {
            theme: self.theme,
            height: MARGIN,
            panels: String::new(),
            shapes: Vec::new(),
        };
        builder.add_panels(&self.panels);
        if let (Some(moves), Some((_, drawing))) = (&self.moves, self.panels.first()) {
            builder.add_moves(moves, &drawing.scene.moves);
        }
        builder.add_swatches(self.swatch_title, &self.swatches);
        builder.add_caption(&self.caption);

        let size = Vec2::new(WIDTH, (builder.height + MARGIN).ceil());
        let [width, height] = size.to_array().map(|side| side as usize);
        let extent = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
        let svg = format!(
            concat!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" {}><title>{}</title>"#,
                r#"<rect width="100%" height="100%" fill="{}"/>{}{}</svg>"#,
            ),
            extent,
            escaped(&self.caption),
            self.theme.background().css(),
            builder.panels,
            element("", size, &builder.shapes),
        );
        Picture { svg, width, height }
    }
}

impl FigureBuilder {
    fn write(&mut self, centre: Vec2, text: &str, size: f32) {
        self.shapes.push(Shape::Text { centre, text: text.into(), size, colour: self.theme.ink() });
    }

    fn add_panels(&mut self, panels: &[(String, Drawing)]) {
        let columns = match panels.len() {
            count @ 0..=3 => count.max(1),
            4 => 2,
            _ => 3,
        };
        let width = (WIDTH - 2.0 * MARGIN) / columns as f32;
        let size = Vec2::new(width, (0.95 * width).min(LONE_PANEL_HEIGHT));
        for row in panels.chunks(columns) {
            let has_titles = row.iter().any(|(title, _)| !title.is_empty());
            let title_height = if has_titles { CAPTION_SIZE * LINE_SPACING } else { 0.0 };
            for (column, (title, drawing)) in row.iter().enumerate() {
                let left = MARGIN + column as f32 * width;
                if has_titles {
                    let centre = Vec2::new(left + width / 2.0, self.height + title_height / 2.0);
                    self.write(centre, title, CAPTION_SIZE * 0.9);
                }
                let [x, y, width, height] = [left, self.height + title_height, size.x, size.y];
                let place =
                    format!(r#"x="{x:.0}" y="{y:.0}" width="{width:.0}" height="{height:.0}""#);
                self.panels += &element(&place, size, &still(drawing, size, self.theme));
            }
            self.height += title_height + size.y + MARGIN / 2.0;
        }
    }

    fn add_moves(&mut self, moves: &Moves, all: &[MoveEdges]) {
        let most_in_row = ((WIDTH - 2.0 * MARGIN) / MINIATURE_PITCH) as usize;
        let rows = all.len().div_ceil(most_in_row).max(1);
        for row in all.chunks(all.len().div_ceil(rows).max(1)) {
            let mut middle = (WIDTH - (row.len() - 1) as f32 * MINIATURE_PITCH) / 2.0;
            for edges in row {
                let top_left = Vec2::new(middle - MINIATURE / 2.0, self.height);
                self.shapes.extend(move_miniature(moves, edges, top_left, MINIATURE, self.theme));
                let below = self.height + MINIATURE + SMALL_SIZE * 0.8;
                self.write(Vec2::new(middle, below), &edges.name, SMALL_SIZE);
                middle += MINIATURE_PITCH;
            }
            self.height += MINIATURE + 2.0 * SMALL_SIZE + 4.0;
        }
    }

    fn add_swatches(&mut self, title: &str, swatches: &[(Colour, String)]) {
        if swatches.is_empty() {
            return;
        }
        let pitch = 2.0 * SWATCH_RADIUS + 5.0;
        let title_width = text::width(title, SMALL_SIZE);
        let left = (WIDTH - title_width - swatches.len() as f32 * pitch) / 2.0;
        let y = self.height + pitch / 2.0;
        self.write(Vec2::new(left + title_width / 2.0, y), title, SMALL_SIZE);
        for (place, (colour, text)) in swatches.iter().enumerate() {
            let centre = Vec2::new(left + title_width + (place as f32 + 0.5) * pitch, y);
            let half = Vec2::splat(SWATCH_RADIUS);
            let rim = Some(Stroke::solid(self.theme.outline(), 1.0));
            self.shapes.push(Shape::Plate {
                centre,
                half,
                rounding: half.x,
                fill: Some(*colour),
                rim,
            });
            let colour = colour.contrasting();
            self.shapes.push(Shape::Text { centre, text: text.clone(), size: 12.0, colour });
        }
        self.height += pitch + MARGIN / 2.0;
    }

    fn add_caption(&mut self, caption: &str) {
        for line in text::wrap(caption, CAPTION_SIZE, WIDTH - 2.0 * MARGIN) {
            let centre = Vec2::new(WIDTH / 2.0, self.height + CAPTION_SIZE * LINE_SPACING / 2.0);
            self.write(centre, &line, CAPTION_SIZE);
            self.height += CAPTION_SIZE * LINE_SPACING;
        }
    }
}

/// A move's little board, for a legend on a dark ground.
pub fn miniature(moves: &Moves, edges: &MoveEdges) -> String {
    let shapes = move_miniature(moves, edges, Vec2::ZERO, MINIATURE, Theme::Dark);
    element("", Vec2::splat(MINIATURE), &shapes)
}

/// The edges of a graph from far away, bold enough to be shown very small on a dark ground.
pub fn thumbnail(drawing: &Drawing) -> String {
    const SIZE: Vec2 = Vec2::new(190.0, 160.0);
    let bold = |shape: Shape| match shape {
        Shape::Lines { ends, stroke } => {
            Some(Shape::Lines { ends, stroke: Stroke { width: stroke.width * 1.8, ..stroke } })
        }
        _ => None,
    };
    let shapes: Vec<Shape> =
        still(drawing, SIZE, Theme::Dark).into_iter().filter_map(bold).collect();
    element("", SIZE, &shapes)
}
