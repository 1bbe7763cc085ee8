//! The session and its reducer. Only this folder sees the whole [`Session`].

mod action;
mod answers_seen;
mod browser_history;
mod checking;
mod dialog;
mod embed;
mod library;
mod links;
mod navigation;
mod refusal;
mod saving;
mod screen;
mod session;
mod share;
mod solver_failure;
mod status;
mod storage_advice;
mod tour;
mod update;

pub use action::{Action, Clock, Report, SettingsAction, Startup};
pub use checking::{CheckAction, Checking};
pub use dialog::{CalendarAction, Dialog};
pub use embed::Embedding;
pub use library::{Library, LibraryAction, LibraryRow};
pub use screen::Screen;
pub use session::Session;
pub use share::{ShareAction, ShareSheet};
pub use status::Status;
pub use storage_advice::{Platform, StorageAdvice};
pub use update::update;
