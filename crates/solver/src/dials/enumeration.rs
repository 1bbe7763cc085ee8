//! Measures every solution that could beat the best.
//!
//! **Problem.** Find the cheapest of `start` plus each combination of k null sets.
//!
//! **Idea.** A depth-first search adds each multiple of one null set after another. A move's
//! presses are *final* once no later set has it, and a branch ends when the final presses already
//! cost too much. The moves are laid out in the order in which they become final, sixteen to a
//! vector, and those that no null set has are left out.
//!
//! **Guarantee.** Exact.
//!
//! **Cost.** For each branch, a few vector operations for every sixteen moves. [`work`] bounds it.

use super::elimination::Elimination;
use super::equations::{Equations, add_multiple};
use super::meter::Meter;
use super::tuning::{Work, enumeration as tuning};
use crate::Stopped;
use alloc::{vec, vec::Vec};
use wide::u8x16;

const LANES: usize = 16;
/// So many vectors can be summed lane by lane, with no byte passing 255.
const VECTORS_PER_SUM: usize = 28;

/// The most work that a search for a solution of at most `limit` can take, unless it is vast.
pub(super) fn work(equations: &Equations, elimination: &Elimination, limit: usize) -> Option<Work> {
    let free = elimination.free_moves(equations);
    if free.len() > tuning::MAX_SETS {
        return None;
    }
    // How many branches there are, by the least that their free moves can cost.
    let mut by_cost: Vec<Work> = vec![1];
    let mut branches: Work = 0;
    for index in free {
        let period = elimination.choices[index].period;
        let mut next: Vec<Work> =
            vec![0; (by_cost.len() + usize::from(equations.faces)).min(limit + 1)];
        for presses in (0..equations.faces).step_by(period.into()) {
            for (sum, &count) in next.iter_mut().skip(equations.cost.of(presses)).zip(&by_cost) {
                *sum = sum.saturating_add(count);
            }
        }
        let (counts, each) =
            if period == 1 { (&next, 1) } else { (&by_cost, equations.faces / period) };
        let tried = counts.iter().map(|count| count.saturating_mul(each.into()));
        branches = tried.fold(branches, Work::saturating_add);
        by_cost = next;
    }
    branches.checked_mul(branch_work(equations.moves.len().div_ceil(LANES)) as Work)
}

fn branch_work(vectors: usize) -> usize {
    tuning::WORK_PER_BRANCH + vectors
}

/// The cheapest solution to a need that has one, if it costs at most `limit`.
pub(super) fn cheapest(
    equations: &Equations,
    elimination: &Elimination,
    need: &[u8],
    limit: usize,
    meter: &mut Meter,
) -> Result<Option<Vec<u8>>, Stopped> {
    let start = elimination.solve(equations, need).expect("the need can be met");
    let free = elimination.free_moves(equations);
    let sets: Vec<Vec<u8>> = free.iter().map(|&at| elimination.null_set(equations, at)).collect();
    let last_sets: Vec<Option<usize>> =
        (0..start.len()).map(|index| sets.iter().rposition(|set| set[index] != 0)).collect();
    let (mut order, fixed): (Vec<usize>, Vec<usize>) =
        (0..start.len()).partition(|&index| last_sets[index].is_some());
    order.sort_by_key(|&index| last_sets[index]);
    let pack = |entry: &dyn Fn(usize) -> u8| -> Vec<u8x16> {
        let lane = |chunk: &[usize], lane: usize| chunk.get(lane).map_or(0, |&index| entry(index));
        let vector = |chunk| u8x16::from(core::array::from_fn(|at| lane(chunk, at)));
        order.chunks(LANES).map(vector).collect()
    };

    let level = |(depth, set): (usize, &Vec<u8>)| {
        let first = order.partition_point(|&index| last_sets[index] < Some(depth)) / LANES;
        let end = order.partition_point(|&index| last_sets[index] <= Some(depth)).div_ceil(LANES);
        let cap = |index| if last_sets[index] == Some(depth) { equations.cost.cap() } else { 0 };
        let period = elimination.choices[free[depth]].period;
        Level {
            own_cap: if period == 1 { equations.cost.cap() } else { 0 },
            multiples: equations.faces / period,
            set: pack(&|index| set[index]).split_off(first),
            caps: pack(&cap)[first..end].to_vec(),
        }
    };
    let levels: Vec<Level> = sets.iter().enumerate().map(level).collect();
    let mut search = Search {
        faces: u8x16::splat(equations.faces),
        to_beat: limit + 1,
        path: vec![0; sets.len()],
        best: None,
        meter,
    };
    let fixed_cost = fixed.iter().map(|&index| equations.cost.of(start[index])).sum();
    if fixed_cost <= limit {
        let packed = pack(&|index| start[index]);
        let mut room = vec![u8x16::ZERO; packed.len() * sets.len()];
        search.branch(&levels, &packed, &mut room, fixed_cost)?;
    }

    Ok(search.best.map(|path| {
        let mut presses = start;
        for (set, &times) in sets.iter().zip(path.iter().rev()) {
            add_multiple(&mut presses, set, times, equations.faces);
        }
        presses
    }))
}

/// One null set. Its vectors begin with the first that has a move which is not yet final.
struct Level {
    multiples: u8,
    /// A multiple costs at least itself, up to this, where the set has a move that nothing else has.
    own_cap: u8,
    set: Vec<u8x16>,
    /// For each move that becomes final here, the most presses that are paid for. Otherwise zero.
    caps: Vec<u8x16>,
}

struct Search<'a, 'b> {
    faces: u8x16,
    to_beat: usize,
    /// The multiple of each null set on the present branch, from the last set to the first.
    path: Vec<u8>,
    best: Option<Vec<u8>>,
    meter: &'a mut Meter<'b>,
}

impl Search<'_, '_> {
    /// Adds `levels` to `presses`, whose final moves cost `cost`. `room` holds the sums.
    fn branch(
        &mut self,
        levels: &[Level],
        presses: &[u8x16],
        room: &mut [u8x16],
        cost: usize,
    ) -> Result<(), Stopped> {
        let Some((level, later)) = levels.split_first() else {
            self.to_beat = cost;
            self.best = Some(self.path.clone());
            return Ok(());
        };
        let presses = &presses[presses.len() - level.set.len()..];
        let (sum, room) = room.split_at_mut(level.set.len());
        let faces = self.faces;
        // Below N, the subtraction wraps round to something larger.
        let add = |one: u8x16, other: u8x16| (one + other).min(one + other - faces);
        let mut times = 0;
        while times < level.multiples && cost + usize::from(times.min(level.own_cap)) < self.to_beat
        {
            self.meter.spend(branch_work(sum.len()))?;
            // Most branches end after a multiple or two, so a copy of `presses` would cost more.
            if times == 1 {
                for ((sum, &start), &added) in sum.iter_mut().zip(presses).zip(&level.set) {
                    *sum = add(start, added);
                }
            } else if times > 1 {
                sum.iter_mut().zip(&level.set).for_each(|(sum, &added)| *sum = add(*sum, added));
            }
            let sum = if times == 0 { presses } else { &*sum };
            let cost = cost + capped_sum(sum, &level.caps);
            if cost < self.to_beat {
                self.path[later.len()] = times;
                self.branch(later, sum, room, cost)?;
            }
            times += 1;
        }
        Ok(())
    }
}

#[inline(always)]
fn capped_sum(presses: &[u8x16], caps: &[u8x16]) -> usize {
    if let ([presses, ..], [cap]) = (presses, caps) {
        return sum_of_lanes((*presses).min(*cap));
    }
    let sum = |(presses, caps): (&[u8x16], &[u8x16])| {
        let capped = presses.iter().zip(caps).map(|(&presses, &cap)| presses.min(cap));
        sum_of_lanes(capped.fold(u8x16::ZERO, |sum, each| sum + each))
    };
    presses.chunks(VECTORS_PER_SUM).zip(caps.chunks(VECTORS_PER_SUM)).map(sum).sum()
}

#[inline(always)]
fn sum_of_lanes(vector: u8x16) -> usize {
    const EVEN_BYTES: u64 = 0x00FF_00FF_00FF_00FF;
    let lanes = u128::from_le_bytes(vector.to_array());
    let in_pairs = |half: u64| (half & EVEN_BYTES) + ((half >> 8) & EVEN_BYTES);
    let quarters = in_pairs(lanes as u64) + in_pairs((lanes >> 64) as u64);
    // The top quarter of this product is the sum of all four.
    (quarters.wrapping_mul(0x0001_0001_0001_0001) >> 48) as usize
}
