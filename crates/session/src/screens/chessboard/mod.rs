//! The impossible chessboard, as a game. Each round is a document.

mod lesson;
mod status;

pub use lesson::{Lesson, LessonAction, LessonQuestion, LessonStage, is_lesson_available};
pub use status::{ChessboardStatus, describe_plan, trick};

use super::common::board::{Input, Surface};
use super::common::figure::{ChessboardFigures, FigureSource};
use super::common::player::Track;
use super::common::{Context, Controller, Go};
use crate::model::chessboard::regions::{Pattern, Regions};
use crate::model::chessboard::{Act, Plan, Role, Round, Secret, Turn};
use crate::model::notice::{Clip, Notice};
use crate::model::setup::{RuleChange, repacked};
use crate::model::{Cell, Document, Key, MoveId, Problem, ScreenName};
use crate::store::AnyDocument;
use crate::store::params::round;
use crate::tasks::AnyTask;
use coincube_formats::Params;
use coincube_solver::{Board, Goal, Moves, Puzzle, Random, Rule};
use std::rc::Rc;
use std::sync::Arc;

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
    Lesson(LessonAction),
}

#[derive(Clone, Debug)]
pub struct Chessboard {
    pub document: Document<Round>,
    pub lesson: Option<Lesson>,
    /// The moves of an earlier round, whose rule does not fit the size that was chosen since.
    set_aside: Option<Arc<Moves>>,
}

impl Chessboard {
    pub(crate) fn new(document: Document<Round>) -> Self {
        Self { document, lesson: None, set_aside: None }
    }

    /// The screen for the next round. A rule that was set aside still waits.
    pub(crate) fn followed_by(&self, document: Document<Round>) -> Self {
        Self { set_aside: self.set_aside.clone(), ..Self::new(document) }
    }

    pub fn round(&self) -> &Rc<Round> {
        self.document.present()
    }

    /// Hides the table, if the device may be with someone other than the player whose turn it is.
    pub(crate) fn cover(&mut self) {
        self.document.amend(self.round().covered());
    }

    fn uncover(&mut self) {
        self.document.amend(Round { is_covered: false, ..Round::clone(self.round()) });
    }

    fn edit(&mut self, change: impl FnOnce(&mut Round)) {
        let mut round = Round::clone(self.round());
        change(&mut round);
        self.document.commit(round);
    }

    pub(crate) fn update(&mut self, action: ChessboardAction, context: &mut Context) -> Option<Go> {
        let round = self.round().clone();
        let moves = round.table().moves();
        if matches!(action, ChessboardAction::Rule(_) | ChessboardAction::UseGameBoard) {
            self.set_aside = None;
        }
        match action {
            ChessboardAction::Uncover => self.uncover(),
            // What lies under the cover cannot be played.
            ChessboardAction::ChooseBox(_) | ChessboardAction::Pass if round.is_covered() => {}
            ChessboardAction::Shuffle if round.turn() == Turn::Lay => {
                self.edit(|round| round.shuffle(&mut context.random))
            }
            ChessboardAction::FinishLaying => self.edit(Round::finish_laying),
            ChessboardAction::ChooseBox(key) => self.edit(|round| round.choose(key)),
            ChessboardAction::Pass if round.plan().may_pass() => {
                self.edit(|round| round.act(Act::Pass))
            }
            ChessboardAction::NewRound => {
                return Some(self.next_round(round.role(), true, &mut context.random));
            }
            ChessboardAction::Role(role) if role != round.role() => {
                return self.change_role(role, context);
            }
            ChessboardAction::Size { rows, columns } if !round.has_size(rows, columns) => {
                return self.resize(rows, columns, context);
            }
            ChessboardAction::Rule(RuleChange::Grid(grid)) => {
                let shape = repacked(moves.shape(), grid).map_err(Problem::from);
                return self.change_table(
                    shape.and_then(|it| table(it, moves.rule(), moves.wraps())),
                    context,
                );
            }
            ChessboardAction::Rule(change) => {
                let rule = change.rule_from(moves).map_err(Problem::from);
                let wrap = change.wrap_from(moves.wraps());
                return self.change_table(
                    rule.and_then(|rule| table(moves.shape().clone(), &rule, wrap)),
                    context,
                );
            }
            ChessboardAction::UseGameBoard => return Some(Go::RoundOnGameBoard),
            ChessboardAction::UseUsualPlan if matches!(round.plan(), Plan::Painted(_)) => {
                return self.change_table(Ok(round.table().clone()), context);
            }
            ChessboardAction::Lesson(action) => self.update_lesson(action),
            ChessboardAction::Shuffle
            | ChessboardAction::Pass
            | ChessboardAction::Role(_)
            | ChessboardAction::Size { .. }
            | ChessboardAction::UseUsualPlan => {}
        }
        None
    }

    fn change_role(&mut self, role: Role, context: &mut Context) -> Option<Go> {
        let round = self.round();
        match (round.role(), round.turn(), role) {
            // At the hand-over, people press the role whose turn it is. They mean to go on.
            (Role::Everyone, Turn::Flip { .. }, Role::First)
            | (Role::Everyone, Turn::Name { .. }, Role::Second) => {
                self.uncover();
                None
            }
            // A person hid the key. The same coins with another key would pass for the same round.
            (Role::Everyone, Turn::Flip { .. } | Turn::Name { .. }, _) => {
                context.notices.post(Notice::NewRoundForRole);
                Some(self.next_round(role, true, &mut context.random))
            }
            // Otherwise the coins stay as they were laid, unless the round is over.
            (_, turn, _) => {
                Some(self.next_round(role, matches!(turn, Turn::Over { .. }), &mut context.random))
            }
        }
    }

    fn next_round(&self, role: Role, has_fresh_coins: bool, random: &mut Random) -> Go {
        let mut round = Round::clone(self.round());
        if has_fresh_coins {
            round.shuffle(random);
        }
        round.begin(role, random);
        Go::Round(round)
    }

    /// The smallest boards have no room for a line, so they flip one coin and set the rule aside.
    fn resize(&mut self, rows: usize, columns: usize, context: &mut Context) -> Option<Go> {
        let shape = context.notices.accept(Board::new(rows, columns).map_err(Problem::from))?;
        let wanted = self.set_aside.take().unwrap_or_else(|| self.round().table().moves().clone());
        let fitting = table(shape.clone(), wanted.rule(), wanted.wraps())
            .ok()
            .filter(|table| Plan::linear(table).is_ok());
        if fitting.is_none() {
            self.set_aside = Some(wanted);
            context.notices.post(Notice::RuleSetAside);
        }
        self.change_table(fitting.map_or_else(|| table(shape, &Rule::SINGLE, false), Ok), context)
    }

    /// Starts a round with these moves, under the XOR plan.
    pub(crate) fn use_moves(&self, moves: &Moves, context: &mut Context) -> Option<Go> {
        self.change_table(table(moves.shape().clone(), moves.rule(), moves.wraps()), context)
    }

    fn change_table(&self, table: Result<Puzzle, Problem>, context: &mut Context) -> Option<Go> {
        let round =
            table.and_then(|table| Round::linear(table, self.round().role(), &mut context.random));
        self.start(round, context)
    }

    /// Starts a round with the coins as they lie on `table`. A painted plan stays if it fits.
    pub(crate) fn lay_table(&self, table: &Puzzle, context: &mut Context) -> Option<Go> {
        let last = self.round();
        let round = if last.table().moves() == table.moves() {
            let mut round = Round::clone(last);
            round.begin(last.role(), &mut context.random);
            Ok(round)
        } else {
            Round::linear(table.clone(), last.role(), &mut context.random)
        };
        let laid = |mut round: Round| {
            round.lay(table.board());
            // The second prisoner is given the coins as the first left them.
            if round.role() == Role::Second {
                round.hand_to_second();
            }
            round
        };
        self.start(round.map(laid), context)
    }

    /// Goes to the round, or shows why there is none.
    fn start(&self, round: Result<Round, Problem>, context: &mut Context) -> Option<Go> {
        let round = context.notices.accept(round)?;
        let is_painted = |round: &Round| matches!(round.plan(), Plan::Painted(_));
        if is_painted(self.round()) && !is_painted(&round) {
            context.notices.post(Notice::PlanLeftInLab);
        }
        Some(Go::Round(round))
    }
}

fn table(shape: Board, rule: &Rule, wrap: bool) -> Result<Puzzle, Problem> {
    Ok(Puzzle::new(shape, rule, wrap, Goal::Heads)?)
}

impl Controller for Chessboard {
    fn name(&self) -> ScreenName {
        ScreenName::Chessboard
    }

    fn document(&self) -> Option<&dyn AnyDocument> {
        Some(&self.document)
    }

    fn document_mut(&mut self) -> Option<&mut dyn AnyDocument> {
        Some(&mut self.document)
    }

    fn link_params(&self, _: &Context) -> Params {
        round::write(self.round())
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        Vec::new()
    }

    fn reconcile(&mut self, _: &mut Context) -> Option<Go> {
        self.lesson.take_if(|lesson| !lesson.is_about(self.document.present()));
        None
    }

    fn undo(&mut self, _: &mut Context) {
        if self.document.can_undo() {
            self.document.undo();
            self.cover();
        }
    }

    fn redo(&mut self, _: &mut Context) {
        if self.document.can_redo() {
            self.document.redo();
            self.cover();
        }
    }

    fn surface(&self) -> Option<Surface> {
        let round = self.round();
        let input = match round.turn() {
            _ if round.is_covered() => return None,
            Turn::Lay => Input::Coins,
            Turn::Flip { .. } => Input::Moves,
            Turn::Hide | Turn::Name { .. } if round.is_key_a_square() => Input::Coins,
            Turn::Hide | Turn::Name { .. } | Turn::Over { .. } => Input::None,
        };
        // After a round, the lesson goes back to the coins as the first prisoner found them.
        let puzzle =
            self.lesson.as_ref().map_or(round.table(), |lesson| &lesson.working.table).clone();
        Some(Surface { puzzle, input })
    }

    fn make_move(&mut self, id: MoveId, _: &mut Context) {
        self.edit(|round| round.act(Act::Flip(id)));
    }

    fn pick_cell(&mut self, cell: Cell, _: &mut Context) -> Option<Go> {
        self.edit(|round| {
            if round.turn() == Turn::Lay { round.turn_coin(cell) } else { round.choose(cell) }
        });
        None
    }

    fn track(&self) -> Option<Track> {
        self.lesson.as_ref()?.track()
    }

    fn seek(&mut self, step: usize, _: &mut Context) {
        if let Some(lesson) = &mut self.lesson {
            lesson.stage = LessonStage::Showing(step);
        }
    }

    fn close_player(&mut self) {
        self.lesson = None;
    }

    fn things_to_share(&self, _: &Context) -> Vec<Clip> {
        // After the flip, the round's own link is the second prisoner's.
        match self.round().turn() {
            Turn::Name { .. } => vec![Clip::SecondPrisonersLink],
            _ if self.round().has_user_flipped() => vec![Clip::SecondPrisonersLink, Clip::Link],
            _ => vec![Clip::Link],
        }
    }

    fn figure_source(&self, _: &Context) -> Option<FigureSource> {
        let round = self.round();
        let key = round.shown_key().filter(|_| round.is_key_a_square());
        let mut figures = ChessboardFigures::of_round(self.surface()?.puzzle.board(), key, None);
        if let Some(lesson) = &self.lesson {
            let values = lesson.working.plan.values().iter().map(|&value| value as Pattern);
            figures.regions = Some(Regions::new(figures.board.columns(), values.collect()));
        }
        // The working may be showing the coins as they were before the flip.
        if let Turn::Over { secret: Some(Secret { act: Act::Flip(id), .. }), .. } = round.turn()
            && figures.board == *round.table().board()
        {
            figures.flipped.clone_from(&round.table().moves().all()[id].cells);
        }
        Some(FigureSource::Chessboard(Box::new(figures)))
    }

    fn text_to_copy(&self, clip: Clip, context: &Context) -> Option<String> {
        let link = ScreenName::Chessboard.link(&round::write_for_second(self.round()));
        (clip == Clip::SecondPrisonersLink).then(|| context.address_of(&link))
    }
}
