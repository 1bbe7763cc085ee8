//! What a move is, how moves are named, and which coins a name stands for.

use super::{listed_with, presses};
use crate::model::gesture::{crosses_edge, is_one_click, line_length};
use crate::model::{Look, MoveId};
use coincube_solver::{Direction, Grid, Moves, RuleKind, counted, tally};
use std::fmt;

/// Of a move with more coins, only the first few are named.
const MAX_NAMED_COINS: usize = 9;

/// What a move is, in sentences for a reader who has only the page.
pub fn rule(moves: &Moves, look: Look) -> String {
    let neighbours = match moves.shape().grid() {
        _ if moves.is_ring() => "on both sides of it",
        Grid::Hex => "that touch it",
        _ => "above, below, left and right of it",
    };
    let noun = look.noun();
    let turned = match moves.rule().kind() {
        RuleKind::Single | RuleKind::Line { length: 1, .. } => format!("one {noun}"),
        RuleKind::Line { length, .. } => {
            format!("{} neighbours in a line: {}", in_letters_if_three(length), directions(moves))
        }
        RuleKind::Plus => format!("a {noun} and its neighbours {neighbours}"),
        RuleKind::Neighbours => {
            format!("a {noun}’s neighbours {neighbours}, but not the {noun} itself")
        }
        RuleKind::Block => format!("a {noun} and all its neighbours, the diagonal ones too"),
        RuleKind::Any { coins } => format!("any {}", counted(coins, noun)),
        RuleKind::RowColumn => format!("a {noun} with its whole row and column"),
        RuleKind::WholeLine => "one whole row (H) or one whole column (V)".into(),
        RuleKind::Triangle => format!("three {noun}s that all touch each other"),
        RuleKind::Switches(_) => format!("the {noun}s of one switch"),
        RuleKind::Pattern { rows, turn, clip } => {
            let size = rows.iter().flatten().filter(|&&turns| turns).count();
            let turned = if turn { ", which may be rotated by quarter turns" } else { "" };
            let fit = if clip {
                format!("Its middle must lie on a {noun}, and the rest may hang over an edge")
            } else {
                format!("All of it must lie on {noun}s")
            };
            format!("a fixed pattern of {}{turned}. {fit}", counted(size, noun))
        }
        _ => format!("one of {} of {noun}s", counted(moves.all().len(), "listed group")),
    };
    let edges = if moves.wraps() && !moves.is_ring() { " Opposite edges join." } else { "" };
    match look {
        Look::Dials(faces) => {
            format!("A move adds 1 to {turned}.{edges} After {} comes 0.", faces - 1)
        }
        Look::Lamps => format!("A move changes {turned}, from off to on or from on to off.{edges}"),
        Look::Coins => format!("A move turns over {turned}.{edges}"),
    }
}

pub(super) fn in_letters_if_three(number: usize) -> String {
    if number == 3 { "three".into() } else { number.to_string() }
}

/// The ways in which the lines of this rule run on this grid, each with its letter.
fn directions(moves: &Moves) -> String {
    let RuleKind::Line { directions, .. } = moves.rule().kind() else { return String::new() };
    if moves.is_ring() {
        return "round the ring".into();
    }
    let in_words = |direction: &Direction| match direction {
        Direction::Horizontal => "across (H)".to_owned(),
        Direction::Vertical => "down (V)".into(),
        Direction::Downhill => "downhill like \\ (D)".into(),
        Direction::Uphill => "uphill like / (U)".into(),
    };
    let on_grid = directions.iter().filter(|&&it| moves.shape().grid().step(it).is_some());
    listed_with("or", &on_grid.map(in_words).collect::<Vec<String>>())
}

/// How a reader gets from a move's name to its coins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// The coin that the rule is centred on.
    Centre,
    /// A direction's letter, and the coin in the middle of the line.
    Line { has_two_middles: bool },
    /// A direction's letter, and the first coin of a whole row or column.
    WholeLine,
    /// The name does not tell, so the coins have to be given beside it.
    Arbitrary,
}

impl Naming {
    pub fn of(moves: &Moves) -> Self {
        match (moves.rule().kind(), line_length(moves)) {
            (_, Some(length)) => Self::Line { has_two_middles: length.is_multiple_of(2) },
            (RuleKind::WholeLine, _) => Self::WholeLine,
            (RuleKind::Pattern { .. } | RuleKind::Any { .. } | RuleKind::List, _) => {
                Self::Arbitrary
            }
            _ if is_one_click(moves) => Self::Centre,
            _ => Self::Arbitrary,
        }
    }
}

impl fmt::Display for Naming {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Centre => "A move is named for the coin that it is played on.",
            Self::Line { has_two_middles: false } => {
                "A move is named for its direction and its middle coin."
            }
            Self::Line { has_two_middles: true } => {
                "A move is named for its direction and the first of its two middle coins, \
                 from the top or else from the left."
            }
            Self::WholeLine => "A move is named for its direction and its first coin.",
            Self::Arbitrary => "Each move’s name is followed by the coins that it turns.",
        })
    }
}

/// The coins of a move, as "a1–c1" for a straight line or else as "a1 b1 a2". `None` if its name is
/// the coin that it is played on.
pub fn coins_of(moves: &Moves, id: MoveId) -> Option<String> {
    let turned = &moves.all()[id];
    let name = |&(cell, turns): &(usize, usize)| presses(&moves.shape().cell_name(cell), turns);
    Some(match (Naming::of(moves), tally(&turned.cells).as_slice()) {
        (Naming::Centre, _) => return None,
        (Naming::Line { .. } | Naming::WholeLine, [first, .., last])
            if !crosses_edge(moves, id) =>
        {
            format!("{}–{}", name(first), name(last))
        }
        (_, cells) if cells.len() > MAX_NAMED_COINS => {
            let first: Vec<String> = cells.iter().take(MAX_NAMED_COINS - 2).map(name).collect();
            format!("{} and {} more", first.join(" "), cells.len() - first.len())
        }
        (_, cells) => cells.iter().map(name).collect::<Vec<String>>().join(" "),
    })
}

/// As in "Hb1 (a1–c1)".
pub fn move_with_coins(moves: &Moves, id: MoveId) -> String {
    match coins_of(moves, id) {
        Some(coins) => format!("{} ({coins})", moves.name(id)),
        None => moves.name(id),
    }
}
