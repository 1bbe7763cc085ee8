//! Every number that trades time against quality, with its unit and how it was chosen.
//!
//! None of them can make an answer wrong. "By trial" means that the value worked on the
//! benchmark's boards, and that no comparison with other values is on record.
//!
//! **Seeds depend on many of these,** because the generator builds on whichever of several shortest
//! solutions the search meets. Each group says whether they do. To retune one that they depend on,
//! make it a field of [`Schedule`](super::Schedule), and leave the present value in
//! `Schedule::SEEDED`. The test `seeds_keep_their_puzzles` catches many slips, but not all.

/// Estimated time, in rough nanoseconds.
pub type Work = u64;

/// The generator's schedule. These were the standard numbers when seeds were first pinned, and
/// they never change.
pub mod seeded {
    use super::Work;

    /// Rounds.
    pub const ROUNDS: u32 = 4;
    /// Rounds, while a proof looks near.
    pub const ROUNDS_NEAR_PROOF: u32 = 10;
    /// The most that an exact method may cost.
    pub const MAX_EXACT_WORK: Work = 50_000_000_000;
    /// Rounds' worth of work that an exact method may cost, to run in place of one.
    pub const PATIENCE: u64 = 2;
    /// Bits. Viterbi is not tried on a wider trellis.
    pub const MAX_TRELLIS_WIDTH: u32 = 23;
    /// Viterbi's updates of a state's cost for one unit of work.
    pub const UPDATES_PER_WORK: u64 = 20;
}

/// The most that the large tables may hold. No two but the last and a beam are held at once.
#[derive(Clone, Copy)]
pub struct Memory {
    pub beam_bytes: usize,
    pub viterbi_bytes: usize,
    pub checkpoint_bytes: usize,
    pub live_block_nodes: u64,
    pub searched_block_nodes: u64,
}

impl Memory {
    /// Within the 512 MB that the solver promises. Seeds depend on it.
    pub const FULL: Self = Self {
        beam_bytes: beam::MEMORY_BYTES,
        viterbi_bytes: viterbi::MEMORY_BYTES,
        checkpoint_bytes: clamped::CHECKPOINT_BYTES,
        live_block_nodes: blocks::MAX_LIVE_NODES,
        searched_block_nodes: blocks::MAX_SEARCHED_NODES,
    };
    /// For `Effort::Light`, within 64 MB. Branch and bound by blocks still fits 18×18.
    pub const LIGHT: Self = Self {
        beam_bytes: 20 << 20,
        viterbi_bytes: 24 << 20,
        checkpoint_bytes: 16 << 20,
        live_block_nodes: 8 << 20,
        searched_block_nodes: 4 << 20,
    };
}

/// How often the generator tries to climb. Seeds depend on all of these.
pub mod generator {
    /// Attempts × moves³. Proofs cost more on larger boards, so they get fewer attempts. By trial.
    pub const ATTEMPT_BUDGET: u64 = 20_000_000_000;
    /// Attempts, on the largest boards. By trial.
    pub const MIN_ATTEMPTS: u64 = 16;
    /// Attempts, on the smallest. By trial.
    pub const MAX_ATTEMPTS: u64 = 3000;
    /// Attempts on the smallest boards of dials, where a proof costs more. By trial.
    pub const MAX_DIAL_ATTEMPTS: u64 = 200;
    /// Moves on the board for each failure in a row, before the climb may step down. By trial.
    pub const MOVES_PER_FAILURE: usize = 2;
    /// The open climb's attempts for each of the aimed climb's, which it should seldom lose to.
    pub const OPEN_CLIMB_SHARES: u64 = 2;
    /// Moves in the packing for each move in the open climb's first stride. By trial.
    pub const MOVES_PER_FIRST_STRIDE: usize = 8;
    /// Random moves among which the open climb chooses a step up. With this and the next, 3,000
    /// attempts found par 14 on 6×6 for eight seeds in ten, and with no choice for one in ten.
    pub const CHOICES_UP: usize = 8;
    /// Random moves among which the open climb chooses a step down.
    pub const CHOICES_DOWN: usize = 4;
}

/// The rounds of the search. Seeds depend on all but the first three.
pub mod rounds {
    /// Rounds for `Effort::Quick`. By trial.
    pub const QUICK: u32 = 2;
    /// Rounds for `Effort::Standard`. By trial.
    pub const STANDARD: u32 = 4;
    /// Rounds for `Effort::Standard` while a proof looks near. By trial.
    pub const STANDARD_NEAR_PROOF: u32 = 10;

    /// States that a beam keeps in the first round. By trial.
    pub const FIRST_BEAM_WIDTH: usize = 48;
    /// The factor between rounds. At three, all earlier rounds cost half as much as the last.
    pub const GROWTH: usize = 3;
    /// The round from which beams stop growing. At 2.8 million states, they no longer fit memory.
    pub const WIDEST: u32 = 10;
    /// Rounds that may pass with no proof near, before an exact method runs at any cost. By trial.
    pub const BEFORE_STALLING: u32 = 4;
    /// Bits. Branch and bound nearly always ends in a proof on a trellis this narrow. By trial.
    pub const PROVABLE_TRELLIS_WIDTH: u32 = 29;
    /// Moves. It seldom closes a wider gap between the bound and the solution. By trial.
    pub const PROVABLE_GAP: usize = 7;
}

/// How many rounds' work an exact method may cost, to run in place of one round. The less hope
/// there is of a proof from the beams, the more. All by trial. Seeds depend on none.
pub mod patience {
    /// In the first round.
    pub const AT_FIRST: u64 = 1;
    /// In the first round, for clamped Viterbi. That round also pays for belief propagation and
    /// the multipliers, and on boards up to nine coins wide it cost more than the whole pass.
    pub const CLAMPED_AT_FIRST: u64 = 4;
    /// In later rounds, the first range that holds the gap.
    pub const BY_GAP: [GapRange; 3] = [
        GapRange { max_gap: 2, rounds: 1 },
        GapRange { max_gap: 4, rounds: 2 },
        GapRange { max_gap: super::rounds::PROVABLE_GAP, rounds: 8 },
    ];
    /// Past the last band.
    pub const WITHOUT_HOPE: u64 = 32;

    pub struct GapRange {
        /// Moves between the bound and the solution.
        pub max_gap: usize,
        pub rounds: u64,
    }
}

/// The choice of an exact method. Seeds depend on `MOVES_PER_WORK`.
pub mod exact {
    use super::Work;

    /// The most for `Effort::Quick`: a twentieth of a second, to stay a blink.
    pub const QUICK_MAX_WORK: Work = 50_000_000;
    /// The most for `Effort::Light`, which is meant to be over in a second or two.
    pub const LIGHT_MAX_WORK: Work = 1_000_000_000;
    /// The most for `Effort::Standard`: under a minute, which is long enough to see a proof
    /// through.
    pub const STANDARD_MAX_WORK: Work = 50_000_000_000;
    /// Enumeration takes one unit of work for a solution, and one more for this many moves. An
    /// estimate: it visits each move once for a block of some thousands of solutions.
    pub const MOVES_PER_WORK: Work = 4096;
    /// Bits. From a wider trellis, no order of the moves is likely to fit Viterbi's table. By
    /// trial.
    pub const MAX_WIDTH_BEFORE_REORDERING: u32 = 29;
}

/// Which heuristics run in a round. All by trial. Seeds depend on all.
pub mod heuristics {
    /// Coins. A board with a longer side is large, and gets neighbourhood search from the start.
    pub const COMPACT_SIDE: usize = 16;
    /// Bits. On a wider trellis, a beam needs help from the other heuristics.
    pub const NARROW_TRELLIS_WIDTH: u32 = 40;
    /// Rounds in which a beam crosses the whole board.
    pub const BEAM_ROUNDS: u32 = 8;
    /// Rounds in which a beam crosses a large board, if no exact method is to come.
    pub const BEAM_ROUNDS_IF_LARGE: u32 = 2;
}

/// Beam search. Seeds depend on the first four.
pub mod beam {
    /// The work of carrying one state over one move. An estimate.
    pub const WORK_PER_STATE: super::Work = 25;
    /// Bytes. It leaves room for the rest within the 512 MB that the solver promises.
    pub const MEMORY_BYTES: usize = 300 << 20;
    /// Bytes for each unit of width, besides its history: the states, their successors and the
    /// hash table, at their fullest. An estimate.
    pub const WORKING_BYTES_PER_STATE: usize = 200;
    /// A beam may outgrow its width by one part in this many before it is pruned. By trial.
    pub const SLACK_DIVISOR: usize = 2;
    /// States carried over a move between reports to the watcher: under a millisecond.
    pub const STATES_BETWEEN_REPORTS: usize = 1 << 14;
    /// States kept in looking for a small null set. By trial.
    pub const SHORT_SOLUTION_WIDTH: usize = 256;
}

/// Message passing. Seeds depend on it.
pub mod messages {
    /// Moves that it is taken to cost to leave a coin wrong. It is finite, so that the messages
    /// stay finite. By trial.
    pub const CERTAINTY: f64 = 3.0;
}

/// Belief propagation. Seeds depend on all of these.
pub mod belief_propagation {
    /// Per move. Gave the shortest answers on seeded random 16×16 boards, among values from 2 to 8.
    pub const INVERSE_TEMPERATURE: f64 = 4.0;
    /// Passes over all the moves. By trial.
    pub const PASSES: usize = 6;
    /// Moves. No open coin is thought to cost or to save more. By trial.
    pub const MAX_ESTIMATE: f64 = 2.0;
}

/// Neighbourhood search. Seeds depend on all of these.
pub mod neighbourhood {
    /// Coins across a window. A beam's answers were seen to drift from the shortest past this.
    pub const MAX_BREADTH: usize = 16;
    /// Coins along a window. By trial.
    pub const LENGTH: usize = 28;
    /// A tiling is up to one part in this many narrower, so that its seams move. By trial.
    pub const NARROWING_DIVISOR: usize = 3;
    /// Tilings in the first round. Each later round has one more. By trial.
    pub const FIRST_PASSES: u32 = 2;
    /// Tilings in a round, at most. By trial.
    pub const MAX_PASSES: u32 = 8;
    /// Tilings in a round, when an exact method is still to come. By trial.
    pub const PASSES_BEFORE_EXACT: usize = 1;
    /// States that a window's beam keeps in the first round. By trial.
    pub const FIRST_BEAM_WIDTH: usize = 32;
    /// Rounds in which that doubles. By trial.
    pub const BEAM_DOUBLINGS: u32 = 7;
}

/// Ordered-statistics decoding. Seeds depend on none.
pub mod ordered_statistics {
    use super::Work;
    use core::ops::Range;

    /// Coins between the ends of a move. With fewer, windows do better in less time.
    pub const MIN_REACH: usize = 3;
    /// Moves. While so few may do, it is tried on shorter moves too. By trial.
    pub const FEW_MOVES: usize = 12;
    /// Work for each state of a round's beam width. That is under a second at the standard effort.
    pub const WORK_PER_STATE: Work = 400_000;
    /// The natural logarithm of a move's odds at a restart. On 60 fresh boards that were 1,620 moves
    /// from the goal, ranges near this took 1,655 moves, and −9 to −5 took 1,684.
    pub const LOG_PRIORS: Range<f32> = -6.0..-3.5;
    /// For each lane, the factor on the odds of the moves in the best solution so far. It took
    /// those 60 boards down to 1,634 moves, and twice as much did no better.
    pub const LEANINGS: [f32; 4] = [1.0, 1.0, 2.0, 4.0];
    /// Evenly spaced values in that range.
    pub const PRIOR_LEVELS: usize = 64;
    /// Passes over all the coins. Five did a little worse.
    pub const PASSES_PER_DECODING: usize = 10;
    /// Decodings from one set of priors. Twelve did no better.
    pub const DECODINGS_PER_RESTART: usize = 4;
    /// The likeliest moves that are tried in pairs. Three times as many did no better.
    pub const PAIRED_MOVES: usize = 50;
    /// The likeliest moves that are tried alone. On the largest board, they take 5 MB.
    pub const SWEPT_MOVES: usize = 4096;
    /// The work of one edge in a pass, for all four lanes. An estimate.
    pub const WORK_PER_EDGE: Work = 5;
    /// The work of sorting, for each move. An estimate.
    pub const WORK_PER_MOVE: Work = 30;
    /// A sum of two columns takes one unit of work, and one more for this many words. An estimate.
    pub const WORDS_PER_WORK: Work = 2;
    /// Moves between looks at whether there are enough pivots.
    pub const MOVES_BETWEEN_LOOKS: usize = 32;
    /// Under a millisecond.
    pub const WORK_BETWEEN_REPORTS: Work = 500_000;
}

/// Information-set decoding. All by trial. Seeds depend on all.
pub mod information_sets {
    /// Null sets. A larger basis would take too long to make and to update.
    pub const MAX_DIMENSION: usize = 4096;
    /// Moves for each null set, at least. With fewer, windows hold enough null sets to do better.
    pub const MIN_MOVES_PER_DIMENSION: usize = 2;
    /// Swaps between offers to the incumbent.
    pub const SWAPS_PER_WALK: usize = 8;
    /// States of a round's beam width for each walk in that round.
    pub const BEAM_WIDTH_PER_WALK: usize = 48;
}

/// The Lagrangian bound. All by trial. Seeds depend on all.
pub mod lagrangian {
    /// Per move, in the first stage of smoothing. It doubles with each stage.
    pub const FIRST_INVERSE_TEMPERATURE: f64 = 8.0;
    /// Stages of smoothing.
    pub const STAGES: usize = 3;
    /// Passes over all the moves in each stage.
    pub const PASSES_PER_STAGE: usize = 5;
    /// Passes without smoothing, at the end.
    pub const EXACT_PASSES: usize = 24;
    /// Moves. The largest multiplier to start those from, and what a wrong coin costs in them.
    pub const MAX_MULTIPLIER: i32 = 3;
}

/// The relaxation over blocks. The figures are mean bounds on random 20×20 boards whose shortest
/// solutions have about 87 moves. Seeds depend on none.
pub mod blocks {
    use core::ops::RangeInclusive;

    /// Coins. Blocks of 2×2 gave 80.3, of 3×3 82.2, and of 4×4 82.5 in thirty times as long.
    pub const SIDE: usize = 3;
    /// Coins from one block to the next. One gave no more, in three times as long.
    pub const STRIDE: usize = 2;
    /// The widths of the smoothing, as powers of two in 1024ths of a move. Ending at 3 or at 1
    /// changed the bound by under a tenth of a move.
    pub const LOG_WIDTHS: RangeInclusive<u32> = 2..=7;
    /// Passes at each width. Proofs on 16×16 took a third longer with 2, and half as long again
    /// with 10, than with 4. Wider boards gain from a few more.
    pub const PASSES_PER_WIDTH: usize = 5;
    /// Moves. No block is thought to gain or lose more by one move. By trial.
    pub const MAX_MARGINAL: i32 = 3;
    /// Rounds' worth of work that it may cost. That is the third round under the triple flip, so
    /// `Effort::Quick` never pays for it.
    pub const PATIENCE: u64 = 8;
    /// It is not tried ahead of an exact method that costs less than this many times as much.
    /// Without this, 10×10 boards took longer.
    pub const EXACT_FACTOR: u64 = 2;
    /// Coins in all the moves. Beyond this, listing the blocks' moves would itself be slow.
    pub const MAX_COINS_TURNED: usize = 400_000;
    /// Costs of two bytes that the ascent may hold at once.
    pub const MAX_LIVE_NODES: u64 = 64 << 20;
    /// Nodes in the blocks' trellises, if branch and bound is to keep their reduced costs. That is
    /// about 40×40 coins, and leaves a beam its memory.
    pub const MAX_SEARCHED_NODES: u64 = 16 << 20;
    /// Bits. As `rounds::PROVABLE_TRELLIS_WIDTH`, with these reduced costs: 16 coins.
    pub const PROVABLE_TRELLIS_WIDTH: u32 = 35;
    /// Branch and bound gives one part in this many of its width to paths that can raise no bound.
    /// Proofs on 18×18 and 20×20 took 0.69 of the work at 4, 0.62 at 16 and 0.60 at 64.
    pub const NARROWING_DIVISOR: usize = 16;
    /// States. It gives them this many in any case, to find solutions. By trial.
    pub const MIN_NARROWED_WIDTH: usize = 1000;
    /// Moves between reports to the watcher: under a millisecond.
    pub const MOVES_BETWEEN_REPORTS: usize = 64;
}

/// Branch and bound. All by trial. Seeds depend on all.
pub mod branch_and_bound {
    /// Its beam is this many times as wide as the round's.
    pub const WIDTH_FACTOR: usize = 3;
    /// Rounds in which it runs even though the gap is too wide to close.
    pub const HOPELESS_ROUNDS: u32 = 2;
    /// Rounds in which it runs at all. By then its beam has stopped growing.
    pub const MAX_ROUNDS: u32 = 12;
}

/// The Viterbi algorithm. Seeds may depend on the memory, which places the checkpoints.
pub mod viterbi {
    /// Bits. A table of 32 MB is enough for a triple flip twelve coins wide.
    pub const MAX_WIDTH: u32 = 25;
    /// Updates of a state's cost for one unit of work. An estimate.
    pub const UPDATES_PER_WORK: u64 = 20;
    /// Bytes: nine of the largest tables, within the 512 MB that the solver promises.
    pub const MEMORY_BYTES: usize = 288 << 20;
    /// Tables, whatever the memory: the first checkpoint, a later one, and one to work in.
    pub const MIN_TABLES: usize = 3;
    /// Thirds of the tables that the forward pass fills. The traceback gets the rest. By trial.
    pub const THIRDS_FOR_FORWARD_PASS: usize = 2;
    /// Sections between checkpoints. Closer ones would cost more than they save. By trial.
    pub const MIN_STRETCH: usize = 256;
    /// Bits. Blocks of 256 KB stay in the second-level cache.
    pub const BLOCK_BITS: u32 = 18;
    /// Bytes. Blocks are made of whole pages, or they would crowd into a few of the cache's sets.
    pub const PAGE_BYTES: u64 = 4096;
    /// Sections applied to one block before moving to the next. By trial.
    pub const MAX_BATCH: usize = 16;
    /// Updates between reports to the watcher: under a millisecond.
    pub const UPDATES_BETWEEN_REPORTS: usize = 1 << 23;
}

/// Clamped Viterbi. Seeds depend on none of these.
pub mod clamped {
    /// Updates of a state's cost for one unit of work. An estimate.
    pub const UPDATES_PER_WORK: u64 = 80;
    /// Moves by which the clamp is lifted in each try, before plain Viterbi takes over. By trial.
    pub const LIFTS: [isize; 3] = [0, 1, 3];
    /// Bytes. It leaves room for the levels and a beam within the 512 MB that the solver promises.
    pub const CHECKPOINT_BYTES: usize = 256 << 20;
    /// Levels in a checkpoint. A shortest path is nearly always in these, and they are sparse.
    /// By trial.
    pub const CHECKPOINT_LEVELS: usize = 4;
    /// Sections between checkpoints, if memory allows: so few that a tiny beam can cross them.
    /// By trial.
    pub const MIN_STRETCH: usize = 16;
    /// Updates between reports to the watcher: one section of the widest trellis.
    pub const UPDATES_BETWEEN_REPORTS: usize = 1 << super::viterbi::MAX_WIDTH;
}

/// How far the clamp stands above the recent least cost. The first four were fitted to seeded
/// random boards 10 and 12 coins wide, and the rest are by trial. Seeds depend on none.
pub mod clamp {
    /// Moves, to begin with.
    pub const HEIGHT: f32 = 4.8;
    /// Moves for each bit of the trellis's width.
    pub const PER_BIT: f32 = 0.1;
    /// Moves for each open coin that must change.
    pub const PER_WRONG_COIN: f32 = 0.2;
    /// Sections over which the least cost is averaged.
    pub const AVERAGED_SECTIONS: f32 = 32.0;
    /// Moves per coin. With fewer, as among holes, each wrong coin costs more to put right.
    pub const AMPLE_CHOICE: f32 = 3.0;
    /// Moves for each move per coin short of that.
    pub const PER_MISSING_CHOICE: f32 = 7.0;
    /// Moves per coin. With fewer, the clamp would have to be so high that plain Viterbi is
    /// quicker.
    pub const LEAST_CHOICE: f32 = 2.65;
}

/// The traceback. Seeds may depend on the last three.
pub mod traceback {
    /// States that the beam keeps in its first try at a hop. By trial.
    pub const FIRST_BEAM_WIDTH: usize = 16;
    /// The factor by which it widens after failing. By trial.
    pub const BEAM_GROWTH: usize = 4;
    /// States. A beam this wide still fits in memory beside clamped Viterbi's checkpoints.
    pub const MAX_BEAM_WIDTH: usize = 1 << 17;
    /// States in Viterbi's table for each in the widest beam, which then takes about a third of
    /// the time that recomputing would. An estimate.
    pub const TABLE_STATES_PER_BEAM_STATE: u64 = 1500;
    /// After clamped Viterbi, the beams get one part in this many of the pass's work. Chasing a
    /// bound that was too low was seen to cost ten passes.
    pub const ALLOWANCE_DIVISOR: u64 = 2;
    /// States for each section that they get in any case, since a narrow pass is so quick. By
    /// trial.
    pub const MIN_ALLOWANCE_PER_SECTION: u64 = 64;
    /// Tries at a hop before the beam widens again. Only the last goes back over earlier hops:
    /// going back on every failure was seen to make hard places harder.
    pub const TRIES_PER_SERIES: usize = 4;
    /// Hops that the last try goes back, for each series so far. By trial.
    pub const HOPS_BACK_PER_SERIES: usize = 2;

    /// Trying every path through this many sections fewer than the trellis has bits costs about as
    /// much as copying a table. An estimate.
    pub const EXHAUSTIVE_BELOW_WIDTH: usize = 5;
    /// Sections through which every path is tried, on the narrowest trellis. By trial.
    pub const MIN_EXHAUSTIVE: usize = 4;
    /// Sections through which every path is tried, on the widest trellis. By trial.
    pub const MAX_EXHAUSTIVE: usize = 18;
}
