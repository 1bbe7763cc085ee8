//! A plan made of regions, which is the XOR plan before it has its name.
//!
//! A square's *pattern* is the set of regions that it lies in. The coins *read* as the set of
//! regions that hold an odd number of tails, and the second prisoner names the square that has
//! that pattern. A flip changes the reading by the pattern of its own square.
//!
//! The plan works exactly when the patterns all differ, and the difference of any two is a pattern
//! too. Both are needed: twins cannot be told apart, and with one tail on square p and the key
//! under square q, the flip must have the difference of p and q. They are also enough: every
//! reading is then a pattern, and so is its difference from the key's.

use crate::model::{Cell, words};

/// A bit for each region.
pub type Pattern = u8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions {
    columns: usize,
    /// One for each square, in reading order.
    patterns: Vec<Pattern>,
}

/// How the warden beats a set of regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// These squares have the same pattern.
    Twins([Cell; 2]),
    /// With a lone tail on one square and the key under the other, no flip will do.
    NoFlip { tail: Cell, key: Cell },
}

pub fn letter(region: u8) -> char {
    char::from(b'A' + region)
}

/// In rising order.
pub fn regions_in(pattern: Pattern) -> impl Iterator<Item = u8> {
    (0..Regions::MOST).filter(move |region| pattern >> region & 1 == 1)
}

/// As in "A and C".
pub fn pattern_name(pattern: Pattern) -> String {
    let letters: Vec<String> = regions_in(pattern).map(|region| letter(region).into()).collect();
    if letters.is_empty() { "no region".into() } else { words::listed(&letters) }
}

impl Regions {
    pub const MOST: u8 = Pattern::BITS as u8;

    pub fn new(columns: usize, patterns: Vec<Pattern>) -> Self {
        Self { columns, patterns }
    }

    /// The regions of the XOR plan: each square's pattern is its number.
    #[must_use]
    pub fn binary(&self) -> Self {
        Self::new(self.columns, (0..self.patterns.len()).map(|square| square as Pattern).collect())
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn patterns(&self) -> &[Pattern] {
        &self.patterns
    }

    /// The regions that have a square.
    pub fn used(&self) -> Pattern {
        self.patterns.iter().fold(0, |used, pattern| used | pattern)
    }

    /// How many brushes there are: one past the last that is used, so as not to tell how many it takes.
    pub fn offered(&self) -> u8 {
        (Self::MOST - self.used().leading_zeros() as u8 + 1).min(Self::MOST)
    }

    pub fn squares_in(&self, region: u8) -> Vec<Cell> {
        let is_in = |&square: &Cell| self.patterns[square] >> region & 1 == 1;
        (0..self.patterns.len()).filter(is_in).collect()
    }

    /// Adds the rectangle between two squares to a region, or takes it out if it is all in.
    #[must_use]
    pub fn toggled(&self, region: u8, [from, to]: [Cell; 2]) -> Self {
        let is_between =
            |at: usize, one: usize, other: usize| one.min(other) <= at && at <= one.max(other);
        let columns = self.columns;
        let block = (0..self.patterns.len()).filter(|square| {
            is_between(square / columns, from / columns, to / columns)
                && is_between(square % columns, from % columns, to % columns)
        });
        let bit = 1 << region;
        let is_all_in = block.clone().all(|square| self.patterns[square] & bit != 0);
        let mut patterns = self.patterns.clone();
        for square in block {
            patterns[square] =
                if is_all_in { patterns[square] & !bit } else { patterns[square] | bit };
        }
        Self::new(columns, patterns)
    }

    pub fn read(&self, tails: &[Cell]) -> Pattern {
        tails.iter().fold(0, |reading, &square| reading ^ self.patterns[square])
    }

    /// The first square with this pattern.
    pub fn square_with(&self, pattern: Pattern) -> Option<Cell> {
        self.patterns.iter().position(|&other| other == pattern)
    }

    /// How many different patterns the squares have.
    pub fn variety(&self) -> usize {
        let is_first = |&square: &Cell| self.square_with(self.patterns[square]) == Some(square);
        (0..self.patterns.len()).filter(is_first).count()
    }

    /// `None` if the plan works.
    pub fn flaw(&self) -> Option<Flaw> {
        let squares = self.patterns.len();
        let mut pairs = (0..squares).flat_map(|one| (0..=one).map(move |other| (one, other)));
        let difference = |(one, other): (Cell, Cell)| self.patterns[one] ^ self.patterns[other];
        if let Some((one, other)) =
            pairs.clone().find(|&pair| pair.0 != pair.1 && difference(pair) == 0)
        {
            return Some(Flaw::Twins([other, one]));
        }
        let (tail, key) = pairs.find(|&pair| self.square_with(difference(pair)).is_none())?;
        Some(Flaw::NoFlip { tail, key })
    }

    /// What the warden makes of them.
    pub fn summary(&self) -> String {
        let squares = self.patterns.len();
        match self.flaw() {
            None => format!("All {squares} squares have their own pattern. This plan works."),
            Some(Flaw::Twins(_)) => format!(
                "{} of {squares} patterns so far. Your friend could not tell the two outlined squares apart.",
                self.variety()
            ),
            Some(Flaw::NoFlip { tail, key }) => format!(
                "The patterns all differ, but the warden can make you need a flip that changes \
                 just {}, and no square has that pattern. Try fewer regions.",
                pattern_name(self.patterns[tail] ^ self.patterns[key])
            ),
        }
    }
}
