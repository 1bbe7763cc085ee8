//! A plan as a Sudoku.
//!
//! With as many keys as choices, the corners that one corner reaches must have every key exactly
//! once, like the cells of a Sudoku's row. So two *rivals*, corners that are reached from the same
//! one, may not share a key. The clues are a Sudoku player's: a corner with one candidate left,
//! and a key with one place left in some corner's reach. Every clue holds for every working plan
//! that keeps the paint, but they do not find all that is forced.

use super::Colouring;
use crate::model::Corner;

/// With fewer squares, the clues would be the whole answer.
const MIN_SQUARES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// A rival has the same key.
    Clash,
    /// It is blank, and only this key can go there.
    Forced(u8),
    /// It is blank, and its rivals have every key.
    Dead,
}

/// One for each corner. All are `None` unless the plan is a Sudoku.
pub fn clues(colouring: &Colouring) -> Vec<Option<Clue>> {
    let terms = colouring.terms();
    if terms.keys() != terms.choices() || terms.squares() < MIN_SQUARES {
        return vec![None; terms.corners()];
    }
    let paint = colouring.painted();
    // For each corner, a bit for each key that no rival has.
    let candidates: Vec<u16> = (0..terms.corners())
        .map(|corner| {
            let rivals = terms.reach(corner).flat_map(|between| terms.reach(between));
            let taken = rivals.filter(|&rival| rival != corner).filter_map(|rival| paint[rival]);
            taken.fold((1 << terms.keys()) - 1, |free, key| free & !(1 << key))
        })
        .collect();
    let is_open = |corner: Corner, key: u8| candidates[corner] >> key & 1 == 1;
    let is_last_place = |corner: Corner, key: u8| {
        let is_other_place =
            |other: Corner| other != corner && paint[other].is_none() && is_open(other, key);
        terms.reach(corner).any(|between| !terms.reach(between).any(is_other_place))
    };
    let clue = |corner: Corner| match (paint[corner], candidates[corner].count_ones()) {
        (Some(key), _) => (!is_open(corner, key)).then_some(Clue::Clash),
        (None, 0) => Some(Clue::Dead),
        (None, count) => (0..terms.keys() as u8)
            .find(|&key| is_open(corner, key) && (count == 1 || is_last_place(corner, key)))
            .map(Clue::Forced),
    };
    (0..terms.corners()).map(clue).collect()
}

/// What stands in the plan's way, if the clues show anything.
pub(super) fn warning(colouring: &Colouring) -> Option<&'static str> {
    let clues = clues(colouring);
    if clues.contains(&Some(Clue::Clash)) {
        Some(
            "The corners marked ! clash: they share a key and a neighbour, which must then lack another key.",
        )
    } else if clues.contains(&Some(Clue::Dead)) {
        Some("No key fits a corner marked ×, so something must be changed.")
    } else {
        None
    }
}
