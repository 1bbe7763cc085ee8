//! Painting corners, in the lab and in the tour.

use super::colouring::Colouring;
use crate::model::Corner;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// Takes this key, or this region, in hand.
    Choose(u8),
    /// Paints a corner with the key in hand, or clears it.
    Corner(Corner),
    /// Paints a corner in the cube of one key, or clears it.
    CornerWithKey(Corner, u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Brush(u8);

impl Brush {
    /// The key in hand. It is the last there is, if keys have been taken away.
    pub fn key(self, colouring: &Colouring) -> u8 {
        self.among(colouring.terms().keys() as u8)
    }

    /// The key or region in hand, where there are `count` of them.
    pub(crate) fn among(self, count: u8) -> u8 {
        self.0.min(count - 1)
    }

    pub(crate) fn dip(&mut self, key: u8) {
        self.0 = key;
    }

    /// The colouring after a stroke that paints.
    pub(crate) fn stroke(&mut self, stroke: Stroke, colouring: &Colouring) -> Option<Colouring> {
        match stroke {
            Stroke::Choose(key) => {
                self.dip(key);
                None
            }
            Stroke::Corner(corner) => Some(colouring.toggled(corner, self.key(colouring))),
            Stroke::CornerWithKey(corner, key) => Some(colouring.toggled(corner, key)),
        }
    }
}
