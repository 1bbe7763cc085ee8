//! New puzzles.

use super::job::{Job, Refusal, Reporter};
use super::notation;
use super::symmetric::{Odds, symmetric_puzzle};
use coincube_solver::{Board, Difficulty, Order, Puzzle, generate};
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
    /// Asks instead for one puzzle with a symmetric start, which is this hard.
    pub symmetric: Option<Odds>,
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

impl NewPuzzle {
    pub(super) fn new(start: &Board, solution: Vec<usize>, is_hardest: bool) -> Self {
        let position = |cell: usize| start.position(cell).unwrap_or(0) as u8;
        Self { positions: (0..start.cells()).map(position).collect(), solution, is_hardest }
    }
}

impl Job for Generate {
    type Output = Vec<NewPuzzle>;

    fn run(self, reporter: &mut Reporter<Vec<NewPuzzle>>) -> Result<Vec<NewPuzzle>, Refusal> {
        let par = match self.par {
            Par::Level(difficulty) => difficulty.par(self.like.moves()),
            Par::Exactly(par) => par,
        };
        if let Some(odds) = self.symmetric {
            let made = symmetric_puzzle(&self.like, par, odds, self.seed, reporter);
            return Ok(vec![made.ok_or("No symmetric puzzle of this par was found.")?]);
        }
        let mut puzzles: Vec<NewPuzzle> = Vec::new();
        for attempt in 0..SEEDS_PER_PUZZLE * self.count as u64 {
            let mut order = Order::new(par, self.seed.wrapping_add(attempt));
            order.unique = self.unique;
            let made = generate(&self.like, order, reporter);
            let made = NewPuzzle::new(&made.board, made.moves, made.is_hardest);
            if puzzles.iter().all(|other| other.positions != made.positions) {
                puzzles.push(made);
                reporter.offer(puzzles.clone());
            }
            if puzzles.len() == self.count {
                break;
            }
        }
        Ok(puzzles)
    }
}
