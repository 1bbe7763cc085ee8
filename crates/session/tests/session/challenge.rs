//! The user's progress in the 4×4 challenge, which only they can change.

use crate::page::{Disk, Page};
use coincube_session::Action;
use coincube_session::model::Exploration;
use coincube_session::model::notice::Clip;
use coincube_session::model::setup::Setup;
use coincube_session::screens::common::explore::ExploreAction;
use coincube_session::screens::null_sets::{ChallengeAction, NullSetsAction};
use coincube_session::screens::play::NewGameAction;
use coincube_session::shell::ShareAction;

const INVITATION: &str = "#/null-sets?task=4x4";
const RECORD: &str = "coincube.document.challenge.4x4";
const FRIENDS_SET: &str = "Hb1.Hb2.Db2.Vc2.Dc2.Db3.Hc3.Vc3";

fn keep_an_answer(page: &mut Page) {
    page.act(ChallengeAction::ShowAnswer);
    page.act(NullSetsAction::Keep);
}

fn finished() -> Page {
    let mut page = Page::open(INVITATION);
    keep_an_answer(&mut page);
    keep_an_answer(&mut page);
    page
}

/// How many sets the challenge opens with, on a device that has only the progress.
fn sets_stored(page: &Page) -> usize {
    let disk = Disk::with(&[(RECORD, &page.disk.items[RECORD])]);
    Page::open_with(INVITATION, disk).workbench().found().len()
}

#[test]
fn the_tours_link_carries_on_from_the_progress() {
    let mut page = finished();
    page.visit("#/play?board=TTT");
    page.restart();
    page.follow(INVITATION);
    page.says("Solved!");
}

#[test]
fn no_link_and_no_going_back_changes_the_progress() {
    let mut page = finished();
    let stored = page.disk.items[RECORD].clone();
    let own = page.workbench().clone();
    page.visit("#/null-sets?task=4x4&shelf=Hb1.Hb2.Hb3.Hc1.Hc2.Hc3.Va2.Vd2");
    assert!(!page.null_sets().shows_own_progress());
    page.act(ChallengeAction::StartAgain);
    page.back();
    assert_eq!(*page.workbench(), own);
    page.forward();
    page.act(Action::Undo);
    page.act(Action::Redo);
    page.act(ChallengeAction::Take);
    assert_eq!(*page.workbench(), own);
    assert_eq!(page.disk.items[RECORD], stored);
}

#[test]
fn starting_again_and_removing_the_last_set_are_saved_and_undone() {
    let mut page = finished();
    page.act(ChallengeAction::StartAgain);
    assert_eq!(sets_stored(&page), 0);
    page.restart();
    page.act(Action::Undo);
    assert_eq!(sets_stored(&page), 2);

    page.act(NullSetsAction::Select(6, true));
    page.act(NullSetsAction::Select(7, true));
    page.act(NullSetsAction::RemoveSelected);
    assert_eq!(sets_stored(&page), 0);
    page.act(Action::Undo);
    assert_eq!(sets_stored(&page), 2);
    page.act(Action::Redo);
    assert_eq!(sets_stored(&page), 0);
}

#[test]
fn two_tabs_add_to_each_others_progress() {
    let mut one = Page::open(INVITATION);
    let mut other = Page::open(INVITATION);
    one.play("Hb1 Hb2 Hb3 Hc1 Hc2 Hc3 Va2 Vd2");
    one.act(NullSetsAction::Keep);
    other.sync_from(&mut one);
    keep_an_answer(&mut other);
    assert_eq!(sets_stored(&other), 2);
}

#[test]
fn a_damaged_record_of_an_earlier_release_opens_as_far_as_it_can_and_can_be_reset() {
    let damaged = format!("v=1&shelf=junk,{FRIENDS_SET},Hb1");
    let mut page = Page::open_with(INVITATION, Disk::with(&[("coincube.challenge", &damaged)]));
    assert_eq!(page.workbench().found().len(), 1);
    page.act(ChallengeAction::StartAgain);
    assert_eq!(sets_stored(&page), 0);
}

#[test]
fn its_board_cannot_be_edited() {
    let mut page = Page::open("#/null-sets");
    page.act(NullSetsAction::EditShape(true));
    page.act(ChallengeAction::Take);
    page.act(NullSetsAction::EditShape(true));
    page.tap("a1");
    page.act(ExploreAction::Setup(Setup::Rows("3".into())));
    assert_eq!(*page.exploration(), Exploration::four_by_four());
}

#[test]
fn solved_does_not_hide_what_happens_next() {
    let mut page = finished();
    page.says("Solved!");
    page.act(ShareAction::Copy(Clip::Link));
    assert_eq!(page.status(), "Copied the link.");
}

#[test]
fn the_set_being_built_is_there_on_coming_back() {
    let mut page = Page::open("#/null-sets");
    page.act(ChallengeAction::Take);
    page.play("Hb1 Hb2");
    page.act(ChallengeAction::Leave);
    page.act(ChallengeAction::Take);
    assert_eq!(page.workbench().draft.len(), 2);
}

#[test]
fn a_link_from_play_does_not_give_the_answers_away() {
    let mut page = finished();
    page.follow("#/play");
    page.act(ShareAction::Copy(Clip::Link));
    assert!(!page.clipboard.contains("shelf"), "{}", page.clipboard);
    page.act(NewGameAction::Make);
    assert!(!page.link().contains("shelf"), "{}", page.link());
    assert_eq!(sets_stored(&page), 2);
}
