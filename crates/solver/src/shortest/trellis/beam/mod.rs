//! Beam search, which coding theory calls the M-algorithm.
//!
//! - **Problem.** Find a cheap path through a trellis with too many states to visit.
//! - **Idea.** Go section by section as Viterbi does, but keep only the M best paths, the
//!   *survivors*. The caller gives the metric: an estimate to find solutions, or a bound to prove
//!   that there are no better ones.
//! - **Guarantee.** Every survivor can be finished, so without a cutoff the search always ends in a
//!   solution. It is the best one if no path was pruned for lack of room.
//! - **Cost.** For each move, time in proportion to M, and two bits of history for each survivor.
//!   The trellis may be up to 64 bits wide.
//! - **Read more.** Anderson and Mohan, "Sequential coding algorithms: a survey and cost analysis",
//!   1984.

mod block_metric;
mod forced;
mod history;
mod metric;
mod search;
mod survivors;

pub use block_metric::BlockMetric;
pub use metric::{EdgeMetric, INFINITE, Metric, ONE_MOVE, whole_moves};
pub use search::{BeamSearch, Cursor, Metrics, Widths, max_width};
