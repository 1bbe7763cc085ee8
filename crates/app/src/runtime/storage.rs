//! Web storage. It is opened through web-sys, since gloo's throws where storage is blocked.

use super::dispatch;
use crate::browser::matches_media;
use coincube_session::Report;
use coincube_session::model::notice::Fault;
use coincube_session::shell::Platform;
use coincube_session::store::{Device, Storage, StorageReply, StorageRequest, StoredData};
use gloo::utils::window;
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::StorageManager;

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

pub fn platform() -> Platform {
    // No feature tells how a browser treats storage. Chromium also calls itself WebKit.
    let browser = window().navigator().user_agent().unwrap_or_default();
    if !browser.contains("AppleWebKit/") || browser.contains("Chrome/") {
        Platform::Other
    } else if matches_media("(display-mode: standalone)") {
        Platform::WebKitApp
    } else {
        Platform::WebKitTab
    }
}

pub fn ask_to_persist() {
    report_persistence(StorageManager::persist);
}

pub fn check_persistence() {
    report_persistence(StorageManager::persisted);
}

fn report_persistence(ask: fn(&StorageManager) -> Result<Promise, JsValue>) {
    let answer = async move {
        // There is no storage manager on a plain http host.
        let manager = Some(window().navigator().storage()).filter(|it| !it.is_undefined())?;
        JsFuture::from(ask(&manager).ok()?).await.ok()?.as_bool()
    };
    spawn_local(async move { dispatch(Report::Persistent(answer.await.unwrap_or(false))) });
}
