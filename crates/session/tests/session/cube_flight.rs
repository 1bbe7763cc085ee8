//! Solve on the cube: a flight to the goal.

use crate::cube::{drawing, heading};
use crate::page::{Page, random_game};
use coincube_draw::graph::{Camera, Focus};
use coincube_session::model::graph::{Layout, PathKind};
use coincube_session::screens::common::player::PlayerAction;
use coincube_session::screens::cube::CubeAction;

const FIVE_MOVES: &str = "#/cube?board=HTTH/THHH/THTH/TTTT";

fn flying(link: &str) -> Page {
    let mut page = Page::open(link);
    page.act(CubeAction::ShowPath(PathKind::Solution));
    page
}

/// The marker must be on the trail, at a corner that shows the coins.
fn check_marker(page: &Page) {
    let drawing = drawing(page);
    let marker = drawing.trail.corners[drawing.trail.steps_taken];
    assert_eq!(drawing.marker, Some(marker));
    assert_eq!(drawing.corners.board(marker).unwrap().to_string(), page.board());
    assert_eq!(drawing.camera.focus, Focus::Trail);
}

#[test]
fn it_plays_by_itself_counts_down_and_then_rests() {
    for layout in ["nested", "rosette", "layers", "routes"] {
        let mut page = flying(&format!("{FIVE_MOVES}&layout={layout}"));
        assert_eq!(page.status(), "5 moves, proved shortest.");
        page.wait(400);
        for left in (1..5).rev() {
            check_marker(&page);
            page.says(&format!("{left} to go."));
            let outlined = page.cube().outlined_move(&page.session.context);
            assert_eq!(outlined.as_ref(), page.game().played().last());
            let marker = drawing(&page).marker.unwrap();
            assert_eq!(page.cube().graph().unwrap().distance(marker), Some(left));
            page.wait(800);
        }
        assert_eq!(page.status(), "Solved. 5 moves, proved shortest.");
        assert!(!page.session.context.controls.player.is_playing);
        page.act(PlayerAction::Close);
        assert_eq!(page.cube().view().camera, Camera::default());
    }
}

#[test]
fn a_link_to_a_flight_waits_for_play() {
    let mut page = Page::open(&flying(FIVE_MOVES).link());
    page.wait(5000);
    assert_eq!(page.position(), Some((0, 5)));
    check_marker(&page);
}

#[test]
fn its_longest_edges_come_first() {
    let corners = drawing(&flying(FIVE_MOVES)).trail.corners;
    let axes: Vec<u32> = corners.windows(2).map(|ends| (ends[0] ^ ends[1]).ilog2()).collect();
    assert!(axes.iter().rev().is_sorted(), "{axes:?}");
}

#[test]
fn a_move_out_of_order_keeps_the_route_and_so_does_another_view() {
    let mut page = flying(FIVE_MOVES);
    page.act(CubeAction::Move(page.cube().route().unwrap().moves[3]));
    assert_eq!(page.position(), Some((1, 5)));
    for layout in [Layout::Routes, Layout::Layers] {
        page.act(CubeAction::Layout(layout));
        check_marker(&page);
    }
    page.act(PlayerAction::Seek(5));
    page.says("Solved.");
}

#[test]
fn after_a_detour_the_routes_begin_where_the_flight_does() {
    let mut page = Page::open(&format!("{FIVE_MOVES}&layout=routes"));
    page.act(CubeAction::PickCorner(1));
    page.act(CubeAction::PickCorner(0));
    page.act(CubeAction::ShowPath(PathKind::Solution));
    assert!(heading(&page).contains("of 5 moves, played in any order"), "{}", heading(&page));
    check_marker(&page);
}

#[test]
fn past_the_limit_of_routes_it_flies_along_one_solution_in_stretches() {
    let tails = vec!["T".repeat(15); 15].join("/");
    let mut page = flying(&format!("#/cube?rule=single&board={tails}"));
    for (step, drawn) in [(0, 200), (1, 200), (199, 200), (200, 25), (225, 25)] {
        page.act(PlayerAction::Seek(step));
        check_marker(&page);
        assert!(heading(&page).starts_with(&format!("{drawn} of the 225 moves of this solution")));
        let marker = drawing(&page).marker.unwrap();
        assert_eq!(page.cube().graph().unwrap().distance(marker), Some(225 - step));
    }
}

#[test]
fn every_edge_of_a_stretch_is_its_move_and_any_corner_can_be_picked() {
    let mut page = flying(&format!("#/cube?rule=single&board={}", "T".repeat(20)));
    let drawn = drawing(&page);
    assert_eq!(drawn.scene.corners(), 40);
    for corner in 0..40 {
        let board = drawn.corners.board(corner).unwrap();
        for edges in &drawn.scene.moves {
            let after = page.game().moves().play(&board, &[edges.id]);
            assert!(
                edges.neighbour(corner).is_none_or(|it| drawn.corners.board(it) == Some(after))
            );
        }
    }
    page.act(CubeAction::PickCorner(30));
    assert_eq!(page.board(), drawn.corners.board(30).unwrap().to_string());
    check_marker(&page);
}

#[test]
fn a_large_board_always_has_something_round_the_marker() {
    let mut page =
        Page::start(&random_game(12, 12).replace("#/play", "#/cube"), Default::default());
    assert!(heading(&page).ends_with("Finding the shortest routes…"));
    assert!(drawing(&page).scene.corners() > 1);
    page.work();
    assert!(heading(&page).contains("too many to draw"));
    assert!(drawing(&page).scene.corners() > 1);
}
