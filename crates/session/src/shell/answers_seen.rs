//! An answer in the Solver counts as help with the same puzzle in Play.

use super::{Screen, Session};
use crate::model::notice::Notice;
use crate::model::scores::Scored;
use crate::model::{DocumentKind, Game, HelpSeen, Origin, levels};
use crate::store::record::Top;
use coincube_formats::PuzzleSpec;

impl Session {
    /// Each tap makes another puzzle, so a record for every one would fill storage. A puzzle gets
    /// one if it came whole, as a friend's daily may, or if it is a level or a stored game.
    pub(super) fn note_answer_seen(&mut self) {
        let Screen::Solver(solver) = &mut self.screen else { return };
        let Some(game) = solver.take_newly_answered() else { return };
        let came_whole = solver.document.origin != Origin::App && !solver.document.is_customised;
        let puzzle = PuzzleSpec::of(game.start());
        let written = puzzle.write();
        let has_it =
            |top: &Top| written.pairs().all(|(name, value)| top.present.get(name) == Some(value));
        let stored = self.store.find::<Game>(DocumentKind::Game, has_it);
        let origins: Vec<Option<Scored>> = stored.map(|document| document.scored()).collect();
        let scored = levels::with_puzzle(&puzzle).map(Scored::Level).or(origins
            .iter()
            .flatten()
            .next()
            .copied());

        let progress = &mut self.context.progress;
        let is_news = progress.help_for(&game) < HelpSeen::Solution;
        if is_news && scored.is_some_and(|puzzle| progress.scores.get(puzzle).is_none()) {
            self.context.notices.post(Notice::AnswerCountsAsSeen);
        }
        if came_whole || scored.is_some() || !origins.is_empty() {
            progress.note_help(&game, HelpSeen::Solution);
        }
    }
}
