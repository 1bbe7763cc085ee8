//! The live answer, and the ticking off of its presses.
//!
//! The first tick holds the answer, in the document's view, so that the list stays as it is while
//! the user looks at another screen, and even after a reload.

use super::Solver;
use crate::model::{Cell, MoveId, Route, ShownSolution};
use crate::screens::common::Context;
use coincube_solver::{Answer, Board, Count, Nearest, Solution, tally};
use coincube_worker::jobs::SolveInFull;

/// All the presses of one move in the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Presses {
    pub id: MoveId,
    pub count: usize,
    pub ticked: usize,
}

/// Where the moves on show lead, if that is not the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearestBoard {
    pub board: Board,
    pub wrong: Vec<Cell>,
    /// No board that can be reached has fewer coins wrong.
    pub lower_bound: usize,
}

impl Solver {
    /// The best solution that is known.
    pub fn best(&self) -> Option<Solution> {
        let held = self.document.view.solution.as_ref().map(|shown| shown.best.clone());
        let proved = self.game().proof().map(|moves| Solution::new(moves.to_vec(), moves.len()));
        let found = self.tasks.answer.output().and_then(|full| full.answer.solution().cloned());
        [held, proved, found].into_iter().flatten().reduce(|best, other| best.best_with(&other))
    }

    pub fn solution_count(&self) -> Option<Count> {
        self.tasks.answer.output()?.solutions
    }

    /// Empty unless there is known to be no solution, and the puzzle has been filled in.
    pub fn witness(&self) -> &[Cell] {
        match self.tasks.answer.output().map(|full| &full.answer) {
            Some(Answer::Unsolvable { witness }) if self.unwired().is_empty() => witness,
            _ => &[],
        }
    }

    /// Whether "Why?" has anything to explain.
    pub fn has_reasons(&self) -> bool {
        self.solution().is_some() || !self.witness().is_empty()
    }

    fn found_nearest(&self) -> Option<&Nearest> {
        self.tasks.answer.output()?.nearest.as_ref().filter(|_| !self.witness().is_empty())
    }

    pub fn nearest(&self) -> Option<NearestBoard> {
        let nearest = self.found_nearest()?;
        Some(NearestBoard {
            board: self.game().start().after(&nearest.moves).board().clone(),
            wrong: nearest.wrong.clone(),
            lower_bound: nearest.lower_bound,
        })
    }

    /// The way to the goal, or else to the nearest board. What is ticked off comes first.
    pub fn route(&self) -> Option<Route> {
        let game = self.game();
        let held = self.document.view.solution.as_ref().map(|shown| shown.moves.clone());
        let way = held
            .or_else(|| Some(self.best()?.moves))
            .or_else(|| Some(self.found_nearest()?.moves.clone()))?;
        // Undo can bring back ticks that belong to another answer. The rest still leads there.
        let left = game.moves().between(game.played(), &way);
        let moves = [game.played(), &left].concat();
        Some(Route { base: self.unticked(), moves, at: game.played().len() })
    }

    /// The way to the goal, if it has any moves.
    pub fn solution(&self) -> Option<Route> {
        self.route().filter(|route| !route.moves.is_empty() && self.witness().is_empty())
    }

    /// What the first coin shows once the puzzle is solved. Under the goal "either", all show it.
    pub fn final_position(&self) -> Option<usize> {
        let end = self.game().start().after(&self.solution()?.moves);
        end.board().position(end.board().coins().ones().next()?)
    }

    /// The list to tick off. Its order does not change as that is done.
    pub fn checklist(&self) -> Vec<Presses> {
        let Some(Route { mut moves, .. }) = self.route() else { return Vec::new() };
        let mut ticks = vec![0; self.game().moves().all().len()];
        for &id in self.game().played() {
            ticks[id] += 1;
        }
        moves.sort_unstable();
        tally(&moves)
            .into_iter()
            .map(|(id, count)| Presses { id, count, ticked: ticks[id] })
            .collect()
    }

    pub(super) fn tick(&mut self, id: MoveId, context: &mut Context) {
        context.controls.player.is_playing = false;
        let Some(route) = self.hold_route(context) else { return };
        let mut ticks = self.game().played().to_vec();
        if route.left().contains(&id) {
            ticks.push(id);
        } else {
            ticks.retain(|&other| other != id);
        }
        self.document.commit(route.base.after(&ticks));
    }

    /// Ends the search, so that the moves on show stay put, and returns them.
    pub(super) fn hold_route(&mut self, context: &mut Context) -> Option<Route> {
        let route = self.route()?;
        if self.tasks.answer.output().is_some() {
            self.tasks.answer.stop(&mut context.jobs);
        }
        if self.document.view.solution.is_none() {
            let hold = |best: Solution| ShownSolution { from: 0, moves: best.moves.clone(), best };
            self.document.view.solution = self.best().map(hold);
        }
        Some(route)
    }

    pub(super) fn reconcile_answer(&mut self, context: &mut Context) {
        let start = self.game().start().clone();
        if start != self.viewed {
            self.document.view.solution = None;
            self.viewed = start.clone();
            context.controls.player.is_playing = false;
        }
        self.tasks.answer.want(Some(SolveInFull(start)), &mut context.jobs);
        // With nothing ticked off, a better answer may take the place of the one that was held.
        let best = self.best().filter(|_| self.game().played().is_empty());
        if let (Some(held), Some(best)) = (&mut self.document.view.solution, best) {
            *held = ShownSolution { from: 0, moves: best.moves.clone(), best };
        }
    }
}
