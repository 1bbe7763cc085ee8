//! Graded hints towards a null set that the sets kept cannot make.
//!
//! The easiest new set is a reflection or rotation of one already kept. Failing that, every
//! combination of a basis is tried, which is 256 on the 4×4, for the smallest new set whose own
//! reflection or rotation will then give the next.

use super::symmetry::{symmetries, symmetry_name};
use crate::model::MoveId;
use crate::model::words::move_with_coins;
use crate::model::workbench::{MoveSet, Workbench, label, sum};
use coincube_solver::{Direction, Isometry, Mark, Moves, Span};

/// With a larger basis, only its own sets are tried.
const MAX_COMBINED: usize = 10;

/// Hints that say more and more, and the set that they lead to.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct SetHelp {
    pub hints: Vec<String>,
    pub answer: MoveSet,
    /// The one that the last hint names.
    pub symmetry: Option<Isometry>,
}

/// `None` when no set is missing. `basis` is any basis of the board's null sets.
pub(super) fn help_towards(
    moves: &Moves,
    workbench: &Workbench,
    basis: &[MoveSet],
) -> Option<SetHelp> {
    let span = workbench.survey(moves).span;
    by_symmetry(moves, &span, &workbench.kept).or_else(|| from_scratch(moves, &span, basis))
}

fn by_symmetry(moves: &Moves, span: &Span, kept: &[MoveSet]) -> Option<SetHelp> {
    kept.iter().enumerate().find_map(|(place, set)| {
        let (symmetry, answer) = new_image(moves, span, set)?;
        let name = label(place);
        let verb = if symmetry.is_reflection() { "reflect" } else { "rotate" };
        let hints = vec![
            format!("You nearly have it already: take {name} and {verb} it."),
            format!("Open {name}, then choose “{}”.", symmetry_name(symmetry)),
        ];
        Some(SetHelp { hints, answer, symmetry: Some(symmetry) })
    })
}

fn from_scratch(moves: &Moves, span: &Span, basis: &[MoveSet]) -> Option<SetHelp> {
    let combination = |chosen: usize| {
        let places = (0..basis.len()).filter(|place| chosen >> place & 1 == 1);
        sum(moves, places.map(|place| &basis[place]))
    };
    let candidates: Vec<MoveSet> = match basis.len() {
        ..=MAX_COMBINED => (0..1 << basis.len()).map(combination).collect(),
        _ => basis.to_vec(),
    };
    let is_last_missing = span.rank() + 1 == basis.len();
    let leads_on = |set: &MoveSet| {
        let mut wider = span.clone();
        wider.add(&moves.set(set));
        is_last_missing || basis.len() > MAX_COMBINED || new_image(moves, &wider, set).is_some()
    };
    let new_sets = candidates.into_iter().filter(|set| is_new(moves, span, set));
    let answer = new_sets.min_by_key(|set| (!leads_on(set), set.len()))?;
    Some(SetHelp { hints: describe(moves, &answer, span.rank() > 0), answer, symmetry: None })
}

fn describe(moves: &Moves, answer: &[MoveId], has_sets: bool) -> Vec<String> {
    let along = |direction: Direction| -> Vec<MoveId> {
        let is_along = |&id: &MoveId| moves.all()[id].mark == Mark::Line(direction);
        answer.iter().copied().filter(is_along).collect()
    };
    let names = |set: &[MoveId]| {
        set.iter().map(|&id| move_with_coins(moves, id)).collect::<Vec<String>>().join(", ")
    };
    let tally = |direction: Direction| {
        let count = along(direction).len();
        (count > 0).then(|| format!("{count} {}", direction.letter()))
    };
    let mix: Vec<String> = Direction::ALL.into_iter().filter_map(tally).collect();
    let diagonals = [along(Direction::Downhill), along(Direction::Uphill)].concat();
    let has_rows_and_columns =
        !along(Direction::Horizontal).is_empty() && !along(Direction::Vertical).is_empty();

    let size = answer.len();
    let dead_end =
        if has_sets { "No reflection or rotation of one of these sets is new. " } else { "" };
    let first = format!("{dead_end}Look for one with {size} moves.");
    let second = match mix.len() {
        ..2 => format!("One that works includes {}.", move_with_coins(moves, answer[0])),
        _ => format!("One that works has {}.", mix.join(", ")),
    };
    let third = if has_rows_and_columns && !diagonals.is_empty() {
        format!("Its diagonal moves are {}. Undo them with rows and columns.", names(&diagonals))
    } else {
        format!("Start with {}, and undo what they turn.", names(&answer[..size.div_ceil(2)]))
    };
    vec![first, second, third]
}

fn new_image(moves: &Moves, span: &Span, set: &[MoveId]) -> Option<(Isometry, MoveSet)> {
    let (reflections, rotations): (Vec<Isometry>, Vec<Isometry>) =
        symmetries(moves).into_iter().partition(|symmetry| symmetry.is_reflection());
    // Reflections come first, being the easier to see.
    reflections.into_iter().chain(rotations).find_map(|symmetry| {
        let image = symmetry.apply(moves, set)?;
        is_new(moves, span, &image).then_some((symmetry, image))
    })
}

fn is_new(moves: &Moves, span: &Span, set: &[MoveId]) -> bool {
    span.make_up(&moves.set(set)).is_none()
}
