//! A page without a browser: it performs effects on plain values, with a clock of its own.

mod disk;
mod gestures;
mod history;
mod shown;

pub use disk::Disk;
pub use gestures::level_called;
pub use history::BrowserHistory;

use coincube_session::model::{Date, calendar};
use coincube_session::screens::common::figure::FigureFile;
use coincube_session::screens::common::{Cue, Timer};
use coincube_session::shell::Platform;
use coincube_session::store::{Device, StoredData};
use coincube_session::tasks::{Call, EventKind, JobRequest, TaskEvent};
use coincube_session::{Action, Address, Clock, Effect, Report, Session, Startup, update};
use coincube_solver::{Board, Face, Random};
use coincube_worker::jobs::answer;
use proptest::test_runner::{Config, RngSeed};
use std::cell::{Cell, RefCell};

pub const SITE: &str = "https://example.org/coins/";

thread_local! {
    /// In milliseconds since 1970. Each test has a thread, so all its tabs share one clock.
    static TIME: Cell<u64> = const { Cell::new(1_800_000_000_000) };
}

/// Lets some time pass, and returns the time.
fn time_after(milliseconds: u64) -> u64 {
    TIME.set(TIME.get() + milliseconds);
    TIME.get()
}

pub struct Page {
    pub session: Session,
    /// What all tabs share. Each page has a copy, which `sync_from` passes on.
    pub disk: Disk,
    /// What only this tab sees.
    pub tab: Disk,
    pub history: BrowserHistory,
    /// A change takes effect when the page next loads.
    pub platform: Platform,
    pub persistence_requests: usize,
    /// At first a Sunday.
    pub today: Date,
    pub clipboard: String,
    /// What was handed to the device's share sheet.
    pub sent: Vec<String>,
    pub cues: Vec<Cue>,
    /// Each with its name.
    pub files: Vec<(&'static str, String)>,
    pub figures: Vec<FigureFile>,
    /// How often the page has reloaded itself.
    pub reloads: usize,
    pub prints: usize,
    /// The jobs under way. They get nowhere until `work` is called.
    pub jobs: Vec<Call>,
    /// How far a worker's clock moves each time that it is read.
    pub worker_tick: f64,
    /// Each with the value of `waited` at which it is due.
    timers: Vec<(u64, Timer)>,
    waited: u64,
}

impl Page {
    /// Opens a link, and lets the solver finish what that starts.
    pub fn open(fragment: &str) -> Self {
        Self::open_with(fragment, Disk::default())
    }

    pub fn open_with(fragment: &str, disk: Disk) -> Self {
        Self::open_in_tab(fragment, disk, Disk::default())
    }

    pub fn open_in_tab(fragment: &str, disk: Disk, tab: Disk) -> Self {
        let mut page = Self::start_in_tab(fragment, disk, tab);
        page.finish();
        page
    }

    /// Opens a link, and leaves the solver busy.
    pub fn start(fragment: &str, disk: Disk) -> Self {
        Self::start_in_tab(fragment, disk, Disk::default())
    }

    pub fn start_in_tab(fragment: &str, disk: Disk, tab: Disk) -> Self {
        let mut page = Self {
            session: Session::new(0),
            disk,
            tab,
            history: BrowserHistory::at(Address::link(fragment)),
            platform: Platform::Other,
            persistence_requests: 0,
            today: calendar::date(2027, 1, 3).unwrap(),
            clipboard: String::new(),
            sent: Vec::new(),
            cues: Vec::new(),
            files: Vec::new(),
            figures: Vec::new(),
            reloads: 0,
            prints: 0,
            jobs: Vec::new(),
            worker_tick: 0.0,
            timers: Vec::new(),
            waited: 0,
        };
        page.load();
        page
    }

    /// Starts a session at the present entry of the history. No two get the same seed.
    fn load(&mut self) {
        self.session = Session::new(time_after(1));
        self.jobs.clear();
        self.timers.clear();
        let stored = StoredData::on(&Device { shared: &mut self.disk, tab: &mut self.tab });
        let address = self.history.present().clone();
        let platform = self.platform;
        let startup = Startup { site: SITE.into(), address, is_framed: false, platform, stored };
        self.send(Action::Start(Box::new(startup)));
    }

    pub fn reload(&mut self) {
        self.send(Action::Leave);
        self.load();
        self.finish();
    }

    /// Restarts the browser, and goes on from Home to where the user last worked.
    pub fn restart(&mut self) {
        self.restart_at_home();
        self.act(Action::CarryOn);
    }

    /// Ends the browser with no warning, and comes back to the plain address in a new tab.
    pub fn restart_at_home(&mut self) {
        self.wait(0);
        self.tab.items.clear();
        self.history = BrowserHistory::at(Address::default());
        self.load();
        self.finish();
    }

    /// Opens a link in another tab of the same browser.
    pub fn new_tab(&mut self, fragment: &str) -> Self {
        self.wait(0);
        Self::open_with(fragment, self.disk.clone())
    }

    /// Lets this tab see what `other` has stored.
    pub fn sync_from(&mut self, other: &mut Self) {
        other.wait(0);
        self.disk = other.disk.clone();
        self.act(Report::StorageChanged);
    }

    /// Applies an action, and leaves any job that it starts running.
    pub fn send(&mut self, action: impl Into<Action>) {
        let clock = Clock { milliseconds: time_after(1), today: Some(self.today) };
        let effects = update(&mut self.session, action.into(), clock);
        let must_reload = effects.contains(&Effect::Reload);
        let results: Vec<Action> = effects.into_iter().filter_map(|it| self.perform(it)).collect();
        for result in results {
            self.send(result);
        }
        if must_reload {
            self.reload();
        }
    }

    /// Applies an action, and waits for the solver and for the save.
    pub fn act(&mut self, action: impl Into<Action>) {
        self.send(action);
        self.finish();
    }

    fn finish(&mut self) {
        self.work();
        self.wait(0);
    }

    /// Returns the action that the effect leads to at once, if there is one.
    fn perform(&mut self, effect: Effect) -> Option<Action> {
        match effect {
            Effect::Job(JobRequest::Start(call)) => self.jobs.push(*call),
            Effect::Job(JobRequest::Free(ticket) | JobRequest::Cancel(ticket)) => {
                self.jobs.retain(|call| call.ticket != ticket);
            }
            Effect::Wait { milliseconds, timer } => {
                self.timers.push((self.waited + u64::from(milliseconds), timer));
            }
            Effect::Storage(request) => {
                let mut device = Device { shared: &mut self.disk, tab: &mut self.tab };
                return Some(Report::Storage(request.run(&mut device)).into());
            }
            Effect::AskToPersist => {
                self.persistence_requests += 1;
                return Some(Report::Persistent(true).into());
            }
            Effect::CheckPersistence => {
                return Some(Report::Persistent(self.persistence_requests > 0).into());
            }
            Effect::ReplaceAddress(address) => self.history.replace(address),
            Effect::PushAddress(address) => self.history.push(address),
            Effect::GoInHistory(steps) => return self.history.go(steps),
            Effect::ApplySettings(_) => {}
            Effect::Send { text, .. } => self.sent.push(text),
            Effect::Cue(cue) => self.cues.push(cue),
            Effect::Copy { clip, text } => {
                self.clipboard = text;
                return Some(Report::Copied(clip).into());
            }
            Effect::SaveText { file_name, text } => self.files.push((file_name, text)),
            Effect::Reload => self.reloads += 1,
            Effect::SaveFigure(figure) => self.figures.push(*figure),
            Effect::Print => self.prints += 1,
        }
        None
    }

    /// Really runs a job, and returns the events that its replies would bring.
    pub fn replies(&self, call: &Call) -> Vec<TaskEvent> {
        let now = Cell::new(0.0);
        let clock = || now.replace(now.get() + self.worker_tick);
        let events = RefCell::new(Vec::new());
        let on_reply = |text: String| {
            let kind = EventKind::Message(text);
            events.borrow_mut().push(TaskEvent { ticket: call.ticket, kind });
        };
        answer(&call.request.to_text(), &clock, &on_reply);
        events.into_inner()
    }

    /// Runs every job to its end.
    pub fn work(&mut self) {
        while let Some(call) = self.jobs.first().cloned() {
            for reply in self.replies(&call) {
                self.send(reply);
            }
            assert!(!self.jobs.contains(&call), "a finished job keeps its worker");
        }
    }

    pub fn wait(&mut self, milliseconds: u64) {
        let end = self.waited + milliseconds;
        loop {
            self.timers.sort_by_key(|&(due, _)| due);
            if self.timers.first().is_none_or(|&(due, _)| due > end) {
                break;
            }
            let (due, timer) = self.timers.remove(0);
            self.waited = self.waited.max(due);
            self.send(Report::Timer(timer));
        }
        self.waited = self.waited.max(end);
        time_after(milliseconds);
    }
}

/// A link to play the same random board for the same size.
pub fn random_game(rows: usize, columns: usize) -> String {
    let mut random = Random::new(1);
    let face = |_, _| Some([Face::Heads, Face::Tails][random.below(2)]);
    format!("#/play?board={}", Board::from_fn(rows, columns, face).unwrap())
}

/// For a property test that tries the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
