//! Saves work as it changes, and takes up what other tabs and imports have changed.
//!
//! A save runs just after the change that calls for it, so that it never delays the picture, and at
//! once when the page is hidden or closed.

use super::Session;
use crate::model::ScreenName;
use crate::model::notice::{Fault, Notice};
use crate::screens::common::{Effect, Timer};
use crate::store::{Location, Records, StorageReply, Store, StoredData};
use std::mem::take;

/// On a board with more cells, a run of moves is saved once in a while, and not at every move.
const MAX_PROMPT_CELLS: usize = 1000;
const LARGE_BOARD_MILLISECONDS: u32 = 250;

#[derive(Clone, Debug, Default)]
pub(super) struct Saving {
    /// The document on show has changes that its record in the store lacks.
    is_document_ahead: bool,
    is_timer_running: bool,
    /// Where the user was at the last save.
    location: Location,
    /// The user has been told that this is stored, and so must be told if the next save fails.
    pub promise: Option<Promise>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Promise {
    Kept,
    Restored,
}

impl Session {
    pub(super) fn open_store(&mut self, stored: StoredData) {
        (self.store, self.location) = Store::open(stored);
        self.saving.location = self.location.clone();
        self.store.move_story(&mut self.location, self.now);
        self.context.puzzle_options = self.location.options;
        self.context.progress = self.store.progress();
        self.context.settings = self.store.settings();
        self.context.effects.push(Effect::ApplySettings(self.context.settings));
    }

    /// Brings the store up to date with the screen. This must come before any use of the store.
    pub(super) fn write_to_store(&mut self) {
        self.store.save_progress(&mut self.context.progress);
        let Some(document) = self.screen.controller_mut().document_mut() else { return };
        if document.take_change() | take(&mut self.saving.is_document_ahead) {
            document.save_to(&mut self.store, self.now);
            self.location.take_in_hand(document.id().clone());
            if self.screen.name() == ScreenName::Home {
                self.location.screen = ScreenName::Play;
            }
        }
    }

    /// Gives the document on show a record, though nothing in it has changed.
    pub(super) fn store_document(&mut self) {
        self.saving.is_document_ahead = true;
        self.write_to_store();
    }

    pub(super) fn reconcile_saving(&mut self) {
        self.store.save_progress(&mut self.context.progress);
        self.location.options = self.context.puzzle_options;
        let document = self.screen.controller_mut().document_mut();
        self.saving.is_document_ahead |= document.is_some_and(|document| document.take_change());

        let is_due = self.saving.is_document_ahead
            || self.store.is_save_due()
            || self.location != self.saving.location;
        if is_due && !self.saving.is_timer_running {
            self.saving.is_timer_running = true;
            let surface = self.context.controls.board.surface.as_ref();
            let is_large = surface.is_some_and(|it| it.puzzle.board().cells() > MAX_PROMPT_CELLS);
            let milliseconds = if is_large { LARGE_BOARD_MILLISECONDS } else { 0 };
            self.context.effects.push(Effect::Wait { milliseconds, timer: Timer::Save });
        }
    }

    pub(super) fn save(&mut self) {
        self.saving.is_timer_running = false;
        self.write_to_store();
        // The tab that was last worked in decides what Home offers to carry on with.
        if self.store.is_save_due() || self.location != self.saving.location {
            self.store.save_location(&self.location, &self.saving.location);
            self.saving.location = self.location.clone();
        }
        self.context.effects.extend(self.store.save_request(&self.location).map(Effect::Storage));
    }

    pub(super) fn on_storage_reply(&mut self, reply: StorageReply) {
        let newer = match reply {
            StorageReply::Read(stored) => stored,
            StorageReply::Saved { saved, fault, newer } => {
                self.store.on_saved(saved, fault.clone());
                if let Some((promise, fault)) = self.saving.promise.take().zip(fault) {
                    self.context.notices.clear();
                    self.context.notices.post(match promise {
                        Promise::Kept => fault,
                        Promise::Restored => Fault::PartlyRestored(Box::new(fault)),
                    });
                }
                newer
            }
        };
        if let Some(stored) = newer {
            self.merge_into_store(|store| store.catch_up(stored));
        }
    }

    /// Lets `merge` bring in records from elsewhere, and shows what that has changed.
    fn merge_into_store<T>(&mut self, merge: impl FnOnce(&mut Store) -> T) -> T {
        self.write_to_store();
        let record =
            |session: &Self| session.store.record_of(session.screen.document_id()?).cloned();
        let before = record(self);
        let result = merge(&mut self.store);

        if record(self) != before
            && let Some(document) = self.screen.controller_mut().document_mut()
        {
            document.reload_from(&self.store);
            // Two tabs must not both play the same solution, each undoing the other's steps.
            self.context.controls.player.is_playing = false;
        }
        self.context.progress = self.store.progress();
        if self.store.take_has_new_copy() {
            self.context.notices.post(Notice::OtherVersionKept);
        }
        result
    }

    /// Adds an export of everything. A browser with no work of its own carries on where that was made.
    pub(super) fn restore(&mut self, export: &Records) {
        self.dialog = None;
        self.write_to_store();
        let is_fresh = !self.store.has_documents();
        let before = self.store.clone();
        let result = self.merge_into_store(|store| store.import(export));

        let theirs = Store::location_in(export).unwrap_or_else(|| self.location.clone());
        self.location = if is_fresh { theirs } else { self.location.clone().filled_from(&theirs) };
        self.store.move_story(&mut self.location, self.now);
        self.prune();
        self.context.puzzle_options = self.location.options;
        self.context.settings = self.store.settings();
        self.context
            .effects
            .extend([Effect::ApplySettings(self.context.settings), Effect::AskToPersist]);
        let in_hand = self.screen.document_id().and_then(|id| self.location.in_hand.get(&id.kind));
        if is_fresh || in_hand.is_some_and(|id| Some(id) != self.screen.document_id()) {
            self.show_in_hand(self.location.screen);
        }

        let is_news = self.store.records() != before.records();
        match result {
            Ok(()) => self.context.notices.post(Notice::Restored { is_news }),
            Err(fault) => self.context.notices.post(Fault::PartlyRestored(Box::new(fault))),
        }
        self.saving.promise = self.store.is_save_due().then_some(Promise::Restored);
    }

    pub(super) fn prune(&mut self) {
        self.store.prune(|id| self.location.holds(id));
    }
}
