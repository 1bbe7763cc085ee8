//! The Cube screen: the board beside the graph of all its arrangements.

mod build;
mod caption;
mod gallery;
mod opening;
mod paths;
mod picture;
mod routes;
mod status;
mod words;

pub use build::{BuildStep, Growth};
pub use caption::{Arrangement, Caption, ColourKey, Extent, GraphSize, NoRoutes, WorstCase};
pub use gallery::{EXHIBITS, Exhibit};
pub use picture::CornerPreview;
pub use status::{CubeStatus, Place};

use super::common::board::{Input, Surface};
use super::common::derived::Derived;
use super::common::explore::ExploreBoard;
use super::common::figure::FigureSource;
use super::common::player::Track;
use super::common::{Context, Controller, Go, ScreenDialog};
use crate::model::graph::{CubeView, GraphLayout, GraphSummary, Layout, PathKind, Subject};
use crate::model::notice::{Clip, Notice};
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
    ShowAllGroups(bool),
    /// A turn or a zoom has ended here.
    Camera(Camera),
    ShowCameraTools(bool),
    TurnSlowly,
    ShowOpening,
    /// Shows the cube with this many moves added, or with `None` as it really is.
    Build(Option<usize>),
    AddMove,
    RemoveMove,
    /// Plays the move to a neighbouring corner, or sets the board to any other.
    PickCorner(Corner),
    /// The pointer is on a corner, or has left it.
    PointAtCorner(Option<Corner>),
    /// Plays a move from the list of neighbours.
    Move(MoveId),
    /// The pointer is on a move in the legend, or has left it.
    PointAtMove(Option<MoveId>),
    /// Holds a move lit, or lets it go.
    Light(Option<MoveId>),
    PlayHardest,
    ShowPath(PathKind),
    AskWhy,
    ShowMenu,
    ShowGallery,
    OpenExhibit(Exhibit),
}

impl CubeAction {
    pub(crate) fn is_only_looking(self) -> bool {
        matches!(self, Self::PointAtCorner(_) | Self::PointAtMove(_) | Self::Camera(_))
    }
}

#[derive(Clone, Debug)]
pub struct Cube {
    pub board: ExploreBoard,
    /// While the opening is on, its board is shown in place of the user's. It is never stored.
    opening: Option<ExploreBoard>,
    /// Nothing has been asked of the screen yet, so a first visit may begin with the opening.
    is_first_sight: bool,
    pub tasks: CubeTasks,
    /// The player is to start as soon as it has its path.
    is_flight_due: bool,
    pub has_camera_tools: bool,
    /// The picture turns by itself, until the user takes hold of it.
    pub is_turning: bool,
    pointed_corner: Option<Corner>,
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
            opening: None,
            is_first_sight,
            tasks: CubeTasks::default(),
            is_flight_due: false,
            has_camera_tools: false,
            is_turning: false,
            pointed_corner: None,
            pointed_move: None,
            summary: Derived::default(),
            graph: Derived::default(),
        }
    }

    fn on_show(&self) -> &ExploreBoard {
        self.opening.as_ref().unwrap_or(&self.board)
    }

    fn on_show_mut(&mut self) -> &mut ExploreBoard {
        self.opening.as_mut().unwrap_or(&mut self.board)
    }

    pub fn game(&self) -> &Game {
        self.on_show().game()
    }

    pub fn view(&self) -> CubeView {
        self.on_show().document.view.cube
    }

    /// Takes the view of a link.
    pub(crate) fn set_view(&mut self, view: CubeView) {
        self.opening = None;
        self.is_first_sight = false;
        *self.view_mut() = view;
    }

    fn view_mut(&mut self) -> &mut CubeView {
        &mut self.on_show_mut().document.view.cube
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
        self.view().layout_for(self.game())
    }

    pub(crate) fn update(&mut self, action: CubeAction, context: &mut Context) -> Option<Go> {
        let view = self.view();
        match action {
            CubeAction::Layout(Layout::Routes) => self.show_routes(),
            CubeAction::Layout(layout) => self.view_mut().lay_out(Some(layout)),
            CubeAction::ShowAllGroups(shows_all_groups) => {
                let camera = view.camera.drawn_back();
                *self.view_mut() = CubeView { shows_all_groups, camera, path: None, ..view };
            }
            CubeAction::Camera(camera) => {
                self.set_camera(camera);
                self.is_turning = false;
            }
            CubeAction::ShowCameraTools(is_shown) => {
                self.has_camera_tools = is_shown;
                self.is_turning = false;
            }
            CubeAction::TurnSlowly => self.is_turning = true,
            CubeAction::ShowOpening => self.begin_opening(),
            CubeAction::Build(moves) => self.view_mut().build(moves),
            CubeAction::AddMove => self.view_mut().build(Some(view.built? + 1)),
            CubeAction::RemoveMove => {
                self.view_mut().build(Some(view.built?.saturating_sub(1).max(1)))
            }
            CubeAction::PickCorner(corner) => self.pick_corner(corner, context),
            CubeAction::PointAtCorner(corner) => {
                // A preview would drop a gesture, or hide the coins as they turn.
                let controls = &context.controls;
                let is_busy =
                    controls.player.is_playing || !controls.board.hand.picked().is_empty();
                self.pointed_corner = corner.filter(|_| !is_busy);
            }
            CubeAction::Move(id) => self.walk(id, context),
            CubeAction::PointAtMove(id) => self.pointed_move = id,
            CubeAction::Light(id) => self.view_mut().lit = id,
            CubeAction::PlayHardest => {
                let tails =
                    self.summary()?.hardest(self.game().now().board(), &mut context.random)?;
                self.commit(self.game().with_tails(&tails));
            }
            CubeAction::ShowPath(kind) => self.show_path(kind),
            CubeAction::AskWhy => return Some(Go::Why(self.game().clone(), self.question()?)),
            CubeAction::ShowMenu => return Some(Go::Dialog(ScreenDialog::Menu)),
            CubeAction::ShowGallery => return Some(Go::Dialog(ScreenDialog::Gallery)),
            CubeAction::OpenExhibit(exhibit) => return self.open_exhibit(exhibit, context),
        }
        let [before, after] = [view, self.view()].map(|view| (view.layout, view.built.is_some()));
        self.is_turning &= before == after;
        None
    }

    /// In a link, a camera without a layout means the released one. So this names the layout.
    fn set_camera(&mut self, camera: Camera) {
        *self.view_mut() = CubeView { layout: Some(self.layout()), camera, ..self.view() };
    }

    fn commit(&mut self, game: Game) {
        self.pointed_corner = None;
        self.on_show_mut().commit_game(game);
    }

    fn replay(&mut self, base: &Game, moves: &[MoveId]) {
        self.pointed_corner = None;
        self.on_show_mut().replay(base, moves);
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
            self.commit(self.game().with_tails(&board.tails().to_vec()));
        }
    }

    /// The graph and the list show which moves lead to the goal, once the distances are known.
    fn walk(&mut self, id: MoveId, context: &mut Context) {
        if id >= self.game().moves().all().len() {
            return;
        }
        if self.graph().is_some_and(|graph| graph.knows_distances()) {
            context.progress.note_help(self.game(), HelpSeen::Hint);
        }
        self.make_move(id, context);
    }

    fn reconcile_summary(&mut self, context: &mut Context) {
        let game = self.game().clone();
        let is_countable = game.now().board().coins().count() <= StateGraph::MAX_COINS;
        // Distances would give away a puzzle whose help is hidden, and the opening has no goal.
        let has_distances = is_countable && !game.hides_help && !self.is_opening();
        let job = has_distances.then(|| MeasureDistances(game.shape()));
        self.tasks.distances.want(job, &mut context.jobs);

        let distances = self.tasks.distances.output();
        self.summary.refresh((game.shape(), distances.is_some()), |(shape, _)| {
            GraphSummary::new(shape.clone(), distances.cloned())
        });
        let most_built = self.summary().map_or(0, |summary| summary.most_built());
        self.view_mut().keep_possible(&game, most_built);
    }

    fn reconcile_graph(&mut self, context: &mut Context) {
        self.reconcile_routes(context);
        let subject = match self.layout() {
            Layout::Routes => self.routes_subject(),
            layout => self.whole_subject(layout).or_else(|| self.first_moves_subject()),
        };
        let subject = subject
            .or_else(|| self.stretch_subject())
            .unwrap_or_else(|| Subject::Neighbourhood(self.game().now().clone()));
        let before = self.graph().cloned();
        self.graph.refresh(subject, |subject| GraphLayout::new(subject.clone()));
        if before.zip(self.graph()).is_some_and(|(before, now)| !Rc::ptr_eq(&before, now)) {
            self.pointed_corner = None;
        }
    }

    /// `None` if the board is too large to draw whole.
    fn whole_subject(&self, layout: Layout) -> Option<Subject> {
        let summary = self.summary()?.clone();
        // A path keeps to one group of boards, which can then be drawn larger.
        let has_path = self.route().is_some_and(|route| !route.moves.is_empty());
        let is_one_group = has_path || !self.view().shows_all_groups;
        let moves = self.view().built.or(is_one_group.then(|| summary.moves()));
        let part = summary.part(self.game().now().board(), moves)?;
        Some(Subject::Whole { summary, part, layout })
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
        cube_view::write(self.board.document.view.cube, self.board.for_others(context).write())
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        let CubeTasks { distances, solve, null_basis, routes } = &mut self.tasks;
        vec![distances, solve, null_basis, routes]
    }

    fn reconcile(&mut self, context: &mut Context) -> Option<Go> {
        self.board.fit_view();
        self.reconcile_opening(context);
        self.reconcile_summary(context);
        self.reconcile_path(context);
        self.reconcile_graph(context);
        if self.has_left_routes() {
            let game = self.game().clone();
            self.view_mut().restart_routes(&game);
            self.reconcile_graph(context);
        }
        self.reconcile_flight(context);
        None
    }

    fn surface(&self) -> Option<Surface> {
        let puzzle = self.preview().map_or_else(|| self.game().now().clone(), |it| it.puzzle);
        Some(Surface { puzzle, input: Input::Moves })
    }

    fn make_move(&mut self, id: MoveId, context: &mut Context) {
        if self.view().built.is_some_and(|added| id >= added) {
            return context.notices.post(Notice::MoveNotAdded);
        }
        self.commit(self.game().after(&[id]));
    }

    fn track(&self) -> Option<Track> {
        self.route().and_then(Track::along)
    }

    fn seek(&mut self, step: usize, _: &mut Context) {
        if let Some(route) = self.route() {
            self.replay(&route.base, &route.moves[..step]);
        }
    }

    fn close_player(&mut self) {
        self.view_mut().path = None;
    }

    fn things_to_share(&self, _: &Context) -> Vec<Clip> {
        vec![Clip::Link, Clip::Embed]
    }

    fn work_to_save(&self, context: &Context) -> Option<Exploration> {
        Some(self.board.for_others(context))
    }

    fn figure_source(&self, context: &Context) -> Option<FigureSource> {
        self.figure(context).map(Box::new).map(FigureSource::Graph)
    }
}
