//! How a screen asks to go elsewhere. Any board that it hands over is a copy.

use crate::model::chessboard::Round;
use crate::model::graph::CubeView;
use crate::model::levels::Level;
use crate::model::painting::Colouring;
use crate::model::question::Question;
use crate::model::tour::{Attempt, Presenter, TourStep};
use crate::model::worksheet::Sheet;
use crate::model::{Date, DocumentId, Exploration, Game, Origin, ScreenName};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Go {
    /// A screen with the document that is in hand there.
    Screen(ScreenName),
    /// A screen with this document.
    Document(ScreenName, DocumentId),
    Level(&'static Level),
    Daily(Date),
    /// Play, with a new document.
    Game(Game, Origin),
    /// The Solver, with a new document for the coins as they lie.
    Solver(Game, Origin),
    /// The Solver, with a new document and its editor open.
    Editor(Game),
    /// The user's unfinished game of this puzzle from the gallery, or else a new one.
    GalleryGame(Game),
    /// Play, to make a puzzle with the shape, rule and goal of this one.
    GameLike(Game),
    /// A view of Explore, with a new document.
    Explore(ScreenName, Exploration, Origin),
    /// The cube, with a new document that is seen in this way.
    Cube(Exploration, CubeView),
    /// Shapes, with a new document for a shape that its search has found.
    FoundShape(Game),
    /// The user's own progress in this challenge.
    Challenge(Exploration),
    /// A new worksheet.
    Worksheet(Sheet),
    /// The worksheet in hand if it is one like this, or else a new one.
    WorksheetLike(Sheet),
    Round(Round),
    /// The lab, with a new document.
    Plan(Colouring),
    /// A new round under this plan.
    RoundWithPlan(Colouring),
    /// A new round on the shape and under the rule of the game on Play.
    RoundOnGameBoard,
    TourStep(TourStep),
    /// A step of a presentation: fresh, unless it is given as it was.
    Slide(TourStep, Option<Box<Attempt>>, Presenter),
    Why(Game, Question),
    Dialog(ScreenDialog),
}

/// The dialogs that a screen opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScreenDialog {
    Menu,
    Levels,
    Gallery,
    /// At the month of this day.
    Calendar(Date),
    Goal,
}
