//! The Worksheet screen: a printable sheet of puzzles like the Solver's.

mod status;
mod words;

pub use status::WorksheetStatus;
pub use words::NamedMove;

use super::common::{Context, Controller, Effect, Go};
use crate::model::worksheet::{MAX_COUNT, Sheet};
use crate::model::{Document, OptionChange, Problem, ScreenName};
use crate::store::AnyDocument;
use crate::store::record::Stored;
use crate::tasks::{AnyTask, Task};
use coincube_formats::{Params, parse_number};
use coincube_worker::jobs::{Generate, NewPuzzle};
use std::rc::Rc;

/// Coins on a longer side would print too small to mark.
const MAX_SIDE: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum WorksheetAction {
    Title(String),
    /// The number of puzzles, as it was typed.
    Count(String),
    Options(OptionChange),
    OtherPuzzles,
    Print,
    /// The browser's own Print has been used.
    Printed,
    Back,
}

#[derive(Clone, Debug)]
pub struct Worksheet {
    pub document: Document<Sheet>,
    pub task: Task<Generate>,
    /// Print was pressed, and waits for the puzzles.
    is_print_due: bool,
    /// Whether puzzles were being made after the last action.
    was_running: bool,
}

impl Worksheet {
    pub(crate) fn new(document: Document<Sheet>) -> Self {
        Self { document, task: Task::default(), is_print_due: false, was_running: false }
    }

    pub fn sheet(&self) -> &Rc<Sheet> {
        self.document.present()
    }

    /// The puzzles made so far.
    pub fn puzzles(&self) -> &[NewPuzzle] {
        self.task.output().map_or(&[], |puzzles| puzzles)
    }

    pub(crate) fn update(&mut self, action: WorksheetAction, context: &mut Context) -> Option<Go> {
        let sheet = Sheet::clone(self.sheet());
        match action {
            WorksheetAction::Title(title) => {
                self.edit(Ok(Sheet { like: sheet.like.titled(&title), ..sheet }), context)
            }
            WorksheetAction::Count(text) => {
                let count = parse_number("number of puzzles", &text, 1..=MAX_COUNT);
                self.edit(count.map(|count| Sheet { count, ..sheet }), context);
            }
            WorksheetAction::Options(change) => {
                let options = sheet.options.changed(&change);
                self.edit(options.map(|options| Sheet { options, ..sheet }), context);
            }
            WorksheetAction::OtherPuzzles => {
                let other = Sheet { seed: context.new_seed(), ..sheet };
                if self.document.view.was_printed {
                    return Some(Go::Worksheet(other));
                }
                self.document.commit(other);
            }
            WorksheetAction::Print => self.is_print_due = true,
            WorksheetAction::Printed => self.note_printing(),
            WorksheetAction::Back => return Some(Go::Screen(ScreenName::Solver)),
        }
        None
    }

    fn edit(&mut self, changed: Result<Sheet, Problem>, context: &mut Context) {
        if let Some(sheet) = context.notices.accept(changed) {
            self.document.commit(sheet);
        }
    }

    /// A sheet that is on paper must stay in the library, for its answers.
    fn note_printing(&mut self) {
        self.document.view.was_printed = true;
        self.document.is_touched = true;
    }
}

impl Controller for Worksheet {
    fn name(&self) -> ScreenName {
        ScreenName::Worksheet
    }

    fn document(&self) -> Option<&dyn AnyDocument> {
        Some(&self.document)
    }

    fn document_mut(&mut self) -> Option<&mut dyn AnyDocument> {
        Some(&mut self.document)
    }

    fn link_params(&self, _: &Context) -> Params {
        self.sheet().write()
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.task]
    }

    fn reconcile(&mut self, context: &mut Context) -> Option<Go> {
        let sheet = self.document.present();
        let fits = sheet.longer_side() <= MAX_SIDE;
        let job = fits.then(|| sheet.options.job(&sheet.like, sheet.seed, sheet.count));

        self.task.want(job, &mut context.jobs);
        let was_running = std::mem::replace(&mut self.was_running, self.task.is_running());

        // If the search was cut short while Print waited, it was the whole sheet that was wanted.
        let is_cut_short = was_running && (self.task.was_stopped() || self.task.has_failed());
        if !self.task.is_running()
            && std::mem::take(&mut self.is_print_due)
            && !is_cut_short
            && !self.puzzles().is_empty()
        {
            context.effects.push(Effect::Print);
            self.note_printing();
        }
        None
    }
}
