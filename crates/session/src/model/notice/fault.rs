//! What can go wrong, and the words for it.

use super::clip::Clip;

use std::fmt;

/// Something that went wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// Some input was refused, for the reason that its reader gave.
    Refused(String),
    /// A press came straight after a refusal. `not_done` is a word such as "copied".
    StoppedByRefusal {
        why: String,
        not_done: &'static str,
    },
    /// The address holds a bad link, which is left there to be mended.
    BadLink(String),
    NotCopied {
        clip: Clip,
        text: String,
    },
    /// A board of dials was meant for Explore.
    ExploreNeedsTwoFaces,
    NoPng,
    /// A frame or the browser has refused to open this address in a new tab.
    NoNewTab(String),
    SolverNotLoaded,
    SolverStalled,
    SolverCrashed,
    NoWorkers,
    StorageBlocked,
    StorageFull,
    /// A stored record cannot be read, for this reason, so it is left alone.
    RecordUnreadable(String),
    TooManyKept(String),
    PartlyRestored(Box<Fault>),
    EntryUnreadable(String),
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(why) => out.write_str(why),
            Self::StoppedByRefusal { why, not_done } => write!(
                out,
                "{why} Nothing was {not_done}. Press again to go on without that change."
            ),
            Self::BadLink(why) => write!(out, "This link cannot be opened. {why}"),
            Self::NotCopied { clip, text } => {
                write!(out, "The browser would not copy {clip}. Here it is: {text}")
            }
            Self::ExploreNeedsTwoFaces => {
                out.write_str("Explore is for coins with two faces, so it cannot show these dials.")
            }
            Self::NoPng => {
                out.write_str("The browser could not draw the PNG. Try the SVG instead.")
            }
            Self::NoNewTab(address) => write!(
                out,
                "This frame may not open a new tab. Copy this address into one: {address}"
            ),
            Self::SolverNotLoaded => {
                out.write_str("The solver could not load. Check your connection.")
            }
            Self::SolverStalled => {
                out.write_str("The solver’s download has stalled. Check your connection.")
            }
            Self::SolverCrashed => out.write_str("The solver crashed. Your game is kept."),
            Self::NoWorkers => {
                out.write_str("This browser would not start the solver, which needs Web Workers.")
            }
            Self::StorageBlocked => out.write_str(
                "This browser is blocking storage, so your work will be lost with this tab. \
                 Save a file or copy a link to be safe.",
            ),
            Self::StorageFull => out.write_str(
                "The browser’s storage is full, so new work will be lost with this tab. \
                 What was stored before is unchanged. Export everything to be safe.",
            ),
            Self::RecordUnreadable(why) => {
                write!(out, "This was not kept, because of what is stored already. {why}")
            }
            Self::TooManyKept(limit) => {
                write!(out, "Nothing was added. {limit} Export them, then remove some.")
            }
            Self::PartlyRestored(cause) => {
                write!(out, "Not everything was restored, so keep the file. {cause}")
            }
            Self::EntryUnreadable(why) => {
                write!(out, "This entry cannot be opened, but an export has its text. {why}")
            }
        }
    }
}
