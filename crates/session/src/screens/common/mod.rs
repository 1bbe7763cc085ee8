//! What every screen is given, and what several screens do alike.

pub mod board;
mod context;
mod controller;
pub(crate) mod derived;
mod effect;
pub mod explore;
pub mod figure;
mod folds;
mod go;
pub mod player;
pub(crate) mod share;

pub use context::{Context, Controls};
pub(crate) use controller::Controller;
pub use effect::{Address, Cue, Effect, Timer};
pub use folds::Fold;
pub(crate) use go::{Go, ScreenDialog};
