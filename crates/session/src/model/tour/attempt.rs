//! A visit to one step of the tour.

use super::Judgement;
use super::chapters::Step;
use super::diagram::Diagram;
use super::step::TourStep;
use crate::model::chessboard::regions::Regions;
use crate::model::{Content, Stage};

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub at: TourStep,
    pub guess: Option<usize>,
    pub diagram: Diagram,
    pub help: StepHelp,
    pub(crate) is_task_done: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StepHelp {
    #[default]
    None,
    /// A presenter has gone on to the task without a guess.
    GuessWaived,
    Hinted,
    /// The answer has been asked for.
    Shown,
}

impl Attempt {
    pub(crate) fn new(at: TourStep) -> Self {
        let diagram = at.step().sketch.diagram();
        Self { at, guess: None, diagram, help: StepHelp::None, is_task_done: false }
    }

    pub fn step(&self) -> &'static Step {
        self.at.step()
    }

    pub fn has_task(&self) -> bool {
        !matches!(self.diagram, Diagram::Recap)
    }

    pub fn awaits_guess(&self) -> bool {
        self.guess.is_none() && !self.step().guesses.is_empty() && self.help == StepHelp::None
    }

    /// Whether the user has done its task, and was not shown how.
    pub(crate) fn is_earned(&self) -> bool {
        !self.has_task()
            || (self.is_task_done && !self.awaits_guess() && self.help != StepHelp::Shown)
    }

    /// The regions that it paints, or is played by.
    pub(crate) fn regions(&self) -> Option<&Regions> {
        match &self.diagram {
            Diagram::Regions(regions) => Some(regions),
            Diagram::Trial(trial) => Some(trial.regions()),
            _ => None,
        }
    }

    /// Whether it is a trial that could be played by these regions.
    pub(crate) fn accepts(&self, regions: &Regions) -> bool {
        matches!(&self.diagram, Diagram::Trial(trial) if trial.accepts(regions))
    }

    /// A trial takes up `regions` if it accepts them. Anything else stays as it is.
    #[must_use]
    pub(crate) fn played_by(mut self, regions: Option<&Regions>) -> Self {
        let regions = regions.filter(|regions| self.accepts(regions));
        if let (Diagram::Trial(trial), Some(regions)) = (&mut self.diagram, regions) {
            trial.regions = regions.clone();
        }
        self
    }

    /// As it was before the user touched it.
    pub(crate) fn fresh(&self) -> Self {
        Self::new(self.at).played_by(self.regions())
    }

    /// A task that has been done stays done.
    pub(crate) fn with_diagram(&self, diagram: Diagram) -> Self {
        let is_task_done = self.is_task_done || diagram.judge().is_done;
        Self { diagram, is_task_done, ..*self }
    }

    /// With its answer out, and worked on the diagram unless the user's own is there.
    pub(crate) fn shown(&self) -> Self {
        let mut attempt = Self { help: StepHelp::Shown, ..self.clone() };
        if !self.diagram.judge().is_done {
            attempt = attempt.with_diagram(self.step().sketch.answered(self.fresh().diagram));
        }
        attempt
    }

    /// What to do, and how it is going.
    pub(crate) fn prompt(&self) -> [String; 2] {
        let step = self.step();
        if let Diagram::Performance(performance) = &self.diagram {
            return [performance.to_string(), String::new()];
        }
        let is_touched = self.diagram != self.fresh().diagram;
        let remark =
            if is_touched { self.diagram.judge().remark.to_string() } else { String::new() };
        match self.help {
            _ if self.awaits_guess() && is_touched => [remark, "Make your guess to go on.".into()],
            _ if self.awaits_guess() => ["Make a guess first.".into(), remark],
            StepHelp::None | StepHelp::GuessWaived => [step.task.into(), remark],
            StepHelp::Hinted | StepHelp::Shown => [step.hint.into(), remark],
        }
    }

    pub(crate) fn explanation(&self) -> [String; 2] {
        let step = self.step();
        if let Diagram::Performance(performance) = &self.diagram {
            return [performance.to_string(), step.reveal.into()];
        }
        let verdict = match self.guess {
            None => "",
            Some(guess) if guess == step.right => "You guessed right. ",
            Some(_) => "Not what you guessed. ",
        };
        // The user may have played on, and undone their answer.
        let Judgement { remark, is_done } = self.diagram.judge();
        let postscript =
            if is_done { self.diagram.postscript().into() } else { remark.to_string() };
        [format!("{verdict}{}", step.reveal), postscript]
    }
}

impl Content for Attempt {
    type View = ();

    fn stage(&self) -> Stage {
        if self.is_task_done { Stage::Finished } else { Stage::UnderWay }
    }

    /// A step is short, so only whether its task is done tells which visit went further.
    fn extends(&self, earlier: &Self) -> bool {
        self == earlier || (self.is_task_done && !earlier.is_task_done)
    }
}
