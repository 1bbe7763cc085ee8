//! The cube's opening, and building up any board.

use crate::cube::{drawing, heading};
use crate::page::{Disk, Page, random_game};
use coincube_session::Action;
use coincube_session::model::graph::{Layout, PathKind};
use coincube_session::model::presets;
use coincube_session::screens::cube::CubeAction;

pub const SKIP_OPENING: CubeAction = CubeAction::Build(None);

fn go_on(page: &mut Page) {
    page.act(page.cube().next_in_build().unwrap());
}

#[test]
fn a_first_visit_doubles_up_to_a_tesseract_and_then_walks_a_loop() {
    let mut page = Page::open("#/cube");
    for (corners, edges, words) in [
        (2, 1, "These two corners are boards"),
        (4, 4, "doubles into a square"),
        (8, 12, "doubles into a cube"),
        (16, 32, "doubles into a tesseract"),
        (16, 40, "leads to no new board, but closes a loop of 5 different moves"),
    ] {
        let scene = drawing(&page).scene;
        assert_eq!((scene.corners(), scene.edges()), (corners, edges));
        page.says(words);
        assert_eq!(page.status().matches('.').count(), 1);
        go_on(&mut page);
    }
    let start = page.board();
    page.wait(400);
    page.says("Move 1 of 5 round the loop");
    assert!(page.cube().is_walking_loop());
    for _ in 0..4 {
        assert_ne!(page.board(), start);
        page.wait(800);
    }
    assert_eq!(page.board(), start);
    page.says("Back at the same corner");

    go_on(&mut page);
    assert_eq!(*page.game(), presets::first_board());
    assert!(!page.session.can_undo());
}

#[test]
fn it_carries_on_after_a_reload_and_is_not_repeated_unasked() {
    let mut page = Page::open("#/cube");
    go_on(&mut page);
    go_on(&mut page);
    page.reload();
    page.says("doubles into a cube");
    page.follow("#/null-sets");
    assert_eq!(*page.game(), presets::first_board());
    page.follow("#/cube");
    page.says("doubles into a cube");

    page.act(SKIP_OPENING);
    page.restart();
    page.follow("#/cube");
    assert!(!page.cube().is_opening());
    assert_eq!(page.disk.items["coincube.cube-opening"], "v=1");
    let elsewhere = Page::open_with("#/cube", Disk::with(&[("coincube.cube-opening", "v=1")]));
    assert!(!elsewhere.cube().is_opening());
}

#[test]
fn a_link_shows_what_it_names_and_the_opening_leaves_that_board_alone() {
    for link in ["#/cube?board=TTH/TTT/THH", "#/cube?layout=layers", "#/cube?embed=1"] {
        assert!(!Page::open(link).cube().is_opening(), "{link}");
    }
    Page::open("#/cube?opening=4&embed=1").says("tesseract");
    Page::open("#/cube?opening=999").says("a null set");

    let mut page = Page::open("#/cube?board=TTT&rule=single&layout=layers");
    page.play("a1");
    page.act(CubeAction::ShowOpening);
    page.play("Ha1");
    page.act(SKIP_OPENING);
    assert_eq!((page.board().as_str(), page.cube().layout()), ("HTT", Layout::Layers));
    page.act(CubeAction::ShowOpening);
    page.act(Action::Undo);
    assert_eq!(page.board(), "TTT");
}

#[test]
fn only_the_moves_in_the_picture_can_be_played() {
    let mut page = Page::open("#/cube");
    page.drag("a1", "a2");
    page.says("That move is not in the picture yet");
    page.drag("a1", "c1");
    assert_eq!(page.board(), "HHH/TTT");
    assert_eq!(drawing(&page).marker, Some(0));
}

#[test]
fn any_board_is_built_up_from_its_own_moves() {
    let mut page = Page::open("#/cube?board=TTT/TTT/TTT&layout=layers");
    page.act(CubeAction::Build(Some(0)));
    let corners = [(); 9].map(|()| {
        let drawing = drawing(&page);
        let marked = drawing.corners.board(drawing.marker.unwrap()).unwrap();
        assert_eq!(marked.to_string(), page.board());
        page.act(CubeAction::AddMove);
        drawing.scene.corners()
    });
    assert_eq!(corners, [1, 2, 4, 8, 16, 32, 64, 128, 128]);
    page.says("Hb3 (a3–c3) leads to no new board, but closes a loop of 6 different moves");
    let trail = drawing(&page).trail.corners;
    assert_eq!((trail.len(), trail.first()), (7, trail.last()));
}

#[test]
fn a_board_too_large_to_draw_is_built_up_from_its_first_moves() {
    let mut page = Page::open(&random_game(9, 9).replace("#/play", "#/cube"));
    page.act(CubeAction::Build(Some(1)));
    while page.cube().next_in_build() == Some(CubeAction::AddMove) {
        go_on(&mut page);
    }
    assert!(heading(&page).starts_with("So far: 6 moves and 64 boards."));
    page.act(CubeAction::Move(2));
    assert_eq!(drawing(&page).marker, Some(0b100));

    let rule = "switches:A=a1,B=b1,C=a1.b1,D=q1";
    let mut page = Page::open(&format!("#/cube?board={}&rule={rule}&build=3", "H".repeat(17)));
    assert_eq!(page.cube().build_step().unwrap().null_set(), [0, 1, 2]);
    page.act(CubeAction::ShowPath(PathKind::Loop));
    assert!(matches!(drawing(&page).trail.corners[..], [0, 1 | 2, 3, 0]));
}
