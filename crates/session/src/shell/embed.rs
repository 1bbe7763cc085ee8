//! `embed=1`: one puzzle, solution, challenge or cube, alone, for a frame on another site.
//!
//! Such a page is a guest. It takes nothing from storage and leaves nothing there, it makes no
//! sound, and it keeps out of the browser's history. So any number can share a page, and none needs
//! storage at all.

use super::{Action, Session};
use crate::screens::common::{Address, Effect};
use coincube_formats::Params;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Embedding {
    is_framed: bool,
    /// The link opens on the solution's player.
    pub shows_solution: bool,
}

/// A link with a bad path is still a guest, and shows its fault as one.
fn is_embedded(address: &Address) -> bool {
    let query = address.fragment.split_once('?').map_or("", |(_, query)| query);
    Params::parse(query).and_then(|params| params.flag("embed")).unwrap_or(false)
}

impl Session {
    /// Returns whether the page is embedded.
    pub(super) fn start_embedded(&mut self, address: &Address, is_framed: bool) -> bool {
        self.embedding =
            is_embedded(address).then_some(Embedding { is_framed, shows_solution: false });
        self.context.is_embedded = self.embedding.is_some();
        self.context.is_embedded
    }

    /// A page is a guest or not for all its life. In a frame, a link between screens does not end that.
    pub(super) fn needs_new_page(&self, action: &Action) -> bool {
        let Action::Navigate(address) = action else { return false };
        match self.embedding {
            None => is_embedded(address),
            Some(embedding) => !embedding.is_framed && !is_embedded(address),
        }
    }

    /// Keys, pastes and drops reach the page, though it has no controls for these.
    pub(super) fn embedding_refuses(&self, action: &Action) -> bool {
        self.embedding.is_some()
            && matches!(action, Action::Import(_) | Action::Settings(_) | Action::Library(_))
    }

    pub(super) fn embedding_allows(&self, effect: &Effect) -> bool {
        let reaches_outside = matches!(
            effect,
            Effect::Storage(_)
                | Effect::Cue(_)
                | Effect::AskToPersist
                | Effect::ReplaceAddress(_)
                | Effect::PushAddress(_)
                | Effect::GoInHistory(_)
        );
        self.embedding.is_none() || !reaches_outside
    }

    /// The address of the same thing in the whole app.
    pub fn way_out(&self) -> String {
        self.context.address_of(&self.link())
    }
}
