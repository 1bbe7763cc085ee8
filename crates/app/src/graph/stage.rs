//! A graph's picture and its animations. It draws on demand, outside Yew's render cycle.

use super::canvas::{self, Easel};
use crate::browser;
use coincube_draw::colour::Theme;
use coincube_draw::graph::paint::{self, Target};
use coincube_draw::graph::{
    Camera, Corner, Dot, Drawing, Focus, Framing, Shot, Steering, Vec2, svg,
};
use std::f32::consts::{PI, TAU};
use std::rc::Rc;
use web_sys::HtmlCanvasElement;

const MORPH_MILLISECONDS: f64 = 650.0;
const GLIDE_MILLISECONDS: f64 = 450.0;
/// As long as a move's coins take to turn.
const SLIDE_MILLISECONDS: f64 = 420.0;
/// A step of a flight leaves a short rest before the player's next.
const FLIGHT_MILLISECONDS: f64 = 640.0;
/// One turn takes a minute and a half.
const RADIANS_PER_MILLISECOND: f64 = 0.000_07;
/// Then it stops, so that a page at rest does nothing.
const SLOW_TURN_MILLISECONDS: f64 = 28_000.0;
/// After a longer wait for a frame, as in a hidden tab, it turns no further than this.
const LONGEST_FRAME_MILLISECONDS: f64 = 100.0;

/// A change from `from` to how things are now.
struct Motion<T> {
    from: T,
    started: f64,
    milliseconds: f64,
}

impl<T> Motion<T> {
    /// `None` if the user wants no animation.
    fn start(from: T, milliseconds: f64) -> Option<Self> {
        let started = browser::milliseconds();
        browser::wants_motion().then_some(Self { from, started, milliseconds })
    }

    /// Where it began, and how far along it is, eased at both ends. It is dropped once it is over.
    fn advance(motion: &mut Option<Self>) -> Option<(&T, f32)> {
        let now = browser::milliseconds();
        motion.take_if(|motion| now >= motion.started + motion.milliseconds);
        let motion = motion.as_ref()?;
        let share = ((now - motion.started) / motion.milliseconds) as f32;
        Some((&motion.from, share * share * (3.0 - 2.0 * share)))
    }
}

/// The last frame.
struct Shown {
    shot: Shot,
    camera: Camera,
    framing: Framing,
    milliseconds: f64,
}

pub struct Stage {
    /// As its owner gave it.
    pub drawing: Drawing,
    /// During a drag or a slow turn, it runs ahead of the drawing's.
    pub camera: Camera,
    pub hovered: Option<Corner>,
    pub is_turning: bool,
    turning_since: f64,
    shown: Option<Shown>,
    /// Whether the last frame was of the present scene.
    is_current: bool,
    /// From where the corners stood when the scene changed.
    morph: Option<Motion<Vec<Dot>>>,
    glide: Option<Motion<(Camera, Framing)>>,
    /// From the corner that the marker left.
    slide: Option<Motion<Corner>>,
    /// When the marker last moved.
    stepped_at: f64,
    easel: Easel,
}

impl Stage {
    pub fn new(drawing: Drawing) -> Self {
        Self {
            camera: drawing.camera,
            drawing,
            hovered: None,
            is_turning: false,
            turning_since: 0.0,
            shown: None,
            is_current: false,
            morph: None,
            glide: None,
            slide: None,
            stepped_at: f64::NEG_INFINITY,
            easel: Easel::default(),
        }
    }

    pub fn show(&mut self, drawing: Drawing, is_turning: bool) {
        let old = std::mem::replace(&mut self.drawing, drawing);
        let was_turning = std::mem::replace(&mut self.is_turning, is_turning);
        if !was_turning {
            self.turning_since = browser::milliseconds();
        }
        let new = &self.drawing;
        // Otherwise a drag under way carries on, even into a new scene.
        let takes_camera = new.camera != old.camera || (was_turning && !is_turning);
        let camera = if takes_camera { new.camera } else { self.camera };
        if !Rc::ptr_eq(&new.scene, &old.scene) && new.scene != old.scene {
            let dots = self.shown.as_ref().map(|shown| shown.shot.dots.clone());
            self.morph = dots.and_then(|dots| Motion::start(dots, MORPH_MILLISECONDS));
            self.glide = None;
            self.slide = None;
            self.hovered = None;
            self.is_current = false;
            self.camera = camera;
        } else if new.marker != old.marker {
            self.step_from(old.marker, camera);
        } else if camera != self.camera || (camera.focus == Focus::Trail && new.trail != old.trail)
        {
            self.glide_to(camera);
        }
    }

    /// Slides the marker, with the camera in step. They hurry if the steps come fast.
    fn step_from(&mut self, left: Option<Corner>, camera: Camera) {
        let now = browser::milliseconds();
        let pace = now - std::mem::replace(&mut self.stepped_at, now);
        let is_flying = camera.focus == Focus::Trail;
        let milliseconds =
            pace.min(if is_flying { FLIGHT_MILLISECONDS } else { SLIDE_MILLISECONDS });
        self.slide = left.and_then(|left| Motion::start(left, milliseconds));
        self.hovered = None;
        self.glide_for(milliseconds, camera);
    }

    pub fn glide_to(&mut self, camera: Camera) {
        self.glide_for(GLIDE_MILLISECONDS, camera);
    }

    fn glide_for(&mut self, milliseconds: f64, camera: Camera) {
        let from = self.shown.as_ref().filter(|_| self.is_current);
        self.glide = from.and_then(|it| Motion::start((it.camera, it.framing), milliseconds));
        self.camera = camera;
    }

    pub fn cut_to(&mut self, camera: Camera) {
        self.glide = None;
        self.camera = camera;
    }

    /// `None` before the scene's first frame.
    fn shot(&self) -> Option<&Shot> {
        self.shown.as_ref().filter(|_| self.is_current).map(|shown| &shown.shot)
    }

    pub fn steering(&self) -> Option<Steering<'_>> {
        Some(Steering { camera: self.camera, shot: self.shot()?, marker: self.drawing.marker })
    }

    pub fn target_at(&self, point: Vec2) -> Option<Target> {
        paint::target_at(&self.drawing, self.shot()?, point)
    }

    /// Whether an animation needs another frame.
    pub fn is_moving(&self) -> bool {
        self.is_turning || self.morph.is_some() || self.glide.is_some() || self.slide.is_some()
    }

    pub fn has_turned_enough(&self) -> bool {
        self.is_turning && browser::milliseconds() - self.turning_since > SLOW_TURN_MILLISECONDS
    }

    pub fn draw(&mut self, canvas: &HtmlCanvasElement) {
        let milliseconds = browser::milliseconds();
        self.turn_slowly(milliseconds);
        let glide = Motion::advance(&mut self.glide);
        let mut camera = self.camera;
        if let Some(((from, _), done)) = glide {
            camera.turn = from.turn.lerp(camera.turn, done);
            camera.spin = from.spin.lerp(camera.spin, done);
        }
        let mut shot = Shot::fitted(&self.drawing, camera, canvas::size_of(canvas));
        let mut framing = shot.framing_for(camera, self.drawing.marker);
        let slide = Motion::advance(&mut self.slide).map(|(&left, done)| (left, done));
        if let Some((&(_, from), done)) = glide {
            framing = match slide.zip(self.drawing.marker) {
                Some(((left, _), home)) if camera.focus == Focus::Trail => {
                    shot.framing_along([from, framing], [left, home], done)
                }
                _ => from.towards(framing, done),
            };
        }
        shot.frame(framing);
        if let Some((earlier, done)) = Motion::advance(&mut self.morph) {
            shot.arrive_from(earlier, done);
        }

        let mut marker = self.drawing.marker.map(|corner| shot.dots[corner].at);
        if let Some((left, done)) = slide {
            marker = marker.map(|home| shot.dots[left].at.lerp(home, done));
        }
        let pointed = self.hovered.or(self.drawing.pointed);
        let drawing = Drawing { pointed, ..self.drawing.clone() };
        self.easel.draw(canvas, shot.size, &paint::paint(&drawing, &shot, marker, Theme::Dark));
        self.shown = Some(Shown { shot, camera, framing, milliseconds });
        self.is_current = true;
    }

    /// The last frame as SVG, in the colours for white paper.
    pub fn for_paper(&self) -> Option<String> {
        let shot = self.shot()?;
        let marker = self.drawing.marker.map(|corner| shot.dots[corner].at);
        Some(svg::element("", shot.size, &paint::paint(&self.drawing, shot, marker, Theme::Light)))
    }

    /// It waits while a corner is pointed at, so that the corner can be clicked.
    fn turn_slowly(&mut self, now: f64) {
        if let Some(shown) =
            self.shown.as_ref().filter(|_| self.is_turning && self.hovered.is_none())
        {
            let elapsed = (now - shown.milliseconds).min(LONGEST_FRAME_MILLISECONDS);
            let angle = &mut self.camera.turn.x;
            // The other way would soon show the cubes edge on.
            *angle -= (elapsed * RADIANS_PER_MILLISECOND) as f32;
            if *angle < -PI {
                *angle += TAU;
            }
        }
    }
}
