//! One step of the guided tour. Each step is a document.
//!
//! Learn has every chapter, and the Chessboard has the three of its own story. A presentation is a
//! third way through. Each keeps its own place, and a chapter that is finished on Learn or in the
//! story is finished on both.

mod presenter;

pub use presenter::PresenterAction;

use super::common::board::{BoardState, Input, Surface};
use super::common::derived::Derived;
use super::common::{Context, Controller, Go};
use crate::model::graph::{GraphLayout, GraphSummary};
use crate::model::painting::{Brush, Stroke};
use crate::model::tour::{Attempt, Diagram, StepHelp, Until};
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
    Present(PresenterAction),
}

#[derive(Clone, Debug)]
pub struct Learn {
    /// Learn, the story or a presentation.
    pub name: ScreenName,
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
    pub(crate) fn new(name: ScreenName, document: Document<Attempt>) -> Self {
        Self {
            name,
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
        self.name == ScreenName::Presentation
    }

    pub fn is_revealed(&self) -> bool {
        let attempt = self.attempt();
        let is_earned = attempt.is_task_done && !attempt.awaits_guess() && !self.is_presenting();
        is_earned || attempt.help == StepHelp::Shown || !attempt.has_task()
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
            LearnAction::Present(action) => return self.update_presenter(action, context),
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
        self.name
    }

    fn document(&self) -> Option<&dyn AnyDocument> {
        Some(&self.document)
    }

    fn document_mut(&mut self) -> Option<&mut dyn AnyDocument> {
        Some(&mut self.document)
    }

    fn link_params(&self, _: &Context) -> Params {
        self.attempt().at.params()
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.distances]
    }

    fn reconcile(&mut self, context: &mut Context) -> Option<Go> {
        let at = self.attempt().at;
        // What a room has been shown is not the presenter's progress.
        if self.is_revealed()
            && self.attempt().has_task()
            && !self.is_presenting()
            && at.ends_chapter()
        {
            context.progress.finish_chapter(at.chapter);
        }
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
            Diagram::Picture(_) | Diagram::Paint(..) | Diagram::Regions(_) => return None,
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
            Diagram::Picture(_) | Diagram::Paint(..) | Diagram::Regions(_) => {}
        }
    }
}
