//! The frame of a dialog.

use crate::runtime::sends;
use crate::scrolling;
use crate::widgets::{Icon, icon_button};
use coincube_session::Action;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ModalProps {
    pub title: &'static str,
    pub children: Html,
}

#[function_component]
pub fn Modal(props: &ModalProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let dialog = node.cast::<HtmlDialogElement>();
        if let Some(dialog) = &dialog {
            scrolling::show_modal(dialog);
        }
        // Closing through the browser, before the element goes, returns the focus.
        move || {
            if let Some(dialog) = dialog {
                dialog.close();
            }
        }
    });
    html! {
        <dialog ref={node} aria-label={props.title} onclose={sends(Action::CloseDialog)}>
            <div class="bar">
                <h2>{ props.title }</h2>
                { icon_button("Close", Icon::Close, Action::CloseDialog) }
            </div>
            <div class="stack">{ props.children.clone() }</div>
        </dialog>
    }
}
