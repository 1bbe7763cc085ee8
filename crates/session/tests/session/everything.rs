//! One export of all that is stored, and one import. The fixture is a released format: never edit it.

use crate::page::{Disk, Page, random_game};
use coincube_session::model::ScreenName;
use coincube_session::model::chessboard::{Role, Turn};
use coincube_session::model::graph::Layout;
use coincube_session::model::settings::{Setting, Theme};
use coincube_session::model::tour::Diagram;
use coincube_session::screens::chessboard::ChessboardAction;
use coincube_session::screens::import::{ImportAction, Preview};
use coincube_session::shell::{LibraryAction, SettingsAction};
use coincube_session::store::Section;
use coincube_session::{Action, Dialog};

const FIXTURE: &str = include_str!("../fixtures/everything-1.coincube");

fn restored(file: &str) -> Page {
    let mut page = Page::open("");
    page.import(file);
    page
}

/// The fixture holds a record of every kind, so this is their test too.
fn has_all_of_the_fixture(page: &mut Page) {
    assert_eq!(page.screen(), ScreenName::Chessboard);
    assert_eq!(page.session.context.settings.theme, Theme::Dark);
    assert_eq!(page.session.context.puzzle_options.exact_par(), Some(2));

    let round = page.round().clone();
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
    assert_eq!(page.progress().chapters, [0]);
    assert!(
        matches!(&page.learn().attempt().diagram, Diagram::Coins(game, _) if game.played().len() == 1)
    );

    page.follow("#/play");
    assert!(page.jobs.is_empty());
    assert_eq!(page.game().title(), "Cross");
    page.act(Action::Redo);
    page.says("on par");
    for played in ["Hb2", "", "Hb1", ""] {
        page.act(Action::Undo);
        assert_eq!(page.played(), played);
    }
    assert_eq!(page.library(Section::Kept), ["Row: No moves yet"]);
    assert!(page.library(Section::Unfinished).contains(&"A 2×2 game: 1 move".into()));
    let removed = "Gone: No moves yet".into();
    assert!(page.library(Section::Recent).contains(&removed), "Undo could have put it back");
    page.follow("#/cube");
    assert_eq!(page.cube().layout(), Layout::Layers);
    page.follow("#/null-sets?task=4x4");
    assert_eq!(page.workbench().found().len(), 1);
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
    let file = restored(FIXTURE).export();
    let mut page = restored(&file);
    assert_eq!(page.export(), file);
    has_all_of_the_fixture(&mut page);
}

#[test]
fn importing_twice_adds_nothing() {
    let mut page = restored(FIXTURE);
    let once = page.export();
    page.import(FIXTURE);
    page.says("here already");
    assert_eq!(page.export(), once);
}

#[test]
fn an_import_loses_nothing_that_was_here() {
    let disk = Disk::with(&[("coincube.learn", "v=1&done=5"), ("another.app", "its own")]);
    let mut page = Page::open_with("#/play?board=TTTH", disk);
    page.play("Hb1");
    page.act(LibraryAction::Keep);
    page.act(SettingsAction::Change(Setting::Theme(Theme::Light)));
    page.import(FIXTURE);

    assert_eq!(page.session.context.settings.theme, Theme::Light);
    assert_eq!(page.progress().chapters, [0, 4]);
    page.follow("#/play");
    assert_eq!(page.entries(Section::Kept).len(), 2);
    assert_eq!(page.board(), "HHHH");
    assert!(!page.export().contains("another.app"));
}

#[test]
fn an_export_larger_than_any_other_file_comes_back() {
    let mut page = Page::start(&random_game(100, 100), Disk::default());
    page.jobs.clear();
    page.send(LibraryAction::Show);
    for number in 0..100 {
        page.send(LibraryAction::Name(format!("Number {number}")));
        page.send(LibraryAction::Keep);
    }
    // What is kept stays under 1 MiB, so games make up the rest.
    for rows in 95..100 {
        page.send(Action::Follow(random_game(rows, 100)));
    }
    page.jobs.clear();
    let file = page.export();
    assert!(file.len() > 1 << 20);

    let mut other = Page::open("");
    other.send(ImportAction::OpenFile(Ok(file.into())));
    other.send(ImportAction::Accept);
    other.send(Action::Leave);
    assert!(other.disk.items == page.disk.items);
}

#[test]
fn with_storage_blocked_an_export_still_holds_the_work_in_hand() {
    let blocked = Disk::blocked();
    let mut page = Page::open_with("#/play?board=TTTH", blocked.clone());
    page.play("Hb1");
    let file = page.export();
    assert_eq!(restored(&file).board(), "HHHH");

    let mut page = Page::open_with("", blocked);
    page.import(&file);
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
