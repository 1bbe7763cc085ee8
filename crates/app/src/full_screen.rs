//! Filling the screen. A class covers the window, which is all that an iPhone allows, and other
//! browsers are asked for the rest.

use gloo::events::EventListener;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};
use yew::prelude::*;

/// An element fills the screen for as long as this is kept.
pub struct FullScreen {
    _listeners: [EventListener; 2],
}

impl FullScreen {
    /// `on_leave` is called for Escape, and for the browser's own way out.
    pub fn enter(element: &Element, on_leave: Callback<()>) -> Self {
        // A link can ask for it too, and a browser would refuse that.
        if document().fullscreen_enabled() && window().navigator().user_activation().is_active() {
            let _ = element.request_fullscreen();
        }
        let on_change = EventListener::new(&document(), "fullscreenchange", {
            let on_leave = on_leave.clone();
            move |_| {
                if document().fullscreen_element().is_none() {
                    on_leave.emit(());
                }
            }
        });
        let on_key = EventListener::new(&document(), "keydown", move |event| {
            let is_escape = event.unchecked_ref::<KeyboardEvent>().key() == "Escape";
            if is_escape && matches!(document().query_selector("dialog"), Ok(None)) {
                on_leave.emit(());
            }
        });
        Self { _listeners: [on_change, on_key] }
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        if document().fullscreen_element().is_some() {
            document().exit_fullscreen();
        }
    }
}

/// Lets `element` fill the screen for as long as `is_full` holds.
#[hook]
pub fn use_full_screen(element: NodeRef, is_full: bool, on_leave: Callback<()>) {
    use_effect_with(is_full, move |&is_full| {
        let element = element.cast().filter(|_| is_full);
        let full_screen = element.map(|element| FullScreen::enter(&element, on_leave));
        move || drop(full_screen)
    });
}
