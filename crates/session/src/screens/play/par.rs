//! Par: the fewest moves from a game's start, worked out as soon as the game is on show.

use super::Play;
use crate::model::Cell;
use crate::screens::common::Context;
use crate::tasks::TaskProgress;
use coincube_solver::{Answer, Solution};
use coincube_worker::jobs::Solve;
use std::rc::Rc;

impl Play {
    /// The best solution from the start, so far.
    pub fn par(&self) -> Option<Solution> {
        self.advice.par(self.game())
    }

    /// The par that a win is scored against. An early answer of the solver is too long to serve.
    pub(super) fn final_par(&self) -> Option<Solution> {
        let is_search_over = !self.tasks.par.is_running() && !self.tasks.par.has_failed();
        self.par().filter(|par| par.is_shortest() || is_search_over)
    }

    /// The coins that prove that the game has no solution. Empty if none are known.
    pub fn witness(&self) -> &[Cell] {
        for task in [&self.tasks.par, &self.tasks.solve] {
            if let Some(Answer::Unsolvable { witness }) = task.output().map(Rc::as_ref) {
                return witness;
            }
        }
        &[]
    }

    /// The witness, unless a challenge keeps it secret.
    pub fn ringed_coins(&self) -> &[Cell] {
        if self.game().hides_help { &[] } else { self.witness() }
    }

    /// Until the user asks for more, par's work shows only when it fails, and no other work speaks for it.
    pub fn par_progress(&self) -> Option<TaskProgress> {
        let has_failed_alone = self.tasks.par.has_failed() && !self.is_help_asked();
        self.tasks.par.progress().filter(|_| self.goes_on_with_par || has_failed_alone)
    }

    /// The search has ended with no proof, and Solve is not searching in its place.
    pub fn offers_more_search(&self) -> bool {
        let is_unproved = self.final_par().is_some_and(|par| !par.is_shortest());
        is_unproved
            && self.par_progress().is_none()
            && self.solving.is_none()
            && self.document.scored().is_none()
    }

    pub(super) fn go_on_with_par(&mut self, context: &mut Context) {
        self.goes_on_with_par = true;
        // A search that has ended starts again.
        if !self.tasks.par.is_running() {
            self.tasks.par.want(None, &mut context.jobs);
        }
    }

    pub(super) fn reconcile_par(&mut self, context: &mut Context) {
        let game = self.document.present().clone();
        let search = match self.document.scored() {
            // Stars depend on its par, and it is small.
            Some(_) => Solve::standard,
            None if self.goes_on_with_par => Solve::thorough,
            None => Solve::light,
        };
        let job = game.proof().is_none().then(|| search(game.start()));
        self.tasks.par.want(job, &mut context.jobs);

        if let Some(answer) = self.tasks.par.take_new_output() {
            Rc::make_mut(&mut self.advice).learn(&game.rewound(0), &answer);
            self.spare_search();
        }
        // A generated puzzle comes with its par proved, which the solver alone might not manage.
        if let Some(moves) = game.proof()
            && !self.par().is_some_and(|known| known.is_shortest())
        {
            let proved = Answer::Solvable(Solution::new(moves.to_vec(), moves.len()));
            Rc::make_mut(&mut self.advice).learn(&game.rewound(0), &proved);
        }
    }
}
