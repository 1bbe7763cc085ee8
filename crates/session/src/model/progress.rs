//! What the user has achieved and been shown. It is stored by puzzle, and not in any document.

use super::scores::{Score, Scored, Scores};
use super::{Game, fingerprint};
use coincube_formats::{MoveNames, PuzzleSpec};
use std::collections::BTreeMap;

/// How much the solver has shown of a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum HelpSeen {
    #[default]
    Nothing,
    /// A move, or where to look for one.
    Hint,
    Solution,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub scores: Scores,
    /// The fewest moves with which each level and day was won, by the key of its score.
    pub(crate) wins: BTreeMap<String, MoveNames>,
    /// By `puzzle_key`.
    pub(crate) help: BTreeMap<String, HelpSeen>,
    /// The chapters of the tour that are done, from 0, in rising order.
    pub chapters: Vec<usize>,
    /// The opening of the cube has been begun or skipped.
    pub(crate) knows_cube: bool,
    /// What has yet to be handed to the store.
    pub(crate) changes: Vec<ProgressChange>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ProgressChange {
    Score(String, Score),
    Win(String, MoveNames),
    Help(String, HelpSeen),
    Chapter(usize),
    CubeOpening,
}

/// Names a puzzle at its start, whichever document holds it.
pub(crate) fn puzzle_key(puzzle: &PuzzleSpec) -> String {
    fingerprint(&puzzle.write().to_string())
}

fn key_of(game: &Game) -> String {
    puzzle_key(&PuzzleSpec::of(game.start()))
}

impl Progress {
    /// The most help that was seen here for this puzzle, or that the game's link owned up to.
    pub fn help_for(&self, game: &Game) -> HelpSeen {
        let from_link = if game.came_with_help { HelpSeen::Hint } else { HelpSeen::Nothing };
        self.help.get(&key_of(game)).copied().unwrap_or_default().max(from_link)
    }

    /// Neither Undo nor Restart takes this back.
    pub(crate) fn note_help(&mut self, game: &Game, help: HelpSeen) {
        if help == HelpSeen::Nothing {
            return;
        }
        let key = key_of(game);
        if self.help.get(&key).is_none_or(|&seen| seen < help) {
            self.help.insert(key.clone(), help);
            self.changes.push(ProgressChange::Help(key, help));
        }
    }

    pub(crate) fn forget_help(&mut self, game: &Game) {
        let key = key_of(game);
        if self.help.remove(&key).is_some() {
            self.changes.push(ProgressChange::Help(key, HelpSeen::Nothing));
        }
    }

    pub(crate) fn note_score(&mut self, puzzle: Scored, score: Score) {
        if self.scores.add(&puzzle.key(), score) {
            self.changes.push(ProgressChange::Score(puzzle.key(), score));
        }
    }

    pub fn winning_moves(&self, puzzle: Scored) -> Option<&MoveNames> {
        self.wins.get(&puzzle.key())
    }

    /// Whether the game's moves are those of one of the user's best wins.
    pub(crate) fn has_won_with(&self, game: &Game) -> bool {
        let moves = MoveNames::of(game.moves(), game.played());
        self.wins.values().any(|win| *win == moves)
    }

    /// Keeps the score and the moves of a won game, each if it is the best so far.
    pub(crate) fn note_win(&mut self, puzzle: Scored, score: Score, game: &Game) {
        self.note_score(puzzle, score);
        let key = puzzle.key();
        if self.wins.get(&key).is_none_or(|best| game.played().len() < best.len()) {
            let moves = MoveNames::of(game.moves(), game.played());
            self.wins.insert(key.clone(), moves.clone());
            self.changes.push(ProgressChange::Win(key, moves));
        }
    }

    pub(crate) fn note_cube_opening(&mut self) {
        if !std::mem::replace(&mut self.knows_cube, true) {
            self.changes.push(ProgressChange::CubeOpening);
        }
    }

    pub(crate) fn finish_chapter(&mut self, chapter: usize) {
        if let Err(place) = self.chapters.binary_search(&chapter) {
            self.chapters.insert(place, chapter);
            self.changes.push(ProgressChange::Chapter(chapter));
        }
    }
}
