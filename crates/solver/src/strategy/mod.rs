//! Strategies for the impossible chessboard: colourings of a cube.

mod covering;
mod exhaust;
mod linear;
mod repair;
mod terms;

use crate::{Random, Stopped, Watcher, counted};
use alloc::{vec, vec::Vec};
use core::fmt;
pub use linear::LinearPlan;
pub use terms::{Terms, TermsError};

/// The exhaustive searches stand no chance past this.
const MAX_EXHAUSTED_SQUARES: usize = 9;

/// Why there is no strategy. It displays as a short proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are the numbers in the proof")]
pub enum Reason {
    /// There are more keys than choices.
    Counting { choices: usize, keys: usize },
    /// The keys would share the corners equally, and cannot.
    Divisibility { corners: usize, keys: usize },
    /// A search showed that each key needs more than its share of the corners.
    Covering { corners: usize, keys: usize, needed: usize },
    /// A search tried every way to paint the corners that were left.
    Exhausted,
}

impl fmt::Display for Reason {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Counting { choices, keys } => write!(
                out,
                "Counting: the first prisoner has only {}, too few to name {keys} keys.",
                counted(choices, "choice")
            ),
            Self::Divisibility { corners, keys } => write!(
                out,
                "Divisibility: with {keys} choices and {keys} keys, every corner must reach each key exactly once. \
                 So each key covers {corners} ÷ {keys} corners, which is not a whole number."
            ),
            Self::Covering { corners, keys, needed } => write!(
                out,
                "Counting: an exhausted search shows that a key needs at least {needed} corners to be within reach \
                 of them all. {keys} keys need {}, and there are only {corners}.",
                keys * needed
            ),
            Self::Exhausted => out.write_str(
                "Exhausted search: every way to paint the remaining corners leaves some corner short of a key.",
            ),
        }
    }
}

/// What [`find_strategy`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict {
    /// The key of each corner. It has been checked against every corner and key.
    Found(Vec<u8>),
    /// No colouring works.
    Impossible(Reason),
    /// The search was stopped first.
    Unknown,
}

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
    let (corners, keys, choices) = (terms.corners(), terms.keys, terms.choices());
    if keys > choices {
        return Verdict::Impossible(Reason::Counting { choices, keys });
    }
    if keys == choices && corners % keys != 0 {
        return Verdict::Impossible(Reason::Divisibility { corners, keys });
    }
    let key = |corner: usize| {
        painted.get(corner).copied().flatten().filter(|&key| usize::from(key) < keys)
    };
    let painted: Vec<Option<u8>> = (0..corners).map(key).collect();
    let verdict = if terms.may_pass {
        with_pass(terms, &painted, watcher)
    } else {
        forced(terms, &painted, watcher)
    };
    let works = |keys: &[u8]| {
        terms.counter_example(&keys.iter().copied().map(Some).collect::<Vec<_>>()).is_none()
    };
    match verdict {
        Ok(Verdict::Found(colouring)) if !works(&colouring) => Verdict::Unknown,
        verdict => verdict.unwrap_or(Verdict::Unknown),
    }
}

/// A forced flip always changes the parity of the tails, so the odd and even corners are
/// separate problems. Ignoring the last square makes each the passing game on one square fewer.
fn forced(
    terms: Terms,
    painted: &[Option<u8>],
    watcher: &mut dyn Watcher,
) -> Result<Verdict, Stopped> {
    let half = Terms { squares: terms.squares - 1, may_pass: true, ..terms };
    let mut colouring = vec![0; terms.corners()];
    for parity in 0..2 {
        let whole =
            |corner: usize| corner | ((corner.count_ones() as usize + parity) % 2) << half.squares;
        let painted: Vec<Option<u8>> =
            (0..half.corners()).map(|corner| painted[whole(corner)]).collect();
        match with_pass(half, &painted, watcher)? {
            Verdict::Found(keys) => {
                keys.iter().enumerate().for_each(|(corner, &key)| colouring[whole(corner)] = key)
            }
            Verdict::Impossible(Reason::Covering { corners, keys, needed }) => {
                return Ok(Verdict::Impossible(Reason::Covering {
                    corners: 2 * corners,
                    keys,
                    needed: 2 * needed,
                }));
            }
            other => return Ok(other),
        }
    }
    Ok(Verdict::Found(colouring))
}

/// The methods take turns, with three times the steps each round.
fn with_pass(
    terms: Terms,
    painted: &[Option<u8>],
    watcher: &mut dyn Watcher,
) -> Result<Verdict, Stopped> {
    if let Some(colouring) = linear::colouring(terms, painted) {
        return Ok(Verdict::Found(colouring));
    }
    let (corners, keys) = (terms.corners(), terms.keys);
    let can_exhaust = terms.squares <= MAX_EXHAUSTED_SQUARES;
    let (mut random, mut steps, mut may_cover) = (Random::new(0), 2000_u64, None);
    loop {
        if can_exhaust && may_cover.is_none() {
            may_cover = covering::exists(terms, corners / keys, Budget::new(steps, watcher))?;
        }
        if may_cover == Some(false) {
            return Ok(Verdict::Impossible(Reason::Covering {
                corners,
                keys,
                needed: corners / keys + 1,
            }));
        }
        if can_exhaust
            && let Some(result) = exhaust::search(terms, painted, Budget::new(steps / 8, watcher))?
        {
            return Ok(result.map_or(Verdict::Impossible(Reason::Exhausted), Verdict::Found));
        }
        if let Some(colouring) =
            repair::search(terms, painted, &mut random, Budget::new(steps, watcher))?
        {
            return Ok(Verdict::Found(colouring));
        }
        steps = steps.saturating_mul(3);
    }
}

/// A method's steps for one round.
struct Budget<'a> {
    steps: u64,
    spent: u64,
    watcher: &'a mut dyn Watcher,
}

impl<'a> Budget<'a> {
    fn new(steps: u64, watcher: &'a mut dyn Watcher) -> Self {
        Self { steps, spent: 0, watcher }
    }

    /// Spends a step, and says whether there was one.
    fn spend(&mut self) -> Result<bool, Stopped> {
        if self.spent.is_multiple_of(64)
            && !self.watcher.proceed(self.spent as f32 / self.steps as f32)
        {
            return Err(Stopped);
        }
        self.spent += 1;
        Ok(self.spent <= self.steps)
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
