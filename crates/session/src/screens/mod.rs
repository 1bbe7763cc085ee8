//! The screens. Each has its state, its actions, an `update` and a status.
//!
//! A screen gets its own document and a [`Context`](common::Context), and nothing else. It asks to
//! go elsewhere by returning a [`Go`](common::Go). Leaving a screen drops it, with its tasks.
//! No screen imports another: what they share is in `common`.

pub mod chessboard;
pub mod common;
pub mod cube;
pub mod import;
pub mod lab;
pub mod learn;
pub mod null_sets;
pub mod play;
pub mod shapes;
pub mod solver;
pub mod transfer;
pub mod why;
pub mod worksheet;
