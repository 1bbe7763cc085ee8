//! The clipboard and the device's share sheet. Safari lets a copy begin only within a click, so none
//! waits before it begins.

use super::dispatch;
use coincube_session::Report;
use coincube_session::model::notice::{Clip, Fault};
use gloo::utils::window;
use js_sys::Reflect;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Clipboard, ShareData};

/// There is no clipboard on a plain http host.
fn clipboard() -> Option<Clipboard> {
    Some(window().navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined())
}

pub fn send(clip: Clip, text: String) {
    let data = ShareData::new();
    data.set_text(&text);
    let sent = JsFuture::from(window().navigator().share_with_data(&data));
    spawn_local(async move {
        let Err(error) = sent.await else { return };
        // The user has closed the sheet, or it is open already.
        let name = Reflect::get(&error, &"name".into()).unwrap_or_default();
        if name != "AbortError" && name != "InvalidStateError" {
            copy(clip, text);
        }
    });
}

pub fn copy(clip: Clip, text: String) {
    let written = clipboard().map(|clipboard| JsFuture::from(clipboard.write_text(&text)));
    spawn_local(async move {
        let is_copied = match written {
            Some(written) => written.await.is_ok(),
            None => false,
        };
        if is_copied {
            dispatch(Report::Copied(clip));
        } else {
            dispatch(Report::Failed(Fault::NotCopied { clip, text }));
        }
    });
}
