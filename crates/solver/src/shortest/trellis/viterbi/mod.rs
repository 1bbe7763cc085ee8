//! The Viterbi algorithm.
//!
//! - **Problem.** Find the length of the cheapest path through the trellis.
//! - **Idea.** Keep the least cost of every state in a table, and update it section by section:
//!   `cost[s] = min(cost[s], cost[s ^ flips] + 1)`. Storing every decision would take gigabytes, so
//!   the pass leaves only a few copies of the table, as checkpoints for the traceback.
//! - **Guarantee.** Exact. It gives up if the costs at one depth spread over more than a byte.
//! - **Cost.** On a trellis w bits wide, 2^w updates for each move, sixteen to a vector operation.
//!   A table is 2^w bytes, and the number of tables is capped whatever the board's length.
//! - **Read more.** Forney, "The Viterbi algorithm", 1973.

mod kernels;
mod pass;
mod table;

pub use pass::{Viterbi, ViterbiError};
pub use table::CostTable;
