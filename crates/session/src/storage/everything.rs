//! All that is stored, out and in. An import only ever adds.

use super::device::{Storage, entries};
use super::found::Found;
use super::{challenges, records, scores, shelf, work};
use crate::notice::Fault;
use std::collections::BTreeMap;

/// Other apps may share the origin, and their records are not ours to read or write.
const PREFIX: &str = "coincube.";

/// Stored texts by their keys.
pub type Records = BTreeMap<String, String>;

impl Storage for Records {
    fn keys(&self) -> Result<Vec<String>, Fault> {
        Ok(BTreeMap::keys(self).cloned().collect())
    }

    fn get(&self, key: &str) -> Option<String> {
        BTreeMap::get(self, key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Fault> {
        self.insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), Fault> {
        BTreeMap::remove(self, key);
        Ok(())
    }
}

/// What an export holds, to show before it is imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contents {
    pub puzzles: usize,
    /// Games, worksheets, rounds, plans and chapters in progress.
    pub pieces_of_work: usize,
    /// Levels and daily puzzles that were solved.
    pub scores: usize,
    pub chapters: usize,
    pub challenge_sets: usize,
}

impl Contents {
    pub fn of(export: &Records) -> Self {
        Self {
            puzzles: export.keys().filter(|key| key.starts_with(shelf::PREFIX)).count(),
            pieces_of_work: export.keys().filter_map(|key| work::kind_at(key)).count(),
            scores: scores::read(export).0.len(),
            chapters: records::read_finished_chapters(export).len(),
            challenge_sets: challenges::read(export).count(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Restored {
    /// The small records as they are now, and the export's own newest work.
    pub(crate) found: Found,
    /// How many records are new or changed.
    pub(crate) added: usize,
    /// Why some could not be added.
    pub(crate) fault: Option<Fault>,
}

pub(super) fn read(storage: &dyn Storage) -> Result<Records, Fault> {
    Ok(entries(storage, PREFIX)?.map(|entry| (entry.key, entry.text)).collect())
}

pub(super) fn restore(storage: &mut dyn Storage, mut export: Records) -> Restored {
    export.retain(|key, _| key.starts_with(PREFIX));
    let before = read(storage).unwrap_or_default();
    // One part that fails does not hold back the others.
    let results = [
        add_missing(storage, &export),
        records::merge(storage, &export),
        challenges::merge(storage, &export),
        scores::merge(storage, &export),
        shelf::list(&export).and_then(|puzzles| shelf::add(storage, puzzles)).map(drop),
    ];
    let after = read(storage).unwrap_or_default();
    Restored {
        found: Found::with_work_from(storage, &export),
        added: after.iter().filter(|&(key, text)| before.get(key) != Some(text)).count(),
        fault: results.into_iter().find_map(Result::err),
    }
}

/// Records of a newer release come too, as they are.
fn add_missing(storage: &mut dyn Storage, export: &Records) -> Result<(), Fault> {
    for (key, text) in export {
        if !key.starts_with(shelf::PREFIX) && storage.get(key).is_none() {
            storage.set(key, text)?;
        }
    }
    Ok(())
}
