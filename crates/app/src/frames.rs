//! Puts work off, so that the paint of what the user has just done goes first.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::{JsCast, closure::Closure};

/// A hidden tab has no frames, so nothing waits longer than this for one.
const LONGEST_WAIT_MILLISECONDS: u32 = 250;

/// What `task` reads of the layout then costs nothing more, since the frame needs it anyway.
pub fn in_next_frame(task: impl FnOnce() + 'static) {
    first_of_frame_and_timer(Box::new(task));
}

/// A timer that is set in the next frame runs once that frame is painted.
pub fn after_next_paint(task: impl FnOnce() + 'static) {
    in_next_frame(move || _ = Timeout::new(0, task).forget());
}

fn first_of_frame_and_timer(task: Box<dyn FnOnce()>) {
    let task = Rc::new(Cell::new(Some(task)));
    let run = move || task.take().map_or((), |task| task());
    Timeout::new(LONGEST_WAIT_MILLISECONDS, run.clone()).forget();
    let _ = window().request_animation_frame(Closure::once_into_js(run).unchecked_ref());
}
