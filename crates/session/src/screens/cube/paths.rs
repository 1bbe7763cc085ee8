//! Paths through the graph: the flight to the goal, a null set's loop, and the Gray-code tour.

use super::Cube;
use crate::model::graph::{CubeView, Layout, Path, PathKind};
use crate::model::question::Question;
use crate::model::{HelpSeen, MoveId, Route};
use crate::screens::common::Context;
use coincube_draw::graph::{Camera, Focus};
use coincube_solver::Answer;
use coincube_worker::jobs::{FindNullBasis, Solve};

impl Cube {
    pub(super) fn show_path(&mut self, kind: PathKind) {
        let from = self.game().played().len();
        let is_built_loop = kind == PathKind::Loop
            && self.build_step().is_some_and(|step| !step.null_set().is_empty());
        if !is_built_loop {
            self.choose_view_for(kind);
        }
        let last_loop = self.view().path_of(kind).filter(|_| kind == PathKind::Loop);
        let repeats = last_loop.map_or(0, |path| path.repeats + 1);
        self.view_mut().path = Some(Path { kind, from, repeats });
        // A tour is too long to start unasked.
        self.is_flight_due = kind != PathKind::Tour;
        self.is_turning = false;
    }

    fn choose_view_for(&mut self, kind: PathKind) {
        let leaves_routes = kind != PathKind::Solution && self.layout() == Layout::Routes;
        if leaves_routes || self.view().built.is_some() {
            let layout = self.view().layout.filter(|_| !leaves_routes);
            *self.view_mut() = CubeView { layout, ..CubeView::default() };
        }
        if kind == PathKind::Solution {
            self.restart_routes_after_detour();
            self.set_camera(Camera { focus: Focus::Trail, ..self.view().camera.drawn_back() });
        }
    }

    /// Whether a loop is on show, and the basis has another.
    pub fn has_other_loops(&self) -> bool {
        self.tasks.null_basis.output().is_some_and(|basis| basis.sets.len() > 1)
    }

    pub(super) fn reconcile_path(&mut self, context: &mut Context) {
        let (game, view) = (self.game(), self.view());
        let solve =
            view.path_of(PathKind::Solution).map(|it| Solve::standard(game.rewound(it.from).now()));
        let needs_basis = view.path_of(PathKind::Loop).is_some() && view.built.is_none();
        let basis = needs_basis.then(|| FindNullBasis(game.shape()));
        self.tasks.solve.want(solve, &mut context.jobs);
        self.tasks.null_basis.want(basis, &mut context.jobs);
        if self.solution().is_some_and(|route| !route.moves.is_empty()) {
            context.progress.note_help(self.game(), HelpSeen::Solution);
        }
    }

    pub(super) fn reconcile_flight(&mut self, context: &mut Context) {
        self.is_flight_due &= self.view().path.is_some();
        if self.is_flight_due && self.route().is_some() {
            self.is_flight_due = false;
            context.controls.player.is_playing = true;
        }
        if context.controls.player.is_playing {
            self.pointed_corner = None;
        }
    }

    /// `None` until the path is found. It has no moves if there is no such path.
    fn moves_of(&self, path: Path) -> Option<Vec<MoveId>> {
        let summary = self.summary()?;
        let as_loop = |set: &[MoveId]| {
            let start = self.game().rewound(path.from);
            self.graph().map_or_else(|| set.to_vec(), |it| it.as_loop(start.now().board(), set))
        };
        Some(match path.kind {
            PathKind::Solution if self.tasks.solve.is_running() => return None,
            PathKind::Solution => match &**self.tasks.solve.output()? {
                Answer::Solvable(solution) => summary.as_descent(&solution.moves),
                Answer::Unsolvable { .. } => Vec::new(),
            },
            PathKind::Loop if self.view().built.is_some() => {
                let step = self.build_step().filter(|step| !step.null_set().is_empty())?;
                as_loop(step.null_set())
            }
            PathKind::Loop => match self.tasks.null_basis.output()?.sets.as_slice() {
                [] => Vec::new(),
                sets => as_loop(&sets[path.repeats % sets.len()]),
            },
            PathKind::Tour => summary.gray_tour()?,
        })
    }

    /// `None` until the path is found, and while the game is off it.
    pub fn route(&self) -> Option<Route> {
        let path = self.view().path?;
        let (moves, base) = (self.moves_of(path)?, self.game().rewound(path.from));
        match path.kind {
            PathKind::Tour => Route::in_order(self.game(), &base, moves),
            PathKind::Solution | PathKind::Loop => Route::in_any_order(self.game(), &base, &moves),
        }
    }

    /// The path, if it is the answer to Solve. It has no moves if there is no solution.
    pub(super) fn solution(&self) -> Option<Route> {
        self.view().path_of(PathKind::Solution).and_then(|_| self.route())
    }

    /// What "Why?" would ask, if an answer is on show.
    pub fn question(&self) -> Option<Question> {
        let route = self.solution()?;
        Some(Question {
            from: route.base.played().len(),
            solution: Some(route.moves),
            ..Question::default()
        })
    }
}
