//! The user's view of a scene. It holds no pixels, so it shows the same thing in any window.

use super::Corner;
use glam::Vec2;

/// How far the user has moved from a scene's own first view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Radians about the vertical and the horizontal axis.
    pub turn: Vec2,
    /// Radians from the horizontal and the vertical axis into the fourth dimension.
    pub spin: Vec2,
    /// How far the focus has been dragged, in shares of the picture's size.
    pub pan: Vec2,
    pub zoom: f32,
    pub focus: Focus,
}

/// What the camera zooms towards and turns about. A corner in focus never leaves the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Middle,
    Marker,
    Corner(Corner),
    /// The trail's next step, from as close as shows both of its ends. The camera's own zoom and
    /// pan are not used.
    Trail,
}

impl Default for Camera {
    fn default() -> Self {
        let zero = Vec2::ZERO;
        Self { turn: zero, spin: zero, pan: zero, zoom: 1.0, focus: Focus::Middle }
    }
}

impl Camera {
    /// Older links can ask for this. The controls stop at 1, where the whole scene fits.
    pub const MIN_ZOOM: f32 = 0.5;
    /// Each scene has a lower limit of its own.
    pub const MAX_ZOOM: f32 = 5000.0;

    /// Turned the same way, with the whole scene in view.
    #[must_use]
    pub fn drawn_back(self) -> Self {
        Self { turn: self.turn, spin: self.spin, ..Self::default() }
    }

    /// If it is zoomed in, it goes to the marker.
    #[must_use]
    pub fn following_marker(self) -> Self {
        let is_elsewhere = matches!(self.focus, Focus::Corner(_)) && self.zoom > 1.0;
        if is_elsewhere { Self { focus: Focus::Marker, pan: Vec2::ZERO, ..self } } else { self }
    }
}
