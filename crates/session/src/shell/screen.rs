//! The screen on show. No other exists, so nothing has to be reset when it is left.

use crate::model::{DocumentId, ScreenName};
use crate::screens::chessboard::Chessboard;
use crate::screens::common::Controller;
use crate::screens::common::explore::ExploreBoard;
use crate::screens::cube::Cube;
use crate::screens::lab::Lab;
use crate::screens::learn::Learn;
use crate::screens::null_sets::NullSets;
use crate::screens::play::Play;
use crate::screens::shapes::Shapes;
use crate::screens::solver::{Solver, SolverStart};
use crate::screens::transfer::Transfer;
use crate::screens::why::Why;
use crate::screens::worksheet::Worksheet;

/// Defines the enum, with a variant for each screen's type.
macro_rules! screens {
    ($($screen:ident),*) => {
        #[derive(Clone, Debug)]
        pub enum Screen {
            $($screen(Box<$screen>)),*
        }

        $(impl From<$screen> for Screen {
            fn from(screen: $screen) -> Self {
                Self::$screen(Box::new(screen))
            }
        })*

        impl Screen {
            pub(super) fn controller(&self) -> &dyn Controller {
                match self {
                    $(Self::$screen(screen) => &**screen),*
                }
            }

            pub(super) fn controller_mut(&mut self) -> &mut dyn Controller {
                match self {
                    $(Self::$screen(screen) => &mut **screen),*
                }
            }
        }
    };
}

screens!(
    Play,
    Solver,
    SolverStart,
    Worksheet,
    Why,
    Cube,
    NullSets,
    Shapes,
    Chessboard,
    Lab,
    Learn,
    Transfer
);

impl Screen {
    pub fn name(&self) -> ScreenName {
        self.controller().name()
    }

    pub fn document_id(&self) -> Option<&DocumentId> {
        Some(self.controller().document()?.id())
    }

    /// Explore's board or a challenge, on the screens that show one.
    pub(super) fn explore_board(&mut self) -> Option<&mut ExploreBoard> {
        match self {
            Self::Cube(cube) => Some(&mut cube.board),
            Self::NullSets(null_sets) => Some(&mut null_sets.board),
            Self::Shapes(shapes) => Some(&mut shapes.board),
            _ => None,
        }
    }
}
