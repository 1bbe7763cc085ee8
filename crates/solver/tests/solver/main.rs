//! The solver through its public interface. This file holds what the tests share.

mod boards;
mod dials;
mod far_reaching;
mod generate;
mod graph;
mod grids;
mod null_sets;
mod patterns;
mod rules;
mod seeds;
mod shapes;
mod shortest;
mod strategy;
mod switches;
mod words;

use coincube_solver::{Board, Face, Goal, Grid, Moves, Puzzle, Rule, Watcher};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use std::collections::VecDeque;
use std::fmt::Display;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn rule(text: &str) -> Rule {
    text.parse().unwrap()
}

/// A puzzle with flat edges and the goal of all heads.
fn puzzle(board: &str, rule: &str) -> Puzzle {
    Puzzle::new(board.parse().unwrap(), &rule.parse().unwrap(), false, Goal::Heads).unwrap()
}

fn hex_puzzle(board: &str, rule: &str) -> Puzzle {
    let board = board.parse::<Board>().unwrap().on_grid(Grid::Hex).unwrap();
    Puzzle::new(board, &rule.parse().unwrap(), false, Goal::Heads).unwrap()
}

fn rectangle(rows: usize, columns: usize, rule: &str) -> Puzzle {
    puzzle(&vec!["H".repeat(columns); rows].join("/"), rule)
}

/// The triple flip on a square.
fn triples(side: usize) -> Moves {
    Moves::new(&Board::new(side, side).unwrap(), &Rule::default(), false).unwrap()
}

#[track_caller]
fn assert_mentions(message: impl Display, facts: &[&str]) {
    let message = message.to_string();
    for fact in facts {
        assert!(message.contains(fact), "“{message}” lacks “{fact}”");
    }
}

/// Stops the work at the first chance.
struct Stop;

impl Watcher for Stop {
    fn proceed(&mut self, _done: f32) -> bool {
        false
    }
}

/// Settings that give the same cases on every run.
fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Boards up to this size, with a hole in about one cell of nine.
fn boards(max_rows: usize, max_columns: usize) -> impl Strategy<Value = Board> {
    let cell = prop_oneof![
        1 => Just(None),
        4 => Just(Some(Face::Heads)),
        4 => Just(Some(Face::Tails)),
    ];
    let cells = prop::collection::vec(cell, max_rows * max_columns);
    (1..=max_rows, 1..=max_columns, cells).prop_filter_map("no coin", |(rows, columns, cells)| {
        Board::from_fn(rows, columns, |row, column| cells[row * columns + column]).ok()
    })
}

/// The triple flip is listed twice, so that it is drawn more often.
const RULES: [&str; 13] = [
    "triple",
    "triple",
    "single",
    "plus",
    "row-column",
    "whole-line",
    "block",
    "neighbours",
    "line:2",
    "line:4:HV",
    "line:2:DU",
    "pattern:xx/x_:turn",
    "pattern:x_x/_x_:clip",
];

/// One does nothing, and one lists a coin twice.
const SWITCHES: &str = "switches:A=a1.b1,B=b1.a1.c2,C=,D=c1.b1,E=a2.a2.b2,F=a1.c1,G=a2.c2";

const HEX_RULES: [&str; 7] =
    ["triple", "triple", "triangle", "plus", "neighbours", "line:2", "line:4:HU"];

/// Hexagonal boards with up to this many rows, and coins to a row.
fn hex_boards(max_rows: usize, max_coins: usize) -> impl Strategy<Value = Board> {
    (boards(max_rows, max_coins), 0..2_usize).prop_map(|(square, indent)| {
        let face = |row: usize, column: usize| {
            let half_columns = column.checked_sub((row + indent) % 2).filter(|it| it % 2 == 0)?;
            square.face(square.coin_at(row, half_columns / 2)?)
        };
        let staggered = Board::from_fn(square.rows(), 2 * square.columns(), face).unwrap();
        staggered.on_grid(Grid::Hex).unwrap()
    })
}

/// Puzzles of up to this many rows, and coins to a row, with every kind of grid, rule, edge and goal.
fn puzzles(max_rows: usize, max_columns: usize) -> impl Strategy<Value = Puzzle> {
    let terms = prop_oneof![
        6 => (boards(max_rows, max_columns), select(&RULES[..]), any::<bool>()),
        3 => (hex_boards(max_rows, max_columns), select(&HEX_RULES[..]), Just(false)),
        1 => (boards(2, 3), select(&["any:2", "any:3"][..]), Just(false)),
        1 => (any::<u64>().prop_map(|flips| flipped(&board("HHH/HHH"), flips)), Just(SWITCHES), Just(false)),
    ];
    (terms, 0..4, any::<u64>()).prop_map(|((board, rule, wrap), kind_of_goal, flips)| {
        let goal = match kind_of_goal {
            0 => Goal::Heads,
            1 => Goal::Tails,
            2 => Goal::Either,
            _ => Goal::Board(flipped(&board, flips)),
        };
        Puzzle::new(board, &rule.parse::<Rule>().unwrap(), wrap, goal).unwrap()
    })
}

/// The board with a coin turned for each bit of `flips`, which repeats every 64 cells.
fn flipped(board: &Board, flips: u64) -> Board {
    let cells: Vec<usize> =
        (0..board.cells()).filter(|cell| (flips >> (cell % 64)) & 1 == 1).collect();
    let mut board = board.clone();
    board.flip(&cells);
    board
}

/// The fewest moves for every arrangement of at most 16 coins, indexed by its [`tails`].
/// It is a textbook breadth-first search, and shares no code with the solver's.
fn brute_force(puzzle: &Puzzle) -> Vec<Option<usize>> {
    let mut edges: Vec<usize> = Vec::new();
    for each in puzzle.moves().all() {
        edges.push(bits(puzzle.board(), &each.cells));
    }
    let mut fewest = vec![None; 1 << puzzle.board().coins().count()];
    let mut queue = VecDeque::new();
    for goal in puzzle.goal_boards() {
        fewest[tails(&goal)] = Some(0);
        queue.push_back((tails(&goal), 0));
    }
    while let Some((state, distance)) = queue.pop_front() {
        for edge in &edges {
            let next = state ^ edge;
            if fewest[next].is_none() {
                fewest[next] = Some(distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    fewest
}

/// A bit for each coin that shows tails.
fn tails(board: &Board) -> usize {
    bits(board, &board.tails().to_vec())
}

/// A bit for each of these coins, by its place among all the coins.
fn bits(board: &Board, cells: &[usize]) -> usize {
    let coins = board.coins().ones().enumerate();
    coins.filter(|(_, cell)| cells.contains(cell)).map(|(place, _)| 1 << place).sum()
}

/// The cases in a file of `tests/data`.
fn data(name: &str) -> Vec<serde_json::Value> {
    let path = format!("{}/../../tests/data/{name}", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}
