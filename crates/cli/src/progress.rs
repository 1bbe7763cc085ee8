//! The line that shows long work on standard error, if that is a terminal.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::time::Duration;

/// Work that ends sooner shows nothing.
const DELAY: Duration = Duration::from_millis(500);
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);
const STEPS_IN_BAR: u64 = 1000;
const TEMPLATE: &str = "{spinner} {elapsed:>3} {bar:16} {wide_msg}";

#[derive(Clone)]
pub struct Progress(ProgressBar);

impl Progress {
    pub fn start(activity: &str) -> Self {
        let style = ProgressStyle::with_template(TEMPLATE).expect("the template is valid");
        let bar = ProgressBar::with_draw_target(Some(STEPS_IN_BAR), ProgressDrawTarget::hidden());
        let progress = Self(bar.with_style(style));
        progress.say(activity.into());

        let bar = progress.0.clone();
        std::thread::spawn(move || {
            std::thread::sleep(DELAY);
            // This target draws only on a terminal, and a bar that was cleared stays so.
            bar.set_draw_target(ProgressDrawTarget::stderr());
            bar.enable_steady_tick(REDRAW_INTERVAL);
        });
        progress
    }

    pub fn hidden() -> Self {
        Self(ProgressBar::hidden())
    }

    pub fn say(&self, words: String) {
        self.0.set_message(format!("{words} (Ctrl+C to stop)"));
    }

    /// Fills a share of the bar, from 0 to 1.
    pub fn fill(&self, share: f32) {
        self.0.set_position((share.min(1.0) * STEPS_IN_BAR as f32) as u64);
    }

    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }

    pub fn clear(&self) {
        self.0.finish_and_clear();
    }
}
