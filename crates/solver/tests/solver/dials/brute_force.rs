//! Small seeded puzzles with every number of faces, against brute force.

use super::*;
use crate::{HEX_RULES, RULES};
use coincube_solver::{
    Difficulty, Facts, Grid, Moves, Order, Rule, count_distances, generate, nearest, null_basis,
};
use std::collections::{HashMap, HashSet};

/// Switches that turn each coin of `shape` a random number of times, often none.
fn random_switches(shape: &Board, count: usize, random: &mut Random) -> Rule {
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
fn small_puzzles(faces: usize, most_states: usize, count: usize) -> Vec<Puzzle> {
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
type State = u64;

fn state(board: &Board) -> State {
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
fn reached(moves: &Moves, starts: &[Board], is_backwards: bool) -> HashMap<State, (usize, u64)> {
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
fn distances_and_generated_puzzles_match_brute_force() {
    for (seed, like) in (0..).zip((2..=10).flat_map(|faces| small_puzzles(faces, 1300, 9))) {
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

#[test]
fn facts_and_null_sets_match_brute_force() {
    for like in (2..=10).flat_map(|faces| small_puzzles(faces, 1300, 25)) {
        let (moves, faces) = (like.moves(), like.board().faces());
        let facts = Facts::of(moves);
        let basis = null_basis(moves, &mut ()).unwrap();
        for set in &basis.sets {
            assert!(!set.is_empty() && moves.net(set) == *set && like.after(set) == like);
        }
        let is_prime = [2, 3, 5, 7].contains(&faces);
        assert!(
            basis.sets.len() == facts.nullity()
                || (!is_prime && basis.sets.len() > facts.nullity())
        );

        let Some(count) = facts.null_sets.to_u64().filter(|&count| count <= 1300) else { continue };
        let mut all = HashSet::from([Vec::new()]);
        for set in basis.sets.iter().flat_map(|set| vec![set; faces - 1]) {
            all.extend(all.clone().iter().map(|other| moves.net(&[&set[..], other].concat())));
        }
        assert_eq!(all.len() as u64, count, "{like:?}");
        let of_size = |size| all.iter().filter(|set| set.len() == size).count();
        let counts = basis.counts_by_size.unwrap();
        assert_eq!(counts, Vec::from_iter((0..counts.len()).map(of_size)));

        // A group needs as many generators as the dimension of its largest part of prime order.
        let generators_for = |prime: usize| {
            all.iter().filter(|set| moves.net(&set.repeat(prime)).is_empty()).count().ilog(prime)
        };
        assert_eq!(
            [2, 3, 5, 7].map(generators_for).into_iter().max(),
            Some(facts.nullity() as u32)
        );
    }
}
