//! Why no solution is shorter: every solution measured, or else the bounds that rule the rest out.

mod census;
mod reasons;

pub use census::{Census, Lengths, Tally};
pub use reasons::{Argument, Reason};

use super::job::{Job, Refusal, Reporter};
use super::notation;
use coincube_solver::{Answer, Effort, Method, Methods, Puzzle, Solution, Watcher, solve};
use serde::{Deserialize, Serialize};

/// As long as Solve is given, so that what Solve has proved is proved again.
const SEARCH_MILLISECONDS: u32 = 60_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explain {
    #[serde(with = "notation")]
    pub puzzle: Puzzle,
    /// A solution that the user has seen, which may be shorter than the search finds.
    pub known: Option<Vec<usize>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    pub answer: Answer,
    pub census: Census,
    /// Between them, they account for every length up to the answer's.
    pub reasons: Vec<Reason>,
}

impl Job for Explain {
    type Output = Explanation;

    fn run(self, reporter: &mut Reporter<Explanation>) -> Result<Explanation, Refusal> {
        reporter.stop_after(SEARCH_MILLISECONDS);
        if self.puzzle.board().has_dials() {
            return Ok(self.answer_only(reporter));
        }
        let first_solutions = census::first_solutions(&self.puzzle);
        let census = Census::count(&self.puzzle, first_solutions.len());
        let mut watcher =
            ExplainWatcher { job: &self, census, bounded_by: Method::Counting, reporter };
        let answer = solve(&self.puzzle, Effort::UntilStopped, &mut watcher);
        let Answer::Solvable(mut solution) = answer else {
            return Ok(Explanation { answer, census: watcher.census, reasons: Vec::new() });
        };
        watcher.census.measure(&self.puzzle, &first_solutions);
        if let Some(shortest) = watcher.census.shortest().filter(|_| !solution.is_shortest()) {
            solution = solution.best_with(&shortest);
            watcher.bounded_by = Method::Enumeration;
        }
        Ok(watcher.explanation(&solution))
    }
}

impl Explain {
    /// The census and the reasons are for two faces.
    fn answer_only(&self, reporter: &mut Reporter<Explanation>) -> Explanation {
        let answer = match &self.known {
            Some(known) => Answer::Solvable(Solution::new(known.clone(), 0)),
            None => solve(&self.puzzle, Effort::Standard, reporter),
        };
        let census = Census { goals: 0, nullity: 0, lengths: Lengths::TooMany };
        Explanation { answer, census, reasons: Vec::new() }
    }
}

struct ExplainWatcher<'a, 'b> {
    job: &'a Explain,
    census: Census,
    bounded_by: Method,
    reporter: &'a mut Reporter<'b, Explanation>,
}

impl ExplainWatcher<'_, '_> {
    fn best(&self, found: &Solution) -> Solution {
        match &self.job.known {
            Some(known) => Solution::new(known.clone(), 0).best_with(found),
            None => found.clone(),
        }
    }

    fn explanation(&self, found: &Solution) -> Explanation {
        let best = self.best(found);
        let reasons = reasons::of(&self.job.puzzle, &best, self.bounded_by);
        Explanation { answer: Answer::Solvable(best), census: self.census.clone(), reasons }
    }
}

impl Watcher for ExplainWatcher<'_, '_> {
    fn proceed(&mut self, done: f32) -> bool {
        self.reporter.proceed(done)
    }

    fn improved(&mut self, solution: &Solution, methods: Methods) {
        self.bounded_by = methods.bounded_by;
        self.reporter.offer(self.explanation(solution));
    }
}
