//! Everything that is stored, as records of text.
//!
//! The [`Store`] is this tab's copy of the browser's storage. The session reads and changes the
//! copy at once, and a [`StorageRequest`] writes the changes soon after. So everything still works,
//! and can be exported, while storage is blocked or full.
//!
//! Tabs share storage without a lock. A change is written only if the record is still as this tab
//! last saw it. Otherwise the two versions are merged, by the same rules as an import.

mod device;
mod documents;
pub mod export;
mod kept;
mod library;
mod location;
mod merge;
mod migration;
pub(crate) mod order;
pub(crate) mod params;
mod progress;
pub(crate) mod record;
mod settings;
mod story;
mod summary;
pub mod transfer;

pub use device::{Device, Storage, StorageChange, StorageReply, StorageRequest, StoredData};
pub(crate) use documents::AnyDocument;
pub use documents::MAX_RECENT;
pub use library::{Entry, ExportContents, Section};
pub(crate) use location::Location;
pub use summary::Summary;

use crate::model::notice::Fault;
use std::collections::BTreeMap;
use std::mem::{replace, take};
use std::rc::Rc;

/// Other apps may share the origin, and their records are not ours to read or write.
const PREFIX: &str = "coincube.";

/// Stored texts by their keys.
pub type Records = BTreeMap<String, Rc<str>>;

#[derive(Clone, Debug, Default)]
pub struct Store {
    records: Rc<Records>,
    /// The keys that have changed here, each with the text that storage is thought to hold.
    unsaved: BTreeMap<String, Option<Rc<str>>>,
    /// Something has changed since the last request.
    is_save_due: bool,
    /// Why the last save left something unsaved.
    fault: Option<Fault>,
    /// A merge has put another version of a document in the library.
    has_new_copy: bool,
}

impl Store {
    /// Takes up what the page found as it started, and migrates what an earlier release wrote.
    /// Also returns where this tab was, or else where the last tab to be used was.
    pub(crate) fn open(StoredData { shared, tab }: StoredData) -> (Self, Location) {
        let mut store = Self { records: Rc::new(shared), ..Self::default() };
        store.migrate_in_place();

        let mut location = Location::in_records(&tab);
        if let Some(earlier) = store.migrate_tab(&tab) {
            location.get_or_insert(earlier);
        }
        for (key, text) in tab.iter().filter(|(key, _)| device::is_spilled(key)) {
            store.put_over(key, text);
        }
        let shared = Location::in_records(&store.records).unwrap_or_default();
        store.has_new_copy = false;
        (store, location.map_or_else(|| shared.clone(), |own| own.filled_from(&shared)))
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Why some work is not saved, if any is not.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    fn get(&self, key: &str) -> Option<&Rc<str>> {
        self.records.get(key)
    }

    /// Sets a record, or with `None` removes it.
    fn change(&mut self, key: &str, text: Option<Rc<str>>) {
        let old = self.get(key).cloned();
        if old == text {
            return;
        }
        if *self.unsaved.entry(key.into()).or_insert(old) == text {
            self.unsaved.remove(key);
        }
        let records = Rc::make_mut(&mut self.records);
        match text {
            Some(text) => records.insert(key.into(), text),
            None => records.remove(key),
        };
        self.is_save_due = true;
    }

    fn set(&mut self, key: &str, text: impl Into<Rc<str>>) {
        self.change(key, Some(text.into()));
    }

    fn remove(&mut self, key: &str) {
        self.change(key, None);
    }

    pub(crate) fn is_save_due(&self) -> bool {
        self.is_save_due
    }

    pub(crate) fn take_has_new_copy(&mut self) -> bool {
        take(&mut self.has_new_copy)
    }

    /// Asks for all that is unsaved to be written, what has failed before included.
    pub(crate) fn save_request(&mut self, tab_location: &Location) -> Option<StorageRequest> {
        let is_needed = take(&mut self.is_save_due) || !self.unsaved.is_empty();
        let change = |(key, expected): (&String, &Option<Rc<str>>)| StorageChange {
            key: key.clone(),
            expected: expected.clone(),
            text: self.get(key).cloned(),
        };
        is_needed.then(|| StorageRequest::Save {
            changes: self.unsaved.iter().map(change).collect(),
            tab_location: tab_location.write().to_string(),
        })
    }

    /// Notes what a request has written.
    pub(crate) fn on_saved(&mut self, saved: Vec<StorageChange>, fault: Option<Fault>) {
        for StorageChange { key, text, .. } in saved {
            // A document may have been written without its undo, for lack of room.
            self.change(&key, text);
            self.unsaved.remove(&key);
        }
        self.is_save_due = false;
        self.fault = fault;
    }

    /// Takes up what storage holds now, and merges this tab's unsaved changes into it.
    pub(crate) fn catch_up(&mut self, stored: Records) {
        let mine = replace(&mut self.records, Rc::new(stored));
        for (key, expected) in take(&mut self.unsaved) {
            match mine.get(&key) {
                text if self.get(&key) == expected.as_ref() => self.change(&key, text.cloned()),
                Some(text) => self.put_over(&key, text),
                // What this tab removed, another has changed since.
                None => {}
            }
        }
    }
}

/// The records whose keys begin with `prefix`, each with the rest of its key.
fn with_prefix<'a>(
    records: &'a Records,
    prefix: &'a str,
) -> impl Iterator<Item = (&'a str, &'a Rc<str>)> {
    let from_prefix = records.range(prefix.to_owned()..);
    from_prefix.map_while(move |(key, text)| Some((key.strip_prefix(prefix)?, text)))
}

/// `collect` would sort first, which adds a kilobyte to the page's download wherever it is used.
fn map_of<K: Ord, V>(entries: impl IntoIterator<Item = (K, V)>) -> BTreeMap<K, V> {
    let mut map = BTreeMap::new();
    map.extend(entries);
    map
}

/// The time in a key that ends in a time and a random number.
fn time_in(key: &str) -> u64 {
    key.split('.').find_map(|part| part.parse().ok()).unwrap_or(0)
}
