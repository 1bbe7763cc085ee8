//! Short null sets whose combinations give all the others.
//!
//! **Problem.** The null sets that elimination gives sprawl over the board.
//!
//! **Idea.** Where there are few, list them all, and keep each from the shortest up that the
//! earlier ones cannot make. Otherwise keep elimination's form, a period of a free move and some
//! later moves, but look for a short way to undo that period with the nearest of them.
//!
//! **Guarantee.** The sets generate every null set. Where N is prime they are a basis, and if all
//! were listed, no basis is smaller.
//!
//! **Cost.** A brief search for each free move. Moves with like surroundings share one.

use super::elimination::Elimination;
use super::equations::{Equations, Turns, add_multiple, gcd, listed, multiple};
use super::howell::Howell;
use super::meter::Meter;
use super::search::cheapest;
use super::tuning::{Work, null_sets as tuning};
use crate::gf2::System;
use crate::null_sets::MAX_LISTED_MOVES;
use crate::shortest::Schedule;
use crate::watch::{SubtaskWatcher, report};
use crate::{Effort, Moves, NullBasis, NullBasisError, Stopped, Watcher, tally};
use alloc::{collections::BTreeMap, vec, vec::Vec};

pub(crate) fn generators(
    moves: &Moves,
    watcher: &mut dyn Watcher,
) -> Result<NullBasis, NullBasisError> {
    let system = System::whole(moves, None);
    let equations = Equations::of(&system, moves.shape().faces());
    let elimination = Elimination::new(&equations);
    let most = tuning::MAX_LISTED.min(tuning::MAX_LISTED_BYTES / (1 + equations.moves.len()));
    let are_few = elimination.null_sets(&equations).to_u64().is_some_and(|it| it <= most as u64);
    let (sets, counts_by_size) = if are_few {
        let all = every_null_set(&equations, &elimination);
        let mut counts = vec![0; all.last().map_or(0, |last| equations.cost.total(last)) + 1];
        all.iter().for_each(|set| counts[equations.cost.total(set)] += 1);
        (shortest_generators(&equations, all, watcher)?, Some(counts))
    } else {
        (local_generators(&equations, &elimination, watcher)?, None)
    };
    if sets.iter().map(|set| equations.cost.total(set)).sum::<usize>() > MAX_LISTED_MOVES {
        return Err(NullBasisError::TooLarge);
    }
    let sets = sets.iter().map(|set| listed(&system.ids, set)).collect();
    Ok(NullBasis { sets, counts_by_size })
}

/// From the shortest up.
fn every_null_set(equations: &Equations, elimination: &Elimination) -> Vec<Vec<u8>> {
    let mut all = vec![vec![0; equations.moves.len()]];
    for free in elimination.free_moves(equations) {
        let set = elimination.null_set(equations, free);
        for at in 0..all.len() * usize::from(equations.faces / set[free] - 1) {
            let mut sum = all[at].clone();
            add_multiple(&mut sum, &set, 1, equations.faces);
            all.push(sum);
        }
    }
    all.sort_by_cached_key(|set| equations.cost.total(set));
    all
}

fn shortest_generators(
    equations: &Equations,
    all: Vec<Vec<u8>>,
    watcher: &mut dyn Watcher,
) -> Result<Vec<Vec<u8>>, Stopped> {
    let mut meter = Meter::new(watcher);
    meter.begin_stage((all.len() * equations.moves.len()) as Work);
    let mut keep_new = |sets: Vec<Vec<u8>>| {
        let mut span = Howell::new(equations.moves.len(), equations.faces);
        let mut kept = Vec::new();
        for set in sets {
            meter.spend(set.len())?;
            if span.stuck_at(set.clone()).is_some() {
                span.insert(set.clone());
                kept.push(set);
            }
        }
        Ok(kept)
    };
    // Where N is not prime, a short set can be a multiple of a longer one, which makes it needless.
    let mut sets = keep_new(all)?;
    sets.reverse();
    keep_new(sets)
}

fn local_generators(
    equations: &Equations,
    elimination: &Elimination,
    watcher: &mut dyn Watcher,
) -> Result<Vec<Vec<u8>>, Stopped> {
    let faces = equations.faces;
    let through = equations.moves_by_dial();
    let mut known: BTreeMap<(Vec<Turns>, u8), Option<Vec<usize>>> = BTreeMap::new();
    let free_moves = elimination.free_moves(equations);
    let mut sets = Vec::new();
    for &free in &free_moves {
        report(watcher, sets.len(), free_moves.len())?;
        let watcher = &mut SubtaskWatcher::new(watcher, sets.len(), free_moves.len());
        let period = elimination.choices[free].period;
        let local = |size: usize| {
            let mut chosen = equations.moves_near(&through, equations.moves[free][0].0, size, free);
            chosen.truncate(tuning::MAX_MOVES);
            if chosen.first() != Some(&free) {
                return None;
            }
            let part = equations.part(&chosen);
            let entry = known.entry((part.moves.clone(), period));
            let undoing =
                entry.or_insert_with(|| undo_first_move(part, period, watcher)).as_ref()?;
            let mut set = vec![0; equations.moves.len()];
            tally(undoing).iter().for_each(|&(at, presses)| set[chosen[at]] = presses as u8);
            set[free] = period;
            Some(set)
        };
        let set = tuning::WINDOW_DIALS.into_iter().find_map(local);
        let set = set.unwrap_or_else(|| elimination.null_set(equations, free));
        // A multiple generates as much, if it can be undone, and it may be shorter.
        let units = (1..faces).filter(|&times| gcd(times, faces) == 1);
        let multiples = units.map(|times| multiple(&set, times, faces));
        sets.extend(multiples.min_by_key(|set| equations.cost.total(set)));
    }
    // A search that was cut short would make the last set depend on the clock.
    report(watcher, 1, 1)?;
    Ok(sets)
}

/// A short way for the other moves to undo `presses` of the first, if there is any.
fn undo_first_move(
    mut part: Equations,
    presses: u8,
    watcher: &mut dyn Watcher,
) -> Option<Vec<usize>> {
    let need = part.column(0, part.faces - presses);
    let ids: Vec<usize> = (1..part.moves.len()).collect();
    part.moves.remove(0);
    let elimination = Elimination::new(&part);
    let first = elimination.solve(&part, &need)?;
    let mut schedule = Schedule::for_effort(Effort::Quick);
    schedule.dial_work = tuning::WORK;
    Some(cheapest(&part, &elimination, &ids, &[first], &schedule, watcher).moves)
}
