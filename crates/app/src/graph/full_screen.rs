//! Filling the screen. A class covers the window, which is all that an iPhone allows, and other
//! browsers are asked for the rest.

use gloo::events::EventListener;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};
use yew::prelude::*;

/// Whether `element` is to fill the screen. Escape, or the browser's own way out, ends it.
#[hook]
pub fn use_full_screen(element: NodeRef) -> UseStateHandle<bool> {
    let is_full = use_state_eq(|| false);
    let setter = is_full.setter();
    use_effect_with(*is_full, move |&is_full| {
        let listeners = element.cast().filter(|_| is_full).map(|element| enter(&element, setter));
        move || {
            if listeners.is_some() && document().fullscreen_element().is_some() {
                document().exit_fullscreen();
            }
        }
    });
    is_full
}

fn enter(element: &Element, is_full: UseStateSetter<bool>) -> [EventListener; 2] {
    if document().fullscreen_enabled() {
        let _ = element.request_fullscreen();
    }
    let on_change = EventListener::new(&document(), "fullscreenchange", {
        let is_full = is_full.clone();
        move |_| is_full.set(document().fullscreen_element().is_some())
    });
    let on_key = EventListener::new(&document(), "keydown", move |event| {
        let is_escape = event.unchecked_ref::<KeyboardEvent>().key() == "Escape";
        if is_escape && matches!(document().query_selector("dialog"), Ok(None)) {
            is_full.set(false);
        }
    });
    [on_change, on_key]
}
