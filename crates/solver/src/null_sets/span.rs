//! Whether a set is a combination of others.

use crate::Bits;
use alloc::vec::Vec;

/// Every combination of the sets added so far, which must all have one capacity.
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
    rows: Vec<Row>,
    added: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Row {
    pivot: usize,
    set: Bits,
    /// Whether each added set, up to this row's own, is part of it.
    parts: Vec<bool>,
}

impl Span {
    /// Adds a set. Sets are numbered from 0 as they are added, independent or not.
    pub fn add(&mut self, set: &Bits) {
        let (set, mut parts) = self.reduce(set);
        parts.push(true);
        self.added += 1;
        let pivot = set.ones().next();
        self.rows.extend(pivot.map(|pivot| Row { pivot, set, parts }));
    }

    /// The sets that combine to give `set`, or `None` if it is independent of them.
    pub fn make_up(&self, set: &Bits) -> Option<Vec<usize>> {
        let (rest, parts) = self.reduce(set);
        rest.is_zero().then(|| (0..parts.len()).filter(|&at| parts[at]).collect())
    }

    /// How many of the sets are independent.
    pub fn rank(&self) -> usize {
        self.rows.len()
    }

    fn reduce(&self, set: &Bits) -> (Bits, Vec<bool>) {
        let (mut rest, mut parts) = (set.clone(), alloc::vec![false; self.added]);
        for row in &self.rows {
            if rest.get(row.pivot) {
                rest ^= &row.set;
                parts.iter_mut().zip(&row.parts).for_each(|(part, other)| *part ^= other);
            }
        }
        (rest, parts)
    }
}
