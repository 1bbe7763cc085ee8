//! Large neighbourhood search: solves one window of the board again at a time.
//!
//! **Problem.** On a wide board, a beam must share its room among choices that are far apart.
//!
//! **Idea.** Grow a window of dials from a random one, and take the moves that lie wholly inside.
//! Find a cheaper way to do what the solution does with them, by a narrow beam.
//!
//! **Guarantee.** None, but the solution never gets longer.
//!
//! **Cost.** An elimination, a few sweeps of belief propagation and a beam for each window.

use super::beam::Beam;
use super::elimination::Elimination;
use super::equations::Equations;
use super::estimates::{Estimates, Kind};
use super::incumbent::Incumbent;
use super::tuning::{self, Work};
use crate::{Method, Random, Stopped};
use alloc::{vec, vec::Vec};
use core::iter;

/// Spends about `work` on a target's best solution.
pub(super) fn shorten(
    equations: &Equations,
    target: usize,
    work: Work,
    random: &mut Random,
    incumbent: &mut Incumbent,
) -> Result<(), Stopped> {
    let through = equations.moves_by_dial();
    let end = incumbent.meter.spent() + work;
    while incumbent.meter.spent() < end && incumbent.limit(target).is_some() {
        let chosen = window(equations, &through, random);
        let part = equations.part(&chosen);
        incumbent.meter.spend(
            equations.edges() + chosen.len() * part.dials * tuning::windows::WORK_PER_ENTRY,
        )?;
        let elimination = Elimination::new(&part);
        let mut presses = incumbent.best(target).to_vec();
        let need = part.effect(&Vec::from_iter(chosen.iter().map(|&index| presses[index])));

        let mut guesses = Estimates::new(&part, &need, Kind::Guess);
        let sweeps = iter::repeat_n(tuning::estimates::GUESS_SOFTNESS, tuning::windows::SWEEPS);
        guesses.refine(sweeps, &mut incumbent.meter)?;
        let beam = Beam::new(&part, &elimination);
        let outcome = beam.run(&guesses, tuning::windows::BEAM_WIDTH, 0, &mut incumbent.meter)?;
        for (&index, found) in chosen.iter().zip(outcome.found.into_iter().flatten()) {
            presses[index] = found;
        }
        incumbent.offer(target, Method::NeighbourhoodSearch, Some(presses), 0);
    }
    Ok(())
}

/// The moves within the dials nearest to a random one, in rising order.
fn window(equations: &Equations, through: &[Vec<usize>], random: &mut Random) -> Vec<usize> {
    let size = tuning::windows::DIALS;
    let mut dials = vec![random.below(equations.dials)];
    let mut is_inside = vec![false; equations.dials];
    is_inside[dials[0]] = true;
    let mut visited = 0;
    while visited < dials.len() && dials.len() < size {
        for &(dial, _) in through[dials[visited]].iter().flat_map(|&at| &equations.moves[at]) {
            if !is_inside[dial] && dials.len() < size {
                is_inside[dial] = true;
                dials.push(dial);
            }
        }
        visited += 1;
    }
    let lies_inside = |&at: &usize| equations.moves[at].iter().all(|&(dial, _)| is_inside[dial]);
    (0..equations.moves.len()).filter(lies_inside).collect()
}
