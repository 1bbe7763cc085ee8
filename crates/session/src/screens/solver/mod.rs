//! The Solver: one puzzle of the user's own, with its answer, its editor and the setter's tools.
//!
//! The document is a game. Its start is the puzzle, and its moves are the presses that the user has
//! ticked off. An edit begins again from the coins as they lie.

mod answer;
mod edit;
mod setter;
mod start;
mod status;

pub use answer::{NearestBoard, Presses};
pub use edit::EditAction;
pub use setter::SetterAction;
pub use start::{Amount, GridRule, PuzzleKind, SolverStart, StartAction};
pub use status::SolverStatus;

use super::common::board::{Input, Surface};
use super::common::figure::{CoinFigures, FigureSource};
use super::common::player::Track;
use super::common::{Context, Controller, Go};
use crate::model::gesture::Tool;
use crate::model::notice::{Clip, Fault};
use crate::model::question::Question;
use crate::model::{Cell, Document, Exploration, Game, HelpSeen, Look, MoveId, Origin, ScreenName};
use crate::store::AnyDocument;
use crate::tasks::{AnyTask, Task};
use coincube_formats::Params;
use coincube_formats::answers::Assignment;
use coincube_solver::Puzzle;
use coincube_solver::Solution;
use coincube_worker::jobs::{CountFacts, Generate, SolveInFull};

#[derive(Clone, Debug, PartialEq)]
pub enum SolverAction {
    Edit(EditAction),
    Setter(SetterAction),
    /// Ticks off one press of this move. If none is left, it takes them all back.
    Tick(MoveId),
    AskWhy,
    /// Opens a copy of the puzzle as a game.
    PlayCopy,
    ExploreCopy,
}

#[derive(Clone, Debug)]
pub struct Solver {
    pub document: Document<Game>,
    pub tasks: SolverTasks,
    /// While the editor is open, the tool in hand. Otherwise a tap turns a coin.
    pub tool: Option<Tool>,
    /// The puzzle that the document's view belongs to.
    viewed: Puzzle,
    /// The puzzle that is being made.
    order: Option<Generate>,
    /// The last puzzle that `take_newly_answered` gave.
    answered: Option<Puzzle>,
}

#[derive(Clone, Debug, Default)]
pub struct SolverTasks {
    pub answer: Task<SolveInFull>,
    pub new_puzzle: Task<Generate>,
    pub facts: Task<CountFacts>,
}

impl Solver {
    pub(crate) fn new(document: Document<Game>) -> Self {
        let viewed = document.present().start().clone();
        let tasks = SolverTasks::default();
        Self { document, tasks, tool: None, viewed, order: None, answered: None }
    }

    /// What the Solver's document holds of a game: the coins as they lie, and their names.
    pub(crate) fn puzzle_of(game: &Game) -> Game {
        game.names_on(game.now().clone())
            .proved_by(game.proof().filter(|_| game.played().is_empty()).unwrap_or_default())
    }

    pub fn game(&self) -> &Game {
        self.document.present()
    }

    pub fn look(&self) -> Look {
        Look::in_solver(self.game().moves())
    }

    /// The puzzle without its ticks.
    fn unticked(&self) -> Game {
        self.game().rewound(0)
    }

    /// The puzzle, once each time that its solution has come on show.
    pub(crate) fn take_newly_answered(&mut self) -> Option<Game> {
        let start = self.game().start().clone();
        if self.answered.as_ref() == Some(&start) || self.best()?.moves.is_empty() {
            return None;
        }
        self.answered = Some(start);
        Some(self.unticked())
    }

    pub(crate) fn update(&mut self, action: SolverAction, context: &mut Context) -> Option<Go> {
        match action {
            SolverAction::Edit(action) => self.update_edit(action, context),
            SolverAction::Setter(action) => return self.update_setter(action, context),
            SolverAction::Tick(id) => self.tick(id, context),
            SolverAction::AskWhy if self.has_reasons() => {
                let solution = self.solution().map(|route| route.moves);
                return Some(Go::Why(
                    self.unticked(),
                    Question { solution, ..Question::default() },
                ));
            }
            SolverAction::AskWhy => {}
            SolverAction::PlayCopy => {
                if self.solution().is_some() {
                    context.progress.note_help(self.game(), HelpSeen::Solution);
                }
                return Some(Go::Game(self.unticked(), Origin::App));
            }
            SolverAction::ExploreCopy if self.game().now().board().has_dials() => {
                context.notices.post(Fault::ExploreNeedsTwoFaces);
            }
            SolverAction::ExploreCopy => {
                let board = Exploration::new(self.unticked());
                return Some(Go::Explore(ScreenName::Cube, board, Origin::App));
            }
        }
        None
    }
}

impl Controller for Solver {
    fn name(&self) -> ScreenName {
        ScreenName::Solver
    }

    fn document(&self) -> Option<&dyn AnyDocument> {
        Some(&self.document)
    }

    fn document_mut(&mut self) -> Option<&mut dyn AnyDocument> {
        Some(&mut self.document)
    }

    fn link_params(&self, _: &Context) -> Params {
        self.unticked().saved().write()
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        let SolverTasks { answer, new_puzzle, facts } = &mut self.tasks;
        vec![answer, new_puzzle, facts]
    }

    fn reconcile(&mut self, context: &mut Context) -> Option<Go> {
        if let Some(go) = self.reconcile_new_puzzle(context) {
            return Some(go);
        }
        self.reconcile_answer(context);
        let is_shaping = self.tool == Some(Tool::Shape) && !self.game().now().board().has_dials();
        let facts = is_shaping.then(|| CountFacts(self.game().shape()));
        self.tasks.facts.want(facts, &mut context.jobs);
        None
    }

    fn surface(&self) -> Option<Surface> {
        let now = self.game().now();
        Some(match self.tool {
            None | Some(Tool::Turn) => Surface { puzzle: now.clone(), input: Input::Coins },
            Some(Tool::Shape) => Surface { puzzle: now.clone(), input: Input::Cells },
            Some(Tool::Goal) => {
                let puzzle = now.with_board(now.goal_boards().swap_remove(0));
                Surface { puzzle, input: Input::Coins }
            }
        })
    }

    fn pick_cell(&mut self, cell: Cell, context: &mut Context) -> Option<Go> {
        match self.tool {
            None | Some(Tool::Turn) => self.edit(context, |game| game.with_coin_turned(cell)),
            Some(Tool::Goal) => self.edit(context, |game| game.with_goal_turned(cell)),
            Some(Tool::Shape) => self.edit(context, |game| game.with_coin_added_or_removed(cell)),
        }
        None
    }

    fn track(&self) -> Option<Track> {
        self.route().filter(|_| self.tool.is_none()).and_then(Track::along)
    }

    fn seek(&mut self, step: usize, context: &mut Context) {
        if let Some(route) = self.hold_route(context) {
            self.document.replay(&route.base, &route.moves[..step]);
        }
    }

    fn things_to_share(&self, _: &Context) -> Vec<Clip> {
        use Clip::*;
        vec![
            Link,
            PuzzleLink,
            ChallengeLink,
            Embed,
            EmbeddedSolution,
            Board,
            Solution,
            SolutionAsGrid,
        ]
    }

    fn assignment_to_check(&self, _: &Context) -> Option<(Assignment, Option<Solution>)> {
        let game = self.game();
        let assignment =
            Assignment { puzzle: game.start().clone(), labels: game.labels().clone(), given: None };
        Some((assignment, self.best()))
    }

    fn text_to_copy(&self, clip: Clip, context: &Context) -> Option<String> {
        self.clip_text(clip, context)
    }

    fn work_to_save(&self, _: &Context) -> Option<Exploration> {
        Some(Exploration::new(self.unticked()))
    }

    fn figure_source(&self, _: &Context) -> Option<FigureSource> {
        Some(FigureSource::Coins(Box::new(CoinFigures {
            shows_faces: true,
            look: self.look(),
            solution: self.solution(),
            ..CoinFigures::of_shape(&self.unticked())
        })))
    }
}
