//! Turning, panning, pinching and picking.

use super::handle::Handle;
use crate::browser;
use coincube_draw::graph::{Drag, Vec2};
use gloo::events::{EventListener, EventListenerOptions};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

/// A press that moves no further than this is a click.
const SLOP_PIXELS: f32 = 6.0;
const DOUBLE_CLICK_MILLISECONDS: f64 = 300.0;
/// Some wheels count lines, not pixels.
const PIXELS_PER_LINE: f32 = 30.0;
const ZOOM_PER_PIXEL: f32 = 0.002;

struct Finger {
    id: i32,
    at: Vec2,
}

struct Pointers {
    graph: Handle,
    down: Vec<Finger>,
    /// How far they have moved since the first went down.
    travelled: f32,
    /// When and where.
    last_click: Option<(f64, Vec2)>,
}

pub fn listen(canvas: &Element, graph: &Handle) -> Vec<EventListener> {
    let pointers =
        Pointers { graph: graph.clone(), down: Vec::new(), travelled: 0.0, last_click: None };
    let pointers = Rc::new(RefCell::new(pointers));
    let on = |name: &'static str, respond: fn(&mut Pointers, &Event)| {
        let pointers = pointers.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(canvas, name, options, move |event| {
            respond(&mut pointers.borrow_mut(), event);
        })
    };
    vec![
        on("pointerdown", |pointers, event| pointers.press(event.unchecked_ref())),
        on("pointermove", |pointers, event| pointers.travel(event.unchecked_ref())),
        on("pointerup", |pointers, event| pointers.release(event.unchecked_ref())),
        on("pointercancel", |pointers, _| pointers.down.clear()),
        on("pointerleave", |pointers, _| pointers.graph.hover(None)),
        on("wheel", |pointers, event| wheel(&pointers.graph, event.unchecked_ref())),
        on("keydown", |pointers, event| key(&pointers.graph, event.unchecked_ref())),
    ]
}

fn position(event: &MouseEvent) -> Vec2 {
    Vec2::new(event.offset_x() as f32, event.offset_y() as f32)
}

impl Pointers {
    fn press(&mut self, event: &PointerEvent) {
        if event.button() != 0 {
            return;
        }
        if let Some(canvas) = event.target() {
            let _ = canvas.unchecked_ref::<Element>().set_pointer_capture(event.pointer_id());
        }
        // Two fingers are never a click.
        self.travelled = if self.down.is_empty() { 0.0 } else { f32::INFINITY };
        self.graph.stop_turning();
        self.down.push(Finger { id: event.pointer_id(), at: position(event) });
    }

    fn travel(&mut self, event: &PointerEvent) {
        let id = event.pointer_id();
        let to = position(event);
        let Some(finger) = self.down.iter_mut().find(|finger| finger.id == id) else {
            return self.graph.hover(Some(to));
        };
        let from = std::mem::replace(&mut finger.at, to);
        self.travelled += from.distance(to);
        if self.travelled <= SLOP_PIXELS {
            return;
        }
        self.graph.hover(None);
        match self.down.iter().find(|finger| finger.id != id) {
            Some(other) => pinch(&self.graph, from, to, other.at),
            None if event.shift_key() => self.graph.drag(Some(Drag::Spin), to - from),
            None if event.alt_key() => self.graph.drag(Some(Drag::Pan), to - from),
            None => self.graph.drag(None, to - from),
        }
    }

    fn release(&mut self, event: &PointerEvent) {
        let id = event.pointer_id();
        let Some(place) = self.down.iter().position(|finger| finger.id == id) else { return };
        self.down.remove(place);
        if self.travelled > SLOP_PIXELS {
            self.graph.rest_camera();
        } else if !self.is_second_click(event) {
            self.graph.pick(position(event));
        }
    }

    /// The first click of a double click may bring another corner under the pointer.
    fn is_second_click(&mut self, event: &PointerEvent) -> bool {
        let last = self.last_click.replace((event.time_stamp(), position(event)));
        last.is_some_and(|(time, at)| {
            event.time_stamp() - time < DOUBLE_CLICK_MILLISECONDS
                && at.distance(position(event)) < SLOP_PIXELS
        })
    }
}

/// One finger has moved, and the other has stayed `still`.
fn pinch(graph: &Handle, from: Vec2, to: Vec2, still: Vec2) {
    let spread = to.distance(still).max(1.0) / from.distance(still).max(1.0);
    let between = (from + still) / 2.0;
    graph.steer(&|steering| steering.zoom_at(spread, between));
    graph.drag(Some(Drag::Pan), (to - from) / 2.0);
}

fn wheel(graph: &Handle, event: &WheelEvent) {
    // Without tools there is no way back from a zoom, and the wheel is left to scroll the page.
    if !graph.controls().can_zoom {
        return;
    }
    // Someone who is scrolling another site's page has not asked to zoom.
    if !has_been_chosen(event) {
        return;
    }
    event.prevent_default();
    let counts_pixels = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
    let unit = if counts_pixels { 1.0 } else { PIXELS_PER_LINE };
    let factor = (1.0 - event.delta_y() as f32 * unit * ZOOM_PER_PIXEL).clamp(0.6, 1.6);
    graph.steer(&|steering| steering.zoom_at(factor, position(event)));
    graph.rest_camera();
}

/// Whether the graph that `event` came from may take gestures that would scroll the page.
/// `embed.css` asks the same, for a finger.
fn has_been_chosen(event: &Event) -> bool {
    let canvas = event.target().map(JsCast::unchecked_into::<Element>);
    canvas.is_some_and(|canvas| matches!(canvas.closest(".guest:not(:focus-within)"), Ok(None)))
}

fn key(graph: &Handle, event: &KeyboardEvent) {
    let is_panning = event.alt_key() && event.key().starts_with("Arrow");
    if event.ctrl_key() || event.meta_key() || (event.alt_key() && !is_panning) {
        return;
    }
    let drag = if is_panning { Some(Drag::Pan) } else { event.shift_key().then_some(Drag::Spin) };
    match browser::latin_key(event).as_str() {
        "ArrowLeft" => graph.nudge(drag, Vec2::NEG_X),
        "ArrowRight" => graph.nudge(drag, Vec2::X),
        "ArrowUp" => graph.nudge(drag, Vec2::NEG_Y),
        "ArrowDown" => graph.nudge(drag, Vec2::Y),
        "+" | "=" => graph.zoom_in(),
        "-" => graph.zoom_out(),
        "m" | "M" => graph.close_up(),
        "0" => graph.reset(),
        _ => return,
    }
    event.prevent_default();
}
