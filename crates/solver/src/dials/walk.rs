//! Information-set decoding: a walk among the solutions by adding null sets.
//!
//! **Problem.** Shorten a solution where the moves reach so far that estimates say little.
//!
//! **Idea.** Each null set has a move of its own, which the other sets and the walk's solution do
//! without. A short solution presses few of those moves, so it is often one multiple of one set
//! away. Each step tries them all, and then gives a random set another move of its own.
//! A set with few moves is tried on the best solution too, since it spoils little.
//!
//! **Guarantee.** None. The sets always generate the same null sets, whether or not N is prime.
//!
//! **Cost.** N·k·m byte operations a step, and k·m bytes, for k sets of m moves.

use super::elimination::Elimination;
use super::equations::{Cost, Equations, add_multiple};
use super::incumbent::Incumbent;
use super::tuning::{self, Work};
use crate::{Method, Random, Stopped};
use alloc::vec::Vec;

/// Spends about `work` on a target.
pub(super) fn shorten(
    equations: &Equations,
    elimination: &Elimination,
    target: usize,
    work: Work,
    random: &mut Random,
    incumbent: &mut Incumbent,
) -> Result<(), Stopped> {
    let faces = equations.faces;
    let end = incumbent.meter.spent() + work;
    let set_work =
        equations.edges() + elimination.choices.iter().map(|it| it.check.len()).sum::<usize>();
    let free = elimination.free_moves(equations);
    // Making the sets may take up to half of the work.
    let affordable = (work / (2 * set_work as Work)).min(free.len() as Work) as usize;
    let mut sets: Vec<Vec<u8>> = Vec::new();
    for at in random.sample(free.len(), affordable) {
        incumbent.meter.spend(set_work)?;
        sets.push(elimination.null_set(equations, free[at]));
    }

    let mut here = incumbent.best(target).to_vec();
    let mut trial = here.clone();
    let addition_work = tuning::walk::WORK_PER_ADDITION + here.len() / tuning::walk::MOVES_PER_WORK;
    while !sets.is_empty() && incumbent.meter.spent() < end && incumbent.limit(target).is_some() {
        for set in &sets {
            let is_sparse = Cost::Moves.total(set) * tuning::walk::SPARSE_SHARE <= set.len();
            for from_best in [false, true].into_iter().take(1 + usize::from(is_sparse)) {
                incumbent.meter.spend(usize::from(faces) * addition_work)?;
                trial.copy_from_slice(if from_best { incumbent.best(target) } else { &here });
                for _ in 1..faces {
                    add_multiple(&mut trial, set, 1, faces);
                    if equations.cost.total(&trial) <= incumbent.cost(target) {
                        incumbent.offer(target, Method::InformationSets, Some(trial.clone()), 0);
                    }
                }
            }
        }
        let pivot_set = sets.swap_remove(random.below(sets.len()));
        let pressed: Vec<usize> = (0..here.len()).filter(|&index| pivot_set[index] != 0).collect();
        if !pressed.is_empty() {
            let own = pressed[random.below(pressed.len())];
            for other in sets.iter_mut().chain([&mut here]) {
                let left = |times: &u8| (other[own] + times * pivot_set[own]) % faces;
                let times = (0..faces).min_by_key(left).unwrap_or(0);
                add_multiple(other, &pivot_set, times, faces);
            }
            sets.push(pivot_set);
        }
    }
    Ok(())
}
