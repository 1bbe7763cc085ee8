//! Reads files and texts. A long text takes a second, and the reader is a large download.

use super::job::{Job, Refusal, Reporter};
pub use coincube_import::Answer;
use coincube_import::{self as import, Entry, Options, Remark};
use coincube_solver::Board;
use serde::{Deserialize, Serialize};

/// Each preview needs another reading of the text, so only this many are made.
const MAX_READINGS_FOR_PREVIEWS: usize = 12;

/// Turns a file's bytes into text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DecodeFile {
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReadBoards {
    pub text: String,
    /// What the user has said to the reader's questions, in order.
    pub answers: Vec<Answer>,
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
    /// How many faces the board and its goal are written with.
    pub faces: usize,
    pub rule: Option<String>,
    pub goal: Option<String>,
    pub wrap: Option<bool>,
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
    pub answer: Answer,
    /// The board that it gives, its grid and its number of faces. Any further question is taken to
    /// get its first choice.
    pub preview: Option<(String, String, usize)>,
}

impl Job for DecodeFile {
    type Output = Result<String, String>;

    fn run(self, _: &mut Reporter<Self::Output>) -> Result<Self::Output, Refusal> {
        Ok(import::decode(&self.bytes).map_err(|why| why.to_string()))
    }
}

impl Job for ReadBoards {
    type Output = BoardsRead;

    fn run(self, _: &mut Reporter<BoardsRead>) -> Result<BoardsRead, Refusal> {
        let options = self.answers.iter().fold(Options::default(), |so_far, it| so_far.with(it));
        let import::Readings { entries, remarks } = match import::read(&self.text, &options) {
            Ok(readings) => readings,
            Err(unread) => {
                let boards = vec![BoardRead::bare(Err(unread.into()))];
                return Ok(BoardsRead { boards, remarks: Vec::new() });
            }
        };
        // Hundreds of titles would bury the other remarks, and each is shown with its board.
        let is_shown = |remark: &Remark| entries.len() == 1 || !remark.is_title();
        let remarks = remarks.into_iter().filter(is_shown).map(|it| it.to_string()).collect();
        let lines: Vec<usize> = entries.iter().map(|entry| entry.line).collect();
        let mut boards: Vec<BoardRead> = entries.into_iter().map(BoardRead::from).collect();
        share_questions(&mut boards);
        add_previews(&mut boards, &lines, &self.text, &options);
        Ok(BoardsRead { boards, remarks })
    }
}

/// A board of one symbol is better settled by the question of a board that has both.
fn share_questions(boards: &mut [BoardRead]) {
    let names_tails = |unread: &Unread, symbol: &str| {
        unread
            .choices
            .iter()
            .any(|it| matches!(&it.answer, Answer::Tails(tails) if tails == symbol))
    };
    let has_both = |unread: &&Unread| {
        let is_about_tails =
            matches!(unread.choices[..], [Choice { answer: Answer::Tails(_), .. }, _]);
        is_about_tails && !names_tails(unread, "_")
    };
    let mut unread = boards.iter().filter_map(|read| read.board.as_ref().err());
    let Some(fuller) = unread.find(has_both).cloned() else { return };
    for unread in boards.iter_mut().filter_map(|read| read.board.as_mut().err()) {
        if let [_, Choice { answer: Answer::Tails(only), .. }] = &unread.choices[..]
            && names_tails(unread, "_")
            && names_tails(&fuller, only)
        {
            unread.clone_from(&fuller);
        }
    }
}

/// Reads the text again with each answer, and gives every choice of that answer its board.
fn add_previews(boards: &mut [BoardRead], lines: &[usize], text: &str, options: &Options) {
    // Each waits with its board's place, its own place, and the answers that lead to its preview.
    let mut waiting: Vec<(usize, usize, Vec<Answer>)> = Vec::new();
    for (place, read) in boards.iter().enumerate() {
        let choices = read.board.as_ref().err().into_iter().flat_map(|it| &it.choices);
        waiting.extend(choices.enumerate().map(|(at, it)| (place, at, vec![it.answer.clone()])));
    }
    for _ in 0..MAX_READINGS_FOR_PREVIEWS {
        let Some((.., answers)) = waiting.first().cloned() else { return };
        let options = answers.iter().fold(options.clone(), |so_far, it| so_far.with(it));
        let entries = import::read(text, &options).map(|it| it.entries).unwrap_or_default();
        waiting.retain_mut(|(place, at, path)| {
            if *path != answers {
                return true;
            }
            // An answer may join boards, or take away a first line of labels.
            let by_line = || entries.partition_point(|entry| entry.line < lines[*place]);
            let entry = entries.get(if entries.len() == lines.len() { *place } else { by_line() });
            match (entry.map(|entry| &entry.reading), &mut boards[*place].board) {
                (Some(Ok(reading)), Err(unread)) => {
                    let board = &reading.board;
                    unread.choices[*at].preview =
                        Some((board.to_string(), board.grid().to_string(), board.faces()));
                    false
                }
                (Some(Err(import::Unread::Question(next))), _) => {
                    path.push(next.choices[0].answer.clone());
                    true
                }
                _ => false,
            }
        });
    }
}

impl Choice {
    pub fn board(&self) -> Option<Board> {
        let (board, grid, faces) = self.preview.as_ref()?;
        Board::parse_with_faces(board, *faces).ok()?.on_grid(grid.parse().ok()?).ok()
    }
}

impl BoardRead {
    pub fn bare(board: Result<String, Unread>) -> Self {
        Self { title: None, board, faces: 2, rule: None, goal: None, wrap: None, grid: None }
    }
}

impl From<Entry> for BoardRead {
    fn from(Entry { title, reading, .. }: Entry) -> Self {
        match reading {
            Ok(reading) => Self {
                title,
                board: Ok(reading.board.to_string()),
                faces: reading.board.faces(),
                rule: reading.rule.map(|rule| rule.to_string()),
                goal: reading.goal.map(|goal| goal.to_string()),
                wrap: reading.wrap,
                grid: reading.grid.map(|grid| grid.to_string()),
            },
            Err(unread) => Self { title, ..Self::bare(Err(unread.into())) },
        }
    }
}

impl From<import::Unread> for Unread {
    fn from(unread: import::Unread) -> Self {
        let why = unread.to_string();
        let import::Unread::Question(question) = unread else {
            return Self { why, choices: Vec::new() };
        };
        let choice = |import::Choice { label, answer }| Choice { label, answer, preview: None };
        Self { why, choices: question.choices.into_iter().map(choice).collect() }
    }
}

impl From<Refusal> for Unread {
    fn from(problem: Refusal) -> Self {
        Self { why: problem.to_string(), choices: Vec::new() }
    }
}
