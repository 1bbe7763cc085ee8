//! The strategy lab.

use crate::page::Page;
use coincube_session::Action;
use coincube_session::model::ScreenName;
use coincube_session::model::notice::Clip;
use coincube_session::model::painting::{Colouring, Stroke};
use coincube_session::screens::common::Fold;
use coincube_session::screens::common::player::PlayerAction;
use coincube_session::screens::lab::{LabAction, LabQuestion, PROOF_STEPS};
use coincube_session::shell::ShareAction;

const LAB: &str = "#/chessboard?view=lab";

#[test]
fn a_painted_plan_beats_the_warden_and_is_played() {
    let mut page = Page::open(&format!("{LAB}&squares=2"));
    page.act(LabAction::PlayPlan);
    page.warns("does not work yet");
    for stroke in [Stroke::Corner(0), Stroke::Corner(1), Stroke::Choose(1), Stroke::Corner(2)] {
        page.act(stroke);
    }
    assert_eq!(page.status(), "2 of 4 corners reach every key.");
    page.act(Stroke::Corner(3));
    page.act(LabAction::Ask(LabQuestion::Warden));
    page.says("cannot beat this plan");
    page.act(LabAction::PlayPlan);
    assert_eq!(page.screen(), ScreenName::Chessboard);
    assert!(page.link().contains("plan=0011"), "{}", page.link());
}

#[test]
fn three_squares_fall_to_the_warden_unless_the_prisoner_may_pass() {
    let mut page = Page::open(LAB);
    page.act(LabAction::NaturalPlan { may_pass: false });
    page.act(LabAction::Ask(LabQuestion::Warden));
    page.says("The warden lays THH and hides key 0.");
    page.act(LabAction::Ask(LabQuestion::Search));
    page.says("cannot be completed. Divisibility");
    page.act(LabAction::MayPass(true));
    page.says("This plan works");
}

#[test]
fn the_natural_plan_serves_all_but_its_own_corners() {
    let plan = Colouring::natural_plan(false);
    for corner in 0..8 {
        assert_eq!(plan.lacking(corner), Vec::from_iter(plan.painted()[corner]));
    }
}

#[test]
fn the_proofs_ring_as_many_corners_as_they_say_and_leave_the_plan_alone() {
    assert_eq!(PROOF_STEPS.map(|step| step.ringed().len()), [3, 6, 7, 1, 3, 6]);
    let mut page = Page::open(LAB);
    page.act(LabAction::Ask(LabQuestion::Proofs(1)));
    page.act(PlayerAction::Next);
    page.act(PlayerAction::Next);
    page.says("Three keys need 9");
    page.act(Stroke::Corner(0));
    page.act(PlayerAction::Close);
    assert!(page.lab().colouring().is_blank());
}

#[test]
fn a_search_completes_the_colouring_as_one_step_to_undo() {
    let mut page = Page::open(&format!("{LAB}&squares=5&keys=4"));
    page.act(Stroke::CornerWithKey(0, 2));
    page.act(LabAction::Ask(LabQuestion::Search));
    page.says("This plan works");
    assert_eq!(page.lab().colouring().painted()[0], Some(2));
    page.act(Action::Undo);
    assert_eq!(page.lab().colouring().painted().iter().flatten().count(), 1);
}

#[test]
fn a_stopped_search_claims_nothing_and_painting_ends_one() {
    let mut page = Page::open(LAB);
    page.send(LabAction::Ask(LabQuestion::Search));
    page.send(Stroke::Corner(0));
    assert!(page.jobs.is_empty());
    page.send(LabAction::Ask(LabQuestion::Search));
    page.wait(250);
    page.press(page.lab().strategy.progress());
    page.says("Unknown: the search was stopped");
}

#[test]
fn the_table_of_most_keys_opens_its_plans() {
    let mut page = Page::open(LAB);
    assert!(page.lab().most_keys.output().is_none());
    page.unfold(Fold::MostKeys);
    page.act(LabAction::BestPlan { squares: 6, may_pass: true });
    page.says("6 squares, may pass: 5 keys. One more fails.");
    assert!(page.lab().colouring().works());
}

#[test]
fn a_corner_is_named_and_drawn_as_the_game_lays_it() {
    let link = "squares=4&keys=4&plan=0011223333221100";
    let lab = Page::open(&format!("{LAB}&{link}"));
    let colouring = lab.lab().colouring();
    assert_eq!(colouring.corner_name(1), "THHH");
    for corner in 0..16 {
        let coins = colouring.coins_at(corner);
        assert_eq!(coins.to_string(), colouring.corner_name(corner));
        let game = Page::open(&format!("#/chessboard?{link}&board={coins}&flipped=1"));
        let reading = game.round().plan().read(game.coins());
        assert_eq!(reading, colouring.painted()[corner].map(usize::from));
    }
}

#[test]
fn a_plan_that_has_been_played_is_still_in_the_lab() {
    let mut page = Page::open(LAB);
    page.act(LabAction::NaturalPlan { may_pass: true });
    let plan = page.lab().colouring().clone();
    page.act(LabAction::PlayPlan);
    page.reload();
    page.back();
    assert_eq!(page.screen(), ScreenName::Lab);
    assert_eq!(*page.lab().colouring(), plan);
    page.forward();
    page.restart();
    page.follow(LAB);
    assert_eq!(*page.lab().colouring(), plan);
}

#[test]
fn the_keys_follow_the_squares_unless_fewer_were_chosen() {
    for (keys, may_pass, expected) in [(3, false, 4), (3, true, 4), (4, true, 5), (2, false, 2)] {
        let mut page = Page::open(LAB);
        page.act(LabAction::Keys(keys.to_string()));
        page.act(LabAction::MayPass(may_pass));
        page.act(LabAction::Squares("4".into()));
        assert_eq!(page.lab().colouring().terms().keys(), expected);
        page.act(LabAction::Squares("3".into()));
        assert_eq!(page.lab().colouring().terms().keys(), keys);
    }
}

#[test]
fn a_plan_is_typed_and_copied_as_states() {
    let mut page = Page::open("#/chessboard?view=lab");
    page.act(LabAction::InBits(true));
    page.act(LabAction::States("0.00, 0.10\r\n1.01 1.11.".into()));
    assert!(page.lab().colouring().works());
    page.act(ShareAction::Copy(Clip::Plan));
    assert_eq!(page.clipboard, "0.00 0.10\n1.01 1.11");

    let plan = page.link();
    assert!(plan.contains("bits=1"));
    for (text, cause) in [
        ("0.00 1.00", "same coins"),
        ("0.00 1.011", "3 bits"),
        ("0.02", "not a state"),
        ("9.01", "not a state"),
    ] {
        page.act(LabAction::States(text.into()));
        page.warns(cause);
        assert_eq!(page.link(), plan);
    }
}

#[test]
fn the_plan_that_is_found_for_four_squares_is_the_one_that_the_story_teaches() {
    let mut page = Page::open("#/chessboard?view=lab&squares=4&keys=4");
    page.act(LabAction::Ask(LabQuestion::Search));
    assert!(page.link().ends_with("plan=0011223333221100"), "{}", page.link());
}
