//! What some browsers need: advice on storage, and a copy that begins within its click.

use crate::page::{Disk, Page};
use coincube_session::Action;
use coincube_session::model::notice::Clip;
use coincube_session::screens::play::NewGameAction;
use coincube_session::shell::{LibraryAction, Platform, ShareAction};

fn open_on(platform: Platform) -> Page {
    let mut page = Page::open("");
    page.platform = platform;
    page.disk = Disk::default();
    page.restart_at_home();
    page
}

fn advice(page: &mut Page) -> String {
    page.act(LibraryAction::Show);
    page.session.storage_advice().to_string()
}

#[test]
fn only_webkit_is_told_to_export_before_it_installs() {
    assert!(advice(&mut open_on(Platform::WebKitTab)).contains("export everything first"));
    assert!(advice(&mut open_on(Platform::WebKitApp)).contains("does not share"));
    let elsewhere = advice(&mut open_on(Platform::Other));
    assert_eq!(elsewhere, "Your browser may erase saved games. Export them to be safe.");
}

#[test]
fn an_app_that_webkit_installed_says_why_it_is_empty_until_it_has_work() {
    let explains = |page: &Page| page.session.status().to_string().contains("starts empty");
    assert!(!explains(&open_on(Platform::WebKitTab)));
    let mut app = open_on(Platform::WebKitApp);
    assert!(explains(&app));
    app.play("Hb1");
    app.restart_at_home();
    assert!(!explains(&app));
}

#[test]
fn the_library_knows_of_an_earlier_promise_without_asking_for_another() {
    let mut page = Page::open("#/play?board=TTT");
    page.act(LibraryAction::Show);
    page.act(LibraryAction::Keep);
    page.restart();
    assert!(advice(&mut page).contains("has agreed"));
    assert_eq!(page.persistence_requests, 1);
}

fn waiting_to_copy() -> Page {
    let mut page = Page::open("#/play?board=TTT/HHH/HHH");
    page.send(NewGameAction::Make);
    page.send(ShareAction::Copy(Clip::Board));
    page
}

#[test]
fn a_copy_that_waits_reserves_the_clipboard_at_once_and_the_latest_fills_it() {
    let mut page = waiting_to_copy();
    assert!(page.is_clipboard_reserved && page.clipboard.is_empty());
    page.send(ShareAction::Copy(Clip::Link));
    assert_eq!(page.session.status().to_string(), "Waiting for the new puzzle, to copy its link…");
    page.work();
    assert!(!page.is_clipboard_reserved && page.clipboard.contains("#/play?"));
}

#[test]
fn a_copy_whose_puzzle_never_comes_releases_the_clipboard() {
    let mut page = waiting_to_copy();
    page.act(Action::Follow("#/learn".into()));
    assert!(!page.is_clipboard_reserved && page.clipboard.is_empty());
}
