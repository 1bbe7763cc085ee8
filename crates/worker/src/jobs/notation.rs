//! A puzzle travels in its notation: `#[serde(with = "notation")]`.

use coincube_solver::{Board, Goal, Puzzle};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::error::Error;

#[derive(Serialize, Deserialize)]
struct Notation {
    board: String,
    rule: String,
    wrap: bool,
    goal: String,
    grid: Option<String>,
    faces: Option<usize>,
}

impl Notation {
    fn read(&self) -> Result<Puzzle, Box<dyn Error>> {
        let grid = self.grid.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let faces = self.faces.unwrap_or(2);
        let board = Board::parse_with_faces(&self.board, faces)?.on_grid(grid)?;
        let goal = Goal::parse_with_faces(&self.goal, faces)?;
        Ok(Puzzle::new(board, &self.rule.parse()?, self.wrap, goal)?)
    }
}

pub fn serialize<S: Serializer>(puzzle: &Puzzle, serializer: S) -> Result<S::Ok, S::Error> {
    let notation = Notation {
        board: puzzle.board().to_string(),
        rule: puzzle.moves().rule().to_string(),
        wrap: puzzle.moves().wraps(),
        goal: puzzle.goal().to_string(),
        grid: Some(puzzle.board().grid().to_string()),
        faces: Some(puzzle.board().faces()),
    };
    notation.serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Puzzle, D::Error> {
    Notation::deserialize(deserializer)?.read().map_err(de::Error::custom)
}
