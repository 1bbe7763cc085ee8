//! The solver through its public interface.

mod generate;
mod graph;
mod null_sets;
mod reader;
mod rules;
mod shortest;
mod strategy;

use coincube_solver::{Board, Face, Goal, Puzzle, Rule};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn puzzle(board: &str, rule: &str) -> Puzzle {
    Puzzle::new(board.parse().unwrap(), &rule.parse().unwrap(), false, Goal::Heads).unwrap()
}

fn rectangle(rows: usize, columns: usize, rule: &str) -> Puzzle {
    puzzle(&vec!["H".repeat(columns); rows].join("/"), rule)
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

fn boards(rows: usize, columns: usize) -> impl Strategy<Value = Board> {
    let cell =
        prop_oneof![1 => Just(None), 4 => Just(Some(Face::Heads)), 4 => Just(Some(Face::Tails))];
    (1..=rows, 1..=columns, prop::collection::vec(cell, rows * columns)).prop_filter_map(
        "no coin",
        |(rows, columns, cells)| {
            Board::from_fn(rows, columns, |row, column| cells[row * columns + column]).ok()
        },
    )
}

const RULES: [&str; 10] = [
    "triple",
    "triple",
    "single",
    "plus",
    "row-column",
    "line:2",
    "line:4:HV",
    "line:2:DU",
    "pattern:xx/x_:turn",
    "pattern:x_x/_x_:clip",
];

fn puzzles(rows: usize, columns: usize) -> impl Strategy<Value = Puzzle> {
    (boards(rows, columns), prop::sample::select(&RULES[..]), any::<bool>(), 0..4, any::<u64>())
        .prop_map(|(board, rule, wrap, goal, flips)| {
            let mut other = board.clone();
            other.flip(
                &(0..board.cells())
                    .filter(|cell| flips >> (cell % 64) & 1 == 1)
                    .collect::<Vec<_>>(),
            );
            let goal =
                [Goal::Heads, Goal::Tails, Goal::Either, Goal::Board(other)][goal as usize].clone();
            Puzzle::new(board, &rule.parse::<Rule>().unwrap(), wrap, goal).unwrap()
        })
}

/// The fewest moves for every arrangement of at most 16 cells, indexed by its tails.
fn brute_force(puzzle: &Puzzle) -> Vec<Option<usize>> {
    let mut fewest = vec![None; 1 << puzzle.board().cells()];
    let mut layer: Vec<usize> = puzzle.goal_boards().iter().map(tails).collect();
    let edges: Vec<usize> = puzzle
        .moves()
        .all()
        .iter()
        .map(|each| each.cells.iter().map(|cell| 1 << cell).sum())
        .collect();
    let mut distance = 0;
    while !layer.is_empty() {
        layer.retain(|&state| fewest[state].is_none() && fewest[state].replace(distance).is_none());
        layer = layer.iter().flat_map(|state| edges.iter().map(move |edge| state ^ edge)).collect();
        distance += 1;
    }
    fewest
}

fn tails(board: &Board) -> usize {
    board.tails().ones().map(|cell| 1 << cell).sum()
}

fn data(name: &str) -> Vec<serde_json::Value> {
    let path = format!("{}/../../tests/data/{name}", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}
