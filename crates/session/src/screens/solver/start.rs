//! The Solver's first screen: what kind of puzzle it is, and how large.

use crate::model::setup::wiring::{MAX_TABLE_SIDE, unwired};
use crate::model::setup::{Adjustment, Outline};
use crate::model::{Game, Origin, Problem, ScreenName};
use crate::screens::common::{Context, Controller, Go};
use crate::store::AnyDocument;
use crate::tasks::AnyTask;
use coincube_formats::Params;
use coincube_solver::{Board, Goal, MAX_CELLS, MAX_FACES, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleKind {
    Grid,
    Switches,
    Dials,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    Rows,
    Columns,
    /// The length of a row that switches turn.
    Lamps,
    Switches,
    Positions,
}

/// A rule that is offered with its picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridRule {
    pub name: &'static str,
    notation: &'static str,
    /// A hexagonal board has about as many rows as were asked for.
    outline: Option<Outline>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StartAction {
    Choose(PuzzleKind),
    /// Whether the dials lie in a grid, or in a row with switches.
    DialsInGrid(bool),
    Adjust(Amount, Adjustment),
    BeginGrid(GridRule),
    BeginSwitches,
}

#[derive(Clone, Debug)]
pub struct SolverStart {
    pub kind: Option<PuzzleKind>,
    are_dials_in_grid: bool,
    rows: usize,
    columns: usize,
    /// With their switches.
    lamps: [usize; 2],
    dials: [usize; 2],
    positions: usize,
}

impl Default for SolverStart {
    fn default() -> Self {
        Self {
            kind: None,
            are_dials_in_grid: false,
            rows: 5,
            columns: 5,
            lamps: [5, 5],
            dials: [4, 4],
            positions: 4,
        }
    }
}

const fn square(name: &'static str, notation: &'static str) -> GridRule {
    GridRule { name, notation, outline: None }
}

impl GridRule {
    /// It is only a start, so it opens with the editor.
    const DRAWN: Self = square("Draw my own", "pattern:x_x/_x_/x_x:clip");

    pub const ALL: [Self; 9] = [
        square("Lights Out", "plus"),
        square("Row and column", "row-column"),
        square("Block of nine", "block"),
        square("Neighbours only", "neighbours"),
        square("Whole line", "whole-line"),
        square("Triple flip", "triple"),
        Self { name: "Hexagons", notation: "plus", outline: Some(Outline::Hexagon) },
        Self { name: "Triangles", notation: "triangle", outline: Some(Outline::Triangle) },
        Self::DRAWN,
    ];

    /// All heads.
    pub fn puzzle(self, rows: usize, columns: usize, faces: usize) -> Result<Puzzle, Problem> {
        let board = match self.outline {
            Some(outline) => outline.board(outline.side_for(rows), faces)?,
            None => Board::new(rows, columns)?.with_faces(faces)?,
        };
        Ok(Puzzle::new(board, &self.notation.parse()?, false, Goal::Heads)?)
    }
}

impl SolverStart {
    pub fn has_dials(&self) -> bool {
        self.kind == Some(PuzzleKind::Dials)
    }

    pub fn is_grid(&self) -> bool {
        self.kind == Some(PuzzleKind::Grid) || (self.has_dials() && self.are_dials_in_grid)
    }

    pub fn amount(&self, amount: Amount) -> usize {
        *self.clone().amount_mut(amount)
    }

    fn amount_mut(&mut self, amount: Amount) -> &mut usize {
        let [lamps, switches] = if self.has_dials() { &mut self.dials } else { &mut self.lamps };
        match amount {
            Amount::Rows => &mut self.rows,
            Amount::Columns => &mut self.columns,
            Amount::Lamps => lamps,
            Amount::Switches => switches,
            Amount::Positions => &mut self.positions,
        }
    }

    /// The word for what is counted.
    pub fn noun(&self, amount: Amount) -> &'static str {
        match amount {
            Amount::Rows => "rows",
            Amount::Columns => "columns",
            Amount::Lamps if self.has_dials() => "dials",
            Amount::Lamps => "lamps",
            Amount::Switches => "switches",
            Amount::Positions => "positions",
        }
    }

    pub(crate) fn status(&self) -> &'static str {
        match self.kind {
            None => "Stuck on a puzzle? Choose the picture that is most like it.",
            Some(_) if self.is_grid() => "Set the size. Then choose what one press turns.",
            Some(PuzzleKind::Dials) => "How many dials are there, and how many switches turn them?",
            Some(_) => "How many lamps are there, and how many levers or buttons?",
        }
    }

    pub(crate) fn update(&mut self, action: StartAction, context: &mut Context) -> Option<Go> {
        let faces = if self.has_dials() { self.positions } else { 2 };
        match action {
            StartAction::Choose(kind) => self.kind = Some(kind),
            StartAction::DialsInGrid(is_grid) => self.are_dials_in_grid = is_grid,
            StartAction::Adjust(amount, change) => {
                let range = match amount {
                    Amount::Rows | Amount::Columns => 1..=MAX_CELLS,
                    Amount::Lamps | Amount::Switches => 1..=MAX_TABLE_SIDE,
                    Amount::Positions => 2..=MAX_FACES,
                };
                let number = change.apply(self.amount(amount), self.noun(amount), range);
                *self.amount_mut(amount) = context.notices.accept(number)?;
            }
            StartAction::BeginGrid(rule) => {
                let game = Game::new(context.notices.accept(rule.puzzle(
                    self.rows,
                    self.columns,
                    faces,
                ))?);
                let is_drawn = rule == GridRule::DRAWN;
                return Some(if is_drawn {
                    Go::Editor(game)
                } else {
                    Go::Solver(game, Origin::App)
                });
            }
            StartAction::BeginSwitches => {
                let puzzle = context.notices.accept(self.unwired_row(faces))?;
                return Some(Go::Solver(Game::new(puzzle), Origin::App));
            }
        }
        None
    }

    /// Most puzzles with levers want every lamp lit.
    fn unwired_row(&self, faces: usize) -> Result<Puzzle, Problem> {
        let board = Board::new(1, self.amount(Amount::Lamps))?.with_faces(faces)?;
        let goal = if faces == 2 { Goal::Tails } else { Goal::Heads };
        Ok(Puzzle::new(board, &unwired(self.amount(Amount::Switches))?, false, goal)?)
    }
}

impl Controller for SolverStart {
    fn name(&self) -> ScreenName {
        ScreenName::SolverStart
    }

    fn document(&self) -> Option<&dyn AnyDocument> {
        None
    }

    fn document_mut(&mut self) -> Option<&mut dyn AnyDocument> {
        None
    }

    fn link_params(&self, _: &Context) -> Params {
        Params::default()
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        Vec::new()
    }

    fn reconcile(&mut self, _: &mut Context) -> Option<Go> {
        None
    }
}
