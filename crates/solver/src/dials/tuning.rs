//! Every number that trades time against quality, for dials. All were set by trial, unless they
//! say otherwise. The puzzles that seeds give on dials depend on nearly all of them.

/// An estimate of time. A unit is one or two nanoseconds.
pub(crate) type Work = u64;

/// The work of `Effort::Quick`.
pub const QUICK_WORK: Work = 30_000_000;
/// The work of each of the generator's solves.
pub const SEEDED_WORK: Work = 10_000_000;
/// The work of `Effort::Standard`.
pub const STANDARD_WORK: Work = 1_500_000_000;
/// The work between two reports to the watcher.
pub const WORK_PER_REPORT: Work = 500_000;

pub mod rounds {
    use super::Work;

    /// One share of the first round, unless a sweep of the estimates takes more.
    pub const FIRST_WORK: Work = 50_000;
    /// One share of the largest round.
    pub const MAX_WORK: Work = 1 << 34;
    /// How many times more work a round has than the last.
    pub const GROWTH: Work = 4;
    /// About how many shares a round takes for each target.
    pub const SHARES: Work = 4;
    /// The shares that windows or the walk get.
    pub const SHORTENING_SHARES: Work = 2;
    /// An exact method runs in place of a round once it costs no more than this many shares.
    pub const PATIENCE: Work = 16;
    /// After the rounds, an exact method may take this many times the effort's work.
    pub const PROOF_FACTOR: Work = 2;
    /// Counting the states of the trellis takes an elimination, which less work would not repay.
    pub const BEFORE_COUNTING_STATES: Work = 2_000_000;
}

pub mod enumeration {
    /// With more null sets than this, it is not even costed.
    pub const MAX_SETS: usize = 256;
    /// The work of a branch, besides one unit for each vector.
    pub const WORK_PER_BRANCH: usize = 6;
}

// Ten million solutions are always within the standard effort. They have under twice as many
// branches. At most 23 moves can be free, and the others are no more than the dials.
const _: () = {
    let branch = enumeration::WORK_PER_BRANCH + (crate::MAX_DIALS + 23).div_ceil(16);
    assert!(20_000_000 * branch as Work <= STANDARD_WORK * rounds::PROOF_FACTOR);
};

pub mod estimates {
    use super::Work;
    use crate::dials::estimates::UNIT;

    /// The work of a sweep for each edge, besides 3N².
    pub const WORK_PER_EDGE: usize = 30;
    /// The most that an offer may be above a dial's best.
    pub const CEILING: i32 = 24 * UNIT;
    /// Belief propagation takes two costs to be close if they are within this.
    pub const GUESS_SOFTNESS: i32 = 200;
    /// The relaxation starts with this softness.
    pub const BOUND_SOFTNESS: i32 = UNIT / 2;
    pub const MAX_GUESS_SWEEPS: Work = 24;
    pub const MAX_BOUND_SWEEPS: Work = 200;
}

pub mod beam {
    use super::Work;

    /// The most states that the traceback keeps: 160 MB.
    pub const MAX_HISTORY: usize = 40 << 20;
    /// The most memory for the states after one move. With the layer before, and with room for
    /// both to grow, the whole search stays within 512 MB.
    pub const LAYER_BYTES: usize = 40 << 20;
    /// The work of a branch, besides its dials and words.
    pub const WORK_PER_BRANCH: usize = 20;
    /// The work of setting up a move.
    pub const WORK_PER_MOVE: usize = 300;
    /// A proof is near when the relaxation is within this many presses of it.
    pub const NEAR_PROOF_GAP: usize = 8;
    /// Near a proof, branch and bound has this many times the width of the guessing beam.
    pub const NEAR_PROOF_FACTOR: Work = 16;
    /// Elsewhere it has this many times less.
    pub const FAR_FROM_PROOF_DIVISOR: Work = 8;
    /// With no more open dials than this, beams are the only heuristic.
    pub const FEW_OPEN_DIALS: usize = 16;
}

pub mod windows {
    /// The dials in a window.
    pub const DIALS: usize = 64;
    /// Windows suit moves of up to this many dials, on average.
    pub const MAX_MEAN_DIALS: usize = 9;
    /// Windows suit a rule with a free move for every this many dials.
    pub const DIALS_PER_FREE_MOVE: usize = 4;
    /// The work of elimination, for each move and dial of a window.
    pub const WORK_PER_ENTRY: usize = 20;
    pub const SWEEPS: usize = 12;
    pub const BEAM_WIDTH: usize = 64;
}

pub mod walk {
    /// The work of adding a null set and measuring the sum, besides its moves.
    pub const WORK_PER_ADDITION: usize = 20;
    pub const MOVES_PER_WORK: usize = 2;
    /// A null set is sparse if it has at most one move in this many.
    pub const SPARSE_SHARE: usize = 4;
}

pub mod null_sets {
    use super::Work;

    /// The most null sets that are all listed, and the most memory for them.
    pub const MAX_LISTED: usize = 100_000;
    pub const MAX_LISTED_BYTES: usize = 16 << 20;
    /// The sizes of the windows in which a local null set is sought, in turn.
    pub const WINDOW_DIALS: [usize; 3] = [16, 36, 81];
    /// The most moves in such a window.
    pub const MAX_MOVES: usize = 256;
    /// The work of each search.
    pub const WORK: Work = 1_000_000;
}

/// For the nearest board, with any number of faces.
pub mod nearest {
    use super::Work;

    /// With more moves than this, trying every combination is not even costed.
    pub const MAX_MOVES: usize = 256;
    /// The work of turning a coin, besides recounting its group.
    pub const WORK_PER_COIN: usize = 3;
    /// The most work for the majority search, when the effort has no limit.
    pub const MAX_WORK: Work = 1 << 35;
    /// The random walk gets one part in this many of the effort's work.
    pub const WALK_SHARE: Work = 8;
    /// The most coins that the witnesses of a two-faced board may hold between them.
    pub const MAX_ENTRIES: usize = 2_000_000;
}
