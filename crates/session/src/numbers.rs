//! Names for the numbers that the solver's API passes as `usize`, and numbers that people type.

use crate::Problem;
use coincube_solver::excerpt;
use std::ops::RangeInclusive;

/// A place on the board, counted along the rows.
pub type Cell = usize;
/// A move's place in its board's list of moves.
pub type MoveId = usize;
/// Where the warden's key can be: under a square, or in a box.
pub type Key = usize;
/// A corner of a graph as it is drawn. In the lab, it has a bit set for each coin that shows tails.
pub type Corner = usize;

/// `text` as a number in `range`, or a message that calls it `name`.
pub(crate) fn parse_number(
    name: &str,
    text: &str,
    range: RangeInclusive<usize>,
) -> Result<usize, Problem> {
    match text.trim().parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => {
            let (least, most) = range.into_inner();
            let text = excerpt(text);
            let why =
                format!("The {name} must be a whole number from {least} to {most}, not “{text}”.");
            Err(why.into())
        }
    }
}
