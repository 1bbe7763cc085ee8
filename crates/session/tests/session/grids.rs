//! Hexagonal boards and rings, from the editor to links, files and the other screens.

use crate::page::{Page, SITE};
use coincube_session::model::gesture::Tool;
use coincube_session::model::notice::Clip;
use coincube_session::model::presets::GALLERY;
use coincube_session::model::setup::{GoalChoice, Outline, RuleChange, RuleChoice, Setup};
use coincube_session::screens::common::board::Stride;
use coincube_session::screens::import::ImportAction;
use coincube_session::screens::play::NewGameAction;
use coincube_session::screens::play::PlayAction;
use coincube_session::screens::solver::EditAction;
use coincube_session::shell::ShareAction;
use coincube_solver::Grid;

const FLOWER: &str = "#/play?board=_T_H_/H_T_T/_T_H_&grid=hex";

fn board(page: &Page) -> (String, Grid) {
    let board = page.game().now().board();
    (board.to_string(), board.grid())
}

fn set_up(page: &mut Page, setup: Setup) {
    page.act(EditAction::Setup(setup));
}

#[test]
fn the_grid_is_kept_by_links_files_storage_and_new_games() {
    let mut page = Page::open(FLOWER);
    page.play("Hc2");
    let game = page.game().clone();
    assert_eq!(board(&page), ("_T_H_/T_H_H/_T_H_".into(), Grid::Hex));
    page.act(ShareAction::Copy(Clip::Link));
    assert_eq!(*Page::open(page.clipboard.strip_prefix(SITE).unwrap()).game(), game);
    page.restart();
    assert_eq!(*page.game(), game);

    page.act(ShareAction::SaveGame);
    let mut other = Page::open("");
    other.act(ImportAction::Paste(page.files[0].1.clone()));
    other.act(ImportAction::Accept);
    assert_eq!(*other.game(), game);
    other.act(NewGameAction::Make);
    assert_eq!(other.game().moves(), game.moves());
}

#[test]
fn changing_the_grid_staggers_the_coins_and_changing_it_back_restores_them() {
    let mut page = Page::open("#/solver?board=TH_/HTT&goal=HT_/TTT");
    let square = page.game().clone();
    set_up(&mut page, Setup::Rule(RuleChange::Grid(Grid::Hex)));
    assert_eq!(board(&page), ("T_H___/_H_T_T".into(), Grid::Hex));
    set_up(&mut page, Setup::Rule(RuleChange::Grid(Grid::Square)));
    assert_eq!(*page.game(), square);
}

#[test]
fn the_editor_makes_outlines_and_adds_coins_only_where_they_fit() {
    let mut page = Page::open(&FLOWER.replace("play", "solver"));
    set_up(&mut page, Setup::Goal(GoalChoice::Present));
    set_up(&mut page, Setup::Outline(Outline::Triangle));
    assert_eq!(board(&page).0, "__H__/_H_H_/H_H_H");
    set_up(&mut page, Setup::Side(Outline::Hexagon, "3".into()));
    assert_eq!(page.game().now().board().coins().count(), 19);

    page.visit(&FLOWER.replace("play", "solver"));
    page.act(EditAction::Take(Tool::Shape));
    page.tap("a1");
    page.tap("b1");
    set_up(&mut page, Setup::Rows("4".into()));
    assert_eq!(board(&page), ("___H_/H_T_T/_T_H_/H_H_H".into(), Grid::Hex));
}

#[test]
fn terms_that_need_squares_are_refused_and_cost_nothing() {
    let mut page = Page::open(&FLOWER.replace("play", "solver"));
    let game = page.game().clone();
    for change in [RuleChange::Choose(RuleChoice::Block), RuleChange::Wrap(true)] {
        set_up(&mut page, Setup::Rule(change));
        page.warns("square grid only");
        assert_eq!(*page.game(), game);
    }
    page.visit("#/play?board=HH/HT&grid=hex");
    page.warns("stagger the rows");
}

#[test]
fn staggered_text_and_the_boards_own_notation_stay_hexagonal() {
    let expected = board(&Page::open(FLOWER));
    let mut page = Page::open("#/play?board=TT/TT&rule=block");
    page.act(ImportAction::Paste(" T H\nH T T\n T H".into()));
    page.act(ImportAction::Accept);
    assert_eq!(board(&page), expected);
    page.act(ImportAction::TypeBoard);
    page.act(ImportAction::Accept);
    assert_eq!(board(&page), expected);

    let mut page = Page::open("");
    page.act(ImportAction::Paste(expected.0.clone()));
    page.act(ImportAction::Rule(RuleChange::Grid(Grid::Hex)));
    page.act(ImportAction::Accept);
    assert_eq!(board(&page), expected);
}

#[test]
fn the_arrows_zigzag_between_rows_and_go_round_a_ring() {
    let step = |link: &str, cell: usize, down: isize, right: isize| {
        Page::open(link).surface().unwrap().cell_after(cell, Stride { down, right, is_far: false })
    };
    assert_eq!(step(FLOWER, 3, 1, 0), Some(7));
    assert_eq!(step(FLOWER, 7, -1, 0), Some(3));
    assert_eq!(step(FLOWER, 9, 1, 0), Some(13));
    assert_eq!(step(FLOWER, 5, 0, 1), Some(7));
    assert_eq!(step("#/play?board=THHHH&wrap=1", 4, 0, 1), Some(0));
    assert_eq!(step("#/play?board=THHHH&wrap=1", 0, 0, -1), Some(4));
}

#[test]
fn every_board_in_the_gallery_has_a_proved_par_and_a_name_that_stays_with_it() {
    for &preset in GALLERY.iter().flat_map(|(_, presets)| *presets) {
        let mut page = Page::open(FLOWER);
        page.act(PlayAction::ShowGallery);
        page.act(PlayAction::OpenPreset(preset));
        assert!(page.session.dialog.is_none());
        let par = page.play_screen().par().unwrap();
        assert!(par.is_shortest() && par.moves.len() >= 3, "{}", preset.name);
        assert_eq!((page.game().title(), page.game().lasting_title()), (preset.name, ""));
        page.back();
        assert_eq!(board(&page), board(&Page::open(FLOWER)));
    }
}

#[test]
fn a_hexagonal_board_serves_the_chessboard_the_cube_and_a_worksheet() {
    let terms = "board=__H_H_H__/_H_H_H_H_/H_H_H_H_H/_H_H_H_H_/__H_H_H__&grid=hex&rule=triple";
    for screen in ["chessboard?", "cube?", "play?view=worksheet&", "play?view=why&"] {
        let page = Page::open(&format!("#/{screen}{terms}"));
        assert_eq!(page.alert(), None, "{screen}");
        assert!(page.link().contains(terms), "{}", page.link());
    }
}
