//! Draws the eye to something that has just appeared.

use crate::scrolling;
use web_sys::Element;
use yew::prelude::*;

/// Lights the element that it is in, and scrolls it into view.
#[function_component]
pub fn Arrival() -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        if let Some(element) = node.cast::<Element>() {
            scrolling::reveal(&element);
        }
    });
    html! { <i ref={node} class="arrival" /> }
}
