//! Changes to a game's size, rule and goal, as the controls that several screens share make them.

mod adjustment;
mod edits;
mod packing;
mod pattern;
mod rule;
pub mod wiring;

pub use adjustment::Adjustment;
pub use packing::Outline;
pub(crate) use packing::repacked;
pub use pattern::PatternSheet;
pub use rule::{RuleChange, RuleChoice, listed_moves};

use crate::model::Game;
use crate::model::Problem;
use coincube_formats::parse_number;
use coincube_solver::{Goal, Grid, MAX_CELLS, MAX_FACES};
use wiring::WiringChange;

#[derive(Clone, Debug, PartialEq)]
pub enum Setup {
    /// As it was typed.
    Rows(String),
    Columns(String),
    Side(Outline, String),
    Outline(Outline),
    Rule(RuleChange),
    Goal(GoalChoice),
    Faces(Adjustment),
    Wiring(WiringChange),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalChoice {
    Heads,
    Tails,
    /// Every dial at a position between the first and the last.
    AllAt(usize),
    Either,
    /// The coins as they lie now.
    Present,
}

impl GoalChoice {
    pub fn goal_for(self, game: &Game) -> Goal {
        match self {
            Self::Heads => Goal::Heads,
            Self::Tails => Goal::Tails,
            Self::AllAt(position) => Goal::Board(game.now().board().with_positions(|_| position)),
            Self::Either => Goal::Either,
            Self::Present => Goal::Board(game.now().board().clone()),
        }
    }
}

impl Setup {
    /// A new game from the coins as they lie in `game`.
    pub(crate) fn apply(&self, game: &Game) -> Result<Game, Problem> {
        let board = game.now().board();
        let moves = game.moves();
        match self {
            Self::Rows(text) => {
                let rows = parse_number("number of rows", text, 1..=MAX_CELLS)?;
                game.resized(rows, board.columns())
            }
            Self::Columns(text) => {
                let columns = parse_number("number of columns", text, 1..=MAX_CELLS)?;
                game.resized(board.rows(), columns)
            }
            Self::Side(outline, text) => game.with_board(
                outline.board(parse_number("side", text, 1..=MAX_CELLS)?, board.faces())?,
            ),
            Self::Outline(outline) if Outline::of(board).is_some_and(|it| it.0 == *outline) => {
                Ok(game.clone())
            }
            Self::Outline(outline) => {
                game.with_board(outline.board(outline.side_for(board.rows()), board.faces())?)
            }
            Self::Rule(RuleChange::Grid(grid)) => game.repacked(*grid, moves.rule(), moves.wraps()),
            // Three coins touch each other only on that grid.
            Self::Rule(change @ RuleChange::Choose(RuleChoice::Triangle)) => {
                game.repacked(Grid::Hex, &change.rule_from(moves)?, false)
            }
            Self::Faces(change) => {
                game.with_faces(change.apply(board.faces(), "positions", 2..=MAX_FACES)?)
            }
            Self::Wiring(change) => change.apply(game),
            Self::Rule(change) => {
                let rule = change.rule_from(moves)?;
                game.with_terms(&rule, change.wrap_from(moves.wraps()), game.now().goal().clone())
            }
            Self::Goal(choice) => {
                game.with_terms(moves.rule(), moves.wraps(), choice.goal_for(game))
            }
        }
    }
}
