//! A small pool of solver workers. A job cannot be interrupted, so stopping one ends its worker.

use super::{WORKERS, dispatch};
use crate::browser::{is_sandboxed, milliseconds};
use coincube_session::model::notice::Fault;
use coincube_session::tasks::{Call, EventKind, TaskEvent, Ticket};
use coincube_worker::jobs::READY;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::encode_uri_component;
use std::mem::take;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, MessageEvent, Url, Worker, WorkerOptions, WorkerType};

const MAX_IDLE: usize = 2;
/// Wasm memory never shrinks, so a worker that has had time to fill it is not kept.
const MAX_REUSED_MILLISECONDS: f64 = 500.0;
/// Nor is one kept that has been idle for this long.
const IDLE_MILLISECONDS: u32 = 10_000;

/// A download has stalled when nothing has arrived for this long. `www/boot.js` waits as long.
const STALL_MILLISECONDS: u32 = 15_000;
/// What `www/worker.js` sends while its module is still arriving.
const DOWNLOADING: &str = "\"Downloading\"";
/// The name that tells `www/worker.js` to begin a download of its own.
const AFTER_STALL: &str = "after a stall";

#[derive(Default)]
pub struct Workers {
    is_open: bool,
    /// Jobs that came before the pool was opened.
    waiting: Vec<Call>,
    idle: Vec<Worker>,
    idle_timer: Option<Timeout>,
    busy: Vec<Lease>,
    /// Workers share one download, so news from any of them starts this timer again.
    stall_timer: Option<Timeout>,
    /// No worker has loaded since a download stalled.
    has_stalled: bool,
}

/// A worker that is on a job.
struct Lease {
    ticket: Ticket,
    worker: Worker,
    started: f64,
    is_loading: bool,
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
        let ticket = call.ticket;
        let is_loading = self.idle.is_empty();
        // A new worker is given its job when it says that it is ready.
        let worker = match self.idle.pop() {
            Some(ready) => post(&ready, &call).map(|()| ready),
            None => self.spawn(),
        };
        let Some(worker) = worker else {
            // This runs amid the effects of one action, and the next must wait for them.
            return spawn_local(async move { fail(ticket, Fault::NoWorkers) });
        };
        let listeners = [listen_for_messages(&worker, call), listen_for_errors(&worker, ticket)];
        let lease =
            Lease { ticket, worker, started: milliseconds(), is_loading, _listeners: listeners };
        self.busy.push(lease);
    }

    fn end_lease(&mut self, ticket: Ticket) -> Option<Lease> {
        let place = self.busy.iter().position(|lease| lease.ticket == ticket)?;
        Some(self.busy.remove(place))
    }

    pub fn free(&mut self, ticket: Ticket) {
        let Some(lease) = self.end_lease(ticket) else { return };
        let was_quick = milliseconds() - lease.started < MAX_REUSED_MILLISECONDS;
        if was_quick && self.idle.len() < MAX_IDLE {
            self.idle.push(lease.worker);
            self.idle_timer = Some(Timeout::new(IDLE_MILLISECONDS, || {
                WORKERS.with_borrow_mut(|workers| {
                    workers.idle.drain(..).for_each(|it| it.terminate())
                });
            }));
        } else {
            lease.worker.terminate();
        }
    }

    pub fn cancel(&mut self, ticket: Ticket) {
        self.waiting.retain(|call| call.ticket != ticket);
        if let Some(lease) = self.end_lease(ticket) {
            lease.worker.terminate();
        }
    }

    fn spawn(&mut self) -> Option<Worker> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        if self.has_stalled {
            options.set_name(AFTER_STALL);
        }
        // To join a download that is under way is no sign that it moves.
        if self.loading().is_empty() {
            self.wait_for_download();
        }
        Worker::new_with_options(&script()?, &options).ok()
    }

    /// The jobs whose workers are not yet ready.
    fn loading(&self) -> Vec<Ticket> {
        self.busy.iter().filter(|lease| lease.is_loading).map(|lease| lease.ticket).collect()
    }

    fn wait_for_download(&mut self) {
        self.stall_timer = Some(Timeout::new(STALL_MILLISECONDS, || {
            for ticket in WORKERS.with_borrow(Self::loading) {
                WORKERS.with_borrow_mut(|workers| workers.has_stalled = true);
                fail(ticket, Fault::SolverStalled);
            }
        }));
    }

    fn on_ready(&mut self, call: &Call) {
        self.has_stalled = false;
        self.wait_for_download();
        if let Some(lease) = self.busy.iter_mut().find(|lease| lease.ticket == call.ticket) {
            lease.is_loading = false;
            post(&lease.worker, call);
        }
    }
}

/// The address of the worker's script. The page names the one of its own build.
fn script() -> Option<String> {
    let name = document().get_element_by_id("solver")?.get_attribute("content")?;
    if !is_sandboxed() {
        return Some(name);
    }
    // A worker's script must be of the page's own origin, and a sandboxed page has none.
    // A script that is written into its address may still import ours.
    let address = Url::new_with_base(&name, &window().location().href().ok()?).ok()?.href();
    let code = encode_uri_component(&format!("import \"{address}\";"));
    Some(format!("data:text/javascript,{}", String::from(code)))
}

fn fail(ticket: Ticket, fault: Fault) {
    dispatch(TaskEvent { ticket, kind: EventKind::Failed(fault) });
}

fn post(worker: &Worker, call: &Call) -> Option<()> {
    worker.post_message(&call.request.to_text().into()).ok()
}

fn listen_for_messages(worker: &Worker, call: Call) -> EventListener {
    EventListener::new(worker, "message", move |event: &Event| {
        let ticket = call.ticket;
        match event.unchecked_ref::<MessageEvent>().data().as_string() {
            Some(text) if text == DOWNLOADING => {
                WORKERS.with_borrow_mut(Workers::wait_for_download)
            }
            Some(text) if text == READY => WORKERS.with_borrow_mut(|pool| pool.on_ready(&call)),
            Some(text) => dispatch(TaskEvent { ticket, kind: EventKind::Message(text) }),
            None => fail(ticket, Fault::SolverCrashed),
        }
    })
}

fn listen_for_errors(worker: &Worker, ticket: Ticket) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(worker, "error", options, move |event: &Event| {
        event.prevent_default();
        let is_loading = WORKERS.with_borrow(Workers::loading).contains(&ticket);
        fail(ticket, if is_loading { Fault::SolverNotLoaded } else { Fault::SolverCrashed });
    })
}
