//! Finishes the page's updates before and after each input.
//!
//! After 16 ms of work Yew leaves the rest to a timer, and browsers serve input before timers. On a
//! slow device a quick second input would meet stale handlers, or overtake the first.

use gloo::events::EventListenerPhase::{Bubble, Capture};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use std::pin::pin;
use std::task::{Context, Waker};

const INPUTS: [&str; 10] = [
    "keydown",
    "keyup",
    "pointerdown",
    "pointerup",
    "click",
    "beforeinput",
    "paste",
    "drop",
    "beforeunload",
    "pagehide",
];
/// A field or the address already holds its new value, which a render first would write over.
const CHANGES: [&str; 3] = ["input", "change", "hashchange"];

/// Call it after adding the window's other listeners, so that the second catch-up follows them.
pub fn listen() -> impl Iterator<Item = EventListener> {
    let before = INPUTS.into_iter().map(|name| (name, Capture));
    let after = INPUTS.into_iter().chain(CHANGES).map(|name| (name, Bubble));
    before.chain(after).map(|(name, phase)| {
        let options = EventListenerOptions { phase, passive: true };
        EventListener::new_with_options(&window(), name, options, |_| catch_up())
    })
}

/// As a microtask it runs before the event's next listener, but never inside a render.
fn catch_up() {
    wasm_bindgen_futures::spawn_local(async {
        // The first poll does all the work. Two flushes left waiting would wake each other for ever.
        let _ = pin!(yew::scheduler::flush()).poll(&mut Context::from_waker(Waker::noop()));
    });
}
