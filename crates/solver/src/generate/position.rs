//! A puzzle on its way to being generated.

use crate::puzzle::MoveId;
use crate::{Board, Puzzle, Random};
use alloc::{vec, vec::Vec};
use core::iter::repeat_n;

/// A puzzle, with moves that solve it.
#[derive(Clone)]
pub(super) struct Position {
    pub puzzle: Puzzle,
    pub solution: Vec<MoveId>,
}

impl Position {
    /// One of the arrangements that meet the goal of `like`.
    pub fn solved(like: &Puzzle, random: &mut Random) -> Self {
        let goals = like.goal_boards();
        let goal = &goals[random.below(goals.len())];
        Self { puzzle: like.with_board(goal.clone()), solution: Vec::new() }
    }

    pub fn length(&self) -> usize {
        self.solution.len()
    }

    pub fn move_count(&self) -> usize {
        self.puzzle.moves().all().len()
    }

    /// The moves that the solution could press once more. With two faces, it does not use them.
    pub fn unused(&self) -> Vec<MoveId> {
        let mut moves = self.unused_presses();
        moves.dedup();
        moves
    }

    /// Each move, as many times as the solution could still press it.
    pub fn unused_presses(&self) -> Vec<MoveId> {
        let mut left = vec![self.puzzle.board().faces() - 1; self.move_count()];
        self.solution.iter().for_each(|&id| left[id] -= 1);
        (0..).zip(left).flat_map(|(id, count)| repeat_n(id, count)).collect()
    }

    /// The position whose solution has `added` too, which must be unused moves.
    pub fn after(&self, added: &[MoveId]) -> Self {
        let undoing = added.repeat(self.puzzle.board().faces() - 1);
        Self { puzzle: self.puzzle.after(&undoing), solution: [&self.solution, added].concat() }
    }

    /// The fewest turns of single coins that would meet the goal.
    pub fn turns_needed(&self) -> Option<usize> {
        let board = self.puzzle.board();
        let turns =
            |goal: &Board| board.coins().ones().map(|cell| board.turns_to(goal, cell)).sum();
        self.puzzle.goal_boards().iter().map(turns).min()
    }

    /// Plays the end of the solution until at most `par` moves are left. What is left of a shortest
    /// solution is shortest, and what is left of a unique one is unique.
    pub fn eased_to(&self, par: usize) -> Self {
        let (kept, played) = self.solution.split_at(par.min(self.length()));
        Self { puzzle: self.puzzle.after(played), solution: kept.to_vec() }
    }
}

/// `count` different moves from `among`, or all of them if there are fewer.
pub(super) fn pick(among: &[MoveId], count: usize, random: &mut Random) -> Vec<MoveId> {
    random.sample(among.len(), count).iter().map(|&at| among[at]).collect()
}
