//! Boards and sets of moves as SVG, for the page, for files and for print.

mod board;
mod frame;
mod matrix;
mod moves;
mod rule;
mod strokes;
pub(crate) mod svg;

pub use board::{Picture, Style, board, thumbnail};
pub use matrix::{Line, MatrixPicture, MatrixRow};
pub use moves::{LetterPlace, capsules, combination, letters, overlay};
pub use rule::{sample_move, wrapped_edges};
pub use strokes::{bare_strokes, route, strokes};
pub use svg::CELL;
