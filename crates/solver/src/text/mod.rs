//! Reading and writing the notation.

mod notation;
mod read;
mod rule;
mod words;

pub(crate) use notation::place_name;
pub use notation::{GoalError, MAX_TEXT_BYTES, column_name};
pub use read::{EmptyCells, ReadError, ReadOptions, Reading, decode_text, read_board};
pub use words::{counted, excerpt};
