//! Saves work as it changes, and restores it when the page starts.
//!
//! A save runs just after the change that calls for it, so that it never delays the picture, and at
//! once when the page is hidden or closed. `storage/work.rs` says how tabs keep out of each
//! other's way.

use super::aside::Outgoing;
use super::{Kind, Place};
use crate::Session;
use crate::SmallMap;
use crate::action::Report;
use crate::effect::{Effect, Effects};
use crate::formats::{place, record, released_history};
use crate::history::Source;
use crate::notice::Fault;
use crate::storage::{Entry, Errand, Found};

/// A run of moves on a large board is saved once in this long.
const LARGE_BOARD_MILLISECONDS: u32 = 250;

#[derive(Clone, Debug, Default)]
pub struct Saving {
    /// The record that each kind was last read from or saved to. The next save replaces it.
    pub(super) keys: SmallMap<Kind, String>,
    place: Place,
    is_due: bool,
    /// Why a kind's last save failed.
    faults: SmallMap<Kind, Fault>,
}

impl Saving {
    /// Why some work is not saved, if any is not.
    pub fn fault(&self) -> Option<&Fault> {
        self.faults.values().next()
    }

    pub(super) fn failed_kinds(&self) -> impl Iterator<Item = Kind> {
        self.faults.keys().copied()
    }

    /// Whether this is the record of something that the tab has in hand.
    pub(super) fn is_in_hand(&self, entry: &Entry) -> bool {
        self.keys.values().any(|key| *key == entry.key)
    }
}

/// Takes up what the page found as it started.
pub(crate) fn restore(session: &mut Session, found: &Found, effects: &mut Effects) {
    for (kind, entry) in &found.work {
        // A record that cannot be read keeps its key, and so is never replaced.
        if session.work_mut(*kind).restore(&entry.text).is_ok() {
            session.saving.keys.insert(*kind, entry.key.clone());
        }
    }
    if let Some(Ok(workspaces)) = found.released_history.as_deref().map(released_history::read) {
        session.workspaces = workspaces;
        session.saving.keys.remove(&Kind::Game);
    }
    if let Some(Ok(place)) = found.place.as_deref().map(place::read) {
        place.return_to(session);
        session.saving.place = place;
    }
    effects.push(Effect::Storage(Errand::ReclaimWork));
}

pub(crate) fn settle(session: &mut Session, effects: &mut Effects) {
    let is_unsaved = Place::of(session) != session.saving.place
        || Kind::ALL.into_iter().any(|kind| session.work(kind).is_unsaved());
    if is_unsaved && !session.saving.is_due {
        session.saving.is_due = true;
        let is_large = session.game().is_slow_to_write();
        let milliseconds = if is_large { LARGE_BOARD_MILLISECONDS } else { 0 };
        effects.push(Effect::Wait { milliseconds, report: Report::TimeToSave });
    }
}

pub(crate) fn save(session: &mut Session, effects: &mut Effects) {
    session.saving.is_due = false;
    let place = Place::of(session);
    // The tab that was last worked in decides where the plain address opens.
    let mut is_place_due = place != session.saving.place;
    for kind in Kind::ALL {
        let has_failed = session.saving.faults.contains_key(&kind);
        let work = session.work_mut(kind);
        if work.take_unsaved() || has_failed {
            is_place_due = true;
            let record = work.record();
            let replaces = session.saving.keys.get(&kind).cloned();
            effects.push(Effect::Storage(Errand::SaveWork { kind, record, replaces }));
        }
    }
    if is_place_due {
        session.saving.place = place;
        effects.push(Effect::Storage(Errand::SavePlace(place::write(place))));
    }
}

/// `saved` is the key of the new record.
pub(crate) fn hear(session: &mut Session, kind: Kind, saved: Result<String, Fault>) {
    let saving = &mut session.saving;
    match saved {
        Ok(key) => {
            saving.keys.insert(kind, key);
            saving.faults.remove(&kind);
        }
        Err(fault) => _ = saving.faults.insert(kind, fault),
    }
}

/// Carries on from a stored record, and sets the present aside. `false` if it cannot be read.
pub(super) fn take_up(
    session: &mut Session,
    kind: Kind,
    entry: &Entry,
    effects: &mut Effects,
) -> bool {
    if session.saving.is_in_hand(entry) {
        return true;
    }
    let outgoing = Outgoing::of(session, kind);
    let work = session.work_mut(kind);
    let before = work.record_of_present();
    // With nothing of its own to undo, the tab takes the record's undo too.
    let is_whole = work.source() == Source::Opening && !record::is_set_aside(&entry.text);
    let read = if is_whole { work.restore(&entry.text) } else { work.carry_on_from(&entry.text) };
    if let Err(problem) = read {
        session.notices.post(Fault::EntryUnreadable(problem.to_string()));
        return false;
    }
    if work.record_of_present() != before {
        outgoing.set_aside(session, effects);
    }
    if kind == Kind::Game && !is_whole {
        session.forget_deed();
    }
    if let Some(key) = session.saving.keys.insert(kind, entry.key.clone()) {
        effects.push(Effect::Storage(Errand::Discard(key)));
    }
    true
}
