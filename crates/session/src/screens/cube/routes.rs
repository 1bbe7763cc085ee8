//! My shortest routes: the corners and edges on every shortest way to the goal.

use super::{Cube, NoRoutes};
use crate::model::graph::{FoundRoutes, Layout, PathKind, Stretch, Subject, length_of};
use crate::model::{Corner, Game, HelpSeen, Route};
use crate::screens::common::Context;
use coincube_worker::jobs::FindRoutes;

impl Cube {
    pub(super) fn show_routes(&mut self) {
        let played = self.game().played().len();
        let flight_from = self.solution().map(|route| route.base.played().len());
        let view = self.view_mut();
        view.lay_out(Some(Layout::Routes));
        view.routes_from = flight_from.unwrap_or(played);
        view.path.take_if(|path| path.kind != PathKind::Solution);
    }

    /// The game where the routes begin, if they are asked for.
    fn routes_base(&self) -> Option<Game> {
        (self.layout() == Layout::Routes).then(|| self.game().rewound(self.view().routes_from))
    }

    fn found_routes(&self) -> Option<FoundRoutes> {
        FoundRoutes::new(self.tasks.routes.output()?)
    }

    /// `None` if there are none to draw, or a flight is under way that is not one of them.
    pub(super) fn routes_subject(&self) -> Option<Subject> {
        let (base, routes) = (self.routes_base()?, self.found_routes()?);
        if let Some(flight) = self.solution() {
            let before = flight.base.played().len().checked_sub(base.played().len())?;
            if before + flight.moves.len() != length_of(&routes) {
                return None;
            }
        }
        Some(Subject::Routes { start: base.now().clone(), routes, worst: self.summary()?.worst() })
    }

    pub(super) fn stretch_subject(&self) -> Option<Subject> {
        let flight = self.solution().filter(|route| !route.moves.is_empty())?;
        Some(Subject::Stretch(Stretch::of(&flight)))
    }

    pub(super) fn reconcile_routes(&mut self, context: &mut Context) {
        let job = self.routes_base().map(|base| FindRoutes(base.now().clone()));
        self.tasks.routes.want(job, &mut context.jobs);
        if self.found_routes().is_some() {
            context.progress.note_help(self.game(), HelpSeen::Solution);
        }
    }

    fn moves_since_routes(&self) -> Option<usize> {
        Some(self.game().played().len() - self.routes_base()?.played().len())
    }

    /// How many moves down the routes the marker is, if it is on them.
    fn depth_on_routes(&self) -> Option<usize> {
        let graph = self.graph().filter(|it| matches!(it.subject, Subject::Routes { .. }))?;
        Some(graph.distance(0)? - graph.distance(graph.corner_of(self.game().now().board())?)?)
    }

    /// Whether the routes must be found again from where the game is now.
    pub(super) fn has_left_routes(&self) -> bool {
        let is_waiting = self.tasks.routes.is_running() || self.tasks.solve.is_running();
        self.moves_since_routes().is_some_and(|moves| moves > 0)
            && self.depth_on_routes().is_none()
            && self.solution().is_none()
            && !is_waiting
    }

    /// A flight is drawn on the routes only if all the moves before it went straight down them.
    pub(super) fn restart_routes_after_detour(&mut self) {
        if self.moves_since_routes() != self.depth_on_routes() {
            let game = self.game().clone();
            self.view_mut().restart_routes(&game);
        }
    }

    /// Plays from the start of the routes to one of their corners. Returns whether they are on show.
    pub(super) fn follow_routes_to(&mut self, corner: Corner) -> bool {
        let (base, way) = match self.graph().map(|graph| &graph.subject) {
            Some(Subject::Routes { routes, .. }) => {
                (self.routes_base(), routes.corners[corner].clone())
            }
            Some(Subject::Stretch(stretch)) => {
                let before = |flight: Route| flight.base.after(&flight.moves[..stretch.before]);
                (self.solution().map(before), stretch.routes().corners.swap_remove(corner))
            }
            _ => return false,
        };
        base.inspect(|base| self.replay(base, &way)).is_some()
    }

    /// Why the routes that were asked for are not drawn.
    pub(super) fn no_routes(&self) -> NoRoutes {
        match self.tasks.routes.output().map(|outcome| &**outcome) {
            None if self.tasks.routes.is_running() => NoRoutes::Searching,
            None => NoRoutes::NotFound,
            Some(Ok(_)) => NoRoutes::AtGoal,
            Some(Err(error)) => NoRoutes::Failed(*error),
        }
    }
}
