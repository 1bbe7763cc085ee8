//! The browser's Back and Forward: between documents, out of dialogs, and never through moves.

use crate::page::Page;
use coincube_session::Action;
use coincube_session::model::ScreenName;
use coincube_session::screens::import::ImportAction;
use coincube_session::screens::play::{DailyAction, NewGameAction, PlayAction};
use coincube_session::screens::shapes::ShapesAction;
use coincube_session::shell::{LibraryAction, SettingsAction};

fn in_level_3() -> Page {
    let mut page = Page::open("");
    page.open_level(2);
    page.open_level(3);
    page.play("Hb1");
    page
}

#[track_caller]
fn shows_level_3(page: &Page) {
    assert_eq!((page.game().title(), page.played().as_str()), ("Kite", "Hb1"));
    assert!(page.session.dialog.is_none() && !page.history.has_left_site);
}

#[test]
fn back_returns_from_a_daily_or_a_new_game_and_forward_finds_it_as_it_was_left() {
    for leave in [Action::from(DailyAction::Today), NewGameAction::Make.into()] {
        let mut page = in_level_3();
        page.act(leave);
        page.play("Hb2");
        let other = (page.document_id(), page.link());
        page.back();
        shows_level_3(&page);
        page.forward();
        assert_eq!((page.document_id(), page.link()), other);
    }
}

#[test]
fn a_game_that_is_made_on_a_shape_is_one_back_from_that_shape() {
    let mut page = in_level_3();
    page.follow("#/null-sets?view=shapes");
    page.act(ShapesAction::Play);
    assert_eq!((page.screen(), page.game().title()), (ScreenName::Play, ""));
    page.back();
    assert_eq!(page.screen(), ScreenName::Shapes);
    page.back();
    shows_level_3(&page);
}

fn dialogs() -> [Action; 5] {
    [
        PlayAction::ShowLevels.into(),
        DailyAction::ShowCalendar.into(),
        LibraryAction::Show.into(),
        SettingsAction::Open.into(),
        ImportAction::TypeBoard.into(),
    ]
}

#[test]
fn back_only_closes_a_dialog() {
    for open in dialogs() {
        let mut page = in_level_3();
        page.act(open);
        assert!(page.session.dialog.is_some());
        page.back();
        shows_level_3(&page);
        page.back();
        assert_eq!(page.game().title(), "Slant");
    }
}

#[test]
fn a_dialog_that_was_closed_costs_no_press_of_back() {
    let mut page = in_level_3();
    for open in dialogs() {
        page.act(open);
        page.act(Action::CloseDialog);
    }
    page.back();
    assert_eq!(page.game().title(), "Slant");
    page.forward();
    shows_level_3(&page);
}

#[test]
fn a_level_chosen_on_the_map_is_one_back_from_the_last() {
    let mut page = in_level_3();
    page.act(PlayAction::ShowLevels);
    page.open_level(9);
    page.back();
    shows_level_3(&page);
}

#[test]
fn back_only_ends_full_screen() {
    let mut page = in_level_3();
    page.follow("#/cube");
    page.act(Action::FullScreen(true));
    page.back();
    assert_eq!(page.screen(), ScreenName::Cube);
    assert!(!page.session.context.controls.is_full_screen);
    page.back();
    shows_level_3(&page);
}

#[test]
fn moves_add_nothing_to_the_browsers_history() {
    for link in ["", "#/play?board=THHH/HHHH/HHHH", "#/cube", "#/null-sets"] {
        let mut page = Page::open(link);
        let before = (page.history.entries.len(), page.history.visited.clone());
        for _ in 0..25 {
            page.play("Hb2");
            page.wait(5_000);
        }
        assert_eq!((page.history.entries.len(), page.history.visited), before, "{link}");
    }
}
