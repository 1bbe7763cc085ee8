//! The clipboard.

use super::dispatch;
use coincube_session::Report;
use coincube_session::model::notice::{Clip, Fault};
use gloo::utils::window;
use wasm_bindgen_futures::{JsFuture, spawn_local};

pub fn copy(clip: Clip, text: String) {
    spawn_local(async move {
        // There is no clipboard on a plain http host.
        let clipboard = window().navigator().clipboard();
        let is_copied =
            !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(&text)).await.is_ok();
        if is_copied {
            dispatch(Report::Copied(clip));
        } else {
            dispatch(Report::Failed(Fault::NotCopied { clip, text }));
        }
    });
}
