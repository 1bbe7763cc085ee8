//! Dialogs that any screen can open.

mod import;
mod preferences;

use crate::widgets::{Icon, icon_button};
pub use import::{Import, Source};
pub use preferences::{Preferences, PreferencesDialog};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(Clone)]
pub enum Dialog {
    Import(Source),
    Preferences,
}

/// Shows a dialog, and gives a callback that closes it. Closing through the browser returns the focus.
#[hook]
fn use_dialog() -> (NodeRef, Callback<()>) {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        _ = node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal())
    });
    let dialog = node.clone();
    (
        node,
        Callback::from(move |()| {
            dialog.cast::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close)
        }),
    )
}

fn frame(
    title: &'static str,
    (node, close): &(NodeRef, Callback<()>),
    on_close: &Callback<()>,
    content: Html,
) -> Html {
    html! {
        <dialog ref={node} aria-label={title} onclose={on_close.reform(|_| ())}>
            <div class="bar"><h2>{ title }</h2>{ icon_button("Close", Icon::Close, Some(close.clone())) }</div>
            <div class="stack">{ content }</div>
        </dialog>
    }
}
