//! What errands need of the device that they run on.

use crate::notice::Fault;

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

/// A puzzle on the shelf, as a game file, or a record of work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub(crate) key: String,
    pub text: String,
}

/// The entries whose keys begin with `prefix`, oldest first. Each is read only when it is reached.
pub(super) fn entries<'a>(
    storage: &'a dyn Storage,
    prefix: &str,
) -> Result<impl DoubleEndedIterator<Item = Entry> + use<'a>, Fault> {
    let mut keys = storage.keys()?;
    keys.retain(|key| key.starts_with(prefix));
    keys.sort_unstable_by(|one, other| age_order(one).cmp(&age_order(other)));
    Ok(keys.into_iter().filter_map(|key| Some(Entry { text: storage.get(&key)?, key })))
}

/// The time in a key, which is its first number.
pub(crate) fn saved_at(key: &str) -> Option<u64> {
    key.split('.').find_map(|part| part.parse().ok())
}

/// Sorts keys from the oldest.
pub(crate) fn age_order(key: &str) -> (Option<u64>, &str) {
    (saved_at(key), key)
}

/// Makes new keys that sort by age, and that no other tab will make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    /// Since 1970.
    pub milliseconds: u64,
    pub random: u64,
}
