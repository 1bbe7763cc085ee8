//! The search for a shortest solution, and for the proof that none is shorter.

use super::job::{Job, Refusal, Reporter};
use super::notation;
use coincube_solver::{
    Answer, Effort, Methods, Puzzle, Routes, RoutesError, Solution, Watcher, shortest_routes, solve,
};
use serde::{Deserialize, Serialize};

/// Each shorter solution and each higher bound is sent as a partial answer. The answer is proved
/// shortest once its `lower_bound` meets its length, and the job then ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve {
    #[serde(with = "notation")]
    pub puzzle: Puzzle,
    pub effort: Effort,
    /// After this long, the best answer so far is the last.
    pub milliseconds: Option<u32>,
}

impl Solve {
    /// A search that nobody has asked for: two seconds at most, in little memory.
    pub fn light(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), effort: Effort::Light, milliseconds: Some(2000) }
    }

    /// It keeps improving an unproved answer for a minute.
    pub fn thorough(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), effort: Effort::UntilStopped, milliseconds: Some(60_000) }
    }

    /// A search that ends by itself.
    pub fn standard(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), effort: Effort::Standard, milliseconds: None }
    }
}

impl Job for Solve {
    type Output = Answer;

    fn run(self, reporter: &mut Reporter<Answer>) -> Result<Answer, Refusal> {
        if let Some(milliseconds) = self.milliseconds {
            reporter.stop_after(milliseconds);
        }
        Ok(solve(&self.puzzle, self.effort, &mut SolveWatcher(reporter)))
    }
}

struct SolveWatcher<'a, 'b>(&'a mut Reporter<'b, Answer>);

impl Watcher for SolveWatcher<'_, '_> {
    fn proceed(&mut self, done: f32) -> bool {
        self.0.proceed(done)
    }

    fn improved(&mut self, solution: &Solution, _methods: Methods) {
        self.0.offer(Answer::Solvable(solution.clone()));
    }
}

/// The search for every shortest route.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindRoutes(#[serde(with = "notation")] pub Puzzle);

/// That there are none, or too many, is an answer and no fault.
pub type RoutesFound = Result<Routes, RoutesError>;

impl FindRoutes {
    /// Enough for one solution of twelve moves.
    pub const MOST_CORNERS: usize = 4096;
}

impl Job for FindRoutes {
    type Output = RoutesFound;

    fn run(self, reporter: &mut Reporter<RoutesFound>) -> Result<RoutesFound, Refusal> {
        Ok(shortest_routes(&self.0, Self::MOST_CORNERS, reporter))
    }
}
