//! Playing, editing and undoing a game.

use crate::page::{Page, random_game};
use coincube_session::Action;
use coincube_session::model::Look;
use coincube_session::model::gesture::Tool;
use coincube_session::model::setup::{GoalChoice, RuleChange, RuleChoice, Setup};
use coincube_session::model::{HelpSeen, presets, words};
use coincube_session::screens::play::{PlayAction, SolveAction};
use coincube_session::screens::solver::EditAction;
use coincube_solver::{Direction, Effort, solve};

const TWO_MOVES: &str = "#/play?board=HTH/THT/HTH";

#[test]
fn the_opening_takes_two_moves_and_demonstrates_the_first() {
    let mut page = Page::open("");
    let par = page.play_screen().par().unwrap();
    assert_eq!(par.moves.len(), 2);
    assert_eq!(page.game().moves().name(par.moves[0]), "Hb1");
    assert!(page.play_screen().demonstrates());
    page.play("Hb1");
    page.act(Action::Undo);
    assert!(!page.play_screen().demonstrates());
}

#[test]
fn every_preset_can_be_solved() {
    for preset in presets::CUBES.iter().chain(&presets::NULL_SETS) {
        let answer = solve(&preset.puzzle(), Effort::Standard, &mut ());
        assert!(answer.solution().is_some(), "{}", preset.name);
    }
}

#[test]
fn a_win_is_judged_against_par() {
    let mut page = Page::open(TWO_MOVES);
    page.play("Hb2");
    assert_eq!(page.status(), "3 coins to turn.");
    page.play("Vb2");
    assert_eq!(page.status(), "Solved in 2 moves: on par, the fewest possible!");
    page.act(PlayAction::Restart);
    page.play("Hb1 Hb2 Hb1 Vb2");
    page.says("Solved in 4 moves: 2 over the par of 2.");
}

#[test]
fn every_edit_is_one_step_to_undo_and_a_refusal_is_none() {
    let mut page = Page::open("#/solver?board=HH/HH");
    page.act(EditAction::Take(Tool::Turn));
    page.tap("a1");
    page.act(EditAction::Setup(Setup::Columns("3".into())));
    page.act(EditAction::Take(Tool::Shape));
    page.tap("b2");
    assert_eq!(page.board(), "THH/H_H");
    page.act(EditAction::Setup(Setup::Rows("5000".into())));
    page.warns("the limit is 10,000 cells");
    for board in ["THH/HHH", "TH/HH", "HH/HH"] {
        page.act(Action::Undo);
        assert_eq!(page.board(), board);
    }
    assert_eq!(page.alert(), None);
    page.act(Action::Redo);
    assert_eq!(page.board(), "TH/HH");
}

#[test]
fn the_rule_editor_changes_one_part_of_a_rule_at_a_time() {
    let mut page = Page::open("#/solver?board=HHHH/HHHH/HHHH");
    for (change, rule) in [
        (RuleChange::Choose(RuleChoice::Line), "line:2"),
        (RuleChange::Length("3".into()), "triple"),
        (RuleChange::Direction(Direction::Uphill, false), "line:3:HVD"),
        (RuleChange::PatternTurns(false), "line:3:HVD"),
        (RuleChange::Choose(RuleChoice::Pattern), "pattern:xx/x_:turn"),
        (RuleChange::PatternCell { row: 3, column: 3 }, "pattern:xx/xx:turn"),
        (RuleChange::PatternClips(true), "pattern:xx/xx:turn:clip"),
        (RuleChange::List("a1 b1\nc2".into()), "moves:a1.b1,c2"),
    ] {
        page.act(EditAction::Setup(Setup::Rule(change)));
        assert_eq!(page.game().moves().rule().to_string(), rule);
    }
    page.act(EditAction::Setup(Setup::Rule(RuleChange::List("z9".into()))));
    page.warns("where this board has no coin");
}

#[test]
fn a_goal_picture_follows_the_shape() {
    let mut page = Page::open("#/solver?board=TH/HT&rule=single");
    page.act(EditAction::Setup(Setup::Goal(GoalChoice::Present)));
    page.act(EditAction::Setup(Setup::Columns("3".into())));
    assert_eq!(page.game().now().goal().to_string(), "THH/HTH");
}

#[test]
fn each_kind_of_rule_has_its_own_words() {
    for (rule, turned) in [
        ("triple", "three neighbours in a line: across"),
        ("line:2", "2 neighbours in a line: across"),
        ("line:3:HV", "three neighbours in a line: across (H) or down (V)."),
        ("plus", "a coin and its neighbours"),
        ("pattern:xx", "a fixed pattern of 2 coins. All of it must lie on coins."),
    ] {
        let text = words::rule(presets::puzzle("HHH/HHH", rule).moves(), Look::Coins);
        assert!(text.starts_with(&format!("A move turns over {turned}")), "{text}");
    }
}

#[test]
fn a_reload_keeps_undo_and_redo_and_a_link_its_moves() {
    let mut page = Page::open("");
    page.play("Hb1 Va2 Db2");
    page.act(Action::Undo);
    assert!(page.link().contains("moves=Hb1.Va2&"), "{}", page.link());
    let before = page.play_screen().document.history.clone();
    page.reload();
    assert_eq!(page.play_screen().document.history, before);

    let mut friend = Page::open(&page.link());
    friend.act(Action::Undo);
    assert!(friend.link().contains("moves=Hb1&"), "{}", friend.link());
}

#[test]
fn undo_and_redo_stay_in_this_game() {
    let mut page = Page::open("#/play?board=TTT");
    page.visit(TWO_MOVES);
    page.play("Hb1 Hb2 Hb3");
    page.visit("#/play?board=TTTH");
    page.back();
    for (action, played) in [(Action::Undo, ""), (Action::Redo, "Hb1 Hb2 Hb3")] {
        for _ in 0..9 {
            page.act(action.clone());
        }
        assert_eq!(page.game().start().board().to_string(), "HTH/THT/HTH");
        assert_eq!(page.played(), played);
    }
}

#[test]
fn a_double_click_counts_twice_only_where_people_mean_it_to() {
    let mut page = Page::open(TWO_MOVES);
    page.play("Hb1 Hb2 Hb3");
    page.double_click(Action::Undo, Action::Undo);
    assert_eq!(page.game().played().len(), 1);
    page.double_click(PlayAction::Restart, SolveAction::Ask);
    assert_eq!(page.help_seen(), HelpSeen::Nothing);
}

#[test]
fn a_stray_tap_does_not_hide_a_win() {
    let mut page = Page::open(TWO_MOVES);
    page.tap("a2 c2 b1 b3 b3");
    page.says("Solved in 2 moves: on par, the fewest possible! Picked b3.");
}

#[test]
fn a_rule_that_is_chosen_from_the_list_starts_as_one_that_fits() {
    let wide = "H".repeat(90);
    for board in ["HHHHH", "H/H", "H", "_H/H_", wide.as_str()] {
        for choice in [RuleChoice::List, RuleChoice::Any] {
            let mut page = Page::open(&format!("#/solver?board={board}"));
            page.act(EditAction::Setup(Setup::Rule(RuleChange::Choose(choice))));
            assert_eq!(
                (page.alert(), RuleChoice::of(page.game().moves().rule())),
                (None, Some(choice))
            );
            assert!(!page.game().moves().all().is_empty());
        }
    }
}

#[test]
fn a_board_that_was_only_opened_gets_a_light_search_and_an_offer_to_go_on() {
    let mut page = Page::start(&random_game(26, 26), Default::default());
    let asked = |page: &Page| page.jobs.last().unwrap().request.to_text();
    assert!(asked(&page).contains(r#""effort":"Light","milliseconds":2000"#));
    assert!(!page.play_screen().offers_more_search());
    page.work();
    assert!(page.play_screen().offers_more_search());

    let par = page.play_screen().par();
    page.send(PlayAction::GoOnWithPar);
    assert!(asked(&page).contains("UntilStopped") && !page.play_screen().offers_more_search());
    page.wait(250);
    page.press(page.play_screen().par_progress());
    assert_eq!(page.play_screen().par(), par);
    page.send(PlayAction::GoOnWithPar);
    assert!(page.play_screen().tasks.par.is_running());

    assert!(!Page::open("#/play?board=TTT").play_screen().offers_more_search());
}
