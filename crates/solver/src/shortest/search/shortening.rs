//! The first half of a round: the heuristics that suit the board.

use crate::Random;
use crate::answer::Method;
use crate::shortest::exact::Exact;
use crate::shortest::heuristics::bit_flipping::BitFlipping;
use crate::shortest::heuristics::information_sets::InformationSetWalk;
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
    random: Random,
}

impl<'a> Shortening<'a> {
    pub fn new(code: &'a Code<'a>, coset: &'a Coset, schedule: &'a Schedule) -> Self {
        Self { code, coset, schedule, guided_beam: None, walk: None, random: Random::new(0) }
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
        let width = round.beam_width().min(beam::max_width(code.move_count()));

        if schedule.uses(Method::BitFlipping) && !is_narrow {
            self.flip_bits(round, incumbent)?;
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
            self.walk_information_sets(self.walks(round, width), incumbent)?;
        }
        Ok(())
    }

    /// Whether a solution of a few moves is neither found nor ruled out, where one is hard to find.
    pub fn may_have_missed_few_moves(&self, incumbent: &Incumbent) -> bool {
        let few_moves = incumbent.lower_bound(self.coset.id)..incumbent.length();
        few_moves.contains(&heuristics::FEW_MOVES) && self.is_far_reaching()
    }

    /// Whether the moves reach too far for beams and for windows.
    fn is_far_reaching(&self) -> bool {
        !self.code.is_no_wider_than(heuristics::NARROW_TRELLIS_WIDTH)
            && !neighbourhood::suits(self.code.moves)
    }

    /// Looks for a solution of a few moves, unless the bound rules that out.
    fn flip_bits(&self, round: Round, incumbent: &mut Incumbent) -> Result<(), Stopped> {
        use tuning::bit_flipping::{MAX_MOVES, MAX_ROUNDS};
        let Some(limit) = incumbent.longest_improvement(self.coset.id) else { return Ok(()) };
        if incumbent.lower_bound(self.coset.id) > MAX_MOVES || round.index >= MAX_ROUNDS {
            return Ok(());
        }
        let limit = limit.min(MAX_MOVES);
        let syndrome = &self.coset.syndrome;
        let search = BitFlipping::new(&self.code.system);
        let width = search.width_for(syndrome, limit, round.work());
        if let Some(found) = search.find(syndrome, limit, width, incumbent.watcher)? {
            incumbent.offer_solution(
                self.coset.id,
                Method::BitFlipping,
                self.code.on_board(&found),
            );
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
    fn walks(&self, round: Round, beam_width: usize) -> usize {
        use tuning::information_sets::{BEAM_WIDTH_PER_WALK, MAX_DIMENSION};
        let dimension = self.code.dimension();
        let moves = self.code.move_count();
        if !(1..=MAX_DIMENSION).contains(&dimension) {
            return 0;
        }
        let mut walks = 0;
        if InformationSetWalk::beats_windows(dimension, moves) {
            walks = beam_width.div_ceil(BEAM_WIDTH_PER_WALK);
        }
        if self.is_far_reaching() {
            let work = self.schedule.walk_work_per_state * round.beam_width() as Work;
            walks = walks.max(work.div_ceil(InformationSetWalk::work(dimension, moves)) as usize);
        }
        walks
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
