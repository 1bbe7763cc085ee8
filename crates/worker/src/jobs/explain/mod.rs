//! Why no solution is shorter: every solution measured, or else the bounds that rule the rest out.

mod census;
mod reasons;

pub use census::Tally;
pub use reasons::Reason;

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
    /// By length, where every solution has been measured. Otherwise empty.
    pub census: Vec<Tally>,
    /// Between them, they account for every length up to the answer's.
    pub reasons: Vec<Reason>,
}

impl Job for Explain {
    type Output = Explanation;

    fn run(self, reporter: &mut Reporter<Explanation>) -> Result<Explanation, Refusal> {
        reporter.stop_after(SEARCH_MILLISECONDS);
        let mut watcher = ExplainWatcher { job: &self, bounded_by: Method::Counting, reporter };
        let answer = solve(&self.puzzle, Effort::UntilStopped, &mut watcher);
        let Answer::Solvable(solution) = &answer else {
            return Ok(Explanation { answer, census: Vec::new(), reasons: Vec::new() });
        };
        let explanation = watcher.explanation(solution);
        Ok(Explanation { census: census::of(&self.puzzle), ..explanation })
    }
}

struct ExplainWatcher<'a, 'b> {
    job: &'a Explain,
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
        Explanation { answer: Answer::Solvable(best), census: Vec::new(), reasons }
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
