//! The screens, and their sections that fold away.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Play,
    /// A second view of Play.
    Worksheet,
    /// A third view of Play, which explains an answer.
    Why,
    NullSets,
    /// A second view of Null sets, for boards that have none.
    Shapes,
    Cube,
    Chessboard,
    /// A second view of the chessboard: the tour's chapters on it.
    Story,
    /// The strategy lab, a third view of the chessboard.
    Lab,
    Learn,
}

impl Screen {
    /// The screen's part of an address.
    pub fn path(self) -> &'static str {
        match self {
            Self::Play | Self::Worksheet | Self::Why => "#/play",
            Self::NullSets | Self::Shapes => "#/null-sets",
            Self::Cube => "#/cube",
            Self::Chessboard | Self::Story | Self::Lab => "#/chessboard",
            Self::Learn => "#/learn",
        }
    }

    pub fn has_tour(self) -> bool {
        matches!(self, Self::Learn | Self::Story)
    }

    /// Whether the screen shows the workspace that follows the user around.
    pub fn has_game(self) -> bool {
        matches!(self, Self::Play | Self::NullSets | Self::Shapes | Self::Cube)
    }
}

/// A section that opens and closes. The work that one needs waits until it is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    OtherSolutions,
    Setup,
    Share,
    Shelf,
    Finder,
    Setter,
    Distances,
    Neighbours,
    Puzzle,
    Trick,
    ThreeSquares,
    MostKeys,
}

/// A set of folds, with a bit for each.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Folds(u32);

impl Folds {
    pub fn contains(self, fold: Fold) -> bool {
        self.0 >> fold as u32 & 1 == 1
    }

    /// Returns whether it is new.
    pub fn insert(&mut self, fold: Fold) -> bool {
        let is_new = !self.contains(fold);
        self.0 |= 1 << fold as u32;
        is_new
    }

    pub fn remove(&mut self, fold: Fold) {
        self.0 &= !(1 << fold as u32);
    }

    pub fn clear(&mut self) {
        self.0 = 0;
    }
}
