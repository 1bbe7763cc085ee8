//! New games and daily puzzles, from the generator.

use super::Play;
use crate::model::notice::Notice;
use crate::model::scores::Scored;
use crate::model::setup::Setup;
use crate::model::{Date, Game, HelpSeen, Origin, PuzzleOptions, daily, presets};
use crate::screens::common::{Context, Go};
use coincube_solver::Difficulty;
use coincube_worker::jobs::{Generate, NewPuzzle, Par};

#[derive(Clone, Debug, PartialEq)]
pub enum NewGameAction {
    Make,
    /// A change of the size, rule or goal makes a game at once.
    Setup(Setup),
    /// A change of the difficulty makes a game at once.
    Difficulty(Difficulty),
}

/// A puzzle that is being made.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Order {
    like: Game,
    job: Generate,
    day: Option<Date>,
}

impl Play {
    /// What the next game will be like. Changes of terms add up while a puzzle is being made.
    /// A level's shape is made for that level, so free play does not follow it.
    pub fn model(&self) -> Game {
        match &self.order {
            Some(order) => order.like.clone(),
            None if self.level().is_some() => presets::free_play(),
            None => self.copy(),
        }
    }

    pub(crate) fn is_making_puzzle(&self) -> bool {
        self.tasks.new_game.is_running()
    }

    pub(crate) fn is_making_daily(&self) -> bool {
        self.order.as_ref().is_some_and(|order| order.day.is_some())
    }

    pub(super) fn update_new_game(&mut self, action: NewGameAction, context: &mut Context) {
        let like = self.model();
        let wanted = match action {
            NewGameAction::Make => Ok(like),
            NewGameAction::Setup(setup) => setup.apply(&like),
            // The second click on a difficulty does not ask for yet another game.
            NewGameAction::Difficulty(level)
                if context.puzzle_options.for_play().level() == Some(level) =>
            {
                return;
            }
            NewGameAction::Difficulty(level) => {
                context.puzzle_options.par = Par::Level(level);
                Ok(like)
            }
        };
        if let Some(like) = context.notices.accept(wanted) {
            self.order_like(like, context);
        }
    }

    pub(crate) fn order_like(&mut self, like: Game, context: &mut Context) {
        let job = context.puzzle_options.for_play().job(&like, context.new_seed(), 1);
        self.order = Some(Order { like, job, day: None });
    }

    pub(crate) fn order_daily(&mut self, date: Date) {
        let job = daily::job(date);
        self.order = Some(Order { like: Game::new(job.like.clone()), job, day: Some(date) });
    }

    /// Goes to the new puzzle, once it has come.
    pub(super) fn reconcile_new_game(&mut self, context: &mut Context) -> Option<Go> {
        let task = &mut self.tasks.new_game;
        let job = self.order.as_ref().map(|order| order.job.clone());
        task.want(job, &mut context.jobs);
        // After a failure the order stands, so that it can be tried again.
        let order = self.order.take_if(|_| !task.is_running() && !task.has_failed())?;
        let new_puzzle = task.output().and_then(|puzzles| puzzles.first().cloned());
        task.want(None, &mut context.jobs);
        match new_puzzle {
            Some(new_puzzle) => self.begin(&order, &new_puzzle, context),
            None => {
                context.notices.post(Notice::NewGameStopped);
                None
            }
        }
    }

    fn begin(&self, order: &Order, new_puzzle: &NewPuzzle, context: &mut Context) -> Option<Go> {
        let game = Game::new(order.like.with_positions(&new_puzzle.positions).start().clone())
            .labelled(order.like.labels())
            .proved_by(&new_puzzle.solution);
        // Whatever was said, it was said of the last game.
        context.notices.clear();
        let options = PuzzleOptions { par: order.job.par, unique: order.job.unique };
        if let Some(shortfall) = options.shortfall(new_puzzle) {
            context.notices.post(shortfall);
        }
        let Some(day) = order.day.map(Scored::Daily) else {
            // With nothing to scramble, the coins stay as they are unless the terms changed.
            let is_new = !game.now().is_solved() || game.moves() != self.game().moves();
            return is_new.then_some(Go::Game(game, Origin::App));
        };
        // A score from an earlier release may be the only record that the day's answer was seen.
        match context.progress.scores.get(day) {
            Some(score) if score.saw_solution => {
                context.progress.note_help(&game, HelpSeen::Solution)
            }
            Some(score) if score.was_helped => context.progress.note_help(&game, HelpSeen::Hint),
            _ => {}
        }
        Some(Go::Game(game.titled(&day.title()), Origin::Scored(day)))
    }
}
