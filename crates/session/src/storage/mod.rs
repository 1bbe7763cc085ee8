//! Errands to the browser's storage, which may be blocked or full, and which other tabs share.
//!
//! An errand reads what is stored at the moment that it runs, so it never writes an old copy over
//! another tab's work. The runtime runs it on web storage, and the tests on maps.

mod challenges;
mod device;
mod everything;
mod found;
mod records;
mod scores;
mod shelf;
mod work;

pub use challenges::{ChallengeId, Progress};
pub use device::{Device, Entry, Stamp, Storage};
pub(crate) use device::{age_order, saved_at};
pub use everything::{Contents, Records, Restored};
pub use found::Found;
pub(crate) use work::{key_after, kind_of};

use crate::notice::Fault;
use crate::scores::{Score, Scores};
use crate::settings::Setting;
use crate::work::Kind;

#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    SaveSetting(Setting),
    FinishChapter(usize),
    /// Adds sets to the progress in a challenge, and removes others. They are in their notation.
    AmendChallenge {
        challenge: ChallengeId,
        gained: Vec<String>,
        lost: Vec<String>,
    },
    /// Keeps it if it betters the one that is stored.
    SaveScore {
        key: String,
        score: Score,
    },
    ReadProgress,

    ListShelf,
    /// Adds those of these game files that are not there yet.
    Shelve(Vec<String>),

    ListWork,
    SaveWork {
        kind: Kind,
        record: String,
        /// The key of the record that this one carries on from.
        replaces: Option<String>,
    },
    /// Leaves a last record of some work, under its key if it has one, in place of its earlier stages.
    SetAside {
        kind: Kind,
        record: String,
        key: Option<String>,
    },
    /// Removes the earlier stages of some work that is finished.
    DiscardStages {
        kind: Kind,
        record: String,
    },
    ReclaimWork,
    SavePlace(String),

    /// Removes the entry with this key, from the shelf or the work.
    Discard(String),
    PutBack(Entry),

    ReadEverything,
    /// Adds an export's records to those that are stored.
    Restore(Records),
}

/// What came of an errand.
#[derive(Clone, Debug, PartialEq)]
pub enum Stored {
    /// With the reason, if it was not stored.
    Setting(Option<Fault>),
    Progress {
        /// The chapters that are done, from 0.
        chapters: Vec<usize>,
        sets: Progress,
        scores: Scores,
    },
    /// Oldest first.
    Shelf(Result<Vec<Entry>, Fault>),
    Shelved {
        added: usize,
        repeats: usize,
    },
    Work(Result<Vec<Entry>, Fault>),
    /// The key of the new record.
    WorkSaved(Kind, Result<String, Fault>),
    Everything(Result<Records, Fault>),
    Restored(Box<Restored>),
    Failed(Fault),
}

impl Errand {
    /// `None` if there is nothing to report.
    pub fn run(self, device: &mut Device, stamp: Stamp) -> Option<Stored> {
        let failure = |result: Result<(), Fault>| result.err().map(Stored::Failed);
        match self {
            Self::SaveSetting(setting) => {
                Some(Stored::Setting(records::save_setting(device.shared, setting).err()))
            }
            // Where storage is blocked or full, the page says so once, of all the user's work.
            Self::FinishChapter(chapter) => {
                let _ = records::finish_chapter(device.shared, chapter);
                None
            }
            Self::AmendChallenge { challenge, gained, lost } => {
                match challenges::amend(device.shared, &challenge, &gained, &lost) {
                    Err(fault @ Fault::RecordUnreadable(_)) => Some(Stored::Failed(fault)),
                    _ => None,
                }
            }
            Self::SaveScore { key, score } => {
                let _ = scores::add(device.shared, &key, score);
                None
            }
            Self::ReadProgress => Some(Stored::Progress {
                scores: scores::read(device.shared),
                chapters: records::read_finished_chapters(device.shared),
                sets: challenges::read(device.shared),
            }),

            Self::ListShelf => Some(Stored::Shelf(shelf::list(device.shared))),
            Self::Shelve(files) => Some(match shelf::add_files(device.shared, &files, stamp) {
                Ok(added) => Stored::Shelved { added, repeats: files.len() - added },
                Err(fault) => Stored::Failed(fault),
            }),

            Self::ListWork => Some(Stored::Work(work::list(device.shared))),
            Self::SaveWork { kind, record, replaces } => {
                let saved = work::save(device, kind, &record, replaces.as_deref(), stamp);
                Some(Stored::WorkSaved(kind, saved))
            }
            Self::SetAside { kind, record, key } => {
                // If this fails, Undo still has the work, and the next save reports the cause.
                let _ = work::set_aside(device, kind, &record, key, stamp);
                None
            }
            Self::DiscardStages { kind, record } => {
                let _ = work::discard_stages(device.shared, kind, &record, None);
                None
            }
            Self::ReclaimWork => {
                work::reclaim(device);
                None
            }
            Self::SavePlace(record) => {
                records::save_place(device, &record);
                None
            }

            Self::Discard(key) => failure(device.shared.remove(&key)),
            Self::PutBack(entry) if kind_of(&entry).is_some() => {
                failure(device.shared.set(&entry.key, &entry.text))
            }
            Self::PutBack(entry) => failure(shelf::add(device.shared, vec![entry]).map(drop)),

            Self::ReadEverything => Some(Stored::Everything(everything::read(device.shared))),
            Self::Restore(records) => {
                Some(Stored::Restored(Box::new(everything::restore(device.shared, records))))
            }
        }
    }
}
