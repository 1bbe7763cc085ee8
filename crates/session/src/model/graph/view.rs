//! How the graph is seen. A link holds all of it.

use crate::model::{Game, MoveId};
use coincube_draw::graph::Camera;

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
    pub(crate) fn first_for(coins: usize) -> Self {
        if coins <= MAX_HYPERCUBE_COINS { Self::Hypercube } else { Self::Nested }
    }

    /// Whether a new axis is seen to double the picture.
    pub(crate) fn can_be_built(self) -> bool {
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
    /// While the cube is being built up, how many moves have been added.
    pub built: Option<usize>,
    /// The move that is held lit.
    pub lit: Option<MoveId>,
    pub path: Option<Path>,
    /// How many moves the game had played where its shortest routes begin.
    pub routes_from: usize,
}

impl CubeView {
    /// Drops what no longer applies, now that the game has changed from `before`.
    pub(crate) fn follow(&mut self, before: &Game, game: &Game) {
        if before.moves() != game.moves() {
            // These two may only have been what suited the last board.
            let layout = self.layout.filter(|it| !matches!(it, Layout::Nested | Layout::Hypercube));
            *self = Self { layout, routes_from: game.played().len(), ..Self::default() };
            return;
        }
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
        if self.layout == Some(Layout::Routes) {
            self.routes_from = game.played().len();
            self.camera = Camera::default();
        }
    }

    /// Drops what the game cannot show, since a link can ask for anything.
    pub(crate) fn keep_possible(&mut self, game: &Game, is_drawn_whole: bool) {
        let played = game.played().len();
        let moves = game.moves().all().len();
        if game.hides_help {
            if matches!(self.layout, Some(Layout::Layers | Layout::Routes)) {
                *self = Self::default();
            }
            // The tour passes through the goal.
            self.path = self.path.filter(|path| path.kind == PathKind::Loop);
        }
        let can_be_built = is_drawn_whole && self.layout.is_none_or(Layout::can_be_built);
        self.built = self.built.filter(|_| can_be_built).map(|built| built.min(moves));
        self.lit = self.lit.filter(|&id| id < moves);
        self.path = self.path.filter(|path| path.from <= played);
        let has_routes = self.layout == Some(Layout::Routes);
        self.routes_from = if has_routes { self.routes_from.min(played) } else { 0 };
    }

    pub(crate) fn lay_out(&mut self, layout: Option<Layout>) {
        self.layout = layout;
        self.camera = Camera::default();
        self.built = self.built.filter(|_| layout.is_none_or(Layout::can_be_built));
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
