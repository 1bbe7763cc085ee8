//! What every stage of painting reads and adds to.

use super::labels::Labels;
use crate::colour::Theme;
use crate::graph::corner_style::CornerStyle;
use crate::graph::{Corner, Drawing, Shape, Shot};
use glam::Vec2;

/// A picture as it is being painted.
pub(super) struct Canvas<'a> {
    pub drawing: &'a Drawing,
    pub shot: &'a Shot,
    pub theme: Theme,
    pub style: CornerStyle,
    pub shapes: Vec<Shape>,
    pub labels: Labels,
}

impl Canvas<'_> {
    #[inline]
    pub fn at(&self, corner: Corner) -> Vec2 {
        self.shot.dots[corner].at
    }
}
