//! The released text formats: links, files and stored records. `docs/formats.md` specifies them,
//! and `tests/fixtures` holds a sample of each version.

pub(crate) mod attempt;
pub mod backup;
pub(crate) mod colouring;
pub mod files;
mod glance;
pub mod link;
mod params;
pub(crate) mod place;
pub(crate) mod question;
pub(crate) mod record;
pub(crate) mod released_history;
pub(crate) mod round;
pub(crate) mod view;
mod worksheet;
pub(crate) mod workspace;

pub use glance::{Glance, glance};
pub use params::Params;
pub(crate) use record::Piece;
