//! What the reader skipped or assumed.

use super::types::MAX_TITLE_CHARS;
use alloc::string::String;
use core::fmt;

const MAX_QUOTED_CHARS: usize = 60;

/// Something in a text that is in no board, or that could have been meant another way.
/// It displays as a sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// The line that it is about, from 1.
    pub line: usize,
    subject: Subject,
    quote: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Title,
    LongTitle,
    Note,
    Size,
    Count,
    ColumnLabels,
    RowLabels,
    Border,
    Prefix,
    Field,
    Code,
    Goal,
    MovesPlayed,
    Indent,
    SpacesAsHoles,
    Staggered,
    DotsAsHoles,
    DoubleSpacing,
    SlashesBetweenCells,
    MarksAsCoins,
}

impl Remark {
    pub(super) fn quoting(line: usize, subject: Subject, text: &str) -> Self {
        let mut characters = printable(text);
        let mut quote: String = characters.by_ref().take(MAX_QUOTED_CHARS).collect();
        if characters.next().is_some() {
            quote.push('…');
        }
        Self { line, subject, quote }
    }

    /// Whether it only says that a line became a board's title.
    pub fn is_title(&self) -> bool {
        self.subject == Subject::Title
    }

    pub(super) fn new(line: usize, subject: Subject) -> Self {
        Self::quoting(line, subject, "")
    }
}

/// A control character from a file could drive the terminal that it is shown on.
pub(super) fn printable(text: &str) -> impl Iterator<Item = char> {
    text.trim().chars().map(|c| if c.is_control() { ' ' } else { c })
}

impl fmt::Display for Remark {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (before, after) = match self.subject {
            Subject::Title => ("Line", " is read as a title"),
            Subject::LongTitle => {
                return write!(
                    out,
                    "The title of the board on line {} is cut to its first {MAX_TITLE_CHARS} characters.",
                    self.line
                );
            }
            Subject::Note => ("Line", " is skipped as a note"),
            Subject::Size => ("Line", " is read as a size, not a row"),
            Subject::Count => ("Line", " is read as the number of boards"),
            Subject::ColumnLabels => ("Line", " is read as column labels, not a row"),
            Subject::RowLabels => ("From line", ", the first column is read as row labels"),
            Subject::Border => ("Line", " is skipped as formatting"),
            Subject::Prefix => ("From line", ", the mark before each row is skipped"),
            Subject::Field => ("Line", " has a value that is skipped"),
            Subject::Code => ("Line", " has code, which is not run"),
            Subject::Goal => ("The board on line", " is read as the goal of the one before."),
            Subject::MovesPlayed => ("Line", " is read as it was before its moves were played."),
            Subject::Indent => {
                ("The indent of line", " is ignored. If coins are missing, write _ for each.")
            }
            Subject::SpacesAsHoles => ("From line", ", spaces are read as missing coins."),
            Subject::Staggered => {
                ("From line", ", the staggered rows are read as a hexagonal grid.")
            }
            Subject::DotsAsHoles => ("From line", ", dots are read as missing coins."),
            Subject::DoubleSpacing => (
                "From line",
                ", rows with blank lines between are read as one board. To part them, name each.",
            ),
            Subject::SlashesBetweenCells => (
                "From line",
                ", slashes are read as parting cells. For a board to a line, name each.",
            ),
            Subject::MarksAsCoins => (
                "From line",
                ", the first column is read as coins. If it is comment marks, delete it.",
            ),
        };
        write!(out, "{before} {}{after}", self.line)?;
        if !self.quote.is_empty() {
            write!(out, ": “{}”", self.quote)?;
        }
        Ok(())
    }
}
