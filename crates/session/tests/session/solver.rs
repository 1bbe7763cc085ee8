//! The Solver: its three doors, the table of switches, and ticking an answer off.

use crate::page::{Page, random_game};
use coincube_session::Action;
use coincube_session::model::gesture::Tool;
use coincube_session::model::notice::Clip;
use coincube_session::model::question::Topic;
use coincube_session::model::setup::wiring::WiringChange;
use coincube_session::model::setup::{Adjustment, GoalChoice, RuleChange, RuleChoice, Setup};
use coincube_session::model::{HelpSeen, Look, OptionChange, ScreenName, words};
use coincube_session::screens::common::board::{Gesture, Target};
use coincube_session::screens::common::figure::{Format, Subject};
use coincube_session::screens::common::player::PlayerAction;
use coincube_session::screens::import::ImportAction;
use coincube_session::screens::play::{NewGameAction, PlayAction, SolveAction};
use coincube_session::screens::solver::{
    Amount, EditAction, GridRule, PuzzleKind, SetterAction, SolverAction, StartAction,
};
use coincube_session::screens::why::WhyAction;
use coincube_session::shell::ShareAction;
use coincube_session::store::Section;

const STATUES: &str = "#/solver?board=210&faces=4&rule=switches:L=a1,M=b1.b1.b1,R=c1\
    &switch.L=Left&switch.M=Middle";

fn wire(page: &mut Page, change: WiringChange) {
    page.act(EditAction::Setup(Setup::Wiring(change)));
}

fn checklist(page: &Page) -> String {
    let list = page.solver().checklist().into_iter().map(|it| {
        words::presses(&page.game().move_label(it.id), it.count) + &"✓".repeat(it.ticked)
    });
    list.collect::<Vec<_>>().join(", ")
}

fn with_levers(lamps: &str, switches: &str) -> Page {
    let mut page = Page::open("#/solver");
    page.act(StartAction::Choose(PuzzleKind::Switches));
    page.act(StartAction::Adjust(Amount::Lamps, Adjustment::Typed(lamps.into())));
    page.act(StartAction::Adjust(Amount::Switches, Adjustment::Typed(switches.into())));
    page.act(StartAction::BeginSwitches);
    page
}

#[test]
fn lights_out_is_ready_in_three_taps_and_its_address_follows_each_lamp() {
    let mut page = Page::open("");
    page.follow("#/solver");
    page.act(StartAction::Choose(PuzzleKind::Grid));
    page.act(StartAction::BeginGrid(GridRule::ALL[0]));
    assert_eq!(page.status(), "Tap the lamps that are on in your puzzle.");
    page.tap("a1 b1 a2");
    assert_eq!(page.status(), "1 move, proved shortest. There are 4 solutions.");
    let address = "#/solver?board=TTHHH/THHHH/HHHHH/HHHHH/HHHHH&rule=plus&goal=heads";
    assert_eq!(page.address(), address);
    assert_eq!(Page::open(address).status(), page.status());
    page.back();
    assert_eq!(page.screen(), ScreenName::SolverStart);
}

#[test]
fn every_pictured_rule_gives_a_puzzle_with_moves_for_coins_and_for_dials() {
    for (rule, kind) in
        GridRule::ALL.into_iter().flat_map(|it| [(it, PuzzleKind::Grid), (it, PuzzleKind::Dials)])
    {
        let mut page = Page::open("#/solver");
        page.act(StartAction::Choose(kind));
        page.act(StartAction::BeginGrid(rule));
        assert!(!page.game().moves().all().is_empty(), "{}", rule.name);
        assert_eq!(page.coins().has_dials(), kind == PuzzleKind::Dials);
    }
}

#[test]
fn levers_are_answered_as_they_are_entered_in_the_users_own_names() {
    let mut page = with_levers("3", "3");
    page.says("tap the lamps that it turns");
    wire(&mut page, WiringChange::LabelSwitch(1, " Red  lever ".into()));
    wire(&mut page, WiringChange::Turn(0, 0));
    page.says("No solution yet. Tap the lamps that “Red lever” turns.");
    assert!(page.solver().nearest().is_none());
    wire(&mut page, WiringChange::Turn(1, 1));
    wire(&mut page, WiringChange::Turn(1, 2));
    assert_eq!(checklist(&page), "A, Red lever");
    page.act(EditAction::TurnGoal(0));
    assert_eq!(checklist(&page), "Red lever");
    assert_eq!(checklist(&Page::open(page.address())), "Red lever");
    assert_eq!(page.library(Section::Unfinished), ["A puzzle with 3 switches: Solver"]);
}

#[test]
fn fewer_lamps_or_switches_keep_the_rest_and_undo_brings_all_back() {
    let mut page = Page::open(STATUES);
    let before = page.link();
    wire(&mut page, WiringChange::Lamps(Adjustment::Fewer));
    wire(&mut page, WiringChange::Switches(Adjustment::Typed("1".into())));
    wire(&mut page, WiringChange::Switches(Adjustment::More));
    page.act(EditAction::Setup(Setup::Faces(Adjustment::Typed("2".into()))));
    assert_eq!(page.link(), "#/solver?board=TT&rule=switches:L%3Da1,A%3D&goal=heads&switch.L=Left");
    (0..4).for_each(|_| page.act(Action::Undo));
    assert_eq!(page.link(), before);
}

#[test]
fn ticks_keep_the_list_still_and_outlast_a_restart() {
    let mut page = Page::open(STATUES);
    assert_eq!(checklist(&page), "Left ×2, Middle");
    page.act(SolverAction::Tick(1));
    page.act(SolverAction::Tick(0));
    page.restart();
    assert_eq!(checklist(&page), "Left ×2✓, Middle✓");
    page.says("3 moves, proved shortest. 1 to go.");
    assert_eq!((page.board().as_str(), page.link()), ("300", Page::open(STATUES).link()));
    page.act(SolverAction::Tick(1));
    assert_eq!(checklist(&page), "Left ×2✓, Middle");
    page.act(PlayerAction::Play);
    page.wait(5000);
    page.says("Solved");
    page.act(ShareAction::Copy(Clip::Solution));
    assert_eq!(page.clipboard, "Left ×2, Middle");
}

#[test]
fn an_unproved_answer_stays_put_from_the_first_tick() {
    let link = random_game(30, 30).replace("play", "solver");
    let mut page = Page::start(&link, Default::default());
    page.worker_tick = 2000.0;
    page.send(page.replies(&page.jobs[0].clone()).remove(0));
    page.says("best found");
    let first = page.solver().checklist()[0].id;
    page.act(SolverAction::Tick(first));
    let list = checklist(&page);
    page.reload();
    assert_eq!(checklist(&page), list);
}

#[test]
fn bad_switches_are_refused_with_their_cause_and_cost_nothing() {
    let mut page = Page::open(STATUES);
    let before = page.link();
    let many: Vec<String> = (0..5000).map(|number| format!("S{number}=a1")).collect();
    for (typed, cause) in [
        ("Red lever=a1", "a name of up to 24 letters and digits"),
        ("A=a1\nA=b1", "Two switches have the name “A”"),
        ("A=a1 z9", "Switch A turns z9"),
        (many.join("\n").as_str(), "too many switches"),
    ] {
        page.act(EditAction::Setup(Setup::Rule(RuleChange::List(typed.into()))));
        page.warns(cause);
        assert_eq!(page.link(), before);
    }
    page.act(EditAction::Setup(Setup::Faces(Adjustment::Typed("11".into()))));
    page.warns("from 2 to 10");
    page.act(ImportAction::TypeBoard);
    page.act(ImportAction::Type("faces: 4\n214".into()));
    page.act(ImportAction::Accept);
    assert!(page.session.dialog.is_some());
    page.act(ImportAction::Type("faces: 4\n213".into()));
    page.act(ImportAction::Accept);
    assert_eq!(checklist(&page), "Left ×2, Middle, R");
}

#[test]
fn the_goal_is_drawn_without_losing_the_coins() {
    let mut page = Page::open("#/solver?board=TH/HH&rule=single");
    page.act(EditAction::Take(Tool::Goal));
    page.tap("b2");
    assert_eq!(page.board(), "HH/HT");
    page.act(EditAction::Finish);
    assert_eq!((page.board().as_str(), checklist(&page).as_str()), ("TH/HH", "a1, b2"));
    page.act(EditAction::Setup(Setup::Rule(RuleChange::Choose(RuleChoice::Triangle))));
    assert!(page.link().contains("grid=hex&rule=triangle"));
}

#[test]
fn one_choice_makes_any_position_the_goal_of_every_dial() {
    let mut page = Page::open(STATUES);
    page.act(EditAction::Setup(Setup::Goal(GoalChoice::AllAt(1))));
    assert_eq!(checklist(&page), "Left ×3, R");
    page.act(SolverAction::PlayCopy);
    page.says("Press the switches to set the dials to 1, 1, 1.");
    page.back();
    page.act(EditAction::Setup(Setup::Goal(GoalChoice::Either)));
    assert_eq!(
        (checklist(&page).as_str(), page.solver().final_position()),
        ("Left ×2, Middle", Some(0))
    );
}

#[test]
fn lamps_stay_lamps_in_the_library_and_in_a_figure() {
    let mut page = with_levers("2", "1");
    page.tap("a1");
    let summary = page.entries(Section::Unfinished)[0].summary().unwrap();
    assert_eq!(summary.board.unwrap().2, Look::Lamps);
    page.save_figure(Subject::Board, Format::Svg);
    let svg = &page.figures[0].picture.svg;
    assert!(svg.find(">on<").unwrap() < svg.find(">off<").unwrap());
}

#[test]
fn whole_lines_are_listed_as_rows_and_columns_and_played_by_any_two_coins() {
    let mut page = Page::open("#/solver?board=HTHH/THTT/HTHH&rule=whole-line");
    assert_eq!(checklist(&page), "Row 2, Column b");
    page.act(SolverAction::PlayCopy);
    page.tap("b2 c2");
    page.drag("b1", "b2");
    page.says("Solved in 2 moves");
}

#[test]
fn a_copy_is_played_by_its_switches_and_leaves_the_puzzle_alone() {
    let mut page = Page::open(STATUES);
    page.act(SolverAction::Tick(0));
    page.act(SolverAction::PlayCopy);
    page.says("Press the switches to set all the dials to 0.");
    page.tap("a1");
    page.says("switches under the board");
    page.act(PlayAction::Hint);
    page.act(PlayAction::Hint);
    page.says("plays this move twice. Press “Left”.");
    (0..4).for_each(|_| page.act(Gesture::Pick(Target::Move(2))));
    page.act(Action::Undo);
    assert_eq!(page.board(), "213");
    page.restart();
    page.act(SolveAction::Ask);
    page.act(PlayerAction::Seek(99));
    page.says("Solved in 7 moves");
    assert!(page.link().starts_with("#/play?v=2&board=210&faces=4"));
    page.follow("#/solver");
    assert_eq!(checklist(&page), "Left ×2✓, Middle");
}

#[test]
fn a_setter_makes_dials_with_an_exact_par_and_play_keeps_its_own_difficulty() {
    let mut page = Page::open("#/solver?board=000/000/000&faces=3&rule=plus&title=Week+1");
    page.act(SetterAction::Options(OptionChange::ExactPar("2".into())));
    page.act(SetterAction::MakePuzzle);
    page.act(ShareAction::Copy(Clip::ChallengeLink));
    page.act(Action::Dismiss);
    page.says("2 moves, proved shortest");
    assert!(page.clipboard.contains(&format!("#/play?v=2&board={}", page.board())));
    assert!(page.clipboard.ends_with("title=Week+1&challenge=1"));
    page.act(SetterAction::MakeWorksheet);
    assert!(page.worksheet().puzzles().iter().all(|it| it.solution.len() == 2));
    assert!(page.worksheet().sheet().task().contains("After 2 comes 0. Set all the dials to 0."));
    page.back();
    page.act(SolverAction::PlayCopy);
    page.act(NewGameAction::Make);
    assert!(page.coins().has_dials() && page.play_screen().par().unwrap().moves.len() > 2);
}

#[test]
fn what_is_for_two_faces_says_so() {
    let mut page = Page::open(&STATUES.replace("solver", "cube"));
    page.warns("Explore is for coins with two faces");
    assert_eq!(checklist(&page), "Left ×2, Middle");
    page.act(SolverAction::AskWhy);
    for topic in [Topic::Finding, Topic::Shortest] {
        page.act(WhyAction::Topic(topic));
        page.says("for coins with two faces");
    }
    page.act(WhyAction::Close);
    page.act(SolverAction::PlayCopy);
    page.act(PlayAction::ExploreCopy);
    page.warns("two faces");
    for link in ["#/chessboard?board=0120&faces=3", "#/null-sets?board=012&faces=3&set=Hb1"] {
        page.visit(link);
        page.warns("two faces");
    }
}

#[test]
fn tapping_out_a_puzzle_leaves_no_trail_in_storage() {
    let mut page = Page::open("#/solver?board=HHH/HHH&rule=single");
    page.tap("a1");
    let records = page.disk.items.len();
    page.tap("b1 c1 a2");
    assert_eq!((page.disk.items.len(), page.help_seen()), (records, HelpSeen::Nothing));
}
