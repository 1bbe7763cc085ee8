//! Reads boards as people write them. It asks where it would have to guess.
//!
//! ```
//! use coincube_import::{Options, Unread, decode, read};
//!
//! let text = decode(b"grid = [[1,0],[0,1]]")?;
//! let entry = read(&text, &Options::default())?.entries.remove(0);
//! assert_eq!(entry.reading?.board.to_string(), "TH/HT");
//!
//! let entry = read("#O\nOO", &Options::default())?.entries.remove(0);
//! let Err(Unread::Question(question)) = entry.reading else { panic!() };
//! assert_eq!(question.choices[1].label, "O is tails");
//! let options = Options::default().with(&question.choices[1].answer);
//! let entry = read("#O\nOO", &options)?.entries.remove(0);
//! assert_eq!(entry.reading?.board.to_string(), "HT/TT");
//! # Ok::<(), Unread>(())
//! ```
//!
//! Four grammars take turns, and each leaves the lines that are not its own to the next: our `own`
//! links and files, `flip` game IDs, bracketed `lists`, and `rows` of cells. They find cells, which
//! `faces` turns into coins, or `dials` into dials. `headings` gives each board the title and the `settings` around it,
//! and `obey` applies those.
//!
//! Every line ends in a board, a question, an error or a remark. Time and memory are linear in the
//! length of the text.

/// A regular expression that is compiled once.
macro_rules! regex {
    ($pattern:expr) => {{
        use {regex_lite::Regex, std::sync::LazyLock};
        static REGEX: LazyLock<Regex> =
            LazyLock::new(|| Regex::new($pattern).expect("it is valid"));
        &*REGEX
    }};
}

mod dials;
mod error;
mod faces;
mod flip;
mod headings;
mod lists;
mod obey;
mod own;
mod question;
mod reader;
mod remark;
mod rows;
mod settings;
mod symbols;
mod text;

pub use error::{Cause, Error, Unread};
pub use question::{Answer, Choice, EmptyCells, Options, Question, Width};
pub use remark::Remark;
pub use text::decode;

use coincube_solver::{Board, BoardError, Goal, Grid, MAX_FACES, MAX_TEXT_BYTES, excerpt};
use reader::Reader;
use std::sync::Arc;

/// All that [`read`] made of a text, in the order of the text.
#[derive(Clone, Debug, PartialEq)]
pub struct Readings {
    /// At least one. A board that cannot be read costs no other.
    pub entries: Vec<Entry>,
    /// What was skipped. Show these to the user.
    pub remarks: Vec<Remark>,
}

/// A part of a text that is meant as a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Where it starts, from 1.
    pub line: usize,
    pub title: Option<String>,
    pub reading: Result<Reading, Unread>,
}

/// A board with its settings. Each of those is `None` unless the text gives it.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub board: Board,
    /// A valid rule in the notation, which takes far less memory than a parsed one.
    pub rule: Option<Arc<str>>,
    pub goal: Option<Box<Goal>>,
    pub wrap: Option<bool>,
    pub grid: Option<Grid>,
    /// The text's symbol for heads, where the user has had to name the one for tails.
    heads: Option<Box<str>>,
}

impl From<Board> for Reading {
    fn from(board: Board) -> Self {
        Self { board, rule: None, goal: None, wrap: None, grid: None, heads: None }
    }
}

/// Reads every board in a text. It fails as a whole only if there is none, or too many.
pub fn read(text: &str, options: &Options) -> Result<Readings, Unread> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Cause::Board(BoardError::TooLong).into());
    }
    if let Some(faces) = options.faces.filter(|faces| !(2..=MAX_FACES).contains(faces)) {
        return Err(Cause::Board(BoardError::Faces(faces)).into());
    }
    let text = text::with_plain_line_ends(text);
    let tails = options.tails.clone().or_else(|| settings::tails_in_legend(&text));
    let options = Options { tails, ..options.clone() };
    match read_with_every_grammar(&text, &options, options.faces) {
        // A list in a comment is a board only if the text has no other.
        Err(Unread::Error(error)) if matches!(error.cause, Cause::NoRows(_)) => {
            let uncommented = regex!(r"(?m)^ *(#+>?|//+|%) ").replace_all(&text, "");
            read_with_every_grammar(&uncommented, &options, options.faces)
        }
        readings => readings,
    }
}

fn read_with_every_grammar(
    text: &str,
    options: &Options,
    faces: Option<usize>,
) -> Result<Readings, Unread> {
    let mut reader = Reader::new(options, faces);
    let rest = own::read(text, &mut reader)?;
    let rest = flip::read(&text::with_plain_characters(&rest), &mut reader);
    let (outside, mut notes) = lists::read(&rest, &mut reader)?;
    rows::read(&outside, reader.found.is_empty(), &mut notes, &mut reader);
    // The number of faces decides which digits are cells, so a text that names it is read again.
    if faces.is_none()
        && let Some(named) = dials::most_faces_named(&reader.found, &notes)
    {
        drop((reader, notes));
        return read_with_every_grammar(text, options, Some(named));
    }
    reader.drop_unlikely_boards();
    headings::attach(notes, &mut reader);

    let readings = reader.finish()?;
    match rest.lines().find(|line| line.contains(char::is_alphanumeric)) {
        _ if !readings.entries.is_empty() => Ok(readings),
        Some(line) => Err(Cause::NoRows(excerpt(line.trim())).into()),
        None => Err(Cause::Board(BoardError::Empty).into()),
    }
}
