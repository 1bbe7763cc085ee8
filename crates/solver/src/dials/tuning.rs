//! Every number that trades time against quality, for dials.

/// An estimate of time, in about nanoseconds.
pub(crate) type Work = u64;

pub const QUICK_WORK: Work = 30_000_000;
pub const SEEDED_WORK: Work = 30_000_000;
pub const STANDARD_WORK: Work = 3_000_000_000;
pub const WORK_PER_REPORT: Work = 500_000;
pub const FIRST_ROUND_WORK: Work = 100_000;
pub const MAX_ROUND_WORK: Work = 1 << 34;
pub const GROWTH: Work = 4;
pub const METHODS_PER_ROUND: Work = 3;
pub const ENUMERATION_PATIENCE: Work = 16;
pub const MAX_ENUMERATED_SETS: usize = 256;
pub const WORK_PER_BRANCH: usize = 6;

pub mod estimates {
    use crate::dials::estimates::UNIT;
    pub const WORK_PER_EDGE: usize = 30;
    pub const CEILING: i32 = 24 * UNIT;
    pub const GUESS_SOFTNESS: i32 = 2 * UNIT;
    pub const BOUND_SOFTNESS: i32 = UNIT / 2;
    pub const MAX_SWEEPS: u64 = 200;
}

pub mod beam {
    pub const HISTORY_BYTES: usize = 160 << 20;
    pub const LAYER_BYTES: usize = 64 << 20;
    pub const WORK_PER_BRANCH: usize = 20;
    pub const WORK_PER_MOVE: usize = 300;
}

pub mod windows {
    pub const DIALS: usize = 81;
    pub const MAX_MEAN_DIALS: usize = 9;
    pub const WORK_PER_ENTRY: usize = 20;
    pub const SWEEPS: usize = 6;
    pub const BEAM_WIDTH: usize = 64;
}

pub mod walk {
    pub const WORK_PER_ADDITION: usize = 20;
    pub const MOVES_PER_WORK: usize = 2;
}

pub mod nearest {
    use super::Work;
    pub const MAX_MOVES: usize = 256;
    pub const WORK_PER_COIN: usize = 3;
    pub const MAX_WALK_WORK: Work = 1 << 36;
    pub const WALK_SHARE: Work = 8;
    pub const MAX_ENTRIES: usize = 2_000_000;
}

pub mod null_sets {
    use super::Work;
    pub const MAX_LISTED: usize = 100_000;
    pub const MAX_LISTED_BYTES: usize = 16 << 20;
    pub const WINDOW_DIALS: [usize; 3] = [16, 36, 81];
    pub const MAX_MOVES: usize = 256;
    pub const WORK: Work = 1_000_000;
}
