//! Hexagonal packing, rings, and the symmetries of both.

use crate::{hex_puzzle, puzzle, puzzles, rectangle, seeded};
use coincube_solver::{Board, Facts, Goal, Grid, Isometry, Puzzle, StateGraph};
use proptest::prelude::*;
use std::collections::BTreeSet;

const TRIANGLE: &str = "___H___/__H_H__/_H_H_H_/H_H_H_H";
const HEXAGON: &str = "__H_H_H__/_H_H_H_H_/H_H_H_H_H/_H_H_H_H_/__H_H_H__";

fn ring(coins: usize) -> Puzzle {
    Puzzle::new(Board::new(1, coins).unwrap(), &Default::default(), true, Goal::Heads).unwrap()
}

fn binomials(of: usize) -> Vec<usize> {
    (0..=of).map(|k| (0..k).fold(1, |product, at| product * (of - at) / (at + 1))).collect()
}

#[test]
fn the_counts_of_other_tables() {
    let hexagon = vec![1, 27, 351, 2815, 14025, 38592, 48826, 24101, 2333, 1];
    for (puzzle, coins_moves_rank, by_distance) in [
        (hex_puzzle(TRIANGLE, "triple"), [10, 9, 8], vec![1, 9, 36, 74, 81, 45, 10]),
        (hex_puzzle(TRIANGLE, "plus"), [10, 10, 10], binomials(10)),
        (hex_puzzle(HEXAGON, "triple"), [19, 27, 17], hexagon),
        (ring(7), [7, 7, 7], binomials(7)),
        (ring(6), [6, 6, 4], vec![1, 6, 7, 2]),
        (puzzle("HHHHHHH", "any:3"), [7, 35, 7], vec![1, 35, 63, 29]),
    ] {
        let facts = Facts::of(puzzle.moves());
        assert_eq!([facts.coins, facts.moves, facts.rank], coins_moves_rank);
        let distances = StateGraph::new(&puzzle).unwrap().distances(&mut ()).unwrap();
        assert_eq!(distances.counts, by_distance);
    }
}

#[test]
fn the_hardest_board_of_the_hexagon_is_a_bullseye() {
    let hexagon = hex_puzzle(HEXAGON, "triple");
    let graph = StateGraph::new(&hexagon).unwrap();
    let hardest = graph.tails(graph.distances(&mut ()).unwrap().hardest[0]);
    let bullseye = "__T_T_T__/_T_H_H_T_/T_H_T_H_T/_T_H_H_T_/__T_T_T__";
    assert_eq!(hexagon.with_tails(&hardest).board().to_string(), bullseye);
}

#[test]
fn the_new_rules_turn_the_coins_that_they_should() {
    let turned = |puzzle: Puzzle, name: &str| {
        let moves = puzzle.moves();
        let cells = &moves.all()[moves.named(name).unwrap()].cells;
        cells.iter().map(|&cell| puzzle.board().cell_name(cell)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(turned(rectangle(3, 3, "block"), "a2"), "a1 b1 a2 b2 a3 b3");
    assert_eq!(turned(rectangle(4, 4, "neighbours"), "b2"), "b1 a2 c2 b3");
    assert_eq!(turned(hex_puzzle(HEXAGON, "plus"), "e3"), "d2 f2 c3 e3 g3 d4 f4");
    assert_eq!(turned(hex_puzzle(HEXAGON, "neighbours"), "c1"), "e1 b2 d2");
}

#[test]
fn what_makes_no_sense_is_refused_with_its_cause() {
    let refusal = |board: &str, grid: Grid, rule: &str, wrap: bool| {
        let board = board.parse::<Board>().unwrap().on_grid(grid).unwrap();
        Puzzle::new(board, &rule.parse().unwrap(), wrap, Goal::Heads).unwrap_err().to_string()
    };
    for rule in ["block", "row-column", "pattern:xx/x_", "line:3:V"] {
        assert!(refusal(HEXAGON, Grid::Hex, rule, false).contains("square grid"), "{rule}");
    }
    assert!(refusal(HEXAGON, Grid::Hex, "triple", true).contains("square grid"));
    assert!(refusal(&"H".repeat(10_000), Grid::Square, "any:9", false).contains("moves"));
    let unstaggered = "HH/HH".parse::<Board>().unwrap().on_grid(Grid::Hex);
    assert!(unstaggered.unwrap_err().to_string().contains("a1 and b1"));
}

#[test]
fn each_table_has_its_own_symmetries() {
    let images = |puzzle: Puzzle, set: &[&str]| {
        let moves = puzzle.moves();
        let set: Vec<usize> = set.iter().map(|name| moves.named(name).unwrap()).collect();
        let images = Isometry::all(moves).into_iter().filter_map(|it| it.apply(moves, &set));
        images.collect::<BTreeSet<_>>().len()
    };
    assert_eq!(images(hex_puzzle(HEXAGON, "triple"), &["He1", "Hd2"]), 12);
    assert_eq!(images(hex_puzzle(TRIANGLE, "triple"), &["Hc4"]), 6);
    assert_eq!(images(rectangle(4, 4, "triple"), &["Hb1"]), 8);
    assert_eq!(images(ring(7), &["Ha1", "Hb1", "Hd1"]), 14);
}

proptest! {
    #![proptest_config(seeded(200))]
    #[test]
    fn an_isometry_keeps_the_size_of_a_set_and_of_its_effect(puzzle in puzzles(4, 4), chosen: u64) {
        let moves = puzzle.moves();
        let set: Vec<usize> =
            (0..moves.all().len().min(64)).filter(|id| chosen >> id & 1 == 1).collect();
        let all = Isometry::all(moves);
        prop_assert_eq!(all[0].apply(moves, &set), Some(set.clone()));
        for isometry in all {
            let Some(image) = isometry.apply(moves, &set) else { continue };
            prop_assert_eq!(moves.set(&image).count(), set.len());
            prop_assert_eq!(moves.effect(&image).count(), moves.effect(&set).count());
            if isometry.is_reflection() {
                prop_assert_eq!(isometry.apply(moves, &image), Some(set.clone()));
            }
        }
    }
}
