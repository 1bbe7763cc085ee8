//! A graph to turn and pick from. `draw` decides what it looks like, and this puts it on a canvas.
//!
//! Each file uses only those before it: `canvas`, `stage`, `handle`, `pointer`, `full_screen`,
//! `tools`, and the component in `view`.

mod canvas;
mod handle;
mod paper;
mod pointer;
mod stage;
mod tools;
mod view;

pub use view::Graph;
