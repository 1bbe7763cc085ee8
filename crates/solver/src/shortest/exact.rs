//! Chooses between the exact methods, says when one is due, and runs it.

use super::Effort;
use super::dense::{Failure, MEMORY_BYTES, Scout, Sweep};
use super::frontier::Frontier;
use super::plan::Plan;
use super::record::Record;
use super::search::{PROVABLE_GAP, Setting};
use crate::Bits;
use crate::spectrum::{self, Spectrum};
use crate::watch::Stopped;

/// The sweep updates this many costs for one unit of work.
const UPDATES_PER_WORK: u64 = 20;
/// With more open coins than this, no order of the moves is likely to fit the sweep's table.
const MAX_FRONTIER: u32 = 29;
const MAX_SEEDED_FRONTIER: u32 = 23;

impl Effort {
    fn exact_work(self) -> u64 {
        match self {
            Self::Quick => 50_000_000,
            Self::Standard => 50_000_000_000,
            Self::UntilStopped => u64::MAX,
        }
    }
}

enum Method {
    Enumerate,
    Sweep(Plan),
}

pub(super) struct Exact {
    method: Method,
    work: u64,
    is_seeded: bool,
}

impl Exact {
    /// The cheaper method, if there is one that the effort allows.
    pub fn choose(setting: &Setting, frontier: Option<&Frontier>) -> Option<Self> {
        let Setting { system, echelon, effort, is_seeded, .. } = *setting;
        let (moves, nullity) = (system.moves.len() as u64, echelon.dependent.len());
        let enumerate = (nullity <= spectrum::MAX_BASIS)
            .then(|| ((1 + moves / 4096) << nullity, Method::Enumerate));
        let sweep = match frontier.map(|frontier| frontier.width) {
            Some(width @ ..=MAX_SEEDED_FRONTIER) if is_seeded => Plan::in_order(system)
                .map(|plan| ((moves << width) / UPDATES_PER_WORK, Method::Sweep(plan))),
            Some(..=MAX_FRONTIER) if !is_seeded => Plan::fastest(system)
                .map(|plan| (plan.updates / UPDATES_PER_WORK, Method::Sweep(plan))),
            _ => None,
        };
        let (work, method) = enumerate.into_iter().chain(sweep).min_by_key(|&(work, _)| work)?;
        (work <= effort.exact_work()).then_some(Self { method, work, is_seeded })
    }

    /// Whether to run in place of a round of beams. The wider the `gap` that earlier rounds left
    /// between the answer and the bound, the less hope of a proof from another.
    pub fn is_due(&self, round_work: u64, gap: Option<usize>) -> bool {
        let rounds = match gap {
            _ if self.is_seeded => 2,
            None | Some(..=2) => 1,
            Some(3..=4) => 2,
            Some(5..=PROVABLE_GAP) => 8,
            Some(_) => 32,
        };
        self.work <= rounds * round_work
    }

    /// Settles `goal`, unless the numbers outgrow the method. `first` turns just `target`.
    pub fn solve(
        self,
        setting: &Setting,
        goal: usize,
        target: &Bits,
        first: &Bits,
        record: &mut Record,
    ) -> Result<(), Stopped> {
        match self.method {
            Method::Sweep(plan) => match sweep(&plan, setting, goal, target, record) {
                Err(Failure::Stopped) => return Err(Stopped),
                Ok(()) | Err(Failure::Overflow) => {}
            },
            Method::Enumerate => {
                let basis = setting.echelon.null_basis(setting.system);
                let Some(spectrum) = Spectrum::new(first, &basis) else { return Ok(()) };
                let shortest = spectrum::combine(first, &basis, spectrum.smallest(record.watcher)?);
                record.offer(goal, Some(setting.renumber(&shortest)), shortest.count());
            }
        }
        Ok(())
    }
}

fn sweep(
    plan: &Plan,
    setting: &Setting,
    goal: usize,
    target: &Bits,
    record: &mut Record,
) -> Result<(), Failure> {
    let (system, best) = (setting.system, &record.standings[goal].best);
    let moves = system.ids.len();
    let known = Bits::from_ones(moves, (0..moves).filter(|&index| best.get(system.ids[index])));
    let sweep = Sweep::new(plan, &known, MEMORY_BYTES, record.watcher)?;
    record.offer(goal, None, sweep.fewest());
    if sweep.fewest() < record.length() {
        let scout = if setting.is_seeded { None } else { Scout::new(plan, system, target) };
        let shortest = sweep.trace_back(scout, record.watcher)?;
        record.offer(goal, Some(setting.renumber(&shortest)), 0);
    }
    Ok(())
}
