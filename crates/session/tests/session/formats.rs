//! Links and files. The fixtures are released formats: add to them, never edit them.

use crate::page::{Disk, Page};
use coincube_formats::file;
use coincube_session::model::chessboard::Plan;
use coincube_session::model::{Exploration, Game, ScreenName, presets};
use coincube_session::screens::common::board::Gesture;
use coincube_session::screens::common::{Cue, Timer};
use coincube_session::screens::import::{ImportAction, Offer, Target};
use coincube_session::shell::LibraryAction;
use coincube_session::store::Section;
use coincube_session::{Action, Clock, Dialog, Effect, update};
use coincube_solver::{Board, Face, Goal, Puzzle, Random};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The solver has nothing to do with a link.
fn opened(link: &str) -> Page {
    Page::start(link, Disk::default())
}

/// What the import dialog would open for a game file.
fn work_in(file: &str) -> Exploration {
    let mut page = opened("");
    page.act(ImportAction::OpenFile(Ok(file.into())));
    let Some(Dialog::Import(import)) = &page.session.dialog else { panic!("no dialog") };
    let Some(Ok(Offer { target: Target::Game(work, _), .. })) = import.offer.as_deref() else {
        panic!("no game")
    };
    Exploration::clone(work)
}

#[test]
fn links_of_each_version_open_whole() {
    let fixtures =
        [include_str!("../fixtures/links-1.txt"), include_str!("../fixtures/links-2.txt")];
    for link in fixtures.into_iter().flat_map(str::lines) {
        let page = opened(link);
        assert_eq!(page.alert(), None);
        assert_eq!(page.link(), link);
    }
}

#[test]
fn a_version_1_link_for_the_second_prisoner_keeps_its_reading() {
    let page = opened("#/chessboard?board=THHT/HTTH/HHTT/TTHH&rule=triple&role=second&flipped=1");
    let Plan::Linear(plan) = page.round().plan() else { panic!("painted") };
    assert_eq!(plan.values(), [2, 12, 14, 3, 2, 10, 11, 6, 2, 2, 13, 14, 12, 5, 14, 8]);
}

#[test]
fn a_version_1_game_file_opens_whole() {
    let file = include_str!("../fixtures/game-1.coincube");
    let work = work_in(&file.replace('\n', "\r\n"));
    assert_eq!(work.game.title(), "<b>\"x\"&");
    assert_eq!(work.game.now().board().to_string(), "TTTT/TTTH/TH_T");
    assert_eq!(file::write_game(&work.saved()), file);
}

#[test]
fn a_version_2_game_file_opens_whole() {
    let file = include_str!("../fixtures/game-2.coincube");
    let work = work_in(file);
    assert_eq!(work.game.now().board().to_string(), "330");
    assert_eq!([work.game.move_label(0), work.game.lamp_label(0)], ["Red lever", "Owl"]);
    assert_eq!(file::write_game(&work.saved()), file);
}

#[test]
fn a_version_2_export_opens_the_solvers_puzzle_as_it_was_left() {
    let mut page = Page::open("");
    page.import(include_str!("../fixtures/everything-2.coincube"));
    page.act(Action::Dismiss);
    assert_eq!(page.status(), "3 moves, proved shortest. 2 to go.");
    page.act(Action::Undo);
    page.act(Action::Undo);
    assert_eq!((page.board().as_str(), page.game().move_label(0).as_str()), ("110", "Left"));
    assert!(page.export().starts_with("coincube everything 2\n"));
}

#[test]
fn shelf_files_of_each_version_open_whole() {
    shelf_opens_whole(include_str!("../fixtures/shelf-1.coincube"));
    shelf_opens_whole(include_str!("../fixtures/shelf-2.coincube"));
}

fn shelf_opens_whole(file: &str) {
    let mut page = opened("");
    page.act(ImportAction::OpenFile(Ok(file.into())));
    page.act(ImportAction::KeepAll);
    let kept = page.entries(Section::Kept);
    let again = kept.iter().rev().map(|entry| file::write_game(&work_in(&entry.text).saved()));
    assert_eq!(file::write_shelf(&again.collect::<Vec<_>>()), file);
    page.act(LibraryAction::ExportKept);
    assert_eq!(page.files, [("shelf.coincube", file.into())]);
}

#[test]
fn a_version_1_history_opens_whole() {
    let saved = include_str!("../fixtures/history-1.txt").trim();
    let tab = Disk::with(&[("coincube.history", saved)]);
    let mut page = Page::start_in_tab("", Disk::default(), tab);
    // It is stored in the new form, and so outlasts the tab.
    page.restart();
    assert_eq!(page.board(), "HTT");
    page.act(Action::Redo);
    assert_eq!(page.board(), "HHT");
    page.act(Action::Undo);
    page.act(Action::Undo);
    assert_eq!(page.board(), "TTT");
}

#[test]
fn a_bad_link_names_its_fault_keeps_the_game_and_stays_to_be_mended() {
    for (link, fault) in [
        ("#/play?board=HTQ", "Q at row 1, column 3"),
        ("#/play?board=HTH&moves=Hb1.Vb1", "Move 2"),
        ("#/play?v=2&board=H", "version"),
        ("#/play?board=HH&goal=HHH", "same shape"),
        ("#/play?wrap=maybe", "wrap"),
        ("#/nowhere", "nowhere"),
        ("#/null-sets?board=HHH&shelf=Hb1", "not a null set"),
        ("#/null-sets?board=HHH&task=4x4", "full 4×4"),
        ("#/cube?board=HH&camera=1", "camera"),
        ("#/chessboard?squares=999", "from 1 to 256"),
        ("#/chessboard?view=lab&keys=0", "from 1 to 9"),
        ("#/chessboard?squares=2&keys=2&plan=0110", "does not work"),
    ] {
        let mut page = opened("#/play?board=TTTH");
        let before = page.play_screen().document.history.clone();
        page.visit(link);
        page.warns(fault);
        assert_eq!(page.play_screen().document.history, before);
        assert_eq!(page.address(), link);
        page.send(Action::Dismiss);
        assert_eq!(page.address(), page.link());
    }
}

#[test]
fn every_parameter_is_optional() {
    for link in [
        "",
        "#",
        "#/play?rule=plus",
        "#/null-sets?task=4x4",
        "#/cube?goal=TH/HT&wrap=1",
        "#/chessboard?rule=triple",
        "#/play?view=worksheet",
        "#/learn",
    ] {
        assert_eq!(opened(link).alert(), None, "{link}");
    }
    assert_eq!(*opened("#/cube").game(), presets::first_board());
}

#[test]
fn pointing_has_no_effect_and_a_move_only_calls_for_a_sound_and_a_save() {
    let mut session = Page::open("#/play?board=TTTT").session;
    let mut effects_of = |gesture: Gesture| update(&mut session, gesture.into(), Clock::default());
    assert_eq!(effects_of(Gesture::Hover(Some(1))), []);
    let save = Effect::Wait { milliseconds: 0, timer: Timer::Save };
    assert_eq!(effects_of(Gesture::Letter(1, 'h')), [Effect::Cue(Cue::Move), save]);
}

const RULES: [&str; 6] =
    ["triple", "plus", "line:2:DU", "row-column", "pattern:xx/x_:turn", "moves:a1.b1,b1=a1"];

fn random_work(rows: usize, columns: usize, rule: &str, seed: u64) -> Exploration {
    let mut random = Random::new(seed);
    // The list of moves needs coins on a1 and b1.
    let face = |row, column| {
        let may_be_hole = row > 0 || column > 1;
        [Some(Face::Heads), Some(Face::Tails), None][random.below(2 + usize::from(may_be_hole))]
    };
    let board = Board::from_fn(rows, columns, face).unwrap();
    let goal = [Goal::Heads, Goal::Either, Goal::Board(board.clone())][random.below(3)].clone();
    let wrap = random.below(2) == 1;
    let start = Puzzle::new(board, &rule.parse().unwrap(), wrap, goal).unwrap();
    let moves = start.moves().clone();
    let mut work = Exploration::new(Game::new(start).after(&random.sample(moves.all().len(), 5)));
    for id in random.sample(moves.all().len(), 3) {
        work.workbench.toggle(&moves, id);
    }
    work
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_work_comes_back_from_links_and_files(
        rows in 1..6_usize,
        columns in 2..30_usize,
        rule in prop::sample::select(&RULES[..]),
        seed: u64,
        title in ".{0,30}",
    ) {
        let mut work = random_work(rows, columns, rule, seed);
        work.game = work.game.titled(&title);
        let file = file::write_game(&work.saved());
        prop_assert_eq!(&work_in(&file), &work);

        let shelf = file::write_shelf(&[&file, &file]);
        let lines = file::read(&shelf).unwrap().unwrap().lines;
        let games: Vec<String> = lines.iter().map(|line| file::game_file(line.text)).collect();
        prop_assert_eq!(games, vec![file; 2]);

        // A game with null sets opens as a game and as Explore's board.
        let mut page = opened(&ScreenName::Play.link(&work.write()).to_string());
        prop_assert_eq!(page.game(), &work.game);
        if !work.workbench.draft.is_empty() {
            page.send(Action::Follow(ScreenName::NullSets.href()));
            prop_assert_eq!(page.exploration(), &work);
        }
    }
}
