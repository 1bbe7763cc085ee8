//! One export of all that is stored, and one import. The fixture is a released format: never edit it.

use crate::page::{Disk, Page, random_game};
use coincube_session::chessboard::{ChessboardAction, Role, Turn};
use coincube_session::cube::Layout;
use coincube_session::edit::Edit;
use coincube_session::import::{ImportAction, Preview};
use coincube_session::play::ShelfAction;
use coincube_session::settings::{Setting, SettingsAction, Theme};
use coincube_session::work::LibraryAction;
use coincube_session::{Action, Dialog, Fold, Screen};

const FIXTURE: &str = include_str!("../fixtures/everything-1.coincube");

fn import(page: &mut Page, file: &str) {
    page.act(ImportAction::OpenFile(Ok(file.into())));
    page.act(ImportAction::Accept);
}

fn export(page: &mut Page) -> String {
    page.act(LibraryAction::Export);
    page.files.pop().unwrap().1
}

fn restored(file: &str) -> Page {
    let mut page = Page::open("");
    import(&mut page, file);
    page
}

/// The fixture holds a record of every kind, so this is their test too.
fn has_all_of_the_fixture(page: &mut Page) {
    assert_eq!(page.session.screen, Screen::Chessboard);
    assert_eq!(page.session.settings.theme, Theme::Dark);
    assert_eq!(page.session.cube.layout(), Layout::Layers);
    assert_eq!(page.session.play.dealer.wish.exact_par(), Some(2));

    let round = page.session.chessboard.round().clone();
    assert_eq!(round.role(), Role::Everyone);
    assert!(matches!(round.turn(), Turn::Name { secret: Some(_) }));
    page.act(ChessboardAction::Uncover);
    page.tap("b2");
    page.says("Free! The first prisoner chose square 2 (a2)");

    page.follow("#/play?view=worksheet");
    assert_eq!(page.status(), "4 puzzles, with the answers on a page of their own.");
    page.follow("#/chessboard?view=lab");
    assert_eq!(page.status(), "2 of 4 corners reach every key.");
    page.follow("#/learn");
    assert_eq!(page.session.learn.finished, [0]);
    page.says("Played Hb2.");

    page.follow("#/play");
    page.unfold(Fold::Shelf);
    assert!(page.jobs.is_empty());
    assert_eq!(page.session.game().title(), "Cross");
    page.act(Action::Redo);
    page.says("on par");
    for _ in 0..3 {
        page.act(Action::Undo);
    }
    assert_eq!(page.session.play.shelf.entries.len(), 2, "a removal is undone");
    page.follow("#/null-sets?task=4x4");
    assert_eq!(page.session.workbench().found().len(), 1);
}

#[test]
fn a_version_1_export_opens_whole() {
    let mut page = restored(FIXTURE);
    page.says("Restored everything");
    has_all_of_the_fixture(&mut page);
}

#[test]
fn version_1_records_open_whole_from_storage() {
    let mut page = restored(&FIXTURE.replace('\n', "\r\n"));
    page.restart();
    has_all_of_the_fixture(&mut page);
}

#[test]
fn an_export_of_what_was_imported_is_the_same_file() {
    assert_eq!(export(&mut restored(FIXTURE)), FIXTURE);
}

#[test]
fn importing_twice_adds_nothing() {
    let mut page = restored(FIXTURE);
    import(&mut page, FIXTURE);
    page.says("here already");
    assert_eq!(export(&mut page), FIXTURE);
}

#[test]
fn an_import_loses_nothing_that_was_here() {
    let disk = Disk::with(&[("coincube.learn", "v=1&done=5"), ("another.app", "its own")]);
    let mut page = Page::open_with("#/play?board=TTTH", disk);
    page.play("Hb1");
    page.unfold(Fold::Shelf);
    page.act(ShelfAction::Keep);
    page.act(SettingsAction::Change(Setting::Theme(Theme::Light)));
    import(&mut page, FIXTURE);

    assert_eq!(page.session.settings.theme, Theme::Light);
    assert_eq!(page.session.learn.finished, [0, 4]);
    page.follow("#/play");
    page.unfold(Fold::Shelf);
    assert_eq!(page.session.play.shelf.entries.len(), 2);
    page.act(Action::Undo);
    assert_eq!(page.board(), "HHHH");
    assert!(!export(&mut page).contains("another.app"));
}

#[test]
fn an_export_larger_than_any_other_file_comes_back() {
    let mut page = Page::start(&random_game(100, 100), Disk::default());
    page.jobs.clear();
    page.unfold(Fold::Shelf);
    for number in 0..100 {
        page.send(Edit::Title(format!("Number {number}")));
        page.send(ShelfAction::Keep);
    }
    let file = export(&mut page);
    assert!(file.len() > 1 << 20);

    let mut other = Page::open("");
    other.send(ImportAction::OpenFile(Ok(file.into())));
    other.send(ImportAction::Accept);
    assert_eq!(other.disk.items, page.disk.items);
}

#[test]
fn with_storage_blocked_an_export_still_holds_the_work_in_hand() {
    let blocked = Disk { is_blocked: true, ..Disk::default() };
    let mut page = Page::open_with("#/play?board=TTTH", blocked.clone());
    page.play("Hb1");
    let file = export(&mut page);
    assert_eq!(restored(&file).board(), "HHHH");

    let mut page = Page::open_with("", blocked);
    import(&mut page, &file);
    page.warns("Not everything was restored");
    assert_eq!(page.board(), "HHHH");
}

#[test]
fn an_export_that_is_cut_short_or_newer_is_refused() {
    let newer = FIXTURE.replacen("everything 1", "everything 2", 1);
    for (file, cause) in [(&FIXTURE[..400], "cut short"), (&newer, "version")] {
        let page = restored(file);
        let Some(Dialog::Import(import)) = &page.session.dialog else { panic!("no dialog") };
        assert!(
            matches!(&*import.preview, Preview::Refused(refusal) if refusal.why.contains(cause))
        );
        assert!(page.disk.items.is_empty());
    }
}
