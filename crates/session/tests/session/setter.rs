//! Null-set challenges that a setter makes, on any board.

use crate::page::{Disk, Page, SITE};
use coincube_session::import::ImportAction;
use coincube_session::notice::Clip;
use coincube_session::null_sets::{
    ChallengeAction, NullSetsAction, SetterAction, challenge, left_to_find,
};
use coincube_session::presets::NULL_SETS;
use coincube_session::share::ShareAction;
use coincube_session::work::LibraryAction;
use coincube_session::{Action, Fold, edit::Edit};

const THREE_BY_FIVE: &str = "board=HHHHH/HHHHH/HHHHH";

fn setting(terms: &str) -> Page {
    let mut page = Page::open(&format!("#/null-sets?{terms}"));
    page.unfold(Fold::Setter);
    page
}

fn link(page: &mut Page) -> String {
    page.act(ShareAction::Copy(Clip::NullSetChallengeLink));
    page.clipboard.strip_prefix(SITE).unwrap().into()
}

fn keep_an_answer(page: &mut Page) {
    page.act(ChallengeAction::ShowAnswer);
    page.act(NullSetsAction::Keep);
}

#[test]
fn the_link_has_the_title_the_question_and_the_locked_sets_but_no_answer() {
    let mut setter = setting(THREE_BY_FIVE);
    setter.act(Edit::Title("Week 12".into()));
    setter.act(SetterAction::Question("Two <more> &\n no less?".into()));
    setter.act(NullSetsAction::KeepBasis);
    setter.play("Hb1");
    setter.restart();
    setter.unfold(Fold::Setter);

    let mut reader = Page::open(&link(&mut setter));
    let workbench = reader.session.workbench().clone();
    assert_eq!((workbench.given, workbench.kept.len(), workbench.draft.len()), (3, 3, 0));
    assert_eq!(workbench.question(), "Two <more> & no less?");
    assert_eq!(challenge::title(&reader.session), "Week 12");
    reader.unfold(Fold::Finder);
    reader.act(NullSetsAction::KeepBasis);
    reader.act(NullSetsAction::Select(0, true));
    reader.act(NullSetsAction::RemoveSelected);
    assert!(!reader.session.is_open(Fold::Finder));
    assert_eq!(*reader.session.workbench(), workbench);
}

#[test]
fn ticked_sets_are_given_unless_they_leave_nothing_to_find() {
    let mut setter = setting(THREE_BY_FIVE);
    setter.act(NullSetsAction::KeepBasis);
    for place in 0..5 {
        setter.act(NullSetsAction::Select(place, true));
    }
    setter.act(ShareAction::Copy(Clip::NullSetChallengeLink));
    setter.says("none is left to find");
    setter.act(NullSetsAction::Select(0, false));
    let kept = setter.session.workbench().kept.clone();
    assert_eq!(Page::open(&link(&mut setter)).session.workbench().kept, kept[1..]);

    setter.act(SetterAction::Try);
    assert_eq!(left_to_find(&setter.session), Some(1));
    setter.act(ChallengeAction::Leave);
    assert_eq!(setter.session.workbench().kept, kept);
}

#[test]
fn from_nothing_given_the_hints_lead_to_the_finish_on_any_table() {
    for terms in [
        THREE_BY_FIVE,
        "board=HHHHH/HHHHH/HHHHH/HHHHH",
        "board=HHHHH/HHHHH/HHHHH/HHHHH/HHHHH&rule=plus",
        "board=__H_H_H__/_H_H_H_H_/H_H_H_H_H/_H_H_H_H_/__H_H_H__&grid=hex",
        "board=HHHHHH&wrap=1",
        "board=HHHHH&rule=any:3",
    ] {
        let mut page = Page::open(&format!("#/null-sets?{terms}&task=custom"));
        for left in (0..left_to_find(&page.session).unwrap()).rev() {
            page.act(ChallengeAction::Hint);
            page.act(ChallengeAction::Hint);
            assert_eq!(challenge::hints_shown(&page.session).len(), 2, "{terms}");
            keep_an_answer(&mut page);
            assert_eq!(left_to_find(&page.session), Some(left), "{terms}");
        }
        page.says("Solved!");
        assert!(challenge::task(&page.session).starts_with("Complete!"));
    }
}

#[test]
fn each_challenge_keeps_its_own_progress() {
    let mut setter = setting(THREE_BY_FIVE);
    let first = link(&mut setter);
    setter.act(Edit::Title("Another".into()));
    let second = link(&mut setter);

    let mut reader = Page::open(&first);
    keep_an_answer(&mut reader);
    for other in [second.as_str(), "#/null-sets?task=4x4"] {
        reader.follow(other);
        assert_eq!(left_to_find(&reader.session), Some(2));
        keep_an_answer(&mut reader);
        keep_an_answer(&mut reader);
    }
    reader.follow(&second);
    reader.act(ChallengeAction::StartAgain);
    reader.restart();
    reader.act(Action::Undo);

    let mut progress = reader.disk;
    progress.items.retain(|key, _| key.starts_with("coincube.challenge"));
    let mut later = Page::open_with("", progress);
    for (link, left) in [(first.as_str(), 1), (&second, 0), ("#/null-sets?task=4x4", 0)] {
        later.follow(link);
        assert_eq!(left_to_find(&later.session), Some(left), "{link}");
    }
}

#[test]
fn a_combination_is_named_by_its_make_up_even_once_it_is_kept() {
    let mut page = setting("board=HHHH/HHHH/HHHH");
    page.act(NullSetsAction::KeepBasis);
    page.act(NullSetsAction::Select(0, true));
    page.act(NullSetsAction::Select(1, true));
    page.act(NullSetsAction::CombineSelected);
    page.act(NullSetsAction::Keep);
    page.act(NullSetsAction::OpenKept(2));
    page.says("Null set c, with 8 moves: = a + b.");
    page.act(NullSetsAction::Select(1, false));
    page.act(NullSetsAction::Select(2, true));
    page.act(NullSetsAction::CombineSelected);
    page.says("= a + c = b.");
}

#[test]
fn version_1_progress_opens_whole_and_travels_in_an_export() {
    let (key, record) =
        include_str!("../fixtures/challenge-1.txt").trim().split_once('\n').unwrap();
    let link = key.replace("coincube.challenge.", "#/null-sets?");
    let mut first = Page::open_with(&link, Disk::with(&[(key, record)]));
    first.says("Solved!");

    first.follow("#/play?board=TTT");
    first.act(LibraryAction::Export);
    let mut second = Page::open_with("", Disk::with(&[(key, "v=1")]));
    second.act(ImportAction::OpenFile(Ok(first.files[0].1.clone().into())));
    second.act(ImportAction::Accept);
    second.follow(&link);
    second.says("Solved!");
}

#[test]
fn what_the_setter_typed_outlasts_a_preset_and_a_try() {
    let mut setter = setting(THREE_BY_FIVE);
    setter.act(Edit::Title("Week 12".into()));
    setter.act(SetterAction::Question("Why?".into()));
    setter.act(Edit::Preset(NULL_SETS[1]));
    setter.act(NullSetsAction::KeepBasis);
    let draft = setter.session.workspace().clone();
    assert_eq!((draft.game.title(), draft.workbench.question()), ("Week 12", "Why?"));
    setter.act(SetterAction::Try);
    assert!(setter.session.workbench().is_challenge());
    setter.back();
    assert_eq!(*setter.session.workspace(), draft);
}
