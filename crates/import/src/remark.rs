//! What the reader skipped, and how it read what is not plain cells.

use std::fmt;

const MAX_QUOTED_CHARS: usize = 60;
pub(crate) const TITLE: &str = "Line # is read as a title";
pub(crate) const SIZE: &str = "Line # is read as a size, not a row";
pub(crate) const SKIPPED_VALUE: &str = "Line # has a value that is skipped";

/// It displays as a sentence for the user.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    /// From 1.
    pub line: usize,
    /// With `#` for the line.
    sentence: &'static str,
    quote: Box<str>,
}

impl Remark {
    pub(crate) fn new(line: usize, sentence: &'static str, quote: &str) -> Self {
        let mut characters = quote.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
        let mut quote: String = characters.by_ref().take(MAX_QUOTED_CHARS).collect();
        quote.extend(characters.next().map(|_| '…'));
        Self { line, sentence, quote: quote.into() }
    }

    /// Whether it only says that a line became a board's title.
    pub fn is_title(&self) -> bool {
        self.sentence == TITLE
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.sentence.replace('#', &self.line.to_string()))?;
        if self.quote.is_empty() { Ok(()) } else { write!(out, ": “{}”", self.quote) }
    }
}
