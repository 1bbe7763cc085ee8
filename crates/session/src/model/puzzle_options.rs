//! How hard new puzzles should be.

use crate::model::notice::Notice;
use crate::model::{Game, Problem};
use coincube_formats::parse_number;
use coincube_solver::{Difficulty, MAX_CELLS};
use coincube_worker::jobs::{Generate, NewPuzzle, Par};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleOptions {
    pub par: Par,
    /// Whether there must be only one shortest solution.
    pub unique: bool,
}

impl Default for PuzzleOptions {
    fn default() -> Self {
        Self { par: Par::Level(Difficulty::Medium), unique: false }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum OptionChange {
    Level(Difficulty),
    /// As it was typed.
    ExactPar(String),
    Unique(bool),
}

impl PuzzleOptions {
    pub fn level(self) -> Option<Difficulty> {
        match self.par {
            Par::Level(level) => Some(level),
            Par::Exactly(_) => None,
        }
    }

    /// An exact par and a single solution are for setters, and Play has no controls for them.
    #[must_use]
    pub fn for_play(self) -> Self {
        Self { par: self.level().map_or(Self::default().par, Par::Level), unique: false }
    }

    pub fn exact_par(self) -> Option<usize> {
        match self.par {
            Par::Level(_) => None,
            Par::Exactly(par) => Some(par),
        }
    }

    pub(crate) fn changed(mut self, change: &OptionChange) -> Result<Self, Problem> {
        match change {
            OptionChange::Level(level) => self.par = Par::Level(*level),
            OptionChange::ExactPar(text) if text.trim().is_empty() => {
                self.par = Self::default().par
            }
            OptionChange::ExactPar(text) => {
                self.par = Par::Exactly(parse_number("par", text.trim(), 1..=MAX_CELLS)?);
            }
            OptionChange::Unique(unique) => self.unique = *unique,
        }
        Ok(self)
    }

    pub(crate) fn job(self, like: &Game, seed: u64, count: usize) -> Generate {
        let Self { par, unique } = self;
        Generate { like: like.shape(), par, unique, seed, count, symmetric: None }
    }

    /// Why a puzzle is easier than was asked for, if it is.
    pub(crate) fn shortfall(self, new_puzzle: &NewPuzzle) -> Option<Notice> {
        let hardest = new_puzzle.solution.len();
        match self.par {
            Par::Exactly(par) if par == hardest => None,
            Par::Exactly(par) if new_puzzle.is_hardest => {
                Some(Notice::ParUnreachable { par, hardest })
            }
            Par::Exactly(par) => Some(Notice::ParNotReached { par, hardest }),
            Par::Level(_) => (hardest == 0).then_some(Notice::NothingToScramble),
        }
    }
}
