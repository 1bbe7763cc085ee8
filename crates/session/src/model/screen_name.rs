//! The names of the screens, and where each one is found.

use super::{DocumentKind, Problem};
use coincube_formats::{Link, Params, Path};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ScreenName {
    /// The game in hand, with a door to each place.
    Home,
    #[default]
    Play,
    Solver,
    /// The choice of a new puzzle for the Solver.
    SolverStart,
    Worksheet,
    /// "Why?", which explains an answer from Play, the Solver or the cube.
    Why,
    Cube,
    NullSets,
    Shapes,
    /// The Null sets screen on a challenge, in place of Explore's board.
    Challenge,
    Chessboard,
    /// The tour's chapters on the chessboard.
    Story,
    /// The chessboard's strategy lab.
    Lab,
    Learn,
    /// The tour, shown to a room.
    Presentation,
    /// Stars and streaks on their way to another device, or from one.
    Transfer,
}

impl ScreenName {
    /// Their names in storage and in the browser's history.
    pub(crate) const NAMES: [(&str, Self); 16] = [
        ("home", Self::Home),
        ("play", Self::Play),
        ("solver", Self::Solver),
        ("solver-start", Self::SolverStart),
        ("worksheet", Self::Worksheet),
        ("why", Self::Why),
        ("cube", Self::Cube),
        ("null-sets", Self::NullSets),
        ("shapes", Self::Shapes),
        ("challenge", Self::Challenge),
        ("chessboard", Self::Chessboard),
        ("story", Self::Story),
        ("lab", Self::Lab),
        ("learn", Self::Learn),
        ("presentation", Self::Presentation),
        ("transfer", Self::Transfer),
    ];

    /// The kind of document that the screen shows. Some screens have none of their own.
    pub fn document_kind(self) -> Option<DocumentKind> {
        Some(match self {
            Self::Home | Self::Play => DocumentKind::Game,
            Self::Worksheet => DocumentKind::Worksheet,
            Self::Solver => DocumentKind::Puzzle,
            Self::Why | Self::SolverStart | Self::Transfer => return None,
            Self::Cube | Self::NullSets | Self::Shapes => DocumentKind::Board,
            Self::Challenge => DocumentKind::Challenge,
            Self::Chessboard => DocumentKind::Round,
            Self::Story => DocumentKind::Story,
            Self::Lab => DocumentKind::Plan,
            Self::Learn => DocumentKind::Chapter,
            Self::Presentation => DocumentKind::Slide,
        })
    }

    /// Whether it is one of the three views of Explore's board.
    pub fn is_explore_view(self) -> bool {
        self.document_kind() == Some(DocumentKind::Board)
    }

    /// Whether it is under the Chessboard tab.
    pub fn is_chessboard_view(self) -> bool {
        matches!(self, Self::Story | Self::Chessboard | Self::Lab)
    }

    /// The screen that a link is for. A null-set challenge is told apart later, by its content.
    pub(crate) fn of_link(Link { path, params }: &Link) -> Result<Self, Problem> {
        const CHESSBOARD_VIEWS: [(&str, ScreenName); 3] = [
            ("story", ScreenName::Story),
            ("game", ScreenName::Chessboard),
            ("lab", ScreenName::Lab),
        ];
        Ok(match (path, params.text("view")) {
            (Path::Root, _) if params.is_empty() => Self::Home,
            (Path::Root | Path::Play, "worksheet") => Self::Worksheet,
            (Path::Root | Path::Play, "why") => Self::Why,
            (Path::Root | Path::Play, _) => Self::Play,
            (Path::Solver, "new") => Self::SolverStart,
            (Path::Solver, _) => Self::Solver,
            (Path::NullSets, "shapes") => Self::Shapes,
            (Path::NullSets, _) => Self::NullSets,
            (Path::Cube, _) => Self::Cube,
            (Path::Chessboard, _) => {
                params.choice("view", &CHESSBOARD_VIEWS)?.unwrap_or(Self::Chessboard)
            }
            (Path::Learn, _) if params.flag("present")? => Self::Presentation,
            (Path::Learn, _) => Self::Learn,
            (Path::Transfer, _) => Self::Transfer,
        })
    }

    /// A link to the screen. With no `params`, it shows the screen as the user left it.
    pub fn link(self, params: &Params) -> Link {
        let (path, view) = match self {
            Self::Home if params.is_empty() => (Path::Root, ""),
            Self::Home | Self::Play => (Path::Play, ""),
            Self::Solver => (Path::Solver, ""),
            Self::SolverStart => (Path::Solver, "new"),
            Self::Worksheet => (Path::Play, "worksheet"),
            Self::Why => (Path::Play, "why"),
            Self::Cube => (Path::Cube, ""),
            Self::NullSets | Self::Challenge => (Path::NullSets, ""),
            Self::Shapes => (Path::NullSets, "shapes"),
            // The bare path leads a newcomer to the story.
            Self::Chessboard if params.is_empty() => (Path::Chessboard, "game"),
            Self::Chessboard => (Path::Chessboard, ""),
            Self::Story => (Path::Chessboard, "story"),
            Self::Lab => (Path::Chessboard, "lab"),
            Self::Learn | Self::Presentation => (Path::Learn, ""),
            Self::Transfer => (Path::Transfer, ""),
        };
        let params = Params::default().with("view", view).with_all(params);
        Link { path, params: params.with_flag("present", self == Self::Presentation) }
    }

    /// The address that shows the screen as the user left it.
    pub fn href(self) -> String {
        self.link(&Params::default()).to_string()
    }
}
