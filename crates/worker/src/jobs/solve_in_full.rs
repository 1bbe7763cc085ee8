//! All that the Solver shows: the answer, the count of solutions, and else the nearest board.

use super::job::{Job, Refusal, Reporter};
use super::notation;
use coincube_solver::{
    Answer, Count, Effort, Methods, Nearest, Puzzle, Solution, Watcher, nearest, solve,
};
use serde::{Deserialize, Serialize};

/// An unproved answer keeps improving for this long, unless it is stopped.
const SEARCH_MILLISECONDS: u32 = 60_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolveInFull(#[serde(with = "notation")] pub Puzzle);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FullAnswer {
    pub answer: Answer,
    /// `None` if there are none.
    pub solutions: Option<Count>,
    /// Where there is no solution, it comes after the witness.
    pub nearest: Option<Nearest>,
}

impl Job for SolveInFull {
    type Output = FullAnswer;

    fn run(self, reporter: &mut Reporter<FullAnswer>) -> Result<FullAnswer, Refusal> {
        reporter.stop_after(SEARCH_MILLISECONDS);
        let mut watcher = CountingWatcher { reporter, solutions: None };
        let answer = solve(&self.0, Effort::UntilStopped, &mut watcher);
        let mut full = FullAnswer { answer, solutions: watcher.solutions, nearest: None };
        if full.answer.solution().is_none() {
            reporter.offer(full.clone());
            full.nearest = Some(nearest(&self.0, Effort::Standard, reporter));
        }
        Ok(full)
    }
}

struct CountingWatcher<'a, 'b> {
    reporter: &'a mut Reporter<'b, FullAnswer>,
    solutions: Option<Count>,
}

impl Watcher for CountingWatcher<'_, '_> {
    fn proceed(&mut self, done: f32) -> bool {
        self.reporter.proceed(done)
    }

    fn counted(&mut self, solutions: Count) {
        self.solutions = Some(solutions);
    }

    fn improved(&mut self, solution: &Solution, _methods: Methods) {
        let answer = Answer::Solvable(solution.clone());
        self.reporter.offer(FullAnswer { answer, solutions: self.solutions, nearest: None });
    }
}
