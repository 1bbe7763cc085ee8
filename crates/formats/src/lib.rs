//! Coincube's own text formats: links, game files, shelf files, and readers' answers.
//!
//! The page and the command line both read them through this crate. `docs/formats.md` specifies
//! them. The formats are released, but this API changes whenever the app needs it to.

pub mod answers;
pub mod file;
mod game;
mod labels;
pub mod link;
mod move_names;
mod params;
mod puzzle;
mod text_limit;

pub use game::{ChallengeKind, SavedGame, SavedSets, SetGroup, plain_title};
pub use labels::Labels;
pub use link::{Link, Path};
pub use move_names::MoveNames;
pub use params::{Params, check_version, parse_number, version_for};
pub use puzzle::PuzzleSpec;
pub use text_limit::TextLimit;

/// What is wrong with some input, in a sentence for the user.
pub type Problem = Box<dyn std::error::Error>;
