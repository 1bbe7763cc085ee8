//! Times the solver natively, for the benchmark. Each line of input is a board, a rule and
//! perhaps a limit in milliseconds. Each line of output is milliseconds, length and lower bound.

use coincube_solver::{Effort, Goal, Puzzle, Watcher, solve};
use std::time::Instant;

struct Limit(Instant, f64);

impl Watcher for Limit {
    fn proceed(&mut self, _done: f32) -> bool {
        self.0.elapsed().as_secs_f64() * 1000.0 < self.1
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for line in std::io::stdin().lines() {
        let (line, start) = (line?, Instant::now());
        let mut words = line.split_whitespace();
        let (board, rule) = words.next().zip(words.next()).ok_or("give a board and a rule")?;
        let allowed: Option<f64> = words.next().map(str::parse).transpose()?;
        let puzzle = Puzzle::new(board.parse()?, &rule.parse()?, false, Goal::Heads)?;
        let effort = if allowed.is_some() { Effort::UntilStopped } else { Effort::Standard };
        let answer = solve(&puzzle, effort, &mut Limit(start, allowed.unwrap_or(f64::INFINITY)));
        let solution = answer.solution().ok_or("the board has no solution")?;
        println!(
            "{} {} {}",
            start.elapsed().as_secs_f64() * 1000.0,
            solution.moves.len(),
            solution.lower_bound
        );
    }
    Ok(())
}
