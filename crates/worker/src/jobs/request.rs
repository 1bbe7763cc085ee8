//! Any job, on its way to a worker.

use super::analyse::{CountFacts, FindNullBasis, MeasureDistances};
use super::explain::Explain;
use super::generate::Generate;
use super::hint::FindHint;
use super::job::{Job, Reply, Reporter};
use super::read::{DecodeFile, ReadBoards};
use super::review::ReviewGame;
use super::shapes::FindShapes;
use super::solve::{FindRoutes, Solve};
use super::solve_in_full::SolveInFull;
use super::strategy::{FindStrategy, TabulateMostKeys};
use serde::{Deserialize, Serialize};

/// A worker's first message: it has loaded, and can take a job.
pub const READY: &str = r#""Ready""#;

/// Gives each job the variant of the same name.
macro_rules! requests {
    ($($job:ident),*) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Request {
            $($job($job)),*
        }

        $(impl From<$job> for Request {
            fn from(job: $job) -> Self {
                Self::$job(job)
            }
        })*

        impl Request {
            fn run(self, clock: &dyn Fn() -> f64, send: &dyn Fn(String)) {
                match self {
                    $(Self::$job(job) => run(job, clock, send)),*
                }
            }
        }
    };
}

requests!(
    Solve,
    SolveInFull,
    FindHint,
    ReviewGame,
    FindRoutes,
    Explain,
    Generate,
    CountFacts,
    FindNullBasis,
    FindShapes,
    MeasureDistances,
    FindStrategy,
    TabulateMostKeys,
    DecodeFile,
    ReadBoards
);

impl Request {
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("a request has no map, so it is always valid JSON")
    }
}

/// Runs the request in `text`, and sends the text of each reply. `clock` reads milliseconds.
pub fn answer(text: &str, clock: &dyn Fn() -> f64, send: &dyn Fn(String)) {
    match serde_json::from_str::<Request>(text) {
        Ok(request) => request.run(clock, send),
        Err(_) => {
            let why = "The solver could not read its job. Reload the page.";
            send(Reply::<()>::Refused(why.into()).to_text());
        }
    }
}

fn run<J: Job>(job: J, clock: &dyn Fn() -> f64, send: &dyn Fn(String)) {
    let send = |reply: Reply<J::Output>| send(reply.to_text());
    match job.run(&mut Reporter::new(clock, &send)) {
        Ok(output) => send(Reply::Done(output)),
        Err(refusal) => send(Reply::Refused(refusal.to_string())),
    }
}
