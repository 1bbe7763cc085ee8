//! Where a scene's corners fall in a picture.
//!
//! The turned scene is first fitted to the picture, so no turn can push a corner out of it.
//! A [`Framing`] then magnifies a part.

use super::Corner;
use super::camera::{Camera, Focus};
use super::corner_style;
use super::drawing::Drawing;
use super::projection::{Dot, Projection};
use super::scene::Scene;
use glam::Vec2;

/// The focus can be dragged this share of the picture's size from its middle.
const FOCUS_REACH: f32 = 0.33;
/// In a close-up, neighbouring corners are this share of the picture's shorter side apart.
const CLOSE_UP_SPACING: f32 = 0.24;
/// A step that the camera follows takes at most this share of the picture's width and height.
/// With more, an end could be pushed out of the picture.
const STEP_SHARE: f32 = 0.45;
/// The user may zoom this much closer than a close-up.
const CLOSEST: f32 = 1.25;
/// Any scene can be magnified this much.
const LEAST_MAX_ZOOM: f32 = 2.0;
/// The pixels kept at the side for layers' names, and the more for each letter of the longest.
const LAYER_NAME_ROOM: f32 = 10.0;
const LETTER_ROOM: f32 = 6.0;

/// A part of the fitted scene, magnified to fill the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    /// The point that is brought to the middle, in pixels from the middle of the fitted scene.
    pub(super) centre: Vec2,
    pub(super) zoom: f32,
}

impl Framing {
    const WHOLE: Self = Self { centre: Vec2::ZERO, zoom: 1.0 };

    /// Part of the way to another. The zoom changes at a steady rate, about one fixed point.
    #[must_use]
    pub fn towards(self, other: Self, done: f32) -> Self {
        let zoom = self.zoom * (other.zoom / self.zoom).powf(done);
        let narrowing = 1.0 - self.zoom / other.zoom;
        let share =
            if narrowing.abs() < 0.01 { done } else { (1.0 - self.zoom / zoom) / narrowing };
        Self { centre: self.centre.lerp(other.centre, share), zoom }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shot {
    pub dots: Vec<Dot>,
    /// In pixels.
    pub size: Vec2,
    /// The pixels in a unit of the scene, before any zoom.
    fitted_scale: f32,
    /// The scene's spacing, in its own units.
    spacing: f32,
    /// The bits in which the corners of a small cube differ, if the layout is nested.
    small_cube: usize,
    /// The step of the trail that a camera may follow.
    step: Option<[Corner; 2]>,
    /// What has been applied to the dots.
    framing: Framing,
}

impl Shot {
    /// The drawing as its own camera sees it.
    pub fn of(drawing: &Drawing, size: Vec2) -> Self {
        let mut shot = Self::fitted(drawing, drawing.camera, size);
        shot.frame(shot.framing_for(drawing.camera, drawing.marker));
        shot
    }

    /// The whole scene, turned as `camera` says.
    pub fn fitted(drawing: &Drawing, camera: Camera, size: Vec2) -> Self {
        let scene = &*drawing.scene;
        let turn = if scene.space > 2 { camera.turn } else { Vec2::ZERO };
        let spin = if scene.space > 3 { camera.spin } else { Vec2::ZERO };
        let projection = Projection::new(scene.first_turn + turn, spin, scene.perspective);
        let mut extent = scene.extent;
        let mut dots = vec![Dot::default(); scene.corners()];
        for (dot, &place) in dots.iter_mut().zip(&scene.places) {
            *dot = projection.project(place);
            extent = extent.max(dot.at.abs());
        }

        let panels = Panels::largest(scene, size);
        let roomiest_spacing = scene.spacing * panels.scale(scene.extent, Vec2::ZERO);
        let mut margin = corner_style::margin(drawing, roomiest_spacing);
        if let Some(letters) = scene.layers.iter().map(|(_, name)| name.len()).max() {
            margin.x += LAYER_NAME_ROOM + LETTER_ROOM * letters as f32;
        }
        let fitted_scale = panels.scale(extent, margin);
        for (component, dots) in dots.chunks_mut(scene.corners() / scene.components).enumerate() {
            let centre = panels.centre(component);
            dots.iter_mut().for_each(|dot| dot.at = centre + dot.at * fitted_scale);
        }
        let framing = Framing::WHOLE;
        let small_cube = if scene.levels.len() > 1 { 0b111 } else { 0 };
        let step = drawing.trail.current_step();
        Self { dots, size, fitted_scale, spacing: scene.spacing, small_cube, step, framing }
    }

    pub fn framing_for(&self, camera: Camera, marker: Option<Corner>) -> Framing {
        let zoom = camera.zoom.min(self.max_zoom());
        let focus = match camera.focus {
            Focus::Middle => None,
            Focus::Marker => marker,
            Focus::Corner(corner) => Some(corner),
            Focus::Trail => return self.framing_of_step(),
        };
        match focus.filter(|&corner| corner < self.dots.len()) {
            Some(corner) => {
                let zoom = zoom.max(1.0);
                // The closer the camera comes, the nearer its focus is to the middle.
                let unpanned = self.fitted_offset(corner) / zoom;
                let shown_at = self.within_reach(unpanned + camera.pan * self.size, unpanned);
                Framing { centre: self.fitted_offset(corner) - shown_at / zoom, zoom }
            }
            None => {
                let pan = (camera.pan / zoom).clamp(Vec2::splat(-0.5), Vec2::splat(0.5));
                Framing { centre: -pan * self.size, zoom }
            }
        }
    }

    fn framing_of_step(&self) -> Framing {
        let Some(ends) = self.step else { return Framing::WHOLE };
        let [from, to] = ends.map(|corner| self.unframed(self.dots[corner].at));
        let room = STEP_SHARE * self.size / (to - from).abs().max(Vec2::splat(f32::EPSILON));
        let zoom = room.min_element().clamp(1.0, self.close_up_zoom());
        // As for a corner in focus, the closer the camera comes, the nearer the step is to the middle.
        Framing { centre: from.midpoint(to) * (1.0 - 1.0 / (zoom * zoom)), zoom }
    }

    /// Part of the way from one framing to another, while the marker slides between `ends`. The
    /// marker crosses the picture in a straight line, so no change of zoom can lose it.
    pub fn framing_along(&self, framings: [Framing; 2], ends: [Corner; 2], done: f32) -> Framing {
        let places = ends.map(|corner| self.unframed(self.dots[corner].at));
        let [first, last] =
            [0, 1].map(|end| (places[end] - framings[end].centre) * framings[end].zoom);
        let zoom = framings[0].towards(framings[1], done).zoom;
        Framing { centre: places[0].lerp(places[1], done) - first.lerp(last, done) / zoom, zoom }
    }

    pub fn frame(&mut self, framing: Framing) {
        if framing == self.framing {
            return;
        }
        let middle = self.size / 2.0;
        let shift = (self.framing.centre - framing.centre) * self.framing.zoom - middle;
        let magnification = framing.zoom / self.framing.zoom;
        for dot in &mut self.dots {
            dot.at = middle + (dot.at + shift) * magnification;
        }
        self.framing = framing;
    }

    /// Part of the way here from an earlier shot. A corner that is new starts at the one it copies.
    pub fn arrive_from(&mut self, earlier: &[Dot], done: f32) {
        for (dot, from) in self.dots.iter_mut().zip(earlier.iter().cycle()) {
            dot.at = from.at.lerp(dot.at, done);
        }
    }

    /// The pixels in a unit of the scene.
    pub(super) fn scale(&self) -> f32 {
        self.fitted_scale * self.framing.zoom
    }

    /// The usual gap between corners, in pixels.
    pub(super) fn spacing(&self) -> f32 {
        self.spacing * self.scale()
    }

    /// The zoom at which the smallest cube is a full, labelled one.
    pub(super) fn close_up_zoom(&self) -> f32 {
        let zoom = CLOSE_UP_SPACING * self.size.min_element() / (self.spacing * self.fitted_scale);
        zoom.clamp(1.0, Camera::MAX_ZOOM / CLOSEST)
    }

    pub(super) fn max_zoom(&self) -> f32 {
        (CLOSEST * self.close_up_zoom()).max(LEAST_MAX_ZOOM)
    }

    /// How far the camera's hold on a corner lies from the middle of the fitted scene. It holds a
    /// small cube by its centre, so that the whole cube is framed, and stays put as it is walked.
    #[inline]
    pub(super) fn fitted_offset(&self, corner: Corner) -> Vec2 {
        self.unframed(self.dots[corner].at.midpoint(self.dots[corner ^ self.small_cube].at))
    }

    /// How far a point of the picture lies from the middle of the fitted scene.
    #[inline]
    fn unframed(&self, point: Vec2) -> Vec2 {
        (point - self.size / 2.0) / self.framing.zoom + self.framing.centre
    }

    /// The nearest offset from the middle to which a focus at `unpanned` can be dragged.
    pub(super) fn within_reach(&self, offset: Vec2, unpanned: Vec2) -> Vec2 {
        let limit = (self.size * FOCUS_REACH).max(unpanned.abs());
        offset.clamp(-limit, limit)
    }

    /// Whether a point is in the picture, or within `overhang` pixels of it.
    #[inline]
    pub fn shows(&self, at: Vec2, overhang: f32) -> bool {
        let far = self.size + overhang;
        at.x >= -overhang && at.y >= -overhang && at.x <= far.x && at.y <= far.y
    }
}

/// A grid with a component in each panel.
struct Panels {
    columns: usize,
    size: Vec2,
}

impl Panels {
    /// The grid that draws the components largest. They come in powers of two, so it has no gaps.
    fn largest(scene: &Scene, picture: Vec2) -> Self {
        let with_columns = |columns: usize| {
            let rows = scene.components / columns;
            Self { columns, size: picture / Vec2::new(columns as f32, rows as f32) }
        };
        let scale = |panels: &Self| panels.scale(scene.extent, Vec2::ZERO);
        let mut best = with_columns(1);
        for wider in (1..=scene.components.ilog2()).map(|power| with_columns(1 << power)) {
            if scale(&wider) > scale(&best) {
                best = wider;
            }
        }
        best
    }

    fn scale(&self, extent: Vec2, margin: Vec2) -> f32 {
        let room = (self.size * 0.5 - margin).max(self.size * 0.2);
        (room / extent).min_element()
    }

    fn centre(&self, component: usize) -> Vec2 {
        let column = (component % self.columns) as f32;
        let row = (component / self.columns) as f32;
        Vec2::new(column + 0.5, row + 0.5) * self.size
    }
}
