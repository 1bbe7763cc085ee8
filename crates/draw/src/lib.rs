//! Pure geometry: SVG pictures of boards, layouts of their graphs, and the camera.
//!
//! This crate is internal. Its API changes whenever the app needs it to.

pub mod colour;
pub mod graph;
pub mod picture;
pub mod text;
