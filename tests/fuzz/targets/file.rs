//! Whatever a file holds survives being saved again, and the page starts from any records.

#![no_main]

use coincube_formats::file::{game_file, read, read_game, write_game, write_shelf};
use coincube_session::screens::import::{ImportAction, Preview, Target};
use coincube_session::shell::LibraryAction;
use coincube_session::store::StoredData;
use coincube_session::{Action, Clock, Dialog, Session, Startup, update};

fn act(session: &mut Session, action: impl Into<Action>) {
    update(session, action.into(), Clock::default());
    assert_ne!(session.status().to_string(), "");
}

fn started_from(stored: StoredData) -> Session {
    let mut session = Session::new(1);
    act(&mut session, Action::Start(Box::new(Startup { stored, ..Startup::default() })));
    session
}

fn previewing(text: &str) -> Session {
    let mut session = started_from(StoredData::default());
    act(&mut session, ImportAction::TypeBoard);
    act(&mut session, ImportAction::Type(text.into()));
    session
}

/// The board that the dialog offers, with its moves laid out and its null sets checked.
fn offered(session: &Session) -> Option<&Target> {
    let Some(Dialog::Import(import)) = &session.dialog else { return None };
    Some(&import.offer.as_deref()?.as_ref().ok()?.target)
}

fn open_every_entry(mut session: Session) {
    for entry in session.store.entries() {
        entry.summary();
        act(&mut session, LibraryAction::Open(entry));
    }
}

/// The game files in a shelf file.
fn games_in(text: &str) -> Option<Vec<String>> {
    let file = read(text)?.ok().filter(|file| file.is_shelf)?;
    Some(file.lines.iter().map(|line| game_file(line.text)).collect())
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(games) = games_in(text) {
        assert_eq!(games_in(&write_shelf(&games)), Some(games));
    }
    let mut session = previewing(text);
    if let (Ok(_), Some(target @ Target::Game(work, _))) = (read_game(text), offered(&session)) {
        assert_eq!(offered(&previewing(&write_game(&work.saved()))), Some(target));
    }
    if let Some(Dialog::Import(import)) = &session.dialog
        && let Preview::Everything(records, _) = &*import.preview
    {
        let stored = StoredData { shared: records.clone(), ..StoredData::default() };
        open_every_entry(started_from(stored));
    }
    act(&mut session, ImportAction::Accept);
});
