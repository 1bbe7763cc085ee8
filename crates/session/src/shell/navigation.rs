//! Going from screen to screen, and from document to document. Opening one never changes another.

use super::{Screen, Session};
use crate::model::chessboard::{Role, Round};
use crate::model::gesture::Tool;
use crate::model::notice::Notice;
use crate::model::painting::Colouring;
use crate::model::scores::Scored;
use crate::model::tour::Presenter;
use crate::model::worksheet::Sheet;
use crate::model::{
    Content, Date, Document, DocumentId, DocumentKind, Exploration, Game, Origin, PuzzleOptions,
    ScreenName, calendar, levels, presets,
};
use crate::screens::chessboard::Chessboard;
use crate::screens::common::{Controls, Go};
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
use crate::store::record::{Stored, Top};
use std::mem::take;

impl Session {
    pub(super) fn go(&mut self, go: Go) {
        self.write_to_store();
        match go {
            Go::Screen(name) => self.show_screen(name),
            Go::Document(name, id) => {
                if !self.show_document(Some(name), &id) {
                    self.show_screen(name);
                }
            }
            Go::Level(level) => {
                self.show_game(self.scored_document(Scored::Level(level), level.game()));
                self.context.controls.open_folds.clear();
            }
            Go::Daily(date) => self.show_daily(date),
            Go::Game(game, Origin::Scored(puzzle)) => {
                self.show_game(self.scored_document(puzzle, game))
            }
            Go::Game(game, Origin::Link) => self.open_game(game, Origin::Link),
            Go::Game(game, origin) => {
                let document = self.new_document(DocumentKind::Game, origin, game);
                self.show_game(document);
            }
            Go::Solver(game, origin) => self.open_in_solver(&game, origin),
            Go::Editor(game) => {
                self.open_in_solver(&game, Origin::App);
                if let Screen::Solver(solver) = &mut self.screen {
                    solver.tool = Some(Tool::Turn);
                }
            }
            Go::GalleryGame(game) => self.show_gallery_game(game),
            Go::GameLike(game) => {
                self.show_screen(ScreenName::Play);
                if let Screen::Play(play) = &mut self.screen {
                    play.order_like(game, &mut self.context);
                }
            }
            Go::Explore(view, board, origin) => {
                let document = self.new_document(DocumentKind::Board, origin, board);
                self.show_board(view, document);
            }
            Go::Cube(board, view) => {
                let mut document = self.new_document(DocumentKind::Board, Origin::App, board);
                document.view.cube = view;
                self.show_board(ScreenName::Cube, document);
            }
            Go::FoundShape(game) => {
                let board = Exploration::new(game);
                let document = self.new_document(DocumentKind::Board, Origin::App, board);
                if let Screen::Shapes(shapes) = &self.screen {
                    self.show(shapes.followed_by(document));
                }
            }
            Go::Challenge(challenge) => self.show_own_challenge(challenge),
            Go::Worksheet(sheet) => self.show_new_worksheet(sheet),
            Go::WorksheetLike(sheet) => match self.in_hand::<Sheet>(DocumentKind::Worksheet) {
                Some(last) if last.present().can_serve_as(&sheet) => {
                    self.context.notices.post(Notice::SameWorksheet);
                    self.show(Worksheet::new(last));
                }
                _ => self.show_new_worksheet(sheet),
            },
            Go::Round(round) => {
                let document = self.new_document(DocumentKind::Round, Origin::App, round);
                self.show(match &self.screen {
                    Screen::Chessboard(chessboard) => chessboard.followed_by(document),
                    _ => Chessboard::new(document),
                });
            }
            Go::Plan(plan) => {
                let document = self.new_document(DocumentKind::Plan, Origin::App, plan);
                if let Screen::Lab(lab) = &self.screen {
                    self.show(lab.followed_by(document));
                }
            }
            Go::RoundWithPlan(plan) => {
                let role = self
                    .in_hand::<Round>(DocumentKind::Round)
                    .map_or(Role::First, |last| last.present().role());
                let round = Round::painted(plan, role, &mut self.context.random);
                if let Some(round) = self.context.notices.accept(round) {
                    self.go(Go::Round(round));
                }
            }
            Go::RoundOnGameBoard => {
                let game = self.game_in_hand();
                if let Screen::Chessboard(chessboard) = &self.screen
                    && let Some(go) = chessboard.use_moves(game.moves(), &mut self.context)
                {
                    self.go(go);
                }
            }
            Go::TourStep(step) => self.show(Learn::new(self.step_document(step, false), None)),
            Go::Slide(step, beat, presenter) => self.show(self.slide(step, beat, presenter)),
            Go::Why(game, question) => {
                let asked_on = self.screen.document_id().map(|id| (self.screen.name(), id.clone()));
                self.show(Why::new(game, question, asked_on));
            }
            Go::Dialog(dialog) => self.dialog = Some(dialog.into()),
        }
    }

    /// Puts a screen on show, and takes its document in hand.
    pub(super) fn show(&mut self, screen: impl Into<Screen>) {
        self.enter(screen.into());
        if let Some(id) = self.screen.document_id().cloned() {
            if self.store.record_of(&id).is_none() {
                self.store_document();
            }
            self.location.take_in_hand(id);
            self.prune();
        }
    }

    /// Puts a screen on show. A document that has no record gets one only once it changes.
    fn enter(&mut self, screen: Screen) {
        self.write_to_store();
        let name = screen.name();
        let is_same_screen = name == self.screen.name();
        // The settings for a new game or round stay open while one follows another.
        let open_folds = if is_same_screen {
            take(&mut self.context.controls.open_folds)
        } else {
            Default::default()
        };
        self.context.controls = Controls { open_folds, ..Controls::default() };
        if let Some(fold) = screen.controller().first_fold() {
            self.context.set_open(fold, true);
        }
        self.screen = screen;
        self.dialog = None;
        self.waiting.clear();

        self.location.screen = match name {
            ScreenName::Home | ScreenName::Why | ScreenName::Transfer => self.location.screen,
            ScreenName::Presentation => ScreenName::Learn,
            name => name,
        };
        if name.is_explore_view() {
            self.location.explore_view = name;
        } else if name.is_chessboard_view() {
            self.location.chessboard_view = Some(name);
        }
    }

    /// Goes to a screen as the user left it.
    pub(super) fn show_screen(&mut self, name: ScreenName) {
        if name == self.screen.name() {
            self.dialog = None;
        } else {
            self.show_in_hand(name);
        }
    }

    /// Shows the document that is in hand on a screen, or else what a first visit shows there.
    pub(super) fn show_in_hand(&mut self, name: ScreenName) {
        match name {
            ScreenName::Home => return self.show_home(),
            ScreenName::SolverStart => return self.enter(SolverStart::default().into()),
            ScreenName::Transfer => return self.enter(Transfer::Outgoing.into()),
            _ => {}
        }
        let Some(kind) = name.document_kind() else { return self.show_in_hand(ScreenName::Play) };
        let in_hand = self.location.in_hand.get(&kind).cloned();
        if in_hand.is_some_and(|id| self.show_document(Some(name), &id)) {
            return;
        }
        let screen = match name {
            ScreenName::Home | ScreenName::Play | ScreenName::Why | ScreenName::Transfer => {
                Play::new(self.first_game()).into()
            }
            ScreenName::Solver | ScreenName::SolverStart => SolverStart::default().into(),
            ScreenName::Cube | ScreenName::NullSets | ScreenName::Shapes => board_screen(
                name,
                self.first_document(kind, Exploration::new(presets::first_board())),
            ),
            ScreenName::Worksheet => {
                let sheet = Sheet::like(&presets::free_play(), PuzzleOptions::default(), 1);
                Worksheet::new(self.first_document(kind, sheet)).into()
            }
            ScreenName::Lab => Lab::new(self.first_document(kind, Colouring::default())).into(),
            ScreenName::Learn | ScreenName::Story => {
                Learn::new(self.step_document(self.first_step(name), false), None).into()
            }
            ScreenName::Presentation => {
                self.slide(self.first_step(name), None, Presenter::default()).into()
            }
            ScreenName::Challenge => return self.show_own_challenge(Exploration::four_by_four()),
            // Its coins are random, so once it has been seen it has to be stored.
            ScreenName::Chessboard => {
                let round = Round::first(&mut self.context.random);
                return self.go(Go::Round(round));
            }
        };
        self.enter(screen);
    }

    /// A game that is won gives way to the next level. To look at Home changes no record.
    fn show_home(&mut self) {
        self.write_to_store();
        let has_level_left = self.context.progress.scores.first_unsolved().is_some();
        let in_hand = self.in_hand::<Game>(DocumentKind::Game);
        let document = in_hand.filter(|document| !(document.present().is_won() && has_level_left));
        self.enter(Play::on_home(document.unwrap_or_else(|| self.first_game())).into());
    }

    /// Shows a stored document, on the screen of this `name` or else on the one that suits it.
    /// Returns whether there is such a document.
    pub(super) fn show_document(&mut self, name: Option<ScreenName>, id: &DocumentId) -> bool {
        self.write_to_store();
        let store = &self.store;
        let screen: Option<Screen> = match id.kind {
            DocumentKind::Game => store.load(id).map(|document| match name {
                Some(ScreenName::Home) => Play::on_home(document).into(),
                _ => self.play_screen(document).into(),
            }),
            DocumentKind::Puzzle => store.load(id).map(|document| Solver::new(document).into()),
            DocumentKind::Board | DocumentKind::Challenge => store.load(id).map(|document| {
                board_screen(name.unwrap_or_else(|| self.view_for(&document)), document)
            }),
            DocumentKind::Worksheet => {
                store.load(id).map(|document| Worksheet::new(document).into())
            }
            DocumentKind::Round => store.load(id).map(|document| {
                let mut chessboard = Chessboard::new(document);
                // Whoever comes back to an earlier round may not be the player whose turn it is.
                if !self.location.holds(id) {
                    chessboard.cover();
                }
                chessboard.into()
            }),
            DocumentKind::Plan => store.load(id).map(|document| Lab::new(document).into()),
            DocumentKind::Chapter | DocumentKind::Story | DocumentKind::Slide => {
                let name = name.filter(|name| name.document_kind() == Some(id.kind));
                let presenter = (id.kind == DocumentKind::Slide).then(Presenter::default);
                name.and(store.load(id)).map(|document| Learn::new(document, presenter).into())
            }
        };
        screen.map(|screen| self.show(screen)).is_some()
    }

    /// The view that shows the work in a document of Explore.
    fn view_for(&self, board: &Document<Exploration>) -> ScreenName {
        if board.present().workbench.has_work() {
            ScreenName::NullSets
        } else if board.view.searched.is_some() {
            ScreenName::Shapes
        } else {
            self.location.explore_view
        }
    }

    fn play_screen(&self, document: Document<Game>) -> Play {
        match &self.screen {
            Screen::Play(play) => play.followed_by(document),
            _ => Play::new(document),
        }
    }

    pub(super) fn show_game(&mut self, document: Document<Game>) {
        self.show(self.play_screen(document));
    }

    fn show_gallery_game(&mut self, game: Game) {
        let has_its_name = |top: &Top| top.present.text("title") == game.title();
        let is_unfinished = |other: &Game| other.start() == game.start() && !other.is_won();
        let begun = self
            .store
            .find::<Game>(DocumentKind::Game, has_its_name)
            .find(|document| document.origin == Origin::App && is_unfinished(document.present()));
        let document =
            begun.unwrap_or_else(|| self.new_document(DocumentKind::Game, Origin::App, game));
        self.show_game(document);
    }

    pub(super) fn show_board(&mut self, view: ScreenName, document: Document<Exploration>) {
        self.show(board_screen(view, document));
    }

    fn show_new_worksheet(&mut self, sheet: Sheet) {
        let document = self.new_document(DocumentKind::Worksheet, Origin::User, sheet);
        self.show(Worksheet::new(document));
    }

    pub(super) fn show_own_challenge(&mut self, challenge: Exploration) {
        let Some(id) = challenge.challenge_id() else { return };
        let document = self.fixed_document(id, Origin::App, || challenge.as_set());
        self.show(NullSets::new(document));
    }

    /// A day's puzzle has to be made the first time that it is opened.
    fn show_daily(&mut self, date: Date) {
        let has_come = calendar::has_come(date, self.context.today);
        if has_come
            && let Ok(document) = self.store.load_fixed(DocumentId::of_scored(Scored::Daily(date)))
        {
            return self.show_game(document);
        }
        self.show_screen(ScreenName::Play);
        match &mut self.screen {
            Screen::Play(play) if has_come => play.order_daily(date),
            _ => self.context.notices.post(Notice::DayToCome(date)),
        }
    }

    pub(super) fn new_document<T: Content>(
        &mut self,
        kind: DocumentKind,
        origin: Origin,
        first: T,
    ) -> Document<T> {
        let name = format!("{}-{}", self.now, self.context.new_seed());
        Document::new(DocumentId::new(kind, name), origin, first)
    }

    /// The stored document with an id that is always the same, or else a new one with that id.
    pub(super) fn fixed_document<T: Stored>(
        &self,
        id: DocumentId,
        origin: Origin,
        first: impl FnOnce() -> T,
    ) -> Document<T> {
        self.store.load_fixed(id).unwrap_or_else(|id| Document::new(id, origin, first()))
    }

    fn first_document<T: Stored>(&self, kind: DocumentKind, first: T) -> Document<T> {
        self.fixed_document(DocumentId::first(kind), Origin::App, || first)
    }

    fn scored_document(&self, puzzle: Scored, game: Game) -> Document<Game> {
        self.fixed_document(DocumentId::of_scored(puzzle), Origin::Scored(puzzle), || game)
    }

    fn in_hand<T: Stored>(&self, kind: DocumentKind) -> Option<Document<T>> {
        self.store.load(self.location.in_hand.get(&kind)?)
    }

    fn first_game(&self) -> Document<Game> {
        let level = self.context.progress.scores.first_unsolved().unwrap_or(&levels::all()[0]);
        self.scored_document(Scored::Level(level), level.game())
    }

    /// The game that Play would show.
    pub(super) fn game_in_hand(&self) -> Game {
        Game::clone(self.in_hand(DocumentKind::Game).unwrap_or_else(|| self.first_game()).present())
    }
}

/// A challenge has only the one view.
fn board_screen(view: ScreenName, document: Document<Exploration>) -> Screen {
    match view {
        _ if document.present().workbench.is_challenge() => NullSets::new(document).into(),
        ScreenName::Cube => Cube::new(document).into(),
        ScreenName::Shapes => Shapes::new(document).into(),
        _ => NullSets::new(document).into(),
    }
}
