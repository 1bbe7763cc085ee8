//! What release 04b194c stored, exported and linked opens whole. The README beside the fixtures
//! says what they hold. If a test here fails, mend the change and not the fixture.

use crate::page::{Disk, Page};
use coincube_session::model::graph::Layout;
use coincube_session::model::scores::Scored;
use coincube_session::model::settings::Theme;
use coincube_session::model::tour::Diagram;
use coincube_session::model::{Date, HelpSeen, calendar, levels};
use coincube_session::screens::chessboard::ChessboardAction;
use coincube_session::screens::import::ImportAction;
use coincube_session::screens::play::{DailyAction, NewGameAction};
use coincube_session::shell::LibraryAction;
use coincube_session::store::{MAX_RECENT, Section};
use coincube_session::{Action, Screen};
use serde_json::Value;

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../../../tests/data/04b194c/", $name))
    };
}

fn december(day: u8) -> Date {
    calendar::date(2026, 12, day).unwrap()
}

fn storage() -> Value {
    serde_json::from_str(fixture!("storage.json")).unwrap()
}

/// Loads one of the release's two tabs, as it would be after the update.
fn reloaded_tab(place: usize, disk: Disk) -> Page {
    let tab = &storage()["tabs"][place];
    Page::open_in_tab(tab["address"].as_str().unwrap(), disk, Disk::from_json(&tab["session"]))
}

fn local_storage() -> Disk {
    Disk::from_json(&storage()["local"])
}

/// What is on show, in the words of the README.
fn describe(page: &Page) -> String {
    let sets = |sets: &[Vec<usize>]| {
        let names = sets.iter().map(|set| page.game().moves().names(set).join(" "));
        names.collect::<Vec<_>>().join(", ")
    };
    match &page.session.screen {
        Screen::Worksheet(worksheet) => {
            let first = worksheet.sheet().like.with_positions(&worksheet.puzzles()[0].positions);
            format!("worksheet of {} from {}", worksheet.puzzles().len(), first.start().board())
        }
        Screen::Chessboard(_) => format!("round: {}", page.status()),
        Screen::Lab(_) => format!("plan {}", page.link().rsplit('=').next().unwrap()),
        Screen::Play(_) => {
            format!(
                "game “{}” {} [{}]",
                page.game().title(),
                page.game().start().board(),
                page.played()
            )
        }
        _ => {
            let workbench = page.workbench();
            let draft = sets(std::slice::from_ref(&workbench.draft));
            let (title, board) = (page.game().title(), page.game().start().board());
            format!("sets “{title}” {board} [{}] [{draft}]", sets(workbench.found()))
        }
    }
}

/// Opens each document of the library.
fn listed(page: &mut Page) -> Vec<String> {
    let entries = [Section::Unfinished, Section::Recent].map(|section| page.entries(section));
    let open = |entry| {
        page.act(LibraryAction::Open(entry));
        assert_eq!(page.alert(), None);
        describe(page)
    };
    entries.into_iter().flatten().map(open).collect()
}

/// The first levels, in that release's order.
const LEVELS: [&str; 7] =
    ["First turn", "Slant", "Kite", "Letterbox", "Pinwheel", "No entry", "Plus"];

fn has_the_levels_and_days(page: &mut Page) {
    for (number, moves, stars) in [
        (1, "Hb1 Hc3", 3),
        (2, "Va2 Uc2", 3),
        (3, "Hc1 Va3 Uc3", 2),
        (4, "", 0),
        (5, "Hb2 Vd2", 0),
        (6, "Hc1", 0),
        (7, "Hb1 Va2 Db2", 0),
    ] {
        page.open_level_called(LEVELS[number - 1]);
        let level = page.play_screen().document.scored().unwrap();
        assert_eq!((page.played().as_str(), page.progress().scores.stars(level)), (moves, stars));
        assert_eq!(page.help_seen() == HelpSeen::Solution, number == 4);
    }
    for (day, moves, stars) in [
        (28, "Db2 Ud2 Ud4 Hc4", 3),
        (29, "Hb1 Hb1 Hb1 Vd2 Ud3 Hc4", 2),
        (30, "Hc1 Hc2 Vb3 Uc3 Hc5", 3),
        (31, "Ub2", 0),
    ] {
        page.act(DailyAction::Open(december(day)));
        let daily = Scored::Daily(december(day));
        assert_eq!((page.played().as_str(), page.progress().scores.stars(daily)), (moves, stars));
    }
    assert_eq!(page.progress().scores.stars_in(levels::all()), 8);
    assert_eq!(page.progress().scores.streak(december(31)), 3);
}

fn has_the_work_in_hand(page: &mut Page) {
    assert_eq!((page.game().title(), page.played().as_str()), ("No entry", "Hc1"));
    page.act(Action::Redo);
    assert_eq!(page.played(), "Hc1 Va3");
    page.act(Action::Undo);
    assert_eq!(page.session.context.settings.theme, Theme::Dark);

    page.follow("#/play?view=worksheet");
    assert_eq!(describe(page), "worksheet of 4 from HHTHH/HTHTH/HHTHT/HTHTT/HHHTT");
    page.follow("#/chessboard?view=lab");
    assert_eq!(describe(page), "plan 0_1_2___3_______");
    page.follow("#/chessboard?view=story");
    assert_eq!(
        (page.link().as_str(), page.learn().attempt().guess),
        ("#/chessboard?view=story&chapter=8&step=2", Some(0))
    );
    page.follow("#/learn");
    assert_eq!(page.progress().chapters, [0, 1, 7]);
    let attempt = page.learn().attempt();
    assert!(attempt.guess.is_some());
    assert!(matches!(&attempt.diagram, Diagram::Coins(game, _) if game.played().len() == 1));
    page.follow("#/cube");
    assert_eq!(page.cube().layout(), Layout::Rosette);

    page.follow("#/chessboard");
    page.says("Pass the device to the second prisoner");
    page.act(ChessboardAction::Uncover);
    assert_eq!(page.board(), "THTH/TTHH/HHHT/THTT");
    page.tap_cell(5);
    page.says("Free!");
    page.follow("#/play");
}

const TWO_LOOPS: &str = "sets “Two loops” HTTH/THHH/THTH/TTTT \
    [Hb1 Va2 Hb2 Vb2 Vc2 Hb3, Hb1 Hc1 Va2 Uc2 Va3 Ub3] [Db2 Hc4]";

fn has_the_library(page: &mut Page) {
    has_the_shelf(page);
    let listed = listed(page);
    for wanted in [
        "game “Monday practice” THHHT/HHHHT/HHTTH/HTHHH/TTHHH [Hb1 Va2]",
        "game “Two loops” HTTH/THHH/THTH/TTTT [Hb1 Vd2]",
        TWO_LOOPS,
        "game “Zoë & Łukasz = 友達” THHT/HHHH/HHHT []",
        "game “Spare” TTTH/HTTT []",
        "sets “Three by four” HHHH/_HH_/HHHH",
        "game “From Sam” HTHH/THTT/HTHH [Hb2]",
        "game “” TTHT/HTHH/THTT [Hc3]",
        "sets “” HHHH/HHHH/HHHH/HHHH [Hb1 Hb2 Db2 Vc2 Dc2 Db3 Hc3 Vc3]",
        "sets “Three by four” HHHH/HHHH/HHHH [Hb1 Va2 Hb2 Vb2 Vc2 Hb3]",
        "worksheet of 4 from HHTHH/THHTT/THTHH/HTTTH/THTHT",
        "round: Free! The first prisoner chose square 15 (d4)",
        "plan 012____0",
    ] {
        assert!(listed.iter().any(|it| it.contains(wanted)), "{wanted} is not in {listed:#?}");
    }
}

fn has_the_shelf(page: &Page) {
    let kept = [
        "Two loops: 2 moves, 2 null sets",
        "Zoë & Łukasz = 友達: No moves yet",
        "Puzzle 1: No moves yet",
    ];
    assert_eq!(page.library(Section::Kept), kept);
}

fn has_everything(page: &mut Page) {
    has_the_work_in_hand(page);
    has_the_levels_and_days(page);
    has_the_library(page);
}

#[test]
fn its_storage_opens_whole_in_a_new_tab_and_again_after_a_restart() {
    let mut page = Page::open_with("", local_storage());
    page.restart();
    assert!(page.disk.items.keys().all(|key| !key.starts_with("coincube.work.")));
    has_everything(&mut page);
}

#[test]
fn each_of_its_tabs_opens_its_own_game_and_nothing_is_doubled() {
    let mut first = reloaded_tab(0, local_storage());
    let mut second = reloaded_tab(1, first.disk.clone());
    assert_eq!(describe(&second), "game “” TTHT/HTHH/THTT [Hc3]");
    assert_eq!(
        second.disk.documents().keys().collect::<Vec<_>>(),
        first.disk.documents().keys().collect::<Vec<_>>()
    );
    first.sync_from(&mut second);
    has_everything(&mut first);
}

#[test]
fn an_undo_list_of_several_puzzles_becomes_a_document_for_each() {
    let mut page = reloaded_tab(0, local_storage());
    for name in LEVELS {
        page.open_level_called(name);
        let puzzle = page.game().start().clone();
        while page.session.can_undo() {
            page.act(Action::Undo);
            assert_eq!(*page.game().start(), puzzle);
        }
        assert_eq!(page.played(), "");
    }
}

#[test]
fn what_was_migrated_stays_however_many_games_follow() {
    let mut page = Page::open_with("", local_storage());
    for _ in 0..MAX_RECENT + 5 {
        page.visit("#/play?board=TTT");
        page.act(NewGameAction::Make);
    }
    has_the_library(&mut page);
}

#[test]
fn its_export_opens_whole_and_a_second_import_changes_nothing() {
    let mut page = Page::open("");
    page.import(fixture!("everything.coincube"));
    has_everything(&mut page);
    let stored = (page.disk.items.clone(), page.document_id());
    page.import(fixture!("everything.coincube"));
    assert_eq!((page.disk.items.clone(), page.document_id()), stored);
}

#[test]
fn its_export_adds_nothing_to_the_storage_that_it_was_made_from() {
    let mut page = Page::open_with("", local_storage());
    let stored = page.disk.items.clone();
    page.import(fixture!("everything.coincube"));
    assert_eq!(page.disk.items, stored);
}

#[test]
fn its_shelf_file_imports_and_exports_unchanged() {
    let mut page = Page::open("");
    page.act(ImportAction::OpenFile(Ok(fixture!("shelf.coincube").into())));
    page.act(ImportAction::KeepAll);
    has_the_shelf(&page);
    page.act(LibraryAction::ExportKept);
    assert_eq!(page.files[0].1, fixture!("shelf.coincube"));
}

#[test]
fn its_game_file_opens_as_a_game_and_a_board_in_explore() {
    let mut page = Page::open("");
    page.import(fixture!("game.coincube"));
    assert_eq!(describe(&page), "game “Two loops” HTTH/THHH/THTH/TTTT [Hb1 Vd2]");
    page.follow("#/null-sets");
    assert_eq!(describe(&page), TWO_LOOPS);
}

#[test]
fn each_of_its_links_shows_what_it_did() {
    let links: Vec<Value> = serde_json::from_str(fixture!("links.json")).unwrap();
    for link in links {
        let page = Page::open(link["link"].as_str().unwrap());
        let name = &link["name"];
        assert_eq!(page.alert(), None, "{name}");
        if let Some(board) = link["board"].as_str() {
            assert_eq!(page.board(), board, "{name}");
        }
        let status = link["status"].as_str().unwrap();
        // Two sentences have been reworded since.
        let status = status
            .split_once(". ")
            .filter(|(first, _)| first.starts_with("Played"))
            .map_or(status, |(_, rest)| rest);
        if status.contains("the shelf cannot make") {
            page.says("not a combination");
        } else {
            page.says(status);
        }
    }
}
