//! New puzzles.

use super::job::{Job, Refusal, Reporter};
use super::notation;
use coincube_solver::{Difficulty, Order, Puzzle, generate};
use serde::{Deserialize, Serialize};

/// A small board may have fewer different puzzles than were asked for, so the tries are limited.
const SEEDS_PER_PUZZLE: u64 = 3;

/// `count` different puzzles with the shape, rule and goal of `like`, from consecutive seeds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Generate {
    #[serde(with = "notation")]
    pub like: Puzzle,
    pub par: Par,
    /// Whether each must have only one shortest solution.
    pub unique: bool,
    pub seed: u64,
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Par {
    Level(Difficulty),
    Exactly(usize),
}

/// A generated puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewPuzzle {
    /// What each cell shows, with 0 for a hole.
    pub positions: Vec<u8>,
    pub solution: Vec<usize>,
    /// Whether it is proved that no arrangement takes more moves.
    pub is_hardest: bool,
}

impl Job for Generate {
    type Output = Vec<NewPuzzle>;

    fn run(self, reporter: &mut Reporter<Vec<NewPuzzle>>) -> Result<Vec<NewPuzzle>, Refusal> {
        let par = match self.par {
            Par::Level(difficulty) => difficulty.par(self.like.moves()),
            Par::Exactly(par) => par,
        };
        let mut puzzles: Vec<NewPuzzle> = Vec::new();
        for attempt in 0..SEEDS_PER_PUZZLE * self.count as u64 {
            let mut order = Order::new(par, self.seed.wrapping_add(attempt));
            order.unique = self.unique;
            let made = generate(&self.like, order, reporter);
            let position = |cell: usize| made.board.position(cell).unwrap_or(0) as u8;
            let positions: Vec<u8> = (0..made.board.cells()).map(position).collect();
            if puzzles.iter().all(|other| other.positions != positions) {
                puzzles.push(NewPuzzle {
                    positions,
                    solution: made.moves,
                    is_hardest: made.is_hardest,
                });
                reporter.offer(puzzles.clone());
            }
            if puzzles.len() == self.count {
                break;
            }
        }
        Ok(puzzles)
    }
}
