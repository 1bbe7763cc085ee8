//! Draws the eye to something that has just appeared.

use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

/// Lights the element that it is in, and scrolls it into view.
#[function_component]
pub fn Arrival() -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        if let Some(element) = node.cast::<Element>() {
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
    html! { <i ref={node} class="arrival" /> }
}
