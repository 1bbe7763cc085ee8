//! Reads the boards in a text. A long text takes a second, and the reader is a large download.

use super::job::{Job, Refusal, Reporter};
use coincube_solver::{EmptyCells, Found, Grid, ReadError, ReadOptions, Remark, read_boards};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReadBoards {
    pub text: String,
    pub answers: Answers,
}

/// What the user has said to the reader's questions.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answers {
    tails: Option<String>,
    /// Or else they are coins.
    are_empty_cells_holes: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BoardsRead {
    /// At least one. A text with no board at all gives one that is unread.
    pub boards: Vec<BoardRead>,
    /// What was skipped or assumed.
    pub remarks: Vec<String>,
}

/// The terms are in the notation, and are `None` where the text gives none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardRead {
    pub title: Option<String>,
    pub board: Result<String, Unread>,
    pub rule: Option<String>,
    pub goal: Option<String>,
    pub wrap: bool,
    pub grid: Option<String>,
}

/// Why there is no board, and the choices if that is a question.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unread {
    pub why: String,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub label: String,
    /// With those already given, since one question may lead to another.
    pub answers: Answers,
}

impl Job for ReadBoards {
    type Output = BoardsRead;

    fn run(self, _: &mut Reporter<BoardsRead>) -> Result<BoardsRead, Refusal> {
        let readings = match read_boards(self.text.as_bytes(), &self.answers.options()) {
            Ok(readings) => readings,
            Err(error) => {
                let boards = vec![BoardRead::bare(Err(self.answers.unread(&error)))];
                return Ok(BoardsRead { boards, remarks: Vec::new() });
            }
        };
        // A board of one symbol is better settled by the question of a board that has both.
        let mut questions = BTreeMap::new();
        for error in readings.boards.iter().filter_map(|found| found.reading.as_ref().err()) {
            if let ReadError::WhichIsTails(one, other) = error {
                questions.extend([(one, error), (other, error)]);
            }
        }
        let unread = |error: &ReadError| match error {
            ReadError::WhichFace(only) => {
                self.answers.unread(questions.get(only).unwrap_or(&error))
            }
            _ => self.answers.unread(error),
        };
        let read = |found: &Found| {
            let reading = found.reading.as_ref();
            let grid = reading.ok().map(|reading| reading.board.grid());
            BoardRead {
                title: found.title.clone(),
                board: reading.map(|reading| reading.board.to_string()).map_err(unread),
                rule: reading
                    .ok()
                    .and_then(|reading| reading.rule.as_ref())
                    .map(ToString::to_string),
                goal: found.goal.as_ref().map(ToString::to_string),
                wrap: found.wrap,
                grid: grid.filter(|&grid| grid != Grid::default()).map(|grid| grid.to_string()),
            }
        };
        // Hundreds of titles would bury the other remarks, and each is shown with its board.
        let is_shown = |remark: &&Remark| readings.boards.len() == 1 || !remark.is_title();
        Ok(BoardsRead {
            boards: readings.boards.iter().map(read).collect(),
            remarks: readings.remarks.iter().filter(is_shown).map(ToString::to_string).collect(),
        })
    }
}

impl BoardRead {
    pub fn bare(board: Result<String, Unread>) -> Self {
        Self { title: None, board, rule: None, goal: None, wrap: false, grid: None }
    }
}

impl Answers {
    fn options(&self) -> ReadOptions {
        let meaning = |are_holes| if are_holes { EmptyCells::Holes } else { EmptyCells::Coins };
        let mut options = ReadOptions::default();
        options.tails.clone_from(&self.tails);
        options.empty = self.are_empty_cells_holes.map(meaning);
        options
    }

    fn unread(&self, error: &ReadError) -> Unread {
        let tails_is = |label: String, symbol: &str| Choice {
            label,
            answers: Self { tails: Some(symbol.into()), ..self.clone() },
        };
        let are_holes = |label: String, are_holes: bool| Choice {
            label,
            answers: Self { are_empty_cells_holes: Some(are_holes), ..self.clone() },
        };
        let face_or_hole = |subject: &str, face: &str| {
            vec![
                are_holes(format!("{subject} means {face}"), false),
                are_holes(format!("{subject} means no coin"), true),
            ]
        };
        let choices = match error {
            ReadError::WhichIsTails(first, second) | ReadError::TailsAbsent(_, first, second) => {
                [first, second].map(|symbol| tails_is(format!("{symbol} is tails"), symbol)).into()
            }
            // Naming a symbol that is not there as tails makes the one that is there heads.
            ReadError::WhichFace(symbol) => {
                vec![tails_is("Heads".into(), "_"), tails_is("Tails".into(), symbol)]
            }
            ReadError::WhatIsEmpty { other_face, .. } => face_or_hole("Empty", other_face),
            ReadError::WhatIsDot { other_face, .. } => face_or_hole("A dot", other_face),
            ReadError::UnclearDots(..) => vec![are_holes("Dots are missing coins".into(), true)],
            ReadError::UnclearSpaces | ReadError::Staggered | ReadError::DrawnRing => {
                vec![are_holes("Spaces are missing coins".into(), true)]
            }
            _ => Vec::new(),
        };
        Unread { why: error.to_string(), choices }
    }
}

impl From<Refusal> for Unread {
    fn from(problem: Refusal) -> Self {
        Self { why: problem.to_string(), choices: Vec::new() }
    }
}
