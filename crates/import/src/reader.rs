//! What the grammars have found so far, kept within a limit that bounds its memory.

use crate::settings::{Part, Settings};
use crate::{Cause, Entry, Options, Readings, Remark, Unread, obey, remark};
use coincube_formats::TextLimit;
use coincube_solver::Board;

/// A board costs its cells, the length of its settings, and a fixed amount for itself.
const MAX_COST: usize = 10_000_000;
const COST_OF_A_BOARD: usize = 90;
const COST_OF_A_SETTING: usize = 20;
const COST_OF_A_MESSAGE: usize = 900;
const MAX_REMARKS: usize = 30_000;

/// A board whose settings have not been applied yet.
pub struct Found {
    pub line: usize,
    pub last_line: usize,
    pub board: Result<Board, Unread>,
    /// The symbol for heads, where the user has had to name the one for tails.
    pub heads: Option<Box<str>>,
    pub layout: Layout,
    pub title: Option<String>,
    pub part: Part,
    pub likelihood: Likelihood,
    pub settings: Settings,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Layout {
    #[default]
    Rows,
    /// A flat list, which may be cut into other rows.
    Flat,
    /// A flat list on lines of different lengths, which must be.
    Uneven,
}

/// Positions, directions and sizes are lists of small numbers too. Only the likeliest are boards.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likelihood {
    Doubtful,
    Possible,
    #[default]
    Sure,
}

impl Found {
    pub fn new(line: usize, board: Result<Board, Unread>) -> Self {
        let (heads, layout, title, part, likelihood, settings) = Default::default();
        Self { line, last_line: line, board, heads, layout, title, part, likelihood, settings }
    }

    pub fn set_title(&mut self, title: &str) {
        // One character past the limit shows that it has to be cut.
        let kept = title.trim().chars().take(TextLimit::Title.max_chars() + 1);
        let title: String = kept.map(|c| if c.is_control() { ' ' } else { c }).collect();
        if let part @ (Part::Start | Part::Goal | Part::End) = Part::of(&title) {
            self.part = part;
        }
        self.title = Some(title).filter(|title| !title.is_empty());
    }
}

pub struct Reader<'a> {
    pub options: &'a Options,
    /// The most faces that a board here may have, if the user or the text has said so.
    pub faces: Option<usize>,
    #[allow(clippy::vec_box, reason = "a list of whole boards takes three times the room to grow")]
    pub found: Vec<Box<Found>>,
    pub remarks: Vec<Remark>,
    /// A symbol for tails need not suit every board, but it must suit one.
    pub has_met_tails: bool,
    pub first_without_tails: Option<Unread>,
    cost: usize,
}

impl<'a> Reader<'a> {
    pub fn new(options: &'a Options, faces: Option<usize>) -> Self {
        let (found, remarks, has_met_tails, first_without_tails) = Default::default();
        Self { options, faces, found, remarks, has_met_tails, first_without_tails, cost: 0 }
    }

    /// Digits below this are faces, and any other digit may be a size, a label or a heading.
    pub fn most_faces(&self) -> usize {
        self.faces.unwrap_or(2)
    }

    pub fn add(&mut self, found: Found) {
        let cost = COST_OF_A_BOARD + found.board.as_ref().map_or(COST_OF_A_MESSAGE, Board::cells);
        self.cost = self.cost.saturating_add(cost + found.settings.0.len() * COST_OF_A_SETTING);
        if self.cost <= MAX_COST {
            self.found.push(Box::new(found));
        }
    }

    /// `sentence` has `#` for the line.
    pub fn remark(&mut self, line: usize, sentence: &'static str, quote: &str) {
        match self.remarks.len() {
            ..MAX_REMARKS => self.remarks.push(Remark::new(line, sentence, quote)),
            MAX_REMARKS => {
                self.remarks.push(Remark::new(line, "Line # and more are not listed.", ""))
            }
            _ => {}
        }
    }

    pub fn drop_unlikely_boards(&mut self) {
        let mut boards = std::mem::take(&mut self.found);
        let best = boards.iter().map(|found| found.likelihood).max().unwrap_or_default();
        for found in boards.extract_if(.., |found| found.likelihood < best) {
            self.remark(found.line, remark::SKIPPED_VALUE, &found.title.unwrap_or_default());
        }
        self.found = boards;
    }

    pub fn finish(mut self) -> Result<Readings, Unread> {
        if let Some(misfit) = self.first_without_tails.take().filter(|_| !self.has_met_tails) {
            return Err(misfit);
        }
        let mut entries = Vec::with_capacity(self.found.len());
        let mut entry = |mut found: Found| {
            if let Some(title) = found.title.as_mut().filter(|it| TextLimit::Title.cuts(it)) {
                *title = TextLimit::Title.apply(title);
                let cut = "Line #: The title is cut to its first 80 characters.";
                self.remarks.push(Remark::new(found.line, cut, ""));
            }
            let reading = obey::settings(&found, self.options);
            let has_new_message = reading.is_err() && found.board.is_ok();
            self.cost += found.settings.length() + usize::from(has_new_message) * COST_OF_A_MESSAGE;
            (self.cost <= MAX_COST).then_some(Entry {
                line: found.line,
                title: found.title,
                reading,
            })
        };
        for found in self.found {
            entries.push(entry(*found).ok_or(Cause::TooMuch)?);
        }
        self.remarks.sort_by_key(|remark| remark.line);
        Ok(Readings { entries, remarks: self.remarks })
    }
}
