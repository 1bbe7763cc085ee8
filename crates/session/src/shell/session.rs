//! Everything that the user has in hand.

use super::browser_history::BrowserHistory;
use super::saving::Saving;
use super::status::ScreenStatus;
use super::{Action, Dialog, Embedding, Platform, Screen};
use crate::model::notice::Fault;
use crate::model::scores::Scored;
use crate::model::{DailyStatistics, Document, DocumentId, Origin, ScreenName, levels};
use crate::screens::common::Context;
use crate::screens::common::figure::FigureSource;
use crate::screens::common::player::Track;
use crate::screens::play::Play;
use crate::store::{Location, Store};
use crate::tasks::TaskProgress;
use coincube_formats::Link;

/// Views read it, and only [`update`](super::update) changes it.
#[derive(Clone, Debug)]
pub struct Session {
    /// It holds the document on show. Every other document is only a record in the store.
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    pub context: Context,
    pub store: Store,
    /// `Some` where the page shows one thing alone, for another site.
    pub embedding: Option<Embedding>,
    /// Whether the browser has promised not to erase storage, once it has said.
    pub is_storage_persistent: Option<bool>,
    pub(super) platform: Platform,
    /// The first failure of the solver itself among the tasks that exist.
    pub(super) solver_failure: Option<TaskProgress>,
    pub(super) location: Location,
    pub(super) saving: Saving,
    pub(super) browser_history: BrowserHistory,
    /// What has been asked of the puzzle that is being made.
    pub(super) waiting: Vec<Action>,
    /// What the screen had to say when the latest news came. The news takes its place.
    pub(super) covered_status: Option<ScreenStatus>,
    /// The time of the present action, in milliseconds since 1970.
    pub(super) now: u64,
}

impl Session {
    /// `seed` decides every round and new game, so the same actions give the same session.
    pub fn new(seed: u64) -> Self {
        let first = &levels::all()[0];
        let puzzle = Scored::Level(first);
        let document =
            Document::new(DocumentId::of_scored(puzzle), Origin::Scored(puzzle), first.game());
        Self {
            screen: Play::new(document).into(),
            dialog: None,
            context: Context::new(seed),
            store: Store::default(),
            embedding: None,
            is_storage_persistent: None,
            platform: Platform::default(),
            solver_failure: None,
            location: Location::default(),
            saving: Saving::default(),
            browser_history: BrowserHistory::default(),
            waiting: Vec::new(),
            covered_status: None,
            now: 0,
        }
    }

    /// The link that shows what is on screen, but for a round's secrets.
    pub fn link(&self) -> Link {
        self.screen.name().link(&self.screen.controller().link_params(&self.context))
    }

    /// Where the user last worked, unless it was on the game that Home shows itself.
    pub fn last_place(&self) -> Option<ScreenName> {
        Some(self.location.screen).filter(|&screen| screen != ScreenName::Play)
    }

    pub fn daily_statistics(&self) -> DailyStatistics {
        DailyStatistics::of(
            &self.context.progress.scores,
            &self.store.days_under_way(),
            self.context.today,
        )
    }

    /// The view that the Explore tab leads to.
    pub fn explore_view(&self) -> ScreenName {
        self.location.explore_view
    }

    /// Where the Chessboard tab leads. The bare address leads a newcomer to the story.
    pub fn chessboard_href(&self) -> String {
        self.location.chessboard_view.map_or_else(|| "#/chessboard".into(), ScreenName::href)
    }

    pub fn can_undo(&self) -> bool {
        self.screen.controller().document().is_some_and(|document| document.can_undo())
    }

    pub fn can_redo(&self) -> bool {
        self.screen.controller().document().is_some_and(|document| document.can_redo())
    }

    /// What the player holds. With `None`, it is closed.
    pub fn track(&self) -> Option<Track> {
        self.screen.controller().track()
    }

    pub fn figure_source(&self) -> Option<FigureSource> {
        self.screen.controller().figure_source(&self.context)
    }

    /// Why some work is not saved, if any is not.
    pub fn storage_fault(&self) -> Option<&Fault> {
        self.store.fault()
    }
}
