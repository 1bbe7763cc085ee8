//! How the graph is seen. A link holds all of it.

use super::MAX_DRAWN_COINS;
use crate::model::{Game, MoveId};
use coincube_draw::graph::{Camera, Focus};

/// Up to this many coins, the first view has them as its axes.
const MAX_HYPERCUBE_COINS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Nested,
    Rosette,
    Hypercube,
    Layers,
    /// Only what lies on shortest ways home.
    Routes,
}

impl Layout {
    /// The layout that shows how a board of this many coins is built.
    pub fn first_for(coins: usize) -> Self {
        if coins <= MAX_HYPERCUBE_COINS { Self::Hypercube } else { Self::Nested }
    }

    /// Whether a new axis is seen to double the picture.
    pub fn can_be_built(self) -> bool {
        !matches!(self, Self::Layers | Self::Routes)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathKind {
    Solution,
    Loop,
    Tour,
}

/// A path that has been asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path {
    pub kind: PathKind,
    /// How many moves the game had played then.
    pub from: usize,
    /// How often in a row a loop had been asked for. Each is the next set of the basis.
    pub repeats: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CubeView {
    /// `None` is whichever suits the board.
    pub layout: Option<Layout>,
    pub camera: Camera,
    /// Otherwise only the boards that the marker can reach are drawn.
    pub shows_all_groups: bool,
    /// While the cube is being built up, how many moves have been added.
    pub built: Option<usize>,
    /// The move that is held lit.
    pub lit: Option<MoveId>,
    pub path: Option<Path>,
    /// How many moves the game had played where its shortest routes begin.
    pub routes_from: usize,
    /// While the opening is shown in place of this board, how many of its moves have been added.
    pub opening: Option<usize>,
}

impl CubeView {
    /// A board that is too large to draw whole opens on its shortest routes.
    pub(crate) fn layout_for(self, game: &Game) -> Layout {
        let coins = game.now().board().coins().count();
        let has_loop = self.path_of(PathKind::Loop).is_some();
        self.layout.unwrap_or(match Layout::first_for(coins) {
            first if self.built.is_some() => first,
            // Nested, a loop has steps of very different lengths, and looks like a sliver.
            Layout::Nested if has_loop => Layout::Rosette,
            _ if coins > MAX_DRAWN_COINS && !game.hides_help => Layout::Routes,
            first => first,
        })
    }

    pub fn path_of(self, kind: PathKind) -> Option<Path> {
        self.path.filter(|path| path.kind == kind)
    }

    /// Drops what no longer applies, now that the game has changed from `before`.
    pub(crate) fn follow(&mut self, before: &Game, game: &Game) {
        if before.moves() != game.moves() {
            // Any other may only have been what suited the last board.
            let layout = self.layout.filter(|it| matches!(it, Layout::Rosette | Layout::Layers));
            *self = Self { layout, routes_from: game.played().len(), ..Self::default() };
            return;
        }
        // The change must come into view.
        self.opening = None;
        let begins_alike = |moves: usize| {
            before.start() == game.start()
                && before.played().get(..moves) == game.played().get(..moves)
        };
        self.path = self.path.filter(|path| begins_alike(path.from));
        self.camera = self.camera.following_marker();
        if !begins_alike(self.routes_from) {
            self.restart_routes(game);
        }
    }

    /// Begins the shortest routes where the game is now.
    pub(crate) fn restart_routes(&mut self, game: &Game) {
        if self.layout_for(game) == Layout::Routes {
            self.routes_from = game.played().len();
            self.reset_camera();
        }
    }

    /// Drops what the game cannot show, since a link can ask for anything.
    pub(crate) fn keep_possible(&mut self, game: &Game, most_built: usize) {
        let played = game.played().len();
        let moves = game.moves().all().len();
        if game.hides_help {
            if matches!(self.layout, Some(Layout::Layers | Layout::Routes)) {
                *self = Self::default();
            }
            // The tour passes through the goal.
            self.path = self.path.filter(|path| path.kind == PathKind::Loop);
        }
        let can_be_built = self.layout.is_none_or(Layout::can_be_built);
        self.built = self.built.filter(|_| can_be_built).map(|built| built.min(most_built));
        self.lit = self.lit.filter(|&id| id < moves);
        self.path = self.path.filter(|path| path.from <= played);
        if self.camera.focus == Focus::Trail && self.path_of(PathKind::Solution).is_none() {
            self.camera = self.camera.drawn_back();
        }
        let has_routes = self.layout_for(game) == Layout::Routes;
        self.routes_from = if has_routes { self.routes_from.min(played) } else { 0 };
    }

    pub(crate) fn lay_out(&mut self, layout: Option<Layout>) {
        self.layout = layout;
        self.reset_camera();
        self.built = self.built.filter(|_| layout.is_none_or(Layout::can_be_built));
    }

    /// A flight carries on.
    fn reset_camera(&mut self) {
        let focus = if self.camera.focus == Focus::Trail { Focus::Trail } else { Focus::Middle };
        self.camera = Camera { focus, ..Camera::default() };
    }

    /// Shows the cube with this many moves added, or with `None` as it really is.
    pub(crate) fn build(&mut self, moves: Option<usize>) {
        if self.built.is_none() {
            self.lay_out(self.layout.filter(|layout| layout.can_be_built()));
        }
        *self =
            Self { built: moves, camera: self.camera.drawn_back(), path: None, lit: None, ..*self };
    }
}
