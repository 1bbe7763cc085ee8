//! The advice on storage that some browsers need.

use crate::page::{Disk, Page};
use coincube_session::shell::{LibraryAction, Platform};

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
