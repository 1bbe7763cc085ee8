//! From the storage of releases 08e7150 and 04b194c to documents.
//!
//! Those releases kept one undo list for every puzzle that a tab had opened, the progress in each
//! challenge apart from it, and a record of the place. Each list becomes a document for each puzzle
//! in it. Scores, settings, finished chapters and kept puzzles have the same records as before.
//!
//! A document's id follows from its content, so to migrate the same records again adds nothing.
//! A record that cannot be read is left alone.

mod games;
mod split;

use super::location::{self, Location};
use super::order::{Rank, by_rank};
use super::params::worksheet::read_options;
use super::params::{cube_view, write_puzzle};
use super::record::{self, Stored};
use super::{Records, Store, documents, time_in, with_prefix};
use crate::model::chessboard::{Round, Turn};
use crate::model::painting::Colouring;
use crate::model::tour::Attempt;
use crate::model::worksheet::Sheet;
use crate::model::{DocumentId, DocumentKind, ScreenName, fingerprint};
use coincube_formats::Params;
use split::{Documents, OldRecord, split};
use std::rc::Rc;

const WORK: &str = "coincube.work.";
const CHALLENGE: &str = "coincube.challenge";
const PLACE: &str = "coincube.place";
/// In a tab's storage: the key of its last record of one kind, a line break, and a copy of it.
const TAB: &str = "coincube.tab.";
/// In a tab's storage: the game of release 08e7150, with its nearest steps.
const HISTORY: &str = "coincube.history";

pub(super) fn is_old_work(key: &str) -> bool {
    key.starts_with(WORK)
}

pub(super) fn is_old_key(key: &str) -> bool {
    [WORK, CHALLENGE, PLACE, TAB, HISTORY].iter().any(|start| key.starts_with(start))
}

#[derive(Default)]
pub(super) struct Migrated {
    pub records: Records,
    /// The keys of the old records that were read.
    pub replaced: Vec<String>,
    location: Location,
}

/// `scores` holds the records of the scores that go with the `old` ones.
pub(super) fn migrate(old: &Records, scores: &Records) -> Migrated {
    let mut migrated = Migrated::default();
    let place = old.get(PLACE).and_then(|text| Params::parse(text).ok());
    if let Some(place) = &place {
        migrated.replaced.push(PLACE.into());
        migrated.location.screen =
            place.choice("screen", &ScreenName::NAMES).ok().flatten().unwrap_or_default();
        migrated.location.options = read_options(place).unwrap_or_default();
    }
    if migrated.location.screen.is_explore_view() {
        migrated.location.explore_view = migrated.location.screen;
    }
    let cube = place.and_then(|place| cube_view::read(&place).ok()).unwrap_or_default();

    games::migrate(&mut migrated, old, scores, cube);
    migrated.add_kind(
        old,
        DocumentKind::Worksheet,
        |sheet: &Sheet| {
            fingerprint(&write_puzzle(sheet.like.start()).with("seed", sheet.seed).to_string())
        },
        |_, _| false,
    );
    migrated.add_kind(old, DocumentKind::Round, round_name, |round, next| {
        round.turn() == Turn::Lay && round.role() == next.role() && round.plan() == next.plan()
    });
    migrated.add_kind(
        old,
        DocumentKind::Plan,
        |plan: &Colouring| format!("squares-{}", plan.terms().squares()),
        |_, _| false,
    );
    for kind in [DocumentKind::Chapter, DocumentKind::Story] {
        migrated.add_kind(
            old,
            kind,
            |attempt: &Attempt| attempt.at.document_id(kind).name,
            |_, _| false,
        );
    }

    if !migrated.replaced.is_empty() {
        let text = migrated.location.write().to_string();
        migrated.records.insert(location::KEY.into(), text.into());
    }
    migrated
}

/// All the turns of a round have the same role, and the same coins before the flip.
fn round_name(round: &Round) -> String {
    let table = write_puzzle(&round.table_before_flip());
    fingerprint(&table.with("role", round.write().text("role")).to_string())
}

impl Migrated {
    /// The records of one kind that can be read: those that tabs had in hand, newest first, and
    /// then those that were set aside.
    fn take_work<T: Stored>(&mut self, old: &Records, kind: &str) -> Vec<OldRecord<T>> {
        let prefix = format!("{WORK}{kind}.");
        let mut found = Vec::new();
        for (rest, text) in in_order_of_use(old, &prefix) {
            let (Ok(header), Ok(history)) = (record::header(text), record::read_history(text))
            else {
                continue;
            };
            self.replaced.push(format!("{prefix}{rest}"));
            let [is_aside, is_as_linked] = ["aside", "linked"].map(|name| header.text(name) == "1");
            found.push(OldRecord {
                history,
                saved_at: time_in(rest),
                is_aside,
                is_as_linked,
                is_in_hand: false,
            });
        }
        if let Some(newest) = found.first_mut() {
            newest.is_in_hand = !newest.is_aside;
        }
        found
    }

    /// Migrates a kind of work whose steps need no change.
    fn add_kind<T: Stored>(
        &mut self,
        old: &Records,
        kind: DocumentKind,
        name_of: impl Fn(&T) -> String,
        leads_to: fn(&T, &T) -> bool,
    ) {
        let mut documents = Documents::default();
        for record in self.take_work::<T>(old, kind.name()) {
            let identify = |step: &T| Some((DocumentId::new(kind, name_of(step)), step.clone()));
            documents.add_all(split(&record, identify, leads_to), &mut self.location);
        }
        self.add(documents);
    }

    fn add<T: Stored>(&mut self, documents: Documents<T>) {
        for (document, saved_at) in documents.0 {
            self.records
                .insert(documents::key(&document.id), record::write(&document, saved_at).into());
        }
    }
}

impl Store {
    /// Replaces the records of earlier releases.
    pub(super) fn migrate_in_place(&mut self) {
        let migrated = migrate(&self.records, &self.records);
        for (key, text) in &migrated.records {
            self.merge(key, text);
        }
        for key in &migrated.replaced {
            self.remove(key);
        }
    }

    /// Adds the work of a tab that has just been updated from an earlier release. Returns where the
    /// tab was.
    pub(super) fn migrate_tab(&mut self, tab: &Records) -> Option<Location> {
        let copies = with_prefix(tab, TAB).filter_map(|(_, copy)| copy.split_once('\n'));
        let mut old: Records = super::map_of(copies.map(|(key, text)| (key.into(), text.into())));
        old.extend(tab.get(PLACE).map(|place| (PLACE.into(), place.clone())));
        if let Some(record) = tab.get(HISTORY).and_then(|text| as_work_record(text)) {
            old.insert(format!("{WORK}game.0.0"), record.into());
        }

        let mut migrated = migrate(&old, &self.records);
        migrated.records.remove(location::KEY)?;
        // The progress in a challenge was never kept by the tab.
        let is_challenge =
            |key: &str| documents::id_at(key).is_some_and(|id| id.kind == DocumentKind::Challenge);
        for (key, text) in migrated.records.iter().filter(|(key, _)| !is_challenge(key)) {
            self.merge(key, text);
        }
        migrated.location.in_hand.remove(&DocumentKind::Challenge);
        self.is_save_due = true;
        Some(migrated.location)
    }
}

/// Rewrites the history of release 08e7150 as a record of release 04b194c.
fn as_work_record(history: &str) -> Option<String> {
    let saved = Params::parse(history).ok()?;
    let header = Params::versioned().with("undo", saved.text("undo").lines().count()).to_string();
    let steps = ["game", "undo", "redo"].into_iter().flat_map(|name| saved.text(name).lines());
    Some([header.as_str()].into_iter().chain(steps).collect::<Vec<&str>>().join("\n"))
}

/// Records of work, newest first, with those that were set aside after all others.
fn in_order_of_use<'a>(old: &'a Records, prefix: &'a str) -> Vec<(&'a str, &'a Rc<str>)> {
    let is_aside =
        |text: &str| record::header(text).is_ok_and(|header| header.text("aside") == "1");
    let rank = |rest: &str, text: &str| Rank::new(is_aside(text).into(), time_in(rest), "");
    by_rank(with_prefix(old, prefix).map(|(rest, text)| (rank(rest, text), (rest, text))))
}
