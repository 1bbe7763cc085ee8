//! What the reducer asks of the world. The page's runtime performs each, and so do the tests.

use crate::action::Report;
use crate::figure::FigureFile;
use crate::notice::Clip;
use crate::settings::Settings;
use crate::storage::Errand;
use crate::task::{Call, Ticket};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Runs a job in a worker. The call turns each of the worker's messages into an action.
    StartJob(Call),
    /// The job is over, so its worker is free.
    FreeWorker(Ticket),
    /// Ends a job by ending its worker.
    CancelJob(Ticket),
    CancelAllJobs,
    /// Sends the report after a while. It is never called off: a stale one is ignored.
    Wait {
        milliseconds: u32,
        report: Report,
    },
    /// Answered by [`Report::Today`].
    ReadDate,
    /// Answered by what [`Errand::run`] returns.
    Storage(Errand),
    /// Asks the browser never to erase storage. Answered by [`Report::Persistent`].
    AskToPersist,
    /// [`Session::link`](crate::Session::link) has changed. A run of changes may be written as one.
    UpdateAddress,
    /// The same, as a new entry in the browser's history, so that Back returns to the last screen.
    PushAddress,
    /// Writes any such change at once.
    FlushAddress,
    /// Loads the page again, at the address that it has now.
    Reload,
    ApplySettings(Settings),
    /// Answered by [`Report::Copied`] or [`Report::Failed`].
    Copy {
        clip: Clip,
        text: String,
    },
    SaveText {
        file_name: &'static str,
        text: String,
    },
    /// Answered by [`Report::Drawn`] or [`Report::Failed`].
    SaveFigure(Box<FigureFile>),
    /// Prints the page, once it shows the session as it is now.
    Print,
}

/// The effects of one action, as they are gathered.
pub(crate) struct Effects {
    pub list: Vec<Effect>,
    pub last_ticket: Ticket,
}

impl Effects {
    pub fn push(&mut self, effect: Effect) {
        self.list.push(effect);
    }

    pub fn new_ticket(&mut self) -> Ticket {
        self.last_ticket = self.last_ticket.next();
        self.last_ticket
    }
}
