//! Everything that can happen to a session.

use super::{CalendarAction, CheckAction, LibraryAction, Platform, ShareAction};
use crate::model::Date;
use crate::model::gesture::Pointer;
use crate::model::notice::{Clip, Fault};
use crate::model::painting::Stroke;
use crate::model::settings::Setting;
use crate::screens::chessboard::{ChessboardAction, LessonAction};
use crate::screens::common::board::Gesture;
use crate::screens::common::explore::ExploreAction;
use crate::screens::common::figure::FigureAction;
use crate::screens::common::player::PlayerAction;
use crate::screens::common::{Address, Fold, Timer};
use crate::screens::cube::CubeAction;
use crate::screens::import::ImportAction;
use crate::screens::lab::LabAction;
use crate::screens::learn::LearnAction;
use crate::screens::null_sets::{ChallengeAction, NullSetsAction, SetterAction};
use crate::screens::play::{
    DailyAction, NewGameAction, PlayAction, ReviewAction, SolveAction, WinAction,
};
use crate::screens::shapes::ShapesAction;
use crate::screens::solver::{self, EditAction, SolverAction, StartAction};
use crate::screens::transfer::TransferAction;
use crate::screens::why::WhyAction;
use crate::screens::worksheet::WorksheetAction;
use crate::store::{StorageReply, StoredData};
use crate::tasks::TaskEvent;
use coincube_draw::graph::Camera;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The first action.
    Start(Box<Startup>),
    /// The browser has gone to another entry of its history: by a link, or by Back or Forward.
    Navigate(Address),
    /// A link within the page has been clicked, by its fragment. The browser has not followed it.
    Follow(String),
    /// Goes from Home to the screen where the user last worked.
    CarryOn,
    /// The window has lost the focus, as it does when someone reaches for the address bar.
    Blur,
    /// The page is out of sight, and may never come back.
    Leave,
    /// The second click of a double click, on whatever control the first left under the pointer.
    SecondClick(Box<Action>),
    /// Takes the notices away.
    Dismiss,
    Undo,
    Redo,
    /// A section has been opened or closed.
    Fold(Fold, bool),
    /// Whether the screen's graph is to fill the window.
    FullScreen(bool),
    CloseDialog,

    Board(Gesture),
    Player(PlayerAction),
    Paint(Stroke),
    /// A turn or a zoom of a plan's cubes has ended here.
    Camera(Camera),
    Check(CheckAction),
    Share(ShareAction),
    Figure(FigureAction),
    Import(ImportAction),
    Settings(SettingsAction),
    Library(LibraryAction),
    Calendar(CalendarAction),

    // An action for a screen that is not on show does nothing. The page may be a step behind.
    Play(PlayAction),
    Solver(SolverAction),
    SolverStart(StartAction),
    Why(WhyAction),
    Worksheet(WorksheetAction),
    Explore(ExploreAction),
    Cube(CubeAction),
    NullSets(NullSetsAction),
    Shapes(ShapesAction),
    Chessboard(ChessboardAction),
    Lab(LabAction),
    Learn(LearnAction),
    Transfer(TransferAction),

    Report(Report),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsAction {
    Open,
    PressHelpKey,
    Change(Setting),
}

/// When an action happens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// Since 1970.
    pub milliseconds: u64,
    /// In the user's time zone. `None` if the device's clock is wildly wrong.
    pub today: Option<Date>,
}

/// What the page finds as it starts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Startup {
    /// The page's address, up to its fragment.
    pub site: String,
    pub address: Address,
    /// The page is in an `iframe`.
    pub is_framed: bool,
    pub platform: Platform,
    pub stored: StoredData,
}

/// News of an effect, or of the device.
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    Task(TaskEvent),
    Timer(Timer),
    /// The date has changed.
    NewDay,
    Pointer(Pointer),
    Storage(StorageReply),
    /// Another tab has written to storage.
    StorageChanged,
    /// Whether the browser promises to keep storage.
    Persistent(bool),
    Copied(Clip),
    /// A picture has been drawn and handed to the browser to save.
    Drawn,
    Failed(Fault),
}

impl Action {
    /// Whether people press it twice in quick succession and mean both. Nothing here loses work.
    pub(super) fn bears_repeating(&self) -> bool {
        matches!(
            self,
            Self::Undo
                | Self::Redo
                | Self::Player(
                    PlayerAction::Play
                        | PlayerAction::Pause
                        | PlayerAction::Previous
                        | PlayerAction::Next
                )
                | Self::Calendar(_)
                | Self::NullSets(NullSetsAction::Transform(_))
                | Self::Cube(CubeAction::AddMove | CubeAction::RemoveMove)
        )
    }

    /// What it is to do with the puzzle, in words. Such an action waits while one is being made.
    pub(super) fn use_of_puzzle(&self) -> Option<&'static str> {
        Some(match self {
            Self::Share(ShareAction::OpenSheet) => "share it",
            Self::Check(CheckAction::Open) => "check answers to it",
            Self::Library(LibraryAction::Keep) => "keep it",
            Self::Solver(SolverAction::PlayCopy) => "play it",
            Self::Play(PlayAction::SolverCopy) => "open it in the Solver",
            Self::Play(PlayAction::ExploreCopy) | Self::Solver(SolverAction::ExploreCopy) => {
                "explore it"
            }
            Self::Play(PlayAction::Solve(SolveAction::Ask)) => "solve it",
            Self::Play(PlayAction::Hint) => "give a hint",
            _ => return None,
        })
    }

    /// Whether it only looks at something, or is news that the user did not cause.
    fn is_passive(&self) -> bool {
        matches!(
            self,
            Self::Blur
                | Self::Leave
                | Self::Fold(..)
                | Self::FullScreen(_)
                | Self::Settings(_)
                | Self::Cube(CubeAction::PointAtCorner(_) | CubeAction::PointAtMove(_))
                | Self::Worksheet(WorksheetAction::Printed)
                | Self::Report(_)
        )
    }

    /// Whether the user has moved on, so that the notices on show have had their time.
    /// A gesture counts only once it comes to something, which the board decides.
    pub(super) fn ends_notices(&self) -> bool {
        !self.is_passive() && !matches!(self, Self::CloseDialog | Self::Board(_))
    }

    /// Whether it may call for a new address. Moves and their like never do.
    pub(super) fn may_change_address(&self) -> bool {
        !self.is_passive()
            && !matches!(
                self,
                Self::Board(_)
                    | Self::Paint(_)
                    | Self::Player(_)
                    | Self::Cube(CubeAction::PickCorner(_))
            )
    }
}

/// Lets an action of a screen or a dialog stand wherever an `Action` is wanted.
macro_rules! into_action {
    ($($action:ty => $variant:path),* $(,)?) => {
        $(impl From<$action> for Action {
            fn from(action: $action) -> Self {
                $variant(action).into()
            }
        })*
    };
}

into_action! {
    Gesture => Action::Board,
    PlayerAction => Action::Player,
    Stroke => Action::Paint,
    ShareAction => Action::Share,
    FigureAction => Action::Figure,
    ImportAction => Action::Import,
    SettingsAction => Action::Settings,
    LibraryAction => Action::Library,
    CalendarAction => Action::Calendar,
    PlayAction => Action::Play,
    SolveAction => PlayAction::Solve,
    NewGameAction => PlayAction::NewGame,
    DailyAction => PlayAction::Daily,
    WinAction => PlayAction::Win,
    ReviewAction => PlayAction::Review,
    SolverAction => Action::Solver,
    EditAction => SolverAction::Edit,
    solver::SetterAction => SolverAction::Setter,
    StartAction => Action::SolverStart,
    WhyAction => Action::Why,
    WorksheetAction => Action::Worksheet,
    ExploreAction => Action::Explore,
    CheckAction => Action::Check,
    CubeAction => Action::Cube,
    NullSetsAction => Action::NullSets,
    ChallengeAction => NullSetsAction::Challenge,
    SetterAction => NullSetsAction::Setter,
    ShapesAction => Action::Shapes,
    ChessboardAction => Action::Chessboard,
    LessonAction => ChessboardAction::Lesson,
    LabAction => Action::Lab,
    LearnAction => Action::Learn,
    TransferAction => Action::Transfer,
    Report => Action::Report,
    TaskEvent => Report::Task,
}
