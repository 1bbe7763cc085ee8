//! New games and the daily puzzle.

use crate::page::{Disk, Page};
use coincube_session::Action;
use coincube_session::model::OptionChange;
use coincube_session::model::gesture::Tool;
use coincube_session::model::setup::{GoalChoice, Setup};
use coincube_session::screens::import::ImportAction;
use coincube_session::screens::play::{DailyAction, NewGameAction, PlayAction, SolveAction};
use coincube_session::screens::solver::EditAction;
use coincube_session::screens::solver::{SetterAction, SolverAction};
use coincube_solver::Difficulty;

fn exact_par(text: &str) -> SetterAction {
    SetterAction::Options(OptionChange::ExactPar(text.into()))
}

#[test]
fn a_new_game_has_the_par_asked_for_or_says_why_not() {
    let mut page = Page::open("#/solver?board=HHH/HHH/HHH");
    page.act(exact_par("4"));
    page.act(SetterAction::MakePuzzle);
    assert_eq!(page.solver().best().unwrap().moves.len(), 4);
    page.act(exact_par("9"));
    page.act(SetterAction::MakePuzzle);
    page.says("Par 9 cannot be reached: no arrangement takes more than 5 moves.");
    page.act(exact_par("many"));
    page.warns("The par must be a whole number");
    assert_eq!(page.session.context.puzzle_options.exact_par(), Some(9));
}

#[test]
fn changes_add_up_while_a_puzzle_is_being_made_and_make_one_game() {
    let mut page = Page::open("#/play?board=TTT");
    page.send(NewGameAction::Setup(Setup::Rows("4".into())));
    page.send(NewGameAction::Setup(Setup::Columns("5".into())));
    assert_eq!(page.jobs.len(), 1);
    assert_eq!(page.board(), "TTT");
    page.work();
    assert_eq!(page.coins().cells(), 20);
    page.back();
    assert_eq!(page.board(), "TTT");
}

#[test]
fn stopping_the_generator_keeps_the_game() {
    let mut page = Page::open("#/play?board=TTT");
    page.send(NewGameAction::Setup(Setup::Rows("9".into())));
    page.wait(250);
    page.press(page.play_screen().tasks.new_game.progress());
    assert!(page.jobs.is_empty());
    page.says("Stopped before a puzzle was made");
    page.act(NewGameAction::Make);
    assert_eq!(page.coins().rows(), 1);
}

#[test]
fn a_board_with_no_moves_is_left_as_it_is() {
    let mut page = Page::open("#/play?board=TH");
    page.act(NewGameAction::Make);
    page.says("nothing to scramble");
    assert_eq!(page.board(), "TH");
}

#[test]
fn a_new_game_keeps_the_generators_proof_of_its_par() {
    let board = ["HHHHHHHHHHH"; 11].join("/");
    let mut page =
        Page::start(&format!("#/solver?board={board}&rule=line:5&wrap=1"), Disk::default());
    page.jobs.clear();
    page.act(exact_par("4"));
    page.act(SetterAction::MakePuzzle);
    page.says("4 moves, proved shortest");
    page.act(SolverAction::PlayCopy);
    let has_proved_par = |page: &Page| {
        let par = page.play_screen().par().unwrap();
        assert_eq!(par.to_string(), "4 moves, proved shortest");
    };
    has_proved_par(&page);
    page.act(SolveAction::Ask);
    page.says("4 moves, proved shortest");
    page.follow("#/learn");
    page.back();
    has_proved_par(&page);
    page.restart();
    has_proved_par(&page);
}

#[test]
fn a_title_outlasts_every_edit_of_its_puzzle() {
    let mut page = Page::open("#/solver?board=HHH/HTH/HHH&title=Week+12");
    let changes: [Action; 7] = [
        EditAction::Setup(Setup::Goal(GoalChoice::Tails)).into(),
        EditAction::Clear.into(),
        EditAction::Setup(Setup::Rows("2".into())).into(),
        ImportAction::TypeBoard.into(),
        ImportAction::Type("THH/HTT".into()).into(),
        ImportAction::Accept.into(),
        EditAction::Take(Tool::Turn).into(),
    ];
    for change in changes {
        page.act(change.clone());
        assert_eq!(page.game().title(), "Week 12", "after {change:?}");
    }
    page.tap("a1");
    assert_eq!(page.board(), "HHH/HTT");
    assert_eq!(page.game().title(), "Week 12");
}

#[test]
fn a_title_stays_with_its_game_and_passes_to_no_new_one() {
    let ways: [fn(&mut Page); 4] = [
        |page| page.act(NewGameAction::Make),
        |page| page.act(NewGameAction::Difficulty(Difficulty::Easy)),
        |page| page.act(NewGameAction::Setup(Setup::Goal(GoalChoice::Tails))),
        |page| page.import("THH/HTT"),
    ];
    for way in ways {
        let mut page = Page::open("#/play?board=HHH/HTH/HHH&title=A+friend%27s");
        page.act(PlayAction::Title("Mine".into()));
        way(&mut page);
        assert_eq!(page.game().title(), "");
        page.back();
        assert_eq!(page.game().title(), "Mine");
    }
}

#[test]
fn no_other_puzzle_is_called_the_daily_one() {
    let changes: [Action; 2] =
        [NewGameAction::Difficulty(Difficulty::Easy).into(), PlayAction::SolverCopy.into()];
    for change in changes {
        let mut page = Page::open("");
        page.act(DailyAction::Today);
        page.act(change);
        assert_eq!(page.game().title(), "");
    }
}

#[test]
fn a_late_puzzle_does_not_replace_one_that_was_opened_meanwhile() {
    let mut page = Page::open("#/play?board=HHH/HTH/HHH");
    page.send(NewGameAction::Make);
    page.visit("#/play?board=TTTH");
    assert_eq!(page.board(), "TTTH");
}

#[test]
fn a_double_click_on_new_game_makes_one_game() {
    let mut page = Page::open("#/play?board=HHH/HTH/HHH");
    page.double_click(NewGameAction::Make, NewGameAction::Make);
    page.back();
    assert_eq!(page.board(), "HHH/HTH/HHH");
}
