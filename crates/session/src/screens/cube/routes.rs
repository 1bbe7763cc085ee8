//! My shortest routes: the corners and edges on every shortest way to the goal.

use super::{Cube, RoutesDrawn};
use crate::model::graph::{Layout, Subject};

use crate::model::{Corner, Game, HelpSeen};
use crate::screens::common::Context;
use coincube_solver::Routes;
use coincube_worker::jobs::FindRoutes;

impl Cube {
    /// The game where the routes begin, if they are on show.
    fn routes_base(&self) -> Option<Game> {
        let is_shown = self.view().layout == Some(Layout::Routes);
        is_shown.then(|| self.game().rewound(self.view().routes_from))
    }

    fn found_routes(&self) -> Option<&Routes> {
        Result::as_ref(self.tasks.routes.output()?).ok()
    }

    pub(super) fn routes_subject(&self) -> Option<Subject> {
        Some(Subject::Routes {
            start: self.routes_base()?.now().clone(),
            found: self.tasks.routes.output().cloned(),
            worst: self.summary()?.worst(),
        })
    }

    pub(super) fn reconcile_routes(&mut self, context: &mut Context) {
        let job = self.routes_base().map(|base| FindRoutes(base.now().clone()));
        self.tasks.routes.want(job, &mut context.jobs);
        if self.found_routes().is_some_and(|routes| !routes.edges.is_empty()) {
            context.progress.note_help(self.game(), HelpSeen::Solution);
        }
    }

    /// Plays from the start of the routes to one of their corners. Returns whether they are on show.
    pub(super) fn follow_routes_to(&mut self, corner: Corner) -> bool {
        let (Some(base), Some(routes)) = (self.routes_base(), self.found_routes()) else {
            return false;
        };
        let way = routes.corners[corner].clone();
        self.board.replay(&base, &way);
        true
    }

    pub(super) fn routes_drawn(&self) -> RoutesDrawn {
        match self.tasks.routes.output().map(|outcome| &**outcome) {
            None if self.tasks.routes.is_running() => RoutesDrawn::Searching,
            None => RoutesDrawn::NotFound,
            Some(Ok(routes)) if routes.edges.is_empty() => RoutesDrawn::AtGoal,
            Some(Ok(routes)) => RoutesDrawn::Found {
                solutions: routes.solutions,
                moves: routes.corners.iter().map(Vec::len).max().unwrap_or(0),
                boards: routes.corners.len(),
            },
            Some(Err(error)) => RoutesDrawn::Failed(*error),
        }
    }
}
