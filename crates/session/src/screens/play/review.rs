//! The review of a win: a look at each wasted move, and another try from there.
//!
//! The chart comes with the win, and is no help. A better move is a hint, which counts only
//! against a later try.

use super::Play;
use crate::model::review::{MAX_REVIEWED_MOVES, Review, Turn, WastedMove};
use crate::model::workbench::MoveSet;
use crate::model::{Exploration, HelpSeen, Origin, ScreenName};
use crate::screens::common::{Context, Go};
use coincube_solver::Solution;
use coincube_worker::jobs::ReviewGame;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    /// Shows the board before a wasted move, with a better one.
    Look(Turn),
    BackToResult,
    TryFromHere,
    /// Opens one of the player's own null sets in Explore, by its place among them.
    ExploreNullSet(usize),
}

impl Play {
    pub(super) fn update_review(
        &mut self,
        action: ReviewAction,
        context: &mut Context,
    ) -> Option<Go> {
        let review = self.review.clone()?;
        match action {
            ReviewAction::Look(_) if self.game().hides_help => {}
            ReviewAction::Look(turn) => {
                self.looking_at = Some(review.wasted(turn)?);
                self.close_help();
                context.progress.note_help(self.game(), HelpSeen::Hint);
            }
            ReviewAction::BackToResult => self.looking_at = None,
            ReviewAction::TryFromHere => self.resume_from_review(),
            ReviewAction::ExploreNullSet(_) if self.game().hides_help => {}
            ReviewAction::ExploreNullSet(place) => {
                return Some(self.explore_null_set(review.moves_at(review.null_sets.get(place)?)));
            }
        }
        None
    }

    /// Goes back to the position on show, if there is one. Undo brings the win back.
    pub(super) fn resume_from_review(&mut self) {
        if let Some(wasted) = self.looking_at.take() {
            self.document.commit(self.game().rewound(wasted.turn));
        }
    }

    pub(super) fn explore_null_set(&self, set: MoveSet) -> Go {
        let mut board = Exploration::new(self.copy());
        board.workbench.draft = set;
        Go::Explore(ScreenName::NullSets, board, Origin::App)
    }

    /// The wasted move whose position is on the board.
    pub fn looking_at(&self) -> Option<&WastedMove> {
        self.looking_at.as_ref()
    }

    pub(super) fn reconcile_review(&mut self, context: &mut Context) {
        let game = self.document.present().clone();
        if self.review.take_if(|review| !review.game.is_at(&game)).is_some() || self.is_help_asked()
        {
            self.looking_at = None;
        }
        // An embed has no card to show it on.
        let is_wanted = !context.is_embedded && game.played().len() <= MAX_REVIEWED_MOVES;
        if self.review.is_none() && game.is_won() && is_wanted {
            self.review = Some(Rc::new(Review::of(&game)));
        }
        let par = self.review.as_ref().and_then(|_| self.par()).filter(Solution::is_shortest);
        let job = par.map(|par| ReviewGame {
            start: game.start().clone(),
            played: game.played().to_vec(),
            shortest: par.moves,
        });
        self.tasks.review.want(job, &mut context.jobs);
        if let (Some(ways), Some(review)) = (self.tasks.review.take_new_output(), &mut self.review)
        {
            Rc::make_mut(review).learn(&ways);
        }
    }
}
