//! How much work the search does, and when it turns to an exact method.
//!
//! The search runs in rounds, each with a few times the work of the last. An exact method takes
//! over once it would cost no more than a few rounds. Work is estimated, never read from a clock,
//! so the same puzzle always gets the same answer.

use super::tuning::{self, Memory, Work, patience, rounds};
use crate::answer::Method;
use crate::dials::tuning as dials;

/// How hard [`solve`](crate::solve) tries. It always ends as soon as its answer is proved shortest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Effort {
    /// A blink on a small board.
    Quick,
    /// Sees a proof through where one is within reach. Elsewhere the work is in proportion
    /// to the size of the board.
    #[default]
    Standard,
    /// Keeps improving until the [`Watcher`](crate::Watcher) stops it.
    UntilStopped,
    /// As `Standard`, but in about 64 MB and with no long exact search. It is for work that nobody
    /// is waiting for.
    Light,
}

/// Every choice that differs between one use of the search and another.
pub(crate) struct Schedule {
    /// How many rounds to run, unless an exact method is still to come.
    pub(super) rounds: u32,
    /// How many rounds to run while a proof looks near.
    pub(super) rounds_near_proof: u32,
    /// The most that an exact method may cost.
    pub(super) max_exact_work: Work,
    pub(super) memory: Memory,
    pub(super) patience: Patience,
    pub(super) section_order: SectionOrder,
    pub(super) traceback: Traceback,
    /// Methods never to run.
    pub(super) left_out: &'static [Method],
    /// The work that a board of dials gets. Nothing else here but `left_out` applies to dials.
    pub dial_work: dials::Work,
}

/// How long an exact method waits for the cheaper ones to make it needless.
#[derive(Clone, Copy)]
pub(super) enum Patience {
    /// Until it costs no more than this many of the present round.
    Fixed(u64),
    /// The wider the gap between the solution and the bound, the sooner it starts.
    ByGap,
}

/// The order in which Viterbi decides the moves.
#[derive(Clone, Copy)]
pub(super) enum SectionOrder {
    /// The system's own, always with plain Viterbi.
    AsGiven,
    /// Whichever is the least work, with clamped Viterbi where that suits.
    Cheapest,
}

/// How plain Viterbi gets from one checkpoint back to the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Traceback {
    /// Always by running that stretch again, which breaks ties in one fixed way.
    Recompute,
    /// With a beam where one succeeds. That is quicker, and takes any best path.
    BeamFirst,
}

impl Schedule {
    /// The generator's schedule. A seed's puzzle depends on which of several shortest solutions
    /// the search meets, so nothing here may change, however much quicker that would be.
    pub(crate) const SEEDED: Self = Self {
        rounds: tuning::seeded::ROUNDS,
        rounds_near_proof: tuning::seeded::ROUNDS_NEAR_PROOF,

        max_exact_work: tuning::seeded::MAX_EXACT_WORK,
        memory: Memory::FULL,
        patience: Patience::Fixed(tuning::seeded::PATIENCE),
        section_order: SectionOrder::AsGiven,
        traceback: Traceback::Recompute,
        left_out: &[Method::BlockRelaxation, Method::OrderedStatistics, Method::ClosedForm],
        dial_work: dials::SEEDED_WORK,
    };

    pub(crate) fn for_effort(effort: Effort) -> Self {
        let standard = Self {
            rounds: rounds::STANDARD,
            rounds_near_proof: rounds::STANDARD_NEAR_PROOF,

            max_exact_work: tuning::exact::STANDARD_MAX_WORK,
            memory: Memory::FULL,
            patience: Patience::ByGap,
            section_order: SectionOrder::Cheapest,
            traceback: Traceback::BeamFirst,
            left_out: &[],
            dial_work: dials::STANDARD_WORK,
        };
        match effort {
            Effort::Quick => Self {
                rounds: rounds::QUICK,
                rounds_near_proof: rounds::QUICK,

                max_exact_work: tuning::exact::QUICK_MAX_WORK,
                dial_work: dials::QUICK_WORK,
                ..standard
            },
            Effort::Light => Self {
                max_exact_work: tuning::exact::LIGHT_MAX_WORK,
                memory: Memory::LIGHT,
                ..standard
            },
            Effort::Standard => standard,
            Effort::UntilStopped => Self {
                rounds: u32::MAX,
                rounds_near_proof: u32::MAX,

                max_exact_work: Work::MAX,
                dial_work: dials::Work::MAX,
                ..standard
            },
        }
    }

    pub(crate) fn uses(&self, method: Method) -> bool {
        !self.left_out.contains(&method)
    }

    pub(super) fn has_round_after(&self, round: Round, is_near_proof: bool) -> bool {
        let allowed = if is_near_proof { self.rounds_near_proof } else { self.rounds };
        round.next().index < allowed
    }

    /// Whether more rounds are so unlikely to end in a proof that an exact method should run,
    /// whatever it costs.
    pub(super) fn is_stalled(&self, round: Round, is_near_proof: bool) -> bool {
        let has_had_its_chance = round.index >= self.rounds.min(rounds::BEFORE_STALLING);
        round.index == rounds::WIDEST || (has_had_its_chance && !is_near_proof)
    }

    /// The most that the relaxation over blocks may cost in `round`, given the work of any exact
    /// method that is still to come.
    pub(super) fn blocks_allowance(&self, round: Round, exact: Option<Work>) -> Work {
        let ahead_of_exact = exact.map_or(Work::MAX, |work| work / tuning::blocks::EXACT_FACTOR);
        (tuning::blocks::PATIENCE * round.work()).min(ahead_of_exact)
    }

    /// The most that `method` may cost, if it is to run in place of `round`.
    /// `gap` is how far the bound is below the best solution's length.
    pub(super) fn exact_allowance(&self, method: Method, round: Round, gap: usize) -> Work {
        let rounds = match self.patience {
            Patience::Fixed(rounds) => rounds,
            // Before the first round, the gap says nothing of how the beams will fare.
            Patience::ByGap if round.index == 0 => match method {
                Method::ClampedViterbi => patience::CLAMPED_AT_FIRST,
                _ => patience::AT_FIRST,
            },
            Patience::ByGap => {
                let band = patience::BY_GAP.iter().find(|band| gap <= band.max_gap);
                band.map_or(patience::WITHOUT_HOPE, |band| band.rounds)
            }
        };
        rounds * round.work()
    }
}

/// One turn of the inexact methods.
#[derive(Clone, Copy)]
pub(super) struct Round {
    /// How many rounds came before.
    pub index: u32,
    /// How many moves the code has.
    moves: usize,
}

impl Round {
    pub fn first(moves: usize) -> Self {
        Self { index: 0, moves }
    }

    pub fn next(self) -> Self {
        Self { index: self.index.saturating_add(1), ..self }
    }

    /// How many states a beam keeps, if memory allows.
    pub fn beam_width(self) -> usize {
        rounds::FIRST_BEAM_WIDTH * rounds::GROWTH.pow(self.index.min(rounds::WIDEST))
    }

    /// How many times neighbourhood search covers the board.
    pub fn window_passes(self) -> usize {
        use tuning::neighbourhood::{FIRST_PASSES, MAX_PASSES};
        FIRST_PASSES.saturating_add(self.index).min(MAX_PASSES) as usize
    }

    /// How many states the beam keeps within a window.
    pub fn window_beam_width(self) -> usize {
        use tuning::neighbourhood::{BEAM_DOUBLINGS, FIRST_BEAM_WIDTH};
        FIRST_BEAM_WIDTH << self.index.min(BEAM_DOUBLINGS)
    }

    pub fn work(self) -> Work {
        tuning::beam::WORK_PER_STATE * self.moves as Work * self.beam_width() as Work
    }
}
