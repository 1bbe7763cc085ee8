//! One folder for each screen.

mod chessboard;
mod cube;
mod lab;
mod learn;
mod null_sets;
mod play;
mod route;

pub use chessboard::Chessboard;
pub use cube::Cube;
pub use lab::LabScreen;
pub use learn::{Learn, next_chapter};
pub use null_sets::NullSets;
pub use play::Play;
