//! What the reducer asks of the world. The page's runtime performs each, and so do the tests.

use super::figure::FigureFile;
use crate::model::notice::Clip;
use crate::model::settings::Settings;
use crate::store::StorageRequest;
use crate::tasks::{JobRequest, Ticket};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// A worker's messages come back as events of the task.
    Job(JobRequest),
    /// Reports the timer after a while. It is never called off: a stale one is ignored.
    Wait {
        milliseconds: u32,
        timer: Timer,
    },
    /// Answered by what [`StorageRequest::run`] returns.
    Storage(StorageRequest),
    /// Asks the browser never to erase storage, and reports whether it agreed.
    /// Firefox puts the question to the user, so it must follow something that they chose to keep.
    AskToPersist,
    /// Reports whether the browser has already agreed never to erase storage. It asks for nothing.
    CheckPersistence,
    /// Rewrites the present entry of the browser's history. A run of these may be written as one.
    ReplaceAddress(Address),
    /// Adds an entry to the browser's history.
    PushAddress(Address),
    /// Goes this many entries forwards in the browser's history, or backwards if it is negative.
    GoInHistory(i32),
    /// Loads the page again, at the address that it has now.
    Reload,
    ApplySettings(Settings),
    /// A short sound, and a tick on a device that can vibrate.
    Cue(Cue),
    /// Reports that the text was copied, or a fault.
    Copy {
        clip: Clip,
        text: String,
    },
    /// Hands a text to the device's own share sheet. Where that fails, it is copied.
    Send {
        clip: Clip,
        text: String,
    },
    SaveText {
        file_name: &'static str,
        text: String,
    },
    /// Reports that the figure was drawn, or a fault.
    SaveFigure(Box<FigureFile>),
    /// Prints the page, once it shows the session as it is now.
    Print,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Win,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// A job has run for longer than a blink.
    SlowJob(Ticket),
    /// It is time for the player's next step.
    PlayerStep(Ticket),
    Save,
}

/// An entry of the browser's history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    pub fragment: String,
    /// What the page has noted in `history.state`. A link from outside has none.
    pub state: String,
}

impl Address {
    pub fn link(fragment: &str) -> Self {
        Self { fragment: fragment.into(), state: String::new() }
    }
}
