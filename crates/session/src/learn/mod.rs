//! The guided tour. A chapter asks for a guess, sets a task, and only then explains.

mod chapters;
mod diagram;

pub use chapters::{CHAPTERS, Chapter, Onward};
pub use diagram::{Diagram, Sketch, Until, witness};

use crate::board::{BoardState, Input, Surface};
use crate::cube::{Atlas, Chart};
use crate::derived::Derived;
use crate::effect::{Effect, Effects};
use crate::lab::{Brush, Stroke};
use crate::storage::Errand;
use crate::{Corner, Game, History, MoveId, Session};
use coincube_worker::jobs::MeasureDistances;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnAction {
    /// The guess at this place among the chapter's.
    Guess(usize),
    ResetDiagram,
    /// A corner of the cube beside the coins.
    PickCorner(Corner),
}

#[derive(Clone, Debug)]
pub struct Learn {
    pub attempts: History<Attempt>,
    /// The chapters that are done, from 0.
    pub finished: Vec<usize>,
    /// How often a diagram has been reset.
    pub resets: usize,
    /// From whether the distances have arrived.
    chart: Derived<bool, Chart>,
}

/// A visit to a chapter.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    /// From 0.
    pub chapter: usize,
    pub guess: Option<usize>,
    pub diagram: Diagram,
    pub(crate) is_task_done: bool,
}

impl Default for Learn {
    fn default() -> Self {
        let attempts = History::new(Attempt::new(0));
        Self { attempts, finished: Vec::new(), resets: 0, chart: Derived::default() }
    }
}

impl Learn {
    pub fn attempt(&self) -> &Attempt {
        self.attempts.present()
    }

    /// The cube beside the coins, in the chapter that has one.
    pub fn chart(&self) -> Option<&Rc<Chart>> {
        self.attempt().cube_game().and(self.chart.get())
    }

    /// With no chapter under way, the tour picks up after the last one finished.
    pub(crate) fn resume(&mut self, finished: &[usize]) {
        self.add_finished(finished);
        if self.attempts.is_opening() {
            let next = finished.iter().max().map_or(0, |last| (last + 1) % CHAPTERS.len());
            self.attempts = History::new(Attempt::new(next));
        }
    }

    pub(crate) fn add_finished(&mut self, finished: &[usize]) {
        self.finished.extend(finished);
        self.finished.sort_unstable();
        self.finished.dedup();
    }

    fn show(&mut self, diagram: Diagram) {
        let attempt = self.attempt();
        let is_task_done = attempt.is_task_done || diagram.judge(attempt.chapter().sketch).is_done;
        self.attempts.commit(Attempt { diagram, is_task_done, ..*attempt });
    }
}

impl Attempt {
    pub(crate) fn new(chapter: usize) -> Self {
        let diagram = CHAPTERS[chapter].sketch.diagram();
        Self { chapter, guess: None, diagram, is_task_done: false }
    }

    pub fn chapter(&self) -> &'static Chapter {
        &CHAPTERS[self.chapter]
    }

    pub fn is_revealed(&self) -> bool {
        self.is_task_done && self.guess.is_some()
    }

    fn cube_game(&self) -> Option<&Game> {
        match &self.diagram {
            Diagram::Coins(game, Until::Home) => Some(game),
            _ => None,
        }
    }

    /// What there is to say of the diagram, once the user has changed it.
    fn remark(&self) -> Option<String> {
        let sketch = self.chapter().sketch;
        (self.diagram != sketch.diagram()).then(|| self.diagram.judge(sketch).text)
    }
}

pub(crate) fn update(session: &mut Session, action: LearnAction) {
    let learn = &mut session.learn;
    let attempt = learn.attempt().clone();
    match action {
        // Once the answer is out, the guess stands.
        LearnAction::Guess(guess) => {
            if !attempt.is_revealed() && guess < attempt.chapter().guesses.len() {
                learn.attempts.commit(Attempt { guess: Some(guess), ..attempt });
            }
        }
        LearnAction::ResetDiagram => {
            let diagram = attempt.chapter().sketch.diagram();
            learn.attempts.commit(Attempt { diagram, ..attempt });
            learn.resets += 1;
            session.brush = Brush::default();
            session.board = BoardState::default();
        }
        LearnAction::PickCorner(corner) => {
            if let Some(game) = attempt.cube_game()
                && let Some(id) =
                    learn.chart().and_then(|it| it.move_to(game.now().board(), corner))
            {
                make_move(session, id);
            }
        }
    }
}

pub(crate) fn surface(session: &Session) -> Option<Surface> {
    let Diagram::Coins(game, _) = &session.learn.attempt().diagram else { return None };
    Some(Surface { puzzle: game.now().clone(), input: Input::Moves })
}

pub(crate) fn make_move(session: &mut Session, id: MoveId) {
    if let Diagram::Coins(game, until) = &session.learn.attempt().diagram {
        session.learn.show(Diagram::Coins(Box::new(until.play(game, id)), *until));
    }
}

pub(crate) fn paint(session: &mut Session, stroke: Stroke) {
    if let Diagram::Paint(colouring) = &session.learn.attempt().diagram
        && let Some(painted) = session.brush.stroke(stroke, colouring)
    {
        session.learn.show(Diagram::Paint(Rc::new(painted)));
    }
}

pub(crate) fn settle(session: &mut Session, effects: &mut Effects) {
    let learn = &mut session.learn;
    let chapter = learn.attempt().chapter;
    if learn.attempt().is_revealed() && !learn.finished.contains(&chapter) {
        learn.add_finished(&[chapter]);
        effects.push(Effect::Storage(Errand::FinishChapter(chapter)));
    }

    let cube = learn.attempt().cube_game().map(Game::shape);
    session.tasks.distances.want(cube.clone().map(MeasureDistances), effects);
    if let Some(shape) = cube {
        let distances = session.tasks.distances.output();
        learn.chart.refresh(distances.is_some(), |_| {
            Chart::first_of(Atlas::new(shape, distances.cloned()))
        });
    }
}

pub(crate) fn status(session: &Session) -> String {
    let attempt = session.learn.attempt();
    let chapter = attempt.chapter();
    if attempt.is_revealed() {
        let is_right = attempt.guess == Some(chapter.right);
        let verdict = if is_right { "You guessed right." } else { "Not what you guessed." };
        return format!("{verdict} {}", chapter.reveal);
    }
    match (attempt.guess, attempt.remark()) {
        (None, None) => "Make a guess first.".into(),
        (None, Some(remark)) => format!("{remark} Make your guess to go on."),
        (Some(_), None) => chapter.task.into(),
        (Some(_), Some(remark)) => format!("{} {remark}", chapter.task),
    }
}
