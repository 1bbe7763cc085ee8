//! A prisoner's working as a table, with a column for each region.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ledger {
    /// Whether regions are the bits of a number. Otherwise they have letters.
    pub is_binary: bool,
    /// The board on show has had its flip since these counts were made.
    pub is_before_flip: bool,
    /// From the lowest bit, or from A.
    pub entries: Vec<Entry>,
}

/// What is known of one region so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub region: u8,
    pub tails: Option<usize>,
    /// Whether the key needs an odd number of tails there.
    pub needed: Option<bool>,
    /// Whether the flip is to change its count.
    pub changes: Option<bool>,
    pub is_lit: bool,
}

impl Entry {
    pub fn is_odd(&self) -> Option<bool> {
        self.tails.map(|tails| tails % 2 == 1)
    }
}

impl Ledger {
    /// The number that a row spells, once it has all its bits.
    pub fn total(&self, bit: fn(&Entry) -> Option<bool>) -> Option<usize> {
        self.entries.iter().map(|entry| Some(usize::from(bit(entry)?) << entry.region)).sum()
    }
}
