//! A document: one thing that a person works on, with an id, an origin and its own undo.

use super::scores::Scored;
use super::{Date, Game, History, MoveId, calendar};
use fnv::FnvHasher;
use std::fmt::{self, Debug};
use std::hash::Hasher;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DocumentKind {
    Game,
    /// The Solver's.
    Puzzle,
    /// Explore's board, with its null sets.
    Board,
    Challenge,
    Worksheet,
    Round,
    Plan,
    /// One step of Learn.
    Chapter,
    /// One step of the Chessboard's story.
    Story,
    /// One step of a presentation.
    Slide,
}

impl DocumentKind {
    pub const ALL: [Self; 10] = [
        Self::Game,
        Self::Puzzle,
        Self::Board,
        Self::Challenge,
        Self::Worksheet,
        Self::Round,
        Self::Plan,
        Self::Chapter,
        Self::Story,
        Self::Slide,
    ];

    /// Its name in storage.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Puzzle => "puzzle",
            Self::Board => "board",
            Self::Challenge => "challenge",
            Self::Worksheet => "worksheet",
            Self::Round => "round",
            Self::Plan => "plan",
            Self::Chapter => "chapter",
            Self::Story => "story",
            Self::Slide => "slide",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }
}

/// A level, a day, a challenge and a step of the tour have the same id in every browser.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DocumentId {
    pub kind: DocumentKind,
    pub(crate) name: String,
}

impl DocumentId {
    pub(crate) fn new(kind: DocumentKind, name: impl Into<String>) -> Self {
        Self { kind, name: name.into() }
    }

    /// The id of what a first visit shows.
    pub(crate) fn first(kind: DocumentKind) -> Self {
        Self::new(kind, "first")
    }

    pub(crate) fn of_scored(puzzle: Scored) -> Self {
        let name = match puzzle {
            Scored::Level(level) => format!("level-{}", fingerprint(&level.id)),
            Scored::Daily(date) => format!("daily-{date}"),
        };
        Self::new(DocumentKind::Game, name)
    }

    /// The date, if this is the id of a daily puzzle.
    pub(crate) fn day(&self) -> Option<Date> {
        calendar::parse(self.name.strip_prefix("daily-")?)
    }

    /// Reads what `Display` writes.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (kind, name) = text.split_once('.')?;
        Some(Self::new(DocumentKind::named(kind)?, name))
    }
}

impl fmt::Display for DocumentId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}.{}", self.kind.name(), self.name)
    }
}

/// A short name for a long text. Stored keys rely on it, so it must never change.
pub(crate) fn fingerprint(text: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("{:016x}", hasher.finish())
}

/// Where a document came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// A level or a daily puzzle. Only these earn a score.
    Scored(Scored),
    /// The app offered it: a new game, a round, a preset, a challenge or a step of the tour.
    App,
    /// A link, a file or a kept puzzle, which can give it again.
    Link,
    /// The user pasted it, edited it out of a level, or made it as a worksheet.
    User,
    /// It began as a copy of another document.
    Copy,
    /// It was migrated from the storage of an earlier release.
    EarlierRelease,
}

/// How far the work in one state of a document has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    NotBegun,
    UnderWay,
    Finished,
}

/// How long a document is stored, and where the library lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retention {
    /// The user made it, named it or left it half done. It is never dropped.
    Lasting,
    /// It is finished, or was only looked at. Only the latest of these stay.
    Recent,
    /// It is never dropped, and is reached from the levels, the calendar or the tour.
    Unlisted,
}

/// What a document holds in one step of its history.
pub trait Content: Clone + Debug + PartialEq {
    /// What is stored with the document but is no step to undo, such as a camera.
    type View: Clone + Debug + Default + PartialEq;

    fn stage(&self) -> Stage;

    /// Whether this has all the work of `earlier`, and perhaps more.
    fn extends(&self, earlier: &Self) -> bool {
        self == earlier
    }

    /// The state before the last move, where the state itself says what that was.
    fn before_last_move(&self) -> Option<Self> {
        None
    }
}

#[derive(Clone, Debug)]
pub struct Document<T: Content> {
    pub id: DocumentId,
    pub origin: Origin,
    pub history: History<T>,
    pub view: T::View,
    /// The user has changed it since it was opened for the first time.
    pub(crate) is_touched: bool,
    /// The user has named it or changed its puzzle, so no link can give it again.
    pub(crate) is_customised: bool,
    is_history_changed: bool,
    /// The view when `take_change` was last called.
    known_view: T::View,
}

impl<T: Content> Document<T> {
    pub(crate) fn new(id: DocumentId, origin: Origin, first: T) -> Self {
        Self::restored(id, origin, History::new(first), T::View::default())
    }

    pub(crate) fn restored(
        id: DocumentId,
        origin: Origin,
        history: History<T>,
        view: T::View,
    ) -> Self {
        Self {
            id,
            origin,
            history,
            known_view: view.clone(),
            view,
            is_touched: false,
            is_customised: false,
            is_history_changed: false,
        }
    }

    /// Whether the document has changed since this was last asked.
    pub(crate) fn take_change(&mut self) -> bool {
        let is_view_changed = self.view != self.known_view;
        if is_view_changed {
            self.known_view = self.view.clone();
        }
        std::mem::take(&mut self.is_history_changed) || is_view_changed
    }

    fn history_mut(&mut self) -> &mut History<T> {
        self.is_history_changed = true;
        &mut self.history
    }

    pub fn present(&self) -> &Rc<T> {
        &self.history.present
    }

    pub fn scored(&self) -> Option<Scored> {
        if let Origin::Scored(puzzle) = self.origin { Some(puzzle) } else { None }
    }

    /// Makes `next` the present, as one step to undo. No change is no step.
    pub(crate) fn commit(&mut self, next: T) {
        if next != **self.present() {
            self.history_mut().push(next);
            self.is_touched = true;
        }
    }

    /// Commits a change that makes the document the user's own, such as a title or an edit.
    pub(crate) fn customise(&mut self, next: T) {
        self.is_customised |= next != **self.present();
        self.commit(next);
    }

    /// Changes the present without making a step.
    pub(crate) fn amend(&mut self, next: T) {
        if next != **self.present() {
            self.history_mut().present = Rc::new(next);
        }
    }

    /// Starts again from `first`, with nothing to undo.
    pub(crate) fn reset(&mut self, first: T) {
        *self.history_mut() = History::new(first);
    }

    /// Moves that came in a link can be taken back too.
    pub fn can_undo(&self) -> bool {
        !self.history.past.is_empty() || self.step_before_the_history().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.future.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        self.history.past.extend(self.step_before_the_history().map(Rc::new));
        self.history_mut().undo();
    }

    pub(crate) fn redo(&mut self) {
        self.history_mut().redo();
    }

    fn step_before_the_history(&self) -> Option<T> {
        self.history.past.is_empty().then(|| self.present().before_last_move())?
    }

    /// Commits `next` in place of the last step, if that step began at `base`. So all the steps
    /// that the player takes from one base undo as one.
    pub(crate) fn commit_from(&mut self, base: &T, next: T) {
        if self.history.past.last().is_some_and(|earlier| **earlier == *base) {
            self.history_mut().undo();
            self.history.future.clear();
        }
        self.commit(next);
    }

    pub fn retention(&self) -> Retention {
        use DocumentKind::{Chapter, Slide, Story};
        match (self.origin, self.present().stage()) {
            _ if matches!(self.id.kind, Chapter | Story | Slide) => Retention::Unlisted,
            (Origin::Scored(_), Stage::UnderWay) => Retention::Lasting,
            (Origin::Scored(_), Stage::Finished) => Retention::Unlisted,
            (Origin::Scored(Scored::Level(_)), Stage::NotBegun) => Retention::Unlisted,
            (Origin::User, _) => Retention::Lasting,
            _ if self.is_customised => Retention::Lasting,
            (_, Stage::UnderWay) if self.is_touched => Retention::Lasting,
            _ => Retention::Recent,
        }
    }
}

impl Document<Game> {
    /// Plays `moves` on from `base` for the user, as the player does.
    pub(crate) fn replay(&mut self, base: &Game, moves: &[MoveId]) {
        let base = self.present().rewound(base.played().len());
        self.commit_from(&base, base.after(moves));
    }
}
