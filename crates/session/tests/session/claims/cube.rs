//! The cube's captions, in every layout and at every step of building it.

use super::brute_force::{Cells, Distances, effects, goals, solutions, tails_of};
use super::puzzles::{games, open};
use crate::page::Page;
use coincube_draw::graph::Corners;
use coincube_session::model::ScreenName;
use coincube_session::model::graph::{Layout, PathKind};
use coincube_session::screens::cube::{
    Arrangement, CubeAction, CubeStatus, Extent, GraphSize, Growth, NoRoutes, Place, WorstCase,
};
use coincube_solver::{Puzzle, RoutesError};
use std::collections::{BTreeSet, HashSet};
use std::mem::discriminant;

/// The boards that these moves reach from one.
fn group(board: Cells, effects: &[Cells]) -> BTreeSet<Cells> {
    Distances::from(&[board], effects).0.into_keys().collect()
}

fn routes(puzzle: &Puzzle, distances: &Distances) -> Extent {
    let moves = distances.of(puzzle).unwrap();
    let from_here = Distances::from(&[tails_of(puzzle.board())], &effects(puzzle));
    let on_the_way = from_here.0.iter().filter(|(board, far)| *far + distances.0[board] == moves);
    let solutions = solutions(puzzle).iter().filter(|(set, _)| set.len() == moves).count();
    Extent::Routes { solutions, moves, boards: on_the_way.count() }
}

fn check_picture(page: &Page, distances: &Distances) -> Arrangement {
    let (cube, puzzle) = (page.cube(), page.game().now());
    let graph = cube.graph().unwrap();
    let caption = cube.caption(graph);
    let drawn: Vec<Cells> =
        (0..graph.scene.corners()).map(|it| tails_of(&graph.board(it).unwrap())).collect();
    let effects = effects(puzzle);
    let reachable = group(tails_of(puzzle.board()), &effects);
    let all = 1 << puzzle.board().coins().count();
    let groups = all / reachable.len();
    let expected = match caption.extent {
        Extent::Whole { .. } | Extent::Group { .. } => {
            assert_eq!(BTreeSet::from_iter(drawn.clone()), reachable);
            let boards = reachable.len();
            if groups == 1 { Extent::Whole { boards } } else { Extent::Group { boards, all } }
        }
        Extent::Groups { .. } => Extent::Groups { boards: drawn.len(), groups },
        Extent::Neighbours { .. } => {
            Extent::Neighbours { drawn: drawn.len() - 1, all: effects.len() }
        }
        Extent::Routes { .. } => routes(puzzle, distances),
        Extent::Built { .. } | Extent::Stretch { .. } => panic!("{caption}"),
    };
    assert_eq!(caption.extent, expected);
    match caption.arrangement {
        Arrangement::Nested => assert!(reachable.len() > 8),
        Arrangement::CoinAxes => assert!(effects.iter().any(|effect| effect.count_ones() > 1)),
        Arrangement::Layers { goals: count, other_groups } => {
            assert_eq!(count, goals(puzzle).iter().filter(|goal| drawn.contains(goal)).count());
            let cut_off = drawn.iter().filter(|board| !distances.0.contains_key(board)).count();
            assert_eq!(other_groups * reachable.len(), cut_off);
        }
        Arrangement::NoRoutes(reason) => {
            let expected = match distances.of(puzzle) {
                None => NoRoutes::Failed(RoutesError::Unsolvable),
                Some(0) => NoRoutes::AtGoal,
                Some(_) => panic!("the routes are missing"),
            };
            assert_eq!(reason, expected);
        }
        _ => {}
    }

    let (moves, rank) = (effects.len(), reachable.len().ilog2() as usize);
    let size = GraphSize::Counted { boards: all, edges: all * moves / 2, groups, moves, rank };
    assert_eq!(GraphSize::of(cube.summary().unwrap()), size);
    caption.arrangement
}

fn check_building(page: &mut Page) {
    let effects = effects(page.game().now());
    for count in 1..=effects.len() {
        page.act(CubeAction::Build(Some(count)));
        let [before, after] = [count - 1, count].map(|count| group(0, &effects[..count]).len());
        match page.cube().build_step().unwrap().growth {
            Growth::Doubles { dimensions } => assert_eq!([2 * before, 1 << dimensions], [after; 2]),
            Growth::ClosesLoop(set) => {
                assert_eq!((before, set.last()), (after, Some(&(count - 1))));
                assert!(page.game().moves().effect(&set).is_zero());
            }
            Growth::Point => panic!("a move has been added"),
        }
        let extent = page.cube().caption(page.cube().graph().unwrap()).extent;
        assert_eq!(extent, Extent::Built { boards: after, moves: count });
    }
    page.act(CubeAction::Build(None));
}

fn check_paths(page: &mut Page, distances: &Distances) {
    let puzzle = page.game().now().clone();
    let effects = effects(&puzzle);
    let reachable = group(tails_of(puzzle.board()), &effects);
    for kind in [PathKind::Solution, PathKind::Loop, PathKind::Tour] {
        page.act(CubeAction::ShowPath(kind));
        let moves = page.cube().route().map(|route| route.moves).unwrap_or_default();
        match page.cube().status() {
            CubeStatus::Solution { solution, .. } => {
                assert!(puzzle.after(&moves).is_solved());
                assert_eq!(Some(solution.moves.len()), distances.of(&puzzle));
            }
            CubeStatus::NoSolution => assert_eq!(distances.of(&puzzle), None),
            CubeStatus::Loop { steps, .. } => {
                assert_eq!((steps, &puzzle.after(&moves)), (moves.len(), &puzzle))
            }
            CubeStatus::NoLoop => assert_eq!(reachable.len(), 1 << effects.len()),
            CubeStatus::Tour { steps, .. } => {
                let mut board = tails_of(puzzle.board());
                let visit = |id: &usize| {
                    board ^= effects[*id];
                    board
                };
                assert_eq!(moves.iter().map(visit).collect::<BTreeSet<Cells>>(), reachable);
                assert_eq!((steps, board), (reachable.len(), tails_of(puzzle.board())));
            }
            CubeStatus::At { .. } => assert!(effects.is_empty()),
            CubeStatus::Build(..) => panic!("the building is over"),
        }
    }
}

#[test]
fn every_caption_of_the_cube_is_true() {
    let mut seen = HashSet::new();
    for game in games(29, 100) {
        let distances = Distances::to_goal(game.start());
        let mut page = open(ScreenName::Cube, &game);
        let CubeStatus::At { place, .. } = page.cube().status() else {
            panic!("no path is on show")
        };
        assert_eq!(place, distances.of(game.now()).map_or(Place::CutOff, Place::Distance));

        let moves = *distances.0.values().max().unwrap();
        let boards = distances.0.values().filter(|&&far| far == moves).count();
        assert_eq!(
            WorstCase::of(page.cube().summary().unwrap()),
            Some(WorstCase { moves, boards })
        );

        for layout in [Layout::Nested, Layout::Rosette, Layout::Hypercube, Layout::Layers] {
            page.act(CubeAction::Layout(layout));
            for shows_all in [false, true] {
                page.act(CubeAction::ShowAllGroups(shows_all));
                seen.insert(discriminant(&check_picture(&page, &distances)));
            }
        }
        page.act(CubeAction::Layout(Layout::Routes));
        seen.insert(discriminant(&check_picture(&page, &distances)));
        check_building(&mut page);
        check_paths(&mut page, &distances);
    }
    assert_eq!(seen.len(), 7);
}

#[test]
fn layers_do_not_speak_of_a_goal_that_is_not_drawn() {
    let page = Page::open("#/cube?board=THHH/HHHH&rule=pattern:xx/xx&layout=layers");
    let key = page.cube().caption(page.cube().graph().unwrap()).how_to_read();
    assert!(key.starts_with("No board here can reach the goal"), "{key}");
}
