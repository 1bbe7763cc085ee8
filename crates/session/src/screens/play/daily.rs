//! The ways to the daily puzzle, and its picture on Home.

use super::Play;
use crate::model::scores::Scored;
use crate::model::{Date, Game, daily};
use crate::screens::common::{Context, Go, ScreenDialog};
use coincube_solver::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyAction {
    /// Today's puzzle, or the calendar if that is solved.
    Today,
    Open(Date),
    ShowCalendar,
}

impl Play {
    pub(super) fn update_daily(&self, action: DailyAction, context: &Context) -> Option<Go> {
        let today = context.today?;
        let calendar = |day: Date| Go::Dialog(ScreenDialog::Calendar(day.min(today)));
        Some(match (action, self.document.scored()) {
            (DailyAction::Today, _)
                if context.progress.scores.get(Scored::Daily(today)).is_some() =>
            {
                calendar(today)
            }
            (DailyAction::Today, _) => Go::Daily(today),
            (DailyAction::Open(day), _) => Go::Daily(day),
            (DailyAction::ShowCalendar, Some(Scored::Daily(day))) => calendar(day),
            (DailyAction::ShowCalendar, _) => calendar(today),
        })
    }

    /// The start of today's puzzle, or only its shape until that has been made.
    pub fn todays_puzzle(&self) -> Option<Puzzle> {
        let task = &self.tasks.todays_puzzle;
        let shape = Game::new(task.job()?.like.clone());
        let made = task.output().and_then(|puzzles| puzzles.first());
        Some(shape.with_positions(made.map_or(&[], |made| &made.positions)).start().clone())
    }

    pub(super) fn reconcile_todays_puzzle(&mut self, context: &mut Context) {
        let job = context.today.filter(|_| self.is_home).map(daily::job);
        self.tasks.todays_puzzle.want(job, &mut context.jobs);
    }
}
