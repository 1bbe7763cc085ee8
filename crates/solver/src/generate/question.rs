//! Runs the solver for the generator, and stops it as soon as the generator knows enough.

use crate::shortest::{Given, Schedule, solve_given};
use crate::{Methods, Puzzle, Solution, Stopped, Watcher};

/// What the generator needs to know of a puzzle.
#[derive(Clone, Copy)]
pub(super) enum Question {
    /// A shortest solution.
    Shortest,
    /// A shortest solution, unless there is any with fewer moves than this.
    ShortestUnlessUnder(usize),
    /// Whether there is a solution of at most this many moves.
    AnyWithin(usize),
}

impl Question {
    /// The best solution by the time that the question is answered, if the puzzle has one.
    /// Meanwhile `watcher` is told that the share `done` of the generator's own work is done.
    pub fn ask(
        self,
        puzzle: &Puzzle,
        given: Given,
        watcher: &mut dyn Watcher,
        done: f32,
    ) -> Result<Option<Solution>, Stopped> {
        let mut stopper =
            StopWhenAnswered { question: self, is_answered: false, outer: watcher, done };
        let answer = solve_given(puzzle, given, &Schedule::SEEDED, &mut stopper);
        // An answer that was cut short from outside would depend on the clock.
        if watcher.proceed(done) { Ok(answer.solution().cloned()) } else { Err(Stopped) }
    }

    /// Whether the solver can stop early. It stops by itself at a proof.
    fn is_answered_by(self, solution: &Solution) -> bool {
        match self {
            Self::Shortest => false,
            Self::ShortestUnlessUnder(least) => solution.moves.len() < least,
            Self::AnyWithin(most) => solution.moves.len() <= most || solution.lower_bound > most,
        }
    }
}

struct StopWhenAnswered<'a> {
    question: Question,
    is_answered: bool,
    outer: &'a mut dyn Watcher,
    done: f32,
}

impl Watcher for StopWhenAnswered<'_> {
    fn proceed(&mut self, _done: f32) -> bool {
        !self.is_answered && self.outer.proceed(self.done)
    }

    fn improved(&mut self, solution: &Solution, _methods: Methods) {
        self.is_answered = self.question.is_answered_by(solution);
    }
}
