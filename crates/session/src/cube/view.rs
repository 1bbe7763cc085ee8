//! How the graph is seen. A link holds all of it.

use crate::MoveId;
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
    pub(super) fn first_for(coins: usize) -> Self {
        if coins <= MAX_HYPERCUBE_COINS { Self::Hypercube } else { Self::Nested }
    }

    /// Whether a new axis is seen to double the picture.
    pub(super) fn can_be_built(self) -> bool {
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
    /// How often in a row this kind had been asked for. Each loop is the next set of the basis.
    pub repeats: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct View {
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
