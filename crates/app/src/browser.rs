//! What views and the runtime both need to ask of the browser. None of it changes anything.

use gloo::utils::{document_element, window};
use js_sys::{Function, Reflect};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{
    CanvasRenderingContext2d, Element, HtmlCanvasElement, KeyboardEvent, ResizeObserver,
};

/// Milliseconds on a clock that never runs backwards.
pub fn milliseconds() -> f64 {
    window().performance().map_or_else(js_sys::Date::now, |clock| clock.now())
}

/// Whether the page is in a frame on another page.
pub fn is_framed() -> bool {
    window().parent().ok().flatten().is_some_and(|parent| parent != window())
}

/// Whether a frame's `sandbox` has taken the page's origin away.
pub fn is_sandboxed() -> bool {
    window().origin() == "null"
}

/// Whether the browser has this member of `navigator`, such as `share`.
pub fn navigator_has(name: &str) -> bool {
    Reflect::has(&window().navigator(), &name.into()).unwrap_or(false)
}

pub fn matches_media(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(query)) if query.matches())
}

/// Whether the setting, or else the system, allows animation. The style sheets ask the same.
pub fn wants_motion() -> bool {
    match document_element().get_attribute("data-motion").as_deref() {
        Some("on") => true,
        Some("off") => false,
        _ => !matches_media("(prefers-reduced-motion: reduce)"),
    }
}

/// The event's key. On a layout with another alphabet, it is the Latin letter in the same place.
pub fn latin_key(event: &KeyboardEvent) -> String {
    let key = event.key();
    match event.code().strip_prefix("Key") {
        Some(letter) if !key.is_ascii() => letter.into(),
        _ => key,
    }
}

pub fn context_2d(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

/// A canvas that is not on the page.
pub fn new_canvas(width: u32, height: u32) -> Option<HtmlCanvasElement> {
    let element = gloo::utils::document().create_element("canvas").ok()?;
    let canvas: HtmlCanvasElement = element.unchecked_into();
    canvas.set_width(width.max(1));
    canvas.set_height(height.max(1));
    Some(canvas)
}

/// Calls back whenever an element changes size, until dropped.
pub struct SizeWatch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl SizeWatch {
    pub fn new(element: &Element, on_change: impl Fn() + 'static) -> Option<Self> {
        let callback = Closure::<dyn Fn()>::new(on_change);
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
