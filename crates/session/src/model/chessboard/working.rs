//! The XOR trick worked on one board, a bit at a time, from the lowest.

use crate::model::gesture::turns_single_coins;
use crate::model::{Cell, Key, MoveId};
use coincube_solver::{LinearPlan, Puzzle};

/// The first prisoner knows the key and narrows the moves. The second narrows the keys.
#[derive(Clone, Debug, PartialEq)]
pub struct Working {
    pub table: Puzzle,
    pub plan: LinearPlan,
    pub key: Option<Key>,
}

fn has_bit(number: usize, bit: usize) -> bool {
    number >> bit & 1 == 1
}

impl Working {
    pub fn bits(&self) -> usize {
        self.plan.keys().ilog2() as usize
    }

    pub fn reading(&self) -> Key {
        self.plan.read(self.table.board())
    }

    /// The coins whose value has this bit.
    pub fn region(&self, bit: usize) -> Vec<Cell> {
        let coins = self.table.board().coins().ones();
        coins.filter(|&cell| has_bit(self.plan.values()[cell], bit)).collect()
    }

    pub fn tails_in_region(&self, bit: usize) -> usize {
        let tails = self.table.board().tails();
        self.region(bit).into_iter().filter(|&cell| tails.get(cell)).count()
    }

    pub fn is_odd(&self, bit: usize) -> bool {
        self.tails_in_region(bit) % 2 == 1
    }

    /// This bit of the key, for one who knows it.
    pub fn needed(&self, bit: usize) -> Option<bool> {
        self.key.map(|key| has_bit(key, bit))
    }

    /// Whether the flip must change this bit of the reading.
    pub fn must_change(&self, bit: usize) -> Option<bool> {
        self.needed(bit).map(|needed| needed != self.is_odd(bit))
    }

    /// What a move does to the reading: the XOR of its coins' values.
    pub fn value_of(&self, id: MoveId) -> usize {
        let cells = &self.table.moves().all()[id].cells;
        cells.iter().fold(0, |sum, &cell| sum ^ self.plan.values()[cell])
    }

    /// The keys that agree with the first `bits` bits of the reading.
    pub fn keys_left(&self, bits: usize) -> Vec<Key> {
        let reading = self.reading();
        (0..self.plan.keys()).filter(|&key| agree(key, reading, bits)).collect()
    }

    /// The moves that put the first `bits` bits right.
    pub fn moves_left(&self, bits: usize) -> Vec<MoveId> {
        let Some(key) = self.key else { return Vec::new() };
        let change = self.reading() ^ key;
        let moves = 0..self.table.moves().all().len();
        moves.filter(|&id| agree(self.value_of(id), change, bits)).collect()
    }

    /// Whether the flip is a move of several coins, which has to be found by its value.
    pub fn speaks_of_moves(&self) -> bool {
        self.key.is_some() && !turns_single_coins(self.table.moves())
    }
}

/// Whether two numbers have the same lowest `bits` bits.
fn agree(one: usize, other: usize, bits: usize) -> bool {
    (one ^ other).is_multiple_of(1 << bits)
}
