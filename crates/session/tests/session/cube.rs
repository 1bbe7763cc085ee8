//! The cube: corners, paths, building up, shortest routes and the view.

use crate::page::Page;
use coincube_draw::graph::{Camera, Corners, Drawing, EdgeStyle, Focus};
use coincube_session::Action;
use coincube_session::model::HelpSeen;
use coincube_session::model::graph::{CubeView, Layout, PathKind};
use coincube_session::screens::common::board::Gesture;
use coincube_session::screens::common::player::PlayerAction;
use coincube_session::screens::cube::{ColourKey, CubeAction, EXHIBITS, GraphSize};
use coincube_session::screens::play::PlayAction;
use std::collections::BTreeSet;

const THREE_CUBE: &str = "#/cube?board=TTT&rule=single";
const FOUR_GROUPS: &str = "#/cube?board=TTT/TTT/TTT";

pub fn drawing(page: &Page) -> Drawing {
    page.cube().drawing(&page.session.context).unwrap()
}

fn size(page: &Page) -> String {
    GraphSize::of(page.cube().summary().unwrap()).to_string()
}

pub fn heading(page: &Page) -> String {
    page.cube().caption(page.cube().graph().unwrap()).to_string()
}

fn zoomed() -> CubeAction {
    CubeAction::Camera(Camera { zoom: 2.0, focus: Focus::Corner(5), ..Camera::default() })
}

#[test]
fn only_the_markers_group_is_drawn_until_all_are_asked_for() {
    let mut page = Page::open(FOUR_GROUPS);
    assert!(heading(&page).starts_with("Moves can reach 128 of the 512 boards from here."));
    page.act(zoomed());
    assert_eq!(drawing(&Page::open(&page.link())).scene.corners(), 128);
    page.act(CubeAction::ShowAllGroups(true));
    assert_eq!(
        heading(&page),
        "The 512 boards fall into 4 groups, and no move leads from one to another. \
         Each corner is a board, and each edge is a move. From afar, a thick line is many edges."
    );
    // A released link's camera may be on a corner of any group.
    let released = Page::open(&format!("{FOUR_GROUPS}&layout=nested"));
    assert_eq!(drawing(&released).scene.corners(), 512);
}

#[test]
fn each_board_of_the_gallery_shows_what_it_says_to_notice() {
    let mut page = Page::open(FOUR_GROUPS);
    let [cube, short_cut, groups, lights_out, large] = EXHIBITS.map(|exhibit| {
        page.act(zoomed());
        page.act(CubeAction::ShowGallery);
        page.act(CubeAction::OpenExhibit(exhibit));
        assert!(page.session.dialog.is_none());
        assert_eq!(page.cube().view().camera, Camera::default());
        assert!(exhibit.thumbnail().contains("<path"));
        drawing(&page).scene
    });
    assert_eq!((cube.corners(), cube.edges()), (8, 12));
    let steps: Vec<usize> = short_cut.moves.iter().filter_map(|it| it.neighbour(0)).collect();
    assert_eq!(steps, [1, 2, 4, 8, 15]);
    assert_eq!(groups.corners(), 4 * 128);
    assert_eq!((lights_out.corners(), lights_out.moves.len()), (1 << 9, 9));
    assert_eq!(large.corners(), 65_536);
}

#[test]
fn colour_means_moves_or_distance_and_never_both() {
    let mut page = Page::open(FOUR_GROUPS);
    for layout in
        [Layout::Nested, Layout::Rosette, Layout::Hypercube, Layout::Layers, Layout::Routes]
    {
        page.act(CubeAction::Layout(layout));
        let drawing = drawing(&page);
        let shades = drawing.corners.colours();
        let is_shaded = shades.iter().any(|shade| *shade != shades[0]);
        let key = ColourKey::of(page.cube().graph().unwrap());
        assert_eq!(is_shaded, matches!(layout, Layout::Layers | Layout::Routes));
        assert_eq!(key == ColourKey::Moves, !is_shaded);
        assert_eq!(drawing.edge_style == EdgeStyle::Coloured, !is_shaded);
    }
}

#[test]
fn pointing_at_a_corner_shows_its_board_and_changes_nothing() {
    let mut page = Page::open(THREE_CUBE);
    page.act(CubeAction::PointAtCorner(Some(0b001)));
    assert_eq!(page.board(), "THH");
    assert_eq!(page.cube().preview().unwrap().description, "1 move from the goal");
    assert!(!page.session.can_undo());
    page.act(CubeAction::PointAtCorner(None));
    assert_eq!(page.board(), "TTT");

    // A key plays on the real board, which then comes back into view.
    page.act(CubeAction::PointAtCorner(Some(0b001)));
    page.play("a1");
    assert_eq!(page.board(), "HTT");
}

#[test]
fn starting_a_move_lights_its_edge() {
    let mut page = Page::open(FOUR_GROUPS);
    page.tap("b1");
    let names = |page: &Page| page.game().moves().names(&drawing(page).begun_moves).join(" ");
    assert_eq!(names(&page), "Hb1 Vb2");
    page.act(CubeAction::PointAtCorner(Some(0)));
    assert_eq!(page.hand().picked().len(), 1);
    page.act(Gesture::Cancel);

    page.act(Gesture::Press(Some(page.cell("a1"))));
    page.act(Gesture::Hover(Some(page.cell("c1"))));
    assert_eq!(names(&page), "Hb1");
    let far_end = drawing(&page).pointed;
    page.act(Gesture::Release(Some(page.cell("c1"))));
    assert_eq!(drawing(&page).marker, far_end);
}

#[test]
fn a_neighbouring_corner_is_a_move_and_a_far_one_a_new_board() {
    let mut page = Page::open(THREE_CUBE);
    assert_eq!(
        page.status(),
        "You are 3 moves from the goal: all heads. Make a move, or pick a corner."
    );
    page.act(CubeAction::PickCorner(0b101));
    assert_eq!(page.played(), "b1");
    assert_eq!(page.status(), "You are 2 moves from the goal.");
    page.act(CubeAction::PickCorner(0));
    page.says("You are at the goal");
    page.act(CubeAction::PickCorner(8));
    assert_eq!(page.board(), "HHH");
}

#[test]
fn a_move_counts_nothing_again_and_a_zoomed_camera_follows_it() {
    let mut page = Page::open(FOUR_GROUPS);
    page.act(zoomed());
    let before = drawing(&page);
    page.send(CubeAction::Move(0));
    assert!(page.jobs.is_empty());
    assert!(std::rc::Rc::ptr_eq(&before.scene, &drawing(&page).scene));
    assert_eq!(page.cube().view().camera.focus, Focus::Marker);
}

#[test]
fn the_gray_code_visits_every_corner_of_a_group_and_comes_home() {
    for (link, corners) in [("#/cube?board=TH/HH&rule=single", 16), (FOUR_GROUPS, 128)] {
        let mut page = Page::open(link);
        let start = page.board();
        page.act(CubeAction::ShowPath(PathKind::Tour));
        let mut seen = BTreeSet::new();
        for step in 1..=corners {
            page.act(PlayerAction::Next);
            assert_eq!(drawing(&page).trail.steps_taken, step);
            seen.insert(page.board());
        }
        assert_eq!(seen.len(), corners);
        assert_eq!(page.board(), start);
        page.says("Back at the start");
    }
}

#[test]
fn a_hardest_board_is_solved_along_a_trail_that_ends_at_the_goal() {
    let mut page = Page::open("#/cube?board=THH/HHH/HHH");
    let summary = size(&page);
    assert!(
        summary.starts_with("There are 512 boards, joined by 2,048 edges. They fall into 4 groups")
    );
    page.act(CubeAction::ShowPath(PathKind::Solution));
    page.says("No solution: no moves lead from this corner to the goal.");
    page.act(CubeAction::PlayHardest);
    page.act(CubeAction::ShowPath(PathKind::Solution));
    let graph = page.cube().graph().unwrap();
    let trail = drawing(&page).trail.corners;
    let distances: Vec<usize> = trail.iter().filter_map(|&at| graph.distance(at)).collect();
    assert_eq!(distances, [5, 4, 3, 2, 1, 0]);
    page.act(PlayerAction::Seek(5));
    assert_eq!(page.status(), "Solved. 5 moves, proved shortest.");
}

#[test]
fn the_hardest_board_varies_even_where_distances_are_not_listed() {
    for link in [FOUR_GROUPS, "#/cube?board=HHHHHH/HHHHHH/HHHHHH"] {
        let mut page = Page::open(link);
        let worst = page.cube().summary().unwrap().worst().unwrap();
        let boards = [(); 8].map(|()| {
            page.act(CubeAction::PlayHardest);
            page.act(CubeAction::ShowPath(PathKind::Solution));
            page.says(&format!("{worst} moves, proved shortest"));
            page.board()
        });
        assert!(boards.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(BTreeSet::from(boards).len() > 2);
    }
}

#[test]
fn each_press_shows_the_next_loop() {
    let mut page = Page::open("#/cube?board=HHHH/HHHH/HHHH");
    let loops = [(); 3].map(|()| {
        page.act(CubeAction::ShowPath(PathKind::Loop));
        page.cube().route().unwrap().moves
    });
    assert!(page.cube().has_other_loops());
    assert_eq!(page.cube().layout(), Layout::Rosette);
    page.act(PlayerAction::Close);
    assert_eq!(page.cube().layout(), Layout::Nested);
    let loops = loops.map(|moves| page.game().moves().net(&moves));
    assert_ne!(loops[0], loops[1]);
    assert_eq!(loops[0], loops[2]);
    assert!(page.game().moves().effect(&loops[1]).is_zero());
}

#[test]
fn a_move_is_lit_while_it_is_pointed_at_or_held() {
    let mut page = Page::open(FOUR_GROUPS);
    page.act(CubeAction::PointAtMove(Some(2)));
    assert_eq!(drawing(&page).lit_move, Some(2));
    assert_eq!(page.cube().outlined_move(&page.session.context), Some(2));
    page.act(CubeAction::Light(Some(3)));
    page.act(CubeAction::PointAtMove(None));
    assert_eq!(drawing(&page).lit_move, Some(3));
    page.act(CubeAction::Light(None));
    assert_eq!(drawing(&page).lit_move, None);
}

#[test]
fn shortest_routes_stay_put_as_they_are_walked_and_start_again_when_left() {
    let mut page = Page::open(FOUR_GROUPS);
    page.act(CubeAction::Layout(Layout::Routes));
    page.says("3 moves from the goal");
    assert!(
        heading(&page).starts_with("From the lowest board: 2 shortest solutions of 3 moves, played in any order, through 14 boards."
        )
    );
    assert_eq!(page.help_seen(), HelpSeen::Solution);

    let graph = page.cube().graph().unwrap().clone();
    let near_goal = (0..14).find(|&corner| graph.distance(corner) == Some(1)).unwrap();
    page.act(CubeAction::PickCorner(near_goal));
    assert_eq!(page.board(), graph.board(near_goal).unwrap().to_string());
    assert_eq!(page.game().played().len(), 2);
    assert_eq!(drawing(&page).scene.corners(), 14);

    page.act(CubeAction::Move(4));
    assert!(heading(&page).contains("1 shortest solution of 2 moves"), "{}", heading(&page));
    assert_eq!(drawing(&page).marker, Some(0));
    page.act(Action::Undo);
    assert!(heading(&page).contains("of 1 move,"));
}

#[test]
fn a_large_board_opens_on_its_shortest_routes_or_else_on_its_neighbours() {
    let heads = vec!["H".repeat(9); 9].join("/");
    let routes = |moves: &str| {
        let page = Page::open(&format!("#/cube?rule=plus&board={heads}&moves={moves}"));
        assert!(drawing(&page).scene.corners() >= 16);
        heading(&page)
    };
    assert!(routes("a1.c3.e5.g7").contains("through 16 boards"));
    let thirteen = routes("a1.a2.a3.a4.a5.c1.c2.c3.c4.c5.e1.e2.e3");
    assert!(thirteen.contains("at least 13 moves, and are too many to draw"), "{thirteen}");
    assert!(heading(&Page::open("#/cube?board=THH/HHH/HHH&layout=routes")).contains("No solution"));
}

#[test]
fn nothing_that_gives_an_answer_away_follows_to_another_board_or_shows_in_a_challenge() {
    let mut page = Page::open(&format!("{FOUR_GROUPS}&layout=routes&path=solution"));
    page.visit("#/play?board=TTTH");
    page.act(PlayAction::ExploreCopy);
    assert_eq!(page.cube().view(), CubeView::default());
    assert_eq!(page.help_seen(), HelpSeen::Nothing);

    let page = Page::open(&format!("{FOUR_GROUPS}&challenge=1&layout=routes&path=solution"));
    assert_eq!(page.cube().view(), CubeView::default());
}

#[test]
fn a_large_challenge_shows_only_the_boards_one_move_away() {
    let mut page = Page::open(&format!("#/cube?rule=single&board={}&challenge=1", "H".repeat(30)));
    page.act(CubeAction::PickCorner(3));
    assert_eq!(page.played(), "c1");
    assert_eq!(page.status(), "You are at a board with 1 tail.");
}

#[test]
fn of_very_many_groups_only_the_markers_is_drawn() {
    let page = Page::open("#/cube?board=THHHHHHH&rule=line:7");
    assert_eq!(drawing(&page).scene.corners(), 4);
    assert!(size(&page).contains("64 groups of 4"));
}

#[test]
fn a_link_and_a_reload_show_the_same_thing() {
    let path = |kind| Action::from(CubeAction::ShowPath(kind));
    let next = || Action::from(PlayerAction::Next);
    let scripts: [Vec<Action>; 5] = [
        vec![CubeAction::Move(4).into(), path(PathKind::Solution), next(), zoomed().into()],
        vec![path(PathKind::Loop), path(PathKind::Loop), next(), next()],
        vec![CubeAction::Layout(Layout::Rosette).into(), path(PathKind::Tour), next()],
        vec![CubeAction::Build(Some(5)).into(), CubeAction::Light(Some(0)).into()],
        vec![
            CubeAction::Move(4).into(),
            CubeAction::Layout(Layout::Routes).into(),
            CubeAction::PickCorner(1).into(),
        ],
    ];
    for script in scripts {
        let mut page = Page::open("#/cube?board=THHT/HTTH/HHTT");
        for action in script {
            page.act(action);
        }
        let seen = |page: &Page| {
            let Drawing { scene, camera, marker, lit_move, trail, .. } = drawing(page);
            (scene, camera, marker, lit_move, trail, page.status())
        };
        let expected = seen(&page);
        assert!(seen(&Page::open(&page.link())) == expected, "{}", page.link());
        page.reload();
        assert!(seen(&page) == expected, "{}", page.link());
    }
}

#[test]
fn a_released_camera_belongs_to_the_released_layout() {
    let mut page = Page::open(&format!("{FOUR_GROUPS}&camera=240,0,0,0,0,0,2000"));
    assert_eq!(page.cube().layout(), Layout::Hypercube);
    page.act(CubeAction::Layout(Layout::Layers));
    assert!(page.link().ends_with("&layout=layers"), "{}", page.link());
}

#[test]
fn a_link_that_asks_for_too_much_shows_what_it_can() {
    let asked = "build=999&lit=999&path=tour&path-from=7&camera=0,0,0,0,9999,0,9999999&focus=9999";
    let page = Page::open(&format!("{THREE_CUBE}&{asked}"));
    let view = page.cube().view();
    assert_eq!((view.built, view.lit, view.path), (Some(3), None, None));
    let page = Page::open(&format!("{FOUR_GROUPS}&moves=Db2&layout=routes"));
    assert!(heading(&page).contains("of 4 moves"));
}

#[test]
fn the_views_of_version_1_links_are_read_and_written_back() {
    let game = "#/cube?board=TTT/TTT/TTT&rule=triple&goal=heads&moves=Hb1.Hb2&helped=1";
    for view in [
        "layout=nested&build=5&lit=2&camera=100,-200,0,0,30,40,4000&focus=17",
        "layout=rosette&path=loop&path-from=2&loop=2&camera=0,0,300,0,0,0,2000&focus=marker",
        "layout=routes&routes-from=1&path=solution&path-from=2",
        "path=tour&path-from=2",
        "layout=nested&groups=one&path=solution&path-from=2&camera=0,0,0,0,0,0,1000&focus=path",
        "groups=all&opening=3",
    ] {
        let link = format!("{game}&{view}");
        assert_eq!(Page::open(&link).link(), link);
    }
}
