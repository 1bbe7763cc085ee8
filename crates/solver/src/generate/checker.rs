//! Uses the solver to prove the par of each position that a climb tries, and keeps the hardest.

use super::position::Position;
use super::question::Question;
use crate::puzzle::MoveId;
use crate::shortest::Given;
use crate::shortest::tuning::generator as tuning;
use crate::{Puzzle, Solution, Stopped, Watcher};
use alloc::{boxed::Box, vec::Vec};

pub(super) enum CheckResult {
    /// The position with a shortest solution. It is hard enough, and unique if it must be.
    Accepted(Box<Position>),
    /// These moves solve it, and they are too few.
    TooEasy(Vec<MoveId>),
    /// Its par could not be proved, or its shortest solution is not proved unique.
    Refused,
}

pub(super) struct ParChecker<'a> {
    /// Whether a position must have only one shortest solution.
    unique: bool,
    pub watcher: &'a mut dyn Watcher,
    /// The first of the hardest positions accepted.
    pub best: Position,
    /// The share of the climb's attempts that has been used.
    pub done: f32,
}

impl<'a> ParChecker<'a> {
    /// `start` must come with a shortest solution, which is unique if it has to be.
    pub fn new(start: Position, unique: bool, watcher: &'a mut dyn Watcher) -> Self {
        Self { unique, watcher, best: start, done: 0.0 }
    }

    /// How many positions a climb may try, with `shares` times the usual work. The largest boards,
    /// where each takes seconds, get no more for it.
    pub fn attempts(&self, shares: u64) -> usize {
        let affordable = tuning::ATTEMPT_BUDGET / (self.best.move_count() as u64 + 1).pow(3);
        let most = if self.best.puzzle.board().has_dials() {
            tuning::MAX_DIAL_ATTEMPTS
        } else {
            tuning::MAX_ATTEMPTS
        };
        (shares * affordable.min(most)).max(tuning::MIN_ATTEMPTS) as usize
    }

    pub fn check(&mut self, candidate: Position, least_par: usize) -> Result<CheckResult, Stopped> {
        let given = Given { known: Some(&candidate.solution), banned: None };
        let found = self.ask(Question::ShortestUnlessUnder(least_par), &candidate.puzzle, given)?;
        let Some(found) = found else { return Ok(CheckResult::Refused) };
        if found.moves.len() < least_par {
            return Ok(CheckResult::TooEasy(found.moves));
        }
        if !found.is_shortest() {
            return Ok(CheckResult::Refused);
        }

        let position = Position { puzzle: candidate.puzzle, solution: found.moves };
        if self.unique && !self.is_unique(&position)? {
            return Ok(CheckResult::Refused);
        }
        if position.length() > self.best.length() {
            self.best = position.clone();
        }
        Ok(CheckResult::Accepted(Box::new(position)))
    }

    /// Any other solution as short would have to press one of the position's moves fewer times.
    fn is_unique(&mut self, position: &Position) -> Result<bool, Stopped> {
        for (at, &banned) in position.solution.iter().enumerate() {
            let fewer: Vec<MoveId> =
                position.solution[..at].iter().copied().filter(|&id| id == banned).collect();
            let par = position.length() - fewer.len();
            let given = Given { known: None, banned: Some(banned) };
            let other =
                self.ask(Question::AnyWithin(par), &position.puzzle.after(&fewer), given)?;
            if other.is_some_and(|other| other.lower_bound <= par) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn ask(
        &mut self,
        question: Question,
        puzzle: &Puzzle,
        given: Given,
    ) -> Result<Option<Solution>, Stopped> {
        question.ask(puzzle, given, self.watcher, self.done)
    }
}
