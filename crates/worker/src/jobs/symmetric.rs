//! Puzzles with a symmetric start, for the daily series.
//!
//! **Idea.** Choose a symmetry of the shape and the goal. From the goal, play random moves together
//! with their images, until there are as many as par. Keep the result if it is as hard as
//! was asked, and the solver finds no shorter way.
//!
//! **Guarantee.** Par is proved. The solver gives only the length of a shortest solution, so a seed
//! keeps its puzzle when the solver's methods change.
//!
//! **Cost.** One solve for each candidate, and 2^par boards for the odds of each that has the right par.

use super::generate::NewPuzzle;
use coincube_solver::{Board, Effort, Isometry, Moves, Puzzle, Random, Watcher, solve};
use serde::{Deserialize, Serialize};

const MAX_CANDIDATES: usize = 100_000;
/// For each coin that a move mends, less those that it spoils, it is this many times as tempting.
const GREED: f64 = 4.0;
/// With fewer than one coin in this many wrong, a start looks empty.
const MOST_COINS_PER_WRONG: usize = 3;

/// A greedy player plays the puzzle's solution, with no other move, once in this many games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds {
    pub least: u32,
    pub most: u32,
}

/// `None` if the shape has no such puzzle.
pub(super) fn symmetric_puzzle(
    like: &Puzzle,
    par: usize,
    odds: Odds,
    seed: u64,
    watcher: &mut dyn Watcher,
) -> Option<NewPuzzle> {
    let moves = like.moves();
    let goal = like.goal_boards().into_iter().next()?;
    let symmetries = symmetries(moves, &goal)?;
    let mut random = Random::new(seed);
    (0..MAX_CANDIDATES).find_map(|_| {
        let symmetry = symmetries[random.below(symmetries.len())];
        let solution = symmetric_moves(moves, symmetry, par, &mut random)?;
        let start = moves.play(&goal, &moves.between(&solution, &[]));
        if start.differences(&goal).len() * MOST_COINS_PER_WRONG < goal.coins().count() {
            return None;
        }
        let answer = solve(&like.with_board(start.clone()), Effort::UntilStopped, watcher);
        answer.solution().filter(|best| best.is_shortest() && best.moves.len() == par)?;
        let wanted = f64::from(odds.least)..=f64::from(odds.most);
        let is_as_hard = wanted.contains(&chance_of(moves, &start, &goal, &solution).recip());
        is_as_hard.then(|| NewPuzzle::new(&start, solution, false))
    })
}

/// The half turn and the mirrors that keep the moves and the goal. `None` if there are none.
fn symmetries(moves: &Moves, goal: &Board) -> Option<Vec<Isometry>> {
    // An isometry maps moves, so here each coin stands as a move of its own.
    let coins = Moves::new(moves.shape(), &"single".parse().ok()?, false).ok()?;
    let tails: Vec<usize> = goal.tails().ones().map(|cell| coins.through(cell)[0]).collect();
    let all_moves: Vec<usize> = (0..moves.all().len()).collect();
    let keeps_both = |symmetry: &Isometry| {
        let image = symmetry.apply(&coins, &tails).map(|image| coins.net(&image));
        image.as_ref() == Some(&tails) && symmetry.apply(moves, &all_moves).is_some()
    };
    // A slanting mirror is hard to see, and smaller turns leave too few different puzzles.
    let is_plain = |it: &Isometry| match it.is_reflection() {
        true => it.degrees() % 90.0 == 0.0,
        false => it.degrees() == 180.0,
    };
    let all = Isometry::all(moves).into_iter();
    let found: Vec<Isometry> = all.filter(is_plain).filter(keeps_both).collect();
    (!found.is_empty()).then_some(found)
}

/// `None` if the moves that were drawn come to more than `count`, or some of them cancel.
fn symmetric_moves(
    moves: &Moves,
    symmetry: Isometry,
    count: usize,
    random: &mut Random,
) -> Option<Vec<usize>> {
    let mut drawn = Vec::new();
    while drawn.len() < count {
        let id = random.below(moves.all().len());
        drawn.push(id);
        drawn.extend(symmetry.apply(moves, &[id])?.into_iter().filter(|&image| image != id));
    }
    Some(moves.net(&drawn)).filter(|net| net.len() == count && drawn.len() == count)
}

/// The chance that the greedy player plays just the moves of `solution`, in any order.
fn chance_of(moves: &Moves, start: &Board, goal: &Board, solution: &[usize]) -> f64 {
    // A subset of the solution is a number, with a bit for each of its moves.
    let mut chances = vec![0.0; 1 << solution.len()];
    chances[0] = 1.0;
    for subset in 0..chances.len() - 1 {
        let is_played = |place: &usize| subset >> place & 1 == 1;
        let played: Vec<usize> =
            (0..solution.len()).filter(is_played).map(|it| solution[it]).collect();
        let weights = temptations(moves, &moves.play(start, &played), goal);
        let total: f64 = weights.iter().sum();
        for (place, &id) in solution.iter().enumerate().filter(|(place, _)| !is_played(place)) {
            // The presses of one dial come in one order only.
            if place == 0 || solution[place - 1] != id || is_played(&(place - 1)) {
                chances[subset | 1 << place] += chances[subset] * weights[id] / total;
            }
        }
    }
    chances[chances.len() - 1]
}

fn temptations(moves: &Moves, board: &Board, goal: &Board) -> Vec<f64> {
    let of_coin = |&cell: &usize| match board.turns_to(goal, cell) {
        0 => GREED.recip(),
        1 => GREED,
        _ => 1.0,
    };
    moves.all().iter().map(|each| each.cells.iter().map(of_coin).product()).collect()
}
