//! "Why?": the reasons behind an answer. It looks at a copy of a game, and changes no document.

mod dials;
mod equation;
pub mod finding;
mod proof;
mod shown;
mod status;

pub use dials::DialsStatus;
pub use equation::{Equation, Subject, Term};
pub use proof::{ReasonInWords, about_census};
pub use shown::Shown;
pub use status::{OtherFace, WhyStatus, principle};

use super::common::board::{Input, Surface};
use super::common::derived::Derived;
use super::common::player::{self, PlayerAction, Steps, Track};
use super::common::share::for_others;
use super::common::{Context, Controller, Go};
use crate::model::elimination::{Operation, Outcome, RowId};
use crate::model::question::{MAX_OPERATIONS, Question, Topic};
use crate::model::{Cell, DocumentId, Game, HelpSeen, Look, MoveId, Origin, ScreenName, presets};
use crate::store::AnyDocument;
use crate::store::params::question;
use crate::tasks::{AnyTask, Task};
use coincube_formats::Params;
use coincube_solver::{Answer, Board, Goal, Puzzle};
use coincube_worker::jobs::{Explain, Explanation};
use finding::Finding;
use std::rc::Rc;

/// A board whose matrix is small enough to draw.
const SAMPLE_BOARD: &str = "HTTT/TTHT/THTT/HTTH";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhyAction {
    /// Goes back to where it was asked.
    Close,
    /// Explains a small board, in place of one whose matrix is too large.
    ShowSample,
    Topic(Topic),
    /// Chooses a row of the matrix, a column, both or neither.
    Choose(Option<RowId>, Option<MoveId>),
    /// The user's own next step.
    Operate(Operation),
    /// Shows a solution of this length.
    Example(usize),
}

#[derive(Clone, Debug)]
pub struct Why {
    pub game: Game,
    pub question: Question,
    /// The screen and the document that the question was asked of. A link has neither.
    pub asked_on: Option<(ScreenName, DocumentId)>,
    pub task: Task<Explain>,
    pub coin: Option<Cell>,
    pub column: Option<MoveId>,
    /// The length whose example is on the board.
    pub example: Option<usize>,
    /// The position that is explained.
    puzzle: Puzzle,
    /// The moves of the question's solution that do not cancel.
    own_solution: Option<Vec<MoveId>>,
    /// The game that was asked about, while the sample is on show in its place.
    own_game: Option<Game>,
    finding: Derived<(Board, Vec<Operation>), Option<Finding>>,
}

impl Why {
    pub(crate) fn new(
        game: Game,
        mut question: Question,
        asked_on: Option<(ScreenName, DocumentId)>,
    ) -> Self {
        question.from = question.from.min(game.played().len());
        let puzzle = game.rewound(question.from).now().clone();
        // A link can name any moves as the solution.
        let as_set = |moves: &Vec<MoveId>| puzzle.moves().net(moves);
        question
            .solution
            .take_if(|moves| as_set(moves).is_empty() || !puzzle.after(moves).is_solved());
        let own_solution = question.solution.as_ref().map(as_set);
        Self {
            game,
            question,
            asked_on,
            task: Task::default(),
            coin: None,
            column: None,
            example: None,
            puzzle,
            own_solution,
            own_game: None,
            finding: Derived::default(),
        }
    }

    /// `None` for dials, or if the board is too large for its matrix to be drawn.
    pub fn finding(&self) -> Option<&Finding> {
        self.finding.get()?.as_ref().as_ref()
    }

    /// The chosen coin's row.
    pub fn row(&self) -> Option<RowId> {
        self.finding()?.matrix_after(0).rows.iter().position(|row| Some(row.coin) == self.coin)
    }

    pub fn explanation(&self) -> Option<&Rc<Explanation>> {
        self.task.output()
    }

    /// The solution that is being explained. `None` if there is none, or none yet.
    pub fn solution(&self) -> Option<&[MoveId]> {
        let found = || Some(self.explanation()?.answer.solution()?.moves.as_slice());
        self.own_solution.as_deref().or_else(found)
    }

    /// How many moves of the question's solution cancel in pairs.
    fn cancelled(&self) -> usize {
        let lengths = self.question.solution.as_ref().zip(self.own_solution.as_ref());
        lengths.map_or(0, |(played, left)| played.len() - left.len())
    }

    /// Empty unless there is known to be no solution.
    pub fn witness(&self) -> &[Cell] {
        match self.explanation().map(|it| &it.answer) {
            Some(Answer::Unsolvable { witness }) => witness,
            _ => &[],
        }
    }

    /// The goal that the solution reaches, where the puzzle has a choice.
    fn goal(&self) -> Board {
        match self.solution() {
            Some(moves) => self.puzzle.after(moves).board().clone(),
            None => self.puzzle.goal_boards().swap_remove(0),
        }
    }

    /// The position that the equations are for, where the goal is any one position.
    fn aim(&self) -> Option<usize> {
        let first = self.puzzle.board().coins().ones().next();
        self.goal().position(first.filter(|_| *self.puzzle.goal() == Goal::Either)?)
    }

    /// The board looks as it did where the question was asked.
    pub fn look(&self) -> Look {
        match self.asked_on {
            _ if self.own_game.is_some() => Look::Coins,
            Some((ScreenName::Solver, _)) => Look::in_solver(self.game.moves()),
            Some((ScreenName::Cube, _)) => Look::Coins,
            _ => Look::of(self.game.moves()),
        }
    }

    /// After a win, a way that is no shorter than the player's own gives nothing away.
    fn gives_solution_away(&self) -> bool {
        let is_found = |finding: &Finding| matches!(finding.outcome, Outcome::Solution(_));
        if !self.game.is_won() {
            let is_eliminated =
                self.question.topic == Topic::Finding && self.finding().is_some_and(is_found);
            return !self.puzzle.is_solved() && (is_eliminated || self.solution().is_some());
        }
        let drawn = self.shown().thin;
        let own = self.game.moves().net(&self.game.played()[self.question.from..]);
        drawn.len() < own.len() && self.puzzle.after(&drawn).is_solved()
    }

    fn choose_nothing(&mut self) {
        self.coin = None;
        self.column = None;
    }

    pub(crate) fn update(&mut self, action: WhyAction, context: &mut Context) -> Option<Go> {
        match action {
            WhyAction::Close => {
                let game = self.own_game.as_ref().unwrap_or(&self.game);
                return Some(match self.asked_on.clone() {
                    Some((screen, id)) => Go::Document(screen, id),
                    None => Go::Game(game.clone(), Origin::Link),
                });
            }
            WhyAction::ShowSample => {
                let sample = Game::new(presets::puzzle(SAMPLE_BOARD, "triple"));
                let question = Question { topic: Topic::Finding, ..Question::default() };
                let own_game = self.own_game.take().or_else(|| Some(self.game.clone()));
                *self = Self { own_game, ..Self::new(sample, question, self.asked_on.take()) };
            }
            WhyAction::Topic(topic) => {
                self.question.topic = topic;
                self.choose_nothing();
            }
            WhyAction::Choose(row, column) => {
                let matrix = self.finding()?.matrix_after(0);
                let column = column.filter(|&id| id < matrix.columns);
                self.coin = row.and_then(|row| Some(matrix.rows.get(row)?.coin));
                self.column = column;
                context.controls.player.is_playing = false;
            }
            WhyAction::Operate(operation) => {
                self.operate(operation);
                context.controls.player.is_playing = false;
            }
            WhyAction::Example(length) => self.example = Some(length),
        }
        None
    }

    /// The steps taken so far stand, and the rest are worked out afresh after this one.
    fn operate(&mut self, operation: Operation) {
        let Some(finding) = self.finding() else { return };
        let taken = self.question.steps.min(finding.operations.len());
        if taken < MAX_OPERATIONS && finding.matrix_after(taken).targets(operation).is_some() {
            self.question.operations = [&finding.operations[..taken], &[operation]].concat();
            self.question.steps = taken + 1;
            self.choose_nothing();
        }
    }
}

impl Controller for Why {
    fn name(&self) -> ScreenName {
        ScreenName::Why
    }

    fn document(&self) -> Option<&dyn AnyDocument> {
        None
    }

    fn document_mut(&mut self) -> Option<&mut dyn AnyDocument> {
        None
    }

    fn link_params(&self, context: &Context) -> Params {
        question::write(
            &self.question,
            self.game.moves(),
            for_others(&self.game, context).saved().write(),
        )
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.task]
    }

    fn reconcile(&mut self, context: &mut Context) -> Option<Go> {
        let job = Explain { puzzle: self.puzzle.clone(), known: self.own_solution.clone() };
        self.task.want(Some(job), &mut context.jobs);
        self.finding.refresh((self.goal(), self.question.operations.clone()), |(goal, chosen)| {
            (!goal.has_dials() && finding::fits(self.puzzle.moves()))
                .then(|| Finding::new(&self.puzzle, goal, chosen))
        });
        self.question.steps = self.question.steps.min(self.finding().map_or(0, Finding::steps));
        if self.gives_solution_away() {
            context.progress.note_help(&self.game, HelpSeen::Solution);
        }
        None
    }

    /// The only thing to take back here is a step of the elimination.
    fn undo(&mut self, context: &mut Context) {
        player::update(self, PlayerAction::Previous, context);
    }

    fn redo(&mut self, context: &mut Context) {
        player::update(self, PlayerAction::Next, context);
    }

    fn surface(&self) -> Option<Surface> {
        let input = if self.question.topic == Topic::Shortest { Input::None } else { Input::Coins };
        Some(Surface { puzzle: self.puzzle.clone(), input })
    }

    fn pick_cell(&mut self, cell: Cell, _: &mut Context) -> Option<Go> {
        self.coin = Some(cell).filter(|&cell| self.coin != Some(cell));
        self.column = None;
        None
    }

    fn track(&self) -> Option<Track> {
        let finding = self.finding().filter(|_| self.question.topic == Topic::Finding)?;
        Some(Track {
            steps: Steps::Words(finding.titles(self.game.moves())),
            at: self.question.steps,
        })
    }

    fn seek(&mut self, step: usize, _: &mut Context) {
        self.question.steps = step;
        self.choose_nothing();
    }
}
