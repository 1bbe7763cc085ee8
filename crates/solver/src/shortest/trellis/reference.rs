//! The path of a known solution, which stands in for the syndrome in a dense trellis.
//!
//! A closing coin is right if its bit is as on this path. So a table never has to clear a bit,
//! which would move half of its entries: the next coin to use the bit starts from the path's value.

use super::builder::{State, Trellis};
use crate::Bits;
use alloc::vec::Vec;

pub struct Reference<'a> {
    pub trellis: &'a Trellis,
    /// One for each depth.
    nodes: Vec<ReferenceNode>,
}

#[derive(Clone, Copy, Default)]
struct ReferenceNode {
    state: State,
    cost: usize,
}

impl<'a> Reference<'a> {
    /// `solution` is in the system's numbering.
    pub fn new(trellis: &'a Trellis, solution: &Bits) -> Self {
        let mut node = ReferenceNode::default();
        let mut nodes = Vec::with_capacity(trellis.length() + 1);
        nodes.push(node);
        for section in trellis.sections() {
            if solution.get(section.move_index) {
                node.state ^= section.flips;
                node.cost += 1;
            }
            nodes.push(node);
        }
        Self { trellis, nodes }
    }

    pub fn state(&self, depth: usize) -> State {
        self.nodes[depth].state
    }

    /// How many moves it takes before `depth`.
    pub fn cost(&self, depth: usize) -> usize {
        self.nodes[depth].cost
    }

    /// Whether it takes the move of section `at`.
    pub fn takes(&self, at: usize) -> bool {
        self.cost(at + 1) > self.cost(at)
    }

    /// The state in which every solution ends.
    pub fn last_state(&self) -> State {
        self.state(self.trellis.length())
    }

    /// What section `at` holds a state to. Its closing bits must end as here, and it takes the move
    /// just if its relayed bit is as here.
    pub fn target(&self, at: usize) -> State {
        let after = self.state(at + 1);
        if self.takes(at) { after } else { after ^ self.trellis.sections()[at].relay }
    }
}
