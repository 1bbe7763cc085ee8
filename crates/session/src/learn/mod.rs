//! The guided tour. A step asks for a guess, sets a task, and only then explains.
//!
//! Two screens show it. Learn has every chapter, and the Chessboard has the three of its own story.
//! Each keeps its own place, and a chapter that is finished on one is finished on both.

mod attempt;
mod chapters;
mod coins;
mod diagram;
mod presenter;
mod stop;
mod trial;

pub use attempt::{Attempt, Help};
pub use chapters::{CHAPTERS, Chapter, Onward, Step};
pub use coins::{Until, witness};
pub use diagram::{Aim, Diagram, Picture, Sketch};
pub use presenter::PresenterAction;
pub use stop::{Stop, chapters_on, stops};
pub use trial::Trial;

use crate::board::{BoardState, Input, Surface};
use crate::cube::{Atlas, Chart};
use crate::derived::Derived;
use crate::effect::{Effect, Effects};
use crate::history::Source;
use crate::lab::{Brush, Stroke};
use crate::storage::Errand;
use crate::{Cell, Corner, Game, History, MoveId, Screen, Session};
use coincube_worker::jobs::MeasureDistances;
use std::rc::Rc;
use stop::STORY_CHAPTERS;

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
    pub attempts: History<Attempt>,
    /// The same, for the Chessboard's story.
    pub story: History<Attempt>,
    /// The chapters that are done, from 0.
    pub finished: Vec<usize>,
    /// How often a step has been started again.
    pub resets: usize,
    pub is_presenting: bool,
    /// From the step, and whether its distances have arrived.
    chart: Derived<(Stop, bool), Chart>,
}

impl Default for Learn {
    fn default() -> Self {
        Self {
            attempts: opening(0),
            story: opening(STORY_CHAPTERS.start),
            finished: Vec::new(),
            resets: 0,
            is_presenting: false,
            chart: Derived::default(),
        }
    }
}

fn opening(chapter: usize) -> History<Attempt> {
    History::new(Attempt::new(Stop::start_of(chapter)))
}

impl Learn {
    /// With no chapter under way, the tour picks up after the last one finished.
    pub(crate) fn resume(&mut self, finished: &[usize]) {
        self.add_finished(finished);
        if self.attempts.is_opening() {
            let next = finished.iter().max().map_or(0, |last| last.saturating_add(1));
            self.attempts = opening(next.min(CHAPTERS.len() - 1));
        }
    }

    pub(crate) fn add_finished(&mut self, finished: &[usize]) {
        self.finished.extend(finished);
        self.finished.sort_unstable();
        self.finished.dedup();
    }

    /// Whether the user has been through to the chessboard's trick.
    pub(crate) fn has_finished_story(&self) -> bool {
        self.finished.contains(&(STORY_CHAPTERS.end - 1))
    }
}

/// The step on show.
pub fn attempt(session: &Session) -> &Attempt {
    let learn = &session.learn;
    if session.screen == Screen::Story { learn.story.present() } else { learn.attempts.present() }
}

fn attempts(session: &mut Session) -> &mut History<Attempt> {
    let learn = &mut session.learn;
    if session.screen == Screen::Story { &mut learn.story } else { &mut learn.attempts }
}

pub fn is_revealed(session: &Session) -> bool {
    let attempt = attempt(session);
    let is_earned = attempt.is_task_done && !attempt.awaits_guess() && !session.learn.is_presenting;
    is_earned || attempt.help == Help::Shown || !attempt.has_task()
}

/// The cube beside the coins, in a step that has one.
pub fn chart(session: &Session) -> Option<&Rc<Chart>> {
    cube_game(session).and(session.learn.chart.get())
}

fn cube_game(session: &Session) -> Option<&Game> {
    match &attempt(session).diagram {
        Diagram::Coins(game, Until::Home) => Some(game),
        _ => None,
    }
}

/// The region in hand.
pub fn region(session: &Session) -> u8 {
    session.brush.among(attempt(session).regions().map_or(1, |regions| regions.offered()))
}

/// A trial is played by the regions that the user last got to work.
fn fresh_attempt(attempts: &History<Attempt>, stop: Stop) -> Attempt {
    let fresh = Attempt::new(stop);
    let painted = attempts.present_or_nearest(
        |attempt| matches!(&attempt.diagram, Diagram::Regions(regions) if fresh.accepts(regions)),
    );
    fresh.played_by(painted.and_then(Attempt::regions))
}

/// Goes to a step, as the user last had it. Returns whether that is any change.
pub(crate) fn open(session: &mut Session, stop: Stop) -> bool {
    if attempt(session).stop == stop {
        return false;
    }
    session.brush = Brush::default();
    let may_resume = !session.learn.is_presenting;
    let attempts = attempts(session);
    let fresh = fresh_attempt(attempts, stop);
    // A trial by regions that have since been repainted starts again.
    let is_current = |earlier: &&Attempt| may_resume && earlier.fresh() == fresh;
    let earlier = attempts.nearest(|earlier| earlier.stop == stop).filter(is_current).cloned();
    attempts.open(earlier.unwrap_or(fresh), Source::Link);
    true
}

pub(crate) fn update(session: &mut Session, action: LearnAction) {
    let present = attempt(session).clone();
    let is_revealed = is_revealed(session);
    match action {
        // Once the answer is out, the guess stands.
        LearnAction::Guess(guess) if !is_revealed && guess < present.step().guesses.len() => {
            attempts(session).commit(Attempt { guess: Some(guess), ..present });
        }
        LearnAction::Hint if !is_revealed => {
            attempts(session).commit(Attempt { help: Help::Hinted, ..present });
        }
        LearnAction::ShowAnswer if !is_revealed => attempts(session).commit(present.shown()),
        LearnAction::Guess(_) | LearnAction::Hint | LearnAction::ShowAnswer => {}
        LearnAction::StartAgain => {
            attempts(session).commit(present.fresh());
            session.learn.resets += 1;
            session.brush = Brush::default();
            session.board = BoardState::default();
        }
        LearnAction::PickCorner(corner) => {
            if let Some((game, chart)) = cube_game(session).zip(chart(session))
                && let Some(id) = chart.move_to(game.now().board(), corner)
            {
                make_move(session, id);
            }
        }
        LearnAction::PaintBlock(block) => {
            if let Diagram::Regions(regions) = &present.diagram {
                show(session, Diagram::Regions(regions.toggled(region(session), block)));
            }
        }
        LearnAction::Note(region) => {
            if let Diagram::Trial(mut trial) = present.diagram {
                trial.change_note(region);
                trial.flip = None;
                session.brush.dip(region);
                show(session, Diagram::Trial(trial));
            }
        }
        LearnAction::Present(action) => presenter::update(session, action),
    }
}

fn show(session: &mut Session, diagram: Diagram) {
    let next = attempt(session).with_diagram(diagram);
    attempts(session).commit(next);
}

pub(crate) fn surface(session: &Session) -> Option<Surface> {
    let puzzle = match &attempt(session).diagram {
        Diagram::Coins(game, _) => game.now().clone(),
        Diagram::Trial(trial) => trial.now(),
        Diagram::Picture(_) | Diagram::Paint(..) | Diagram::Regions(_) => return None,
    };
    Some(Surface { puzzle, input: Input::Moves })
}

pub(crate) fn make_move(session: &mut Session, id: MoveId) {
    match attempt(session).diagram.clone() {
        Diagram::Coins(game, until) => {
            show(session, Diagram::Coins(Box::new(game.after(&[id])), until));
        }
        Diagram::Trial(mut trial) => {
            trial.flip = Some(id).filter(|&id| trial.flip != Some(id));
            show(session, Diagram::Trial(trial));
        }
        Diagram::Picture(_) | Diagram::Paint(..) | Diagram::Regions(_) => {}
    }
}

pub(crate) fn paint(session: &mut Session, stroke: Stroke) {
    match (attempt(session).diagram.clone(), stroke) {
        (Diagram::Paint(colouring, aim), _) => {
            if let Some(painted) = session.brush.stroke(stroke, &colouring) {
                show(session, Diagram::Paint(Rc::new(painted), aim));
            }
        }
        (_, Stroke::Dip(region)) => session.brush.dip(region),
        _ => {}
    }
}

pub(crate) fn settle(session: &mut Session, effects: &mut Effects) {
    let stop = attempt(session).stop;
    // What a room has been shown is not the presenter's progress.
    let is_finished =
        is_revealed(session) && attempt(session).has_task() && !session.learn.is_presenting;
    if is_finished && stop.ends_chapter() && !session.learn.finished.contains(&stop.chapter) {
        session.learn.add_finished(&[stop.chapter]);
        effects.push(Effect::Storage(Errand::FinishChapter(stop.chapter)));
    }

    let cube = cube_game(session).map(Game::shape);
    session.tasks.distances.want(cube.clone().map(MeasureDistances), effects);
    if let Some(shape) = cube {
        let distances = session.tasks.distances.output();
        session.learn.chart.refresh((stop, distances.is_some()), |_| {
            Chart::first_of(Atlas::new(shape, distances.cloned()))
        });
    }
}

pub(crate) fn status(session: &Session) -> String {
    let attempt = attempt(session);
    let parts = if is_revealed(session) { attempt.explanation() } else { attempt.prompt() };
    parts.join(" ").trim_end().into()
}
