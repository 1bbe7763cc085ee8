//! A change to a number that has buttons for one fewer and one more.

use crate::model::Problem;
use coincube_formats::parse_number;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Adjustment {
    Fewer,
    More,
    Typed(String),
}

impl Adjustment {
    /// The new number of `things`. The buttons stop at the ends of `range`.
    pub(crate) fn apply(
        &self,
        number: usize,
        things: &str,
        range: RangeInclusive<usize>,
    ) -> Result<usize, Problem> {
        match self {
            Self::Fewer => Ok(number.saturating_sub(1).max(*range.start())),
            Self::More => Ok(if number < *range.end() { number + 1 } else { number }),
            Self::Typed(text) => parse_number(&format!("number of {things}"), text, range),
        }
    }
}
