//! A plan that is painted on the corners of a cube, in the lab or in the tour.

mod brush;
mod colouring;
mod map;
mod painted;
mod states;
pub mod sudoku;

pub use brush::{Brush, Stroke};
pub use colouring::Colouring;
pub use map::Map;
pub use painted::{Cubes, PaintedCube, Painting};
