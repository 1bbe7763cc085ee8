//! Whether a set is a combination of others.
//!
//! This is Gaussian elimination, one set at a time. Sets come in any order here, so there is no
//! band to use: a query takes up to one vector addition for each independent set.

use crate::Bits;
use alloc::{vec, vec::Vec};

/// Every combination of the sets added so far, which must all have one capacity.
///
/// It is for two faces: a set has a move or lacks it, and a repeat cancels.
///
/// ```
/// use coincube_solver::{Bits, Span};
///
/// let mut span = Span::default();
/// span.add(&Bits::from_ones(4, [0, 1]));
/// span.add(&Bits::from_ones(4, [1, 2]));
/// assert_eq!(span.make_up(&Bits::from_ones(4, [0, 2])), Some(vec![0, 1]));
/// assert_eq!(span.make_up(&Bits::from_ones(4, [3])), None);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Span {
    rows: Vec<SpanRow>,
    added: usize,
}

/// An added set, reduced by the rows before it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct SpanRow {
    /// A member that no later row has.
    pivot: usize,
    set: Bits,
    /// Whether each added set, up to this row's own, is part of it.
    parts: Vec<bool>,
}

impl Span {
    /// Adds a set. Sets are numbered from 0 as they are added, independent or not.
    pub fn add(&mut self, set: &Bits) {
        let (rest, mut parts) = self.reduce(set);
        self.added += 1;
        let Some(pivot) = rest.ones().next() else { return };
        parts.push(true);
        self.rows.push(SpanRow { pivot, set: rest, parts });
    }

    /// The sets that combine to give `set`, or `None` if it is independent of them.
    pub fn make_up(&self, set: &Bits) -> Option<Vec<usize>> {
        let (rest, parts) = self.reduce(set);
        if !rest.is_zero() {
            return None;
        }
        Some((0..parts.len()).filter(|&number| parts[number]).collect())
    }

    /// How many of the sets are independent.
    pub fn rank(&self) -> usize {
        self.rows.len()
    }

    /// What is left of `set` once it has no pivot, and which added sets were taken from it.
    fn reduce(&self, set: &Bits) -> (Bits, Vec<bool>) {
        let mut rest = set.clone();
        let mut parts = vec![false; self.added];
        for row in &self.rows {
            if rest.get(row.pivot) {
                rest ^= &row.set;
                for (part, row_part) in parts.iter_mut().zip(&row.parts) {
                    *part ^= row_part;
                }
            }
        }
        (rest, parts)
    }
}
