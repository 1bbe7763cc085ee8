//! Documents in the store: a record for each, under its id.

use super::order::{Rank, by_rank};
use super::record::{self, Stored, Top};
use super::{Store, progress, with_prefix};
use crate::model::scores::Scored;
use crate::model::{
    Date, Document, DocumentId, DocumentKind, Origin, Retention, levels, puzzle_key,
};
use coincube_formats::PuzzleSpec;
use std::rc::Rc;

pub(super) const PREFIX: &str = "coincube.document.";
/// How many documents stay of those that are finished, or were only looked at.
pub const MAX_RECENT: usize = 50;

pub(super) fn key(id: &DocumentId) -> String {
    format!("{PREFIX}{id}")
}

pub(super) fn id_at(key: &str) -> Option<DocumentId> {
    DocumentId::parse(key.strip_prefix(PREFIX)?)
}

/// A document of any kind, as the shell handles the one on show.
pub(crate) trait AnyDocument {
    fn id(&self) -> &DocumentId;
    fn can_undo(&self) -> bool;
    fn can_redo(&self) -> bool;
    fn undo(&mut self);
    fn redo(&mut self);
    /// Whether it has changed since this was last asked.
    fn take_change(&mut self) -> bool;
    fn save_to(&mut self, store: &mut Store, now: u64);
    /// Takes up the stored version, which another tab or an import has changed. The view stays.
    fn reload_from(&mut self, store: &Store);
}

impl<T: Stored> AnyDocument for Document<T> {
    fn id(&self) -> &DocumentId {
        &self.id
    }

    fn can_undo(&self) -> bool {
        Self::can_undo(self)
    }

    fn can_redo(&self) -> bool {
        Self::can_redo(self)
    }

    fn undo(&mut self) {
        Self::undo(self);
    }

    fn redo(&mut self) {
        Self::redo(self);
    }

    fn take_change(&mut self) -> bool {
        Self::take_change(self)
    }

    fn save_to(&mut self, store: &mut Store, now: u64) {
        while store.record_of(&self.id).is_some_and(|text| record::header(text).is_err()) {
            self.id = next_to(&self.id);
        }
        // A clock that is put back must not make the latest work look old.
        let latest = store.newest_time(self.id.kind).saturating_add(1);
        store.set(&key(&self.id), record::write(self, now.max(latest)));
    }

    fn reload_from(&mut self, store: &Store) {
        if let Some(stored) = store.load::<T>(&self.id) {
            self.history = stored.history;
            self.is_touched = stored.is_touched;
            self.is_customised = stored.is_customised;
        }
    }
}

/// The id to use where a damaged or newer record has this one, so that the record is left alone.
fn next_to(id: &DocumentId) -> DocumentId {
    DocumentId::new(id.kind, format!("{}+", id.name))
}

impl Store {
    pub(crate) fn record_of(&self, id: &DocumentId) -> Option<&Rc<str>> {
        self.get(&key(id))
    }

    /// Whether a level or a day has been begun and not finished.
    pub fn is_under_way(&self, puzzle: Scored) -> bool {
        let header =
            self.record_of(&DocumentId::of_scored(puzzle)).map(|text| record::header(text));
        header
            .and_then(Result::ok)
            .is_some_and(|header| record::retention(&header) == Retention::Lasting)
    }

    pub(crate) fn days_under_way(&self) -> Vec<Date> {
        let days = self.documents().filter_map(|(id, _)| id.day());
        days.filter(|&day| self.is_under_way(Scored::Daily(day))).collect()
    }

    pub(crate) fn has_documents(&self) -> bool {
        self.documents().next().is_some()
    }

    pub(super) fn documents(&self) -> impl Iterator<Item = (DocumentId, &Rc<str>)> {
        let all = with_prefix(&self.records, PREFIX);
        all.filter_map(|(id, text)| Some((DocumentId::parse(id)?, text)))
    }

    fn newest_time(&self, kind: DocumentKind) -> u64 {
        let of_kind = self.documents().filter(|(id, _)| id.kind == kind);
        let headers = of_kind.filter_map(|(_, text)| record::header(text).ok());
        headers.map(|header| record::saved_at(&header)).max().unwrap_or(0)
    }

    /// `None` if there is no such document, or it cannot be read.
    pub(crate) fn load<T: Stored>(&self, id: &DocumentId) -> Option<Document<T>> {
        record::read(id.clone(), self.record_of(id)?).ok()
    }

    /// The document with an id that is always the same. If there is none, the id for a new one.
    pub(crate) fn load_fixed<T: Stored>(
        &self,
        mut id: DocumentId,
    ) -> Result<Document<T>, DocumentId> {
        while self.record_of(&id).is_some() {
            match self.load(&id) {
                Some(document) => return Ok(document),
                None => id = next_to(&id),
            }
        }
        Err(id)
    }

    /// The documents of a kind that pass a cheap test, newest first. Each is read when it is reached.
    pub(crate) fn find<T: Stored>(
        &self,
        kind: DocumentKind,
        is_wanted: impl Fn(&Top) -> bool,
    ) -> impl Iterator<Item = Document<T>> {
        self.ids_where(kind, &is_wanted).into_iter().filter_map(|id| self.load(&id))
    }

    fn ids_where(&self, kind: DocumentKind, is_wanted: &dyn Fn(&Top) -> bool) -> Vec<DocumentId> {
        let of_kind = self.documents().filter(|(id, _)| id.kind == kind);
        let dated = |(id, text): (DocumentId, &Rc<str>)| {
            let top = Top::of(text).ok().filter(is_wanted)?;
            Some((Rank::new(0, record::saved_at(&top.header), ""), id))
        };
        by_rank(of_kind.filter_map(dated))
    }

    /// Drops all but the latest of the documents that are finished, or were only looked at.
    pub(crate) fn prune(&mut self, is_in_hand: impl Fn(&DocumentId) -> bool) {
        let recent = |(id, text): (DocumentId, &Rc<str>)| {
            let header = record::header(text).ok()?;
            let may_go = record::retention(&header) == Retention::Recent
                && !record::is_from_earlier_release(&header);
            may_go.then(|| (Rank::new(0, record::saved_at(&header), ""), id))
        };
        let recent = by_rank(self.documents().filter_map(recent));
        for id in recent.iter().skip(MAX_RECENT).filter(|id| !is_in_hand(id)) {
            let puzzle = self.record_of(id).and_then(|text| unscored_puzzle(text));
            self.remove(&key(id));
            if let Some(puzzle) = puzzle {
                self.forget_unused_help(&puzzle);
            }
        }
    }

    /// What help was seen matters for as long as a level or a document has the puzzle.
    fn forget_unused_help(&mut self, puzzle: &PuzzleSpec) {
        let help_key = progress::help_key(&puzzle_key(puzzle));
        let has_it = |(_, text): (DocumentId, &Rc<str>)| {
            let other = Top::of(text).and_then(|top| PuzzleSpec::read(&top.present));
            other.is_ok_and(|other| other == *puzzle)
        };
        if self.get(&help_key).is_some() && !self.documents().any(has_it) {
            self.remove(&help_key);
        }
    }
}

/// The puzzle of a record, unless it is a level's or a day's.
fn unscored_puzzle(record: &str) -> Option<PuzzleSpec> {
    let top = Top::of(record).ok()?;
    let puzzle = PuzzleSpec::read(&top.present).ok()?;
    let is_scored =
        matches!(top.origin(), Ok(Origin::Scored(_))) || levels::with_puzzle(&puzzle).is_some();
    (!is_scored).then_some(puzzle)
}
