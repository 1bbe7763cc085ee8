//! What the library lists: kept puzzles, unfinished work, and what was seen lately.

use super::order::{Rank, by_rank};
use super::{Records, Store, documents, kept, migration, progress, record, time_in};
use crate::model::notice::Fault;
use crate::model::{DocumentId, Retention};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Section {
    /// Puzzles that the user chose to keep. Playing one does not change it.
    Kept,
    /// Documents that the user made, named or left half done.
    Unfinished,
    /// Games that were won, and whatever was only looked at.
    Recent,
}

/// A kept puzzle, which is a game file, or the record of a document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub(super) key: String,
    pub text: Rc<str>,
    pub section: Section,
    /// In milliseconds since 1970.
    pub(super) saved_at: u64,
}

impl Entry {
    /// `None` for a record that the library does not list.
    fn of(key: &str, text: &Rc<str>) -> Option<Self> {
        let (section, saved_at) = if key.starts_with(kept::PREFIX) {
            (Section::Kept, time_in(key))
        } else if key.starts_with(documents::PREFIX) {
            let header = record::header(text).unwrap_or_default();
            let section = match record::retention(&header) {
                Retention::Lasting => Section::Unfinished,
                Retention::Recent => Section::Recent,
                Retention::Unlisted => return None,
            };
            (section, record::saved_at(&header))
        } else if migration::is_old_work(key) {
            // The migration could not read it, and left it alone.
            (Section::Unfinished, time_in(key))
        } else {
            return None;
        };
        Some(Self { key: key.into(), text: text.clone(), section, saved_at })
    }

    /// `None` for a kept puzzle.
    pub fn document_id(&self) -> Option<DocumentId> {
        documents::id_at(&self.key)
    }

    /// Whether the two are versions of the same record.
    pub(crate) fn has_key_of(&self, other: &Self) -> bool {
        self.key == other.key
    }

    /// Sorts entries by section, and then from the newest.
    pub(crate) fn rank(&self) -> Rank {
        Rank::new(self.section as u8, self.saved_at, &self.key)
    }
}

fn entries(records: &Records) -> impl Iterator<Item = Entry> {
    records.iter().filter_map(|(key, text)| Entry::of(key, text))
}

impl Store {
    /// In the order of the library.
    pub fn entries(&self) -> Vec<Entry> {
        by_rank(entries(&self.records).map(|entry| (entry.rank(), entry)))
    }

    /// Returns whether it was there, just as the list showed it.
    pub(crate) fn remove_entry(&mut self, entry: &Entry) -> bool {
        let is_there = self.get(&entry.key) == Some(&entry.text);
        if is_there {
            self.remove(&entry.key);
        }
        is_there
    }

    pub(crate) fn put_back(&mut self, entry: &Entry) -> Result<(), Fault> {
        match entry.section {
            Section::Kept => _ = self.add_kept(vec![(entry.key.clone(), entry.text.clone())])?,
            Section::Unfinished | Section::Recent => self.merge(&entry.key, &entry.text),
        }
        Ok(())
    }
}

/// What an export holds, to show before it is imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExportContents {
    pub kept: usize,
    pub unfinished: usize,
    pub recent: usize,
    /// Levels and daily puzzles that were solved.
    pub scores: usize,
    pub chapters: usize,
}

impl ExportContents {
    pub(crate) fn of(export: &Records) -> Self {
        let mut store = Store { records: Rc::new(export.clone()), ..Store::default() };
        store.migrate_in_place();
        let count =
            |section: Section| entries(&store.records).filter(|it| it.section == section).count();
        let progress = progress::read(export);
        Self {
            kept: count(Section::Kept),
            unfinished: count(Section::Unfinished),
            recent: count(Section::Recent),
            scores: progress.scores.0.len(),
            chapters: progress.chapters.len(),
        }
    }
}
