//! Worksheets.

use crate::page::{Page, random_game};
use coincube_session::Action;
use coincube_session::model::{OptionChange, ScreenName};
use coincube_session::screens::solver::SetterAction;
use coincube_session::screens::worksheet::WorksheetAction;
use coincube_session::store::Section;

const GAME: &str = "#/solver?board=HHH/HHH/HHH";

fn made() -> Page {
    let mut page = Page::open(GAME);
    page.act(SetterAction::MakeWorksheet);
    page
}

#[test]
fn print_waits_for_every_puzzle_and_says_so() {
    let mut page = Page::open(GAME);
    page.send(SetterAction::MakeWorksheet);
    page.send(WorksheetAction::Print);
    page.worker_tick = 100.0;
    let mut replies = page.replies(&page.jobs[0].clone());
    let last = replies.pop().unwrap();
    assert!(replies.len() >= 8);
    for reply in replies {
        page.send(reply);
        page.says("It will print when all are made.");
    }
    assert_eq!(page.prints, 0);
    page.send(last);
    assert_eq!(page.prints, 1);
}

#[test]
fn stop_calls_off_a_print_that_is_waiting() {
    let mut page = Page::open(GAME);
    page.send(SetterAction::MakeWorksheet);
    page.send(WorksheetAction::Print);
    page.worker_tick = 100.0;
    page.send(page.replies(&page.jobs[0].clone()).remove(0));
    page.wait(250);
    page.press(page.worksheet().task.progress());
    page.says("and stopped there");
    assert_eq!(page.prints, 0);
}

#[test]
fn every_change_can_be_undone_and_a_refusal_changes_nothing() {
    let mut page = made();
    let first = page.worksheet().puzzles().to_vec();
    page.act(WorksheetAction::OtherPuzzles);
    assert_ne!(page.worksheet().puzzles(), first);
    page.act(WorksheetAction::Count("4".into()));
    page.act(WorksheetAction::Count("61".into()));
    page.warns("from 1 to 60");
    assert_eq!(page.status(), "4 puzzles, with the answers on a page of their own.");
    page.act(Action::Undo);
    page.act(Action::Undo);
    assert_eq!(page.worksheet().puzzles(), first);
    page.act(WorksheetAction::Back);
    assert_eq!(page.board(), "HHH/HHH/HHH");
}

#[test]
fn it_takes_the_par_and_uniqueness_set_in_the_solver() {
    let mut page = made();
    page.act(WorksheetAction::Back);
    page.act(SetterAction::Options(OptionChange::ExactPar("2".into())));
    page.act(SetterAction::Options(OptionChange::Unique(true)));
    page.act(SetterAction::MakeWorksheet);
    assert!(page.worksheet().sheet().options.unique);
    let pars: Vec<usize> = page.worksheet().puzzles().iter().map(|it| it.solution.len()).collect();
    assert_eq!(pars, [2; 9]);
}

#[test]
fn its_answers_can_be_had_again_whatever_happens() {
    let mut page = made();
    page.act(WorksheetAction::OtherPuzzles);
    let printed = page.worksheet().puzzles().to_vec();
    let ways: [fn(&mut Page); 5] = [
        Page::reload,
        |page| {
            page.back();
            assert_eq!(page.screen(), ScreenName::Solver);
            page.forward();
        },
        |page| {
            page.back();
            page.act(SetterAction::MakeWorksheet);
        },
        Page::restart,
        |page| *page = Page::open(&page.link()),
    ];
    for way in ways {
        way(&mut page);
        assert_eq!(page.worksheet().puzzles(), printed);
    }
}

#[test]
fn every_sheet_that_was_printed_or_left_can_be_had_again() {
    let mut page = made();
    page.act(WorksheetAction::Title("Monday".into()));
    page.act(WorksheetAction::Print);
    page.act(WorksheetAction::OtherPuzzles);
    page.act(WorksheetAction::Title("Tuesday".into()));
    page.back();
    page.forward();
    page.act(WorksheetAction::Back);
    page.act(SetterAction::Options(OptionChange::ExactPar("2".into())));
    page.act(SetterAction::MakeWorksheet);
    let listed =
        ["Tuesday", "Monday"].map(|day| format!("{day}: Worksheet of 9 puzzles, 3×3, medium"));
    assert_eq!(page.library(Section::Unfinished)[1..], listed);
}

#[test]
fn a_board_too_large_to_print_is_refused() {
    let mut page = Page::open(&random_game(3, 21).replace("play", "solver"));
    page.send(SetterAction::MakeWorksheet);
    page.says("up to 20 coins a side");
    assert!(page.jobs.is_empty());
}

#[test]
fn a_sheet_under_a_list_of_moves_gives_each_move_in_words() {
    let mut page = Page::open("#/solver?board=HHH&rule=moves:a1.b1,a1.c1");
    page.act(SetterAction::MakeWorksheet);
    let sheet = page.worksheet().sheet();
    assert!(sheet.task().starts_with("A move turns over one of 2 listed groups of coins."));
    assert!(sheet.notation().ends_with("These are the moves, by name:"));
    let listed: Vec<String> =
        sheet.listed_moves().iter().map(|it| format!("{} {}", it.name, it.coins)).collect();
    assert_eq!(listed, ["Aa1 a1 b1", "Ba1 a1 c1"]);
    page.says("of the 9 asked for");
}
