//! The status line, as a value. `Display` puts it into words.

use super::{Action, Screen, Session};
use crate::model::Look;
use crate::model::notice::Notice;
use crate::screens::chessboard::ChessboardStatus;
use crate::screens::cube::CubeStatus;
use crate::screens::lab::LabStatus;
use crate::screens::learn::LearnStatus;
use crate::screens::null_sets::NullSetsStatus;
use crate::screens::play::PlayStatus;
use crate::screens::shapes::ShapesStatus;
use crate::screens::solver::SolverStatus;
use crate::screens::transfer::TransferStatus;
use crate::screens::why::WhyStatus;
use crate::screens::worksheet::WorksheetStatus;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    /// `None` while news takes its place.
    screen: Option<ScreenStatus>,
    news: Vec<Notice>,
}

/// What the screen has to say of itself.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum ScreenStatus {
    /// These actions wait for the puzzle that is being made.
    Waiting(Vec<Action>),
    Play(PlayStatus),
    Worksheet(WorksheetStatus),
    Solver(SolverStatus),
    SolverStart(&'static str),
    Why(WhyStatus, Look),
    Cube(CubeStatus),
    NullSets(NullSetsStatus),
    Shapes(ShapesStatus),
    Chessboard(ChessboardStatus),
    Lab(LabStatus),
    Learn(LearnStatus),
    Transfer(TransferStatus),
}

impl Session {
    /// News takes the place of what the screen had to say when the news came, but never of anything
    /// that it has said since.
    pub fn status(&self) -> Status {
        let news = self.context.notices.news().to_vec();
        let is_covered = |status: &ScreenStatus| {
            !news.is_empty() && self.covered_status.as_ref() == Some(status)
        };
        Status { screen: Some(self.screen_status()).filter(|status| !is_covered(status)), news }
    }

    /// The news alone, for a dialog that hides the status line.
    pub fn news(&self) -> Status {
        Status { screen: None, news: self.context.notices.news().to_vec() }
    }

    fn screen_status(&self) -> ScreenStatus {
        let context = &self.context;
        match &self.screen {
            _ if !self.waiting.is_empty() => ScreenStatus::Waiting(self.waiting.clone()),
            Screen::Play(play) => ScreenStatus::Play(play.status(context)),
            Screen::Worksheet(worksheet) => ScreenStatus::Worksheet(worksheet.status()),
            Screen::Why(why) => ScreenStatus::Why(why.shown().status, why.look()),
            Screen::Solver(solver) => ScreenStatus::Solver(solver.status()),
            Screen::SolverStart(start) => ScreenStatus::SolverStart(start.status()),
            Screen::Cube(cube) => ScreenStatus::Cube(cube.status()),
            Screen::NullSets(null_sets) => ScreenStatus::NullSets(null_sets.status(context)),
            Screen::Shapes(shapes) => ScreenStatus::Shapes(shapes.status()),
            Screen::Chessboard(chessboard) => ScreenStatus::Chessboard(chessboard.status(context)),
            Screen::Lab(lab) => ScreenStatus::Lab(lab.status()),
            Screen::Learn(learn) => ScreenStatus::Learn(learn.status()),
            Screen::Transfer(transfer) => ScreenStatus::Transfer(transfer.status(context)),
        }
    }

    /// Notes what any fresh news takes the place of.
    pub(super) fn reconcile_status(&mut self) {
        if !self.context.notices.take_fresh_news() {
            return;
        }
        // A win, and the tour's task and explanation, stay in view whatever else is said.
        let stays_in_view = match &self.screen {
            Screen::Play(play) => play.game().is_won(),
            Screen::Learn(_) => true,
            _ => false,
        };
        let are_footnotes = self.context.notices.news().iter().all(Notice::is_footnote);
        self.covered_status = (!stays_in_view && !are_footnotes).then(|| self.screen_status());
    }
}

impl fmt::Display for Status {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let own = self.screen.iter().map(ScreenStatus::to_string);
        let sentences: Vec<String> = own.chain(self.news.iter().map(Notice::to_string)).collect();
        out.write_str(&sentences.join(" "))
    }
}

impl fmt::Display for ScreenStatus {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Waiting(actions) => {
                let purposes: Vec<&str> =
                    actions.iter().filter_map(Action::use_of_puzzle).collect();
                write!(out, "Waiting for the new puzzle, to {}…", purposes.join(", and "))
            }
            Self::Play(status) => status.fmt(out),
            Self::Worksheet(status) => status.fmt(out),
            Self::Why(status, look) => status.write(out, *look),
            Self::Solver(status) => status.fmt(out),
            Self::SolverStart(status) => out.write_str(status),
            Self::Cube(status) => status.fmt(out),
            Self::NullSets(status) => status.fmt(out),
            Self::Shapes(status) => status.fmt(out),
            Self::Chessboard(status) => status.fmt(out),
            Self::Lab(status) => status.fmt(out),
            Self::Learn(status) => status.fmt(out),
            Self::Transfer(status) => status.fmt(out),
        }
    }
}
