//! Links, Back and Forward never cost any work, and what they leave can be had again.

use crate::cube_opening::SKIP_OPENING;
use crate::page::Page;
use coincube_session::Action;
use coincube_session::model::painting::Stroke;
use coincube_session::model::{ScreenName, presets};
use coincube_session::screens::chessboard::ChessboardAction;
use coincube_session::screens::common::board::Gesture;
use coincube_session::screens::common::explore::ExploreAction;
use coincube_session::screens::null_sets::ChallengeAction;
use coincube_session::screens::play::{DailyAction, NewGameAction, PlayAction};
use coincube_session::shell::LibraryAction;
use coincube_session::store::Section;

const MINE: &str = "#/play?board=HTH/THT/HTH";
const FRIENDS: &str = "#/play?board=TTTH&title=Try+this";

fn in_mid_game() -> Page {
    let mut page = Page::open(MINE);
    page.play("Hb1");
    page
}

#[test]
fn the_game_that_a_link_replaces_is_one_back_away_and_undo_does_not_lead_there() {
    let mut page = in_mid_game();
    page.visit(FRIENDS);
    page.says("make them all heads.");
    page.act(Action::Undo);
    assert_eq!(page.board(), "TTTH");
    page.back();
    assert_eq!(page.board(), "THT/THT/HTH");
}

#[test]
fn it_stays_in_the_library_however_long_the_next_game_is() {
    let mut page = Page::open_with(FRIENDS, in_mid_game().disk);
    for _ in 0..1001 {
        page.send(Gesture::Letter(2, 'H'));
    }
    page.restart();
    let listed = ["Try this: 1001 moves", "A 3×3 game: 1 move"];
    assert_eq!(page.library(Section::Unfinished), listed);

    page.act(LibraryAction::Open(page.entries(Section::Unfinished).remove(1)));
    assert_eq!(page.board(), "THT/THT/HTH");
    page.restart();
    assert_eq!(page.board(), "THT/THT/HTH");
    assert_eq!(page.library(Section::Unfinished), listed);
}

#[test]
fn a_plan_and_a_round_stay_in_the_library_in_the_same_way() {
    let mut page = Page::open("#/chessboard?view=lab");
    page.act(Stroke::Corner(0));
    page.visit("#/chessboard?view=lab&squares=2");
    page.visit("#/chessboard?squares=4&role=warden");
    page.act(ChessboardAction::FinishLaying);
    page.visit("#/chessboard?squares=16");
    assert_eq!(
        page.library(Section::Unfinished),
        [
            "A chessboard round: 2×2, as the warden, not finished",
            "A painted plan: 3 squares, 1 of 8 corners painted"
        ]
    );
}

#[test]
fn links_that_are_only_looked_at_are_listed_once_and_not_as_unfinished() {
    let mut page = Page::open("");
    for link in [MINE, FRIENDS, "#/learn?chapter=2", "#/learn?chapter=3", "#/chessboard", MINE] {
        page.visit(link);
        page.restart();
    }
    assert!(page.library(Section::Unfinished).is_empty());
    assert_eq!(
        page.library(Section::Recent),
        ["Try this: No moves yet", "A 3×3 game: No moves yet"]
    );
}

#[test]
fn explore_has_a_board_of_its_own_and_a_board_passes_only_as_a_copy() {
    let mut page = in_mid_game();
    page.follow("#/cube");
    page.act(SKIP_OPENING);
    assert_eq!(*page.game(), presets::first_board());
    page.back();
    page.act(PlayAction::ExploreCopy);
    page.play("Hb2");
    assert_eq!((page.screen(), page.played()), (ScreenName::Cube, "Hb1 Hb2".into()));
    page.act(ExploreAction::PlayCopy);
    page.play("Hb3");
    assert_eq!((page.screen(), page.played()), (ScreenName::Play, "Hb1 Hb2 Hb3".into()));
    for played in ["Hb1 Hb2", "Hb1"] {
        page.back();
        assert_eq!(page.played(), played);
    }
}

#[test]
fn going_back_to_another_screen_keeps_the_moves_made_since() {
    let mut page = in_mid_game();
    let game = page.play_screen().document.history.clone();
    page.follow("#/cube");
    page.act(SKIP_OPENING);
    page.play("Hb2");
    page.act(Action::Undo);
    page.play("Hb3 Va2");
    page.act(Action::Undo);
    let board = page.explore_document().history.clone();
    page.back();
    assert_eq!(page.play_screen().document.history, game);
    page.forward();
    assert_eq!(page.explore_document().history, board);
}

#[test]
fn going_back_to_an_earlier_board_finds_it_as_it_was_last() {
    let mut page = Page::open("#/cube");
    page.act(SKIP_OPENING);
    page.play("Hb2");
    page.act(ExploreAction::OpenPreset(presets::CUBES[0]));
    page.tap("a1");
    page.back();
    assert_eq!(page.played(), "Hb2");
    page.forward();
    assert_eq!(page.board(), "HTT");
}

#[test]
fn a_link_to_the_same_puzzle_shows_what_it_says() {
    let mut page = in_mid_game();
    page.visit(MINE);
    assert_eq!(page.board(), "HTH/THT/HTH");
    page.says("Your own game of this puzzle is in the library.");
    assert_eq!(page.library(Section::Unfinished), ["A 3×3 game: 1 move"]);
}

#[test]
fn an_unfinished_game_is_in_the_library_whatever_follows_it() {
    let ways: [fn(&mut Page); 4] = [
        |page| page.act(NewGameAction::Make),
        |page| page.act(DailyAction::Today),
        |page| page.act(PlayAction::OpenPreset(presets::GALLERY[0].1[0])),
        |page| {
            page.follow("#/null-sets");
            page.act(ChallengeAction::Take);
        },
    ];
    for way in ways {
        let mut page = in_mid_game();
        way(&mut page);
        assert_eq!(page.library(Section::Unfinished), ["A 3×3 game: 1 move"]);
    }
}

#[test]
fn a_game_is_listed_once_at_its_latest_and_as_recent_when_it_is_won() {
    let mut page = in_mid_game();
    for next in ["Hb1", "Hb2"] {
        page.visit(FRIENDS);
        page.back();
        page.play(next);
    }
    page.act(NewGameAction::Make);
    assert_eq!(page.library(Section::Unfinished), ["A 3×3 game: 3 moves"]);

    page.back();
    page.play("Vb2");
    assert!(page.library(Section::Unfinished).is_empty());
    assert_eq!(page.library(Section::Recent)[0], "A 3×3 game: 4 moves");
}

#[test]
fn the_address_catches_up_with_the_moves_when_the_window_loses_the_focus() {
    let mut page = in_mid_game();
    assert_eq!(page.address(), format!("{MINE}&rule=triple&goal=heads"));
    page.act(Action::Blur);
    assert_eq!(page.address(), format!("{MINE}&rule=triple&goal=heads&moves=Hb1"));
    page.back();
    assert!(page.history.has_left_site);
}
