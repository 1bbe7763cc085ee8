//! Strategies for the impossible chessboard: colourings of a cube.
//!
//! A strategy gives each corner of the n-cube a key, so that every key is within reach of every
//! corner. In graph theory that is a *domatic partition* of the cube, or a total one if the first
//! prisoner may not pass.
//!
//! | module | gives | by |
//! | --- | --- | --- |
//! | `linear` | a strategy, with a power of two of keys | the cosets of a Hamming code |
//! | `covering` | a proof that there is none | a search for one small dominating set |
//! | `backtracking` | either | constraint propagation and search |
//! | `local_search` | a strategy | repainting corners, with weights on the unmet demands |
//!
//! `schedule` runs them in turn.

mod backtracking;
mod budget;
mod covering;
mod linear;
mod local_search;
mod plan;
mod schedule;
mod terms;
mod verdict;

use crate::{Stopped, Watcher};
use alloc::vec::Vec;
pub use plan::LinearPlan;
use terms::Key;
pub use terms::{Terms, TermsError};
pub use verdict::{Reason, Verdict};

/// Completes `painted`, which may be empty. It runs until it knows or `watcher` stops it.
/// Keys in `painted` that the terms do not have count as unpainted.
///
/// ```
/// use coincube_solver::{Terms, Verdict, find_strategy};
///
/// let find = |may_pass| find_strategy(Terms::new(3, 3, may_pass).unwrap(), &[], &mut ());
/// assert!(matches!(find(false), Verdict::Impossible(_)));
/// assert!(matches!(find(true), Verdict::Found(_)));
/// ```
pub fn find_strategy(terms: Terms, painted: &[Option<u8>], watcher: &mut dyn Watcher) -> Verdict {
    if let Some(reason) = refute_by_arithmetic(terms) {
        return Verdict::Impossible(reason);
    }
    let mut given: Vec<Option<Key>> = Vec::with_capacity(terms.corners());
    for corner in 0..terms.corners() {
        let key = painted.get(corner).copied().flatten();
        given.push(key.filter(|&key| usize::from(key) < terms.keys));
    }
    match schedule::search(terms, &given, watcher) {
        // A colouring is checked afresh, so that no fault in a search can pass for a strategy.
        Ok(Verdict::Found(colouring)) if !terms.is_won_by(&colouring) => Verdict::Unknown,
        Ok(verdict) => verdict,
        Err(Stopped) => Verdict::Unknown,
    }
}

/// The reasons that need no search.
fn refute_by_arithmetic(terms: Terms) -> Option<Reason> {
    let corners = terms.corners();
    let choices = terms.choices();
    let keys = terms.keys;
    if keys > choices {
        Some(Reason::Counting { choices, keys })
    } else if keys == choices && !corners.is_multiple_of(keys) {
        Some(Reason::Divisibility { corners, keys })
    } else {
        None
    }
}

/// A strategy with as many keys as there can be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct MostKeys {
    /// How many keys it carries.
    pub keys: usize,
    /// The key of each corner.
    pub colouring: Vec<u8>,
    /// Why one more key fails.
    pub reason: Reason,
}

/// Adds keys to `terms` until there is no strategy. `None` if it is stopped, or `terms` has none.
///
/// ```
/// use coincube_solver::{Terms, most_keys};
///
/// assert_eq!(most_keys(Terms::new(7, 1, false)?, &mut ()).unwrap().keys, 5);
/// # Ok::<(), coincube_solver::TermsError>(())
/// ```
pub fn most_keys(mut terms: Terms, watcher: &mut dyn Watcher) -> Option<MostKeys> {
    let mut found = None;
    loop {
        match find_strategy(terms, &[], watcher) {
            Verdict::Found(colouring) => found = Some(colouring),
            Verdict::Impossible(reason) => {
                return Some(MostKeys { keys: terms.keys - 1, colouring: found?, reason });
            }
            Verdict::Unknown => return None,
        }
        terms.keys += 1;
    }
}
