//! A graph in print. The canvas is painted for a dark screen, and WebKitGTK prints one as a black box.

use super::handle::Handle;
use gloo::events::EventListener;
use gloo::utils::window;
use web_sys::Element;
use yew::prelude::*;

/// Names an empty element, which holds the graph as SVG while the page prints.
/// It is filled by hand, since a browser does not wait for Yew before it prints.
#[hook]
pub fn use_paper_copy(graph: Handle) -> NodeRef {
    let holder = use_node_ref();
    use_effect_with(holder.clone(), |holder| {
        let listeners = holder.cast().map(|holder| fill_while_printing(holder, graph));
        move || drop(listeners)
    });
    holder
}

fn fill_while_printing(holder: Element, graph: Handle) -> [EventListener; 2] {
    let before = EventListener::new(&window(), "beforeprint", {
        let holder = holder.clone();
        move |_| holder.set_inner_html(&graph.for_paper().unwrap_or_default())
    });
    [before, EventListener::new(&window(), "afterprint", move |_| holder.set_inner_html(""))]
}
