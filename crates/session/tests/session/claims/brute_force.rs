//! The truth about a small puzzle, found with none of the solver's methods.

use coincube_solver::{Board, Puzzle};
use std::collections::{BTreeMap, VecDeque};

/// A set of cells, with a bit for each.
pub type Cells = u64;

pub fn cells_in(cells: &[usize]) -> Cells {
    cells.iter().map(|cell| 1 << cell).sum()
}

pub fn tails_of(board: &Board) -> Cells {
    cells_in(&board.tails().to_vec())
}

/// The cells of each move.
pub fn effects(puzzle: &Puzzle) -> Vec<Cells> {
    puzzle.moves().all().iter().map(|each| cells_in(&each.cells)).collect()
}

pub fn goals(puzzle: &Puzzle) -> Vec<Cells> {
    puzzle.goal_boards().iter().map(tails_of).collect()
}

/// The fewest moves to the nearest source, by breadth-first search.
pub struct Distances(pub BTreeMap<Cells, usize>);

impl Distances {
    pub fn to_goal(puzzle: &Puzzle) -> Self {
        Self::from(&goals(puzzle), &effects(puzzle))
    }

    pub fn from(sources: &[Cells], effects: &[Cells]) -> Self {
        let mut known: BTreeMap<Cells, usize> = sources.iter().map(|&tails| (tails, 0)).collect();
        let mut queue = VecDeque::from(sources.to_vec());
        while let Some(tails) = queue.pop_front() {
            let distance = known[&tails] + 1;
            for next in effects.iter().map(|effect| tails ^ effect) {
                known.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    distance
                });
            }
        }
        Self(known)
    }

    pub fn of(&self, position: &Puzzle) -> Option<usize> {
        self.0.get(&tails_of(position.board())).copied()
    }
}

/// Every set of moves that reaches a goal, with the goal that it reaches.
pub fn solutions(puzzle: &Puzzle) -> Vec<(Vec<usize>, Cells)> {
    let effects = effects(puzzle);
    let mut reached = vec![tails_of(puzzle.board())];
    for effect in &effects {
        reached.extend(reached.clone().iter().map(|tails| tails ^ effect));
    }
    let goals = goals(puzzle);
    let moves_of = |set: usize| (0..effects.len()).filter(|id| set >> id & 1 == 1).collect();
    let solving = reached.into_iter().enumerate().filter(|(_, tails)| goals.contains(tails));
    solving.map(|(set, tails)| (moves_of(set), tails)).collect()
}
