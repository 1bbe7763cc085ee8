//! Boards with any number of faces. This file holds what the tests share.

mod brute_force;
mod known;
mod methods;
mod notation;

use crate::rule;
use coincube_solver::{
    Answer, Board, Count, Effort, Goal, Method, Methods, Nearest, Puzzle, Random, Solution,
    Watcher, solve_without, tally,
};

/// A board of `faces` with every dial at random.
fn scattered(shape: &Board, faces: usize, random: &mut Random) -> Board {
    shape.with_faces(faces).unwrap().with_positions(|_| random.below(faces))
}

/// The puzzle after random presses from its goal, so that it has a solution.
fn scrambled(like: &Puzzle, random: &mut Random) -> Puzzle {
    let presses = |id| vec![id; random.below(like.board().faces())];
    let played: Vec<usize> = (0..like.moves().all().len()).flat_map(presses).collect();
    like.with_board(like.goal_boards().pop().unwrap()).after(&played)
}

fn dials(rows: usize, columns: usize, faces: usize, rule: &str, goal: Goal) -> Puzzle {
    let board = Board::new(rows, columns).unwrap().with_faces(faces).unwrap();
    Puzzle::new(board, &self::rule(rule), false, goal).unwrap()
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
const ONLY_ENUMERATION: &[Method] =
    &[Method::BranchAndBound, Method::InformationSets, Method::BeamSearch];
