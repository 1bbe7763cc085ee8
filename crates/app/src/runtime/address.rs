//! The address bar and the browser's history. The session decides what they hold.

use super::ADDRESS;
use crate::browser::milliseconds;
use coincube_session::Address;
use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;
use web_sys::History;

/// Safari refuses more than about 100 changes in 30 seconds. A short burst is written at once,
/// and after it one change in this long.
const INTERVAL_MILLISECONDS: f64 = 500.0;
const BURST: f64 = 30.0;

#[derive(Default)]
pub struct AddressBar {
    /// What the bar held when this last looked. Any other is a link that has yet to be opened.
    known: String,
    /// When the changes so far will have been paid for, at one to an interval.
    paid_until: f64,
    /// A change that waits for its timer.
    waiting: Option<(Address, Timeout)>,
    /// Chromium forgets an entry's state if the address changes as a reload begins.
    pub is_frozen: bool,
}

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's address, up to its fragment.
pub fn site() -> String {
    let mut address = window().location().href().unwrap_or_default();
    address.truncate(address.find('#').unwrap_or(address.len()));
    address
}

impl AddressBar {
    pub fn replace(&mut self, address: Address) {
        if let Some((waiting, _)) = &mut self.waiting {
            *waiting = address;
            return;
        }
        let now = milliseconds();
        self.paid_until = self.paid_until.max(now) + INTERVAL_MILLISECONDS;
        let wait = self.paid_until - BURST * INTERVAL_MILLISECONDS - now;
        if wait > 0.0 {
            let timer = Timeout::new(wait as u32, || ADDRESS.with_borrow_mut(Self::flush));
            self.waiting = Some((address, timer));
        } else {
            self.write(&address, History::replace_state_with_url);
        }
    }

    fn flush(&mut self) {
        if let Some((address, _)) = self.waiting.take() {
            self.write(&address, History::replace_state_with_url);
        }
    }

    pub fn push(&mut self, address: &Address) {
        self.flush();
        self.write(address, History::push_state_with_url);
    }

    pub fn go(&mut self, entries: i32) {
        self.flush();
        let _ = history().go_with_delta(entries);
    }

    /// The entry that the browser is on, for the session to open. A waiting change was for another.
    pub fn take(&mut self) -> Address {
        self.waiting = None;
        self.known = fragment();
        let state = history().state().ok().and_then(|state| state.as_string());
        Address { fragment: self.known.clone(), state: state.unwrap_or_default() }
    }

    fn write(
        &mut self,
        address: &Address,
        write: fn(&History, &JsValue, &str, Option<&str>) -> Result<(), JsValue>,
    ) {
        if self.known == fragment() && !self.is_frozen {
            // If the browser refuses, storage still has the work.
            let _ = write(&history(), &address.state.as_str().into(), "", Some(&address.fragment));
            self.known = fragment();
        }
    }
}
