//! What the review of a win says.

use super::{listed, move_with_coins};
use crate::model::gesture::has_switches;
use crate::model::review::{Outcome, Review, Turn, WastedMove};
use crate::model::{Game, MoveId};
use coincube_solver::counted;
use std::fmt;

/// More turns than this are counted, and not listed.
const MAX_LISTED_TURNS: usize = 8;
const SQUARES_PER_LINE: usize = 10;

impl Outcome {
    pub const ALL: [Self; 3] = [Self::Closer, Self::Level, Self::Further];

    pub fn name(self) -> &'static str {
        match self {
            Self::Closer => "closer",
            Self::Level => "level",
            Self::Further => "further",
        }
    }

    /// Blue and orange stay apart for those who confuse red and green.
    pub fn square(self) -> char {
        match self {
            Self::Closer => '🟦',
            Self::Level => '⬜',
            Self::Further => '🟧',
        }
    }
}

impl Review {
    /// The line above the chart.
    pub fn caption(&self) -> String {
        let wasted = self.wasted_count();
        match (wasted, self.outcomes()) {
            (0, Some(_)) => "Every move took you closer.".into(),
            (_, Some(_)) => format!("{} took you no closer.", counted(wasted, "move")),
            (_, None) => "A distance that is not proved is left out.".into(),
        }
    }

    pub fn repeats_in_words(&self) -> Option<String> {
        let how = match self.repeats.len() {
            0 => return None,
            _ if self.game.start().board().has_dials() => "only turned dials right round",
            2 => "were the same move, and cancelled",
            _ => "cancelled in pairs",
        };
        Some(format!("{} {how}.", turns_in_words(&self.repeats)))
    }

    pub fn null_set_in_words(&self, turns: &[Turn]) -> String {
        format!("{} made a null set: together they changed nothing.", turns_in_words(turns))
    }

    /// A square for each move. `None` unless every distance is proved.
    pub(crate) fn squares(&self) -> Option<String> {
        let line = |outcomes: &[Outcome]| outcomes.iter().map(|it| it.square()).collect();
        let lines: Vec<String> = self.outcomes()?.chunks(SQUARES_PER_LINE).map(line).collect();
        Some(lines.join("\n"))
    }
}

/// For two turns or more.
fn turns_in_words(turns: &[Turn]) -> String {
    if turns.len() > MAX_LISTED_TURNS {
        return format!("{} of your moves", turns.len());
    }
    let numbers: Vec<String> = turns.iter().map(|turn| (turn + 1).to_string()).collect();
    format!("Moves {}", listed(&numbers))
}

fn move_in_words(game: &Game, id: MoveId) -> String {
    match has_switches(game.moves()) {
        true => game.move_label(id),
        false => format!("{}, in blue,", move_with_coins(game.moves(), id)),
    }
}

impl fmt::Display for WastedMove {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { turn, position, id, before, after, better } = self;
        // A switch is not drawn on the board, so it is named.
        match has_switches(position.moves()) {
            true => write!(out, "Your move {}, {}, ", turn + 1, position.move_label(*id))?,
            false => write!(out, "Your move {}, in orange, ", turn + 1)?,
        }
        let Some(better) = better.map(|id| move_in_words(position, id)) else {
            return out.write_str("came when the puzzle was solved already.");
        };
        match before == after {
            true => write!(out, "kept the distance at {after}.")?,
            false => write!(out, "raised the distance from {before} to {after}.")?,
        }
        write!(out, " {better} lowers it to {}.", before - 1)
    }
}
