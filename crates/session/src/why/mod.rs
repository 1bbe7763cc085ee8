//! "Why?": the reasons behind an answer. It looks at one position of the game, and changes nothing.

pub mod elimination;
pub mod finding;
mod shown;

pub(crate) use shown::status;
pub use shown::{Equation, Shown, shown};

use crate::board::{Input, Surface};
use crate::cube::paths;
use crate::derived::Derived;
use crate::edit::Help;
use crate::effect::Effects;
use crate::play::{par, solve};
use crate::player::{Steps, Track};
use crate::{Cell, MoveId, Screen, Session};
use coincube_solver::{Answer, Board, Puzzle};
use coincube_worker::jobs::{Explain, Explanation};
use elimination::{Operation, RowId};
use finding::Finding;
use std::rc::Rc;

/// A link holds the user's row operations, so there is a limit to them.
pub(crate) const MAX_OPERATIONS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhyAction {
    /// Asks about the answer that is on show.
    Ask,
    /// Goes back to where it was asked.
    Close,
    Topic(Topic),
    /// Chooses a row of the matrix, a column, both or neither.
    Choose(Option<RowId>, Option<MoveId>),
    /// The user's own next step.
    Operate(Operation),
    /// Shows a solution of this length.
    Example(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Topic {
    #[default]
    Works,
    Finding,
    Shortest,
}

/// What is being explained, and how far. A link holds it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Question {
    /// How many of the game's moves lead to the position.
    pub from: usize,
    /// The answer that was on show. Without one, the solver's is explained.
    pub solution: Option<Vec<MoveId>>,
    pub topic: Topic,
    pub operations: Vec<Operation>,
    /// How many steps of the elimination have been taken.
    pub steps: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Why {
    pub question: Question,
    /// The screen to go back to.
    pub origin: Screen,
    pub coin: Option<Cell>,
    pub column: Option<MoveId>,
    /// The length whose example is on the board.
    pub example: Option<usize>,
    /// The position, which is `None` on other screens.
    puzzle: Option<Puzzle>,
    finding: Derived<(Puzzle, Board, Vec<Operation>), Option<Finding>>,
}

impl Why {
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref()
    }

    /// `None` if the board is too large for its matrix to be drawn.
    pub fn finding(&self) -> Option<&Finding> {
        self.finding.get()?.as_ref().as_ref()
    }

    /// The chosen coin's row.
    pub fn row(&self) -> Option<RowId> {
        self.finding()?.matrix_after(0).rows.iter().position(|row| Some(row.coin) == self.coin)
    }

    fn choose_nothing(&mut self) {
        self.coin = None;
        self.column = None;
    }
}

/// The question that "Why?" would ask, if the screen shows an answer.
pub fn question(session: &Session) -> Option<Question> {
    let game = session.game();
    let (from, solution) = match session.screen {
        _ if game.hides_help => return None,
        Screen::Play => match solve::route(session) {
            Some(route) => (route.base.played().len(), Some(route.moves)),
            None if game.is_won() => (0, Some(game.played().to_vec())),
            None if par::witness(session).is_empty() => return None,
            None => (game.played().len(), None),
        },
        Screen::Cube => {
            let route = paths::solution(session)?;
            (route.base.played().len(), Some(route.moves))
        }
        _ => return None,
    };
    Some(Question { from, solution, ..Question::default() })
}

pub fn explanation(session: &Session) -> Option<&Rc<Explanation>> {
    session.tasks.explanation.output()
}

/// The solution that is being explained. `None` if there is none, or none yet.
pub fn solution(session: &Session) -> Option<&[MoveId]> {
    let found = || Some(explanation(session)?.answer.solution()?.moves.as_slice());
    session.why.question.solution.as_deref().or_else(found)
}

/// Empty unless there is known to be no solution.
pub fn witness(session: &Session) -> &[Cell] {
    match explanation(session).map(|it| &it.answer) {
        Some(Answer::Unsolvable { witness }) => witness,
        _ => &[],
    }
}

/// The goal that the solution reaches, where the puzzle has a choice of two.
fn goal(session: &Session, puzzle: &Puzzle) -> Board {
    match solution(session) {
        Some(moves) => puzzle.after(moves).board().clone(),
        None => puzzle.goal_boards().swap_remove(0),
    }
}

pub(crate) fn update(session: &mut Session, action: WhyAction) {
    let why = &mut session.why;
    match action {
        WhyAction::Ask => {
            if let Some(question) = question(session) {
                session.why = Why { question, origin: session.screen, ..Why::default() };
                session.screen = Screen::Why;
            }
        }
        WhyAction::Close => session.screen = why.origin,
        WhyAction::Topic(topic) => {
            why.question.topic = topic;
            why.choose_nothing();
        }
        WhyAction::Choose(row, column) => {
            let Some(matrix) = why.finding().map(|finding| finding.matrix_after(0)) else { return };
            let column = column.filter(|&id| id < matrix.columns);
            why.coin = row.and_then(|row| Some(matrix.rows.get(row)?.coin));
            why.column = column;
            session.player.is_playing = false;
        }
        WhyAction::Operate(operation) => {
            operate(why, operation);
            session.player.is_playing = false;
        }
        WhyAction::Example(length) => why.example = Some(length),
    }
}

/// The steps taken so far stand, and the rest are worked out afresh after this one.
fn operate(why: &mut Why, operation: Operation) {
    let Some(finding) = why.finding() else { return };
    let taken = why.question.steps.min(finding.operations.len());
    if taken < MAX_OPERATIONS && finding.matrix_after(taken).targets(operation).is_some() {
        why.question.operations = [&finding.operations[..taken], &[operation]].concat();
        why.question.steps = taken + 1;
        why.choose_nothing();
    }
}

pub(crate) fn pick_coin(session: &mut Session, cell: Cell) {
    let why = &mut session.why;
    why.coin = Some(cell).filter(|&cell| why.coin != Some(cell));
    why.column = None;
}

pub(crate) fn surface(session: &Session) -> Option<Surface> {
    let input =
        if session.why.question.topic == Topic::Shortest { Input::None } else { Input::Coins };
    Some(Surface { puzzle: session.why.puzzle.clone()?, input })
}

pub(crate) fn track(session: &Session) -> Option<Track> {
    let why = &session.why;
    let finding = why.finding().filter(|_| why.question.topic == Topic::Finding)?;
    Some(Track {
        steps: Steps::Words(finding.titles(session.game().moves())),
        at: why.question.steps,
    })
}

pub(crate) fn seek(session: &mut Session, step: usize) {
    session.why.question.steps = step;
    session.why.choose_nothing();
}

pub(crate) fn settle(session: &mut Session, effects: &mut Effects) {
    let game = &session.workspaces.present().game;
    let why = &mut session.why;
    let from = why.question.from.min(game.played().len());
    let puzzle = game.rewound(from).now().clone();
    // An import can change the game from under the question, even to one with other moves.
    if why.puzzle.replace(puzzle.clone()).is_some_and(|before| before != puzzle) {
        *why = Why { origin: why.origin, puzzle: Some(puzzle.clone()), ..Why::default() };
    }
    why.question.from = from;
    let solves = |moves: &Vec<MoveId>| !moves.is_empty() && puzzle.after(moves).is_solved();
    let as_set = |moves: Vec<MoveId>| puzzle.moves().set(&moves).to_vec();
    why.question.solution = why.question.solution.take().map(as_set).filter(solves);

    let job = Explain { puzzle: puzzle.clone(), known: why.question.solution.clone() };
    session.tasks.explanation.want(Some(job), effects);
    if solution(session).is_some_and(|moves| !moves.is_empty()) {
        session.mark_helped(Help::Solution);
    }

    let goal = goal(session, &puzzle);
    let why = &mut session.why;
    why.finding.refresh(
        (puzzle, goal, why.question.operations.clone()),
        |(puzzle, goal, chosen)| {
            finding::fits(puzzle.moves()).then(|| Finding::new(puzzle, goal, chosen))
        },
    );
    why.question.steps = why.question.steps.min(why.finding().map_or(0, Finding::steps));
}
