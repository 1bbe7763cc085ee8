//! Words on the picture, placed so that none covers a corner or another label.
//!
//! Each label offers a few spots, best first, and takes the first that is free. One with no free
//! spot is left out. What is taken is kept on a coarse grid, which errs towards more clearance.

use super::tags;
use crate::colour::{Colour, Theme};
use crate::graph::corner_style::{CornerStyle, tag_cell};
use crate::graph::{Drawing, Shape, Shot, Stroke, Tag};
use crate::text;
use glam::Vec2;

/// The side of a square of the grid, in pixels.
const SQUARE: f32 = 3.0;
const TEXT_SIZE: f32 = 11.5;
const LINE_HEIGHT: f32 = 14.0;
/// Between a label's text and its edge.
const PADDING: Vec2 = Vec2::new(3.0, 1.0);
/// A label on a line keeps this near to its start, in pixels, since the far end may be out of view.
const MAX_ALONG_LINE: f32 = 240.0;
/// Round a corner: outwards first, then to the sides, and inwards last.
const SIDES: [(f32, f32); 8] =
    [(0., 1.), (1., 0.), (-1., 0.), (1., 1.), (-1., 1.), (0., -1.), (1., -1.), (-1., -1.)];
/// How far from its corner a landmark or a tag may go, in pixels.
const STAND_OFFS: [f32; 7] = [4.0, 12.0, 24.0, 44.0, 80.0, 130.0, 190.0];

pub(super) struct Label {
    /// It may have several lines.
    text: String,
    /// Shown in place of text, with the pixels that it gives a coin.
    tag: Option<(Tag, f32)>,
    ink: Colour,
    fill: Colour,
    /// Where its middle may go.
    spots: Vec<Vec2>,
    /// The centre and half size of the corner that it names, to which a line ties it.
    leader: Option<(Vec2, Vec2)>,
    /// How many of the first spots need no such line.
    untied_spots: usize,
}

impl Label {
    fn new(text: String, ink: Colour, fill: Colour) -> Self {
        Self { text, tag: None, ink, fill, spots: Vec::new(), leader: None, untied_spots: 0 }
    }

    /// A lozenge of the line's own colour.
    pub fn on_line([from, to]: [Vec2; 2], text: String, colour: Colour) -> Self {
        let span = (to - from).clamp_length_max(MAX_ALONG_LINE);
        let spots = [0.5, 0.38, 0.62, 0.26, 0.76].map(|share| from + span * share).to_vec();
        Self { spots, ..Self::new(text, colour.contrasting(), colour) }
    }

    /// A step's number or name. If its line has no room, it stands off, tied to the line's middle.
    pub fn of_step(ends: [Vec2; 2], text: String, colour: Colour) -> Self {
        let middle = ends[0] + (ends[1] - ends[0]).clamp_length_max(MAX_ALONG_LINE) / 2.0;
        let on_line = Self::on_line(ends, text, colour);
        Self { untied_spots: on_line.spots.len(), ..on_line }.beside(
            middle,
            Vec2::ZERO,
            Vec2::ONE,
            &STAND_OFFS[..5],
        )
    }

    /// Plain words beside a corner that reaches `half` from its centre.
    pub fn caption(centre: Vec2, half: Vec2, text: String, theme: Theme) -> Self {
        Self::new(text, theme.ink(), theme.background()).beside(
            centre,
            half,
            Vec2::ONE,
            &[4.0, 9.0],
        )
    }

    /// A tag beside a disc. It goes on the side that `outwards` points to, if there is room.
    pub fn tag(centre: Vec2, half: Vec2, outwards: Vec2, tag: Tag, theme: Theme) -> Self {
        let plain = Self::new(String::new(), theme.ink(), theme.background());
        let label = Self { tag: Some((tag, tag_cell(half.x))), ..plain };
        label.beside(centre, half, outwards, &STAND_OFFS[..5])
    }

    /// `outwards` has the signs of the way that is to be tried first.
    fn beside(mut self, centre: Vec2, half: Vec2, outwards: Vec2, gaps: &[f32]) -> Self {
        self.leader = Some((centre, half));
        for gap in gaps {
            let reach = half + self.half() + *gap;
            self.spots.extend(SIDES.map(|side| centre + Vec2::from(side) * outwards * reach));
        }
        self
    }

    fn half(&self) -> Vec2 {
        if let Some((tag, cell)) = &self.tag {
            return tags::half(tag, *cell);
        }
        let width = self.text.lines().map(|line| text::width(line, TEXT_SIZE)).fold(9.0, f32::max);
        Vec2::new(width, LINE_HEIGHT * self.text.lines().count() as f32) / 2.0 + PADDING
    }
}

pub(super) struct Labels {
    size: Vec2,
    columns: usize,
    is_taken: Vec<bool>,
    /// The earlier has the better claim.
    wanted: Vec<Label>,
}

impl Labels {
    pub fn new(size: Vec2) -> Self {
        let [columns, rows] = (size / SQUARE).to_array().map(|count| count as usize + 1);
        Self { size, columns, is_taken: vec![false; columns * rows], wanted: Vec::new() }
    }

    pub fn add(&mut self, label: Label) {
        self.wanted.push(label);
    }

    /// Names the landmarks. One that is out of view gets a label at the edge of the picture.
    pub fn add_landmarks(
        &mut self,
        drawing: &Drawing,
        shot: &Shot,
        marker: Option<Vec2>,
        style: CornerStyle,
        theme: Theme,
    ) {
        let middle = shot.size / 2.0;
        for (place, (corner, name)) in drawing.landmarks.iter().enumerate() {
            // The first may name the marker, and then slides along with it.
            let sliding = marker.filter(|_| place == 0 && drawing.marker == Some(*corner));
            let offset = sliding.unwrap_or(shot.dots[*corner].at) - middle;
            let shortening = (middle / offset.abs()).min_element().min(1.0);
            let (text, half, gaps) = if shortening < 1.0 {
                (format!("to {name}"), Vec2::ZERO, &STAND_OFFS[1..4])
            } else {
                (name.clone(), style.half(), &STAND_OFFS[..])
            };
            let label = Label::new(text, theme.background(), theme.ink());
            self.add(label.beside(middle + offset * shortening, half, offset.signum(), gaps));
        }
    }

    pub fn add_layer_names(&mut self, drawing: &Drawing, shot: &Shot) {
        for (corner, name) in &drawing.scene.layers {
            let colour = drawing.corners.layer_colour(*corner);
            let label = Label::new(name.clone(), colour.contrasting(), colour);
            let spots = vec![Vec2::new(label.half().x + 5.0, shot.dots[*corner].at.y)];
            self.add(Label { spots, ..label });
        }
    }

    pub fn keep_clear(&mut self, centre: Vec2, half: Vec2) {
        let [left, top, right, bottom] = self.squares(centre, half);
        for row in top..=bottom {
            for column in left..=right {
                self.is_taken[row * self.columns + column] = true;
            }
        }
    }

    /// A speck takes just the square that it is in, which is much quicker to find.
    #[inline]
    pub fn keep_dot_clear(&mut self, centre: Vec2, radius: f32) {
        if radius > 1.0 {
            return self.keep_clear(centre, Vec2::splat(radius));
        }
        let column = (centre.x / SQUARE) as usize;
        let square = (centre.y / SQUARE) as usize * self.columns + column;
        if column < self.columns && square < self.is_taken.len() {
            self.is_taken[square] = true;
        }
    }

    fn is_free(&self, centre: Vec2, half: Vec2) -> bool {
        let is_inside = centre.cmpge(half).all() && (centre + half).cmple(self.size).all();
        let [left, top, right, bottom] = self.squares(centre, half);
        let is_clear =
            |row: usize| !self.is_taken[row * self.columns..][left..=right].contains(&true);
        is_inside && (top..=bottom).all(is_clear)
    }

    /// The first and last column and row that a rectangle touches.
    #[inline]
    fn squares(&self, centre: Vec2, half: Vec2) -> [usize; 4] {
        let low = (centre - half).min(self.size) / SQUARE;
        let high = (centre + half).min(self.size) / SQUARE;
        [low.x as usize, low.y as usize, high.x as usize, high.y as usize]
    }

    pub fn place(mut self, shapes: &mut Vec<Shape>, theme: Theme) {
        for label in std::mem::take(&mut self.wanted) {
            let half = label.half();
            let Some(place) = label.spots.iter().position(|&spot| self.is_free(spot, half)) else {
                continue;
            };
            let centre = label.spots[place];
            self.keep_clear(centre, half);
            if let Some((corner, corner_half)) =
                label.leader.filter(|_| place >= label.untied_spots)
            {
                let outwards = centre - corner;
                let rim =
                    corner + outwards * (corner_half / outwards.abs().max(Vec2::ONE)).min_element();
                let stroke = Stroke::solid(theme.ink(), 1.2);
                shapes.push(Shape::Lines { ends: vec![[centre, rim]], stroke });
            }
            shapes.push(Shape::Plate {
                centre,
                half,
                rounding: 7.0,
                fill: Some(label.fill),
                rim: None,
            });
            if let Some((tag, cell)) = &label.tag {
                tags::paint(shapes, tag, centre, *cell, theme);
            }
            let mut centre = centre - Vec2::Y * (half.y - PADDING.y - LINE_HEIGHT / 2.0);
            for line in label.text.lines() {
                shapes.push(Shape::Text {
                    centre,
                    text: line.into(),
                    size: TEXT_SIZE,
                    colour: label.ink,
                });
                centre.y += LINE_HEIGHT;
            }
        }
    }
}
