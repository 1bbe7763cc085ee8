//! The graph of a board's arrangements, from its algebra to the shapes that show it.
//!
//! ```text
//! Axes → layout → Scene → Shot → paint → Shapes → a canvas, or SVG
//!                           ↑      ↑
//!                       Camera   Drawing
//! ```
//!
//! The screen and a saved figure draw the same shapes, so they cannot disagree.

mod axes;
mod camera;
mod corner_style;
mod drawing;
pub mod figure;
pub mod layout;
pub mod paint;
mod projection;
mod scene;
mod shapes;
mod shot;
mod steering;
pub mod svg;

pub use axes::{Axes, Part};
pub use camera::{Camera, Focus};
pub use drawing::{Corners, Drawing, EdgeStyle, Tag, Trail};
pub use glam::Vec2;
pub use projection::Dot;
pub use scene::{MoveEdges, Scene};
pub use shapes::{Shape, Stroke};
pub use shot::{Framing, Shot};
pub use steering::{Drag, Steering};

/// A corner's number in its scene.
pub type Corner = usize;
/// A move's place in its board's list of moves.
type MoveId = usize;

/// A stable sort by a number. Each kind of sort adds about 2 KB to the download, so all share this.
fn sort_by_number(items: &mut [usize], number: &dyn Fn(usize) -> f32) {
    let mut numbered: Vec<(f32, usize, usize)> =
        items.iter().enumerate().map(|(place, &item)| (number(item), place, item)).collect();
    numbered.sort_unstable_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
    items.iter_mut().zip(numbered).for_each(|(item, (_, _, sorted))| *item = sorted);
}
