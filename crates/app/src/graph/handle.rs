//! A stage, shared by the component, its listeners and the next animation frame.

use super::stage::Stage;
use coincube_draw::graph::paint::Target;
use coincube_draw::graph::{Camera, Corner, Drag, Drawing, Steering, Vec2};
use gloo::render::{AnimationFrame, request_animation_frame};
use std::cell::RefCell;
use std::rc::Rc;
use yew::{Callback, NodeRef};

/// What a button or a key zooms by.
const ZOOM_STEP: f32 = 2.0;
/// What a click on a far cube zooms by: about one level of the nested layout.
const CLUSTER_ZOOM: f32 = 4.0;
/// How far a button or a key drags.
const NUDGE_PIXELS: f32 = 30.0;

/// The corner under the pointer.
#[derive(Clone, Copy, PartialEq)]
pub struct Hover {
    pub corner: Corner,
    /// The card keeps to the other side.
    pub is_on_left: bool,
}

/// How the graph answers its user.
#[derive(Clone)]
pub struct Controls {
    /// What a drag does when no key is held.
    pub drag: Drag,
    pub can_zoom: bool,
    pub on_camera: Callback<Camera>,
    pub on_pick: Callback<Corner>,
    pub on_hover: Callback<Option<Hover>>,
}

struct Shared {
    canvas: NodeRef,
    stage: RefCell<Stage>,
    controls: RefCell<Controls>,
    next_frame: RefCell<Option<AnimationFrame>>,
}

#[derive(Clone)]
pub struct Handle(Rc<Shared>);

impl Handle {
    pub fn new(canvas: NodeRef, drawing: Drawing, controls: Controls) -> Self {
        Self(Rc::new(Shared {
            canvas,
            stage: RefCell::new(Stage::new(drawing)),
            controls: RefCell::new(controls),
            next_frame: RefCell::new(None),
        }))
    }

    pub fn show(&self, drawing: Drawing, is_turning: bool, controls: Controls) {
        self.0.stage.borrow_mut().show(drawing, is_turning);
        self.0.controls.replace(controls);
        self.redraw();
    }

    pub fn redraw(&self) {
        let weak = Rc::downgrade(&self.0);
        let draw = move |_| {
            let Some(handle) = weak.upgrade().map(Self) else { return };
            handle.0.next_frame.take();
            let Some(canvas) = handle.0.canvas.cast() else { return };
            let mut stage = handle.0.stage.borrow_mut();
            stage.draw(&canvas);
            if stage.has_turned_enough() {
                drop(stage);
                handle.stop_turning();
            } else if stage.is_moving() {
                handle.redraw();
            }
        };
        self.0.next_frame.borrow_mut().get_or_insert_with(|| request_animation_frame(draw));
    }

    pub fn for_paper(&self) -> Option<String> {
        self.0.stage.borrow().for_paper()
    }

    /// A copy, since a callback may draw the component again.
    pub fn controls(&self) -> Controls {
        self.0.controls.borrow().clone()
    }

    pub fn camera(&self) -> Camera {
        self.0.stage.borrow().camera
    }

    /// Moves the camera at once, as under a finger.
    pub fn steer(&self, change: &dyn Fn(Steering) -> Camera) {
        self.move_camera(change, Stage::cut_to);
    }

    /// Moves the camera smoothly, to where it will rest.
    fn glide(&self, change: &dyn Fn(Steering) -> Camera) {
        self.move_camera(change, Stage::glide_to);
        self.rest_camera();
    }

    fn move_camera(&self, change: &dyn Fn(Steering) -> Camera, go: fn(&mut Stage, Camera)) {
        let mut stage = self.0.stage.borrow_mut();
        if let Some(camera) = stage.steering().map(change) {
            go(&mut stage, camera);
            self.redraw();
        }
    }

    /// Tells the owner where the camera has come to rest.
    pub fn rest_camera(&self) {
        self.controls().on_camera.emit(self.camera());
    }

    pub fn stop_turning(&self) {
        if self.0.stage.borrow().is_turning {
            self.rest_camera();
        }
    }

    /// With `None`, it does what the graph's own switch says.
    pub fn drag(&self, drag: Option<Drag>, pixels: Vec2) {
        let space = self.0.stage.borrow().drawing.scene.space;
        let drag = drag.filter(|drag| drag.suits(space)).unwrap_or(self.controls().drag);
        self.steer(&|steering| steering.drag(drag, pixels));
    }

    pub fn nudge(&self, drag: Option<Drag>, direction: Vec2) {
        self.drag(drag, direction * NUDGE_PIXELS);
        self.rest_camera();
    }

    pub fn zoom_in(&self) {
        self.glide(&|steering| steering.zoom_by(ZOOM_STEP));
    }

    pub fn zoom_out(&self) {
        self.glide(&|steering| steering.zoom_by(1.0 / ZOOM_STEP));
    }

    pub fn close_up(&self) {
        self.glide(&|steering| steering.close_up());
    }

    pub fn reset(&self) {
        self.glide(&|_| Camera::default());
    }

    pub fn hover(&self, point: Option<Vec2>) {
        let mut stage = self.0.stage.borrow_mut();
        let corner = match point.and_then(|point| stage.target_at(point)) {
            Some(Target::Corner(corner) | Target::FarCorner(corner)) => Some(corner),
            _ => None,
        };
        if corner == std::mem::replace(&mut stage.hovered, corner) {
            return;
        }
        let width = stage.steering().map_or(0.0, |steering| steering.shot.size.x);
        let is_on_left = point.is_some_and(|point| point.x < width / 2.0);
        drop(stage);
        self.controls().on_hover.emit(corner.map(|corner| Hover { corner, is_on_left }));
    }

    pub fn pick(&self, point: Vec2) {
        let target = self.0.stage.borrow().target_at(point);
        match target {
            Some(Target::Corner(corner)) => self.controls().on_pick.emit(corner),
            Some(Target::FarCorner(_) | Target::Cluster) => {
                self.glide(&|steering| steering.zoom_at(CLUSTER_ZOOM, point))
            }
            None => {}
        }
    }
}
