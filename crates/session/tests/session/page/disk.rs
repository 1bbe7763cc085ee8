//! Web storage, which can be made full or blocked.

use coincube_session::model::notice::Fault;
use coincube_session::store::Storage;
use std::collections::BTreeMap;

#[derive(Clone, Default)]
pub struct Disk {
    pub items: BTreeMap<String, String>,
    pub is_full: bool,
    pub is_blocked: bool,
}

impl Disk {
    pub fn with(items: &[(&str, &str)]) -> Self {
        let items = items.iter().map(|&(key, value)| (key.into(), value.into())).collect();
        Self { items, ..Self::default() }
    }

    pub fn from_json(items: &serde_json::Value) -> Self {
        Self { items: serde_json::from_value(items.clone()).unwrap(), ..Self::default() }
    }

    pub fn blocked() -> Self {
        Self { is_blocked: true, ..Self::default() }
    }

    /// The record of each document, by its id.
    pub fn documents(&self) -> BTreeMap<&str, &str> {
        let items = self.items.iter().map(|(key, text)| (key, text.as_str()));
        items
            .filter_map(|(key, text)| Some((key.strip_prefix("coincube.document.")?, text)))
            .collect()
    }

    fn check(&self) -> Result<(), Fault> {
        if self.is_blocked { Err(Fault::StorageBlocked) } else { Ok(()) }
    }
}

impl Storage for Disk {
    fn keys(&self) -> Result<Vec<String>, Fault> {
        self.check().map(|()| self.items.keys().cloned().collect())
    }

    fn get(&self, key: &str) -> Option<String> {
        self.check().ok().and(self.items.get(key).cloned())
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Fault> {
        self.check()?;
        if self.is_full {
            return Err(Fault::StorageFull);
        }
        self.items.insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), Fault> {
        self.check().map(|()| drop(self.items.remove(key)))
    }
}
