//! Thin adapters over the browser.

pub mod address;
pub mod files;
pub mod input_order;
pub mod shelf;
pub mod storage;
pub mod workers;

use gloo::utils::{document_element, window};
use js_sys::Function;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, ResizeObserver};

pub fn seed() -> u64 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u64
}

pub fn milliseconds() -> f64 {
    window().performance().map_or_else(js_sys::Date::now, |clock| clock.now())
}

pub fn wants_motion() -> bool {
    match document_element().get_attribute("data-motion").as_deref() {
        Some("on") => true,
        Some("off") => false,
        _ => !window()
            .match_media("(prefers-reduced-motion: reduce)")
            .ok()
            .flatten()
            .is_some_and(|query| query.matches()),
    }
}

/// Calls back whenever an element changes size, until dropped.
pub struct SizeWatch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl SizeWatch {
    pub fn new(element: &Element, on_change: Box<dyn Fn()>) -> Option<Self> {
        let callback = Closure::wrap(on_change);
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref::<Function>()).ok()?;
        observer.observe(element);
        Some(Self { observer, _callback: callback })
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
