//! The messages between the page and its workers, which travel as postcard bytes.

use coincube_solver::{
    Answer, Difficulty, Distances, Effort, Facts, MostKeys, NullBasis, Puzzle, Verdict,
};
use serde::{Deserialize, Serialize};

/// Work for the solver.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Solve {
        puzzle: Sent,
        effort: Effort,
        milliseconds: Option<u32>,
    },
    Facts(Sent),
    NullBasis(Sent),
    Distances(Sent),
    /// `count` puzzles like this one, from consecutive seeds.
    Generate {
        like: Sent,
        par: Par,
        unique: bool,
        seed: u64,
        count: usize,
    },
    Strategy {
        squares: usize,
        keys: usize,
        may_pass: bool,
        painted: Vec<Option<u8>>,
    },
    /// The most keys for 1 to this many squares: with a forced flip, then with a pass.
    MostKeys(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Par {
    Level(Difficulty),
    Exactly(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Answer(Answer),
    Facts(Facts),
    NullBasis(NullBasis),
    Distances(Distances),
    Puzzles(Vec<Made>),
    Verdict(Verdict),
    MostKeys(Vec<MostKeys>),
}

/// A generated puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Made {
    pub tails: Vec<usize>,
    pub solution: Vec<usize>,
    /// Whether it is proved that no arrangement takes more moves.
    pub is_hardest: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Done(Outcome),
    /// The best so far, which the page keeps if it stops the worker.
    Partial(Outcome),
    Progress(f32),
    Refused(String),
    /// The worker has loaded and can take a job.
    Ready,
}

/// A puzzle that travels in its notation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Notation", try_from = "Notation")]
pub struct Sent(pub Puzzle);

#[derive(Serialize, Deserialize)]
struct Notation {
    board: String,
    rule: String,
    wrap: bool,
    goal: String,
}

impl From<Sent> for Notation {
    fn from(Sent(puzzle): Sent) -> Self {
        let (board, goal) = (puzzle.board().to_string(), puzzle.goal().to_string());
        Self { board, rule: puzzle.moves().rule().to_string(), wrap: puzzle.moves().wraps(), goal }
    }
}

impl TryFrom<Notation> for Sent {
    type Error = Box<dyn std::error::Error>;

    fn try_from(text: Notation) -> Result<Self, Self::Error> {
        Ok(Self(Puzzle::new(
            text.board.parse()?,
            &text.rule.parse()?,
            text.wrap,
            text.goal.parse()?,
        )?))
    }
}
