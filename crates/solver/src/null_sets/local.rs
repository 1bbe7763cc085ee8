//! Small null sets on large boards, each found in the neighbourhood of one move.
//!
//! **Problem.** Given a move that depends on earlier ones, find a few earlier moves that undo it.
//!
//! **Idea.** Start from the move's coins, and widen them by a *hop*: add the coins of every earlier
//! move that touches them. Then look for a short way to turn the move's coins with the earlier
//! moves that lie wholly inside. If there is none, hop again. Away from edges and holes all
//! neighbourhoods look alike, so answers are remembered by the problem's shape.
//!
//! **Guarantee.** A set that is found is null, and its last move is the one asked for. It is
//! usually small, but that is not proved. Under a far-reaching rule, none may be found.
//!
//! **Cost.** At most three beam searches over at most 160 coins and 600 moves, and most moves of a
//! regular board need none. Memory is bounded by the 256 problems that are remembered.

use crate::gf2::System;
use crate::puzzle::{MoveId, Sweep};
use crate::shortest::short_solution;
use crate::{Bits, Moves};
use alloc::{collections::BTreeMap, vec, vec::Vec};

const MAX_HOPS: usize = 3;
/// A neighbourhood with more coins or moves than these is no longer local, and is given up.
const MAX_COINS: usize = 160;
const MAX_MOVES: usize = 600;
/// On a board full of holes few problems repeat, so the memory is emptied when it holds this many.
const MAX_REMEMBERED: usize = 256;

/// A neighbourhood in its own numbering, from which its position on the board has dropped out.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Problem {
    /// The coins to turn.
    target: Vec<usize>,
    /// The coins of each move.
    moves: Vec<Vec<usize>>,
}

/// Searches the neighbourhoods of one board's moves.
pub(super) struct Neighbourhoods<'a> {
    moves: &'a Moves,
    /// Each move's place in the sweep, which says what "earlier" means.
    positions: Vec<usize>,
    /// A short solution to each problem met, or `None` where there is none.
    solved: BTreeMap<Problem, Option<Bits>>,
}

impl<'a> Neighbourhoods<'a> {
    /// `system` holds all the `moves`, in the order of the sweep.
    pub fn new(moves: &'a Moves, system: &System) -> Self {
        let mut positions = vec![0; system.ids.len()];
        for (position, &id) in system.ids.iter().enumerate() {
            positions[id] = position;
        }
        Self { moves, positions, solved: BTreeMap::new() }
    }

    /// A null set in which `last` is the last move, from the smallest neighbourhood that has one.
    pub fn null_set(&mut self, last: MoveId) -> Option<Vec<MoveId>> {
        let moves = self.moves;
        let turned = moves.effect(&[last]);
        let mut inside = turned.clone();
        for _ in 0..MAX_HOPS {
            for id in self.earlier_moves(&inside, last)? {
                for &cell in &moves.all()[id].cells {
                    inside.insert(cell);
                }
            }
            let mut ids = self.earlier_moves(&inside, last)?;
            ids.retain(|&id| moves.all()[id].cells.iter().all(|&cell| inside.get(cell)));

            let system = System::new(moves, inside.to_vec(), &ids, Sweep::default());
            if let Some(others) = self.solve(&system, &system.coins_of(&turned)) {
                let mut set = system.ids_of(others);
                set.push(last);
                set.sort_unstable();
                return Some(set);
            }
        }
        None
    }

    /// A short way to turn `target`, from memory if the same problem has come up before.
    fn solve(&mut self, system: &System, target: &Bits) -> Option<&Bits> {
        if self.solved.len() == MAX_REMEMBERED {
            self.solved.clear();
        }
        let problem = Problem { target: target.to_vec(), moves: system.moves.clone() };
        self.solved.entry(problem).or_insert_with(|| short_solution(system, target)).as_ref()
    }

    /// The moves before `last` that turn any of `cells`, unless that is no longer local.
    fn earlier_moves(&self, cells: &Bits, last: MoveId) -> Option<Vec<MoveId>> {
        if cells.count() > MAX_COINS {
            return None;
        }
        let mut is_listed = Bits::zeros(self.positions.len());
        let mut ids = Vec::new();
        for &id in cells.ones().flat_map(|cell| self.moves.through(cell)) {
            if self.positions[id] < self.positions[last] && !is_listed.get(id) {
                if ids.len() == MAX_MOVES {
                    return None;
                }
                is_listed.toggle(id);
                ids.push(id);
            }
        }
        Some(ids)
    }
}
