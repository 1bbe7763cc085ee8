//! How much of the answer the player has seen, and so how many stars a win can earn.
//!
//! Help is stored by puzzle, whichever screen showed it. A win keeps the help that came before it,
//! so what is shown afterwards counts only against a later try.

use super::Play;
use crate::model::scores::Scored;
use crate::model::{Game, HelpAtWin, HelpSeen, Origin};
use crate::screens::common::Context;

impl Play {
    pub fn help_seen(&self, context: &Context) -> HelpSeen {
        let game = self.game();
        match self.document.view.help_at_win {
            Some(win) if game.is_won() && win.moves == game.played().len() => win.help,
            _ => context.progress.help_for(game),
        }
    }

    /// Whether this is a level or a daily puzzle that is still to be won without its solution.
    /// Explore shows the way to the goal, so to take a copy there counts as seeing the solution.
    pub fn has_stars_at_stake(&self, context: &Context) -> bool {
        self.document.scored().is_some()
            && !self.game().is_won()
            && self.help_seen(context) < HelpSeen::Solution
    }

    /// Whether to see a best solution now would cost stars on another try at this won game.
    /// A level that is restarted after a win begins with no help counted.
    pub fn has_retry_at_stake(&self, context: &Context) -> bool {
        self.level().is_none()
            && self.win(context).is_some_and(|win| win.is_over_par())
            && context.progress.help_for(self.game()) < HelpSeen::Solution
    }

    /// Whether the review of this day's win has a better move, which would cost the next try a star.
    pub fn has_unaided_retry_at_stake(&self, context: &Context) -> bool {
        matches!(self.document.scored(), Some(Scored::Daily(_)))
            && self.has_retry_at_stake(context)
            && self.help_seen(context) == HelpSeen::Nothing
    }

    /// The game as a link or a file gives it, which owns up to any help that was seen.
    pub(super) fn for_others(&self, context: &Context) -> Game {
        let mut game = self.game().clone();
        game.came_with_help = self.help_seen(context) != HelpSeen::Nothing;
        game
    }

    /// Whether a link or a file has brought a win on par that is not the user's own.
    fn shows_another_players_best(&self, context: &Context) -> bool {
        let game = self.game();
        let is_on_par = self.final_par().is_some_and(|par| game.played().len() <= par.moves.len());
        let came_won = self.document.origin == Origin::Link && !self.document.is_touched;
        came_won && is_on_par && !context.progress.has_won_with(game)
    }

    pub(super) fn reconcile_help_seen(&mut self, context: &mut Context) {
        let game = self.document.present().clone();
        let on_show = match self.document.view.solution {
            Some(_) => HelpSeen::Solution,
            None if self.hint().is_some() => HelpSeen::Hint,
            None => HelpSeen::Nothing,
        };
        if game.is_won() {
            let win = HelpAtWin { moves: game.played().len(), help: self.help_seen(context) };
            self.document.view.help_at_win = Some(win);
            if self.shows_another_players_best(context) {
                context.progress.note_help(&game, HelpSeen::Solution);
            }
            return;
        }
        if on_show != HelpSeen::Nothing {
            self.document.view.help_at_win = None;
        }
        context.progress.note_help(&game, on_show);
        // A copy of the coins as they lie is a puzzle of its own, but its answer is this one's too.
        if matches!(self.document.scored(), Some(Scored::Daily(_))) {
            let on_copy = context.progress.help_for(&Game::new(game.now().clone()));
            context.progress.note_help(&game, on_copy);
        }
    }
}
