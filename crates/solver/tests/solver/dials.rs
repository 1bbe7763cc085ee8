//! Boards with any number of faces, against brute force and known answers.

use crate::*;
use coincube_solver::{
    Answer, Count, Difficulty, Effort, Facts, Method, Methods, Nearest, Order, Random, Solution,
    count_distances, generate, nearest, solve_without, tally,
};
use std::collections::HashMap;

/// A board of `faces` with every dial at random.
pub fn scattered(shape: &Board, faces: usize, random: &mut Random) -> Board {
    shape.with_faces(faces).unwrap().with_positions(|_| random.below(faces))
}

/// The puzzle after random presses from its goal, so that it has a solution.
pub fn scrambled(like: &Puzzle, random: &mut Random) -> Puzzle {
    let presses = |id| vec![id; random.below(like.board().faces())];
    let played: Vec<usize> = (0..like.moves().all().len()).flat_map(presses).collect();
    like.with_board(like.goal_boards().pop().unwrap()).after(&played)
}

pub fn dials(rows: usize, columns: usize, faces: usize, rule: &str, goal: Goal) -> Puzzle {
    let board = Board::new(rows, columns).unwrap().with_faces(faces).unwrap();
    Puzzle::new(board, &crate::rule(rule), false, goal).unwrap()
}

/// Switches that turn each coin of `shape` a random number of times, often none.
pub fn random_switches(shape: &Board, count: usize, random: &mut Random) -> Rule {
    let mut switch = |number: usize| {
        let turns =
            |cell| vec![shape.cell_name(cell); random.below(2) * random.below(shape.faces() + 1)];
        let cells: Vec<String> = shape.coins().ones().flat_map(turns).collect();
        format!("S{number}={}", cells.join("."))
    };
    rule(&format!("switches:{}", Vec::from_iter((0..count).map(&mut switch)).join(",")))
}

/// Puzzles with every kind of grid, rule, edge and goal, and at most `most_states` arrangements.
/// At least half have a solution.
pub fn small_puzzles(faces: usize, most_states: usize, count: usize) -> Vec<Puzzle> {
    let mut random = Random::new(faces as u64);
    let most_coins = most_states.ilog(faces) as usize;
    let mut puzzles = Vec::new();
    while puzzles.len() < count {
        let grid = if random.below(4) == 0 { Grid::Hex } else { Grid::Square };
        let (rows, columns) =
            (1 + random.below(4), (1 + random.below(4)) * grid.columns_per_coin());
        let full = Board::filled(rows, columns, grid).unwrap();
        let face = |row, column| full.face(row * columns + column).filter(|_| random.below(9) > 0);
        let Ok(shape) = Board::from_fn(rows, columns, face) else { continue };
        let coins = shape.coins().count();
        if coins > most_coins || (coins + 2 < most_coins && random.below(8) > 0) {
            continue;
        }
        let board = scattered(&shape.on_grid(grid).unwrap(), faces, &mut random);
        let rules: &[&str] = if grid == Grid::Hex { &HEX_RULES } else { &RULES };
        let rule = match random.below(8) {
            0 => rule(["any:2", "any:3"][random.below(2)]),
            1..=3 => random_switches(&board, 1 + random.below(9), &mut random),
            _ => rule(rules[random.below(rules.len())]),
        };
        let drawn = Goal::Board(scattered(&board, faces, &mut random));
        let goal = [Goal::Heads, Goal::Tails, Goal::Either, drawn][random.below(4)].clone();
        let wrap = grid == Grid::Square && random.below(2) == 0;
        let puzzle = Puzzle::new(board, &rule, wrap, goal).unwrap();
        puzzles.push(if random.below(2) == 0 { scrambled(&puzzle, &mut random) } else { puzzle });
    }
    puzzles
}

/// The positions of a board's coins, four bits each.
pub type State = u64;

pub fn state(board: &Board) -> State {
    board
        .coins()
        .ones()
        .map(|cell| (board.position(cell).unwrap() as State) << (4 * place(board, cell)))
        .sum()
}

fn place(board: &Board, cell: usize) -> usize {
    board.coins().ones().position(|coin| coin == cell).unwrap()
}

/// The fewest moves to each state from any of `starts`, and how many solutions take that many.
/// It tries each number of presses of one move after another, and shares no code with the solver.
pub fn reached(
    moves: &Moves,
    starts: &[Board],
    is_backwards: bool,
) -> HashMap<State, (usize, u64)> {
    let faces = moves.shape().faces() as State;
    let turn = if is_backwards { faces - 1 } else { 1 };
    let mut found: HashMap<State, (usize, u64)> =
        starts.iter().map(|it| (state(it), (0, 1))).collect();
    for each in moves.all() {
        let shifts: Vec<usize> =
            each.cells.iter().map(|&cell| 4 * place(moves.shape(), cell)).collect();
        for (mut state, (length, ways)) in found.clone() {
            for length in length + 1..length + faces as usize {
                for shift in &shifts {
                    let old = (state >> shift) & 15;
                    state ^= (old ^ ((old + turn) % faces)) << shift;
                }
                let entry = found.entry(state).or_insert((length, 0));
                if length <= entry.0 {
                    *entry = (length, ways + if length == entry.0 { entry.1 } else { 0 });
                }
            }
        }
    }
    found
}

/// Checks each report as it comes.
struct Log<'a> {
    puzzle: &'a Puzzle,
    count: Option<Count>,
    reports: Vec<Solution>,
}

impl Watcher for Log<'_> {
    fn counted(&mut self, solutions: Count) {
        assert!(self.count.replace(solutions).is_none() && self.reports.is_empty());
    }

    fn improved(&mut self, solution: &Solution, _methods: Methods) {
        assert!(self.puzzle.after(&solution.moves).is_solved());
        assert_eq!(self.puzzle.moves().net(&solution.moves), solution.moves);
        if let Some(last) = self.reports.last() {
            assert!(
                solution.moves.len() <= last.moves.len()
                    && solution.lower_bound >= last.lower_bound
            );
        }
        self.reports.push(solution.clone());
    }
}

fn logged(puzzle: &Puzzle, left_out: &'static [Method], effort: Effort) -> (Answer, Option<Count>) {
    let mut log = Log { puzzle, count: None, reports: Vec::new() };
    let answer = solve_without(left_out, puzzle, effort, &mut log);
    let summary = |solution: &Solution| (solution.moves.len(), solution.lower_bound);
    assert_eq!(log.reports.last().map(summary), answer.solution().map(summary));
    assert!(answer.solution().is_none_or(|found| puzzle.after(&found.moves).is_solved()));
    (answer, log.count)
}

fn solved(puzzle: &Puzzle, left_out: &'static [Method], effort: Effort) -> Solution {
    logged(puzzle, left_out, effort).0.solution().unwrap().clone()
}

fn assert_refutes(puzzle: &Puzzle, witness: &[usize]) {
    let faces = puzzle.board().faces();
    assert!(witness.is_sorted() && tally(witness).iter().all(|&(_, weight)| weight < faces));
    let sum = |board: &Board| {
        witness.iter().map(|&cell| board.position(cell).unwrap()).sum::<usize>() % faces
    };
    for id in 0..puzzle.moves().all().len() {
        assert_eq!(sum(puzzle.after(&[id]).board()), sum(puzzle.board()), "{puzzle:?}");
    }
    assert!(puzzle.goal_boards().iter().all(|goal| sum(goal) != sum(puzzle.board())), "{puzzle:?}");
}

fn assert_true_of(puzzle: &Puzzle, found: &Nearest) {
    let left = puzzle.after(&found.moves);
    let is_goal = |goal: &Board| left.board().differences(goal) == found.wrong;
    assert!(puzzle.goal_boards().iter().any(is_goal), "{puzzle:?}");
    assert!(found.lower_bound <= found.wrong.len());
}

const ONLY_TRELLIS: &[Method] = &[Method::Enumeration, Method::InformationSets, Method::BeamSearch];
const NO_EXACT: &[Method] = &[Method::Enumeration, Method::BranchAndBound];

#[test]
fn every_answer_matches_brute_force() {
    for puzzle in (2..=10).flat_map(|faces| small_puzzles(faces, 7000, 40)) {
        let (faces, goals) = (puzzle.board().faces(), puzzle.goal_boards());
        let fewest = reached(puzzle.moves(), &[puzzle.board().clone()], false);
        let lengths: Vec<usize> =
            goals.iter().filter_map(|goal| Some(fewest.get(&state(goal))?.0)).collect();

        let facts = Facts::of(puzzle.moves());
        let size = |count: Count| {
            count.factors().iter().map(|&(p, e)| u128::from(p).pow(e)).product::<u128>()
        };
        assert_eq!(
            size(facts.classes) * fewest.len() as u128,
            (faces as u128).pow(facts.coins as u32)
        );
        let reachable = Count::power(faces, facts.moves).times(facts.classes);
        assert_eq!(facts.null_sets.times(Count::power(faces, facts.coins)), reachable);
        assert_eq!(
            facts.is_perfect(),
            facts.classes == Count::ONE && facts.null_sets == Count::ONE
        );

        let (answer, count) = logged(&puzzle, &[], Effort::Standard);
        match answer {
            Answer::Unsolvable { witness } => {
                assert!(lengths.is_empty() && count.is_none(), "{puzzle:?}");
                assert_refutes(&puzzle, &witness);
            }
            Answer::Solvable(solution) => {
                let least = *lengths.iter().min().unwrap();
                assert_eq!(count, Some(facts.null_sets.times(Count::power(lengths.len(), 1))));
                for exact in [solution, solved(&puzzle, ONLY_TRELLIS, Effort::Standard)] {
                    assert_eq!(
                        (exact.moves.len(), exact.lower_bound),
                        (least, least),
                        "{puzzle:?}"
                    );
                }
            }
        }

        let found = nearest(&puzzle, Effort::Standard, &mut ());
        assert_true_of(&puzzle, &found);
        let differing = |one: State, other: State| {
            (0..16).filter(|at| ((one ^ other) >> (4 * at)) & 15 != 0).count()
        };
        let least_from = |goal: State| fewest.keys().map(|&it| differing(it, goal)).min().unwrap();
        let least = goals.iter().map(state).map(least_from).min().unwrap();
        assert_eq!((found.wrong.len(), found.lower_bound), (least, least), "{puzzle:?}");
        assert_eq!(found.moves.len(), fewest[&state(puzzle.after(&found.moves).board())].0);
    }
}

#[test]
fn the_inexact_methods_give_true_bounds() {
    for faces in 3..=10 {
        let puzzle = scrambled(&dials(3, 4, faces, "triple", Goal::Heads), &mut Random::new(1));
        let least = solved(&puzzle, &[], Effort::Standard).moves.len();
        let rough = solved(&puzzle, NO_EXACT, Effort::Quick);
        assert!(rough.lower_bound <= least && least <= rough.moves.len());
    }
}

#[test]
fn distances_and_generated_puzzles_match_brute_force() {
    for (seed, like) in (0..).zip((2..=10).flat_map(|faces| small_puzzles(faces, 1300, 12))) {
        let fewest = reached(like.moves(), &like.goal_boards(), true);
        let greatest = fewest.values().map(|&(length, _)| length).max().unwrap();
        let taking = |length| fewest.values().filter(|found| found.0 == length).count();
        assert_eq!(count_distances(&like, &mut ()), Ok((0..=greatest).map(taking).collect()));

        let par = [Difficulty::Hard.par(like.moves()), greatest / 2, greatest + 1][seed % 3];
        let mut order = Order::new(par, seed as u64);
        order.unique = seed % 2 == 0;
        let made = generate(&like, order, &mut ());
        assert!(like.with_board(made.board.clone()).after(&made.moves).is_solved());
        let (length, ways) = fewest[&state(&made.board)];
        assert_eq!(made.moves.len(), length, "{like:?}");
        assert!(if order.unique {
            ways == 1 && length <= par
        } else {
            length == par.min(greatest)
        });
        assert!(if made.is_hardest { length == greatest } else { order.unique || par <= greatest });
    }
}
