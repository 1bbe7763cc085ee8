//! The library: what the user has kept, what is unfinished, and the way out and in for all of it.

use super::saving::Promise;
use super::{Dialog, Session};
use crate::model::notice::{Fault, Notice};
use crate::model::{Exploration, Origin, Problem, ScreenName};
use crate::screens::common::Effect;
use crate::store::order::by_rank;
use crate::store::record::Top;
use crate::store::{Entry, Section, export};
use coincube_formats::file;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryAction {
    Show,
    /// The name to keep the puzzle on show under.
    Name(String),
    /// Keeps a copy of the puzzle on show, as it is now.
    Keep,
    Open(Entry),
    Remove(Entry),
    PutBack(Entry),
    /// Removes all of a section but the document on show.
    RemoveAll(Section),
    PutBackAll(Section),
    ExportKept,
    ExportEverything,
}

#[derive(Clone, Debug, Default)]
pub struct Library {
    /// In the order of the library.
    pub rows: Rc<[LibraryRow]>,
    /// The name that Keep would give. `None` where the screen has no puzzle to keep.
    pub name: Option<String>,
    typed_name: Option<String>,
    removed: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LibraryRow {
    pub entry: Entry,
    pub is_on_show: bool,
    /// A removed entry keeps its row until the dialog closes, so that no other slides under the
    /// pointer.
    pub is_removed: bool,
}

impl Library {
    pub fn rows_in(&self, section: Section) -> impl Iterator<Item = &LibraryRow> {
        self.rows.iter().filter(move |row| row.entry.section == section)
    }
}

impl Session {
    pub(super) fn update_library(&mut self, action: LibraryAction) {
        self.write_to_store();
        match action {
            LibraryAction::Show => {
                self.dialog = Some(Dialog::Library(Library::default()));
                self.context.effects.push(Effect::CheckPersistence);
            }
            LibraryAction::Name(name) => {
                if let Some(library) = self.library() {
                    library.typed_name = Some(name);
                }
            }
            LibraryAction::Keep => self.keep(),
            LibraryAction::Open(entry) => {
                if let Err(problem) = self.open_entry(&entry) {
                    self.context.notices.post(Fault::EntryUnreadable(problem.to_string()));
                }
            }
            LibraryAction::Remove(entry) => self.remove(|other| *other == entry),
            LibraryAction::RemoveAll(section) => self.remove(|entry| entry.section == section),
            LibraryAction::PutBack(entry) => self.put_back(|other| *other == entry),
            LibraryAction::PutBackAll(section) => self.put_back(|entry| entry.section == section),
            LibraryAction::ExportKept => {
                let save = |text: String| Effect::SaveText { file_name: "shelf.coincube", text };
                self.context.effects.extend(self.store.shelf_file().map(save));
            }
            LibraryAction::ExportEverything => {
                self.save();
                let text = export::write(self.store.records());
                self.context
                    .effects
                    .push(Effect::SaveText { file_name: "everything.coincube", text });
            }
        }
    }

    fn library(&mut self) -> Option<&mut Library> {
        if let Some(Dialog::Library(library)) = &mut self.dialog { Some(library) } else { None }
    }

    /// The name goes to the copy alone.
    fn keep(&mut self) {
        let Some(mut work) = self.screen.controller().work_to_save(&self.context) else { return };
        if let Some(name) = self.library().and_then(|library| library.typed_name.as_ref()) {
            work.game = work.game.titled(name);
        }
        if let Err(fault) = self.keep_files(&[self.store.file_to_keep(work.saved())]) {
            self.context.notices.post(fault);
        }
    }

    pub(super) fn keep_files(&mut self, files: &[String]) -> Result<(), Fault> {
        let added = self.store.keep(files, self.now, self.context.new_seed())?;
        self.context.notices.post(Notice::Kept { added, repeats: files.len() - added });
        self.context.effects.push(Effect::AskToPersist);
        self.saving.promise = Some(Promise::Kept);
        self.save();
        Ok(())
    }

    fn open_entry(&mut self, entry: &Entry) -> Result<(), Problem> {
        if entry.section == Section::Kept {
            let work = Exploration::from_saved(&file::read_game(&entry.text)?, None)?;
            self.open_file(work, Origin::Link, ScreenName::Play);
            return Ok(());
        }
        Top::of(&entry.text)?;
        let is_shown = entry.document_id().is_some_and(|id| self.show_document(None, &id));
        if is_shown { Ok(()) } else { Err("It is damaged.".into()) }
    }

    fn remove(&mut self, is_wanted: impl Fn(&Entry) -> bool) {
        let Some(Dialog::Library(library)) = &mut self.dialog else { return };
        let rows = library.rows.iter().filter(|row| !row.is_on_show && is_wanted(&row.entry));
        for LibraryRow { entry, .. } in rows {
            if self.store.remove_entry(entry) {
                library.removed.push(entry.clone());
            }
        }
    }

    fn put_back(&mut self, is_wanted: impl Fn(&Entry) -> bool) {
        let Some(Dialog::Library(library)) = &mut self.dialog else { return };
        library.removed.retain(|entry| {
            !is_wanted(entry)
                || self
                    .store
                    .put_back(entry)
                    .map_err(|fault| self.context.notices.post(fault))
                    .is_err()
        });
    }

    /// Lists the entries again, if they are on show.
    pub(super) fn reconcile_library(&mut self) {
        if self.library().is_none() {
            return;
        }
        self.write_to_store();
        let title = self
            .screen
            .controller()
            .work_to_save(&self.context)
            .map(|work| work.game.title().to_owned());
        let Some(Dialog::Library(library)) = &mut self.dialog else { return };
        let stored = self.store.entries();
        library.removed.retain(|removed| !stored.iter().any(|entry| entry.has_key_of(removed)));

        let on_show = self.screen.document_id();
        let row = |entry: Entry, is_removed: bool| LibraryRow {
            is_on_show: on_show.is_some() && entry.document_id().as_ref() == on_show,
            entry,
            is_removed,
        };
        let removed = library.removed.iter().map(|entry| row(entry.clone(), true));
        let rows = stored.into_iter().map(|entry| row(entry, false)).chain(removed);
        library.rows = by_rank(rows.map(|row| (row.entry.rank(), row))).into();
        library.name = title.map(|title| library.typed_name.clone().unwrap_or(title));
    }
}
