//! The nearest board that can be reached: the fewest coins that can be left wrong.
//!
//! | module | job |
//! | --- | --- |
//! | [`find`] | The entry point, which chooses among the methods. |
//! | [`witnesses`] | Turns the question into a search for a shortest solution. |
//! | [`majority`] | Tries the moves themselves, where they are few. |

mod find;
mod majority;
mod witnesses;

pub use find::{Nearest, nearest};

use alloc::vec::Vec;

/// For each cell, how many turns it still needs to meet a goal, on a board that can be reached.
type Shortfall = Vec<u8>;

fn count_wrong(shortfall: &[u8]) -> usize {
    shortfall.iter().filter(|&&turns| turns != 0).count()
}
