//! Runs the methods in rounds, until the best solution meets the lower bound.
//!
//! A round first tries to shorten the solution, and then to raise the bound. An exact method runs
//! in place of a round, when the [`Schedule`] says that it is due.

use super::bounds::blocks::{self, Cover};
use super::bounds::branch_and_bound::BranchAndBound;
use super::bounds::lagrangian::Multipliers;
use super::exact::Exact;
use super::heuristics::bit_flipping::BitFlipping;
use super::heuristics::information_sets::InformationSetWalk;
use super::heuristics::{belief_propagation, neighbourhood};
use super::incumbent::{Finding, Incumbent};
use super::problem::{Code, Coset};
use super::schedule::{Round, Schedule};
use super::trellis::beam::{self, BeamSearch};
use super::tuning::{self, heuristics, rounds};
use crate::Random;
use crate::answer::Method;
use crate::watch::{Inner, Stopped, report};
use alloc::{boxed::Box, vec::Vec};

/// Gives the cosets their rounds in turn, until each is settled or out of rounds.
pub(super) fn run(
    code: &Code,
    cosets: Vec<Coset>,
    schedule: &Schedule,
    incumbent: &mut Incumbent,
) -> Result<(), Stopped> {
    let mut searches: Vec<Search> =
        cosets.into_iter().map(|coset| Search::new(code, coset, schedule)).collect();
    let mut round = Round::first(code.move_count());
    while !searches.is_empty() {
        for mut search in core::mem::take(&mut searches) {
            if incumbent.is_settled(search.coset.id) {
                continue;
            }
            match search.play(round, incumbent)? {
                Next::AnotherRound => searches.push(search),
                Next::GiveUp => {}
            }
        }
        round = round.next();
    }
    Ok(())
}

enum Next {
    AnotherRound,
    GiveUp,
}

/// How far the work on the lower bound has come.
enum Bounding {
    NotStarted,
    /// The trellis is too wide to go beyond the Lagrangian bound.
    LagrangianOnly,
    BranchAndBound(Box<BranchAndBound>),
}

/// The search of one coset. Each method is set up when it is first needed.
struct Search<'a> {
    code: &'a Code<'a>,
    coset: Coset,
    schedule: &'a Schedule,
    /// The exact method that is still to run, if the schedule can afford one.
    exact: Option<Exact>,
    guided_beam: Option<BeamSearch>,
    walk: Option<InformationSetWalk>,
    bounding: Bounding,
    /// The blocks that are still to be relaxed, if there are any.
    cover: Option<Cover>,
    is_bounding_by_blocks: bool,
    random: Random,
}

impl<'a> Search<'a> {
    fn new(code: &'a Code<'a>, coset: Coset, schedule: &'a Schedule) -> Self {
        Self {
            code,
            coset,
            schedule,
            exact: Exact::cheapest(code, schedule),
            guided_beam: None,
            walk: None,
            bounding: Bounding::NotStarted,
            cover: None,
            is_bounding_by_blocks: false,
            random: Random::new(0),
        }
    }

    fn play(&mut self, round: Round, incumbent: &mut Incumbent) -> Result<Next, Stopped> {
        if let Some(exact) = self.take_exact_if_due(round, incumbent) {
            exact.run(self.code, &self.coset, self.schedule, incumbent)?;
            // If its numbers overflowed, the rounds carry on without it.
            return Ok(Next::AnotherRound);
        }
        if !self.is_bounding_enough(round, incumbent) {
            self.shorten(round, incumbent)?;
        }
        self.raise_bound(round, incumbent)?;

        let has_more_rounds = self.schedule.has_round_after(round, self.is_near_proof(incumbent));
        Ok(if has_more_rounds || self.exact.is_some() { Next::AnotherRound } else { Next::GiveUp })
    }

    fn take_exact_if_due(&mut self, round: Round, incumbent: &Incumbent) -> Option<Exact> {
        let is_stalled = self.schedule.is_stalled(round, self.is_near_proof(incumbent));
        let gap = incumbent.gap(self.coset.id);
        self.exact.take_if(|exact| {
            is_stalled || exact.work() <= self.schedule.exact_allowance(exact.method(), round, gap)
        })
    }

    /// Whether branch and bound is likely to close the gap, given a wider beam.
    fn is_near_proof(&self, incumbent: &Incumbent) -> bool {
        let provable_width = if self.is_bounding_by_blocks {
            tuning::blocks::PROVABLE_TRELLIS_WIDTH
        } else {
            rounds::PROVABLE_TRELLIS_WIDTH
        };
        self.code.is_no_wider_than(provable_width)
            && incumbent.gap(self.coset.id) <= rounds::PROVABLE_GAP
    }

    /// With the reduced costs of blocks, branch and bound finds what the heuristics would.
    fn is_bounding_enough(&self, round: Round, incumbent: &Incumbent) -> bool {
        self.is_bounding_by_blocks
            && round.index < tuning::branch_and_bound::MAX_ROUNDS
            && incumbent.gap(self.coset.id) <= rounds::PROVABLE_GAP
    }

    /// Runs the heuristics that suit the board and the round.
    fn shorten(&mut self, round: Round, incumbent: &mut Incumbent) -> Result<(), Stopped> {
        let shape = self.code.moves.shape();
        let is_large = shape.rows().max(shape.columns()) > heuristics::COMPACT_SIDE;
        let is_narrow = self.code.is_no_wider_than(heuristics::NARROW_TRELLIS_WIDTH);
        let width = round.beam_width().min(beam::max_width(self.code.move_count()));

        if !is_narrow && self.schedule.flips_bits {
            self.flip_bits(round, incumbent)?;
            if incumbent.is_settled(self.coset.id) {
                return Ok(());
            }
        }

        // On a large board, windows soon make better use of the time. Ahead of Viterbi, though,
        // every flaw that a wide beam removes saves a stretch of traceback.
        let beam_rounds = if is_large && self.exact.is_none() {
            heuristics::BEAM_ROUNDS_IF_LARGE
        } else {
            heuristics::BEAM_ROUNDS
        };
        if round.index < beam_rounds {
            self.run_guided_beam(width, incumbent)?;
        }

        let beam_is_enough = !is_large && is_narrow && round.index < heuristics::BEAM_ROUNDS;
        let would_help = self.exact.as_ref().is_none_or(Exact::gains_from_short_solution);
        match neighbourhood::max_breadth(self.code.moves) {
            Some(breadth) if would_help && !beam_is_enough => {
                self.search_neighbourhoods(round, breadth, incumbent)?;
            }
            // A narrow beam never reports, and the watcher must be able to stop every round.
            _ => report(incumbent.watcher, 0, 1)?,
        }

        if !is_narrow && InformationSetWalk::suits(self.code.dimension(), self.code.move_count()) {
            self.walk_information_sets(width, incumbent)?;
        }
        Ok(())
    }

    /// Looks for a solution of a few moves, unless the bound rules that out.
    fn flip_bits(&self, round: Round, incumbent: &mut Incumbent) -> Result<(), Stopped> {
        use tuning::bit_flipping::{MAX_MOVES, MAX_ROUNDS};
        let Some(limit) = incumbent.longest_improvement(self.coset.id) else { return Ok(()) };
        let lower_bound = incumbent.length() - incumbent.gap(self.coset.id);
        if lower_bound > MAX_MOVES || round.index >= MAX_ROUNDS {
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
        incumbent: &mut Incumbent,
    ) -> Result<(), Stopped> {
        let Code { moves, banned, .. } = *self.code;
        let width = round.window_beam_width();
        let passes = match self.exact {
            Some(_) => tuning::neighbourhood::PASSES_BEFORE_EXACT,
            None => round.window_passes(),
        };
        for pass in 0..passes {
            let windows = neighbourhood::tiling(moves, breadth, &mut self.random);
            for (at, window) in windows.iter().enumerate() {
                let best = incumbent.best(self.coset.id).clone();
                let done = pass * windows.len() + at;
                let watcher = &mut Inner::new(incumbent.watcher, done, passes * windows.len());
                report(watcher, 0, 1)?;
                if let Some(found) = window.solve_again(moves, banned, &best, width, watcher)? {
                    incumbent.offer_solution(self.coset.id, Method::NeighbourhoodSearch, found);
                }
            }
        }
        Ok(())
    }

    /// Walks for about as long as a beam of `beam_width` would take.
    fn walk_information_sets(
        &mut self,
        beam_width: usize,
        incumbent: &mut Incumbent,
    ) -> Result<(), Stopped> {
        use tuning::information_sets::{BEAM_WIDTH_PER_WALK, SWAPS_PER_WALK};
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
        for _ in 0..beam_width.div_ceil(BEAM_WIDTH_PER_WALK) {
            let best = incumbent.best(self.coset.id).clone();
            let found = walk.improve(best, SWAPS_PER_WALK, &mut self.random, incumbent.watcher)?;
            incumbent.offer_solution(self.coset.id, Method::InformationSets, found);
        }
        Ok(())
    }

    fn raise_bound(&mut self, round: Round, incumbent: &mut Incumbent) -> Result<(), Stopped> {
        if incumbent.is_settled(self.coset.id) {
            return Ok(());
        }
        if matches!(self.bounding, Bounding::NotStarted) {
            self.relax(incumbent)?;
            if self.schedule.uses_blocks {
                self.cover = Cover::new(self.code.moves, &self.code.system);
            }
        }
        if !incumbent.is_settled(self.coset.id) {
            self.relax_blocks(round, incumbent)?;
        }
        self.branch_and_bound(round, incumbent)
    }

    /// Goes on from single coins to blocks, once that can be afforded.
    fn relax_blocks(&mut self, round: Round, incumbent: &mut Incumbent) -> Result<(), Stopped> {
        let allowance = self.schedule.blocks_allowance(round, self.exact.as_ref().map(Exact::work));
        let Some(cover) = self.cover.take_if(|cover| blocks::work(cover) <= allowance) else {
            return Ok(());
        };
        let system = &self.code.system;
        let syndrome = &self.coset.syndrome;
        let multipliers = blocks::optimise(&cover, syndrome, incumbent.watcher)?;
        let bound = beam::whole_moves(blocks::bound(&cover, &multipliers, syndrome));
        incumbent.offer_bound(self.coset.id, Method::Lagrangian, bound);
        if cover.nodes() <= tuning::blocks::MAX_SEARCHED_NODES
            && !incumbent.is_settled(self.coset.id)
            && let Some(search) = BranchAndBound::by_blocks(system, syndrome, &cover, &multipliers)
        {
            self.bounding = Bounding::BranchAndBound(search.into());
            self.is_bounding_by_blocks = true;
        }
        Ok(())
    }

    /// Finds the Lagrangian bound, whose multipliers branch and bound then builds on.
    fn relax(&mut self, incumbent: &mut Incumbent) -> Result<(), Stopped> {
        let system = &self.code.system;
        let syndrome = &self.coset.syndrome;
        let multipliers = Multipliers::optimise(system, syndrome, incumbent.watcher)?;
        let bound = multipliers.relaxation(system, syndrome).bound_in_moves();
        incumbent.offer_bound(self.coset.id, Method::Lagrangian, bound);
        self.bounding = match BranchAndBound::by_coins(system, syndrome, &multipliers) {
            Some(search) => Bounding::BranchAndBound(search.into()),
            None => Bounding::LagrangianOnly,
        };
        Ok(())
    }

    fn branch_and_bound(&mut self, round: Round, incumbent: &mut Incumbent) -> Result<(), Stopped> {
        use tuning::branch_and_bound::{HOPELESS_ROUNDS, MAX_ROUNDS, WIDTH_FACTOR};
        let Bounding::BranchAndBound(search) = &mut self.bounding else { return Ok(()) };

        // With no proof in sight, a pass or two still raises the bound that the user is shown.
        let is_hopeless = incumbent.gap(self.coset.id) > rounds::PROVABLE_GAP;
        let is_worth_a_try = round.index < HOPELESS_ROUNDS && self.exact.is_none();
        if round.index >= MAX_ROUNDS || (is_hopeless && !is_worth_a_try) {
            return Ok(());
        }

        let max_width = beam::max_width(self.code.move_count());
        let width = (WIDTH_FACTOR * round.beam_width()).min(max_width);
        for _ in 0..BranchAndBound::DIRECTIONS {
            let Some(limit) = incumbent.longest_improvement(self.coset.id) else { break };
            let pass = search.next_pass(limit, width, incumbent.watcher)?;
            let finding = Finding {
                solution: pass.solution.map(|found| self.code.on_board(&found)),
                lower_bound: pass.lower_bound,
            };
            incumbent.offer(self.coset.id, Method::BranchAndBound, finding);
        }
        Ok(())
    }
}
