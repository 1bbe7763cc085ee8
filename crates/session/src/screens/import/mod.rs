//! Boards that are typed, pasted, opened or dropped. A dialog previews them on any screen.
//!
//! The text is read once into its `contents`, by a worker unless it is in one of our own forms.
//! The `offer` is the chosen board under the `terms` that will apply, and is made again whenever
//! the user changes either.

mod contents;
mod offer;
mod terms;

pub use contents::{Collection, ListedBoard, Preview};
pub use offer::{Offer, Target};

use super::common::Context;
use crate::model::setup::RuleChange;
use crate::model::{Game, Problem, words};
use crate::store::{Records, export};
use crate::tasks::Task;
use coincube_solver::{BoardError, Goal, MAX_TEXT_BYTES, Puzzle};
use coincube_worker::jobs::{Answer, DecodeFile, ReadBoards, Unread};
use std::rc::Rc;
use terms::Terms;

#[derive(Clone, Debug, PartialEq)]
pub enum ImportAction {
    /// Opens the dialog on some text.
    Paste(String),
    /// Opens the dialog on the board as it lies.
    TypeBoard,
    /// Opens the dialog on a file's bytes, or on the reason why there are none.
    OpenFile(Result<Vec<u8>, String>),
    /// The text has been edited.
    Type(String),
    /// Answers the reader's question.
    Answer(Answer),
    /// Takes back the last answer, so that its question is asked again.
    TakeBackAnswer,
    /// Shows one of several boards, by its place.
    Choose(usize),
    SwapFaces(bool),
    Rule(RuleChange),
    /// `None` goes back to the goal that the board came with.
    Goal(Option<Goal>),
    /// Takes the board on show, the link or the export.
    Accept,
    /// Keeps every readable board in the library.
    KeepAll,
}

/// What a board is brought in beside. One that has no rule of its own takes the rule from here.
#[derive(Clone, Debug)]
pub(crate) enum Base {
    Game(Box<Game>),
    Chessboard(Box<Puzzle>),
}

/// What the user has accepted.
#[derive(Clone, Debug)]
pub(crate) enum Imported {
    /// A link, by its fragment.
    Link(String),
    Everything(Records),
    Board(Target),
    /// Game files, to keep in the library.
    Kept(Vec<String>),
}

#[derive(Clone, Debug)]
pub struct Import {
    pub task: Task<ReadBoards>,
    pub decoding: Task<DecodeFile>,
    /// A file whose bytes have yet to become the text.
    file: Option<DecodeFile>,
    base: Base,
    /// The text began as the board on show.
    is_typed_over: bool,
    pub text: Rc<str>,
    /// Counts the texts that have come from outside, and must replace whatever has been typed.
    pub arrivals: usize,
    pub preview: Rc<Preview>,
    /// The place of the board on show.
    pub chosen: usize,
    /// That board, if the preview has any.
    pub offer: Option<Rc<Result<Offer, Unread>>>,
    /// Why the user's last change or request came to nothing.
    pub complaint: Option<String>,
    answers: Vec<Answer>,
    /// How many of the answers the preview has taken into account.
    answers_on_show: usize,
    /// The text has yet to be read. Meanwhile the preview is that of the text before it.
    is_unread: bool,

    /// The user has accepted a text that is still being read.
    is_accepted: bool,
    terms: Terms,
}

/// A browser takes seconds to lay out a longer text in a box.
const MAX_EDITED_BYTES: usize = 128 << 10;
const MAX_EDITED_LINES: usize = 3000;
const LINES_OF_AN_EXCERPT: usize = 100;
const BYTES_OF_AN_EXCERPT: usize = 4000;

pub fn is_too_long_to_edit(text: &str) -> bool {
    text.len() > MAX_EDITED_BYTES || text.lines().nth(MAX_EDITED_LINES).is_some()
}

impl Import {
    pub(crate) fn new(base: Base) -> Self {
        Self {
            task: Task::default(),
            decoding: Task::default(),
            file: None,
            base,
            is_typed_over: false,
            text: "".into(),
            arrivals: 0,
            preview: Rc::default(),
            chosen: 0,
            offer: None,
            complaint: None,
            answers: Vec::new(),
            answers_on_show: 0,
            is_unread: false,
            is_accepted: false,
            terms: Terms::default(),
        }
    }

    /// The start of the text, if that is all that can be shown.
    pub fn excerpt(&self) -> Option<String> {
        let start = &self.text[..self.text.floor_char_boundary(BYTES_OF_AN_EXCERPT)];
        let lines = || start.split_inclusive('\n').take(LINES_OF_AN_EXCERPT).collect::<String>();
        is_too_long_to_edit(&self.text).then(|| lines() + "…")
    }

    pub fn has_answers(&self) -> bool {
        !self.answers.is_empty()
    }

    pub fn is_swapped(&self) -> bool {
        self.terms.is_swapped
    }

    fn read(&mut self) {
        let own_form = Preview::of_own_form(&self.text);
        self.is_unread = own_form.is_none();
        self.is_accepted = false;
        if let Some(preview) = own_form {
            self.preview = Rc::new(preview);
        }
    }

    fn is_for(&self, job: &ReadBoards) -> bool {
        job.text == *self.text && job.answers == self.answers
    }

    fn change_rule(&mut self, change: &RuleChange) {
        let Some(Ok(offer)) = self.offer.as_deref() else { return };
        let moves = offer.puzzle().moves();
        match (change, change.rule_from(moves)) {
            (RuleChange::Wrap(wrap), _) => self.terms.wrap = Some(*wrap),
            (RuleChange::Grid(grid), _) => self.terms.grid = Some(*grid),
            (_, Ok(rule)) => self.terms.rule = Some(rule),
            (_, Err(error)) => self.complaint = Some(error.to_string()),
        }
    }

    pub(crate) fn update(&mut self, action: ImportAction) -> Option<Imported> {
        self.complaint = None;
        match action {
            ImportAction::Paste(text) => self.receive(Ok(text)),
            ImportAction::TypeBoard => {
                self.receive(Ok(words::board_as_text(self.current().board())));
                self.is_typed_over = true;
            }
            ImportAction::OpenFile(bytes) => self.open_file(bytes),
            ImportAction::Type(text) => {
                // The answers were about the old symbols, but the rule and goal are still wanted.
                self.text = text.into();
                self.file = None;
                self.answers = Vec::new();
                self.terms.is_swapped = false;
                self.read();
            }
            ImportAction::Answer(answer) => {
                // The question stays on show until the text has been read again.
                self.answers.truncate(self.answers_on_show);
                self.answers.push(answer);
                self.read();
            }
            ImportAction::TakeBackAnswer => {
                self.answers.pop();
                self.read();
            }
            ImportAction::Choose(place) => self.chosen = place,
            ImportAction::SwapFaces(is_swapped) => self.terms.is_swapped = is_swapped,
            ImportAction::Rule(change) => self.change_rule(&change),
            ImportAction::Goal(goal) => self.terms.goal = goal,
            ImportAction::Accept if self.is_unread => self.is_accepted = true,
            ImportAction::Accept => return self.accepted(),
            ImportAction::KeepAll => {
                let Preview::Boards(collection) = &*self.preview else { return None };
                return (!self.is_unread)
                    .then(|| Imported::Kept(collection.game_files(&self.terms, self.current())));
            }
        }
        self.make_offer();
        None
    }

    fn current(&self) -> &Puzzle {
        match &self.base {
            Base::Game(game) => game.now(),
            Base::Chessboard(table) => table,
        }
    }

    fn open_file(&mut self, bytes: Result<Vec<u8>, String>) {
        match bytes {
            Err(why) => self.receive(Err(why.into())),
            // An export is always UTF-8, and may be too large to send to a worker.
            Ok(bytes) if export::begins(&bytes) => self.receive(export::text_of(bytes)),
            Ok(bytes) if bytes.len() > MAX_TEXT_BYTES => {
                self.receive(Err(BoardError::TooLong.into()))
            }
            Ok(bytes) => {
                self.receive(Ok(String::new()));
                self.preview = Rc::new(Preview::Reading);
                self.file = Some(DecodeFile { bytes });
            }
        }
    }

    /// Starts again on a text from outside.
    fn receive(&mut self, text: Result<String, Problem>) {
        // The tasks stay, so that whatever they are doing for the old text can be ended.
        let (task, decoding) = (std::mem::take(&mut self.task), std::mem::take(&mut self.decoding));
        *self =
            Self { task, decoding, arrivals: self.arrivals + 1, ..Self::new(self.base.clone()) };
        match text {
            Ok(text) => {
                self.text = text.into();
                self.preview = Rc::new(Preview::Reading);
                self.read();
            }
            Err(problem) => self.preview = Rc::new(Preview::Refused(problem.into())),
        }
        // An export of everything is too long to show as text, or to edit there.
        if export::begins(self.text.as_bytes()) {
            self.text = "".into();
        }
    }

    fn make_offer(&mut self) {
        self.offer = None;
        if let Preview::Boards(collection) = &*self.preview {
            self.chosen = self.chosen.min(collection.count() - 1);
            self.offer = Some(Rc::new(offer::of(collection, self)));
        }
    }

    fn accepted(&self) -> Option<Imported> {
        match (&*self.preview, self.offer.as_deref()) {
            (Preview::Link(fragment), _) => Some(Imported::Link(fragment.clone())),
            (Preview::Everything(records, _), _) => Some(Imported::Everything(records.clone())),
            (_, offer) => Some(Imported::Board(offer?.as_ref().ok()?.target.clone())),
        }
    }

    /// Takes up what the reader has found. Returns it, if the user has accepted it meanwhile.
    pub(crate) fn reconcile(&mut self, context: &mut Context) -> Option<Imported> {
        let is_wanted = self.decoding.job() == self.file.as_ref();
        if let Some(text) = self.decoding.take_new_output().filter(|_| is_wanted) {
            self.receive(Rc::unwrap_or_clone(text).map_err(Problem::from));
            self.make_offer();
        }
        self.decoding.want(self.file.clone(), &mut context.jobs);

        let is_asked = self.is_unread && self.task.job().is_some_and(|job| self.is_for(job));
        if let Some(read) = self.task.take_new_output().filter(|_| is_asked) {
            self.preview = Rc::new(Preview::of_reading(Rc::unwrap_or_clone(read)));
            self.is_unread = false;
            self.answers_on_show = self.answers.len();
            self.task.want(None, &mut context.jobs);
            self.make_offer();
            return std::mem::take(&mut self.is_accepted).then(|| self.accepted())?;
        }
        // Ending a job ends its worker, so one that is under way is left to finish while the user types.
        if self.is_unread && !self.task.is_running() && (!is_asked || self.task.output().is_some())
        {
            let job = ReadBoards { text: self.text.to_string(), answers: self.answers.clone() };
            self.task.want(None, &mut context.jobs);
            self.task.want(Some(job), &mut context.jobs);
        }
        None
    }
}
