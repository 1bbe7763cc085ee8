//! Requests to the browser's storage, which may be blocked or full, and which other tabs share.
//! The runtime runs them on web storage, and the tests on maps.

use super::{PREFIX, Records, documents, location, migration, record};
use crate::model::notice::Fault;
use std::rc::Rc;

/// Text by key, as in `localStorage`.
pub trait Storage {
    fn keys(&self) -> Result<Vec<String>, Fault>;
    /// `None` if there is no such key, or storage is blocked.
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), Fault>;
    fn remove(&mut self, key: &str) -> Result<(), Fault>;
}

pub struct Device<'a> {
    /// What all tabs share, and a restart keeps.
    pub shared: &'a mut dyn Storage,
    /// What only this tab sees. It outlasts a reload.
    pub tab: &'a mut dyn Storage,
}

/// What storage holds when the page starts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StoredData {
    pub shared: Records,
    pub tab: Records,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StorageRequest {
    Save { changes: Vec<StorageChange>, tab_location: String },
    Read,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StorageChange {
    pub key: String,
    /// The change is made only if storage still holds this.
    pub expected: Option<Rc<str>>,
    /// `None` removes the record.
    pub text: Option<Rc<str>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StorageReply {
    Saved {
        saved: Vec<StorageChange>,
        /// Why some work could not be written.
        fault: Option<Fault>,
        /// All that is stored, if another tab has changed a record that was to be written.
        newer: Option<Records>,
    },
    /// `None` if storage is blocked.
    Read(Option<Records>),
}

impl StoredData {
    pub fn on(device: &Device) -> Self {
        let [shared, tab] =
            [&*device.shared, &*device.tab].map(|it| read_all(it).unwrap_or_default());
        Self { shared, tab }
    }
}

impl StorageRequest {
    pub fn run(self, device: &mut Device) -> StorageReply {
        match self {
            Self::Save { changes, tab_location } => save(device, changes, &tab_location),
            Self::Read => StorageReply::Read(read_all(device.shared)),
        }
    }
}

fn read_all(storage: &dyn Storage) -> Option<Records> {
    let ours = storage.keys().ok()?.into_iter().filter(|key| key.starts_with(PREFIX));
    Some(super::map_of(ours.filter_map(|key| storage.get(&key).map(|text| (key, text.into())))))
}

fn save(device: &mut Device, changes: Vec<StorageChange>, tab_location: &str) -> StorageReply {
    let is_as_expected = |change: &StorageChange| {
        device.shared.get(&change.key).as_deref() == change.expected.as_deref()
    };
    let (changes, clashes): (Vec<_>, Vec<_>) = changes.into_iter().partition(is_as_expected);
    // Removals come first, since they make room.
    let (mut changes, writes): (Vec<_>, Vec<_>) =
        changes.into_iter().partition(|it| it.text.is_none());
    changes.extend(writes);
    let is_migrating = changes.iter().any(|change| migration::is_old_key(&change.key));

    let mut saved = Vec::new();
    let mut failed = Vec::new();
    let mut fault = None;
    for change in changes {
        match write(device.shared, &change, !is_migrating) {
            Ok(text) => saved.push(StorageChange { text, ..change }),
            // Where the user was is not their work, so it calls for no warning.
            Err(_) if change.key == location::KEY => {}
            Err(cause) => {
                fault = Some(cause);
                failed.push(change);
            }
        }
    }
    // An earlier release's records may only go if all that replaces them has been written.
    if is_migrating && fault.is_some() {
        for change in saved.drain(..).rev() {
            let _ = put(device.shared, &change.key, change.expected.as_deref());
            failed.push(change);
        }
    }
    save_in_tab(device.tab, tab_location, &failed);
    let newer = (!clashes.is_empty()).then(|| read_all(device.shared)).flatten();
    StorageReply::Saved { saved, fault, newer }
}

/// Returns what was written. When room is short, the work itself matters more than its undo.
fn write(
    storage: &mut dyn Storage,
    change: &StorageChange,
    may_shorten: bool,
) -> Result<Option<Rc<str>>, Fault> {
    match (put(storage, &change.key, change.text.as_deref()), &change.text) {
        (Err(_), Some(text)) if may_shorten && change.key.starts_with(documents::PREFIX) => {
            let shorter = record::without_history(text);
            storage.set(&change.key, &shorter).map(|()| Some(shorter.into()))
        }
        (result, text) => result.map(|()| text.clone()),
    }
}

fn put(storage: &mut dyn Storage, key: &str, text: Option<&str>) -> Result<(), Fault> {
    match text {
        Some(text) => storage.set(key, text),
        None => storage.remove(key),
    }
}

/// The tab keeps where it is, and whatever shared storage would not take, for a reload.
fn save_in_tab(tab: &mut dyn Storage, location: &str, spilled: &[StorageChange]) {
    // The page already warns if work is not saved, so a failure here has nothing to add.
    for key in tab.keys().unwrap_or_default().iter().filter(|key| key.starts_with(PREFIX)) {
        let _ = tab.remove(key);
    }
    let _ = tab.set(location::KEY, location);
    for change in spilled {
        let _ = put(tab, &change.key, change.text.as_deref());
    }
}

/// Whether a key of the tab's storage is a record that shared storage would not take.
pub(super) fn is_spilled(key: &str) -> bool {
    key != location::KEY && !migration::is_old_key(key)
}
