//! What a painted graph is made of. Shapes come in batches, since a change of pen is what costs.

use crate::colour::Colour;
use glam::Vec2;

/// The width of a line that is as thin as the screen can draw.
pub(super) const HAIRLINE: f32 = 0.99;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub colour: Colour,
    /// In pixels. Under 1, it may be drawn as a fainter hairline.
    pub width: f32,
    pub opacity: f32,
    pub is_dashed: bool,
}

impl Stroke {
    /// The lengths of a dash and of a gap, in pixels.
    pub const DASHES: [f32; 2] = [5.0, 6.0];

    pub fn solid(colour: Colour, width: f32) -> Self {
        Self { colour, width, opacity: 1.0, is_dashed: false }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Lines {
        ends: Vec<[Vec2; 2]>,
        stroke: Stroke,
    },
    Discs {
        centres: Vec<Vec2>,
        radius: f32,
        colour: Colour,
    },
    /// Squares too small and too many to be worth rounding.
    Specks {
        specks: Vec<(Vec2, Colour)>,
        side: f32,
    },
    /// A rectangle with round corners, which may be so round that it is a circle.
    Plate {
        centre: Vec2,
        /// Half its width and height.
        half: Vec2,
        rounding: f32,
        fill: Option<Colour>,
        rim: Option<Stroke>,
    },
    Text {
        centre: Vec2,
        text: String,
        size: f32,
        colour: Colour,
    },
}

/// Points in batches of one colour. There are only ever a few colours.
pub(super) fn by_colour(points: &[(Vec2, Colour)]) -> Vec<(Colour, Vec<Vec2>)> {
    let mut batches: Vec<(Colour, Vec<Vec2>)> = Vec::new();
    for &(at, colour) in points {
        match batches.iter_mut().find(|(other, _)| *other == colour) {
            Some((_, batch)) => batch.push(at),
            None => batches.push((colour, vec![at])),
        }
    }
    batches
}
