//! A list of stored entries that can be removed and put back.

use crate::notice::Fault;
use crate::storage::{Entry, age_order};
use std::rc::Rc;

/// A removed entry keeps its row while the list is on show, so that no other slides under the
/// pointer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    /// Oldest first.
    pub entries: Rc<[Entry]>,
    /// Why the entries cannot be listed.
    pub fault: Option<Fault>,
    /// In the order of their removal.
    removed: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    Stored(Entry),
    Removed { entry: Entry, is_latest: bool },
}

impl Listing {
    /// Newest first.
    pub fn rows(&self) -> Vec<Row> {
        let mut all: Vec<&Entry> = self.all().collect();
        all.sort_unstable_by_key(|entry| age_order(&entry.key));
        let row = |entry: &Entry| {
            if self.removed.contains(entry) {
                Row::Removed { entry: entry.clone(), is_latest: self.removed.last() == Some(entry) }
            } else {
                Row::Stored(entry.clone())
            }
        };
        all.into_iter().rev().map(row).collect()
    }

    /// Those that are stored, and those just removed.
    pub(crate) fn all(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().chain(&self.removed)
    }

    pub(crate) fn show(&mut self, listed: Result<Vec<Entry>, Fault>) {
        self.fault = listed.as_ref().err().cloned();
        self.entries = listed.unwrap_or_default().into();
        self.removed.retain(|removed| self.entries.iter().all(|entry| entry.text != removed.text));
    }

    /// `false` if it is not there to remove.
    pub(crate) fn take_out(&mut self, removed: &Entry) -> bool {
        let is_listed = self.entries.contains(removed);
        if is_listed {
            self.entries = self.entries.iter().filter(|&entry| entry != removed).cloned().collect();
            self.removed.push(removed.clone());
        }
        is_listed
    }

    pub(crate) fn last_removed(&self) -> Option<Entry> {
        self.removed.last().cloned()
    }
}
