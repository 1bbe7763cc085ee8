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
use alloc::vec::Vec;

/// Whether a window is likely to hold null sets: the moves are small and near each other, and
/// many of them are free. `most_open` is the most dials that the trellis has open.
pub(super) fn suit(equations: &Equations, elimination: &Elimination, most_open: usize) -> bool {
    equations.edges() <= tuning::windows::MAX_MEAN_DIALS * equations.moves.len()
        && 2 * most_open <= equations.dials
        && elimination.free_moves(equations).len() * tuning::windows::DIALS_PER_FREE_MOVE
            >= equations.dials
}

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
        let centre = random.below(equations.dials);
        let chosen = equations.moves_near(&through, centre, tuning::windows::DIALS, 0);
        let part = equations.part(&chosen);
        incumbent.meter.spend(
            equations.edges() + chosen.len() * part.dials * tuning::windows::WORK_PER_ENTRY,
        )?;
        let elimination = Elimination::new(&part);
        let mut presses = incumbent.best(target).to_vec();
        let need = part.effect(&Vec::from_iter(chosen.iter().map(|&index| presses[index])));

        let guesses = Estimates::new(
            &part,
            &need,
            Kind::Guess,
            tuning::windows::SWEEPS,
            &mut incumbent.meter,
        )?;
        let beam = Beam::new(&part, &elimination);
        let outcome = beam.run(&guesses, tuning::windows::BEAM_WIDTH, 0, &mut incumbent.meter)?;
        for (&index, found) in chosen.iter().zip(outcome.found.into_iter().flatten()) {
            presses[index] = found;
        }
        incumbent.offer(target, Method::NeighbourhoodSearch, Some(presses), 0);
    }
    Ok(())
}
