//! Runs a job, and reports on it no faster than a page can show.

use crate::{Job, Made, Outcome, Par, Reply, Sent};
use coincube_solver::{
    Answer, Facts, Order, Solution, StateGraph, Stopped, Terms, Watcher, find_strategy, generate,
    most_keys, null_basis, solve,
};

const REPORT_MILLISECONDS: f64 = 80.0;

struct Reporter<'a> {
    now: &'a dyn Fn() -> f64,
    send: &'a dyn Fn(Reply),
    deadline: f64,
    next_report: f64,
    unsent: Option<Outcome>,
}

impl Watcher for Reporter<'_> {
    fn proceed(&mut self, done: f32) -> bool {
        let now = (self.now)();
        if now >= self.next_report {
            self.next_report = now + REPORT_MILLISECONDS;
            (self.send)(self.unsent.take().map_or(Reply::Progress(done), Reply::Partial));
        }
        now < self.deadline
    }

    fn improved(&mut self, solution: &Solution) {
        self.unsent = Some(Outcome::Answer(Answer::Solvable(solution.clone())));
    }
}

pub fn run(
    job: Job,
    now: &dyn Fn() -> f64,
    send: &dyn Fn(Reply),
) -> Result<Outcome, Box<dyn std::error::Error>> {
    let start = now();
    let watcher = &mut Reporter {
        now,
        send,
        deadline: f64::INFINITY,
        next_report: start + REPORT_MILLISECONDS,
        unsent: None,
    };
    Ok(match job {
        Job::Solve { puzzle: Sent(puzzle), effort, milliseconds } => {
            watcher.deadline =
                milliseconds.map_or(f64::INFINITY, |allowed| start + f64::from(allowed));
            Outcome::Answer(solve(&puzzle, effort, watcher))
        }
        Job::Facts(Sent(puzzle)) => Outcome::Facts(Facts::of(puzzle.moves())),
        Job::NullBasis(Sent(puzzle)) => Outcome::NullBasis(null_basis(puzzle.moves(), watcher)?),
        Job::Distances(Sent(puzzle)) => {
            Outcome::Distances(StateGraph::new(&puzzle)?.distances(watcher)?)
        }
        Job::Generate { like: Sent(like), par, unique, seed, count } => {
            let par = match par {
                Par::Level(difficulty) => difficulty.par(like.moves()),
                Par::Exactly(par) => par,
            };
            let mut order = Order::new(par, seed);
            order.unique = unique;
            let mut puzzles: Vec<Made> = Vec::new();
            // A small board may have fewer different puzzles than were asked for.
            for _ in 0..3 * count {
                let made = generate(&like, order, watcher);
                let made = Made {
                    tails: made.board.tails().to_vec(),
                    solution: made.moves,
                    is_hardest: made.is_hardest,
                };
                if puzzles.iter().all(|other| other.tails != made.tails) {
                    puzzles.push(made);
                    watcher.unsent = Some(Outcome::Puzzles(puzzles.clone()));
                }
                if puzzles.len() == count {
                    break;
                }
                order.seed = order.seed.wrapping_add(1);
            }
            Outcome::Puzzles(puzzles)
        }
        Job::Strategy { squares, keys, may_pass, painted } => {
            Outcome::Verdict(find_strategy(Terms::new(squares, keys, may_pass)?, &painted, watcher))
        }
        Job::MostKeys(most_squares) => {
            let mut table = Vec::new();
            for may_pass in [false, true] {
                for squares in 1..=most_squares {
                    table.push(
                        most_keys(Terms::new(squares, 1, may_pass)?, watcher).ok_or(Stopped)?,
                    );
                }
            }
            Outcome::MostKeys(table)
        }
    })
}
