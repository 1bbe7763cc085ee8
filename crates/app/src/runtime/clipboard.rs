//! The clipboard and the device's share sheet. Safari lets a copy begin only within a click, so none
//! waits before it begins.

use super::dispatch;
use coincube_session::Report;
use coincube_session::model::notice::{Clip, Fault};
use gloo::file::Blob;
use gloo::utils::window;
use js_sys::{Array, Function, Object, Promise, Reflect};
use std::cell::Cell;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Clipboard, ClipboardItem, ShareData};

const PLAIN_TEXT: &str = "text/plain";

/// A copy that has begun, and waits for its text.
struct Reservation {
    give_text: Function,
    give_up: Function,
    written: JsFuture,
}

thread_local! {
    static RESERVATION: Cell<Option<Reservation>> = const { Cell::new(None) };
}

/// There is no clipboard on a plain http host.
fn clipboard() -> Option<Clipboard> {
    Some(window().navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined())
}

/// Where this fails, as it does in Firefox before 127, `copy` still tries in the usual way.
pub fn reserve() {
    RESERVATION.set(begin_write());
}

fn begin_write() -> Option<Reservation> {
    let mut ends = None;
    let text = Promise::new(&mut |resolve, reject| ends = Some((resolve, reject)));
    let (give_text, give_up) = ends?;
    let contents = Object::new();
    Reflect::set(&contents, &PLAIN_TEXT.into(), &text).ok()?;
    let item = ClipboardItem::new_with_record_from_str_to_blob_promise(&contents).ok()?;
    let written = JsFuture::from(clipboard()?.write(&Array::of1(&item)));
    Some(Reservation { give_text, give_up, written })
}

pub fn release() {
    if let Some(reservation) = RESERVATION.take() {
        let _ = reservation.give_up.call0(&JsValue::NULL);
    }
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
    let written = match RESERVATION.take() {
        Some(Reservation { give_text, written, .. }) => {
            let blob = Blob::new_with_options(text.as_str(), Some(PLAIN_TEXT));
            give_text.call1(&JsValue::NULL, blob.as_ref()).ok().map(|_| written)
        }
        None => clipboard().map(|clipboard| JsFuture::from(clipboard.write_text(&text))),
    };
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
