//! Work outlasts a reload and a restart, in any number of tabs, on storage that may fail.

use crate::page::{Disk, Page, random_game};
use coincube_session::Action;
use coincube_session::model::notice::Fault;
use coincube_session::model::painting::Stroke;
use coincube_session::model::{ScreenName, levels};
use coincube_session::screens::common::board::Gesture;
use coincube_session::screens::play::NewGameAction;
use coincube_session::shell::LibraryAction;
use coincube_session::store::Section;

const GAME: &str = "#/play?board=HTH/THT/HTH";

fn moves_played(page: &Page) -> usize {
    page.game().played().len()
}

#[test]
fn the_plain_address_shows_the_game_as_it_was() {
    let mut page = Page::open("");
    page.play("Hb1 Va2");
    let before = page.play_screen().document.history.clone();
    page.restart();
    assert_eq!(page.play_screen().document.history, before);
    assert!(!page.play_screen().demonstrates());
}

#[test]
fn a_visit_that_changes_nothing_stores_nothing() {
    let mut page = Page::open("");
    page.reload();
    page.restart();
    assert!(page.disk.items.is_empty());
    assert!(page.play_screen().demonstrates());
}

#[test]
fn a_stale_address_does_not_override_what_was_saved() {
    let mut page = Page::open(GAME);
    let stale = page.address().to_owned();
    for _ in 0..50 {
        page.play("Hb1 Hb2 Va2");
    }
    let before = page.play_screen().document.history.clone();
    assert_eq!(page.address(), stale);
    page.reload();
    assert_eq!(moves_played(&page), 150);
    assert_eq!(page.play_screen().document.history, before);
}

#[test]
fn closing_the_page_saves_what_was_waiting_to_be_saved() {
    let mut page = Page::start(&random_game(40, 40), Disk::default());
    page.send(Gesture::Letter(1, 'H'));
    page.send(Action::Leave);
    assert_eq!(moves_played(&Page::start("", page.disk)), 1);
}

#[test]
fn saving_again_and_again_leaves_one_record() {
    let mut page = Page::open(GAME);
    for _ in 0..3 {
        page.play("Hb1 Hb2");
        page.reload();
        page.restart();
    }
    assert_eq!(page.disk.documents().len(), 1);
}

#[test]
fn two_tabs_each_keep_their_own_game_and_both_outlast_a_restart() {
    let mut one = Page::open(GAME);
    one.play("Hb1");
    let mut other = one.new_tab("");
    other.act(NewGameAction::Make);
    other.play("Hb1 Hb2");
    one.sync_from(&mut other);
    one.reload();
    assert_eq!(one.board(), "THT/THT/HTH");

    other.sync_from(&mut one);
    other.reload();
    other.restart();
    assert_eq!(moves_played(&other), 2);
    assert_eq!(other.library(Section::Unfinished), ["A 3×3 game: 2 moves", "A 3×3 game: 1 move"]);
}

#[test]
fn work_of_different_kinds_in_two_tabs_comes_back_together() {
    let mut one = Page::open(GAME);
    let mut other = one.new_tab("#/chessboard?view=lab");
    other.act(Stroke::Corner(5));
    one.sync_from(&mut other);
    one.play("Hb1");
    one.restart();
    assert_eq!(one.screen(), ScreenName::Play);
    assert_eq!(moves_played(&one), 1);
    one.follow("#/chessboard?view=lab");
    assert_eq!(one.lab().colouring().painted()[5], Some(0));
}

#[test]
fn when_storage_fills_up_the_page_says_so_and_the_address_still_holds_the_game() {
    let mut page = Page::open(GAME);
    page.play("Hb1");
    page.disk.is_full = true;
    page.tab.is_full = true;
    page.play("Hb2");
    assert_eq!(page.session.storage_fault(), Some(&Fault::StorageFull));
    assert_eq!(page.address(), page.link());
    page.reload();
    assert_eq!(moves_played(&page), 2);

    page.disk.is_full = false;
    page.act(Action::Leave);
    assert_eq!(page.session.storage_fault(), None);
    page.restart();
    assert_eq!(moves_played(&page), 2);
}

#[test]
fn with_storage_blocked_a_reload_keeps_the_game() {
    let blocked = Disk::blocked();
    let mut page = Page::start_in_tab("", blocked.clone(), blocked);
    page.play("Hb1");
    assert_eq!(page.session.storage_fault(), Some(&Fault::StorageBlocked));
    page.reload();
    assert_eq!(moves_played(&page), 1);
}

#[test]
fn a_record_that_is_newer_or_damaged_is_left_alone() {
    let mut first = Page::open("");
    first.play("Hb1");
    let own_key = format!("coincube.document.{}", first.document_id().unwrap());
    for key in ["coincube.work.game.5.5", &own_key] {
        for record in ["v=2\nboard=TTT", "v=1\nboard=junk", "v=1", ""] {
            let mut page = Page::open_with("", Disk::with(&[(key, record)]));
            assert_eq!(*page.game(), levels::all()[0].game());
            page.play("Hb1");
            page.restart();
            assert_eq!(moves_played(&page), 1);
            assert_eq!(page.disk.items[key], record);
        }
    }
}

#[test]
fn a_damaged_step_costs_only_the_undo_beyond_it() {
    let record = "v=1&origin=user&undo=3\nboard=TTT&moves=Hb1\n-\nboard=junk\nboard=HHH";
    for key in ["coincube.work.game.5.5", "coincube.document.game.5"] {
        let mut page = Page::open_with("", Disk::with(&[(key, record)]));
        page.act(LibraryAction::Open(page.session.store.entries().remove(0)));
        assert_eq!(page.board(), "HHH");
        page.act(Action::Undo);
        assert_eq!(page.board(), "TTT");
        assert!(!page.session.can_undo());
    }
}

#[test]
fn a_clock_that_is_put_back_does_not_bring_old_work_to_the_front() {
    let from_the_future = [("coincube.work.game.9999999999999.5", "v=1\nboard=TTT&moves=Hb1")];
    let mut page = Page::open_with(GAME, Disk::with(&from_the_future));
    page.restart();
    assert_eq!(page.board(), "HTH/THT/HTH");
}
