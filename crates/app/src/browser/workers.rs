//! A small pool of solver workers. A job cannot be interrupted, so stopping one ends its worker.

use super::milliseconds;
use coincube_worker::{Job, Reply};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use js_sys::Uint8Array;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

const MAX_IDLE: usize = 2;
/// Wasm memory never shrinks, so a worker that has had time to fill it is not kept.
const MAX_REUSED_MILLISECONDS: f64 = 500.0;
const CRASHED: &str =
    "The solver crashed or could not load, and has been restarted. Your game is kept.";

thread_local! {
    static IDLE: RefCell<Vec<Worker>> = const { RefCell::new(Vec::new()) };
}

pub type Report = Result<Reply, String>;

/// A worker that is on a job, until this is dropped.
pub struct Lease {
    worker: Worker,
    started: f64,
    is_done: Rc<Cell<bool>>,
    _listeners: [EventListener; 2],
}

impl Lease {
    pub fn start(job: &Job, hear: Callback<Report>) -> Result<Self, String> {
        let bytes = Uint8Array::from(postcard::to_allocvec(job).map_err(|_| CRASHED)?.as_slice());
        let worker = match IDLE.with_borrow_mut(Vec::pop) {
            Some(ready) => ready.post_message(&bytes).ok().map(|()| ready),
            None => spawn(),
        };
        let worker =
            worker.ok_or("This browser would not start the solver, which needs Web Workers.")?;
        let is_done = Rc::new(Cell::new(false));
        let on_message = {
            let (target, is_done, hear) = (worker.clone(), is_done.clone(), hear.clone());
            EventListener::new(&worker, "message", move |event| {
                match postcard::from_bytes(
                    &Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec(),
                ) {
                    Ok(Reply::Ready) => _ = target.post_message(&bytes),
                    reply => {
                        is_done.set(matches!(reply, Ok(Reply::Done(_) | Reply::Refused(_))));
                        hear.emit(reply.map_err(|_| CRASHED.into()));
                    }
                }
            })
        };
        let on_error = EventListener::new_with_options(
            &worker,
            "error",
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                event.prevent_default();
                hear.emit(Err(CRASHED.into()));
            },
        );
        Ok(Self { worker, started: milliseconds(), is_done, _listeners: [on_message, on_error] })
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let is_reusable =
            self.is_done.get() && milliseconds() - self.started < MAX_REUSED_MILLISECONDS;
        IDLE.with_borrow_mut(|idle| {
            if is_reusable && idle.len() < MAX_IDLE {
                idle.push(self.worker.clone())
            } else {
                self.worker.terminate()
            }
        });
    }
}

/// The page names the worker of its own build.
fn spawn() -> Option<Worker> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    Worker::new_with_options(
        &document().get_element_by_id("solver")?.get_attribute("content")?,
        &options,
    )
    .ok()
}
