//! A path that grows backwards from the end of the trellis.

use crate::shortest::trellis::beam::{BeamSearch, Cursor};
use crate::shortest::trellis::builder::{State, Trellis};
use crate::shortest::trellis::checkpoint::{Checkpoint, Costs};
use crate::shortest::trellis::reference::Reference;
use crate::{Bits, Stopped, Watcher};
use alloc::vec::Vec;

/// A node that a path has come back to.
#[derive(Clone, Copy)]
pub struct PathNode {
    pub depth: usize,
    pub state: State,
    /// What the part of the path before it must cost.
    cost: usize,
    /// This node in the beam's trellis, which runs the other way and has its own bits.
    cursor: Cursor,
}

pub struct Path<'a> {
    trellis: &'a Trellis,
    /// Over [`Trellis::backwards`]. Without it, every hop fails.
    beam: Option<&'a BeamSearch>,
    head: PathNode,
    /// Whether each section's move is taken, from the last section back to the head.
    branches: Vec<bool>,
}

impl<'a> Path<'a> {
    /// The end of a path that costs `cost`, in the coset of `reference`.
    pub fn ending(reference: &Reference<'a>, cost: usize, beam: Option<&'a BeamSearch>) -> Self {
        let trellis = reference.trellis;
        let depth = trellis.length();
        let head =
            PathNode { depth, state: reference.last_state(), cost, cursor: Cursor::default() };
        Self { trellis, beam, head, branches: Vec::with_capacity(depth) }
    }

    /// The earliest node so far.
    pub fn head(&self) -> PathNode {
        self.head
    }

    /// How many sections it has come back through.
    pub fn length(&self) -> usize {
        self.branches.len()
    }

    /// Goes back through one section.
    pub fn step_back(&mut self, is_taken: bool) {
        let head = &mut self.head;
        head.depth -= 1;
        if is_taken {
            head.state ^= self.trellis.sections()[head.depth].flips;
            head.cost -= 1;
        }
        if let Some(beam) = self.beam {
            head.cursor = beam.follow(head.cursor, is_taken);
        }
        self.branches.push(is_taken);
    }

    /// Looks for a way from `from`, a node on the path, back to `checkpoint`, with a beam of
    /// `width`. If there is one, it replaces the path before `from`. Returns whether there was.
    pub fn hop(
        &mut self,
        from: PathNode,
        checkpoint: &Checkpoint<impl Costs>,
        width: usize,
        watcher: &mut dyn Watcher,
    ) -> Result<bool, Stopped> {
        let Some(beam) = self.beam else { return Ok(false) };
        let length = from.depth - checkpoint.depth;
        let mut candidates = beam.partial_paths(from.cursor, length, width, watcher)?;
        let Some(way) = candidates.find(|way| self.lands(from, way, &checkpoint.costs)) else {
            return Ok(false);
        };
        self.head = from;
        self.branches.truncate(self.trellis.length() - from.depth);
        for back in 0..length {
            self.step_back(way.get(back));
        }
        Ok(true)
    }

    /// Whether `way`, counted back from `from`, leads to a state that costs what is then left.
    fn lands(&self, from: PathNode, way: &Bits, costs: &impl Costs) -> bool {
        let Some(cost_left) = from.cost.checked_sub(way.count()) else { return false };
        let mut state = from.state;
        for back in way.ones() {
            state ^= self.trellis.sections()[from.depth - 1 - back].flips;
        }
        costs.reaches(state, cost_left)
    }

    /// The moves of a path that has come back to depth 0, in the system's numbering.
    pub fn into_solution(self) -> Bits {
        let mut solution = Bits::zeros(self.trellis.length());
        for (section, is_taken) in self.trellis.sections().iter().rev().zip(self.branches) {
            if is_taken {
                solution.toggle(section.move_index);
            }
        }
        solution
    }
}
