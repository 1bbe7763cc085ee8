//! Two versions of one record, from two tabs or from an import.
//!
//! Of two versions of a document, one *contains* the other if any step of its history has all the
//! work of the other's present. That one is kept. If neither does, the one in hand stays, and the
//! other goes to the library as a copy. The copy's id follows from its content, so to merge the
//! same version again changes nothing.

use super::record::{self, Stored};
use super::{Location, Records, Store, documents, kept, location, migration, progress, settings};
use crate::model::chessboard::Round;
use crate::model::notice::Fault;
use crate::model::painting::Colouring;
use crate::model::tour::Attempt;
use crate::model::worksheet::Sheet;
use crate::model::{
    Document, DocumentId, DocumentKind, Exploration, Game, Origin, Retention, fingerprint,
};
use coincube_formats::Params;
use std::rc::Rc;

impl Store {
    /// Adds the records of an export. Only kept puzzles can be refused, where there are too many.
    pub(crate) fn import(&mut self, export: &Records) -> Result<(), Fault> {
        let migrated = migration::migrate(export, export);
        let as_they_are = export.iter().filter(|(key, _)| !migrated.replaced.contains(key));
        for (key, text) in as_they_are.chain(&migrated.records) {
            if !key.starts_with(kept::PREFIX) {
                self.merge(key, text);
            }
        }
        self.import_kept(export)
    }

    /// Where the user was when they made an export.
    pub(crate) fn location_in(export: &Records) -> Option<Location> {
        Location::in_records(export)
            .or_else(|| Location::in_records(&migration::migrate(export, export).records))
    }

    /// Makes `mine` the version in hand, and merges into it whatever the store has.
    pub(super) fn put_over(&mut self, key: &str, mine: &Rc<str>) {
        let theirs = self.get(key).cloned();
        if theirs.as_ref().is_some_and(|theirs| record::header(theirs).is_err()) {
            // A newer release wrote it.
            return;
        }
        self.set(key, mine.clone());
        if let Some(theirs) = theirs {
            self.merge(key, &theirs);
        }
    }

    /// Merges another version of a record into the one in hand.
    pub(super) fn merge(&mut self, key: &str, theirs: &Rc<str>) {
        let Some(mine) = self.get(key).cloned() else { return self.set(key, theirs.clone()) };
        if mine == *theirs {
            return;
        }
        if let Some(id) = documents::id_at(key) {
            let merge = match id.kind {
                DocumentKind::Game | DocumentKind::Puzzle => Self::merge_document::<Game>,
                DocumentKind::Board | DocumentKind::Challenge => {
                    Self::merge_document::<Exploration>
                }
                DocumentKind::Worksheet => Self::merge_document::<Sheet>,
                DocumentKind::Round => Self::merge_document::<Round>,
                DocumentKind::Plan => Self::merge_document::<Colouring>,
                DocumentKind::Chapter | DocumentKind::Story | DocumentKind::Slide => {
                    Self::merge_document::<Attempt>
                }
            };
            merge(self, id, theirs);
        } else if let (Ok(mine), Ok(theirs)) = (Params::parse(&mine), Params::parse(theirs)) {
            let merged = match key {
                settings::KEY => Some(with_missing(mine, &theirs)),
                location::KEY => Some(location::merged(&mine, &theirs)),
                _ => progress::merged(key, &mine, &theirs),
            };
            if let Some(merged) = merged {
                self.set(key, merged.to_string());
            }
        }
    }

    fn merge_document<T: Stored>(&mut self, id: DocumentId, text: &Rc<str>) {
        let Ok(mut theirs) = record::read::<T>(id.clone(), text) else { return };
        if let Some(mine) = self.load::<T>(&id) {
            let has_longer_undo = mine.present() == theirs.present()
                && theirs.history.steps().count() > mine.history.steps().count();
            if contains(&mine, &theirs) && !has_longer_undo {
                return;
            }
            if contains(&theirs, &mine) {
                return self.set(&documents::key(&id), text.clone());
            }
        }
        let content = format!("{id}\n{}", theirs.present().write());
        theirs.id = DocumentId::new(id.kind, format!("copy-{}", fingerprint(&content)));
        theirs.origin = Origin::Copy;
        if theirs.retention() != Retention::Unlisted && self.record_of(&theirs.id).is_none() {
            let saved_at = record::header(text).map_or(0, |header| record::saved_at(&header));
            self.set(&documents::key(&theirs.id), record::write(&theirs, saved_at));
            self.has_new_copy = true;
        }
    }
}

fn contains<T: Stored>(document: &Document<T>, other: &Document<T>) -> bool {
    document.history.steps().any(|step| step.extends(other.present()))
}

/// Adds the pairs of `theirs` that `mine` says nothing of.
fn with_missing(mine: Params, theirs: &Params) -> Params {
    theirs.pairs().fold(mine, |merged, (name, value)| {
        if merged.get(name).is_some() { merged } else { merged.with(name, value) }
    })
}
