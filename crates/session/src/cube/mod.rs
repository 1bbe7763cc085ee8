//! The Cube screen: the board beside the graph of all its arrangements.

mod atlas;
pub mod build;
mod chart;
mod follow;
pub mod paths;
mod picture;
mod routes;
mod view;
mod words;

pub use atlas::Atlas;
pub use chart::Chart;
pub(crate) use picture::MARKER_NAME;
pub use picture::{drawing, thumbnail};
pub use view::{Layout, Path, PathKind, View};
pub use words::{Heading, heading};

use crate::derived::Derived;
use crate::edit::{self, Edit, Help};
use crate::effect::Effects;
use crate::presets::{self, Preset};
use crate::{Corner, Game, MoveId, Session};
use chart::Subject;
use coincube_draw::graph::{Camera, Corners};
use coincube_solver::{Puzzle, Random, StateGraph};
use coincube_worker::jobs::MeasureDistances;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CubeAction {
    /// From the gallery.
    Open(Preset),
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
    /// The same, in the legend.
    PointAtMove(Option<MoveId>),
    /// Holds a move lit, or lets it go.
    Light(MoveId),
    PlayHardest,
    ShowPath(PathKind),
}

#[derive(Clone, Debug, Default)]
pub struct Cube {
    pub view: View,
    /// The picture turns by itself, until the user takes hold of it.
    pub is_turning: bool,
    /// The move that is pointed at in the list of neighbours.
    neighbour: Option<MoveId>,
    /// The move that is pointed at in the legend.
    pointed_move: Option<MoveId>,
    /// The game that the view was last fitted to. `None` if the view came with its game.
    seen: Option<Game>,
    /// From the shape, and whether its distances have arrived.
    atlas: Derived<(Puzzle, bool), Atlas>,
    chart: Derived<Subject, Chart>,
}

impl Cube {
    /// `None` on other screens.
    pub fn atlas(&self) -> Option<&Rc<Atlas>> {
        self.atlas.get()
    }

    /// `None` on other screens.
    pub fn chart(&self) -> Option<&Rc<Chart>> {
        self.chart.get()
    }

    pub fn layout(&self) -> Layout {
        let first = Layout::first_for(self.atlas().map_or(0, |atlas| atlas.coins()));
        self.view.layout.unwrap_or(first)
    }

    /// Takes the view of a link or of storage, which is meant for the game that comes with it.
    pub(crate) fn open(&mut self, view: View) {
        self.view = view;
        self.seen = None;
        self.is_turning = false;
    }

    /// Only the layout and the camera are kept. Anything else could spoil the next game.
    pub(crate) fn leave(&mut self) {
        let mut view = View::default();
        if self.view.layout != Some(Layout::Routes) && self.view.built.is_none() {
            view = View { layout: self.view.layout, camera: self.view.camera, ..view };
        }
        *self = Self { view, seen: self.seen.take(), ..Self::default() };
    }

    fn lay_out(&mut self, layout: Option<Layout>) {
        self.view.layout = layout;
        self.view.camera = Camera::default();
        self.view.built = self.view.built.filter(|_| layout.is_none_or(Layout::can_be_built));
        self.is_turning = false;
    }

    fn build(&mut self, moves: Option<usize>) {
        if self.view.built.is_none() {
            self.lay_out(self.view.layout.filter(|layout| layout.can_be_built()));
        }
        let camera = self.view.camera.drawn_back();
        self.view = View { built: moves, camera, path: None, lit: None, ..self.view };
    }
}

pub(crate) fn update(session: &mut Session, action: CubeAction) {
    let played = session.game().played().len();
    let cube = &mut session.cube;
    match action {
        CubeAction::Open(preset) => {
            edit::update(session, Edit::Preset(preset));
            session.cube.open(View::default());
        }
        CubeAction::Layout(layout) => cube.lay_out(Some(layout)),
        CubeAction::ShowRoutes(is_shown) => {
            cube.lay_out(is_shown.then_some(Layout::Routes));
            cube.view.routes_from = played;
            cube.view.path.take_if(|path| path.kind != PathKind::Solution);
        }
        CubeAction::Camera(camera) => {
            // In a link, a camera without a layout means the released one.
            cube.view = View { layout: Some(cube.layout()), camera, ..cube.view };
            cube.is_turning = false;
        }
        CubeAction::TurnSlowly => cube.is_turning = true,
        CubeAction::Build(moves) => cube.build(moves),
        CubeAction::AddMove => cube.build(cube.view.built.map(|moves| moves + 1)),
        CubeAction::RemoveMove => cube.build(cube.view.built.map(|moves| moves.saturating_sub(1))),
        CubeAction::PickCorner(corner) => pick(session, corner),
        CubeAction::Move(id) => walk(session, id),
        CubeAction::PointAtNeighbour(id) => cube.neighbour = id,
        CubeAction::PointAtMove(id) => cube.pointed_move = id,
        CubeAction::Light(id) => {
            cube.view.lit = Some(id).filter(|&id| cube.view.lit != Some(id));
            // A finger does not leave, so letting go must put the light out by itself.
            cube.pointed_move = None;
        }
        CubeAction::PlayHardest => play_hardest(session),
        CubeAction::ShowPath(kind) => {
            let leaves_routes = kind != PathKind::Solution && cube.layout() == Layout::Routes;
            if leaves_routes || cube.view.built.is_some() {
                let layout = cube.view.layout.filter(|_| !leaves_routes);
                cube.view = View { layout, ..View::default() };
            }
            // Nested, a loop has steps of very different lengths, and looks like a sliver.
            if kind == PathKind::Loop
                && cube.view.layout.is_none()
                && cube.layout() == Layout::Nested
            {
                cube.lay_out(Some(Layout::Rosette));
            }
            paths::ask(session, kind);
        }
    }
}

fn pick(session: &mut Session, corner: Corner) {
    let Some(chart) = session.cube.chart().cloned() else { return };
    let game = session.game();
    let here = chart.corner_of(game.now().board());
    if corner >= chart.scene.corners() || here == Some(corner) {
        return;
    }
    if let Some(id) = chart.move_to(game.now().board(), corner) {
        walk(session, id);
    } else if !routes::go_to(session, corner)
        && let Some(board) = chart.board(corner)
    {
        session.commit_game(session.game().with_tails(&board.tails().to_vec()));
    }
}

/// The graph and the list show which moves lead home, once the distances are known.
fn walk(session: &mut Session, id: MoveId) {
    if id >= session.game().moves().all().len() {
        return;
    }
    if session.cube.chart().is_some_and(|chart| chart.farthest().is_some()) {
        session.mark_helped(Help::Hint);
    }
    session.play_move(id);
}

fn play_hardest(session: &mut Session) {
    let mut random = Random::new(session.new_seed());
    let game = session.game();
    let atlas = session.cube.atlas();
    if let Some(tails) = atlas.and_then(|atlas| atlas.hardest(game.now().board(), &mut random)) {
        session.commit_game(game.with_tails(&tails));
    }
}

pub(crate) fn settle(session: &mut Session, effects: &mut Effects) {
    let game = &session.workspaces.present().game;
    let is_countable = game.now().board().coins().count() <= StateGraph::MAX_COINS;
    // Distances would give away a puzzle whose help is hidden.
    let job = (is_countable && !game.hides_help).then(|| MeasureDistances(game.shape()));
    session.tasks.distances.want(job, effects);

    let cube = &mut session.cube;
    let is_arriving = cube.atlas().is_none() || cube.seen.is_none();
    let measured = session.tasks.distances.output();
    cube.atlas.refresh((game.shape(), measured.is_some()), |(shape, _)| {
        Atlas::new(shape.clone(), measured.cloned())
    });
    follow::follow(cube, game);
    if is_arriving && cube.view == View::default() && *game == presets::opening_cube() {
        cube.is_turning = true;
    }

    paths::settle(session, effects);
    settle_chart(session, effects);
    // A link may name routes that its game has left.
    let is_lost = |chart: &Rc<Chart>| chart.corner_of(session.game().now().board()).is_none();
    if !session.tasks.routes.is_running() && session.cube.chart().is_some_and(is_lost) {
        session.cube.view.routes_from = session.game().played().len();
        settle_chart(session, effects);
    }
}

fn settle_chart(session: &mut Session, effects: &mut Effects) {
    routes::settle(session, effects);
    let now = session.game().now();
    let cube = &session.cube;
    let whole = || {
        let atlas = cube.atlas()?.clone();
        // A path keeps to one island, which can then be drawn larger.
        let has_path = paths::route(session).is_some_and(|route| !route.moves.is_empty());
        let part = atlas.part(now.board(), cube.view.built.or(has_path.then(|| atlas.moves())))?;
        Some(Subject::Whole { atlas, part, layout: cube.layout() })
    };
    let subject = routes::subject(session).or_else(whole);
    let subject = subject.unwrap_or_else(|| Subject::Neighbourhood(now.clone()));
    session.cube.chart.refresh(subject, |subject| Chart::new(subject.clone()));
}

pub(crate) fn status(session: &Session) -> String {
    paths::status(session).unwrap_or_else(|| words::whereabouts(session))
}
