//! From the coins that a person picks to the move that they mean.

use crate::model::{Cell, Look, MoveId};
use coincube_solver::{Direction, Mark, Moves, RuleKind};

/// Nobody would follow a longer list of coins to tap.
const MAX_TAPS: usize = 9;

/// What the user points with, which decides the words for making a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pointer {
    #[default]
    Mouse,
    Finger,
    /// The board overflows its frame, so a drag scrolls it and only taps make moves.
    FingerThatPans,
}

/// What a click on the board does while it is being edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Turn,
    /// Shows the goal, and turns its coins.
    Goal,
    Shape,
}

impl Tool {
    pub(crate) fn instruction(self, look: Look) -> String {
        let noun = look.noun();
        match (self, look) {
            (Self::Turn, Look::Lamps) => "Tap the lamps that are on in your puzzle.".into(),
            (Self::Turn, _) => format!("Tap the {noun}s until they match your puzzle."),
            (Self::Goal, _) => format!("This is the goal. Tap a {noun} to change it."),
            (Self::Shape, _) => format!("Click a cell to add or remove its {noun}."),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    Play(MoveId),
    /// More coins must be picked. These moves still fit.
    Pending(Vec<MoveId>),
    /// No move fits.
    Nothing,
}

/// Whether one click plays a move.
pub fn is_one_click(moves: &Moves) -> bool {
    moves.all().first().is_some_and(|first| first.mark == Mark::Only)
}

/// Whether any coins make a move, so that there is no shape to show or to name.
pub fn is_any_choice(moves: &Moves) -> bool {
    matches!(moves.rule().kind(), RuleKind::Any { .. })
}

/// Whether moves are made by buttons of their own, and not on the board.
pub fn has_switches(moves: &Moves) -> bool {
    matches!(moves.rule().kind(), RuleKind::Switches(_))
}

/// Whether no move turns more than one coin.
pub fn turns_single_coins(moves: &Moves) -> bool {
    moves.all().iter().all(|each| each.cells.len() == 1)
}

/// How many coins a move turns, if moves are lines of one length.
pub fn line_length(moves: &Moves) -> Option<usize> {
    let first = moves.all().first().filter(|_| moves.rule().kind() != RuleKind::WholeLine)?;
    matches!(first.mark, Mark::Line(_)).then_some(first.cells.len())
}

/// What it means to pick `cells` in this order, by taps or as the two ends of a drag.
pub fn resolve(moves: &Moves, cells: &[Cell]) -> Meaning {
    let Some(&first) = cells.first() else { return Meaning::Pending(Vec::new()) };
    if let ([_], &[(Mark::Only, id)]) = (cells, moves.anchored(first)) {
        return Meaning::Play(id);
    }
    let turned = |id: MoveId| moves.all()[id].cells.as_slice();
    let holds_all = |&id: &MoveId| cells.iter().all(|cell| turned(id).contains(cell));
    let fitting: Vec<MoveId> = moves.through(first).iter().copied().filter(holds_all).collect();

    // A move of one coin waits while a longer one might be meant.
    let is_decided = cells.len() > 1 || fitting.len() == 1;
    let whole = fitting.iter().copied().find(|&id| is_decided && turned(id).len() == cells.len());
    // On a wrapped board two lines may share their ends: take the one that stays on the board.
    let by_ends = fitting
        .iter()
        .copied()
        .filter(|&id| has_ends(moves, id, cells))
        .min_by_key(|&id| crosses_edge(moves, id));
    // Any two coins of a whole line say which it is.
    let is_whole_line = moves.rule().kind() == RuleKind::WholeLine && cells.len() > 1;
    match whole.or(by_ends).or(fitting.first().copied().filter(|_| is_whole_line)) {
        Some(id) => Meaning::Play(id),
        None if fitting.is_empty() => Meaning::Nothing,
        None => Meaning::Pending(fitting),
    }
}

/// The coins to tap, in this order, to play a move. `None` if no way is found: on the way to its
/// last coin, the taps may always make up a smaller move.
pub fn taps_for(moves: &Moves, id: MoveId) -> Option<Vec<Cell>> {
    let each = Some(&moves.all()[id]).filter(|_| !has_switches(moves))?;
    let plays_it = |taps: &Vec<Cell>| {
        let waits = |count: usize| matches!(resolve(moves, &taps[..count]), Meaning::Pending(_));
        (1..taps.len()).all(waits) && resolve(moves, taps) == Meaning::Play(id)
    };
    let ends = vec![each.cells[0], each.cells[each.cells.len() - 1]];
    let short_cut = match each.mark {
        Mark::Only => Some(vec![each.anchor]),
        Mark::Line(_) if each.cells.len() > 1 => Some(ends),
        _ => None,
    };
    let starting_at = |first: usize| [&each.cells[first..], &each.cells[..first]].concat();
    let every_coin =
        (0..each.cells.len()).filter(|_| each.cells.len() <= MAX_TAPS).map(starting_at);
    short_cut.into_iter().chain(every_coin).find(plays_it)
}

fn has_ends(moves: &Moves, id: MoveId, cells: &[Cell]) -> bool {
    let line = &moves.all()[id];
    match (line.mark, line.cells.as_slice()) {
        (Mark::Line(_), &[first, .., last]) => cells == [first, last] || cells == [last, first],
        _ => false,
    }
}

/// Whether a line leaves the board on one side, and comes back on the other.
pub(crate) fn crosses_edge(moves: &Moves, id: MoveId) -> bool {
    if !moves.wraps() || moves.rule().kind() == RuleKind::WholeLine {
        return false;
    }
    let Mark::Line(direction) = moves.all()[id].mark else { return false };
    moves.all()[id].cells.windows(2).any(|pair| {
        let (row, column) = moves.shape().place(pair[0]);
        let (next_row, next_column) = moves.shape().place(pair[1]);
        (next_row as isize - row as isize, next_column as isize - column as isize)
            != direction.step()
    })
}

/// The move that a capital letter plays on a coin.
pub fn by_letter(moves: &Moves, cell: Cell, letter: char) -> Option<MoveId> {
    let letters = letter.to_string();
    let &(_, id) = moves.anchored(cell).iter().find(|(mark, _)| mark.letters() == letters)?;
    Some(id)
}

/// Whether a capital letter is one that names moves under this rule.
pub fn is_move_letter(moves: &Moves, letter: char) -> bool {
    if line_length(moves).is_some() {
        return Direction::ALL.map(Direction::letter).contains(&letter);
    }
    let letters = letter.to_string();
    moves.all().iter().any(|each| each.mark.letters() == letters)
}
