//! The review of a win, and another try from a mistake.

use crate::page::{Page, random_game};
use coincube_session::Action;
use coincube_session::model::review::Review;
use coincube_session::model::scores::Scored;
use coincube_session::model::{HelpSeen, ScreenName};
use coincube_session::screens::common::player::PlayerAction;
use coincube_session::screens::play::{PlayAction, ReviewAction, SolveAction, Win};

/// Level 3, with par 3. The second move is a mistake, which the fourth takes back.
fn won_with_a_mistake() -> Page {
    let mut page = Page::open("#/play");
    page.open_level_called("Kite");
    page.play("Hc1 Vb2 Va3 Vb2 Uc3");
    page
}

fn review(page: &Page) -> &Review {
    page.play_screen().review.as_ref().unwrap()
}

fn distances(page: &Page) -> Vec<Option<usize>> {
    (0..=page.game().played().len()).map(|count| review(page).distance(count)).collect()
}

fn win(page: &Page) -> Win {
    page.play_screen().win(&page.session.context).unwrap()
}

#[test]
fn the_chart_has_every_distance_and_is_no_help() {
    let mut page = won_with_a_mistake();
    page.reload();
    assert_eq!(distances(&page), [3, 2, 3, 2, 1, 0].map(Some));
    assert_eq!(review(&page).caption(), "1 move took you no closer.");
    assert_eq!(
        review(&page).repeats_in_words().unwrap(),
        "Moves 2 and 4 were the same move, and cancelled."
    );
    assert_eq!((win(&page).detour, page.help_seen()), (None, HelpSeen::Nothing));
}

#[test]
fn a_wasted_move_shows_the_board_then_and_leaves_the_win_as_it_was() {
    let mut page = won_with_a_mistake();
    let won = win(&page);
    page.act(ReviewAction::Look(0));
    assert_eq!((page.play_screen().looking_at(), page.help_seen()), (None, HelpSeen::Nothing));

    page.act(ReviewAction::Look(1));
    assert_eq!(page.board(), "HHHH/THHT/THTH/TTHH");
    assert_eq!(
        page.status(),
        "Your move 2, in orange, raised the distance from 2 to 3. Va3 (a2–a4), in blue, lowers it to 1."
    );
    page.act(ReviewAction::BackToResult);
    assert!(page.surface().unwrap().puzzle.is_solved());
    page.restart();
    assert_eq!(win(&page), won);
}

#[test]
fn a_try_from_a_mistake_is_a_game_with_help_and_undo_brings_the_win_back() {
    let mut page = won_with_a_mistake();
    let won = win(&page);
    page.act(ReviewAction::Look(1));
    page.double_click(ReviewAction::TryFromHere, Action::from(PlayAction::Restart));
    assert_eq!(page.played(), "Hc1");
    page.act(Action::Undo);
    assert_eq!(win(&page), won);

    page.act(Action::Redo);
    page.play("Va3 Uc3");
    page.says("Solved in 3 moves, with the solver’s help.");
    let kite = Scored::Level(page.play_screen().level().unwrap());
    assert_eq!(page.progress().scores.stars(kite), 2);
}

#[test]
fn a_move_on_the_board_under_review_tries_from_there() {
    let mut page = won_with_a_mistake();
    page.act(ReviewAction::Look(1));
    page.play("Db2 Db2 Va3 Uc3");
    assert_eq!(page.played(), "Hc1 Db2 Db2 Va3 Uc3");
    assert!(win(&page).score.was_helped, "it is as long as the first win, but it is another");
}

#[test]
fn the_players_own_null_set_is_named_and_opens_in_explore() {
    let mut page = Page::open("#/play?board=TTTH/HHHH/HHHH/HHHH");
    page.play("Hc2 Hc3 Hb1 Hc4 Vb3 Vc3 Vd3");
    let sets = &review(&page).null_sets;
    assert_eq!(
        review(&page).null_set_in_words(&sets[0]),
        "Moves 1, 2, 4, 5, 6 and 7 made a null set: together they changed nothing."
    );
    page.act(ReviewAction::ExploreNullSet(0));
    assert_eq!((page.screen(), page.workbench().draft.len()), (ScreenName::NullSets, 6));
    page.back();
    page.says("Solved in 7 moves");
}

#[test]
fn dials_are_reviewed_too() {
    let mut page = Page::open("#/play?board=222/000/000&faces=3");
    page.play("Va2 Va2 Va2 Hb1");
    assert_eq!(distances(&page), [1, 3, 2, 1, 0].map(Some));
    assert_eq!(
        review(&page).repeats_in_words().unwrap(),
        "Moves 1, 2 and 3 only turned dials right round."
    );
}

#[test]
fn a_challenge_has_its_chart_but_no_better_move() {
    let mut page = Page::open("#/play?board=TTT/HHH/HHH&challenge=1");
    page.play("Va2 Va2 Hb1");
    page.act(ReviewAction::Look(0));
    assert_eq!((distances(&page)[1], page.play_screen().looking_at()), (Some(2), None));
    assert!(!page.status().contains("Tap"));
}

#[test]
fn no_distance_is_shown_without_its_proof() {
    let mut page = Page::open(&random_game(7, 7));
    // The worker's time is up as soon as it looks at its clock.
    page.worker_tick = 10_000.0;
    page.play("Hb1 Hb3 Hb5 Hb7 Hb1 Hb3 Hb5 Hb7");
    page.win_on_par();
    assert!(distances(&page).contains(&None) && review(&page).outcomes().is_none());
    assert_eq!(review(&page).caption(), "A distance that is not proved is left out.");

    let mut page = Page::start(&random_game(24, 24), Default::default());
    page.worker_tick = 500.0;
    page.act(SolveAction::Ask);
    page.act(PlayerAction::Seek(page.position().unwrap().1));
    assert!(!page.play_screen().par().unwrap().is_shortest() && !review(&page).has_distances());
}
