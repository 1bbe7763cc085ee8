//! Chooses the cheapest exact method for a code, and runs it on a coset.
//!
//! Enumeration costs 2^k for a code of dimension k. Viterbi costs 2^w for each move, on a trellis
//! w bits wide. Clamped Viterbi is a few times quicker, and hands over to Viterbi if it fails.

use super::heuristics::belief_propagation::guided_beam;
use super::incumbent::{Finding, Incumbent};
use super::problem::{Code, Coset};
use super::schedule::{Schedule, SectionOrder, Traceback};
use super::trellis::beam::BeamSearch;
use super::trellis::clamped::ClampedViterbi;
use super::trellis::viterbi::{Viterbi, ViterbiError};
use super::trellis::{Reference, Trellis, traceback};
use super::tuning::{self, Work};
use crate::Stopped;
use crate::answer::Method;
use crate::gf2::spectrum::{self, Spectrum};

pub(super) enum Exact {
    Enumeration { work: Work },
    Viterbi { trellis: Trellis, work: Work },
    ClampedViterbi { trellis: Trellis, work: Work },
}

impl Exact {
    /// The cheapest method, if the schedule can afford it.
    pub fn cheapest(code: &Code, schedule: &Schedule) -> Option<Self> {
        let on_trellis = match schedule.section_order {
            SectionOrder::AsGiven => Self::viterbi_in_given_order(code),
            SectionOrder::Cheapest => Self::viterbi_in_cheapest_order(code, schedule),
        };
        let candidates = [Self::enumeration(code), on_trellis].into_iter().flatten();
        candidates
            .filter(|exact| {
                schedule.uses(exact.method()) && exact.work() <= schedule.max_exact_work
            })
            .min_by_key(Self::work)
    }

    fn enumeration(code: &Code) -> Option<Self> {
        if code.dimension() > spectrum::MAX_BASIS {
            return None;
        }
        let work_per_solution = 1 + code.move_count() as Work / tuning::exact::MOVES_PER_WORK;
        Some(Self::Enumeration { work: work_per_solution << code.dimension() })
    }

    fn viterbi_in_given_order(code: &Code) -> Option<Self> {
        let width = code.trellis_width.filter(|&bits| bits <= tuning::seeded::MAX_TRELLIS_WIDTH)?;
        let trellis = Trellis::dense(&code.system)?;
        // An overestimate, but it decides the round in which Viterbi runs, and so what seeds give.
        let updates = (code.move_count() as u64) << width;
        Some(Self::Viterbi { trellis, work: updates / tuning::seeded::UPDATES_PER_WORK })
    }

    fn viterbi_in_cheapest_order(code: &Code, schedule: &Schedule) -> Option<Self> {
        if !code.is_no_wider_than(tuning::exact::MAX_WIDTH_BEFORE_REORDERING) {
            return None;
        }
        let has_room = |trellis: &Trellis| {
            tuning::viterbi::MIN_TABLES << trellis.width() <= schedule.memory.viterbi_bytes
        };
        let trellis = Trellis::cheapest_dense(&code.system).filter(has_room)?;
        let updates = trellis.updates();
        let can_clamp = ClampedViterbi::suits(&trellis, &code.system);
        Some(if can_clamp && schedule.uses(Method::ClampedViterbi) {
            Self::ClampedViterbi { trellis, work: updates / tuning::clamped::UPDATES_PER_WORK }
        } else {
            Self::Viterbi { trellis, work: updates / tuning::viterbi::UPDATES_PER_WORK }
        })
    }

    pub fn method(&self) -> Method {
        match self {
            Self::Enumeration { .. } => Method::Enumeration,
            Self::Viterbi { .. } => Method::Viterbi,
            Self::ClampedViterbi { .. } => Method::ClampedViterbi,
        }
    }

    pub fn work(&self) -> Work {
        match *self {
            Self::Enumeration { work }
            | Self::Viterbi { work, .. }
            | Self::ClampedViterbi { work, .. } => work,
        }
    }

    /// Whether it is worth shortening the solution first. Clamped Viterbi traces the whole path
    /// back, however good the known one is.
    pub fn gains_from_short_solution(&self) -> bool {
        self.method() != Method::ClampedViterbi
    }

    /// Settles `coset`, unless the numbers outgrow the method.
    pub fn run(
        self,
        code: &Code,
        coset: &Coset,
        schedule: &Schedule,
        incumbent: &mut Incumbent,
    ) -> Result<(), Stopped> {
        let trellis = match self {
            Self::Enumeration { .. } => return enumerate(code, coset, incumbent),
            Self::Viterbi { trellis, .. } => trellis,
            Self::ClampedViterbi { trellis, .. } => {
                run_clamped(&trellis, code, coset, schedule.memory.checkpoint_bytes, incumbent)?;
                if incumbent.is_settled(coset.id) || !schedule.uses(Method::Viterbi) {
                    return Ok(());
                }
                trellis
            }
        };
        match run_viterbi(&trellis, code, coset, schedule, incumbent) {
            Ok(()) | Err(ViterbiError::Overflow) => Ok(()),
            Err(ViterbiError::Stopped) => Err(Stopped),
        }
    }
}

fn enumerate(code: &Code, coset: &Coset, incumbent: &mut Incumbent) -> Result<(), Stopped> {
    let basis = code.echelon.null_basis(&code.system, incumbent.watcher)?;
    let Some(spectrum) = Spectrum::new(&coset.representative, &basis) else { return Ok(()) };
    let combination = spectrum.smallest(incumbent.watcher)?;
    let leader = spectrum::combine(&coset.representative, &basis, combination);
    let finding = Finding { solution: Some(code.on_board(&leader)), lower_bound: leader.count() };
    incumbent.offer(coset.id, Method::Enumeration, finding);
    Ok(())
}

/// Tries a few clamps, each higher than the last, until one settles `coset`.
pub(super) fn run_clamped(
    trellis: &Trellis,
    code: &Code,
    coset: &Coset,
    checkpoint_bytes: usize,
    incumbent: &mut Incumbent,
) -> Result<(), Stopped> {
    let reference = Reference::new(trellis, &code.in_system(incumbent.best(coset.id)));
    for lift in tuning::clamped::LIFTS {
        let pass = ClampedViterbi::run(
            &reference,
            &code.system,
            &coset.syndrome,
            lift,
            checkpoint_bytes,
            incumbent.watcher,
        )?;
        incumbent.offer_bound(coset.id, Method::ClampedViterbi, pass.lower_bound());

        if !incumbent.is_settled(coset.id)
            && let Some(beam) = backward_beam(trellis, code, coset)
        {
            let allowance = traceback::allowance(trellis) << lift;
            if let Some(found) = traceback::meet_bound(&pass, &beam, allowance, incumbent.watcher)?
            {
                incumbent.offer_solution(coset.id, Method::ClampedViterbi, code.on_board(&found));
            }
        }
        if incumbent.is_settled(coset.id) {
            break;
        }
    }
    Ok(())
}

fn run_viterbi(
    trellis: &Trellis,
    code: &Code,
    coset: &Coset,
    schedule: &Schedule,
    incumbent: &mut Incumbent,
) -> Result<(), ViterbiError> {
    let reference = Reference::new(trellis, &code.in_system(incumbent.best(coset.id)));
    let pass = Viterbi::run(&reference, schedule.memory.viterbi_bytes, incumbent.watcher)?;
    incumbent.offer_bound(coset.id, Method::Viterbi, pass.fewest_moves());
    if incumbent.is_settled(coset.id) {
        return Ok(());
    }
    let wants_beam =
        schedule.traceback == Traceback::BeamFirst && traceback::beam_beats_recomputing(trellis);
    let beam = if wants_beam { backward_beam(trellis, code, coset) } else { None };
    let leader = traceback::shortest_path(pass, beam.as_ref(), incumbent.watcher)?;
    incumbent.offer_solution(coset.id, Method::Viterbi, code.on_board(&leader));
    Ok(())
}

/// A beam that runs from the end of `trellis` to its start, for the traceback.
fn backward_beam(trellis: &Trellis, code: &Code, coset: &Coset) -> Option<BeamSearch> {
    guided_beam(&trellis.backwards(&code.system), &coset.syndrome)
}
