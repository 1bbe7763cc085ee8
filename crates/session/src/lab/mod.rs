//! The strategy lab: paint a plan on the cube, and let the warden attack it.

mod brush;
mod colouring;
mod map;
mod painted;
mod status;
pub mod sudoku;
mod three_squares;

pub use brush::{Brush, Stroke};
pub use colouring::Colouring;
pub use map::Map;
pub use painted::{Cubes, PaintedCube, Painting};
pub(crate) use status::status;
pub use three_squares::{PROOF_STEPS, ProofStep};

use crate::chessboard::Round;
use crate::effect::Effects;
use crate::history::Source;
use crate::notice::Notice;
use crate::numbers::parse_number;
use crate::player::{Steps, Track};
use crate::task::Event;
use crate::{Corner, Fold, History, Problem, Screen, Session};
use coincube_solver::Verdict;
use coincube_worker::jobs::{FindStrategy, TabulateMostKeys};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum LabAction {
    /// As it was typed.
    Squares(String),
    Keys(String),
    MayPass(bool),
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
    Ask(Question),
    PlayPlan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Can the warden beat this plan?
    Warden,
    /// Can it be completed?
    Search,
    /// Why do three squares fail? This many steps of the proofs have been taken.
    Proofs(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lab {
    pub colourings: History<Colouring>,
    /// `None` is whichever suits the colouring.
    cubes: Option<Cubes>,
    /// With the colouring that it was asked of. It lapses when that changes.
    pub(crate) question: Option<(Question, Rc<Colouring>)>,
}

impl Default for Lab {
    fn default() -> Self {
        Self { colourings: History::new(Colouring::default()), cubes: None, question: None }
    }
}

impl Lab {
    pub fn colouring(&self) -> &Rc<Colouring> {
        self.colourings.present()
    }

    fn question(&self) -> Option<Question> {
        self.question.as_ref().map(|&(question, _)| question)
    }

    fn ask(&mut self, question: Question) {
        self.question = Some((question, self.colouring().clone()));
    }

    /// The step of the proofs that has taken over the cube. Before the first, it is the first.
    pub fn proof_step(&self) -> Option<&'static ProofStep> {
        let Question::Proofs(steps) = self.question()? else { return None };
        PROOF_STEPS.get(steps.saturating_sub(1))
    }

    /// If the warden has been asked, a corner and a key that beat the plan.
    pub fn counter_example(&self) -> Option<(Corner, u8)> {
        let colouring = self.colouring();
        self.question().filter(|&question| question == Question::Warden)?;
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
                ..Painting::plain(Rc::new(step.colouring()))
            };
        }
        let ringed = Vec::from_iter(self.counter_example().map(|(corner, _)| corner));
        Painting { colouring: self.colouring().clone(), cubes: self.cubes(), ringed }
    }

    pub(crate) fn leave(&mut self) {
        self.cubes = None;
        self.question = None;
    }
}

pub(crate) fn update(session: &mut Session, action: LabAction) {
    let terms = session.lab.colouring().terms();
    match action {
        LabAction::Squares(text) => edit(session, |colouring| {
            let squares = parse_number("number of squares", &text, 1..=Colouring::MAX_SQUARES)?;
            Ok(colouring.with_terms(squares, terms.keys(), terms.may_pass()))
        }),
        LabAction::Keys(text) => edit(session, |colouring| {
            let keys = parse_number("number of keys", &text, 1..=Colouring::MAX_KEYS)?;
            Ok(colouring.with_terms(terms.squares(), keys, terms.may_pass()))
        }),
        LabAction::MayPass(may_pass) => edit(session, |colouring| {
            Ok(colouring.with_terms(terms.squares(), terms.keys(), may_pass))
        }),
        LabAction::Clear => {
            let blank = Colouring::blank(terms.squares(), terms.keys(), terms.may_pass());
            session.lab.colourings.commit(blank);
        }
        LabAction::NaturalPlan { may_pass } => {
            session.lab.colourings.commit(Colouring::natural_plan(may_pass));
        }
        LabAction::BestPlan { squares, may_pass } => open_best_plan(session, squares, may_pass),
        LabAction::Cubes(cubes) => session.lab.cubes = Some(cubes),
        LabAction::Ask(question) => session.lab.ask(question),
        LabAction::PlayPlan => play_plan(session),
    }
}

fn edit(session: &mut Session, change: impl FnOnce(&Colouring) -> Result<Colouring, Problem>) {
    if let Some(colouring) = session.notices.accept(change(session.lab.colouring())) {
        session.lab.colourings.commit(colouring);
    }
}

fn open_best_plan(session: &mut Session, squares: usize, may_pass: bool) {
    let Some(table) = session.tasks.most_keys.output() else { return };
    let Some(most) = table.row(may_pass).get(squares.wrapping_sub(1)) else { return };
    let paint = most.colouring.iter().copied().map(Some);
    session.lab.colourings.commit(Colouring::blank(squares, most.keys, may_pass).with_paint(paint));
    let notice = Notice::MostKeys { squares, may_pass, keys: most.keys, reason: most.reason };
    session.notices.post(notice);
}

fn play_plan(session: &mut Session) {
    let role = session.chessboard.round().role();
    let plan = Colouring::clone(session.lab.colouring());
    let round = Round::painted(plan, role, &mut session.chessboard.random);
    if let Some(round) = session.notices.accept(round) {
        session.chessboard.rounds.open(round, Source::User);
        session.screen = Screen::Chessboard;
    }
}

pub(crate) fn paint(session: &mut Session, stroke: Stroke) {
    if session.lab.proof_step().is_none()
        && let Some(colouring) = session.brush.stroke(stroke, session.lab.colouring())
    {
        session.lab.colourings.commit(colouring);
    }
}

pub(crate) fn settle(session: &mut Session, effects: &mut Effects) {
    let colouring = session.lab.colouring().clone();
    session.lab.question.take_if(|(_, asked_of)| *asked_of != colouring);

    let terms = colouring.terms();
    let search = (session.lab.question() == Some(Question::Search)).then(|| FindStrategy {
        squares: terms.squares(),
        keys: terms.keys(),
        may_pass: terms.may_pass(),
        painted: colouring.painted().to_vec(),
    });
    session.tasks.strategy.want(search, effects);

    let table = TabulateMostKeys { most_squares: Colouring::MAX_SQUARES };
    let is_table_open = session.is_open(Fold::MostKeys);
    session.tasks.most_keys.want(is_table_open.then_some(table), effects);
}

pub(crate) fn hear(session: &mut Session, event: Event<Verdict>, effects: &mut Effects) {
    if let Some(Verdict::Found(keys)) = session.tasks.strategy.update(event, effects).as_deref() {
        let lab = &mut session.lab;
        let completed =
            Colouring::clone(lab.colouring()).with_paint(keys.iter().copied().map(Some));
        lab.colourings.commit(completed);
        lab.question = None;
    }
}

pub(crate) fn track(session: &Session) -> Option<Track> {
    let Question::Proofs(at) = session.lab.question()? else { return None };
    let titles = PROOF_STEPS.iter().map(|step| step.title.into()).collect();
    Some(Track { steps: Steps::Words(titles), at })
}

pub(crate) fn seek(session: &mut Session, step: usize) {
    session.lab.ask(Question::Proofs(step));
}
