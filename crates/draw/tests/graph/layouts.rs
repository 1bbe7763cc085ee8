use crate::{BOARDS, Cube, DESKTOP, FOUR_COMPONENTS, LIGHTS_OUT};
use coincube_draw::graph::{Drawing, Scene, Shot, Vec2, layout};
use coincube_solver::Facts;
use std::collections::BTreeSet;
use std::f32::consts::PI;
use std::rc::Rc;

fn vector(scene: &Scene, from: usize, to: usize) -> [f32; 4] {
    std::array::from_fn(|axis| scene.place(to)[axis] - scene.place(from)[axis])
}

#[test]
fn every_edge_is_its_move() {
    for cube in BOARDS.map(Cube::new) {
        let scene = cube.scene(layout::nested);
        assert_eq!(scene.edges(), scene.corners() / 2 * cube.puzzle.moves().all().len());
        assert!(cube.puzzle_at(0).is_solved());
        for corner in (0..scene.corners()).step_by(scene.corners() / 500 * 2 + 1) {
            let here = cube.puzzle_at(corner);
            let state = cube.graph.state(here.board());
            assert_eq!(cube.axes.corner_of(cube.axes.whole(), state), Some(corner));
            for edges in &scene.moves {
                assert_eq!(
                    cube.puzzle_at(edges.neighbour(corner).unwrap()),
                    here.after(&[edges.id])
                );
            }
        }
    }
}

#[test]
fn every_edge_of_an_axis_move_is_the_same_vector() {
    for cube in BOARDS.map(Cube::new) {
        for scene in [cube.scene(layout::nested), cube.scene(layout::rosette)] {
            for edges in scene.moves.iter().filter(|edges| !edges.is_diagonal) {
                let expected = vector(&scene, 0, edges.neighbour(0).unwrap());
                assert!(expected.iter().any(|part| part.abs() > 1e-4));
                for from in 0..scene.corners() {
                    let to = edges.neighbour(from).unwrap();
                    let found = vector(&scene, from.min(to), from.max(to));
                    assert!((0..4).all(|axis| (found[axis] - expected[axis]).abs() < 1e-6));
                }
            }
        }
    }
}

fn axes_across(cube: &Cube, id: usize) -> Vec<usize> {
    let axes = cube.axes.axis_moves().iter().enumerate();
    axes.filter(|(axis, _)| cube.axes.step(id) >> axis & 1 == 1).map(|(_, &id)| id).collect()
}

#[test]
fn each_diagonal_closes_a_null_set() {
    for cube in BOARDS.map(Cube::new) {
        let moves = cube.puzzle.moves();
        let scene = cube.scene(layout::nested);
        let diagonals: Vec<_> = scene.moves.iter().filter(|edges| edges.is_diagonal).collect();
        assert_eq!(diagonals.len(), Facts::of(moves).nullity());
        for diagonal in diagonals {
            let along_axes = axes_across(&cube, diagonal.id);
            assert!(along_axes.iter().all(|&id| id < diagonal.id && !scene.moves[id].is_diagonal));
            assert_eq!(moves.effect(&along_axes), moves.effect(&[diagonal.id]));
            for start in [0, scene.corners() / 3, scene.corners() - 1] {
                let step = |corner, &id: &usize| scene.moves[id].neighbour(corner).unwrap();
                assert_eq!(diagonal.neighbour(along_axes.iter().fold(start, step)), Some(start));
            }
        }
    }
}

#[test]
fn no_two_corners_coincide_in_the_nested_layout() {
    for coins in 1..=16 {
        let scene = Cube::new((&"H".repeat(coins), "single")).scene(layout::nested);
        let shortest_edge = vector(&scene, 0, 1).iter().map(|part| part * part).sum::<f32>().sqrt();
        // Two corners in one box of this grid would be less than half an edge apart.
        let grid_box =
            |corner| scene.place(corner).map(|part| (part * 4.0 / shortest_edge).floor() as i32);
        let boxes: BTreeSet<[i32; 4]> = (0..scene.corners()).map(grid_box).collect();
        assert_eq!(boxes.len(), 1 << coins);
    }
}

#[test]
fn components_are_drawn_apart() {
    let shot = Shot::of(&Cube::new(FOUR_COMPONENTS).drawing(layout::nested), DESKTOP);
    let quarter = |at: Vec2| (at.x < DESKTOP.x / 2.0, at.y < DESKTOP.y / 2.0);
    let quarters =
        shot.dots.iter().enumerate().map(|(corner, dot)| (corner / 128, quarter(dot.at)));
    assert_eq!(quarters.collect::<BTreeSet<_>>().len(), 4);
}

#[test]
fn the_rosette_of_nine_moves_is_the_same_after_an_eighteenth_of_a_turn() {
    let shot = Shot::of(&Cube::new(LIGHTS_OUT).drawing(layout::rosette), DESKTOP);
    let points: Vec<Vec2> = shot.dots.iter().map(|dot| dot.at - DESKTOP / 2.0).collect();
    for point in &points {
        let turned = Vec2::from_angle(PI / 9.0).rotate(*point);
        assert!(points.iter().any(|other| other.distance(turned) < 0.01));
    }
}

#[test]
fn a_loop_turns_always_the_same_way_in_the_rosette() {
    let cube = Cube::new(FOUR_COMPONENTS);
    let drawing = cube.drawing(layout::rosette);
    let dots = Shot::of(&drawing, DESKTOP).dots;
    let set = [axes_across(&cube, 7), vec![7]].concat();
    for start in 0..128 {
        let mut corner = start;
        let mut steps = Vec::new();
        for id in drawing.scene.as_loop(start, &set).unwrap() {
            let next = drawing.scene.moves[id].neighbour(corner).unwrap();
            steps.push(dots[next].at - dots[corner].at);
            corner = next;
        }
        assert_eq!((corner, steps.len()), (start, 6));
        // Going once round, the angle falls only where it passes a half turn.
        let falls = (0..5).filter(|&at| steps[(at + 1) % 5].to_angle() < steps[at].to_angle());
        assert_eq!(falls.count(), 1);
    }
}

#[test]
fn layers_run_down_from_the_goal() {
    let cube = Cube::new(LIGHTS_OUT);
    let distances = cube.graph.distances(&mut ()).unwrap().by_state;
    let scene = layout::layers(cube.puzzle.moves(), &cube.axes, cube.axes.whole(), &distances);
    let shot = Shot::of(&Drawing::new(Rc::new(scene), cube), DESKTOP);
    let mut from_the_top: Vec<usize> = (0..512).collect();
    from_the_top.sort_by(|&one, &other| shot.dots[one].at.y.total_cmp(&shot.dots[other].at.y));
    // The nine moves are independent, so a corner's distance is its number of set bits.
    assert!(from_the_top.iter().map(|corner| corner.count_ones()).is_sorted());
}
