//! Boards and sets of moves as SVG, for the page, for files and for print.

mod board;
mod dial;
mod frame;
mod line_path;
mod map;
mod matrix;
mod moves;
mod qr;
mod rule;
mod sheet;
mod squares;
mod strokes;
pub(crate) mod svg;
mod table;
mod title;

pub use board::{Picture, Style, board, coin_names, discs, panel, thumbnail};
pub use dial::dial_colour;
pub use map::{map_letters, map_miniatures, turned_coins};
pub use matrix::{Line, MatrixPicture, MatrixRow};
pub use moves::{LetterPlace, capsules, combination, in_grey, letters, overlay};
pub use qr::qr_code;
pub use rule::{sample_move, wrapped_edges};
pub use sheet::sheet;
pub use squares::{Square, squares};
pub use strokes::{bare_strokes, labelled_strokes, presses, route, spotlight, strokes};
pub use svg::{CELL, escaped};
pub use table::{Table, Window};
