//! Null-set challenges that a setter makes, on any board.

use crate::page::{Disk, Page, SITE};
use coincube_formats::SetGroup;
use coincube_session::Action;
use coincube_session::model::notice::Clip;
use coincube_session::model::presets::NULL_SETS;
use coincube_session::model::setup::Setup;
use coincube_session::screens::common::Fold;
use coincube_session::screens::common::explore::ExploreAction;
use coincube_session::screens::common::figure::{Format, Subject};
use coincube_session::screens::null_sets::{ChallengeAction, NullSetsAction, SetterAction};
use coincube_session::shell::ShareAction;
use coincube_session::store::Section;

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
    setter.act(ExploreAction::Title("Week 12".into()));
    setter.act(SetterAction::Question("Two <more> &\n no less?".into()));
    setter.act(NullSetsAction::KeepBasis);
    setter.play("Hb1");
    setter.restart();
    setter.unfold(Fold::Setter);

    let mut reader = Page::open(&link(&mut setter));
    let workbench = reader.workbench().clone();
    assert_eq!((workbench.given, workbench.kept.len(), workbench.draft.len()), (3, 3, 0));
    assert_eq!(workbench.question(), "Two <more> & no less?");
    assert_eq!(reader.null_sets().challenge_title(), "Week 12");
    reader.unfold(Fold::Finder);
    reader.act(NullSetsAction::KeepBasis);
    reader.act(NullSetsAction::Select(0, true));
    reader.act(NullSetsAction::RemoveSelected);
    assert!(!reader.null_sets().can_keep_basis());
    assert_eq!(*reader.workbench(), workbench);
}

#[test]
fn ticked_sets_are_given_unless_they_leave_nothing_to_find() {
    let mut setter = setting(THREE_BY_FIVE);
    setter.act(NullSetsAction::KeepBasis);
    for place in 0..5 {
        setter.act(NullSetsAction::Select(place, true));
    }
    assert!(setter.null_sets().made_challenge().unwrap_err().contains("none is left to find"));
    setter.act(NullSetsAction::Select(0, false));
    let kept = setter.workbench().kept.clone();
    assert_eq!(Page::open(&link(&mut setter)).workbench().kept, kept[1..]);

    setter.act(SetterAction::Try);
    assert_eq!(setter.null_sets().left_to_find(), Some(1));
    setter.act(ChallengeAction::Leave);
    assert_eq!(setter.workbench().kept, kept);
}

#[test]
fn from_nothing_given_the_hints_lead_to_the_finish_on_any_grid() {
    for terms in [
        THREE_BY_FIVE,
        "board=HHHHH/HHHHH/HHHHH/HHHHH",
        "board=HHHHH/HHHHH/HHHHH/HHHHH/HHHHH&rule=plus",
        "board=__H_H_H__/_H_H_H_H_/H_H_H_H_H/_H_H_H_H_/__H_H_H__&grid=hex",
        "board=HHHHHH&wrap=1",
        "board=HHHHH&rule=any:3",
    ] {
        let mut page = Page::open(&format!("#/null-sets?{terms}&task=custom"));
        for left in (0..page.null_sets().left_to_find().unwrap()).rev() {
            page.act(ChallengeAction::Hint);
            page.act(ChallengeAction::Hint);
            assert_eq!(page.null_sets().hints_shown().len(), 2, "{terms}");
            keep_an_answer(&mut page);
            assert_eq!(page.null_sets().left_to_find(), Some(left), "{terms}");
        }
        page.says("Solved!");
        assert!(page.null_sets().assignment().starts_with("Complete!"));
    }
}

#[test]
fn each_challenge_keeps_its_own_progress() {
    let mut setter = setting(THREE_BY_FIVE);
    let first = link(&mut setter);
    setter.act(ExploreAction::Title("Another".into()));
    let second = link(&mut setter);

    let mut reader = Page::open(&first);
    keep_an_answer(&mut reader);
    for other in [second.as_str(), "#/null-sets?task=4x4"] {
        reader.visit(other);
        assert_eq!(reader.null_sets().left_to_find(), Some(2));
        keep_an_answer(&mut reader);
        keep_an_answer(&mut reader);
    }
    reader.visit(&second);
    reader.act(ChallengeAction::StartAgain);
    reader.restart();
    reader.act(Action::Undo);

    let mut progress = reader.disk;
    progress.items.retain(|key, _| key.starts_with("coincube.document.challenge."));
    let mut later = Page::open_with("", progress);
    for (link, left) in [(first.as_str(), 1), (&second, 0), ("#/null-sets?task=4x4", 0)] {
        later.visit(link);
        assert_eq!(later.null_sets().left_to_find(), Some(left), "{link}");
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

    first.visit("#/play?board=TTT");
    let mut second = Page::open_with("", Disk::with(&[(key, "v=1")]));
    second.import(&first.export());
    second.visit(&link);
    second.says("Solved!");
}

#[test]
fn what_the_setter_typed_stays_with_its_board_through_a_preset_and_a_try() {
    let mut setter = setting(THREE_BY_FIVE);
    setter.act(ExploreAction::Title("Week 12".into()));
    setter.act(SetterAction::Question("Why?".into()));
    setter.act(ExploreAction::OpenPreset(NULL_SETS[1]));
    setter.back();
    setter.act(ExploreAction::Setup(Setup::Columns("4".into())));
    setter.act(NullSetsAction::KeepBasis);
    let draft = setter.exploration().clone();
    assert_eq!((draft.game.title(), draft.workbench.question()), ("Week 12", "Why?"));
    setter.act(SetterAction::Try);
    assert!(setter.workbench().is_challenge());
    setter.back();
    assert_eq!(*setter.exploration(), draft);
}

#[test]
fn an_export_lists_a_setters_challenge_under_its_own_name() {
    let mut setter = setting(THREE_BY_FIVE);
    setter.act(ExploreAction::Title("Week 12".into()));
    let mut reader = Page::open(&link(&mut setter));
    keep_an_answer(&mut reader);
    let mut elsewhere = Page::open("");
    elsewhere.import(&reader.export());
    let listed = [Section::Unfinished, Section::Recent].map(|it| elsewhere.library(it)).concat();
    assert!(
        matches!(&listed[..], [entry] if entry.starts_with("Week 12: Challenge")),
        "{listed:?}"
    );
}

#[test]
fn the_reader_and_the_figure_have_the_setters_letters_and_groups() {
    let mut setter = setting(THREE_BY_FIVE);
    let mut sets = Page::open(&link(&mut setter)).workbench().kept.clone();
    setter.act(SetterAction::MoveEarlier(2));
    sets.swap(1, 2);
    for (place, last, name) in [(0, 1, "the <blocks>"), (1, 2, "the odd one")] {
        setter.act(SetterAction::Group(place, SetGroup { last, name: name.into() }));
    }
    setter.restart();
    setter.unfold(Fold::Setter);

    let mut reader = Page::open(&link(&mut setter));
    assert_eq!(reader.workbench().kept, sets);
    for page in [&mut setter, &mut reader] {
        page.save_figure(Subject::Given, Format::Svg);
        let svg = &page.figures[0].picture.svg;
        let places =
            ["a and b are the &lt;blocks&gt;.", "c is the odd one."].map(|text| svg.rfind(text));
        assert!(places[0].is_some() && places.is_sorted(), "{places:?}");
    }
}
