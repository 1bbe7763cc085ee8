//! What the user is doing, as plain data and one reducer. Nothing here knows the browser.
//!
//! [`update`] applies an [`Action`] to the [`Session`], and returns the [`Effect`]s that the
//! page's runtime is to perform. Their results come back as actions. Each feature has a module
//! with its state, its actions and its own `update`.
//!
//! This crate is internal. Its API changes whenever the app needs it to, but the formats that it
//! reads and writes are released.

mod action;
pub mod board;
pub mod calendar;
pub mod chessboard;
pub mod cube;
mod deed;
mod derived;
pub mod edit;
pub mod effect;
pub mod embed;
pub mod figure;
pub mod formats;
mod game;
mod history;
pub mod import;
pub mod lab;
pub mod learn;
pub mod levels;
mod listing;
mod navigation;
pub mod notice;
pub mod null_sets;
mod numbers;
pub mod play;
pub mod player;
pub mod presets;
mod route;
pub mod scores;
mod screen;
mod session;
pub mod settings;
pub mod setup;
pub mod shapes;
pub mod share;
mod small_map;
pub mod storage;
pub mod task;
pub mod technique;
mod update;
pub mod why;
pub mod words;
pub mod work;
pub mod workbench;
pub mod worksheet;
mod workspace;

pub use action::{Action, Report, Startup};
pub use calendar::Date;
pub use effect::Effect;
pub use game::Game;
pub use history::History;
pub use listing::{Listing, Row};
pub use navigation::Address;
pub use numbers::{Cell, Corner, Key, MoveId};
pub use route::Route;
pub use screen::{Fold, Screen};
pub use session::{Dialog, Session, Tasks};
pub use small_map::SmallMap;
pub use update::update;
pub use workspace::Workspace;

/// What is wrong with some input, in a sentence for the user.
pub type Problem = Box<dyn std::error::Error>;
