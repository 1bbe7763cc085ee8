//! The Howell form: an echelon form for vectors modulo any N.
//!
//! **Problem.** Decide whether a vector is a combination of others, and prove it when it is not.
//!
//! **Idea.** Keep at most one row that begins at each dial. Its first entry, the *pivot*, divides
//! N. Where N is not prime, N ÷ pivot times a row has lost its first entry but need not be zero, so
//! it is inserted too. Then every combination that begins at a dial is made of the rows from there
//! on, and a vector can be reduced from left to right without ever going back.
//!
//! **Guarantee.** Exact. Each combination has one set of coefficients, each below N ÷ pivot.
//!
//! **Cost.** n·b byte operations to reduce or insert a vector, for n dials and rows b long. For a
//! rule of short reach, b is a few times the width of the board.

use super::equations::{add_multiple, dot, gcd, multiple, primes_of};
use crate::Count;
use alloc::{vec, vec::Vec};

/// The *span* of the vectors inserted so far: all their combinations.
#[derive(Clone)]
pub(crate) struct Howell {
    faces: u8,
    /// For each dial, the row that begins there, from its pivot to its last entry that is not zero.
    rows: Vec<Vec<u8>>,
    /// Every pivot from this dial on is 1, so the span has every vector that is zero before it.
    full_from: usize,
}

impl Howell {
    pub fn new(dials: usize, faces: u8) -> Self {
        Self { faces, rows: vec![Vec::new(); dials], full_from: dials }
    }

    /// The pivot at a dial, which is N where no row begins.
    pub fn pivot(&self, dial: usize) -> u8 {
        self.rows[dial].first().copied().unwrap_or(self.faces)
    }

    pub fn dials(&self) -> usize {
        self.rows.len()
    }

    /// The dials at which rows begin.
    pub fn pivot_dials(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.dials()).filter(|&dial| !self.rows[dial].is_empty())
    }

    /// The row that begins at a dial, with an entry for every dial. It is zero if there is none.
    pub fn row(&self, dial: usize) -> Vec<u8> {
        let mut row = vec![0; self.dials()];
        row[dial..][..self.rows[dial].len()].copy_from_slice(&self.rows[dial]);
        row
    }

    /// The span has one vector in this many.
    pub fn classes(&self) -> Count {
        let pivots = (0..self.dials()).map(|dial| Count::power(self.pivot(dial).into(), 1));
        pivots.fold(Count::ONE, Count::times)
    }

    /// The least rank of the span modulo a prime that divides N.
    pub fn rank(&self) -> usize {
        let modulo = |prime: u8| {
            let mut reduced = Self::new(self.dials(), prime);
            for dial in self.pivot_dials().rev() {
                reduced.insert(self.row(dial).iter().map(|entry| entry % prime).collect());
            }
            reduced.pivot_dials().count()
        };
        primes_of(self.faces).map(modulo).min().unwrap_or(0)
    }

    /// Adds `vector` to the span.
    pub fn insert(&mut self, vector: Vec<u8>) {
        let faces = self.faces;
        let mut pending = vec![vector];
        while let Some(mut vector) = pending.pop() {
            let Some(dial) = self.reduce(&mut vector) else { continue };
            let old = self.row(dial);

            // Some combination of the two begins with the greatest common divisor.
            let pivot = gcd(vector[dial], self.pivot(dial));
            let mut pairs = (0..faces).flat_map(|a| (0..faces).map(move |b| (a, b)));
            let (of_old, of_new) = pairs
                .find(|(a, b)| (a * old[dial] + b * vector[dial]) % faces == pivot)
                .expect("Bézout's identity holds");
            let mut row = vec![0; vector.len() - dial];
            add_multiple(&mut row, &old[dial..], of_old, faces);
            add_multiple(&mut row, &vector[dial..], of_new, faces);
            row.truncate(row.iter().rposition(|&entry| entry != 0).map_or(0, |last| last + 1));

            if pivot > 1 {
                let mut multiple = vec![0; vector.len()];
                add_multiple(&mut multiple[dial..], &row, faces / pivot, faces);
                pending.push(multiple);
            }
            // A lone vector whose first entry has an inverse is a multiple of its new row.
            if old[dial] != 0 || pivot > 1 {
                pending.extend([old, vector]);
            }
            self.rows[dial] = row;
            while self.full_from > 0 && self.pivot(self.full_from - 1) == 1 {
                self.full_from -= 1;
            }
        }
    }

    /// The dial at which the reduction of `vector` sticks, or `None` if the span has it.
    pub fn stuck_at(&self, mut vector: Vec<u8>) -> Option<usize> {
        self.reduce(&mut vector)
    }

    /// Takes rows from `vector` until its first entry is no multiple of the pivot there.
    fn reduce(&self, vector: &mut [u8]) -> Option<usize> {
        for dial in 0..self.full_from {
            if vector[dial] == 0 {
                continue;
            }
            let pivot = self.pivot(dial);
            if !vector[dial].is_multiple_of(pivot) {
                return Some(dial);
            }
            let times = self.faces - vector[dial] / pivot;
            add_multiple(&mut vector[dial..], &self.rows[dial], times, self.faces);
        }
        None
    }

    /// A weight for each dial up to `stuck`. The weighted sum is zero for every vector of the span,
    /// and for none that sticks there.
    pub fn witness(&self, stuck: usize) -> Vec<u8> {
        let mut weights = vec![0; stuck + 1];
        weights[stuck] = self.faces / self.pivot(stuck) % self.faces;
        for (dial, row) in self.rows[..stuck].iter().enumerate().rev() {
            if let Some(pivot) = row.first() {
                // The pivot divides the sum, since later rows make N ÷ pivot times this one.
                let sum = dot(row, &weights[dial..], self.faces);
                weights[dial] = (self.faces - sum) % self.faces / pivot;
            }
        }
        weights
    }

    /// Witnesses enough to refute every vector outside the span.
    pub fn witnesses(&self) -> impl Iterator<Item = Vec<u8>> {
        (0..self.dials()).filter(|&dial| self.pivot(dial) > 1).map(|dial| self.witness(dial))
    }

    /// The least number of times `vector` that the span has. It divides N.
    pub fn period(&self, vector: &[u8]) -> u8 {
        let is_period = |&times: &u8| self.stuck_at(multiple(vector, times, self.faces)).is_none();
        let mut divisors = (1..self.faces).filter(|&times| self.faces.is_multiple_of(times));
        divisors.find(is_period).unwrap_or(self.faces)
    }
}
