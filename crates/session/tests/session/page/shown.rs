//! What the page shows. Asking for a screen that is not on show fails the test.

use super::Page;
use coincube_session::Screen;
use coincube_session::model::chessboard::Round;
use coincube_session::model::notice::Fault;
use coincube_session::model::workbench::Workbench;
use coincube_session::model::{
    Document, DocumentId, Exploration, Game, HelpSeen, Progress, ScreenName,
};
use coincube_session::screens::chessboard::Chessboard;
use coincube_session::screens::common::board::{Hand, Surface};
use coincube_session::screens::cube::Cube;
use coincube_session::screens::lab::Lab;
use coincube_session::screens::learn::Learn;
use coincube_session::screens::null_sets::NullSets;
use coincube_session::screens::play::Play;
use coincube_session::screens::shapes::Shapes;
use coincube_session::screens::solver::Solver;
use coincube_session::screens::why::Why;
use coincube_session::screens::worksheet::Worksheet;
use coincube_session::store::{Entry, Section};
use coincube_solver::Board;

macro_rules! screen_accessors {
    ($($name:ident: $screen:ident),*) => {
        $(#[track_caller]
        pub fn $name(&self) -> &$screen {
            match &self.session.screen {
                Screen::$screen(screen) => screen,
                other => panic!("{:?} is on show", other.name()),
            }
        })*
    };
}

impl Page {
    screen_accessors!(
        play_screen: Play, solver: Solver, worksheet: Worksheet, why: Why, cube: Cube, null_sets: NullSets,
        shapes: Shapes, chessboard: Chessboard, lab: Lab, learn: Learn
    );

    pub fn screen(&self) -> ScreenName {
        self.session.screen.name()
    }

    /// `None` on "Why?".
    pub fn document_id(&self) -> Option<DocumentId> {
        self.session.screen.document_id().cloned()
    }

    /// The game on Play, in the Solver, on "Why?" or in Explore.
    #[track_caller]
    pub fn game(&self) -> &Game {
        match &self.session.screen {
            Screen::Play(play) => play.game(),
            Screen::Solver(solver) => solver.game(),
            Screen::Why(why) => &why.game,
            _ => &self.exploration().game,
        }
    }

    /// The moves of that game, such as "Hb1 Va2".
    #[track_caller]
    pub fn played(&self) -> String {
        self.game().moves().names(self.game().played()).join(" ")
    }

    /// Explore's board or a challenge.
    #[track_caller]
    pub fn explore_document(&self) -> &Document<Exploration> {
        match &self.session.screen {
            Screen::Cube(cube) => &cube.board.document,
            Screen::Shapes(shapes) => &shapes.board.document,
            _ => &self.null_sets().board.document,
        }
    }

    #[track_caller]
    pub fn exploration(&self) -> &Exploration {
        self.explore_document().present()
    }

    #[track_caller]
    pub fn workbench(&self) -> &Workbench {
        &self.exploration().workbench
    }

    #[track_caller]
    pub fn round(&self) -> &Round {
        self.chessboard().round()
    }

    pub fn progress(&self) -> &Progress {
        &self.session.context.progress
    }

    /// For the puzzle of the game on show.
    #[track_caller]
    pub fn help_seen(&self) -> HelpSeen {
        self.progress().help_for(self.game())
    }

    /// The fragment of the link that Share would copy.
    pub fn link(&self) -> String {
        self.session.link().to_string()
    }

    /// The fragment in the address bar, which moves do not change.
    pub fn address(&self) -> &str {
        &self.history.present().fragment
    }

    /// Newest first.
    pub fn entries(&self, section: Section) -> Vec<Entry> {
        self.session.store.entries().into_iter().filter(|entry| entry.section == section).collect()
    }

    /// Each entry as "A 3×3 game: 1 move", or as "?" if it cannot be read. Newest first.
    pub fn library(&self, section: Section) -> Vec<String> {
        let summaries = self.entries(section).into_iter().map(|entry| entry.summary());
        summaries
            .map(|it| it.map_or("?".into(), |it| format!("{}: {}", it.title, it.detail)))
            .collect()
    }

    pub fn surface(&self) -> Option<&Surface> {
        self.session.context.controls.board.surface.as_ref()
    }

    pub fn hand(&self) -> &Hand {
        &self.session.context.controls.board.hand
    }

    #[track_caller]
    pub fn coins(&self) -> &Board {
        self.surface().expect("no board is on show").puzzle.board()
    }

    #[track_caller]
    pub fn board(&self) -> String {
        self.coins().to_string()
    }

    #[track_caller]
    pub fn cell(&self, name: &str) -> usize {
        let board = self.coins();
        (0..board.cells()).find(|&cell| board.cell_name(cell) == name).expect("no such cell")
    }

    /// The player's position and length, while it is open.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.session.track().map(|track| (track.at, track.length()))
    }

    pub fn status(&self) -> String {
        self.session.status().to_string()
    }

    pub fn alert(&self) -> Option<String> {
        self.session.context.notices.fault().map(Fault::to_string)
    }

    #[track_caller]
    pub fn says(&self, words: &str) {
        assert!(self.status().contains(words), "wanted “{words}” in “{}”", self.status());
    }

    #[track_caller]
    pub fn warns(&self, words: &str) {
        let alert = self.alert().unwrap_or_default();
        assert!(alert.contains(words), "wanted “{words}” in “{alert}”");
    }
}
