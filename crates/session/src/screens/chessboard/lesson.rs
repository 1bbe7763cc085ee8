//! "Show me how" and practice: the trick on the board at hand, a bit at a time.

use super::Chessboard;
use crate::model::chessboard::ledger::{Entry, Ledger};
use crate::model::chessboard::{Plan, Role, Round, Turn, Working};
use crate::screens::common::player::{Steps, Track};
use coincube_solver::counted;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonAction {
    Show,
    Practise,
    /// `true` is "odd", or "change it".
    Answer(bool),
    Close,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// The lesson lapses when the round moves on.
    round: Rc<Round>,
    pub working: Working,
    pub stage: LessonStage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonStage {
    /// After this many steps: one for each bit, then the conclusion.
    Showing(usize),
    Asking {
        bit: usize,
        question: LessonQuestion,
        has_slipped: bool,
    },
    /// Every question has been answered.
    Practised,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonQuestion {
    /// Is the region's count odd?
    Parity,
    /// Must the flip change it? Only the first prisoner is asked.
    Change,
}

impl LessonStage {
    fn asking(bit: usize, question: LessonQuestion) -> Self {
        Self::Asking { bit, question, has_slipped: false }
    }

    /// Practice from `bit` on.
    fn practising(working: &Working, bit: usize) -> Self {
        if bit < working.bits() {
            Self::asking(bit, LessonQuestion::Parity)
        } else {
            Self::Practised
        }
    }

    /// The bit whose region is lit.
    pub fn bit(self, working: &Working) -> Option<usize> {
        match self {
            Self::Showing(steps) => steps.checked_sub(1).filter(|&bit| bit < working.bits()),
            Self::Asking { bit, .. } => Some(bit),
            Self::Practised => None,
        }
    }

    /// How many bits have narrowed the choice.
    pub fn bits_done(self, working: &Working) -> usize {
        match self {
            Self::Showing(steps) => steps.min(working.bits()),
            Self::Asking { bit, .. } => bit,
            Self::Practised => working.bits(),
        }
    }
}

/// Only a linear plan has bits to work through.
pub fn is_lesson_available(round: &Round) -> bool {
    matches!(round.plan(), Plan::Linear(_)) && !round.is_covered()
}

impl Chessboard {
    pub(super) fn update_lesson(&mut self, action: LessonAction) {
        let round = self.document.present();
        match (action, &mut self.lesson) {
            (LessonAction::Show, lesson) => {
                *lesson = Lesson::new(round, |_| LessonStage::Showing(0))
            }
            (LessonAction::Practise, lesson) => {
                *lesson = Lesson::new(round, |working| LessonStage::practising(working, 0))
            }
            (LessonAction::Answer(answer), Some(lesson)) => lesson.answer(answer),
            (LessonAction::Answer(_) | LessonAction::Close, lesson) => *lesson = None,
        }
    }
}

impl Lesson {
    pub(super) fn is_about(&self, round: &Rc<Round>) -> bool {
        self.round == *round
    }

    pub(super) fn track(&self) -> Option<Track> {
        let LessonStage::Showing(at) = self.stage else { return None };
        let bits = (0..self.working.bits()).map(|bit| format!("Bit {}", 1 << bit));
        Some(Track { steps: Steps::Words(bits.chain(["Result".into()]).collect()), at })
    }

    /// The bits that have been worked out so far.
    pub fn ledger(&self) -> Ledger {
        let Lesson { working, stage, .. } = self;
        let entry = |bit: usize| {
            let is_done = bit < stage.bits_done(working);
            let is_lit = stage.bit(working) == Some(bit);
            let is_counted = is_lit
                && matches!(stage, LessonStage::Asking { question: LessonQuestion::Change, .. });
            Entry {
                region: bit as u8,
                tails: (is_done || is_counted).then(|| working.tails_in_region(bit)),
                needed: working.needed(bit),
                changes: working.must_change(bit).filter(|_| is_done),
                is_lit,
            }
        };
        Ledger {
            is_before_flip: false,
            is_binary: true,
            entries: (0..working.bits()).map(entry).collect(),
        }
    }

    fn new(round: &Rc<Round>, first_stage: fn(&Working) -> LessonStage) -> Option<Self> {
        let Plan::Linear(plan) = round.plan() else { return None };
        if round.is_covered() {
            return None;
        }
        // It is the working of whoever the user is, or of whichever prisoner went wrong.
        let reading = plan.read(round.table().board());
        let is_misread = matches!(round.turn(), Turn::Over { named, .. } if named != Some(reading));
        let key = round.shown_key().filter(|_| round.role() != Role::Second && !is_misread);
        let table = if key.is_some() { round.table_before_flip() } else { round.table().clone() };
        let working = Working { table, plan: plan.clone(), key };
        Some(Self { round: round.clone(), stage: first_stage(&working), working })
    }

    fn answer(&mut self, answer: bool) {
        let LessonStage::Asking { bit, question, .. } = self.stage else { return };
        let working = &self.working;
        let right = match question {
            LessonQuestion::Parity => Some(working.is_odd(bit)),
            LessonQuestion::Change => working.must_change(bit),
        };
        self.stage = if Some(answer) != right {
            LessonStage::Asking { bit, question, has_slipped: true }
        } else if question == LessonQuestion::Parity && working.key.is_some() {
            LessonStage::asking(bit, LessonQuestion::Change)
        } else {
            LessonStage::practising(working, bit + 1)
        };
    }

    pub(super) fn words(&self) -> String {
        match self.stage {
            LessonStage::Showing(0) => self.introduction(),
            LessonStage::Showing(steps) if steps <= self.working.bits() => self.step(steps - 1),
            LessonStage::Showing(_) => self.conclusion(),
            LessonStage::Asking { bit, question, has_slipped } => {
                let is_first = bit == 0 && question == LessonQuestion::Parity;
                let verdict = match (has_slipped, is_first) {
                    (true, _) => "Not quite. ",
                    (false, true) => "",
                    (false, false) => "Right. ",
                };
                format!("{verdict}{}", self.question(bit, question))
            }
            LessonStage::Practised => format!("Every bit is right. {}", self.conclusion()),
        }
    }

    fn introduction(&self) -> String {
        let bits = counted(self.working.bits(), "bit");
        let number = if self.round.values().is_some() { "value" } else { "square’s number" };
        let aim = match self.working.key {
            _ if self.working.speaks_of_moves() => "A move changes the bits of its own value.",
            Some(_) => "The flip must turn it into the key’s number.",
            None => "It names the key.",
        };
        format!(
            "The coins spell a binary number of {bits}. A bit is 1 if there is an odd number of \
             tails in its region: the coins whose {number} has that bit. {aim}"
        )
    }

    /// The region's count, and what the key needs of it.
    fn count(&self, bit: usize) -> String {
        let tails = counted(self.working.tails_in_region(bit), "tail");
        let parity =
            if self.working.is_odd(bit) { "odd, so it reads 1" } else { "even, so it reads 0" };
        let count = format!("The region worth {} has {tails}: {parity}.", 1 << bit);
        match self.working.needed(bit) {
            Some(needed) => format!("{count} The key needs {}", usize::from(needed)),
            None => count,
        }
    }

    fn step(&self, bit: usize) -> String {
        let count = self.count(bit);
        let Some(must_change) = self.working.must_change(bit) else {
            let places = counted(self.working.keys_left(bit + 1).len(), "place");
            return format!("{count} {places} left.");
        };
        let (advice, noun) = match (self.working.speaks_of_moves(), must_change) {
            (false, true) => ("flip inside it", "choice"),
            (false, false) => ("flip outside it", "choice"),
            (true, true) => ("the move must turn an odd number of its coins", "move"),
            (true, false) => ("the move must turn an even number of its coins", "move"),
        };
        let left = counted(self.working.moves_left(bit + 1).len(), noun);
        format!("{count}, so {advice}. {left} left.")
    }

    fn question(&self, bit: usize, question: LessonQuestion) -> String {
        match question {
            LessonQuestion::Parity => format!(
                "Count the tails in the region worth {}. Is the number even or odd?",
                1 << bit
            ),
            LessonQuestion::Change => {
                format!("{}. Should the flip change this region’s count?", self.count(bit))
            }
        }
    }

    fn conclusion(&self) -> String {
        let reading = self.working.reading();
        let Some(key) = self.working.key else {
            let place = self.round.key_name(reading);
            return format!("The bits add up to {reading}, so the coins name {place}.");
        };
        let flip = self.round.act_name(self.round.plan().act_for(self.working.table.board(), key));
        let change = reading ^ key;
        let advice = if self.working.speaks_of_moves() {
            format!("play a move of value {change}, such as {flip}")
        } else {
            format!("flip {flip}")
        };
        format!(
            "The board reads {reading} and the key is {key}. Their XOR, the bits where they \
             differ, is {change}, so {advice}."
        )
    }
}
