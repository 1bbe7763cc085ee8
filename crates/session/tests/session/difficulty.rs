//! How hard a puzzle is, measured on a model of a player who has no plan.
//!
//! **Idea.** The player picks each move at random, and is greedy: for each coin that a move puts
//! right, less those that it spoils, the move is `GREED` times as likely. A puzzle is hard if this
//! player seldom finishes on par. That happens when it is long, when few moves are right, and when
//! the tempting moves are wrong.
//!
//! **Guarantee.** The chance is exact. It is summed over every shortest route.
//!
//! **Cost.** One visit to each board on those routes, of which there are at least 2^par.

use coincube_solver::{Effort, Puzzle, shortest_routes, solve};
use std::collections::BTreeMap;

const GREED: f64 = 4.0;
const MOST_CORNERS: usize = 1 << 18;

/// In bits: the player finishes on par once in 2^difficulty games.
pub fn difficulty(puzzle: &Puzzle) -> f64 {
    let chance = match puzzle.board().has_dials() {
        true => chance_with_dials(puzzle, &mut BTreeMap::new()),
        false => chance_with_coins(puzzle),
    };
    -chance.log2()
}

pub fn par(puzzle: &Puzzle) -> usize {
    let answer = solve(puzzle, Effort::Standard, &mut ());
    answer.solution().filter(|best| best.is_shortest()).unwrap().moves.len()
}

/// How likely the player is to pick each move, given how many coins it mends.
fn shares(gains: impl Iterator<Item = i32>) -> Vec<f64> {
    let weights: Vec<f64> = gains.map(|gain| GREED.powi(gain)).collect();
    let total: f64 = weights.iter().sum();
    weights.into_iter().map(|weight| weight / total).collect()
}

fn chance_with_coins(puzzle: &Puzzle) -> f64 {
    let routes = shortest_routes(puzzle, MOST_CORNERS, &mut ()).unwrap();
    let mask = |cells: &[usize]| cells.iter().fold(0_u128, |mask, &cell| mask ^ 1 << cell);
    let effects: Vec<u128> = puzzle.moves().all().iter().map(|each| mask(&each.cells)).collect();
    let wrong_at_start = mask(&puzzle.goal_boards()[0].differences(puzzle.board()));

    let mut edges = routes.edges.clone();
    edges.sort_by_key(|&[from, ..]| (routes.corners[from].len(), from));
    let mut chances = vec![0.0; routes.corners.len()];
    chances[0] = 1.0;
    for ways_on in edges.chunk_by(|one, other| one[0] == other[0]) {
        let from = ways_on[0][0];
        let wrong = routes.corners[from].iter().fold(wrong_at_start, |it, &id| it ^ effects[id]);
        let gain = |effect: &u128| wrong.count_ones() as i32 - (wrong ^ effect).count_ones() as i32;
        let shares = shares(effects.iter().map(gain));
        for &[_, id, to] in ways_on {
            chances[to] += chances[from] * shares[id];
        }
    }
    chances[edges.last().unwrap()[2]]
}

/// The solver has no routes for dials, so it is asked about each move.
fn chance_with_dials(puzzle: &Puzzle, known: &mut BTreeMap<String, f64>) -> f64 {
    if puzzle.is_solved() {
        return 1.0;
    }
    if let Some(&chance) = known.get(&puzzle.board().to_string()) {
        return chance;
    }
    let wrong = |it: &Puzzle| it.goal_boards()[0].differences(it.board()).len() as i32;
    let next: Vec<Puzzle> = (0..puzzle.moves().all().len()).map(|id| puzzle.after(&[id])).collect();
    let shares = shares(next.iter().map(|after| wrong(puzzle) - wrong(after)));
    let distance = par(puzzle);
    let nearer = next.iter().zip(shares).filter(|(after, _)| par(after) < distance);
    let chance = nearer.map(|(after, share)| share * chance_with_dials(after, known)).sum();
    known.insert(puzzle.board().to_string(), chance);
    chance
}
