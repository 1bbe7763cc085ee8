//! The "Your work" dialog: work that is stored but not in hand, and the export of everything.

use super::{Kind, saving};
use crate::effect::{Effect, Effects};
use crate::formats::{backup, place, record};
use crate::notice::{Fault, Notice};
use crate::storage::{Entry, Errand, Records, Restored, key_after, kind_of};
use crate::{Dialog, Listing, Screen, Session};
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryAction {
    Show,
    Open(Entry),
    Remove(Entry),
    PutBack,
    Export,
}

pub(crate) fn update(session: &mut Session, action: LibraryAction, effects: &mut Effects) {
    match action {
        LibraryAction::Show => {
            session.dialog = Some(Dialog::Library(Listing::default()));
            effects.push(Effect::AskToPersist);
        }
        LibraryAction::Open(entry) => open(session, &entry, effects),
        LibraryAction::Remove(entry) => {
            if listing(session).is_some_and(|listing| listing.take_out(&entry)) {
                effects.push(Effect::Storage(Errand::Discard(entry.key)));
            }
        }
        LibraryAction::PutBack => {
            if let Some(entry) = listing(session).and_then(|listing| listing.last_removed()) {
                effects.push(Effect::Storage(Errand::PutBack(entry)));
            }
        }
        LibraryAction::Export => {
            saving::save(session, effects);
            effects.push(Effect::Storage(Errand::ReadEverything));
        }
    }
    refresh(session, effects);
}

fn listing(session: &mut Session) -> Option<&mut Listing> {
    match &mut session.dialog {
        Some(Dialog::Library(listing)) => Some(listing),
        _ => None,
    }
}

fn open(session: &mut Session, entry: &Entry, effects: &mut Effects) {
    let Some(kind) = kind_of(entry) else { return };
    session.dialog = None;
    if saving::take_up(session, kind, entry, effects) {
        session.screen = screen_for(session, kind);
    }
}

fn screen_for(session: &Session, kind: Kind) -> Screen {
    let has_sets = !session.workbench().kept.is_empty() || !session.workbench().draft.is_empty();
    match kind {
        Kind::Game if has_sets && session.game().played().is_empty() => Screen::NullSets,
        Kind::Game => Screen::Play,
        Kind::Worksheet => Screen::Worksheet,
        Kind::Round => Screen::Chessboard,
        Kind::Plan => Screen::Lab,
        Kind::Chapter => Screen::Learn,
        Kind::Story => Screen::Story,
    }
}

/// Lists the entries again, if they are on show.
pub(crate) fn refresh(session: &mut Session, effects: &mut Effects) {
    if listing(session).is_some() {
        effects.push(Effect::Storage(Errand::ListWork));
    }
}

pub(crate) fn hear_list(session: &mut Session, mut listed: Result<Vec<Entry>, Fault>) {
    if let Ok(entries) = &mut listed {
        let in_hand = Kind::ALL.map(|kind| (Some(kind), session.work(kind).record_of_present()));
        let is_in_hand = |entry: &Entry| {
            let leads_here = |(kind, present): &(Option<Kind>, String)| {
                *kind == kind_of(entry) && record::is_stage_of(&entry.text, present)
            };
            session.saving.is_in_hand(entry) || in_hand.iter().any(leads_here)
        };
        // A copy that was set aside may be just what another tab has.
        let mut seen = BTreeSet::new();
        entries.retain(|entry| {
            let line = record::present_line(&entry.text).unwrap_or(&entry.key);
            !is_in_hand(entry) && seen.insert(line.to_owned())
        });
    }
    if let Some(listing) = listing(session) {
        listing.show(listed);
    }
}

pub(crate) fn export(session: &Session, stored: Result<Records, Fault>, effects: &mut Effects) {
    let mut records = stored.unwrap_or_default();
    // Where storage has failed, this file is the only way to keep what is in hand.
    for kind in session.saving.failed_kinds() {
        let record = session.work(kind).record();
        records.insert(key_after(kind, records.keys()), record);
    }
    let text = backup::write(&records);
    effects.push(Effect::SaveText { file_name: "everything.coincube", text });
}

/// Takes up what an import has added to storage.
pub(crate) fn hear_restored(session: &mut Session, restored: Restored, effects: &mut Effects) {
    let Restored { found, added, fault } = restored;
    session.take_records(&found, effects);
    for (kind, entry) in &found.work {
        saving::take_up(session, *kind, entry, effects);
    }
    if let Some(Ok(place)) = found.place.as_deref().map(place::read) {
        place.return_to(session);
    }
    match fault {
        Some(fault) => session.notices.post(Fault::PartlyRestored(Box::new(fault))),
        None => session.notices.post(Notice::Restored { is_news: added > 0 }),
    }
}
