//! What drags and zooms do to the camera. Each leaves a corner in focus, so the picture can never
//! be empty.

use super::Corner;
use super::camera::{Camera, Focus};
use super::shot::Shot;
use glam::Vec2;

const RADIANS_PER_PIXEL: f32 = 0.008;

/// What dragging the picture does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drag {
    Turn,
    /// Turns it through the fourth dimension.
    Spin,
    Pan,
}

impl Drag {
    /// Whether it does anything to a scene in this many dimensions.
    pub fn suits(self, space: usize) -> bool {
        match self {
            Self::Turn => space > 2,
            Self::Spin => space > 3,
            Self::Pan => true,
        }
    }
}

/// A camera, and a recent shot of its scene. Each method gives the camera that results.
#[derive(Clone, Copy)]
pub struct Steering<'a> {
    pub camera: Camera,
    pub shot: &'a Shot,
    pub marker: Option<Corner>,
}

impl Steering<'_> {
    pub fn drag(self, drag: Drag, pixels: Vec2) -> Camera {
        let camera = self.camera;
        match drag {
            Drag::Turn => Camera { turn: camera.turn + pixels * RADIANS_PER_PIXEL, ..camera },
            Drag::Spin => Camera { spin: camera.spin + pixels * RADIANS_PER_PIXEL, ..camera },
            Drag::Pan => {
                let (corner, offset) = self.nearest(-pixels);
                self.holding(corner, offset + pixels, self.zoom())
            }
        }
    }

    /// Zooms in towards the corner in focus, or else the marker, or out towards the whole scene.
    pub fn zoom_by(self, factor: f32) -> Camera {
        let camera = self.camera;
        let zoom = self.zoom_after(factor);
        if zoom == 1.0 {
            return camera.drawn_back();
        }
        if factor < 1.0 {
            let focus = if camera.focus == Focus::Trail { Focus::Marker } else { camera.focus };
            let pan = camera.pan * (zoom - 1.0) / (self.zoom() - 1.0);
            return Camera { zoom, pan, focus, ..camera };
        }
        let focus = match (camera.focus, self.marker) {
            (Focus::Corner(corner), _) if self.zoom() > 1.0 => Focus::Corner(corner),
            (_, Some(_)) => Focus::Marker,
            (_, None) => Focus::Corner(self.nearest(Vec2::ZERO).0),
        };
        Camera { zoom, focus, pan: camera.pan / factor, ..camera }
    }

    /// Zooms in about the corner nearest to a point of the picture.
    pub fn zoom_at(self, factor: f32, point: Vec2) -> Camera {
        if factor <= 1.0 {
            return self.zoom_by(factor);
        }
        let (corner, offset) = self.nearest(point - self.shot.size / 2.0);
        self.holding(corner, offset, self.zoom_after(factor))
    }

    /// Goes to the marker, close enough for the corners round it to be labelled.
    pub fn close_up(self) -> Camera {
        let zoom = self.shot.close_up_zoom();
        Camera { zoom, focus: Focus::Marker, ..self.camera.drawn_back() }
    }

    fn zoom(self) -> f32 {
        self.shot.framing_for(self.camera, self.marker).zoom
    }

    fn zoom_after(self, factor: f32) -> f32 {
        (self.zoom() * factor).clamp(1.0, self.shot.max_zoom())
    }

    /// The corner nearest to an offset from the picture's middle, and its own offset.
    fn nearest(self, offset: Vec2) -> (Corner, Vec2) {
        let framing = self.shot.framing_for(self.camera, self.marker);
        let offset_of = |corner| (self.shot.fitted_offset(corner) - framing.centre) * framing.zoom;
        let gap = |corner: Corner| offset_of(corner).distance_squared(offset);
        let corners = 0..self.shot.dots.len();
        let corner = corners.min_by(|&one, &other| gap(one).total_cmp(&gap(other))).unwrap_or(0);
        (corner, offset_of(corner))
    }

    /// The camera that shows `corner` at an offset from the picture's middle.
    fn holding(self, corner: Corner, offset: Vec2, zoom: f32) -> Camera {
        let zoom = zoom.max(1.0);
        let unpanned = self.shot.fitted_offset(corner) / zoom;
        let pan = (self.shot.within_reach(offset, unpanned) - unpanned) / self.shot.size;
        Camera { focus: Focus::Corner(corner), pan, zoom, ..self.camera }
    }
}
