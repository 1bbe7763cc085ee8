//! The first half of a round: the heuristics that suit the board.

use crate::Random;
use crate::answer::Method;
use crate::shortest::exact::Exact;
use crate::shortest::heuristics::information_sets::InformationSetWalk;
use crate::shortest::heuristics::ordered_statistics::{Budget, OrderedStatistics};
use crate::shortest::heuristics::{belief_propagation, neighbourhood};
use crate::shortest::incumbent::Incumbent;
use crate::shortest::problem::{Code, Coset};
use crate::shortest::schedule::{Round, Schedule};
use crate::shortest::trellis::beam::{self, BeamSearch};
use crate::shortest::tuning::information_sets::SWAPS_PER_WALK;
use crate::shortest::tuning::{self, Work, heuristics};
use crate::watch::{Stopped, SubtaskWatcher, report};

/// Each method is set up when it is first needed.
pub struct Shortening<'a> {
    code: &'a Code<'a>,
    coset: &'a Coset,
    schedule: &'a Schedule,
    guided_beam: Option<BeamSearch>,
    walk: Option<InformationSetWalk>,
    decoder: Option<OrderedStatistics<'a>>,
    random: Random,
}

impl<'a> Shortening<'a> {
    pub fn new(code: &'a Code<'a>, coset: &'a Coset, schedule: &'a Schedule) -> Self {
        Self {
            code,
            coset,
            schedule,
            guided_beam: None,
            walk: None,
            decoder: None,
            random: Random::new(0),
        }
    }

    /// `exact` is the exact method that is still to come, if any.
    pub fn play(
        &mut self,
        round: Round,
        exact: Option<&Exact>,
        incumbent: &mut Incumbent,
    ) -> Result<(), Stopped> {
        let Self { code, schedule, .. } = *self;
        let shape = code.moves.shape();
        let is_large = shape.rows().max(shape.columns()) > heuristics::COMPACT_SIDE;
        let is_narrow = code.is_no_wider_than(heuristics::NARROW_TRELLIS_WIDTH);
        let width =
            round.beam_width().min(beam::max_width(code.move_count(), schedule.memory.beam_bytes));

        if schedule.uses(Method::OrderedStatistics) && !is_narrow {
            self.decode_by_order(self.decoding_work(round, exact, incumbent), incumbent)?;
            if incumbent.is_settled(self.coset.id) {
                return Ok(());
            }
        }

        // On a large board, windows soon make better use of the time. Ahead of Viterbi, though,
        // every flaw that a wide beam removes saves a stretch of traceback.
        let beam_rounds = if is_large && exact.is_none() {
            heuristics::BEAM_ROUNDS_IF_LARGE
        } else {
            heuristics::BEAM_ROUNDS
        };
        if schedule.uses(Method::BeamSearch) && round.index < beam_rounds {
            self.run_guided_beam(width, incumbent)?;
        }

        let beam_is_enough = !is_large && is_narrow && round.index < heuristics::BEAM_ROUNDS;
        let would_help = exact.is_none_or(Exact::gains_from_short_solution) && !beam_is_enough;
        match neighbourhood::max_breadth(code.moves) {
            Some(breadth) if schedule.uses(Method::NeighbourhoodSearch) && would_help => {
                let passes = match exact {
                    Some(_) => tuning::neighbourhood::PASSES_BEFORE_EXACT,
                    None => round.window_passes(),
                };
                self.search_neighbourhoods(round, breadth, passes, incumbent)?;
            }
            // A narrow beam never reports, and the watcher must be able to stop every round.
            _ => report(incumbent.watcher, 0, 1)?,
        }

        if schedule.uses(Method::InformationSets) && !is_narrow {
            self.walk_information_sets(self.walks(width), incumbent)?;
        }
        Ok(())
    }

    /// Short moves are left to beams and windows, unless a few of them may do.
    fn decoding_work(&self, round: Round, exact: Option<&Exact>, incumbent: &Incumbent) -> Work {
        use tuning::ordered_statistics::{FEW_MOVES, MIN_REACH, WORK_PER_STATE};
        let whole = WORK_PER_STATE * round.beam_width() as Work;
        let reaches_far = neighbourhood::reach(self.code.moves) >= MIN_REACH;
        if reaches_far && exact.is_none() {
            whole
        } else if reaches_far || incumbent.lower_bound(self.coset.id) <= FEW_MOVES {
            // An exact method waits only for the work that the schedule counts.
            whole.min(round.work())
        } else {
            0
        }
    }

    fn decode_by_order(&mut self, work: Work, incumbent: &mut Incumbent) -> Result<(), Stopped> {
        let Self { code, coset, .. } = *self;

        let mut left = work;
        while left > 0 && !incumbent.is_settled(coset.id) {
            let decoder = self
                .decoder
                .get_or_insert_with(|| OrderedStatistics::new(&code.system, &coset.syndrome));
            let best = code.in_system(incumbent.best(coset.id));
            let mut budget = Budget::new(left, work, incumbent.watcher);
            let found = decoder.decode(&best, &mut budget)?;
            left = budget.left();
            if let Some(found) = found {
                incumbent.offer_solution(
                    coset.id,
                    Method::OrderedStatistics,
                    code.on_board(&found),
                );
            }
        }
        Ok(())
    }

    fn run_guided_beam(&mut self, width: usize, incumbent: &mut Incumbent) -> Result<(), Stopped> {
        let code = self.code;
        if self.guided_beam.is_none() && code.trellis_width.is_some() {
            self.guided_beam = belief_propagation::guided_beam(&code.system, &self.coset.syndrome);
        }
        if let Some(beam) = &self.guided_beam
            && let Some(found) = beam.find(width, incumbent.watcher)?
        {
            incumbent.offer_solution(self.coset.id, Method::BeamSearch, code.on_board(&found));
        }
        Ok(())
    }

    fn search_neighbourhoods(
        &mut self,
        round: Round,
        breadth: usize,
        passes: usize,
        incumbent: &mut Incumbent,
    ) -> Result<(), Stopped> {
        let Code { moves, banned, .. } = *self.code;
        let width = round.window_beam_width();
        for pass in 0..passes {
            let windows = neighbourhood::tiling(moves, breadth, &mut self.random);
            for (at, window) in windows.iter().enumerate() {
                let best = incumbent.best(self.coset.id).clone();
                let done = pass * windows.len() + at;
                let watcher =
                    &mut SubtaskWatcher::new(incumbent.watcher, done, passes * windows.len());
                report(watcher, 0, 1)?;
                if let Some(found) = window.solve_again(moves, banned, &best, width, watcher)? {
                    incumbent.offer_solution(self.coset.id, Method::NeighbourhoodSearch, found);
                }
            }
        }
        Ok(())
    }

    /// How many walks among the information sets a round is worth.
    fn walks(&self, beam_width: usize) -> usize {
        use tuning::information_sets::{BEAM_WIDTH_PER_WALK, MAX_DIMENSION};
        let dimension = self.code.dimension();
        let moves = self.code.move_count();
        if (1..=MAX_DIMENSION).contains(&dimension)
            && InformationSetWalk::beats_windows(dimension, moves)
        {
            beam_width.div_ceil(BEAM_WIDTH_PER_WALK)
        } else {
            0
        }
    }

    fn walk_information_sets(
        &mut self,
        walks: usize,
        incumbent: &mut Incumbent,
    ) -> Result<(), Stopped> {
        if walks == 0 {
            return Ok(());
        }
        let code = self.code;
        let walk = match &mut self.walk {
            Some(walk) => walk,
            not_started => {
                let basis = code.echelon.null_basis(&code.system, incumbent.watcher)?;
                let basis = basis.iter().map(|set| code.on_board(set)).collect();
                let start = code.on_board(&self.coset.representative);
                not_started.insert(InformationSetWalk::new(basis, start))
            }
        };
        for _ in 0..walks {
            let best = incumbent.best(self.coset.id).clone();
            let found = walk.improve(best, SWAPS_PER_WALK, &mut self.random, incumbent.watcher)?;
            incumbent.offer_solution(self.coset.id, Method::InformationSets, found);
        }
        Ok(())
    }
}
