//! What the user is doing, as plain data and one reducer. Nothing here knows the browser.
//!
//! [`update`] applies an [`Action`] to the [`Session`], and returns the [`Effect`]s that the
//! page's runtime is to perform. Their results come back as actions.
//!
//! Each folder imports only those above it in this list, and `tests/layers.rs` checks that.
//!
//! 1. [`model`]: plain values, such as a game, a document and a score.
//! 2. [`store`]: those values as records, which tabs share and imports add to.
//! 3. [`tasks`]: the life of a solver job.
//! 4. [`screens`]: the state and actions of each screen. No screen imports another.
//! 5. [`shell`]: the session, the top reducer, and navigation.
//!
//! This crate is internal. Its API changes whenever the app needs it to, but the formats that it
//! reads and writes are released.

pub mod model;
pub mod screens;
pub mod shell;
pub mod store;
pub mod tasks;

pub use screens::common::{Address, Effect};
pub use shell::{Action, Clock, Dialog, Report, Screen, Session, Startup, update};
