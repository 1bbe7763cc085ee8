//! The graph of a board's arrangements: what is known of it, how it is laid out, and how it is seen.

mod layout;
mod subject;
mod summary;
mod view;

pub use layout::{GraphLayout, MAX_LEGEND_MOVES};
pub(crate) use layout::{MAX_NEIGHBOURS, length_of};
pub(crate) use subject::{FoundRoutes, Stretch, Subject};
pub use summary::{GraphSummary, MAX_DRAWN_COINS};
pub use view::{CubeView, Layout, Path, PathKind};
