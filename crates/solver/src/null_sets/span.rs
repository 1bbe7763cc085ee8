//! Whether a set is a combination of others.

use crate::Bits;
use alloc::{collections::BTreeSet, vec::Vec};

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
    parts: BTreeSet<usize>,
}

impl Span {
    /// Adds a set. Sets are numbered from 0 as they are added, independent or not.
    pub fn add(&mut self, set: &Bits) {
        let (set, mut parts) = self.reduce(set);
        parts.insert(self.added);
        self.added += 1;
        let pivot = set.ones().next();
        self.rows.extend(pivot.map(|pivot| Row { pivot, set, parts }));
    }

    /// The sets that combine to give `set`, or `None` if it is independent of them.
    pub fn make_up(&self, set: &Bits) -> Option<Vec<usize>> {
        let (rest, parts) = self.reduce(set);
        rest.is_zero().then(|| parts.into_iter().collect())
    }

    /// How many of the sets are independent.
    pub fn rank(&self) -> usize {
        self.rows.len()
    }

    fn reduce(&self, set: &Bits) -> (Bits, BTreeSet<usize>) {
        let (mut rest, mut parts) = (set.clone(), BTreeSet::new());
        for row in &self.rows {
            if rest.get(row.pivot) {
                rest ^= &row.set;
                parts = &parts ^ &row.parts;
            }
        }
        (rest, parts)
    }
}
