//! Coincube's page. Views draw the session and send actions, and `runtime` does the rest.
//!
//! This crate is internal. Links, files and accessible names are its only released interface.

mod app;
mod board;
mod browser;
mod dialogs;
mod frames;
mod full_screen;
mod graph;
mod painter;
mod result_watch;
mod runtime;
mod screens;
mod scrolling;
mod widgets;

fn main() {
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        runtime::start();
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
