//! Coincube's page. Gestures become actions on the `Session`, and the screens draw it.

mod app;
mod board;
mod browser;
mod dialogs;
mod graph;
mod screens;
mod shortcuts;
mod store;
mod widgets;
mod work;

/// The page and its workers run one wasm module, so what they share is downloaded once.
fn main() {
    let Some(document) = web_sys::window().and_then(|window| window.document()) else {
        return coincube_worker::serve();
    };
    if let Some(root) = document.get_element_by_id("app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
