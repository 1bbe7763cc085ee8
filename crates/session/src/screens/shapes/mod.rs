//! The Shapes screen: edit a shape until it is perfect, or search a box for all that are.

mod status;

pub use status::ShapesStatus;

use super::common::board::{Input, Surface};
use super::common::explore::ExploreBoard;
use super::common::figure::{CoinFigures, FigureSource};
use super::common::{Context, Controller, Fold, Go};
use crate::model::{Cell, Document, Exploration, Game, Retention, ScreenName, SearchBox};
use crate::store::AnyDocument;
use crate::tasks::{AnyTask, Task};
use coincube_formats::{Params, parse_number};
use coincube_solver::{Board, Goal, Puzzle};
use coincube_worker::jobs::{Batch, CountFacts, FindShapes};

const USUAL_SIDE: usize = 5;
/// The solver searches no box with more room.
const MAX_COINS: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub enum ShapesAction {
    /// Of the box, as it was typed.
    Rows(String),
    Columns(String),
    /// Nothing means any number.
    Coins(String),
    Search,
    /// Lists the shapes that have this many coins.
    List(usize),
    /// Puts the shape at this place in the list on the board.
    Open(usize),
    /// Makes a puzzle on a copy of the shape, on Play.
    Play,
}

#[derive(Clone, Debug)]
pub struct Shapes {
    pub board: ExploreBoard,
    pub facts: Task<CountFacts>,
    pub search: Task<FindShapes>,
    listed_coins: Option<usize>,
}

impl Shapes {
    pub(crate) fn new(document: Document<Exploration>) -> Self {
        Self {
            board: ExploreBoard::new(document),
            facts: Task::default(),
            search: Task::default(),
            listed_coins: None,
        }
    }

    /// The screen for another board. The search and its results stay.
    pub(crate) fn followed_by(&self, mut document: Document<Exploration>) -> Self {
        let view = &self.board.document.view;
        (document.view.search_box, document.view.searched) = (view.search_box, view.searched);
        Self { board: ExploreBoard::new(document), ..self.clone() }
    }

    /// The search that the fields describe.
    pub fn form(&self) -> FindShapes {
        self.job_for(self.board.document.view.search_box)
    }

    fn job_for(&self, SearchBox { rows, columns, coins }: SearchBox) -> FindShapes {
        let moves = self.board.game().moves();
        let grid = moves.shape().grid();
        FindShapes {
            rows: rows.unwrap_or(USUAL_SIDE),
            columns: columns.unwrap_or(USUAL_SIDE * grid.columns_per_coin()),
            grid: grid.to_string(),
            rule: moves.rule().to_string(),
            coins,
        }
    }

    /// Those that have any shapes.
    pub fn batches(&self) -> impl Iterator<Item = &Batch> {
        let all = self.search.output().map_or(&[][..], |batches| batches);
        all.iter().filter(|batch| !batch.boards.is_empty())
    }

    pub fn listed(&self) -> Option<&Batch> {
        let chosen = self.batches().find(|batch| Some(batch.coins) == self.listed_coins);
        chosen.or_else(|| self.batches().next())
    }

    /// The shape at `place` in the list.
    pub fn found(&self, place: usize) -> Option<Board> {
        let board: Board = self.listed()?.boards.get(place)?.parse().ok()?;
        board.on_grid(self.board.game().now().board().grid()).ok()
    }

    pub fn is_perfect(&self) -> bool {
        self.facts.output().is_some_and(|facts| facts.is_perfect())
    }

    pub(crate) fn update(&mut self, action: ShapesAction, context: &mut Context) -> Option<Go> {
        let view = &mut self.board.document.view;
        let form = &mut view.search_box;
        let mut number = |name: &str, text: &str| {
            context.notices.accept(parse_number(name, text, 1..=MAX_COINS))
        };
        match action {
            ShapesAction::Rows(text) => form.rows = number("number of rows", &text).or(form.rows),
            ShapesAction::Columns(text) => {
                form.columns = number("number of columns", &text).or(form.columns)
            }
            ShapesAction::Coins(text) if text.trim().is_empty() => form.coins = None,
            ShapesAction::Coins(text) => {
                form.coins = number("number of coins", &text).or(form.coins)
            }
            ShapesAction::Search => {
                // One that was stopped starts again.
                if !self.search.is_running() {
                    self.search.want(None, &mut context.jobs);
                }
                view.searched = Some(view.search_box);
                self.listed_coins = None;
            }
            ShapesAction::List(coins) => self.listed_coins = Some(coins),
            ShapesAction::Open(place) => {
                let rule = self.board.game().moves().rule();
                let game =
                    Game::new(Puzzle::new(self.found(place)?, rule, false, Goal::Heads).ok()?);
                // A board that the user has worked on keeps its place.
                if self.board.document.retention() == Retention::Lasting
                    || self.board.workbench().has_work()
                {
                    return Some(Go::FoundShape(game));
                }
                self.board.commit_game(game);
            }
            ShapesAction::Play => return Some(Go::GameLike(self.board.game().clone())),
        }
        None
    }
}

impl Controller for Shapes {
    fn name(&self) -> ScreenName {
        ScreenName::Shapes
    }

    fn document(&self) -> Option<&dyn AnyDocument> {
        Some(&self.board.document)
    }

    fn document_mut(&mut self) -> Option<&mut dyn AnyDocument> {
        Some(&mut self.board.document)
    }

    fn link_params(&self, context: &Context) -> Params {
        self.board.for_others(context).write()
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.facts, &mut self.search]
    }

    fn reconcile(&mut self, context: &mut Context) -> Option<Go> {
        self.board.fit_view();
        let search = self.board.document.view.searched.map(|searched| self.job_for(searched));
        self.search.want(search, &mut context.jobs);
        self.facts.want(Some(CountFacts(self.board.game().shape())), &mut context.jobs);
        None
    }

    fn first_fold(&self) -> Option<Fold> {
        self.board.document.view.searched.map(|_| Fold::Finder)
    }

    fn surface(&self) -> Option<Surface> {
        Some(Surface { puzzle: self.board.game().now().clone(), input: Input::Cells })
    }

    fn pick_cell(&mut self, cell: Cell, context: &mut Context) -> Option<Go> {
        self.board.add_or_remove_coin(cell, context);
        None
    }

    fn work_to_save(&self, context: &Context) -> Option<Exploration> {
        Some(self.board.for_others(context))
    }

    fn figure_source(&self, _: &Context) -> Option<FigureSource> {
        Some(FigureSource::Coins(Box::new(CoinFigures::of_shape(self.board.game()))))
    }
}
