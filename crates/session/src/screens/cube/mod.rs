//! The Cube screen: the board beside the graph of all its arrangements.

mod build;
mod caption;
mod paths;
mod picture;
mod routes;
mod status;
mod words;

pub use build::{BuildStep, Growth};
pub use caption::{Arrangement, GraphSize, Heading, PictureKey, RoutesDrawn, Title, WorstCase};
pub use picture::thumbnail;
pub use status::{CubeStatus, Place};

use super::common::board::{Input, Surface};
use super::common::derived::Derived;
use super::common::explore::ExploreBoard;
use super::common::figure::FigureSource;
use super::common::player::Track;
use super::common::{Context, Controller, Fold, Go};
use crate::model::graph::{CubeView, GraphLayout, GraphSummary, Layout, PathKind, Subject};
use crate::model::{Corner, Document, Exploration, Game, HelpSeen, MoveId, ScreenName, presets};
use crate::store::AnyDocument;
use crate::store::params::cube_view;
use crate::tasks::{AnyTask, Task};
use coincube_draw::graph::{Camera, Corners};
use coincube_formats::Params;
use coincube_solver::{Puzzle, StateGraph};
use coincube_worker::jobs::{FindNullBasis, FindRoutes, MeasureDistances, Solve};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CubeAction {
    Layout(Layout),
    /// A turn or a zoom has ended here.
    Camera(Camera),
    TurnSlowly,
    /// Shows the cube with this many moves added, or with `None` as it really is.
    Build(Option<usize>),
    AddMove,
    RemoveMove,
    ShowRoutes(bool),
    /// Plays the move to a neighbouring corner, or sets the board to any other.
    PickCorner(Corner),
    /// Plays a move from the list of neighbours.
    Move(MoveId),
    /// The pointer or the focus is on a move in that list, or has left it.
    PointAtNeighbour(Option<MoveId>),
    /// The pointer or the focus is on a move in the legend, or has left it.
    PointAtMove(Option<MoveId>),
    /// Holds a move lit, or lets it go.
    Light(MoveId),
    PlayHardest,
    ShowPath(PathKind),
    AskWhy,
}

#[derive(Clone, Debug)]
pub struct Cube {
    pub board: ExploreBoard,
    pub tasks: CubeTasks,
    /// The picture turns by itself, until the user takes hold of it.
    pub is_turning: bool,
    /// The move that is pointed at in the list of neighbours.
    neighbour: Option<MoveId>,
    /// The move that is pointed at in the legend.
    pointed_move: Option<MoveId>,
    /// From the shape, and whether its distances have arrived.
    summary: Derived<(Puzzle, bool), GraphSummary>,
    graph: Derived<Subject, GraphLayout>,
}

#[derive(Clone, Debug, Default)]
pub struct CubeTasks {
    pub distances: Task<MeasureDistances>,
    pub solve: Task<Solve>,
    pub null_basis: Task<FindNullBasis>,
    pub routes: Task<FindRoutes>,
}

impl Cube {
    pub(crate) fn new(document: Document<Exploration>) -> Self {
        let is_first_sight = document.present().game == presets::first_board()
            && document.view.cube == CubeView::default();
        Self {
            board: ExploreBoard::new(document),
            tasks: CubeTasks::default(),
            is_turning: is_first_sight,
            neighbour: None,
            pointed_move: None,
            summary: Derived::default(),
            graph: Derived::default(),
        }
    }

    pub fn game(&self) -> &Game {
        self.board.game()
    }

    pub fn view(&self) -> CubeView {
        self.board.document.view.cube
    }

    /// Takes the view of a link.
    pub(crate) fn set_view(&mut self, view: CubeView) {
        *self.view_mut() = view;
        self.is_turning &= view == CubeView::default();
    }

    fn view_mut(&mut self) -> &mut CubeView {
        &mut self.board.document.view.cube
    }

    /// `None` only until the screen is first reconciled.
    pub fn summary(&self) -> Option<&Rc<GraphSummary>> {
        self.summary.get()
    }

    /// `None` only until the screen is first reconciled.
    pub fn graph(&self) -> Option<&Rc<GraphLayout>> {
        self.graph.get()
    }

    pub fn layout(&self) -> Layout {
        self.view().layout.unwrap_or(Layout::first_for(self.game().now().board().coins().count()))
    }

    pub(crate) fn update(&mut self, action: CubeAction, context: &mut Context) -> Option<Go> {
        let view = self.view();
        match action {
            CubeAction::Layout(layout) => self.view_mut().lay_out(Some(layout)),
            CubeAction::ShowRoutes(is_shown) => {
                let played = self.game().played().len();
                let view = self.view_mut();
                view.lay_out(is_shown.then_some(Layout::Routes));
                view.routes_from = played;
                view.path.take_if(|path| path.kind != PathKind::Solution);
            }
            CubeAction::Camera(camera) => {
                // In a link, a camera without a layout means the released one.
                *self.view_mut() = CubeView { layout: Some(self.layout()), camera, ..view };
                self.is_turning = false;
            }
            CubeAction::TurnSlowly => self.is_turning = true,
            CubeAction::Build(moves) => self.view_mut().build(moves),
            CubeAction::AddMove => self.view_mut().build(view.built.map(|moves| moves + 1)),
            CubeAction::RemoveMove => {
                self.view_mut().build(view.built.map(|moves| moves.saturating_sub(1)))
            }
            CubeAction::PickCorner(corner) => self.pick_corner(corner, context),
            CubeAction::Move(id) => self.walk(id, context),
            CubeAction::PointAtNeighbour(id) => self.neighbour = id,
            CubeAction::PointAtMove(id) => self.pointed_move = id,
            CubeAction::Light(id) => {
                self.view_mut().lit = Some(id).filter(|&id| view.lit != Some(id));
                // Touch sends no pointer-leave event, so clear the highlight here.
                self.pointed_move = None;
            }
            CubeAction::PlayHardest => {
                let tails =
                    self.summary()?.hardest(self.game().now().board(), &mut context.random)?;
                self.board.commit_game(self.game().with_tails(&tails));
            }
            CubeAction::ShowPath(kind) => self.show_path(kind),
            CubeAction::AskWhy => return Some(Go::Why(self.game().clone(), self.question()?)),
        }
        let [before, after] = [view, self.view()].map(|view| (view.layout, view.built.is_some()));
        self.is_turning &= before == after;
        None
    }

    fn pick_corner(&mut self, corner: Corner, context: &mut Context) {
        let Some(graph) = self.graph().cloned() else { return };
        let coins = self.game().now().board();
        if corner >= graph.scene.corners() || graph.corner_of(coins) == Some(corner) {
            return;
        }
        if let Some(id) = graph.move_to(coins, corner) {
            self.walk(id, context);
        } else if !self.follow_routes_to(corner)
            && let Some(board) = graph.board(corner)
        {
            self.board.commit_game(self.game().with_tails(&board.tails().to_vec()));
        }
    }

    /// The graph and the list show which moves lead to the goal, once the distances are known.
    fn walk(&mut self, id: MoveId, context: &mut Context) {
        if id >= self.game().moves().all().len() {
            return;
        }
        if self.graph().is_some_and(|graph| graph.farthest().is_some()) {
            context.progress.note_help(self.game(), HelpSeen::Hint);
        }
        self.make_move(id, context);
    }

    fn reconcile_graph(&mut self, context: &mut Context) {
        self.reconcile_routes(context);
        let now = self.game().now();
        let whole = || {
            let summary = self.summary()?.clone();
            // A path keeps to one group of boards, which can then be drawn larger.
            let has_path = self.route().is_some_and(|route| !route.moves.is_empty());
            let part = summary
                .part(now.board(), self.view().built.or(has_path.then(|| summary.moves())))?;
            Some(Subject::Whole { summary, part, layout: self.layout() })
        };
        let subject = self.routes_subject().or_else(whole);
        let subject = subject.unwrap_or_else(|| Subject::Neighbourhood(now.clone()));
        self.graph.refresh(subject, |subject| GraphLayout::new(subject.clone()));
    }
}

impl Controller for Cube {
    fn name(&self) -> ScreenName {
        ScreenName::Cube
    }

    fn document(&self) -> Option<&dyn AnyDocument> {
        Some(&self.board.document)
    }

    fn document_mut(&mut self) -> Option<&mut dyn AnyDocument> {
        Some(&mut self.board.document)
    }

    fn link_params(&self, context: &Context) -> Params {
        cube_view::write(self.view(), self.board.for_others(context).write())
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        let CubeTasks { distances, solve, null_basis, routes } = &mut self.tasks;
        vec![distances, solve, null_basis, routes]
    }

    fn reconcile(&mut self, context: &mut Context) -> Option<Go> {
        self.board.fit_view();
        let game = self.game().clone();
        let is_countable = game.now().board().coins().count() <= StateGraph::MAX_COINS;
        // Distances would give away a puzzle whose help is hidden.
        let job = (is_countable && !game.hides_help).then(|| MeasureDistances(game.shape()));
        self.tasks.distances.want(job, &mut context.jobs);

        let distances = self.tasks.distances.output();
        self.summary.refresh((game.shape(), distances.is_some()), |(shape, _)| {
            GraphSummary::new(shape.clone(), distances.cloned())
        });
        let moves = game.moves().all().len();
        self.neighbour.take_if(|id| *id >= moves);
        let is_drawn_whole = self.summary().is_some_and(|summary| summary.axes().is_some());
        self.view_mut().keep_possible(&game, is_drawn_whole);

        self.reconcile_path(context);
        self.reconcile_graph(context);
        // The game may have left the routes that are drawn.
        let is_lost = |graph: &Rc<GraphLayout>| graph.corner_of(game.now().board()).is_none();
        if self.graph().is_some_and(is_lost) && !self.tasks.routes.is_running() {
            self.view_mut().restart_routes(&game);
            self.reconcile_graph(context);
        }
        None
    }

    fn first_fold(&self) -> Option<Fold> {
        Some(Fold::Distances)
    }

    fn surface(&self) -> Option<Surface> {
        Some(Surface { puzzle: self.game().now().clone(), input: Input::Moves })
    }

    fn make_move(&mut self, id: MoveId, _: &mut Context) {
        self.board.commit_game(self.game().after(&[id]));
    }

    fn track(&self) -> Option<Track> {
        self.route().and_then(Track::along)
    }

    fn seek(&mut self, step: usize, _: &mut Context) {
        if let Some(route) = self.route() {
            self.board.replay(&route.base, &route.moves[..step]);
        }
    }

    fn close_player(&mut self) {
        self.view_mut().path = None;
    }

    fn work_to_save(&self, context: &Context) -> Option<Exploration> {
        Some(self.board.for_others(context))
    }

    fn figure_source(&self, context: &Context) -> Option<FigureSource> {
        self.figure(context).map(Box::new).map(FigureSource::Graph)
    }
}
