//! Lists of moves by name, such as `Hb1.Va2`.

use crate::Problem;
use coincube_solver::{Moves, excerpt};
use std::fmt;

/// One name for each press, so a move that is pressed twice is listed twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveNames(Vec<String>);

impl MoveNames {
    /// Reads names that are parted by dots, spaces or commas.
    pub fn parse(text: &str) -> Self {
        let names = text.split(['.', ' ', ',']).filter(|name| !name.is_empty());
        Self(names.map(String::from).collect())
    }

    /// Reads several lists that are parted by commas.
    pub fn parse_sets(text: &str) -> Vec<Self> {
        text.split(',').filter(|set| !set.is_empty()).map(Self::parse).collect()
    }

    pub fn write_sets(sets: &[Self]) -> String {
        sets.iter().map(Self::to_string).collect::<Vec<String>>().join(",")
    }

    /// The names of the moves at these places in `moves`.
    pub fn of(moves: &Moves, list: &[usize]) -> Self {
        Self(moves.names(list))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The place in `moves` of each move that is named.
    pub fn find_in(&self, moves: &Moves) -> Result<Vec<usize>, Problem> {
        let find = |(number, name): (usize, &String)| {
            moves.named(name).ok_or_else(|| {
                format!("Move {number}, “{}”, is not a move on this board.", excerpt(name)).into()
            })
        };
        (1..).zip(&self.0).map(find).collect()
    }
}

impl fmt::Display for MoveNames {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.join("."))
    }
}
