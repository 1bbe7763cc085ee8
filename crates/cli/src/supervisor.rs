//! Watches over long work: keeps the time, shows progress, and handles Ctrl+C.

use crate::progress::Progress;
use coincube_solver::{Methods, Solution, Watcher};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The exit status after Ctrl+C, as shells give it: 128 and the signal's number.
pub const INTERRUPTED: u8 = 130;
/// How long work has to stop and print after Ctrl+C. Elimination has no best so far, and runs on.
const GRACE: Duration = Duration::from_secs(2);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

/// Parses the value of `--time`.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    const ADVICE: &str = "give a number of seconds, such as 0.5 or 30";
    let seconds = text.parse().map_err(|_| ADVICE)?;
    Duration::try_from_secs_f64(seconds).map_err(|_| ADVICE)
}

/// Stops the solver at Ctrl+C, or once its time is up. Dropping it clears the progress line.
pub struct Supervisor {
    // Not one `Instant`, because adding a very long time to one would overflow.
    start: Instant,
    allowed: Option<Duration>,
    progress: Progress,
    is_called_off: Arc<AtomicBool>,
    has_stopped: bool,
}

impl Supervisor {
    /// Starts the clock. Call it once the input is read, so that waiting for a pipe or a person
    /// costs no time, and can be interrupted in the usual way.
    pub fn start(activity: &str, allowed: Option<Duration>) -> Self {
        let progress = Progress::start(activity);
        let line = progress.clone();
        // Without a handler, Ctrl+C still ends the program.
        let _ = ctrlc::set_handler(move || {
            IS_INTERRUPTED.store(true, Ordering::Relaxed);
            line.clear();
            std::thread::sleep(GRACE);
            std::process::exit(INTERRUPTED.into());
        });
        Self {
            start: Instant::now(),
            allowed,
            progress,
            is_called_off: Arc::default(),
            has_stopped: false,
        }
    }

    /// Names the next stage of the work.
    pub fn begin(&self, activity: &str) {
        self.progress.say(activity.into());
    }

    /// Names the first of several pieces of work that is not yet done, and shows how many are.
    pub fn begin_part(&self, activity: &str, done: usize, all: usize) {
        self.begin(activity);
        self.progress.fill(done as f32 / all as f32);
    }

    /// A supervisor for one of those pieces. It has its own clock, which starts now, and shows nothing.
    pub fn for_part(&self) -> Self {
        Self {
            start: Instant::now(),
            allowed: self.allowed,
            progress: Progress::hidden(),
            is_called_off: self.is_called_off.clone(),
            has_stopped: false,
        }
    }

    /// Stops every piece, as Ctrl+C would.
    pub fn call_off(&self) {
        self.is_called_off.store(true, Ordering::Relaxed);
    }

    pub fn is_called_off(&self) -> bool {
        is_interrupted() || self.is_called_off.load(Ordering::Relaxed)
    }

    /// Hides the progress line while `print` runs.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.progress.suspend(print)
    }

    /// Whether the work was told to stop before its end.
    pub fn has_stopped(&self) -> bool {
        self.has_stopped
    }
}

impl Watcher for Supervisor {
    fn proceed(&mut self, done: f32) -> bool {
        let elapsed = self.start.elapsed();
        let is_late = self.allowed.is_some_and(|allowed| elapsed >= allowed);
        self.has_stopped = is_late || self.is_called_off();
        self.progress.fill(self.allowed.map_or(done, |allowed| elapsed.div_duration_f32(allowed)));
        !self.has_stopped
    }

    fn improved(&mut self, solution: &Solution, _methods: Methods) {
        self.progress.say(solution.to_string());
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.progress.clear();
    }
}
