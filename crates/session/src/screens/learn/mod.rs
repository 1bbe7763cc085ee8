//! One step of the guided tour. Each step is a document.
//!
//! The Chessboard has the three chapters of its story, and Learn has the rest. A presentation goes
//! through both, and is no part of the user's own progress.

mod performance;
mod presenter;

pub use performance::PerformanceAction;
pub use presenter::PresenterAction;

use super::common::board::{BoardState, Input, Surface};
use super::common::derived::Derived;
use super::common::figure::{ChessboardFigures, CoinFigures, FigureSource};
use super::common::{Context, Controller, Go};
use crate::model::graph::{GraphLayout, GraphSummary};
use crate::model::notice::Clip;
use crate::model::painting::{Brush, Painting, Stroke};
use crate::model::tour::{Attempt, Diagram, Presenter, StepHelp, Until};
use crate::model::{Cell, Corner, Document, Game, MoveId, ScreenName};
use crate::store::AnyDocument;

use crate::tasks::{AnyTask, Task};
use coincube_formats::Params;
use coincube_worker::jobs::MeasureDistances;
use std::fmt;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnAction {
    /// The guess at this place among the step's.
    Guess(usize),
    Hint,
    ShowAnswer,
    StartAgain,
    /// A corner of the cube beside the coins.
    PickCorner(Corner),
    /// Paints the rectangle between two squares with the region in hand, or clears it.
    PaintBlock([Cell; 2]),
    /// Changes the note of whether to flip inside a region.
    Note(u8),
    Perform(PerformanceAction),
    Present(PresenterAction),
}

#[derive(Clone, Debug)]
pub struct Learn {
    /// `Some` in a presentation.
    pub presenter: Option<Presenter>,
    pub document: Document<Attempt>,
    pub brush: Brush,
    /// How often the step has been started again.
    pub resets: usize,
    distances: Task<MeasureDistances>,
    /// From whether the distances have arrived.
    graph: Derived<bool, GraphLayout>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LearnStatus {
    Prompt(Rc<Attempt>),
    Explanation(Rc<Attempt>),
}

impl fmt::Display for LearnStatus {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = match self {
            Self::Prompt(attempt) => attempt.prompt(),
            Self::Explanation(attempt) => attempt.explanation(),
        };
        out.write_str(parts.join(" ").trim_end())
    }
}

impl Learn {
    pub(crate) fn new(document: Document<Attempt>, presenter: Option<Presenter>) -> Self {
        Self {
            presenter,
            document,
            brush: Brush::default(),
            resets: 0,
            distances: Task::default(),
            graph: Derived::default(),
        }
    }

    pub fn attempt(&self) -> &Rc<Attempt> {
        self.document.present()
    }

    pub fn is_presenting(&self) -> bool {
        self.presenter.is_some()
    }

    pub fn is_revealed(&self) -> bool {
        let attempt = self.attempt();
        let is_done = (attempt.is_task_done || !attempt.has_task()) && !attempt.awaits_guess();
        (is_done && !self.is_presenting()) || attempt.help == StepHelp::Shown
    }

    /// The cube beside the coins, in a step that has one.
    pub fn graph(&self) -> Option<&Rc<GraphLayout>> {
        self.graph.get()
    }

    fn cube_game(&self) -> Option<&Game> {
        match &self.attempt().diagram {
            Diagram::Coins(game, Until::Home) => Some(game),
            _ => None,
        }
    }

    /// The region in hand.
    pub fn region(&self) -> u8 {
        self.brush.among(self.attempt().regions().map_or(1, |regions| regions.offered()))
    }

    pub(crate) fn status(&self) -> LearnStatus {
        let attempt = self.attempt().clone();
        if self.is_revealed() {
            LearnStatus::Explanation(attempt)
        } else {
            LearnStatus::Prompt(attempt)
        }
    }

    pub(crate) fn update(&mut self, action: LearnAction, context: &mut Context) -> Option<Go> {
        let present = Attempt::clone(self.attempt());
        let is_revealed = self.is_revealed();
        match action {
            // Once the answer is out, the guess stands.
            LearnAction::Guess(guess) if !is_revealed && guess < present.step().guesses.len() => {
                self.document.commit(Attempt { guess: Some(guess), ..present });
            }
            LearnAction::Hint if !is_revealed => {
                self.document.commit(Attempt { help: StepHelp::Hinted, ..present })
            }
            LearnAction::ShowAnswer if !is_revealed => self.document.commit(present.shown()),
            LearnAction::Guess(_) | LearnAction::Hint | LearnAction::ShowAnswer => {}
            LearnAction::StartAgain => self.start_again(context),
            LearnAction::PickCorner(corner) => {
                let id = self.graph()?.move_to(self.cube_game()?.now().board(), corner)?;
                self.make_move(id, context);
            }
            LearnAction::PaintBlock(block) => {
                if let Diagram::Regions(regions) = &present.diagram {
                    self.show(Diagram::Regions(regions.toggled(self.region(), block)));
                }
            }
            LearnAction::Note(region) => {
                if let Diagram::Trial(mut trial) = present.diagram {
                    trial.change_note(region);
                    trial.flip = None;
                    self.brush.dip(region);
                    self.show(Diagram::Trial(trial));
                }
            }
            LearnAction::Perform(action) => self.perform(action, context),
            LearnAction::Present(action) => return self.update_presenter(action),
        }
        None
    }

    fn start_again(&mut self, context: &mut Context) {
        self.document.commit(self.attempt().fresh());
        self.resets += 1;
        self.brush = Brush::default();
        context.controls.board = BoardState::default();
    }

    fn show(&mut self, diagram: Diagram) {
        self.document.commit(self.attempt().with_diagram(diagram));
    }

    pub(crate) fn paint(&mut self, stroke: Stroke) {
        match (self.attempt().diagram.clone(), stroke) {
            (Diagram::Paint(colouring, aim), _) => {
                if let Some(painted) = self.brush.stroke(stroke, &colouring) {
                    self.show(Diagram::Paint(Rc::new(painted), aim));
                }
            }
            (_, Stroke::Choose(region)) => self.brush.dip(region),
            _ => {}
        }
    }
}

impl Controller for Learn {
    fn name(&self) -> ScreenName {
        if self.is_presenting() { ScreenName::Presentation } else { self.attempt().at.screen() }
    }

    fn document(&self) -> Option<&dyn AnyDocument> {
        Some(&self.document)
    }

    fn document_mut(&mut self) -> Option<&mut dyn AnyDocument> {
        Some(&mut self.document)
    }

    fn link_params(&self, _: &Context) -> Params {
        let at = self.attempt().at;
        match (&self.presenter, self.performance()) {
            (Some(presenter), _) => presenter.params(at),
            (_, Some(performance)) if performance.came_by_link() => {
                performance::for_second(performance)
            }
            _ => at.params(),
        }
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.distances]
    }

    fn reconcile(&mut self, context: &mut Context) -> Option<Go> {
        let shape = self.cube_game()?.shape();
        self.distances.want(Some(MeasureDistances(shape.clone())), &mut context.jobs);
        let distances = self.distances.output();
        self.graph.refresh(distances.is_some(), |_| {
            GraphLayout::first_of(GraphSummary::new(shape, distances.cloned()), true)
        });
        None
    }

    fn surface(&self) -> Option<Surface> {
        let puzzle = match &self.attempt().diagram {
            Diagram::Coins(game, _) => game.now().clone(),
            Diagram::Trial(trial) => trial.now(),
            Diagram::Performance(it) => return Some(performance::surface(it)),
            Diagram::Recap | Diagram::Paint(..) | Diagram::Regions(_) => return None,
        };
        Some(Surface { puzzle, input: Input::Moves })
    }

    fn make_move(&mut self, id: MoveId, _: &mut Context) {
        match self.attempt().diagram.clone() {
            Diagram::Coins(game, until) => {
                self.show(Diagram::Coins(Box::new(game.after(&[id])), until))
            }
            Diagram::Trial(mut trial) => {
                trial.flip = Some(id).filter(|&id| trial.flip != Some(id));
                self.show(Diagram::Trial(trial));
            }
            _ => {}
        }
    }

    fn pick_cell(&mut self, cell: Cell, _: &mut Context) -> Option<Go> {
        self.show(Diagram::Performance(Box::new(self.performance()?.after_tap(cell))));
        None
    }

    fn things_to_share(&self, _: &Context) -> Vec<Clip> {
        vec![Clip::SecondPrisonersLink, Clip::Link]
    }

    fn text_to_copy(&self, clip: Clip, context: &Context) -> Option<String> {
        let flipped = self
            .performance()
            .filter(|it| clip == Clip::SecondPrisonersLink && it.flip().is_some())?;
        Some(context.address_of(&ScreenName::Story.link(&performance::for_second(flipped))))
    }

    fn figure_source(&self, context: &Context) -> Option<FigureSource> {
        let mut figures = match &self.attempt().diagram {
            Diagram::Recap => return None,
            Diagram::Coins(game, _) => {
                let figures = CoinFigures { shows_faces: true, ..CoinFigures::of_shape(game) };
                return Some(FigureSource::Coins(Box::new(figures)));
            }
            Diagram::Paint(plan, _) => {
                return Some(FigureSource::Plan(
                    Painting::plain(plan.clone()),
                    context.controls.camera,
                ));
            }
            Diagram::Performance(it) => {
                ChessboardFigures::of_round(it.now().board(), it.key(), it.flip())
            }
            Diagram::Trial(it) => {
                ChessboardFigures::of_round(it.now().board(), Some(it.key), it.flip)
            }
            Diagram::Regions(regions) => ChessboardFigures::of_squares(regions)?,
        };
        figures.regions = self.attempt().regions().cloned();
        Some(FigureSource::Chessboard(Box::new(figures)))
    }
}
