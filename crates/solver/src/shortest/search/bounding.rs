//! The second half of a round: relaxation by coins, later by blocks, and branch and bound on the
//! latest of the two.

use crate::Stopped;
use crate::answer::Method;
use crate::shortest::bounds::blocks::{self, Cover};
use crate::shortest::bounds::branch_and_bound::BranchAndBound;
use crate::shortest::bounds::lagrangian::Multipliers;
use crate::shortest::exact::Exact;
use crate::shortest::incumbent::{Finding, Incumbent};
use crate::shortest::problem::{Code, Coset};
use crate::shortest::schedule::{Round, Schedule};
use crate::shortest::trellis::beam;
use crate::shortest::tuning::branch_and_bound::{HOPELESS_ROUNDS, MAX_ROUNDS, WIDTH_FACTOR};
use crate::shortest::tuning::{self, rounds};

pub struct Bounding<'a> {
    code: &'a Code<'a>,
    coset: &'a Coset,
    schedule: &'a Schedule,
    /// The blocks that are still to be relaxed, if there are any.
    cover: Option<Cover>,
    /// `None` at first, and where the trellis is too wide for a beam.
    search: Option<BranchAndBound>,
    has_started: bool,
    /// What each relaxation proved, in moves. Zero until it has run.
    coin_bound: usize,
    block_bound: usize,
}

impl<'a> Bounding<'a> {
    pub fn new(code: &'a Code<'a>, coset: &'a Coset, schedule: &'a Schedule) -> Self {
        Self {
            code,
            coset,
            schedule,
            cover: None,
            search: None,
            has_started: false,
            coin_bound: 0,
            block_bound: 0,
        }
    }

    /// Whether branch and bound is likely to close the gap, given a wider beam.
    pub fn is_near_proof(&self, incumbent: &Incumbent) -> bool {
        let provable_width = if self.is_by_blocks() {
            tuning::blocks::PROVABLE_TRELLIS_WIDTH
        } else {
            rounds::PROVABLE_TRELLIS_WIDTH
        };
        self.code.is_no_wider_than(provable_width) && !self.is_hopeless(incumbent)
    }

    /// With the reduced costs of blocks, branch and bound finds what the heuristics would. But
    /// where blocks prove no more than coins, as on all tails, too many paths tie for it to choose.
    pub fn finds_solutions(&self, round: Round, incumbent: &Incumbent) -> bool {
        let is_guided = self.is_by_blocks() && self.block_bound > self.coin_bound;
        is_guided && round.index < MAX_ROUNDS && !self.is_hopeless(incumbent)
    }

    /// `exact` is the exact method that is still to come, if any.
    pub fn play(
        &mut self,
        round: Round,
        exact: Option<&Exact>,
        incumbent: &mut Incumbent,
    ) -> Result<(), Stopped> {
        if !self.has_started && !incumbent.is_settled(self.coset.id) {
            self.start(incumbent)?;
        }
        let allowance = self.schedule.blocks_allowance(round, exact.map(Exact::work));
        if !incumbent.is_settled(self.coset.id)
            && let Some(cover) = self.cover.take_if(|cover| blocks::work(cover) <= allowance)
        {
            self.relax_blocks(&cover, incumbent)?;
        }
        // With no proof in sight, a pass or two still raises the bound that the user is shown.
        let is_worth_a_try = round.index < HOPELESS_ROUNDS && exact.is_none();
        if round.index < MAX_ROUNDS && (is_worth_a_try || !self.is_hopeless(incumbent)) {
            self.branch_and_bound(round, incumbent)?;
        }
        Ok(())
    }

    fn is_by_blocks(&self) -> bool {
        self.search.as_ref().is_some_and(BranchAndBound::is_by_blocks)
    }

    fn is_hopeless(&self, incumbent: &Incumbent) -> bool {
        incumbent.gap(self.coset.id) > rounds::PROVABLE_GAP
    }

    fn start(&mut self, incumbent: &mut Incumbent) -> Result<(), Stopped> {
        self.has_started = true;
        if self.schedule.uses(Method::Lagrangian) {
            self.relax_coins(incumbent)?;
        }
        if self.schedule.uses(Method::BlockRelaxation) {
            self.cover = Cover::new(
                self.code.moves,
                &self.code.system,
                self.schedule.memory.live_block_nodes,
            );
        }
        Ok(())
    }

    fn relax_coins(&mut self, incumbent: &mut Incumbent) -> Result<(), Stopped> {
        let system = &self.code.system;
        let syndrome = &self.coset.syndrome;
        let multipliers = Multipliers::optimise(system, syndrome, incumbent.watcher)?;
        self.coin_bound = multipliers.relaxation(system, syndrome).bound_in_moves();
        incumbent.offer_bound(self.coset.id, Method::Lagrangian, self.coin_bound);
        if self.wants_search(incumbent) {
            self.search = BranchAndBound::by_coins(system, syndrome, &multipliers);
        }
        Ok(())
    }

    fn relax_blocks(&mut self, cover: &Cover, incumbent: &mut Incumbent) -> Result<(), Stopped> {
        let syndrome = &self.coset.syndrome;
        let multipliers = blocks::optimise(cover, syndrome, incumbent.watcher)?;
        self.block_bound = beam::whole_moves(blocks::bound(cover, &multipliers, syndrome));
        incumbent.offer_bound(self.coset.id, Method::BlockRelaxation, self.block_bound);
        if self.wants_search(incumbent)
            && cover.nodes() <= self.schedule.memory.searched_block_nodes
        {
            self.search =
                BranchAndBound::by_blocks(&self.code.system, syndrome, cover, &multipliers);
        }
        Ok(())
    }

    fn wants_search(&self, incumbent: &Incumbent) -> bool {
        self.schedule.uses(Method::BranchAndBound) && !incumbent.is_settled(self.coset.id)
    }

    fn branch_and_bound(&mut self, round: Round, incumbent: &mut Incumbent) -> Result<(), Stopped> {
        let Some(search) = &mut self.search else { return Ok(()) };
        let max_width = beam::max_width(self.code.move_count(), self.schedule.memory.beam_bytes);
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
