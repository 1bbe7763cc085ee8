//! Solve, from the button to the proof and back.
//!
//! 1. The button sends [`SolveAction::Ask`], and `update_solve` notes the position.
//! 2. Until a proved answer is known, which par may bring, `reconcile_solve` runs a [`Solve`] job from there.
//! 3. The worker sends each better answer, which is pooled with par and the hints.
//! 4. The screen draws [`Play::route`], and its status words the best: proved shortest, or best found.
//! 5. The first step, by the player or by hand, *holds* the moves and ends the search, so that they
//!    stay put. Any move off the route closes it.

use super::Play;
use crate::model::{Game, MoveId, Route, ShownSolution};
use crate::screens::common::{Context, Fold};
use coincube_solver::{Answer, Solution};
use coincube_worker::jobs::{FindNullBasis, Solve};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolveAction {
    Ask,
    /// Shows another solution: this one plus the null set at this place in the basis.
    AddNullSet(usize),
}

/// A press of Solve.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Solving {
    /// Where it was pressed.
    base: Game,
    /// No proved answer was known yet.
    needs_search: bool,
    /// The moves, once they must stay put.
    held: Option<Vec<MoveId>>,
}

impl Play {
    pub(super) fn update_solve(&mut self, action: SolveAction, context: &mut Context) {
        match action {
            SolveAction::Ask => {
                let base = self.game().clone();
                let needs_search = !self.advice.is_proved(&base);
                self.hinting = None;
                self.solving = Some(Solving { base, needs_search, held: None });
                // A search that has ended starts again, and one under way from here carries on.
                if !self.tasks.solve.is_running() {
                    self.tasks.solve.want(None, &mut context.jobs);
                }
            }
            SolveAction::AddNullSet(place) => {
                if let Some(route) = self.route()
                    && let Some(basis) = self.tasks.null_basis.output()
                    && let Some(null_set) = basis.sets.get(place)
                {
                    let moves = route.plus(null_set);
                    self.document.replay(&route.base, &[]);
                    self.hold_moves(moves, context);
                }
            }
        }
    }

    /// Par has a head start, so its proof may come before Solve's own worker is even ready.
    pub(super) fn spare_search(&mut self) {
        if let Some(solving) = &mut self.solving
            && self.advice.is_proved(&solving.base)
        {
            solving.needs_search = false;
        }
    }

    pub(super) fn reconcile_solve(&mut self, context: &mut Context) {
        let game = self.document.present();
        self.solving.take_if(|solving| {
            let held = solving.held.as_deref().unwrap_or_default();
            game.hides_help || Route::in_any_order(game, &solving.base, held).is_none()
        });
        let searching = self.solving.as_ref().filter(|solving| solving.needs_search);
        let job = searching.map(|solving| Solve::thorough(solving.base.now()));
        self.tasks.solve.want(job, &mut context.jobs);

        match (&self.solving, self.tasks.solve.take_new_output()) {
            (Some(solving), Some(answer)) => {
                Rc::make_mut(&mut self.advice).learn(&solving.base, &answer)
            }
            (Some(_), None) => {}
            (None, _) => context.set_open(Fold::OtherSolutions, false),
        }
        let basis = context.is_open(Fold::OtherSolutions).then(|| FindNullBasis(game.shape()));
        self.tasks.null_basis.want(basis, &mut context.jobs);
    }

    /// The best solution from where Solve was pressed. It waits for the search's first word.
    pub fn best(&self) -> Option<Solution> {
        let solving = self.solving.as_ref()?;
        let search = &self.tasks.solve;
        if search.output().is_none() && (search.is_running() || search.has_failed()) {
            return None;
        }
        self.advice.for_position(&solving.base)
    }

    /// The solution on show. It has no moves if the coins already meet the goal.
    pub fn route(&self) -> Option<Route> {
        let solving = self.solving.as_ref()?;
        let moves = solving.held.clone().or_else(|| Some(self.best()?.moves))?;
        Route::in_any_order(self.game(), &solving.base, &moves)
    }

    /// The solution on show, if it has any moves.
    pub fn solution(&self) -> Option<Route> {
        self.route().filter(|route| !route.moves.is_empty())
    }

    /// Fixes the solution on show, if there is one, and returns it.
    pub(super) fn hold_solution(&mut self, context: &mut Context) -> Option<Route> {
        let route = self.route()?;
        self.hold_moves(route.moves.clone(), context);
        Some(route)
    }

    fn hold_moves(&mut self, moves: Vec<MoveId>, context: &mut Context) {
        self.tasks.solve.stop(&mut context.jobs);
        if let Some(solving) = &mut self.solving {
            solving.held = Some(moves);
        }
    }

    pub(super) fn shown_solution(&self) -> Option<ShownSolution> {
        let Route { base, moves, .. } = self.solution()?;
        Some(ShownSolution { from: base.played().len(), moves, best: self.best()? })
    }

    /// Shows again the solution that was on show when the game was left.
    pub(super) fn resume_solution(&mut self) {
        if let Some(ShownSolution { from, moves, best }) = self.document.view.solution.clone() {
            let base = self.game().rewound(from);
            Rc::make_mut(&mut self.advice).learn(&base, &Answer::Solvable(best));
            self.solving = Some(Solving { base, needs_search: false, held: Some(moves) });
        }
    }
}
