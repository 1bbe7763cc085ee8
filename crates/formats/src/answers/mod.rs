//! Readers' answers to a puzzle or to a null-set challenge: how they are written, and whether they
//! are right.

pub mod grid;
mod read;
mod verdict;

pub use verdict::{Finding, Verdict};

use crate::{Labels, Problem};
use coincube_solver::{Puzzle, Span};

/// What the readers were asked.
#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    pub puzzle: Puzzle,
    /// Answers may call switches by these.
    pub labels: Labels,
    /// In a challenge, the null sets that were given. With `None`, the puzzle is to be solved.
    pub given: Option<Vec<Vec<usize>>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Checked {
    pub name: Option<String>,
    /// Where it starts, from 1.
    pub line: usize,
    /// An answer that cannot be read costs no other.
    pub verdict: Result<Verdict, String>,
}

impl Checked {
    /// The reader's name, or else where the answer is.
    pub fn heading(&self) -> String {
        self.name.clone().unwrap_or_else(|| format!("Line {}", self.line))
    }
}

impl Assignment {
    /// It fails as a whole only if there is no answer, or too much to check.
    pub fn check(&self, text: &str) -> Result<Vec<Checked>, Problem> {
        let moves = self.puzzle.moves();
        let mut given = Span::default();
        for set in self.given.iter().flatten() {
            given.add(&moves.set(set));
        }
        // The given sets, and the new ones that the present reader has sent so far.
        let mut with_own = given.clone();
        let mut all: Vec<Checked> = Vec::new();
        for read::Written { name, line, presses } in read::all(text, moves, &self.labels)? {
            let is_same_reader = name.is_some() && all.last().is_some_and(|last| last.name == name);
            if !is_same_reader && with_own.rank() > given.rank() {
                with_own.clone_from(&given);
            }
            let verdict = presses.map(|presses| match self.given {
                Some(_) => Verdict::on_set(moves, presses, &given, &mut with_own),
                None => Verdict::on_solution(&self.puzzle, presses),
            });
            all.push(Checked { name, line, verdict });
        }
        Ok(all)
    }
}
