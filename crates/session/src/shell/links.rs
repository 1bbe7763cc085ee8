//! Opens links and files.
//!
//! A link that names a board shows exactly what it says. It opens the document that is in just that
//! state, if there is one, and otherwise a new one. A link that names a level, a day, a challenge or
//! a step of the tour opens it as the user left it.

use super::{Dialog, Screen, Session};
use crate::model::chessboard::Round;
use crate::model::notice::{Fault, Notice};
use crate::model::tour::STORY_CHAPTERS;
use crate::model::worksheet::Sheet;
use crate::model::{
    Content, Document, DocumentKind, Exploration, Game, Origin, Problem, ScreenName, Stage,
    calendar, levels,
};
use crate::screens::chessboard::Chessboard;
use crate::screens::common::Go;
use crate::screens::lab::Lab;
use crate::screens::null_sets::NullSets;
use crate::screens::play::{PlayAction, SolveAction};
use crate::screens::solver::Solver;
use crate::screens::transfer::Transfer;
use crate::screens::why::Why;
use crate::screens::worksheet::Worksheet;
use crate::store::AnyDocument;
use crate::store::params::{colouring, cube_view, question, round};
use crate::store::record::{Stored, Top};
use coincube_formats::{Link, Params, SavedGame, TextLimit};
use coincube_solver::excerpt;

impl Session {
    /// A bad link is reported, and costs nothing.
    pub(super) fn open_link(&mut self, fragment: &str) {
        self.write_to_store();
        self.dialog = None;
        if let Err(problem) = Link::parse(fragment).and_then(|link| self.open(&link)) {
            self.context.notices.post(Fault::BadLink(problem.to_string()));
        }
    }

    fn open(&mut self, link: &Link) -> Result<(), Problem> {
        let params = &link.params;
        match self.screen_for(link)? {
            ScreenName::Worksheet if params.has_any(&["board", "seed"]) => {
                let document = self.document_showing(
                    DocumentKind::Worksheet,
                    Origin::Link,
                    Sheet::read(params, None)?,
                );
                self.show(Worksheet::new(document));
            }
            ScreenName::Chessboard if params.pairs().any(|(name, _)| name != "view") => {
                self.open_round(params)?
            }
            ScreenName::Lab if colouring::is_in(params) => {
                let document = self.document_showing(
                    DocumentKind::Plan,
                    Origin::Link,
                    colouring::read(params)?,
                );
                self.show(Lab::new(document));
            }
            name @ (ScreenName::Learn | ScreenName::Story | ScreenName::Presentation) => {
                self.open_tour(name, params)?
            }
            ScreenName::Solver if SavedGame::is_in(params) => {
                self.open_in_solver(&Exploration::read(params, None)?.game, Origin::Link);
            }
            ScreenName::Transfer => self.show(Transfer::of_link(params, &self.context)?),
            ScreenName::Why => self.open_why(params)?,
            ScreenName::Play => self.open_play(params)?,
            view if view.is_explore_view() => self.open_explore(view, params)?,
            name => self.show_screen(name),
        }
        for limit in TextLimit::exceeded_in(params) {
            self.context.notices.post(Notice::TextCut(limit));
        }
        self.show_solution_if_asked(params);
        Ok(())
    }

    fn screen_for(&self, link: &Link) -> Result<ScreenName, Problem> {
        let is_newcomer = !self.location.in_hand.contains_key(&DocumentKind::Round)
            && !self.context.progress.chapters.contains(&(STORY_CHAPTERS.end - 1));
        Ok(match ScreenName::of_link(link)? {
            ScreenName::Chessboard if link.params.is_empty() && is_newcomer => ScreenName::Story,
            name => name,
        })
    }

    fn open_play(&mut self, params: &Params) -> Result<(), Problem> {
        if SavedGame::is_in(params) {
            self.open_on_play(Exploration::read(params, None)?, Origin::Link);
        } else if let Some(text) = params.get("daily") {
            let not_a_date =
                || format!("“daily” must be a date such as 2026-12-27, not “{}”.", excerpt(text));
            self.go(Go::Daily(calendar::parse(text).ok_or_else(not_a_date)?));
        } else {
            self.show_screen(ScreenName::Play);
            self.dialog = (params.text("view") == "levels").then_some(Dialog::Levels);
        }
        Ok(())
    }

    fn open_why(&mut self, params: &Params) -> Result<(), Problem> {
        let game = if SavedGame::is_in(params) {
            Exploration::read(params, None)?.game
        } else {
            self.game_in_hand()
        };
        if game.hides_help {
            self.open_game(game, Origin::Link);
        } else {
            let question = question::read(params, game.moves())?;
            self.show(Why::new(game, question, None));
        }
        Ok(())
    }

    fn open_explore(&mut self, view: ScreenName, params: &Params) -> Result<(), Problem> {
        let has_board = SavedGame::is_in(params);
        let has_cube_view = view == ScreenName::Cube && (has_board || cube_view::is_in(params));
        let cube_view = has_cube_view.then(|| cube_view::read(params)).transpose()?;
        if has_board {
            let work = Exploration::read(params, None)?;
            if work.game.now().board().has_dials() {
                self.open_file(work, Origin::Link, view);
                return Ok(());
            }
            // A link to a challenge that brings no sets is an invitation to carry on with it.
            if view == ScreenName::NullSets
                && work.workbench.is_challenge()
                && !params.has_any(&["set", "shelf"])
            {
                self.show_own_challenge(work);
            } else {
                self.open_in_explore(work, Origin::Link, view);
            }
        } else {
            self.show_screen(view);
        }
        if let (Screen::Cube(cube), Some(view)) = (&mut self.screen, cube_view) {
            cube.set_view(view);
        }
        Ok(())
    }

    /// A round's address keeps its secrets, so it fits every turn of that round.
    fn open_round(&mut self, params: &Params) -> Result<(), Problem> {
        let has_same_rule = |top: &Top| top.present.get("rule") == params.get("rule");
        let mut rounds = self.store.find::<Round>(DocumentKind::Round, has_same_rule);
        let earlier = rounds.find(|document| round::has_had_address(document.present(), params));
        drop(rounds);
        let document = match earlier {
            Some(document) => document,
            None => {
                let round = round::read(params, &mut self.context.random)?;
                self.new_document(DocumentKind::Round, Origin::Link, round)
            }
        };
        let mut chessboard = Chessboard::new(document);
        chessboard.cover();
        self.show(chessboard);
        Ok(())
    }

    /// Opens a game file, a kept puzzle or a pasted board. `screen` is Play, the Solver or a view
    /// of Explore.
    pub(super) fn open_file(&mut self, work: Exploration, origin: Origin, screen: ScreenName) {
        self.write_to_store();
        let Exploration { game, workbench } = &work;
        let has_sets = workbench.has_work() || workbench.is_challenge();
        if game.now().board().has_dials() && screen.is_explore_view() {
            self.open_in_solver(game, origin);
            self.context.notices.post(Fault::ExploreNeedsTwoFaces);
        } else if workbench.is_challenge() && !workbench.has_work() {
            self.show_own_challenge(work);
        } else if has_sets && game.played().is_empty() && game.now().is_solved() {
            // There is nothing to play.
            self.open_in_explore(work, origin, ScreenName::NullSets);
        } else if screen == ScreenName::Solver && !has_sets && game.played().is_empty() {
            self.open_in_solver(game, origin);
        } else if !screen.is_explore_view() {
            self.open_on_play(work, origin);
        } else {
            self.open_in_explore(work, origin, screen);
        }
    }

    /// A game with null sets opens as a game and an Explore document.
    fn open_on_play(&mut self, work: Exploration, origin: Origin) {
        self.open_game(work.game.clone(), origin);
        if work.workbench.has_work() {
            let mut document = self.explore_document(work, origin);
            if self.store.record_of(&document.id).is_none() {
                document.save_to(&mut self.store, self.now);
            }
            if document.id.kind == DocumentKind::Board {
                self.location.explore_view = ScreenName::NullSets;
                self.context.notices.post(Notice::SetsAreInExplore);
            }
            self.location.take_in_hand(document.id);
        }
    }

    pub(super) fn open_game(&mut self, game: Game, origin: Origin) {
        let is_unplayed = game.played().is_empty() && !game.hides_help;
        if let Some(level) =
            levels::named_by(&game.saved()).filter(|_| is_unplayed && origin == Origin::Link)
        {
            return self.go(Go::Level(level));
        }
        let puzzle = game.saved().puzzle.write();
        let document = self.document_showing(DocumentKind::Game, origin, game);
        let has_same_puzzle =
            |top: &Top| puzzle.pairs().all(|(name, value)| top.present.get(name) == Some(value));
        let is_under_way = |other: Document<Game>| {
            other.id != document.id
                && other.is_touched
                && other.present().stage() == Stage::UnderWay
        };
        if self.store.find(DocumentKind::Game, has_same_puzzle).any(is_under_way) {
            self.context.notices.post(Notice::EarlierGameKept);
        }
        self.show_game(document);
    }

    /// The Solver would give a challenge's answer away, so that opens as a game.
    pub(super) fn open_in_solver(&mut self, game: &Game, origin: Origin) {
        if game.hides_help {
            return self.open_game(game.clone(), origin);
        }
        let puzzle = Solver::puzzle_of(game);
        let document = match origin {
            Origin::App => self.new_document(DocumentKind::Puzzle, origin, puzzle),
            _ => self.document_showing(DocumentKind::Puzzle, origin, puzzle),
        };
        self.show(Solver::new(document));
    }

    fn open_in_explore(&mut self, mut work: Exploration, origin: Origin, view: ScreenName) {
        if view != ScreenName::NullSets {
            work.workbench.end_challenge();
        }
        let document = self.explore_document(work, origin);
        if document.id.kind == DocumentKind::Challenge {
            self.show(NullSets::new(document));
        } else {
            self.show_board(view, document);
        }
    }

    fn explore_document(&mut self, work: Exploration, origin: Origin) -> Document<Exploration> {
        if work.workbench.is_challenge() {
            let challenge = Exploration { game: work.as_set().game, ..work };
            self.document_showing(DocumentKind::Challenge, origin, challenge)
        } else {
            self.document_showing(DocumentKind::Board, origin, work)
        }
    }

    /// The latest document whose present is `content`, or else a new one. So the same link or file,
    /// opened again and again, leaves one record.
    fn document_showing<T: Stored>(
        &mut self,
        kind: DocumentKind,
        origin: Origin,
        content: T,
    ) -> Document<T> {
        // A link lacks the generator's proof, and may own up to help that is stored by puzzle.
        let work_in = |params: Params| params.without(&["shortest", "helped"]);
        let wanted = work_in(content.write());
        let stored = self.store.find(kind, |top| work_in(top.present.clone()) == wanted).next();
        stored.unwrap_or_else(|| self.new_document(kind, origin, content))
    }

    fn show_solution_if_asked(&mut self, params: &Params) {
        let Some(embedding) = &mut self.embedding else { return };
        embedding.shows_solution = params.flag("solve").unwrap_or(false);
        if let (true, Screen::Play(play)) = (embedding.shows_solution, &mut self.screen) {
            play.update(PlayAction::Solve(SolveAction::Ask), &mut self.context);
        }
    }
}
