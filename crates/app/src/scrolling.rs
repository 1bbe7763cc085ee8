//! Brings things into view, and never scrolls a page that has ours in a frame.
//!
//! The browser's `scrollIntoView`, `focus` and `showModal` scroll every page around an element,
//! even those of other sites. So `clippy.toml` refuses them everywhere but here.
#![expect(clippy::disallowed_methods)]

use crate::browser::is_framed;
use gloo::utils::{document_element, window};
use std::iter::successors;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, FocusOptions, HtmlDialogElement, HtmlElement, ScrollIntoViewOptions,
    ScrollLogicalPosition,
};

/// Scrolls as little as it takes to show `element`.
pub fn reveal(element: &Element) {
    if is_framed() {
        for area in successors(element.parent_element(), |area| area.parent_element()) {
            reveal_within(&area, element);
        }
    } else {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Gives `element` the focus, and shows it.
pub fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
    reveal(element);
}

/// Opens `dialog` over the page, and moves the focus into it.
pub fn show_modal(dialog: &HtmlDialogElement) {
    if !is_framed() {
        let _ = dialog.show_modal();
        return;
    }
    // The browser finds nothing to focus in an inert dialog, and so scrolls nothing.
    dialog.set_inert(true);
    let _ = dialog.show_modal();
    dialog.set_inert(false);
    let find = |selector: &str| dialog.query_selector(selector).ok().flatten();
    if let Some(first) = find("[autofocus]").or_else(|| find("button")) {
        focus(first.unchecked_ref());
    }
}

/// Scrolls `area` alone. This does nothing to an area that cannot scroll.
pub fn reveal_within(area: &Element, element: &Element) {
    let (left, top) = if *area == document_element() {
        (0.0, 0.0)
    } else {
        let bounds = area.get_bounding_client_rect();
        (bounds.left() + f64::from(area.client_left()), bounds.top() + f64::from(area.client_top()))
    };
    let right = left + f64::from(area.client_width());
    let bottom = top + f64::from(area.client_height());
    let padding = |side: &str| scroll_padding(area, side).unwrap_or(0.0);
    let wanted = element.get_bounding_client_rect();
    area.scroll_by_with_x_and_y(
        least_scroll(
            wanted.left() - (left + padding("left")),
            wanted.right() - (right - padding("right")),
        ),
        least_scroll(
            wanted.top() - (top + padding("top")),
            wanted.bottom() - (bottom - padding("bottom")),
        ),
    );
}

/// The room, in pixels, that `area` keeps at one side for something that stays in view there.
fn scroll_padding(area: &Element, side: &str) -> Option<f64> {
    let style = window().get_computed_style(area).ok()??;
    let length = style.get_property_value(&format!("scroll-padding-{side}")).ok()?;
    Some(js_sys::parse_float(&length)).filter(|pixels| pixels.is_finite())
}

/// Takes the two scrolls that line up an element's start and its end with those of the view.
/// If they differ in sign, the element is already within the view, or fills it.
fn least_scroll(to_start: f64, to_end: f64) -> f64 {
    to_start.min(to_end).max(0.0) + to_start.max(to_end).min(0.0)
}
