//! The library, on storage that is shared, full or blocked.

use crate::page::{Disk, Page, random_game};
use coincube_session::Dialog;
use coincube_session::model::notice::Fault;
use coincube_session::screens::import::ImportAction;
use coincube_session::shell::LibraryAction;
use coincube_session::store::{Entry, Section};

fn at_library(disk: Disk) -> Page {
    let mut page = Page::open_with("#/play?board=TTT", disk);
    page.act(LibraryAction::Show);
    page
}

/// Of the puzzles that are kept, newest first.
fn titles(page: &Page) -> Vec<String> {
    let kept = page.entries(Section::Kept).into_iter();
    kept.map(|entry| entry.summary().map_or("?".into(), |summary| summary.title)).collect()
}

fn kept(page: &Page, place: usize) -> Entry {
    page.entries(Section::Kept).remove(place)
}

fn keep_as(page: &mut Page, name: &str) {
    page.act(LibraryAction::Name(name.into()));
    page.act(LibraryAction::Keep);
}

fn with_three_puzzles() -> Page {
    let mut page = at_library(Disk::default());
    for name in ["One", "Two", "Three"] {
        keep_as(&mut page, name);
    }
    page
}

#[test]
fn puzzles_are_kept_opened_removed_and_put_back() {
    let mut page = at_library(Disk::default());
    page.act(LibraryAction::Keep);
    keep_as(&mut page, "Mine");
    page.act(LibraryAction::Keep);
    assert_eq!(page.status(), "It is in the library already.");
    assert_eq!(titles(&page), ["Mine", "Puzzle 1"]);

    let first = kept(&page, 1);
    page.act(LibraryAction::Open(first.clone()));
    assert_eq!(page.game().title(), "Puzzle 1");
    page.act(LibraryAction::Show);
    page.act(LibraryAction::Remove(first.clone()));
    assert_eq!(titles(&page), ["Mine"]);
    page.act(LibraryAction::PutBack(first));
    assert_eq!(titles(&page), ["Mine", "Puzzle 1"]);
}

#[test]
fn a_double_click_removes_one_puzzle_and_no_row_moves() {
    let mut page = with_three_puzzles();
    let second = kept(&page, 1);
    page.double_click(LibraryAction::Remove(second.clone()), LibraryAction::PutBack(second));
    assert_eq!(titles(&page), ["Three", "One"]);
    let Some(Dialog::Library(library)) = &page.session.dialog else { panic!("no dialog") };
    assert!(library.rows_in(Section::Kept).map(|row| row.is_removed).eq([false, true, false]));
}

#[test]
fn every_removal_can_be_put_back_in_the_dialog_and_undo_plays_no_part() {
    let mut page = with_three_puzzles();
    page.act(LibraryAction::Remove(kept(&page, 0)));
    page.act(LibraryAction::RemoveAll(Section::Kept));
    assert!(titles(&page).is_empty() && !page.session.can_undo());
    page.act(LibraryAction::PutBackAll(Section::Kept));
    assert_eq!(titles(&page), ["Three", "Two", "One"]);

    page.act(LibraryAction::Remove(kept(&page, 0)));
    page.restart();
    assert_eq!(titles(&page), ["Two", "One"]);
}

#[test]
fn unfinished_work_can_be_removed_and_put_back_unless_it_is_on_show() {
    let mut page = Page::open("#/play?board=HTH/THT/HTH");
    page.play("Hb1");
    page.visit("#/play?board=TTTH");
    page.play("Hc1");
    let before = page.entries(Section::Unfinished);
    page.act(LibraryAction::Show);
    page.act(LibraryAction::RemoveAll(Section::Unfinished));
    assert_eq!(page.entries(Section::Unfinished), before[..1]);
    page.act(LibraryAction::PutBack(before[1].clone()));
    assert_eq!(page.entries(Section::Unfinished), before);
}

#[test]
fn an_untitled_puzzle_is_kept_once_and_no_name_is_given_twice() {
    let mut page = at_library(Disk::default());
    page.act(LibraryAction::Keep);
    page.act(LibraryAction::Keep);
    page.visit("#/play?board=TTH");
    page.act(LibraryAction::Show);
    page.act(LibraryAction::Keep);
    page.act(LibraryAction::Remove(kept(&page, 1)));
    page.visit("#/play?board=THH");
    page.act(LibraryAction::Keep);
    assert_eq!(titles(&page), ["Puzzle 3", "Puzzle 2"]);
}

#[test]
fn keeping_a_puzzle_asks_the_browser_never_to_erase_it_and_playing_does_not() {
    let mut page = Page::open("#/play?board=TTT");
    page.play("Hb1");
    page.act(LibraryAction::Show);
    assert_eq!(page.persistence_requests, 0);
    page.act(LibraryAction::Keep);
    assert_eq!(page.session.is_storage_persistent, Some(true));
}

#[test]
fn a_damaged_entry_is_listed_exported_and_imported_as_it_is() {
    let mut page = at_library(Disk::with(&[("coincube.puzzle.0", "junk")]));
    page.act(LibraryAction::Keep);
    page.act(LibraryAction::Open(kept(&page, 1)));
    page.warns("cannot be opened, but an export has its text");
    page.act(LibraryAction::ExportKept);
    let (_, exported) = page.files.remove(0);
    assert!(exported.contains("junk"));

    let mut other = Page::open("");
    other.act(ImportAction::OpenFile(Ok(exported.into_bytes())));
    other.act(ImportAction::KeepAll);
    assert_eq!(titles(&other), ["Puzzle 1", "?"]);
}

#[test]
fn what_another_tab_keeps_appears() {
    let mut page = at_library(Disk::default());
    let mut other = page.new_tab("");
    other.act(LibraryAction::Keep);
    page.sync_from(&mut other);
    let Some(Dialog::Library(library)) = &page.session.dialog else { panic!("no dialog") };
    assert!(library.rows_in(Section::Kept).map(|row| &row.entry).eq([&kept(&other, 0)]));
}

#[test]
fn full_and_blocked_storage_are_reported() {
    let mut page = at_library(Disk { is_full: true, ..Disk::default() });
    page.act(LibraryAction::Keep);
    page.warns("The browser’s storage is full, so new work will be lost with this tab.");
    assert!(page.session.context.notices.news().is_empty());

    let page = at_library(Disk::blocked());
    assert_eq!(page.session.storage_fault(), Some(&Fault::StorageBlocked));
}

#[test]
fn an_untitled_game_is_named_for_its_size() {
    for (rows, title) in [(3, "A 3×3"), (8, "An 8×3"), (11, "An 11×3"), (12, "A 12×3")] {
        let page = Page::open(&random_game(rows, 3));
        assert_eq!(page.library(Section::Recent), [format!("{title} game: No moves yet")]);
    }
}
