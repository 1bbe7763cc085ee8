//! Version 1 of the records of documents, wins, help and the location. The fixture has every
//! origin and every stored view. It is a released format: never edit it.

use crate::page::{Disk, Page};
use coincube_session::Action;
use coincube_session::model::graph::Layout;
use coincube_session::model::{Given, HelpSeen, ScreenName, SearchBox};
use coincube_session::screens::chessboard::ChessboardAction;
use coincube_session::screens::play::{DailyAction, SolveAction};
use coincube_session::store::Section;

const EXPORT: &str = include_str!("../fixtures/documents-1.coincube");

fn from_storage() -> Page {
    let (_header, records) = EXPORT.split_once('\n').unwrap();
    Page::open_with("", Disk::from_json(&serde_json::from_str(records).unwrap()))
}

#[test]
fn the_library_lists_them_from_storage_and_from_the_export() {
    let mut imported = Page::open("");
    imported.import(EXPORT);
    for page in [from_storage(), imported] {
        assert_eq!(
            page.library(Section::Unfinished),
            [
                "A chessboard round: 2×2, for everyone, not finished",
                "The 4×4 challenge: Challenge, 1 null set",
                "A 3×3 board: Explore, 1 move, 1 null set",
                "Pasted: Worksheet of 2 puzzles, 4×4, medium",
                "Pasted: No moves yet",
                "Daily puzzle, 2027-01-03: 1 move",
                "Level 2: Slant: 2 moves",
                "Slant (copy): 1 move",
            ]
        );
        assert_eq!(page.library(Section::Recent)[1..], ["Looked at: No moves yet"]);
    }
}

#[test]
fn games_open_with_their_undo_solution_help_and_best_win() {
    let mut page = from_storage();
    assert_eq!((page.game().title(), page.position()), ("Pasted", Some((0, 2))));
    assert_eq!(page.help_seen(), HelpSeen::Solution);

    page.open_level(2);
    assert_eq!((page.played().as_str(), page.help_seen()), ("Hb1 Va2", HelpSeen::Hint));
    page.act(Action::Redo);
    assert_eq!(page.played(), "Hb1 Va2 Hb3");

    page.open_level(1);
    let best = page.play_screen().best_win(&page.session.context).unwrap();
    assert_eq!((page.played().as_str(), best.played().len()), ("", 2));

    page.act(DailyAction::Today);
    assert_eq!(page.played(), "Hb1");
}

#[test]
fn explore_opens_with_each_view_as_it_was_left() {
    let mut page = from_storage();
    assert_eq!(page.session.explore_view(), ScreenName::Shapes);
    page.follow("#/null-sets?view=shapes");
    let view = page.explore_document().view.clone();
    assert_eq!(view.search_box, SearchBox { rows: Some(3), columns: Some(4), coins: None });
    assert!(page.shapes().found(0).is_some());
    assert_eq!(view.cube.layout, Some(Layout::Layers));

    page.follow("#/null-sets");
    let null_sets = page.null_sets();
    assert_eq!((null_sets.given(), null_sets.to_find()), (Given::Chosen, 1));
    assert_eq!((null_sets.selected_places(), page.workbench().question()), (vec![0], "Why?"));
    page.follow("#/null-sets?task=4x4");
    assert_eq!(page.null_sets().left_to_find(), Some(1));
}

#[test]
fn a_worksheet_a_round_a_plan_and_the_tour_open_as_they_were_left() {
    let mut page = from_storage();
    page.follow("#/play?view=worksheet");
    assert!(page.worksheet().document.view.was_printed && page.link().ends_with("seed=59373040"));
    page.follow("#/chessboard");
    page.act(ChessboardAction::Uncover);
    assert_eq!((page.board().as_str(), page.round().shown_key()), ("TT/TH", Some(2)));
    page.follow("#/chessboard?view=lab");
    assert!(page.link().ends_with("plan=01__"));
    for (link, guess) in [("#/chessboard?view=story", 0), ("#/learn", 1)] {
        page.follow(link);
        assert_eq!(page.learn().attempt().guess, Some(guess));
    }
}

#[test]
fn a_stored_win_keeps_the_help_that_came_before_it() {
    let record = include_str!("../fixtures/won-game-1.txt");
    let link = "#/play?board=TTT&rule=triple&goal=heads";
    let mut page =
        Page::open_with(link, Disk::with(&[("coincube.document.game.1-1", record.trim_end())]));
    page.act(SolveAction::Ask);
    page.visit(&format!("{link}&moves=Hb1"));
    assert_eq!(page.help_seen(), HelpSeen::Solution);
    page.says("Solved in 1 move: on par");
}

#[test]
fn an_absurd_time_is_not_listed() {
    let record = format!("v=1&origin=user&saved={}&keep=lasting\nboard=TTT", u64::MAX / 4);
    let page = Page::open_with("", Disk::with(&[("coincube.document.game.1-1", &record)]));
    assert_eq!(page.entries(Section::Unfinished)[0].summary().unwrap().saved_at, None);
}
