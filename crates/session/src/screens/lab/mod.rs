//! The strategy lab: paint a plan on the cube, and let the warden attack it.

mod status;
mod three_squares;

pub use status::LabStatus;
pub use three_squares::{PROOF_STEPS, ProofStep};

use super::common::figure::FigureSource;
use super::common::player::{Steps, Track};
use super::common::{Context, Controller, Fold, Go};
use crate::model::notice::{Clip, Notice};
use crate::model::painting::{Brush, Colouring, Cubes, Painting, Stroke};
use crate::model::{Corner, Document, ScreenName};
use crate::store::AnyDocument;
use crate::store::record::Stored;
use crate::tasks::{AnyTask, Task};
use coincube_formats::{Params, parse_number};
use coincube_solver::Verdict;
use coincube_worker::jobs::{FindStrategy, TabulateMostKeys};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum LabAction {
    /// As it was typed.
    Squares(String),
    Keys(String),
    MayPass(bool),
    /// Whether states are written as `key.bits`.
    InBits(bool),
    /// A plan as it was typed, in `key.bits`.
    States(String),
    Clear,
    NaturalPlan {
        may_pass: bool,
    },
    /// Opens an entry of the table of most keys.
    BestPlan {
        squares: usize,
        may_pass: bool,
    },
    Cubes(Cubes),
    Ask(LabQuestion),
    PlayPlan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabQuestion {
    /// Can the warden beat this plan?
    Warden,
    /// Can it be completed?
    Search,
    /// Why do three squares fail? This many steps of the proofs have been taken.
    Proofs(usize),
}

#[derive(Clone, Debug)]
pub struct Lab {
    pub document: Document<Colouring>,
    pub brush: Brush,
    pub strategy: Task<FindStrategy>,
    pub most_keys: Task<TabulateMostKeys>,
    /// `None` is whichever suits the colouring.
    cubes: Option<Cubes>,
    /// With the colouring that it was asked of. It lapses when that changes.
    question: Option<(LabQuestion, Rc<Colouring>)>,
}

impl Lab {
    pub(crate) fn new(document: Document<Colouring>) -> Self {
        Self {
            document,
            brush: Brush::default(),
            strategy: Task::default(),
            most_keys: Task::default(),
            cubes: None,
            question: None,
        }
    }

    /// The screen for another plan. The table of the most keys stays.
    pub(crate) fn followed_by(&self, document: Document<Colouring>) -> Self {
        Self { document, ..self.clone() }
    }

    pub fn colouring(&self) -> &Rc<Colouring> {
        self.document.present()
    }

    fn question(&self) -> Option<LabQuestion> {
        self.question.as_ref().map(|&(question, _)| question)
    }

    fn ask(&mut self, question: LabQuestion) {
        self.question = Some((question, self.colouring().clone()));
    }

    /// The step of the proofs that has taken over the cube. Before the first, it is the first.
    pub fn proof_step(&self) -> Option<&'static ProofStep> {
        let LabQuestion::Proofs(steps) = self.question()? else { return None };
        PROOF_STEPS.get(steps.saturating_sub(1))
    }

    /// If the warden has been asked, a corner and a key that beat the plan.
    pub fn counter_example(&self) -> Option<(Corner, u8)> {
        let colouring = self.colouring();
        self.question().filter(|&question| question == LabQuestion::Warden)?;
        colouring.terms().counter_example(colouring.painted())
    }

    /// How the colouring on show is drawn.
    pub fn cubes(&self) -> Cubes {
        if self.proof_step().is_some() {
            return Cubes::One;
        }
        let chosen = self.cubes.filter(|cubes| cubes.suits(self.colouring()));
        chosen.unwrap_or(Cubes::first_for(self.colouring()))
    }

    /// What is on the cubes: a step of the proofs, or else the user's colouring.
    pub fn shown(&self) -> Painting {
        if let Some(step) = self.proof_step() {
            return Painting {
                ringed: step.ringed(),
                ..Painting::plain(Rc::new(step.colouring().in_bits(self.colouring().is_in_bits)))
            };
        }
        let ringed = Vec::from_iter(self.counter_example().map(|(corner, _)| corner));
        Painting { colouring: self.colouring().clone(), cubes: self.cubes(), ringed }
    }

    pub(crate) fn update(&mut self, action: LabAction, context: &mut Context) -> Option<Go> {
        let colouring = self.colouring().clone();
        let terms = colouring.terms();
        let (squares, keys, may_pass) = (terms.squares(), terms.keys(), terms.may_pass());
        let next = match action {
            LabAction::Squares(text) => {
                let wanted = parse_number("number of squares", &text, 1..=Colouring::MAX_SQUARES);
                let wanted = context.notices.accept(wanted).filter(|&it| it != squares)?;
                if !colouring.is_blank() {
                    context.notices.post(Notice::EarlierPlanKept);
                }
                return self.begin(colouring.blank_for(wanted));
            }
            LabAction::Keys(text) => {
                let keys = parse_number("number of keys", &text, 1..=Colouring::MAX_KEYS);
                colouring.with_terms(context.notices.accept(keys)?, may_pass)
            }
            LabAction::MayPass(may_pass) => colouring.with_terms(keys, may_pass),
            LabAction::InBits(is_in_bits) => {
                self.document.commit(Colouring::clone(&colouring).in_bits(is_in_bits));
                return None;
            }
            LabAction::States(text) => {
                let typed = context.notices.accept(colouring.with_states(&text))?;
                if typed.terms().squares() != squares {
                    return self.begin(typed);
                }
                typed
            }
            LabAction::Clear => Colouring::blank(squares, keys, may_pass),
            LabAction::NaturalPlan { may_pass } => {
                return self.begin(Colouring::natural_plan(may_pass));
            }
            LabAction::BestPlan { squares, may_pass } => {
                let most = self.most_keys.output()?.row(may_pass).get(squares.wrapping_sub(1))?;
                context.notices.post(Notice::MostKeys {
                    squares,
                    may_pass,
                    keys: most.keys,
                    reason: most.reason,
                });
                let paint = most.colouring.iter().copied().map(Some);
                return self
                    .begin(Colouring::blank(squares, most.keys, may_pass).with_paint(paint));
            }
            LabAction::Cubes(cubes) => {
                self.cubes = Some(cubes);
                return None;
            }
            LabAction::Ask(question) => {
                self.ask(question);
                return None;
            }
            LabAction::PlayPlan => {
                return Some(Go::RoundWithPlan(Colouring::clone(&colouring).in_bits(false)));
            }
        };
        self.document.commit(next.in_bits(colouring.is_in_bits));
        None
    }

    /// Another plan takes the place of a blank one, but never of one with paint.
    fn begin(&mut self, plan: Colouring) -> Option<Go> {
        let plan = plan.in_bits(self.colouring().is_in_bits);
        if !self.colouring().is_blank() && plan != **self.colouring() {
            return Some(Go::Plan(plan));
        }
        self.document.commit(plan);
        None
    }

    pub(crate) fn paint(&mut self, stroke: Stroke) {
        if self.proof_step().is_none()
            && let Some(colouring) = self.brush.stroke(stroke, self.document.present())
        {
            self.document.commit(colouring);
        }
    }
}

impl Controller for Lab {
    fn name(&self) -> ScreenName {
        ScreenName::Lab
    }

    fn document(&self) -> Option<&dyn AnyDocument> {
        Some(&self.document)
    }

    fn document_mut(&mut self) -> Option<&mut dyn AnyDocument> {
        Some(&mut self.document)
    }

    fn link_params(&self, _: &Context) -> Params {
        self.colouring().write()
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.strategy, &mut self.most_keys]
    }

    fn reconcile(&mut self, context: &mut Context) -> Option<Go> {
        if let Some(Verdict::Found(keys)) = self.strategy.take_new_output().as_deref() {
            let found =
                Colouring::clone(self.colouring()).with_paint(keys.iter().copied().map(Some));
            // Where the story's plan will do, figures from both places then agree.
            self.document.commit(self.colouring().completed_by_xor().unwrap_or(found));
            self.question = None;
        }
        let colouring = self.colouring().clone();
        self.question.take_if(|(_, asked_of)| *asked_of != colouring);

        let terms = colouring.terms();
        let search = (self.question() == Some(LabQuestion::Search)).then(|| FindStrategy {
            squares: terms.squares(),
            keys: terms.keys(),
            may_pass: terms.may_pass(),
            painted: colouring.painted().to_vec(),
        });
        self.strategy.want(search, &mut context.jobs);
        let table = TabulateMostKeys { most_squares: Colouring::MAX_SQUARES };
        self.most_keys.want(context.is_open(Fold::MostKeys).then_some(table), &mut context.jobs);
        None
    }

    fn track(&self) -> Option<Track> {
        let LabQuestion::Proofs(at) = self.question()? else { return None };
        let titles = PROOF_STEPS.iter().map(|step| step.title.into()).collect();
        Some(Track { steps: Steps::Words(titles), at })
    }

    fn seek(&mut self, step: usize, _: &mut Context) {
        self.ask(LabQuestion::Proofs(step));
    }

    fn close_player(&mut self) {
        self.question = None;
    }

    fn things_to_share(&self, _: &Context) -> Vec<Clip> {
        vec![Clip::Link, Clip::Plan]
    }

    fn text_to_copy(&self, clip: Clip, _: &Context) -> Option<String> {
        (clip == Clip::Plan && !self.colouring().is_blank()).then(|| self.colouring().states())
    }

    fn figure_source(&self, context: &Context) -> Option<FigureSource> {
        Some(FigureSource::Plan(self.shown(), context.controls.camera))
    }
}
