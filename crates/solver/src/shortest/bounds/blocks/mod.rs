//! Lagrangian relaxation over overlapping blocks of coins.
//!
//! - **Problem.** Coins that choose their moves [alone](super::lagrangian) promise too little on a
//!   wide board.
//! - **Idea.** Split each move's cost of one among the blocks that it touches. Let every block pick,
//!   on its own small trellis, the cheapest set of moves that puts all its coins right. The total
//!   cannot exceed any solution's length. To improve the split, visit the moves in order, and even
//!   out what each costs its blocks: their *min-marginals*. Minima are smoothed, less with each
//!   pass, so that the ascent does not stall.
//! - **Guarantee.** A true bound for any split. Smoothing only chooses the split: the bound and the
//!   reduced costs are summed exactly. It need not reach the shortest length.
//! - **Cost.** For blocks of b coins, 2^b for each move of each block in each pass, eight at a time.
//!   The ascent keeps tables only for the blocks that it is passing through.
//! - **Read more.** Lange and Swoboda, "Efficient message passing for 0-1 ILPs with binary decision
//!   diagrams", 2021. The smoothing is that of log-MAP decoders, with a parabola for the logarithm.

mod ascent;
mod cover;
mod exact;
mod table;

pub use ascent::{optimise, work};
pub use cover::Cover;
pub use exact::{bound, relaxation};
