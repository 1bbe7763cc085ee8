//! Rounds of the impossible chessboard, and the lesson.

use crate::page::{Page, SITE};
use coincube_session::Action;
use coincube_session::model::chessboard::ledger::Entry;
use coincube_session::model::chessboard::{Plan, Role};
use coincube_session::model::notice::Clip;
use coincube_session::model::setup::{RuleChange, RuleChoice};
use coincube_session::screens::chessboard::{
    ChessboardAction, Lesson, LessonAction, describe_plan,
};
use coincube_session::screens::common::board::{Gesture, Target};
use coincube_session::screens::common::player::PlayerAction;
use coincube_session::shell::ShareAction;

fn round(query: &str) -> Page {
    let page = Page::open(&format!("#/chessboard?{query}"));
    assert_eq!(page.alert(), None);
    page
}

/// The XOR of the squares that show tails.
fn reading(page: &Page) -> usize {
    page.coins().tails().ones().fold(0, |sum, square| sum ^ square)
}

fn lesson(page: &Page) -> &Lesson {
    page.chessboard().lesson.as_ref().unwrap()
}

fn key(page: &Page) -> usize {
    page.round().shown_key().unwrap()
}

#[test]
fn the_first_prisoner_is_freed_by_the_right_flip_only() {
    let mut page = round("view=game");
    page.tap_cell(reading(&page) ^ key(&page));
    page.says("Free!");
    page.act(ChessboardAction::NewRound);
    page.tap_cell(reading(&page) ^ key(&page) ^ 1);
    page.says("Caught");
}

#[test]
fn the_computer_prisoners_beat_the_warden_at_every_key() {
    for table in [
        "squares=2",
        "squares=9",
        "squares=256",
        "squares=16&rule=triple",
        "squares=3&keys=4&pass=1&plan=01233210",
    ] {
        let mut page = round(table);
        for key in 0..page.round().plan().keys() {
            page.act(ChessboardAction::Role(Role::Warden));
            page.act(ChessboardAction::NewRound);
            page.act(ChessboardAction::FinishLaying);
            page.act(ChessboardAction::ChooseBox(key));
            page.says("Free!");
        }
    }
}

#[test]
fn no_address_gives_away_the_key_or_the_flip() {
    let mut page = round("squares=16&role=everyone");
    let first = page.address().to_owned();
    assert!(!first.contains('T'));
    page.act(ChessboardAction::FinishLaying);
    page.tap_cell(11);
    assert_eq!(page.surface(), None);
    page.act(Action::Blur);
    assert_eq!(page.address(), first);

    page.act(ChessboardAction::Uncover);
    page.tap_cell(reading(&page) ^ 11);
    page.act(ChessboardAction::Uncover);
    let link = format!("#/chessboard?board={}&rule=single&role=second&flipped=1", page.board());
    page.act(Action::Blur);
    assert_eq!(page.history.visited[1..], [first.as_str(), &link]);
    page.act(ShareAction::Copy(Clip::SecondPrisonersLink));
    assert_eq!(page.clipboard, format!("{SITE}{link}"));

    let before_back = page.round().clone();
    page.visit(&first);
    assert_eq!(page.surface(), None, "whoever opens it may not be the second prisoner");
    page.act(ChessboardAction::Uncover);
    assert_eq!(*page.round(), before_back);

    let mut second = Page::open(&link);
    second.tap_cell(11);
    second.says("The coins read as square 11 (d3), as you said.");
}

#[test]
fn show_me_how_halves_the_choices_down_to_the_right_coin() {
    let mut page = round("squares=64");
    page.act(LessonAction::Show);
    page.says("The coins spell a binary number of 6 bits.");
    assert_eq!(lesson(&page).ledger().total(Entry::is_odd), None);
    page.act(PlayerAction::Next);
    page.says("32 choices left");
    let working = lesson(&page).working.clone();
    let choices: Vec<usize> = (0..=6).map(|bits| working.moves_left(bits).len()).collect();
    assert_eq!(choices, [64, 32, 16, 8, 4, 2, 1]);
    let coin = working.moves_left(6)[0];
    for bit in 0..6 {
        assert_eq!(working.must_change(bit), Some(working.region(bit).contains(&coin)));
    }

    page.act(PlayerAction::Play);
    page.wait(5 * 800);
    page.says("16 choices left");
    page.act(PlayerAction::Seek(7));
    page.says(&format!("so flip square {coin} "));
    let ledger = lesson(&page).ledger();
    assert_eq!(ledger.total(Entry::is_odd), Some(reading(&page)));
    assert_eq!(ledger.total(|entry| entry.changes), Some(coin));
    page.tap_cell(coin);
    page.says("Free!");
    assert_eq!(page.position(), None);
}

#[test]
fn after_a_round_the_lesson_shows_the_coins_before_the_flip() {
    let mut page = round("squares=16");
    let before = page.board();
    page.tap("a1");
    assert_ne!(page.board(), before);
    page.act(LessonAction::Show);
    assert_eq!(page.board(), before);
}

#[test]
fn practice_checks_each_bit_of_the_reading() {
    let mut page = round("board=TH/HT&role=second");
    page.act(LessonAction::Practise);
    page.act(LessonAction::Answer(false));
    page.says("Not quite. Count the tails in the region worth 1.");
    page.act(LessonAction::Answer(true));
    page.says("Right. Count the tails in the region worth 2.");
    page.act(LessonAction::Answer(true));
    page.says("Every bit is right. The bits add up to 3");
}

#[test]
fn the_first_prisoner_also_practises_where_to_flip() {
    let mut page = round("squares=4");
    let read = reading(&page);
    let flip = read ^ key(&page);
    page.act(LessonAction::Practise);
    for bit in [1, 2] {
        page.act(LessonAction::Answer(read & bit != 0));
        page.says("Should the flip change this region’s count?");
        page.act(LessonAction::Answer(flip & bit != 0));
    }
    page.says(&format!("so flip square {flip} "));
}

#[test]
fn another_rule_or_size_brings_its_own_plan() {
    let mut page = round("squares=16");
    page.act(ChessboardAction::Rule(RuleChange::Choose(RuleChoice::Triple)));
    assert!(describe_plan(page.round()).contains("any of 16 keys"));
    page.act(LessonAction::Show);
    page.act(PlayerAction::Next);
    page.says("number of its coins");
    for flip in lesson(&page).working.moves_left(4) {
        page.act(Gesture::Pick(Target::Move(flip)));
        page.says("Free!");
        page.act(Action::Undo);
    }

    page.act(ChessboardAction::Size { rows: 1, columns: 2 });
    assert!(page.link().contains("rule=single"), "a line does not fit two squares");
}

const PAINTED: &str = "squares=4&keys=4&plan=0011223333221100";

#[test]
fn a_link_for_the_second_prisoner_gives_no_verdict_even_on_the_same_device() {
    let mut sender = round("squares=16");
    sender.tap_cell(reading(&sender) ^ key(&sender) ^ 1);
    sender.says("Caught");
    sender.act(ShareAction::Copy(Clip::SecondPrisonersLink));
    for slip in [0, 1] {
        let link = sender.clipboard.strip_prefix(SITE).unwrap();
        let mut second = Page::open_with(link, sender.disk.clone());
        second.tap_cell(reading(&second) ^ slip);
        second.says("Only the first prisoner and the warden know");
        assert!(!second.status().contains("Free") && !second.status().contains("Caught"));
    }
}

#[test]
fn coins_that_a_plan_left_unpainted_name_no_key() {
    let mut page = round("squares=3&keys=3&pass=1&plan=_012210_&board=THH&role=everyone");
    page.act(ChessboardAction::Role(Role::First));
    page.tap("a1");
    assert_eq!(page.board(), "HHH");
    page.says("Caught. The first prisoner chose square 0 (a1). The plan gives these coins no key");
}

#[test]
fn values_are_told_apart_from_the_numbers_of_squares() {
    assert_eq!(round("squares=16").round().values(), None);
    let page = round("squares=16&rule=triple&role=second");
    assert_eq!(page.round().values().unwrap()[1], 12);
    page.says("pick the square that has that number");
}

#[test]
fn a_caught_second_prisoner_is_shown_how_to_read_the_same_coins() {
    let mut page = round("squares=16&role=second");
    let coins = page.board();
    let right = reading(&page);
    page.tap_cell(right ^ 1);
    page.says("Caught");
    page.act(LessonAction::Show);
    assert_eq!(page.board(), coins);
    page.act(PlayerAction::Next);
    page.says("8 places left");
    page.act(PlayerAction::Seek(5));
    page.says(&format!("so the coins name square {right} "));
}

#[test]
fn no_notice_hides_the_lesson() {
    for opener in [LessonAction::Show, LessonAction::Practise] {
        let mut page = round("squares=16&rule=triple");
        page.tap("a1");
        page.says("Picked a1");
        page.act(opener);
        page.says("region");
        page.act(ShareAction::Copy(Clip::Link));
        page.act(opener);
        page.says("region");
    }
}

#[test]
fn whatever_ends_a_round_starts_another_and_back_returns_to_it() {
    for ending in [
        ChessboardAction::NewRound,
        ChessboardAction::Role(Role::Warden),
        ChessboardAction::Size { rows: 2, columns: 2 },
        ChessboardAction::Rule(RuleChange::Choose(RuleChoice::Triple)),
        ChessboardAction::UseGameBoard,
    ] {
        let mut page = round("squares=16");
        let before = page.round().clone();
        page.double_click(ending.clone(), ending.clone());
        assert_ne!(*page.round(), before);
        assert!(!page.session.can_undo());
        page.back();
        assert_eq!(*page.round(), before, "after {ending:?}");
    }
}

#[test]
fn a_change_of_role_in_mid_round_keeps_the_coins() {
    let mut page = round("squares=16&role=warden");
    page.tap("a1 b2");
    let laid = page.board();
    for role in [Role::Warden, Role::Everyone, Role::First] {
        page.act(ChessboardAction::Role(role));
        assert_eq!(page.board(), laid);
    }
}

#[test]
fn a_round_passed_around_outlasts_a_restart_and_undo_shows_no_secret() {
    let mut page = round("squares=16&role=everyone");
    page.double_click(ChessboardAction::FinishLaying, ChessboardAction::NewRound);
    page.tap_cell(11);
    page.double_click(ChessboardAction::Uncover, ChessboardAction::NewRound);
    page.tap_cell(reading(&page) ^ 11);
    page.reload();
    page.restart();
    page.says("Pass the device to the second prisoner");
    page.act(ChessboardAction::Uncover);

    page.act(Action::Undo);
    assert_eq!(page.surface(), None);
    page.act(LessonAction::Show);
    assert_eq!(page.status(), "Pass the device to the first prisoner.");
    page.act(Action::Redo);
    page.act(ChessboardAction::Uncover);
    page.tap_cell(11);
    page.says("Free!");
}

#[test]
fn a_painted_plan_is_never_swapped_without_a_word() {
    let mut page = round(PAINTED);
    let is_painted = |page: &Page| matches!(page.round().plan(), Plan::Painted(_));
    page.act(ChessboardAction::Size { rows: 2, columns: 2 });
    assert!(is_painted(&page));
    page.act(ChessboardAction::Size { rows: 4, columns: 4 });
    page.says("This round uses the usual plan");
    page.back();
    assert!(is_painted(&page));
}

#[test]
fn the_xor_plan_is_not_called_the_best_where_the_lab_does_better() {
    let words = describe_plan(round("squares=7").round());
    assert!(words.ends_with(
        "The usual plan carries 4 keys, in numbered boxes. \
         The strategy lab works out the most that any plan can."
    ));
}

#[test]
fn a_rule_that_does_not_fit_four_squares_comes_back_on_sixteen() {
    let mut page = Page::open("#/chessboard?view=game&squares=16&rule=triple");
    let rule = |page: &Page| page.round().table().moves().rule().to_string();
    page.act(ChessboardAction::Size { rows: 2, columns: 2 });
    assert_eq!(rule(&page), "single");
    page.says("Your rule does not fit this board.");
    page.act(ChessboardAction::NewRound);
    page.act(ChessboardAction::Size { rows: 1, columns: 2 });
    page.act(ChessboardAction::Size { rows: 4, columns: 4 });
    assert_eq!(rule(&page), "triple");
}
