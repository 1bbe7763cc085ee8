//! What the app has to say about something that just happened, and for how long.

mod clip;
mod fault;
mod news;

pub use clip::{Clip, ClipKind};
pub use fault::Fault;
pub use news::{Lifetime, Notice, most_keys, passing};

use crate::model::Problem;

/// The notices on show: news in the status line, and a fault in the banner.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notices {
    news: Vec<Notice>,
    /// Whether news has come that the shell has not yet set against the screen's status.
    has_fresh_news: bool,
    fault: Option<Fault>,
}

impl Notices {
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    pub fn news(&self) -> &[Notice] {
        &self.news
    }

    pub fn has_bad_link(&self) -> bool {
        matches!(self.fault, Some(Fault::BadLink(_)))
    }

    /// Whether news has come since this was last asked.
    pub(crate) fn take_fresh_news(&mut self) -> bool {
        std::mem::take(&mut self.has_fresh_news)
    }

    pub(crate) fn post(&mut self, notice: impl Into<Notice>) {
        match notice.into() {
            Notice::Fault(fault) => self.fault = Some(fault),
            news => {
                self.news.retain(|earlier| *earlier != news);
                self.news.push(news);
                self.has_fresh_news = true;
            }
        }
    }

    /// The value, or `None` with the refusal on show.
    pub(crate) fn accept<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.inspect_err(|problem| self.post(Fault::Refused(problem.to_string()))).ok()
    }

    pub(crate) fn clear(&mut self) {
        *self = Self::default();
    }

    pub(crate) fn end(&mut self, lifetime: Lifetime) {
        self.news.retain(|news| news.lifetime() != lifetime);
    }
}
