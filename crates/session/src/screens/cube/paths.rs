//! Paths through the graph: the shortest way to the goal, a null set's loop, and the Gray-code tour.

use super::{Cube, CubeStatus};
use crate::model::graph::{CubeView, Layout, Path, PathKind};
use crate::model::question::Question;
use crate::model::{HelpSeen, MoveId, Route};
use crate::screens::common::Context;
use coincube_solver::Answer;
use coincube_worker::jobs::{FindNullBasis, Solve};

impl Cube {
    pub(super) fn show_path(&mut self, kind: PathKind) {
        let from = self.game().played().len();
        let leaves_routes = kind != PathKind::Solution && self.layout() == Layout::Routes;
        if leaves_routes || self.view().built.is_some() {
            let layout = self.view().layout.filter(|_| !leaves_routes);
            *self.view_mut() = CubeView { layout, ..CubeView::default() };
        }
        // Nested, a loop has steps of very different lengths, and looks like a sliver.
        if kind == PathKind::Loop && self.view().layout.is_none() && self.layout() == Layout::Nested
        {
            self.view_mut().lay_out(Some(Layout::Rosette));
        }
        let last_loop = self.path_of(kind).filter(|_| kind == PathKind::Loop);
        let repeats = last_loop.map_or(0, |path| path.repeats + 1);
        self.view_mut().path = Some(Path { kind, from, repeats });
    }

    fn path_of(&self, kind: PathKind) -> Option<Path> {
        self.view().path.filter(|path| path.kind == kind)
    }

    pub(super) fn reconcile_path(&mut self, context: &mut Context) {
        let game = self.game();
        let solve =
            self.path_of(PathKind::Solution).map(|it| Solve::standard(game.rewound(it.from).now()));
        let basis = self.path_of(PathKind::Loop).map(|_| FindNullBasis(game.shape()));
        self.tasks.solve.want(solve, &mut context.jobs);
        self.tasks.null_basis.want(basis, &mut context.jobs);
        if self.solution().is_some_and(|route| !route.moves.is_empty()) {
            context.progress.note_help(self.game(), HelpSeen::Solution);
        }
    }

    /// A path's moves, and what there is to say of them.
    fn found_path(&self, path: Path) -> Option<(Vec<MoveId>, CubeStatus)> {
        let game = self.game();
        Some(match path.kind {
            PathKind::Solution if self.tasks.solve.is_running() => return None,
            PathKind::Solution => match &**self.tasks.solve.output()? {
                Answer::Solvable(solution) => {
                    let is_solved = game.now().is_solved();
                    (
                        solution.moves.clone(),
                        CubeStatus::Solution { solution: solution.clone(), is_solved },
                    )
                }
                Answer::Unsolvable { .. } => (Vec::new(), CubeStatus::NoSolution),
            },
            PathKind::Loop => match self.tasks.null_basis.output()?.sets.as_slice() {
                [] => (Vec::new(), CubeStatus::NoLoop),
                sets => {
                    let set = &sets[path.repeats % sets.len()];
                    let moves = self.summary()?.as_loop(game.rewound(path.from).now().board(), set);
                    (moves, CubeStatus::Loop(set.len()))
                }
            },
            PathKind::Tour => {
                let moves = self.summary()?.gray_tour()?;
                let step = game.played().len() - path.from;
                let last =
                    game.played().last().filter(|_| step > 0).map(|&id| game.moves().name(id));
                let status = CubeStatus::Tour { step, steps: moves.len(), last };
                (moves, status)
            }
        })
    }

    /// `None` until the path is found, and while the game is off it.
    pub(super) fn shown_path(&self) -> Option<(Route, CubeStatus)> {
        let path = self.view().path?;
        let (moves, status) = self.found_path(path)?;
        Some((Route::in_order(self.game(), &self.game().rewound(path.from), moves)?, status))
    }

    pub fn route(&self) -> Option<Route> {
        self.shown_path().map(|(route, _)| route)
    }

    /// The path, if it is the answer to Solve. It has no moves if there is no solution.
    fn solution(&self) -> Option<Route> {
        self.path_of(PathKind::Solution).and_then(|_| self.route())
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
