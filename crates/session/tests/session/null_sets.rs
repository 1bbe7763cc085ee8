//! The workbench and the 4×4 challenge.

use crate::page::Page;
use coincube_session::Action;
use coincube_session::model::setup::Setup;
use coincube_session::model::{Exploration, presets, workbench};
use coincube_session::screens::common::Fold;
use coincube_session::screens::common::explore::ExploreAction;
use coincube_session::screens::null_sets::{ChallengeAction, NullSetsAction};
use coincube_solver::null_basis;

const CHALLENGE: &str = "#/null-sets?task=4x4";
const ANSWER: &str = "Hb1 Hb2 Hc3 Vc2 Vc3 Db2 Dc2 Db3";

/// The 3×4, with its two independent sets kept.
fn worked_example() -> Page {
    let mut page = Page::open("#/null-sets?board=HHHH/HHHH/HHHH");
    page.unfold(Fold::Finder);
    page.act(NullSetsAction::KeepBasis);
    page
}

#[test]
fn a_set_is_kept_once_it_is_null_and_only_once() {
    let mut page = Page::open("#/null-sets?board=HHH/HHH/HHH");
    page.play("Hb1 Hb2 Hb3 Va2 Vb2");
    page.act(NullSetsAction::Keep);
    assert_eq!(page.status(), "5 moves, with 3 coins left flipped.");
    page.play("Vc2");
    assert_eq!(page.status(), "A null set of 6 moves: independent.");
    page.act(NullSetsAction::Keep);
    assert_eq!(page.status(), "Kept as a: independent.");
    page.act(NullSetsAction::Keep);
    page.says("All found");
    assert_eq!(page.workbench().kept.len(), 1);
    assert!(page.game().played().is_empty(), "the game is not touched");
}

#[test]
fn selected_sets_combine_and_the_sum_plays_back_to_the_start() {
    let mut page = worked_example();
    page.act(NullSetsAction::Select(0, true));
    assert!(!page.null_sets().can_combine());
    page.act(NullSetsAction::Select(1, true));
    page.act(NullSetsAction::CombineSelected);
    assert_eq!(page.status(), "A null set of 8 moves: = a + b.");
    assert_eq!(page.null_sets().combination.as_ref().unwrap().addends.len(), 2);

    page.act(NullSetsAction::PlayDraft);
    page.wait(400);
    assert_eq!(page.status(), "1 of 8 played, with 3 coins left flipped.");
    page.wait(7 * 800);
    assert_eq!(page.position(), Some((8, 8)));
    assert_eq!(page.board(), "HHHH/HHHH/HHHH");

    page.act(NullSetsAction::Clear);
    page.act(Action::Undo);
    assert_eq!(page.position(), None);
    assert_eq!(page.null_sets().combination, None);
}

#[test]
fn a_selection_stays_with_its_set_when_places_change() {
    let mut page = worked_example();
    page.act(NullSetsAction::Select(0, true));
    page.act(NullSetsAction::RemoveSelected);
    page.act(NullSetsAction::RemoveSelected);
    assert_eq!(page.null_sets().left_to_find(), Some(1));
    page.act(NullSetsAction::Select(0, true));
    page.act(Action::Undo);
    assert_eq!(page.null_sets().selected_places(), [1]);
}

#[test]
fn a_smaller_board_says_which_sets_it_costs_and_undo_returns_them() {
    let mut page = Page::open("#/null-sets?board=HHHH/HHHH/HHHH/HHHH");
    for set in Exploration::four_by_four().workbench.kept {
        page.play(&page.game().moves().names(&set).join(" "));
        page.act(NullSetsAction::Keep);
    }
    page.act(ExploreAction::Setup(Setup::Rows("3".into())));
    page.says("drops 4 null sets");
    page.act(Action::Undo);
    assert_eq!(page.workbench().kept.len(), 6);
}

#[test]
fn the_challenge_is_stored_resumed_and_left() {
    let mut page = Page::open("#/null-sets?board=TTT&moves=Hb1");
    let interrupted = page.exploration().clone();
    page.act(ChallengeAction::Take);
    page.play(ANSWER);
    page.act(NullSetsAction::Keep);
    page.act(NullSetsAction::Select(0, true));
    assert!(!page.null_sets().can_remove(), "given sets stay");
    page.act(ChallengeAction::Leave);
    assert_eq!(*page.exploration(), interrupted);

    let mut later = Page::open_with("#/null-sets", page.disk);
    later.act(ChallengeAction::Take);
    assert_eq!(later.null_sets().left_to_find(), Some(1));
    later.act(ChallengeAction::Hint);
    assert!(later.null_sets().hints_shown()[0].contains("take g and reflect it"));
    later.act(NullSetsAction::OpenKept(6));
    later.transform("Reflect left to right");
    later.act(NullSetsAction::Keep);
    later.says("Solved!");
    assert!(later.null_sets().hints_shown().is_empty());
}

#[test]
fn a_reflection_of_a_given_set_is_named_by_its_make_up() {
    let mut page = Page::open(CHALLENGE);
    for (place, symmetry, make_up) in [
        (4, "Reflect in the uphill diagonal", "= a + b + c + d + e"),
        (5, "Reflect in the downhill diagonal", "= a + b + c + d + f"),
    ] {
        page.act(NullSetsAction::OpenKept(place));
        page.transform(symmetry);
        page.says(make_up);
    }
}

#[test]
fn from_any_seventh_set_the_hints_lead_to_an_eighth() {
    let given = Page::open(CHALLENGE);
    let moves = given.game().moves();
    let basis = null_basis(moves, &mut ()).unwrap().sets;
    let mut sevenths = 0;
    let mut without_new_image = 0;
    for chosen in 0..256 {
        let addends = (0..8).filter(|place| chosen >> place & 1 == 1).map(|place| &basis[place]);
        let set = workbench::sum(moves, addends);
        if given.null_sets().survey().span.make_up(&moves.set(&set)).is_some() {
            continue;
        }
        sevenths += 1;
        let mut page = Page::open(&format!("{CHALLENGE}&shelf={}", moves.names(&set).join(".")));
        page.act(ChallengeAction::Hint);
        if page.null_sets().hints_shown()[0].starts_with("No reflection") {
            without_new_image += 1;
        }
        page.act(ChallengeAction::ShowAnswer);
        page.act(NullSetsAction::Keep);
        page.says("Solved!");
        assert!(!page.null_sets().has_help());
    }
    assert_eq!(sevenths, 192);
    assert_eq!(without_new_image, 64);
}

#[test]
fn removing_a_coin_says_which_sets_it_costs() {
    let mut page = worked_example();
    page.act(NullSetsAction::EditShape(true));
    page.tap("b2");
    page.says("This board drops 2 null sets");
}

#[test]
fn a_preset_of_the_same_board_keeps_the_sets() {
    let mut page = worked_example();
    page.act(ExploreAction::OpenPreset(presets::NULL_SETS[1]));
    assert_eq!(page.workbench().kept.len(), 2);
}

#[test]
fn sets_that_cancel_say_so_and_stay_on_their_own_board() {
    let mut page = worked_example();
    page.act(NullSetsAction::Select(0, true));
    page.act(NullSetsAction::Select(1, true));
    page.act(NullSetsAction::CombineSelected);
    page.act(NullSetsAction::Keep);
    page.act(NullSetsAction::Select(2, true));
    page.act(NullSetsAction::CombineSelected);
    assert_eq!(page.status(), "a + b + c is the empty set: every move in it cancels.");
    page.act(ExploreAction::OpenPreset(presets::NULL_SETS[0]));
    assert_eq!(page.null_sets().combination, None);
}

#[test]
fn a_set_that_is_opened_again_does_not_bring_its_old_player() {
    let mut page = worked_example();
    page.act(NullSetsAction::OpenKept(0));
    page.act(NullSetsAction::PlayDraft);
    page.wait(1200);
    page.act(NullSetsAction::Clear);
    page.act(NullSetsAction::OpenKept(0));
    assert_eq!(page.position(), None);
}

#[test]
fn a_board_with_no_null_set_does_not_ask_for_one() {
    Page::open("#/null-sets?board=HHH").says("This board has no null set to find");
}
