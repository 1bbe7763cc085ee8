//! From a puzzle of dials to its answer.

use super::elimination::Elimination;
use super::equations::{Equations, listed};
use super::search::cheapest;
use crate::gf2::System;
use crate::shortest::{Given, Schedule};
use crate::{Answer, Count, Puzzle, Watcher, tally};
use alloc::{vec, vec::Vec};

pub(crate) fn solve(
    puzzle: &Puzzle,
    given: Given,
    schedule: &Schedule,
    watcher: &mut dyn Watcher,
) -> Answer {
    let system = System::whole(puzzle.moves(), given.banned);
    let equations = Equations::of(&system, puzzle.board().faces());
    let elimination = Elimination::new(&equations);
    let goals = puzzle.goal_boards();
    let needs: Vec<Vec<u8>> =
        goals.iter().map(|goal| Equations::need(&system, puzzle.board(), goal)).collect();

    let known = given.known.map(|known| presses(puzzle, &system, known));
    let first = |need: &Vec<u8>| match &known {
        Some(known) if equations.effect(known) == *need => Some(known.clone()),
        _ => elimination.solve(&equations, need),
    };
    let firsts: Vec<Vec<u8>> = needs.iter().filter_map(first).collect();
    if firsts.is_empty() {
        return Answer::Unsolvable { witness: witness(&system, elimination, &needs) };
    }
    watcher.counted(elimination.null_sets(&equations).times(Count::power(firsts.len(), 1)));
    Answer::Solvable(cheapest(&equations, &elimination, &system.ids, &firsts, schedule, watcher))
}

/// How often `played` presses each of the system's moves.
fn presses(puzzle: &Puzzle, system: &System, played: &[usize]) -> Vec<u8> {
    let mut by_id = vec![0; puzzle.moves().all().len()];
    for (id, presses) in tally(&puzzle.moves().net(played)) {
        by_id[id] = presses as u8;
    }
    system.ids.iter().map(|&id| by_id[id]).collect()
}

/// One witness against every target, with each cell listed as often as its weight.
fn witness(system: &System, elimination: Elimination, needs: &[Vec<u8>]) -> Vec<usize> {
    let mut span = elimination.span;
    if needs.len() > 1 {
        // The targets differ by turns of every dial, so the witness must not see those either.
        span.insert(vec![1; system.cells.len()]);
    }
    let weights = span.witness(span.stuck_at(needs[0].clone()).expect("no target can be reached"));
    listed(&system.cells, &weights)
}
