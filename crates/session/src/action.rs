//! Everything that can happen to a session.

use crate::Date;
use crate::board::{Gesture, Pointer};
use crate::chessboard::{ChessboardAction, LessonAction};
use crate::cube::{CubeAction, PathKind};
use crate::edit::Edit;
use crate::figure::FigureAction;
use crate::import::ImportAction;
use crate::lab::{LabAction, Stroke};
use crate::learn::LearnAction;
use crate::navigation::Address;
use crate::notice::{Clip, Fault};
use crate::null_sets::{ChallengeAction, NullSetsAction, SetterAction};
use crate::play::{DailyAction, DealAction, PlayAction, ShelfAction, SolveAction, WinAction};
use crate::player::PlayerAction;
use crate::screen::{Fold, Screen};
use crate::settings::SettingsAction;
use crate::shapes::ShapesAction;
use crate::share::ShareAction;
use crate::storage::{Found, Stored};
use crate::task::{Event, Ticket};
use crate::why::WhyAction;
use crate::work::LibraryAction;
use crate::worksheet::WorksheetAction;
use coincube_solver::{Answer, Distances, Facts, NullBasis, Verdict};
use coincube_worker::jobs::{Batch, BoardsRead, Dealt, Explanation, MostKeysTable, RoutesFound};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The first action.
    Start(Box<Startup>),
    /// The address has changed: by a link, or by Back or Forward.
    Navigate(Address),
    /// The page is out of sight, and may never come back.
    Leave,
    /// The second click of a double click, on whatever control the first left under the pointer.
    SecondClick(Box<Action>),
    /// Takes the notices away.
    Dismiss,
    Undo,
    Redo,
    /// The key for Undo is being held down.
    KeepUndoing,
    KeepRedoing,
    /// A section has been opened or closed.
    Fold(Fold, bool),
    CloseDialog,

    Board(Gesture),
    Player(PlayerAction),
    Edit(Edit),
    Paint(Stroke),
    Share(ShareAction),
    Figure(FigureAction),
    Import(ImportAction),
    Settings(SettingsAction),
    Library(LibraryAction),

    Play(PlayAction),
    Hint,
    Solve(SolveAction),
    Deal(DealAction),
    Daily(DailyAction),
    Win(WinAction),
    Shelf(ShelfAction),
    Why(WhyAction),
    Worksheet(WorksheetAction),
    NullSets(NullSetsAction),
    Challenge(ChallengeAction),
    Setter(SetterAction),
    Shapes(ShapesAction),
    Cube(CubeAction),
    Chessboard(ChessboardAction),
    Lesson(LessonAction),
    Lab(LabAction),
    Learn(LearnAction),

    Report(Report),
}

/// What the page finds as it starts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Startup {
    /// The page's address, up to its fragment.
    pub site: String,
    pub address: Address,
    /// A reload may bring an address from just before the last, and without its mark.
    pub is_reload: bool,
    /// The page is in an `iframe`.
    pub is_framed: bool,
    pub found: Found,
}

/// News of an effect. The first fourteen are of the [`Tasks`](crate::Tasks) with the same names.
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    Par(Event<Answer>),
    Hint(Event<Answer>),
    Solve(Event<Answer>),
    Explanation(Event<Explanation>),
    Deal(Event<Vec<Dealt>>),
    Worksheet(Event<Vec<Dealt>>),
    Facts(Event<Facts>),
    NullBasis(Event<NullBasis>),
    Shapes(Event<Vec<Batch>>),
    Distances(Event<Distances>),
    Routes(Event<RoutesFound>),
    Strategy(Event<Verdict>),
    MostKeys(Event<MostKeysTable>),
    Read(Event<BoardsRead>),

    /// It is time for the player's next step.
    Tick(Ticket),
    /// At the start, when asked for, and when it changes.
    Today(Date),
    Pointer(Pointer),
    TimeToSave,
    Stored(Stored),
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
    /// Whether that screen has anything that could send it.
    pub(crate) fn suits(&self, screen: Screen) -> bool {
        match self {
            Self::Edit(_) => screen.has_game(),
            Self::Paint(_) => screen == Screen::Lab || screen.has_tour(),
            Self::Play(_)
            | Self::Hint
            | Self::Solve(_)
            | Self::Deal(_)
            | Self::Daily(_)
            | Self::Win(_)
            | Self::Shelf(_) => screen == Screen::Play,
            Self::Why(WhyAction::Ask) => screen != Screen::Why,
            Self::Why(_) => screen == Screen::Why,
            Self::Worksheet(_) => screen == Screen::Worksheet,
            Self::NullSets(_) | Self::Challenge(_) | Self::Setter(_) => screen == Screen::NullSets,
            Self::Shapes(_) => screen == Screen::Shapes,
            Self::Cube(_) => screen == Screen::Cube,
            Self::Chessboard(_) | Self::Lesson(_) => screen == Screen::Chessboard,
            Self::Figure(FigureAction::Open(_)) => matches!(screen, Screen::Cube | Screen::Lab),
            Self::Figure(_) => screen.has_game() || screen == Screen::Lab,
            Self::Lab(_) => screen == Screen::Lab,
            Self::Learn(LearnAction::Present(_)) => screen == Screen::Learn,
            Self::Learn(_) => screen.has_tour(),
            _ => true,
        }
    }

    /// Whether people press it twice in quick succession and mean both. Nothing here loses work.
    pub(crate) fn bears_repeating(&self) -> bool {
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
                | Self::Daily(DailyAction::EarlierMonth | DailyAction::LaterMonth)
                | Self::NullSets(NullSetsAction::Transform(_))
                | Self::Cube(
                    CubeAction::ShowPath(PathKind::Loop)
                        | CubeAction::AddMove
                        | CubeAction::RemoveMove
                )
        )
    }

    /// What it is to do with the puzzle, in words. Such an action waits while one is being made.
    pub(crate) fn errand(&self) -> Option<&'static str> {
        Some(match self {
            Self::Share(ShareAction::Copy(Clip::Board)) => "copy it",
            Self::Share(ShareAction::Copy(_)) => "copy its link",
            Self::Share(ShareAction::SaveGame) => "save it",
            Self::Figure(FigureAction::SaveAtOnce(..)) => "save its picture",
            Self::Shelf(ShelfAction::Keep) => "keep it",
            Self::Play(PlayAction::MakeWorksheet) => "make the worksheet",
            Self::Solve(SolveAction::Ask) => "solve it",
            Self::Hint => "give a hint",
            _ => return None,
        })
    }

    /// Whether the user has moved on, so that the notices on show have had their time.
    /// A gesture counts only once it comes to something, which the board decides.
    pub(crate) fn ends_notices(&self) -> bool {
        !matches!(
            self,
            Self::Leave
                | Self::Fold(..)
                | Self::CloseDialog
                | Self::Settings(_)
                | Self::Board(_)
                | Self::Cube(CubeAction::PointAtNeighbour(_) | CubeAction::PointAtMove(_))
                | Self::Report(_)
        )
    }
}

/// Lets a feature's action stand wherever an `Action` is wanted.
macro_rules! from_features {
    ($($variant:ident($feature:ty)),* $(,)?) => {
        $(impl From<$feature> for Action {
            fn from(action: $feature) -> Self {
                Self::$variant(action)
            }
        })*
    };
}

from_features! {
    Board(Gesture),
    Player(PlayerAction),
    Edit(Edit),
    Paint(Stroke),
    Share(ShareAction),
    Figure(FigureAction),
    Import(ImportAction),
    Settings(SettingsAction),
    Library(LibraryAction),
    Play(PlayAction),
    Solve(SolveAction),
    Deal(DealAction),
    Daily(DailyAction),
    Win(WinAction),
    Shelf(ShelfAction),
    Why(WhyAction),
    Worksheet(WorksheetAction),
    NullSets(NullSetsAction),
    Challenge(ChallengeAction),
    Setter(SetterAction),
    Shapes(ShapesAction),
    Cube(CubeAction),
    Chessboard(ChessboardAction),
    Lesson(LessonAction),
    Lab(LabAction),
    Learn(LearnAction),
    Report(Report),
}
