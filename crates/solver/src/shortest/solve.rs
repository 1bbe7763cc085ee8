//! From a puzzle to its answer.

use super::bounds::counting;
use super::heuristics::belief_propagation;
use super::incumbent::Incumbent;
use super::problem::{Code, Coset};
use super::schedule::{Effort, Schedule};
use super::{search, tuning};
use crate::answer::Answer;
use crate::gf2::{Echelon, System};
use crate::{Bits, Count, Puzzle, Stopped, Watcher};
use alloc::vec::Vec;

/// Finds the fewest moves that solve `puzzle`. If stopped, it returns the best found so far.
///
/// On dials, [`Effort::Standard`] proves the shortest wherever there are up to ten million solutions.
///
/// ```
/// use coincube_solver::{Answer, Effort, Goal, Puzzle, Rule, solve};
///
/// let puzzle = Puzzle::new("THH/HHH/HHH".parse()?, &Rule::default(), false, Goal::Heads)?;
/// assert!(matches!(solve(&puzzle, Effort::Standard, &mut ()), Answer::Unsolvable { .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(puzzle: &Puzzle, effort: Effort, watcher: &mut dyn Watcher) -> Answer {
    solve_given(puzzle, Given::default(), &Schedule::for_effort(effort), watcher)
}

/// [`solve`] with some methods switched off, for the benchmark. It is no part of a release.
#[cfg(feature = "unstable-ablation")]
#[doc(hidden)]
pub fn solve_without(
    left_out: &'static [crate::Method],
    puzzle: &Puzzle,
    effort: Effort,
    watcher: &mut dyn Watcher,
) -> Answer {
    let schedule = Schedule { left_out, ..Schedule::for_effort(effort) };
    solve_given(puzzle, Given::default(), &schedule, watcher)
}

/// What a caller already knows or demands, in the board's numbering.
#[derive(Clone, Copy, Default)]
pub(crate) struct Given<'a> {
    /// A move never to play.
    pub banned: Option<usize>,
    /// Moves that solve the puzzle. They stand in for elimination's solution.
    pub known: Option<&'a [usize]>,
}

pub(crate) fn solve_given(
    puzzle: &Puzzle,
    given: Given,
    schedule: &Schedule,
    watcher: &mut dyn Watcher,
) -> Answer {
    if puzzle.board().has_dials() {
        return crate::dials::solve(puzzle, given, schedule, watcher);
    }
    let code = Code::new(puzzle.moves(), given.banned);
    let differences = puzzle.differences();
    let syndromes: Vec<Bits> =
        differences.iter().map(|cells| code.system.coins_of(cells)).collect();

    let mut incumbent = Incumbent::new(code.system.length_step(), watcher);
    let mut cosets = Vec::new();
    let mut witnesses = Vec::new();
    for syndrome in &syndromes {
        match code.echelon.solve(syndrome.ones()) {
            Ok(representative) => {
                let first = match given.known {
                    Some(known) if code.syndrome_of(known) == *syndrome => code.moves.set(known),
                    _ => code.on_board(&representative),
                };
                let id = incumbent.add_coset(first, counting::bound(&code.system, syndrome));
                cosets.push(Coset { id, syndrome: syndrome.clone(), representative });
            }
            Err(stuck) => witnesses.push(code.echelon.witness(stuck)),
        }
    }

    if cosets.is_empty() {
        let coins = common_witness(&witnesses, &syndromes);
        let mut witness: Vec<usize> = coins.ones().map(|coin| code.system.cells[coin]).collect();
        witness.sort_unstable();
        return Answer::Unsolvable { witness };
    }

    incumbent
        .watcher
        .counted(Count::power(2, code.dimension()).times(Count::power(cosets.len(), 1)));
    incumbent.announce();
    match search::run(&code, &cosets, schedule, &mut incumbent) {
        // Being stopped is no failure: the incumbent holds the best so far.
        Ok(()) | Err(Stopped) => Answer::Solvable(incumbent.solution()),
    }
}

/// One witness against every goal. If neither of two serves both, their sum does.
fn common_witness(witnesses: &[Bits], syndromes: &[Bits]) -> Bits {
    let serves_all =
        |witness: &&Bits| syndromes.iter().all(|syndrome| witness.overlap(syndrome) % 2 == 1);
    match witnesses.iter().find(serves_all) {
        Some(witness) => witness.clone(),
        None => witnesses[0].xor(&witnesses[1]),
    }
}

/// A short way to turn just `syndrome` with a small system's moves, with no proof of its length.
pub(crate) fn short_solution(system: &System, syndrome: &Bits) -> Option<Bits> {
    let first = Echelon::new(system).solve(syndrome.ones()).ok()?;
    let Some(beam) = belief_propagation::guided_beam(system, syndrome) else {
        return Some(first);
    };
    match beam.find(tuning::beam::SHORT_SOLUTION_WIDTH, &mut ()) {
        Ok(Some(found)) if found.count() < first.count() => Some(found),
        _ => Some(first),
    }
}
