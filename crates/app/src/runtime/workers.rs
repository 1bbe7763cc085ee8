//! A small pool of solver workers. A job cannot be interrupted, so stopping one ends its worker.

use super::dispatch;
use crate::browser::milliseconds;
use coincube_session::model::notice::Fault;
use coincube_session::tasks::{Call, EventKind, TaskEvent, Ticket};
use coincube_worker::jobs::READY;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use std::collections::BTreeMap;
use std::mem::take;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

const MAX_IDLE: usize = 2;
/// Wasm memory never shrinks, so a worker that has had time to fill it is not kept.
const MAX_REUSED_MILLISECONDS: f64 = 500.0;

#[derive(Default)]
pub struct Workers {
    is_open: bool,
    /// Jobs that came before the pool was opened.
    waiting: Vec<Call>,
    idle: Vec<Worker>,
    busy: BTreeMap<Ticket, Lease>,
}

/// A worker that is on a job.
struct Lease {
    worker: Worker,
    started: f64,
    _listeners: [EventListener; 2],
}

impl Workers {
    pub fn open(&mut self) {
        self.is_open = true;
        for call in take(&mut self.waiting) {
            self.start(call);
        }
    }

    pub fn start(&mut self, call: Call) {
        if !self.is_open {
            return self.waiting.push(call);
        }
        // A new worker is given its job when it says that it is ready.
        let worker = match self.idle.pop() {
            Some(ready) => post(&ready, &call).map(|()| ready),
            None => spawn(),
        };
        let Some(worker) = worker else {
            // This runs amid the effects of one action, and the next must wait for them.
            return spawn_local(async move { report(&call, EventKind::Failed(Fault::NoWorkers)) });
        };
        let listeners =
            [listen_for_messages(&worker, call.clone()), listen_for_errors(&worker, call.clone())];
        let lease = Lease { worker, started: milliseconds(), _listeners: listeners };
        self.busy.insert(call.ticket, lease);
    }

    pub fn free(&mut self, ticket: Ticket) {
        let Some(lease) = self.busy.remove(&ticket) else { return };
        let was_quick = milliseconds() - lease.started < MAX_REUSED_MILLISECONDS;
        if was_quick && self.idle.len() < MAX_IDLE {
            self.idle.push(lease.worker);
        } else {
            lease.worker.terminate();
        }
    }

    pub fn cancel(&mut self, ticket: Ticket) {
        self.waiting.retain(|call| call.ticket != ticket);
        if let Some(lease) = self.busy.remove(&ticket) {
            lease.worker.terminate();
        }
    }
}

/// The page names the worker of its own build.
fn spawn() -> Option<Worker> {
    let script = document().get_element_by_id("solver")?.get_attribute("content")?;
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    Worker::new_with_options(&script, &options).ok()
}

fn report(call: &Call, kind: EventKind) {
    dispatch(TaskEvent { ticket: call.ticket, kind });
}

fn post(worker: &Worker, call: &Call) -> Option<()> {
    worker.post_message(&call.request.to_text().into()).ok()
}

fn listen_for_messages(worker: &Worker, call: Call) -> EventListener {
    let sender = worker.clone();
    EventListener::new(worker, "message", move |event: &Event| {
        let text = event.unchecked_ref::<MessageEvent>().data().as_string();
        match text {
            Some(text) if text == READY => _ = post(&sender, &call),
            Some(text) => report(&call, EventKind::Message(text)),
            None => report(&call, EventKind::Failed(Fault::SolverCrashed)),
        }
    })
}

fn listen_for_errors(worker: &Worker, call: Call) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(worker, "error", options, move |event: &Event| {
        event.prevent_default();
        report(&call, EventKind::Failed(Fault::SolverCrashed));
    })
}
