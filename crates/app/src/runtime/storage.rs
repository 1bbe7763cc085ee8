//! Web storage. It is opened through web-sys, since gloo's throws where storage is blocked.

use super::dispatch;
use coincube_session::Report;
use coincube_session::model::notice::Fault;
use coincube_session::store::{Device, Storage, StorageReply, StorageRequest, StoredData};
use gloo::utils::window;
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// `None` where it is blocked.
struct WebStorage(Option<web_sys::Storage>);

impl WebStorage {
    fn open(&self) -> Result<&web_sys::Storage, Fault> {
        self.0.as_ref().ok_or(Fault::StorageBlocked)
    }
}

impl Storage for WebStorage {
    fn keys(&self) -> Result<Vec<String>, Fault> {
        let storage = self.open()?;
        let places = 0..storage.length().unwrap_or(0);
        Ok(places.filter_map(|place| storage.key(place).ok()?).collect())
    }

    fn get(&self, key: &str) -> Option<String> {
        self.open().ok()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Fault> {
        self.open()?.set_item(key, value).map_err(|_| Fault::StorageFull)
    }

    fn remove(&mut self, key: &str) -> Result<(), Fault> {
        self.open()?.remove_item(key).map_err(|_| Fault::StorageBlocked)
    }
}

fn on_device<T>(task: impl FnOnce(&mut Device) -> T) -> T {
    let mut shared = WebStorage(window().local_storage().ok().flatten());
    let mut tab = WebStorage(window().session_storage().ok().flatten());
    task(&mut Device { shared: &mut shared, tab: &mut tab })
}

pub fn read() -> StoredData {
    on_device(|device| StoredData::on(device))
}

pub fn run(request: StorageRequest) -> StorageReply {
    on_device(|device| request.run(device))
}

pub fn ask_to_persist() {
    spawn_local(async { dispatch(Report::Persistent(persist().await.unwrap_or(false))) });
}

async fn persist() -> Option<bool> {
    // There is no storage manager on a plain http host.
    let manager = Some(window().navigator().storage()).filter(|it| !it.is_undefined())?;
    JsFuture::from(manager.persist().ok()?).await.ok()?.as_bool()
}
