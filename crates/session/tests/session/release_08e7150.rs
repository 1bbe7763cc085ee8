//! What release 08e7150 stored, saved and linked opens whole. That release wrote the fixtures
//! while it was played through its screens. If a test here fails, mend the change and not them.

use crate::page::{Disk, Page};
use coincube_session::Action;
use coincube_session::model::ScreenName;
use coincube_session::model::chessboard::{Plan, Role};
use coincube_session::model::graph::Layout;
use coincube_session::model::settings::{Motion, Settings, Theme};
use coincube_session::screens::chessboard::ChessboardAction;
use coincube_session::screens::import::ImportAction;
use coincube_session::screens::null_sets::{ChallengeAction, NullSetsAction};
use coincube_session::shell::LibraryAction;
use coincube_session::store::Section;
use coincube_solver::Goal;
use serde_json::Value;

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../../../tests/data/08e7150/", $name))
    };
}

fn with_its_storage(fragment: &str) -> Page {
    let storage: Value = serde_json::from_str(fixture!("storage.json")).unwrap();
    let [disk, tab] =
        ["localStorage", "sessionStorage"].map(|name| Disk::from_json(&storage[name]));
    Page::open_in_tab(fragment, disk, tab)
}

fn link(name: &str) -> Page {
    let links: Value = serde_json::from_str(fixture!("links.json")).unwrap();
    Page::open(links[name].as_str().unwrap())
}

#[track_caller]
fn shows(page: &Page, title: &str, board: &str, moves: usize) {
    let game = page.game();
    assert_eq!((game.title(), page.board().as_str(), game.played().len()), (title, board, moves));
}

/// A hole, a line rule with two directions, wrapped edges, either face, and an awkward title.
fn is_wrapped(page: &Page) {
    shows(page, "Zoë’s <b>\"odd\"</b> one: 50% & more+", "TTTT/TTTH/TH_T", 2);
    assert!(page.link().contains("board=THHT/HTTH/HH_T&rule=line:3:HV&goal=either&wrap=1"));
}

/// A drawn goal and a move, with sets that Explore opens.
fn is_workbench(page: &mut Page) {
    shows(page, "Workbench", "THT/HTT/HHH", 1);
    assert_eq!(*page.game().start().goal(), "TTT/HHH/HHH".parse::<Goal>().unwrap());
    page.follow("#/null-sets");
    has_the_workbench_sets(page);
}

fn has_the_workbench_sets(page: &mut Page) {
    page.says("2 moves, with 4 coins left flipped");
    assert_eq!((page.board().as_str(), page.workbench().kept.len()), ("TTH/HHT/HHT", 1));
    page.act(NullSetsAction::OpenKept(0));
    page.says("Null set a, with 6 moves");
}

/// A list of moves, one of them named for another cell, with the solver hidden.
fn is_dare(page: &mut Page) {
    shows(page, "Dare", "TH/HT", 0);
    assert!(page.game().hides_help);
    for (coin, board) in [("b1", "TH/TH"), ("a1", "HH/TT")] {
        page.tap(coin);
        assert_eq!(page.board(), board);
    }
}

fn has_the_shelf(page: &mut Page) {
    let [dare, workbench, wrapped] = page.entries(Section::Kept).try_into().unwrap();
    page.act(LibraryAction::Open(dare));
    is_dare(page);
    page.act(LibraryAction::Open(workbench));
    is_workbench(page);
    page.act(LibraryAction::Open(wrapped));
    is_wrapped(page);
}

/// The seventh set is the user's. Only that one has this mirror image to complete the challenge.
fn has_one_set_to_find(page: &mut Page) {
    assert_eq!(page.null_sets().left_to_find(), Some(1));
    page.act(NullSetsAction::OpenKept(6));
    page.transform("Reflect left to right");
    page.act(NullSetsAction::Keep);
    assert_eq!(page.null_sets().left_to_find(), Some(0));
}

#[test]
fn its_settings_shelf_challenge_and_chapters_are_kept() {
    let mut page = with_its_storage("");
    let settings = Settings {
        theme: Theme::Dark,
        motion: Motion::Off,
        has_help_key: false,
        ..Settings::default()
    };
    assert_eq!(page.session.context.settings, settings);
    has_the_shelf(&mut page);

    page.follow("#/null-sets");
    page.act(ChallengeAction::Take);
    has_one_set_to_find(&mut page);

    page.follow("#/learn");
    assert_eq!(page.progress().chapters, [0, 1, 3]);
    assert_eq!(page.link(), "#/learn?chapter=5");
}

#[test]
fn its_tabs_game_is_kept_with_undo_and_redo_and_so_is_the_game_before() {
    let mut page = with_its_storage("");
    shows(&page, "Unfinished", "HHTH/HHTT/TTHH", 2);
    page.act(Action::Redo);
    shows(&page, "Unfinished", "HTTH/HHHT/TTHT", 3);
    for _ in 0..3 {
        page.act(Action::Undo);
    }
    shows(&page, "Unfinished", "HTHH/THTT/HTHH", 0);

    let entries = page.session.store.entries();
    let earlier = entries.into_iter().find(|entry| entry.summary().unwrap().title == "Earlier");
    page.act(LibraryAction::Open(earlier.unwrap()));
    shows(&page, "Earlier", "TTT", 0);
}

#[test]
fn its_files_open_whole() {
    let mut page = Page::open("");
    page.import(fixture!("game.coincube"));
    is_workbench(&mut page);

    let mut page = Page::open("");
    page.act(ImportAction::OpenFile(Ok(fixture!("shelf.coincube").into())));
    page.act(ImportAction::KeepAll);
    has_the_shelf(&mut page);
}

#[test]
fn its_links_to_games_open_whole() {
    is_wrapped(&link("wrapped"));
    is_dare(&mut link("dare"));
    let mut helped = link("helped");
    helped.play("Vb2");
    helped.says("Solved in 2 moves, with the solver’s help");
    for (name, board) in
        [("pattern", "TT/TT"), ("plus", "HTH/TTT/HTH"), ("rowColumn", "TTT/THH/THH")]
    {
        assert_eq!(link(name).board(), board);
    }
}

#[test]
fn its_links_to_null_sets_and_the_cube_open_whole() {
    let mut workbench = link("workbench");
    assert_eq!((workbench.game().title(), workbench.played().as_str()), ("Workbench", "Vc2"));
    has_the_workbench_sets(&mut workbench);

    let mut challenge = link("challenge");
    assert_eq!(challenge.board(), "HHHH/HHHH/HHHH/TTTH");
    has_one_set_to_find(&mut challenge);

    let layers = link("layers");
    assert_eq!((layers.cube().layout(), layers.board().as_str()), (Layout::Layers, "HT/TT"));
    layers.says("3 moves from the goal");
    let camera = link("camera");
    assert_eq!(camera.cube().layout(), Layout::Hypercube);
    assert!(camera.link().contains("camera=240,480,-240,-480,48,46,1300"));
}

#[test]
fn its_links_to_rounds_keep_their_roles_and_name_the_same_keys() {
    for (name, role) in
        [("warden", Role::Warden), ("firstPrisoner", Role::First), ("everyone", Role::Everyone)]
    {
        let page = link(name);
        assert!(page.round().role() == role && page.round().has_size(2, 4), "{name}");
    }
    for (name, board, key) in
        [("secondPrisoner", "HHTH/TTTT", 2), ("flipped", "HTHT/HTHH/TTHH/THHH", 9)]
    {
        let mut page = link(name);
        assert_eq!((page.round().role(), page.board().as_str()), (Role::Second, board));
        page.tap_cell(key);
        page.says(&format!("read as square {key} "));
    }
}

#[test]
fn its_links_to_plans_and_chapters_open_whole() {
    let mut plan = link("plan");
    assert!(matches!(plan.round().plan(), Plan::Painted(_)));
    let corner: usize = plan.coins().tails().ones().map(|square| 1 << square).sum();
    plan.act(ChessboardAction::Pass);
    plan.says(&format!("the second named box {}", [0, 1, 2, 3, 3, 2, 1, 0][corner]));

    let mut flipped = link("planFlipped");
    assert_eq!(flipped.board(), "THH");
    flipped.act(ChessboardAction::ChooseBox(1));
    flipped.says("read as box 1");

    assert_eq!(link("lab").link(), "#/chessboard?view=lab&squares=3&keys=4&pass=1&plan=01233___");
    assert_eq!(link("learn").link(), "#/learn?chapter=7");
}

#[test]
fn links_that_its_manual_allowed_open_though_it_never_wrote_them() {
    assert_eq!(Page::open("#/play?v=1&board=TTTH&unknown=ignored").board(), "TTTH");
    let cube = Page::open("#/cube?layout=hypercube");
    assert_eq!((cube.screen(), cube.cube().layout()), (ScreenName::Cube, Layout::Hypercube));
    assert_eq!(Page::open("#/chessboard?squares=16").coins().cells(), 16);
    assert_eq!(Page::open("#/chessboard?board=THHT&role=first").board(), "THHT");
}
