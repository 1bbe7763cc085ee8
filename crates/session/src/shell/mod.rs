//! The session and its reducer. Only this folder sees the whole [`Session`].

mod action;
mod browser_history;
mod dialog;
mod embed;
mod library;
mod links;
mod navigation;
mod saving;
mod screen;
mod session;
mod status;
mod update;

pub use action::{Action, Clock, Report, SettingsAction, ShareAction, Startup};
pub use dialog::{CalendarAction, Dialog};
pub use embed::Embedding;
pub use library::{Library, LibraryAction, LibraryRow};
pub use screen::Screen;
pub use session::Session;
pub use status::Status;
pub use update::update;
