//! The user's work, of six kinds. Each kind has a history, and all six are undone, saved,
//! restored and set aside in the same way.

pub(crate) mod aside;
pub mod library;
mod place;
pub(crate) mod saving;
pub(crate) mod undo;

pub use library::LibraryAction;
pub(crate) use place::Place;
pub use saving::Saving;

use crate::formats::{Piece, record};
use crate::history::Source;
use crate::{History, Problem, Screen, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// With its null sets.
    Game,
    Worksheet,
    Round,
    Plan,
    Chapter,
    /// A step of the tour again, on the Chessboard.
    Story,
}

impl Kind {
    pub const ALL: [Self; 6] =
        [Self::Game, Self::Worksheet, Self::Round, Self::Plan, Self::Chapter, Self::Story];

    pub fn on(screen: Screen) -> Self {
        match screen {
            Screen::Play | Screen::Why | Screen::NullSets | Screen::Shapes | Screen::Cube => {
                Self::Game
            }
            Screen::Worksheet => Self::Worksheet,
            Screen::Chessboard => Self::Round,
            Screen::Lab => Self::Plan,
            Screen::Learn => Self::Chapter,
            Screen::Story => Self::Story,
        }
    }

    /// Its name in the keys of storage.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Worksheet => "worksheet",
            Self::Round => "round",
            Self::Plan => "plan",
            Self::Chapter => "chapter",
            Self::Story => "story",
        }
    }
}

/// A history of any kind.
pub(crate) trait Work {
    fn source(&self) -> Source;
    fn is_unsaved(&self) -> bool;
    /// Whether there has been a change since this was last asked.
    fn take_unsaved(&mut self) -> bool;
    fn can_undo(&self) -> bool;
    fn can_redo(&self) -> bool;
    fn undo(&mut self);
    fn redo(&mut self);

    /// Whether Undo would bring back another game, round or plan.
    fn undo_leaves_piece(&self) -> bool;
    fn redo_leaves_piece(&self) -> bool;

    fn record(&self) -> String;
    /// A record without undo and redo.
    fn record_of_present(&self) -> String;
    /// Becomes the history in `record`.
    fn restore(&mut self, record: &str) -> Result<(), Problem>;
    /// Makes the present of `record` the next step.
    fn carry_on_from(&mut self, record: &str) -> Result<(), Problem>;
}

impl<T: Piece> Work for History<T> {
    fn source(&self) -> Source {
        self.source
    }

    fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.is_unsaved)
    }

    fn can_undo(&self) -> bool {
        History::can_undo(self)
    }

    fn can_redo(&self) -> bool {
        History::can_redo(self)
    }

    fn undo(&mut self) {
        History::undo(self);
    }

    fn redo(&mut self) {
        History::redo(self);
    }

    fn undo_leaves_piece(&self) -> bool {
        self.past.last().is_some_and(|earlier| !earlier.is_same_piece(&self.present))
    }

    fn redo_leaves_piece(&self) -> bool {
        self.future.last().is_some_and(|later| !later.is_same_piece(&self.present))
    }

    fn record(&self) -> String {
        record::write(self)
    }

    fn record_of_present(&self) -> String {
        record::write_alone(&*self.present)
    }

    fn restore(&mut self, record: &str) -> Result<(), Problem> {
        *self = record::read(record)?;
        Ok(())
    }

    fn carry_on_from(&mut self, record: &str) -> Result<(), Problem> {
        self.open(T::read(&record::present(record)?, None)?, Source::User);
        Ok(())
    }
}

impl Session {
    pub(crate) fn work(&self, kind: Kind) -> &dyn Work {
        match kind {
            Kind::Game => &self.workspaces,
            Kind::Worksheet => &self.worksheet.sheets,
            Kind::Round => &self.chessboard.rounds,
            Kind::Plan => &self.lab.colourings,
            Kind::Chapter => &self.learn.attempts,
            Kind::Story => &self.learn.story,
        }
    }

    pub(crate) fn work_mut(&mut self, kind: Kind) -> &mut dyn Work {
        match kind {
            Kind::Game => &mut self.workspaces,
            Kind::Worksheet => &mut self.worksheet.sheets,
            Kind::Round => &mut self.chessboard.rounds,
            Kind::Plan => &mut self.lab.colourings,
            Kind::Chapter => &mut self.learn.attempts,
            Kind::Story => &mut self.learn.story,
        }
    }
}
