//! A win: its score, what there is to learn from it, and where to go next.

use super::{DailyAction, NewGameAction, Play};
use crate::model::levels::Chapter;
use crate::model::scores::{Score, Scored};
use crate::model::workbench::{MoveSet, is_null};
use crate::model::{Game, HelpSeen, calendar};
use crate::screens::common::{Context, Go, ScreenDialog};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WinAction {
    Next,
    TryForPar,
    /// Shows the null set of a detour, which counts as seeing the solution.
    ShowDetour,
    /// Opens the null set of a detour in Explore, on a copy of the board.
    StudyNullSet,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Win {
    pub score: Score,
    pub puzzle: Option<Scored>,
    /// What parts the player's moves from a best solution.
    pub detour: Option<Detour>,
    /// The chapter, if this is its last level and all of them are solved.
    pub finishes: Option<&'static Chapter>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Detour {
    /// There is a null set to show. With the player's own moves, it would give the answer away.
    Unseen,
    NullSet(MoveSet),
}

impl Win {
    /// `None` until par is known.
    pub fn stars(&self) -> Option<usize> {
        self.score.par.map(|_| self.score.stars())
    }

    pub fn is_over_par(&self) -> bool {
        self.score.par.is_some_and(|par| self.score.moves > par)
    }

    /// Help cannot be unseen, but a level may be learnt with help and then played without.
    pub fn can_be_bettered(&self) -> bool {
        let is_level = matches!(self.puzzle, Some(Scored::Level(_)));
        self.is_over_par() || (is_level && self.score.was_helped)
    }
}

impl Play {
    pub fn win(&self, context: &Context) -> Option<Win> {
        let game = self.game();
        if !game.is_won() {
            return None;
        }
        let puzzle = self.document.scored();
        let help = self.help_seen(context);
        let score = Score {
            moves: game.played().len(),
            par: self.final_par().map(|par| par.moves.len()).or(puzzle.map(Scored::par)),
            was_helped: help != HelpSeen::Nothing,
            saw_solution: help == HelpSeen::Solution,
            is_on_time: matches!(puzzle, Some(Scored::Daily(date)) if calendar::is_on_time(date, context.today)),
        };
        let is_done = |chapter: &&Chapter| {
            chapter.levels().all(|it| context.progress.scores.get(Scored::Level(it)).is_some())
        };
        let last_of_chapter =
            self.level().filter(|&level| level.chapter.levels().last() == Some(level));
        let finishes = last_of_chapter.map(|level| level.chapter).filter(is_done);
        Some(Win { score, puzzle, detour: self.detour(), finishes })
    }

    /// Two solutions of one puzzle differ by a null set, unless they reach different goals.
    fn detour(&self) -> Option<Detour> {
        let game = self.game();
        let best = self.final_par().filter(|best| best.moves.len() < game.played().len())?;
        // The player's own repeats and null sets may account for every move that was lost.
        let is_explained =
            self.review.as_ref().is_some_and(|it| it.useful_count() <= best.moves.len());
        if is_explained || game.now().board().has_dials() {
            return None;
        }
        let difference =
            game.moves().set(game.played()).xor(&game.moves().set(&best.moves)).to_vec();
        if game.hides_help || difference.is_empty() || !is_null(game.moves(), &difference) {
            return None;
        }
        Some(if self.shows_detour { Detour::NullSet(difference) } else { Detour::Unseen })
    }

    /// The shortest win of this level or day, unless it is what the board shows.
    pub fn best_win(&self, context: &Context) -> Option<Game> {
        let game = self.game();
        let moves =
            context.progress.winning_moves(self.document.scored()?)?.find_in(game.moves()).ok()?;
        Some(game.rewound(0).after(&moves)).filter(|won| won.is_won() && !won.is_at(game))
    }

    pub(super) fn update_win(&mut self, action: WinAction, context: &mut Context) -> Option<Go> {
        let win = self.win(context)?;
        match (action, win.puzzle) {
            (WinAction::Next, Some(Scored::Level(level))) => {
                return Some(level.next().map_or(Go::Dialog(ScreenDialog::Levels), Go::Level));
            }
            (WinAction::Next, Some(Scored::Daily(_))) => {
                return self.update_daily(DailyAction::ShowCalendar, context);
            }
            (WinAction::Next, None) => self.update_new_game(NewGameAction::Make, context),
            (WinAction::TryForPar, _) => self.restart(context),
            (WinAction::ShowDetour, _) if win.detour == Some(Detour::Unseen) => {
                context.progress.note_help(self.game(), HelpSeen::Solution);
                self.shows_detour = true;
            }
            (WinAction::ShowDetour, _) => {}
            (WinAction::StudyNullSet, _) => {
                let Some(Detour::NullSet(set)) = win.detour else { return None };
                return Some(self.explore_null_set(set));
            }
        }
        None
    }

    pub(super) fn reconcile_win(&mut self, context: &mut Context) {
        match self.win(context) {
            Some(Win { score, puzzle: Some(puzzle), .. }) => {
                context.progress.note_win(puzzle, score, self.game())
            }
            Some(_) => {}
            None => self.shows_detour = false,
        }
    }
}
