//! How many solutions a puzzle has, and where they are few enough, how many of each length.
//!
//! **Idea.** Each solution that reaches a goal is any one such solution plus a sum of independent
//! null sets. Walk those sums in Gray-code order, so that each step adds one null set.
//!
//! **Cost.** For each goal, 2^k steps on one bit for each move, where k null sets are independent.

use coincube_solver::{Bits, Effort, Facts, Goal, Puzzle, Solution, Watcher, null_basis, solve};
use serde::{Deserialize, Serialize};

/// A set of moves, with a bit for each.
type MoveSet = Vec<u64>;

/// The words of 64 moves to go through for a goal. The 5×5 triple flip has 2^23, and takes a blink.
const MAX_WORDS: usize = 1 << 25;
const MAX_NULLITY: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Census {
    /// How many of the puzzle's one or two goals can be reached.
    pub goals: usize,
    /// Each of them is reached by 2^`nullity` solutions.
    pub nullity: usize,
    pub lengths: Lengths,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lengths {
    TooMany,
    NotYetMeasured,
    /// Every length that a solution has, from the shortest up.
    Measured(Vec<Tally>),
}

/// The solutions of one length.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub count: usize,
    pub example: Vec<usize>,
}

impl Tally {
    pub fn length(&self) -> usize {
        self.example.len()
    }
}

/// Takes the solver's first solution, which elimination gives.
struct Impatient;

impl Watcher for Impatient {
    fn proceed(&mut self, _done: f32) -> bool {
        false
    }
}

/// One solution for each goal that can be reached.
pub(super) fn first_solutions(puzzle: &Puzzle) -> Vec<Vec<usize>> {
    let (board, moves) = (puzzle.board(), puzzle.moves());
    let towards = |goal| {
        let one_goal = Puzzle::new(board.clone(), moves.rule(), moves.wraps(), Goal::Board(goal));
        Some(solve(&one_goal.ok()?, Effort::Quick, &mut Impatient).solution()?.moves.clone())
    };
    puzzle.goal_boards().into_iter().filter_map(towards).collect()
}

impl Census {
    pub(super) fn count(puzzle: &Puzzle, goals: usize) -> Self {
        let nullity = Facts::of(puzzle.moves()).nullity();
        let words = puzzle.moves().all().len().div_ceil(u64::BITS as usize);
        let is_measurable = nullity <= MAX_NULLITY && words <= MAX_WORDS >> nullity;
        let lengths = if is_measurable { Lengths::NotYetMeasured } else { Lengths::TooMany };
        Self { goals, nullity, lengths }
    }

    /// Empty unless they have been measured.
    pub fn tallies(&self) -> &[Tally] {
        match &self.lengths {
            Lengths::Measured(tallies) => tallies,
            Lengths::TooMany | Lengths::NotYetMeasured => &[],
        }
    }

    pub(super) fn shortest(&self) -> Option<Solution> {
        let first = self.tallies().first()?;
        Some(Solution::new(first.example.clone(), first.length()))
    }

    pub(super) fn measure(&mut self, puzzle: &Puzzle, first_solutions: &[Vec<usize>]) {
        if self.lengths == Lengths::TooMany {
            return;
        }
        let moves = puzzle.moves();
        let Ok(basis) = null_basis(moves, &mut ()) else {
            self.lengths = Lengths::TooMany;
            return;
        };
        let null_sets: Vec<MoveSet> =
            basis.sets.iter().map(|set| packed(&moves.set(set))).collect();
        let mut by_length = vec![Tally { count: 0, example: Vec::new() }; moves.all().len() + 1];
        for solution in first_solutions {
            add_coset(&mut by_length, packed(&moves.set(solution)), &null_sets);
        }
        by_length.retain(|tally| tally.count > 0);
        self.lengths = Lengths::Measured(by_length);
    }
}

fn packed(set: &Bits) -> MoveSet {
    let mut words = vec![0; set.capacity().div_ceil(64)];
    for id in set.ones() {
        words[id / 64] |= 1 << (id % 64);
    }
    words
}

fn add_coset(by_length: &mut [Tally], mut solution: MoveSet, null_sets: &[MoveSet]) {
    for step in 1..=1_usize << null_sets.len() {
        let length: u32 = solution.iter().map(|word| word.count_ones()).sum();
        let tally = &mut by_length[length as usize];
        if tally.count == 0 {
            let is_played = |id: &usize| solution[id / 64] >> (id % 64) & 1 == 1;
            tally.example = (0..64 * solution.len()).filter(is_played).collect();
        }
        tally.count += 1;
        // The last step is past the end, and adds nothing.
        if let Some(null_set) = null_sets.get(step.trailing_zeros() as usize) {
            solution.iter_mut().zip(null_set).for_each(|(word, other)| *word ^= other);
        }
    }
}
