//! The impossible chessboard, as a game.

pub mod ledger;
pub mod lesson;
mod plan;
pub mod regions;
mod round;
mod status;
mod working;

pub use lesson::LessonAction;
pub use plan::{Act, MAX_SQUARES, Plan};
pub use round::{Role, Round, Secret, Turn};
pub(crate) use status::status;
pub use status::{describe_plan, trick};
pub use working::Working;

use crate::board::{Input, Surface};
use crate::history::Source;
use crate::notice::Notice;
use crate::setup::{RuleChange, repacked};
use crate::{Cell, History, Key, MoveId, Problem, Session};
use coincube_solver::{Board, Goal, Puzzle, Random, Rule};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum ChessboardAction {
    Shuffle,
    FinishLaying,
    /// Hides the key in a box, or names that box.
    ChooseBox(Key),
    Pass,
    /// The next player has the device.
    Uncover,
    NewRound,
    Role(Role),
    Size {
        rows: usize,
        columns: usize,
    },
    Rule(RuleChange),
    UseGameBoard,
    /// Leaves a painted plan for the usual one.
    UseUsualPlan,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chessboard {
    pub rounds: History<Round>,
    pub(crate) random: Random,
    pub(crate) lesson: Option<lesson::Lesson>,
}

impl Chessboard {
    pub(crate) fn new(mut random: Random) -> Self {
        Self { rounds: History::new(Round::opening(&mut random)), random, lesson: None }
    }

    pub fn round(&self) -> &Rc<Round> {
        self.rounds.present()
    }

    /// Undo may bring back the turn of someone other than the player who has the device.
    pub(crate) fn cover(&mut self) {
        self.rounds.amend(self.round().covered());
    }

    pub(crate) fn leave(&mut self) {
        self.lesson = None;
    }

    fn edit(&mut self, change: impl FnOnce(&mut Round, &mut Random)) {
        let mut round = Round::clone(self.round());
        change(&mut round, &mut self.random);
        self.rounds.commit(round);
    }
}

pub(crate) fn update(session: &mut Session, action: ChessboardAction) {
    let chessboard = &mut session.chessboard;
    let round = chessboard.round().clone();
    let moves = round.table().moves();
    match action {
        ChessboardAction::Uncover => {
            chessboard.rounds.amend(Round { is_covered: false, ..Round::clone(&round) });
        }
        // What lies under the cover cannot be played.
        ChessboardAction::ChooseBox(_) | ChessboardAction::Pass if round.is_covered() => {}
        ChessboardAction::Shuffle if round.turn() == Turn::Lay => chessboard.edit(Round::shuffle),
        ChessboardAction::FinishLaying => chessboard.edit(|round, _| round.finish_laying()),
        ChessboardAction::ChooseBox(key) => chessboard.edit(|round, _| round.choose(key)),
        ChessboardAction::Pass if round.plan().may_pass() => {
            chessboard.edit(|round, _| round.act(Act::Pass));
        }
        ChessboardAction::NewRound => chessboard.edit(|round, random| {
            round.shuffle(random);
            round.begin(round.role(), random);
        }),
        ChessboardAction::Role(role) if role != round.role() => chessboard.edit(|round, random| {
            // In mid-round the coins stay as they were laid.
            if matches!(round.turn(), Turn::Over { .. }) {
                round.shuffle(random);
            }
            round.begin(role, random);
        }),
        ChessboardAction::Size { rows, columns } if !round.has_size(rows, columns) => {
            change_table(session, resized(&round, rows, columns));
        }
        ChessboardAction::Rule(RuleChange::Grid(grid)) => {
            let shape = repacked(moves.shape(), grid).map_err(Problem::from);
            change_table(session, shape.and_then(|it| table(it, moves.rule(), moves.wraps())));
        }
        ChessboardAction::Rule(change) => {
            let rule = change.rule_from(moves).map_err(Problem::from);
            let wrap = change.wrap_from(moves.wraps());
            change_table(session, rule.and_then(|rule| table(moves.shape().clone(), &rule, wrap)));
        }
        ChessboardAction::UseGameBoard => {
            let moves = session.game().moves();
            change_table(session, table(moves.shape().clone(), moves.rule(), moves.wraps()));
        }
        ChessboardAction::UseUsualPlan if matches!(round.plan(), Plan::Painted(_)) => {
            change_table(session, Ok(round.table().clone()));
        }
        ChessboardAction::Shuffle
        | ChessboardAction::Pass
        | ChessboardAction::Role(_)
        | ChessboardAction::Size { .. }
        | ChessboardAction::UseUsualPlan => {}
    }
}

fn table(shape: Board, rule: &Rule, wrap: bool) -> Result<Puzzle, Problem> {
    Ok(Puzzle::new(shape, rule, wrap, Goal::Heads)?)
}

/// Starts a round under the XOR plan, or shows why not.
fn change_table(session: &mut Session, table: Result<Puzzle, Problem>) {
    let chessboard = &mut session.chessboard;
    let last = chessboard.round().clone();
    let round = table.and_then(|table| Round::linear(table, last.role(), &mut chessboard.random));
    start_round(session, round);
}

/// Starts a round with the coins as they lie on `table`. A painted plan stays if it fits.
pub(crate) fn lay_table(session: &mut Session, table: &Puzzle) {
    let chessboard = &mut session.chessboard;
    let last = chessboard.round().clone();
    let is_same_table = last.table().moves() == table.moves();
    let round = if is_same_table {
        let mut round = Round::clone(&last);
        round.begin(last.role(), &mut chessboard.random);
        Ok(round)
    } else {
        Round::linear(table.clone(), last.role(), &mut chessboard.random)
    };
    let laid = |mut round: Round| {
        round.lay(table.board());
        // The second prisoner is given the coins as the first left them.
        if round.role() == Role::Second {
            round.hand_to_second();
        }
        round
    };
    start_round(session, round.map(laid));
}

fn start_round(session: &mut Session, round: Result<Round, Problem>) {
    let Some(round) = session.notices.accept(round) else { return };
    let is_painted = |round: &Round| matches!(round.plan(), Plan::Painted(_));
    if is_painted(session.chessboard.round()) && !is_painted(&round) {
        session.notices.post(Notice::PlanLeftInLab);
    }
    session.chessboard.rounds.commit(round);
}

fn resized(round: &Round, rows: usize, columns: usize) -> Result<Puzzle, Problem> {
    let shape = Board::new(rows, columns)?;
    let moves = round.table().moves();
    // The smallest boards have no room for a line.
    table(shape.clone(), moves.rule(), moves.wraps())
        .and_then(|table| Plan::linear(&table).map(|_| table))
        .or_else(|_| table(shape, &Rule::SINGLE, false))
}

pub(crate) fn settle(session: &mut Session) {
    // The opening round is dealt at random, so once it has been seen it has to be saved.
    let rounds = &mut session.chessboard.rounds;
    if rounds.is_opening() {
        rounds.open(Round::clone(rounds.present()), Source::Link);
    }
    lesson::settle(session);
}

pub(crate) fn surface(session: &Session) -> Option<Surface> {
    let round = session.chessboard.round();
    if round.is_covered() {
        return None;
    }
    let input = match round.turn() {
        Turn::Lay => Input::Coins,
        Turn::Flip { .. } => Input::Moves,
        Turn::Hide | Turn::Name { .. } if round.is_key_a_square() => Input::Coins,
        Turn::Hide | Turn::Name { .. } | Turn::Over { .. } => Input::None,
    };
    // After a round, the lesson goes back to the coins as the first prisoner found them.
    let puzzle = lesson::working(session).map_or(round.table(), |working| &working.table).clone();
    Some(Surface { puzzle, input })
}

pub(crate) fn flip(session: &mut Session, id: MoveId) {
    session.chessboard.edit(|round, _| round.act(Act::Flip(id)));
}

pub(crate) fn pick_square(session: &mut Session, cell: Cell) {
    session.chessboard.edit(|round, _| {
        if round.turn() == Turn::Lay { round.turn_coin(cell) } else { round.choose(cell) }
    });
}
