//! Times the solver natively, for the benchmark. Each line of input is a board, its number of
//! faces, a rule and perhaps a limit in milliseconds. Each line of output is milliseconds, length
//! and lower bound.

use coincube_solver::{Board, Effort, Goal, Puzzle, Watcher, solve};
use std::error::Error;
use std::time::Instant;

struct Stopwatch {
    start: Instant,
    limit_ms: Option<f64>,
}

impl Stopwatch {
    fn elapsed_ms(&self) -> f64 {
        self.start.elapsed().as_secs_f64() * 1000.0
    }
}

impl Watcher for Stopwatch {
    fn proceed(&mut self, _done: f32) -> bool {
        self.limit_ms.is_none_or(|limit| self.elapsed_ms() < limit)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    for line in std::io::stdin().lines() {
        let line = line?;
        let mut words = line.split_whitespace();
        let board = words.next().ok_or("give a board")?;
        let faces = words.next().ok_or("give the number of faces after the board")?.parse()?;
        let rule = words.next().ok_or("give a rule after the number of faces")?;
        let limit_ms: Option<f64> = words.next().map(str::parse).transpose()?;
        let effort = if limit_ms.is_some() { Effort::UntilStopped } else { Effort::Standard };

        // The time includes laying the rule over the board.
        let mut stopwatch = Stopwatch { start: Instant::now(), limit_ms };
        let puzzle = Puzzle::new(
            Board::parse_with_faces(board, faces)?,
            &rule.parse()?,
            false,
            Goal::Heads,
        )?;
        let answer = solve(&puzzle, effort, &mut stopwatch);
        let solution = answer.solution().ok_or("the board has no solution")?;
        println!("{} {} {}", stopwatch.elapsed_ms(), solution.moves.len(), solution.lower_bound);
    }
    Ok(())
}
