//! What to tell the user about how long the browser will keep their work.

use super::Session;
use crate::model::notice::Notice;
use std::fmt;

/// Where the page runs, as far as that matters to storage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Platform {
    /// A tab in Safari, or in another browser with its engine, as those of an iPhone have.
    WebKitTab,
    /// An app that such a browser has installed. It has storage of its own, which starts empty.
    WebKitApp,
    #[default]
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageAdvice {
    platform: Platform,
    is_persistent: bool,
}

impl Session {
    pub fn storage_advice(&self) -> StorageAdvice {
        let is_persistent = self.is_storage_persistent == Some(true);
        StorageAdvice { platform: self.platform, is_persistent }
    }

    /// Someone who has just installed the app would otherwise think that their work is lost.
    pub(super) fn explain_empty_app(&mut self, was_empty: bool) {
        if was_empty && self.platform == Platform::WebKitApp && self.embedding.is_none() {
            self.context.notices.post(Notice::InstalledAppIsEmpty);
        }
    }
}

impl fmt::Display for StorageAdvice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match (self.is_persistent, self.platform) {
            (true, _) => "This browser has agreed to keep your work until you clear its data.",
            (false, Platform::WebKitTab) => {
                "Your browser may erase saved games, and Safari does after a week without a \
                 visit. Export them to be safe."
            }
            (false, _) => "Your browser may erase saved games. Export them to be safe.",
        })?;
        out.write_str(match self.platform {
            Platform::WebKitTab => {
                " On the Home Screen or in the Dock, Coincube can keep them, but it starts empty. \
                 So export everything first, and then import the file there."
            }
            Platform::WebKitApp => {
                " This installed app does not share your browser’s games. To bring them here, \
                 export everything in the browser, and import the file."
            }
            Platform::Other => "",
        })
    }
}
