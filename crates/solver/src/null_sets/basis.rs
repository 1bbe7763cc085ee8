//! A basis of null sets small enough to read.
//!
//! The basis that elimination gives has sets that sprawl over the board. `minimum` finds small
//! ones where every null set can be measured, and `local` does where they are too many.

use super::{local::Neighbourhoods, minimum};
use crate::gf2::spectrum::Spectrum;
use crate::gf2::{Echelon, System};
use crate::watch::report;
use crate::{Bits, Moves, Stopped, Watcher, dials};
use alloc::vec::Vec;

/// Up to this many independent sets, every null set is measured: a million of them.
const MAX_MEASURED: usize = 20;
/// The most moves that the sets of a basis may hold between them, which bounds its memory.
pub(crate) const MAX_LISTED_MOVES: usize = 8_000_000;

/// Independent null sets whose combinations give all the others.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct NullBasis {
    /// The sets, smallest first, as numbers of moves, once for each press.
    pub sets: Vec<Vec<usize>>,
    /// With at most 20 sets: how many null sets have 0, 1, 2, … moves. No basis is then smaller.
    /// On dials it is given for up to 100,000 null sets, or fewer on a large board.
    pub counts_by_size: Option<Vec<usize>>,
}

/// Why no basis is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum NullBasisError {
    #[error(transparent)]
    Stopped(#[from] Stopped),
    #[error("These null sets are too large to list: the limit is 8,000,000 moves between them.")]
    TooLarge,
}

/// Finds a basis: the smallest there is for up to 20 sets, and one of local sets beyond that.
///
/// On dials, sets combine by adding their presses. Where the number of faces is not prime, there
/// may be no basis. The sets then still give every null set, but they can be more than
/// [`Facts::nullity`](crate::Facts::nullity), and need not be the smallest.
///
/// ```
/// use coincube_solver::{Board, Moves, Rule, null_basis};
///
/// let moves = Moves::new(&Board::new(4, 4)?, &Rule::default(), false)?;
/// let sizes: Vec<usize> = null_basis(&moves, &mut ())?.sets.iter().map(Vec::len).collect();
/// assert_eq!(sizes, [6, 6, 6, 6, 6, 6, 8, 8]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn null_basis(moves: &Moves, watcher: &mut dyn Watcher) -> Result<NullBasis, NullBasisError> {
    let mut basis = if moves.shape().has_dials() {
        dials::generators(moves, watcher)?
    } else {
        let system = System::whole(moves, None);
        let echelon = Echelon::new(&system);
        if echelon.dependent.len() <= MAX_MEASURED {
            measured_basis(&system, &echelon, watcher)?
        } else {
            local_basis(moves, &system, &echelon, watcher)?
        }
    };
    basis.sets.sort_unstable_by(|a, b| a.len().cmp(&b.len()).then_with(|| a.cmp(b)));
    Ok(basis)
}

fn measured_basis(
    system: &System,
    echelon: &Echelon,
    watcher: &mut dyn Watcher,
) -> Result<NullBasis, NullBasisError> {
    let any_basis = echelon.null_basis(system, watcher)?;
    let no_moves = Bits::zeros(system.moves.len());
    let spectrum = Spectrum::new(&no_moves, &any_basis).ok_or(NullBasisError::TooLarge)?;
    let by_size = minimum::group_by_size(&spectrum.sizes(watcher)?);
    let sets = minimum::greedy_basis(&any_basis, &by_size);
    Ok(NullBasis {
        sets: sets.iter().map(|set| system.ids_of(set)).collect(),
        counts_by_size: Some(by_size.iter().map(Vec::len).collect()),
    })
}

/// Each set is one dependent move with earlier ones, which makes the sets independent.
fn local_basis(
    moves: &Moves,
    system: &System,
    echelon: &Echelon,
    watcher: &mut dyn Watcher,
) -> Result<NullBasis, NullBasisError> {
    let mut neighbourhoods = Neighbourhoods::new(moves, system);
    let mut sets = Vec::new();
    let mut listed_moves = 0;
    for &index in &echelon.dependent {
        report(watcher, sets.len(), echelon.dependent.len())?;
        let set = match neighbourhoods.null_set(system.ids[index]) {
            Some(local) => local,
            None => system.ids_of(&echelon.null_set(system, index)),
        };
        listed_moves += set.len();
        if listed_moves > MAX_LISTED_MOVES {
            return Err(NullBasisError::TooLarge);
        }
        sets.push(set);
    }
    Ok(NullBasis { sets, counts_by_size: None })
}
