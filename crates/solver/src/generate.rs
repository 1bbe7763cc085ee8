//! Puzzles with an exact par.
//!
//! The generator climbs away from the goal, and keeps a step only when the solver proves how far
//! it has come. It counts attempts, never time, so a seed gives one puzzle everywhere.

use crate::shortest::{Given, solve_given};
use crate::{Board, Effort, Facts, Moves, Puzzle, Random, Solution, StateGraph, Stopped, Watcher};
use alloc::vec::Vec;
use core::ops::Range;

/// The puzzle that is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Order {
    /// The fewest moves that it should take.
    pub par: usize,
    /// Whether it must have only one shortest solution.
    pub unique: bool,
    /// Picks among the puzzles that would do.
    pub seed: u64,
}

impl Order {
    /// Any puzzle with this par.
    pub fn new(par: usize, seed: u64) -> Self {
        Self { par, unique: false, seed }
    }
}

/// A par in proportion to the board.
///
/// ```
/// use coincube_solver::{Board, Difficulty, Moves, Rule};
///
/// let moves = Moves::new(&Board::new(4, 4)?, &Rule::default(), false)?;
/// assert_eq!(Difficulty::Hard.par(&moves), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Difficulty {
    /// Two fifths of hard, and at most 8 moves.
    Easy,
    /// Two thirds of hard, and at most 20 moves.
    Medium,
    /// About what a random arrangement takes, and at most 40 moves.
    Hard,
}

impl Difficulty {
    /// The par to order for these moves.
    pub fn par(self, moves: &Moves) -> usize {
        let facts = Facts::of(moves);
        let half_of_solvable = libm::exp2(facts.rank as f64 - 1.0);
        let (mut hard, mut sets, mut reached) = (1, 1.0, 1.0);
        while reached < half_of_solvable && hard < 40 {
            sets *= (facts.moves + 1 - hard) as f64 / hard as f64;
            reached += sets;
            hard += 1;
        }
        match self {
            Self::Easy => (2 * hard).div_ceil(5).min(8),
            Self::Medium => (2 * hard).div_ceil(3).min(20),
            Self::Hard => hard,
        }
    }
}

/// A puzzle whose par is proved. If the order could not be met, it is the hardest found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The coins at the start.
    pub board: Board,
    /// A shortest solution. Its length is the par.
    pub moves: Vec<usize>,
    /// Whether every arrangement was measured, and none takes more moves.
    pub is_hardest: bool,
}

/// Makes a puzzle with the shape, rule and goal of `like`. If stopped, it gives the hardest so far.
///
/// ```
/// use coincube_solver::{Board, Goal, Order, Puzzle, Rule, generate};
///
/// let like = Puzzle::new(Board::new(3, 3)?, &Rule::default(), false, Goal::Heads)?;
/// assert_eq!(generate(&like, Order::new(4, 1), &mut ()).moves.len(), 4);
/// let hardest = generate(&like, Order::new(9, 1), &mut ());
/// assert_eq!((hardest.moves.len(), hardest.is_hardest), (5, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate(like: &Puzzle, order: Order, watcher: &mut dyn Watcher) -> Generated {
    let mut random = Random::new(order.seed);
    let goals = like.goal_boards();
    let goal = like.with_tails(goals[random.below(goals.len())].tails());
    let best = Step { puzzle: goal, moves: Vec::new() };
    let mut climb = Climb { order, random, watcher, best, most: None, done: 0.0 };
    // Being stopped is no failure: `best` holds the hardest so far.
    let _ = climb.run();
    let Step { puzzle, moves } = climb.best;
    Generated { board: puzzle.board().clone(), is_hardest: climb.most == Some(moves.len()), moves }
}

/// A position, with moves that solve it.
#[derive(Clone)]
struct Step {
    puzzle: Puzzle,
    moves: Vec<usize>,
}

struct Climb<'a> {
    order: Order,
    random: Random,
    watcher: &'a mut dyn Watcher,
    best: Step,
    /// The most moves that any arrangement takes, once that is known.
    most: Option<usize>,
    done: f32,
}

impl Climb<'_> {
    fn run(&mut self) -> Result<(), Stopped> {
        let count = self.best.puzzle.moves().all().len();
        // Proofs cost more on larger boards, so they get fewer attempts.
        let attempts = (20_000_000_000 / (count as u64 + 1).pow(3)).clamp(16, 3000) as usize;
        let (mut here, mut stride, mut failures) = (self.best.clone(), self.order.par, 0);
        for attempt in 0..attempts {
            self.done = attempt as f32 / attempts as f32;
            let room = self.order.par - here.moves.len();
            if room == 0 {
                return Ok(());
            }
            // At a peak, the only way on is a step down.
            let least = if failures > count / 2 { 0 } else { here.moves.len() };
            stride = stride.min(room).min(count);
            let further = self.further(&here, stride);
            match self.proved(further, least)? {
                Some(step) => (here, failures) = (step, 0),
                None => (stride, failures) = (stride.div_ceil(2), failures + 1),
            }
        }
        self.descend_from_hardest()
    }

    /// `count` random moves further on, none of them in the solution.
    fn further(&mut self, from: &Step, count: usize) -> Step {
        let all = from.puzzle.moves();
        let used = all.set(&from.moves);
        let unused: Vec<usize> = (0..all.all().len()).filter(|&index| !used.get(index)).collect();
        let added: Vec<usize> =
            self.random.sample(unused.len(), count).iter().map(|&at| unused[at]).collect();
        Step { puzzle: from.puzzle.after(&added), moves: [from.moves.as_slice(), &added].concat() }
    }

    /// On a small board, every par up to the greatest lies on the way down from a hardest one.
    fn descend_from_hardest(&mut self) -> Result<(), Stopped> {
        let like = self.best.puzzle.clone();
        let Ok(graph) = StateGraph::new(&like) else { return Ok(()) };
        let distances = graph.distances(self.watcher)?;
        self.most = Some(distances.counts.len() - 1);
        let hardest = like.with_tails(&graph.tails(distances.hardest));
        let Some(mut solution) = self.solve(&hardest, Given::default(), 0..usize::MAX)? else {
            return Ok(());
        };
        let played = solution.moves.split_off(self.order.par.min(solution.moves.len()));
        let step = Step { puzzle: hardest.after(&played), moves: solution.moves };
        self.proved(step, self.best.moves.len() + 1).map(drop)
    }

    /// The step with a shortest solution, if that is proved, meets the order and has `least` moves.
    fn proved(&mut self, step: Step, least: usize) -> Result<Option<Step>, Stopped> {
        let given = Given { known: Some(&step.moves), ..Given::default() };
        let solution = self.solve(&step.puzzle, given, least..usize::MAX)?;
        let Some(Solution { moves, .. }) =
            solution.filter(|s| s.is_shortest() && s.moves.len() >= least)
        else {
            return Ok(None);
        };
        if self.order.unique && !self.is_unique(&step.puzzle, &moves)? {
            return Ok(None);
        }
        let step = Step { moves, ..step };
        if step.moves.len() > self.best.moves.len() {
            self.best = step.clone();
        }
        Ok(Some(step))
    }

    /// Any other solution as short would have to do without one of these moves.
    fn is_unique(&mut self, puzzle: &Puzzle, shortest: &[usize]) -> Result<bool, Stopped> {
        let longer = shortest.len() + 1;
        for &banned in shortest {
            let other = self.solve(
                puzzle,
                Given { banned: Some(banned), ..Given::default() },
                longer..longer,
            )?;
            if other.is_some_and(|other| other.lower_bound < longer) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Solves until the length is known to lie outside `open`.
    fn solve(
        &mut self,
        puzzle: &Puzzle,
        given: Given,
        open: Range<usize>,
    ) -> Result<Option<Solution>, Stopped> {
        let mut question =
            Question { outer: self.watcher, done: self.done, open, is_settled: false };
        let given = Given { is_seeded: true, ..given };
        let answer = solve_given(puzzle, given, Effort::Standard, &mut question);
        if self.watcher.proceed(self.done) { Ok(answer.solution().cloned()) } else { Err(Stopped) }
    }
}

struct Question<'a> {
    outer: &'a mut dyn Watcher,
    done: f32,
    open: Range<usize>,
    is_settled: bool,
}

impl Watcher for Question<'_> {
    fn proceed(&mut self, _done: f32) -> bool {
        !self.is_settled && self.outer.proceed(self.done)
    }

    fn improved(&mut self, solution: &Solution) {
        self.is_settled =
            solution.moves.len() < self.open.start || solution.lower_bound >= self.open.end;
    }
}
