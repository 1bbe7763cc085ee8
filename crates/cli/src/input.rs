//! Reads a puzzle from a file, with the options that the commands share.

use crate::report::Outcome;
use crate::terminal;
use clap::{Args, ValueEnum};
use coincube_import::{
    Answer, Choice, EmptyCells, Entry, Options, Reading, Readings, Remark, Unread, Width,
};
use coincube_solver::{BoardError, Goal, Grid, MAX_FACES, MAX_TEXT_BYTES, Puzzle, Rule};
use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::Path;

pub const RULES: &str = "triple (the default), single, plus, neighbours, block, row-column, \
    whole-line, triangle, any:K, line:K[:HVDU], pattern:xx/x_[:turn][:clip], moves:a1.b1,b2.c3 or \
    switches:A=a1.b1,B=b1.c1";
pub const GRIDS: &str =
    "square, or hex. A hex board is written and measured in half-columns: _T_T_/T_H_T/_T_T_";

/// Parses rows and columns, such as 4x5.
pub fn size(text: &str) -> Result<(usize, usize), &'static str> {
    const ADVICE: &str = "give rows and columns, such as 4x5";
    let (rows, columns) = text.split_once(['x', 'X', '×']).ok_or(ADVICE)?;
    rows.parse().ok().zip(columns.parse().ok()).ok_or(ADVICE)
}

/// Parses the value of `--faces`.
fn faces(text: &str) -> Result<usize, &'static str> {
    let faces = text.parse().ok().filter(|faces| (2..=MAX_FACES).contains(faces));
    faces.ok_or("give a number of faces from 2 to 10")
}

/// For a command that takes no dials, so that `--faces` gets a reason and not only a refusal.
#[derive(Args)]
pub struct TwoFaces {
    #[arg(long, value_name = "N", hide = true, value_parser = only_two)]
    faces: Option<usize>,
}

fn only_two(text: &str) -> Result<usize, &'static str> {
    if text == "2" { Ok(2) } else { Err("this command is for coins with two faces") }
}

#[derive(Clone, Copy, ValueEnum)]
enum Empty {
    /// Coins that show the other face
    Coins,
    /// No coin
    Holes,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Labels {
    Yes,
    No,
}

#[derive(Args)]
pub struct BoardOptions {
    #[arg(long, value_name = "R", help = RULES)]
    rule: Option<String>,
    #[arg(long, value_name = "G", help = GRIDS)]
    pub grid: Option<Grid>,
    /// How many faces each coin has, from 2 (the default) to 10. With more than 2, a board is
    /// written in the digits 0 to N-1
    #[arg(long, value_name = "N", value_parser = faces, allow_negative_numbers = true)]
    pub faces: Option<usize>,
    /// Join opposite edges
    #[arg(long)]
    wrap: bool,
    /// The symbol that stands for tails in the file
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    tails: Option<String>,
    /// What empty cells mean beside a single symbol, or spaces and dots where they are unclear
    #[arg(long)]
    empty: Option<Empty>,
    /// Cut a flat list, or a single row, into rows of this many cells
    #[arg(long, value_name = "N")]
    width: Option<NonZeroUsize>,
    /// Whether a first row or column that counts up is labels, or a first row is a size
    #[arg(long)]
    labels: Option<Labels>,
}

impl BoardOptions {
    /// What the flags tell the reader, for a command that has no use for a goal.
    pub fn options(&self) -> Options {
        Options {
            tails: self.tails.clone(),
            empty: self.empty.map(|empty| match empty {
                Empty::Coins => EmptyCells::Coins,
                Empty::Holes => EmptyCells::Holes,
            }),
            labels: self.labels.map(|labels| labels == Labels::Yes),
            width: self.width.map(|width| Width::Cells(width.get())),
            faces: self.faces,
            grid: self.grid,
            has_own_rule: self.rule.is_some(),
            has_own_goal: true,
        }
    }

    /// The file's only board, for a command that cannot take several.
    pub fn read(&self, file: &Path) -> Outcome<Reading> {
        let way_out = "Give one at a time: only solve --each takes several.";
        Ok(read_one(file, &self.options(), way_out)?.reading.map_err(with_way_out)?)
    }

    pub fn given_rule(&self) -> Outcome<Option<Rule>> {
        Ok(self.rule.as_deref().map(str::parse).transpose()?)
    }

    /// The puzzle under `--rule`, or else the rule that came with the board.
    pub fn puzzle(&self, reading: Reading, goal: Goal) -> Outcome<Puzzle> {
        let rule =
            self.rule.as_deref().or(reading.rule.as_deref()).map(str::parse::<Rule>).transpose()?;
        let wrap = self.wrap || reading.wrap == Some(true);
        Ok(Puzzle::new(reading.board, &rule.unwrap_or_default(), wrap, goal)?)
    }
}

/// For a command that has a use for a goal.
#[derive(Args)]
pub struct PuzzleOptions {
    #[command(flatten)]
    pub board: BoardOptions,
    /// heads (the default), tails, either, or a board in H and T or in the file's own symbols.
    /// On dials the words mean all 0, all N-1 and all alike
    #[arg(long, value_name = "G", allow_hyphen_values = true)]
    goal: Option<String>,
}

impl PuzzleOptions {
    pub fn options(&self) -> Options {
        Options { has_own_goal: self.goal.is_some(), ..self.board.options() }
    }

    pub fn read(&self, entry: &Entry) -> Outcome<Puzzle> {
        let reading = entry.reading.clone().map_err(with_way_out)?;
        let goal = match &self.goal {
            Some(text) => reading.read_goal(text, &self.options())?,
            None => *reading.goal.clone().unwrap_or_default(),
        };
        self.board.puzzle(reading, goal)
    }
}

/// Every board in the file. What was skipped is said on standard error.
pub fn read_all(file: &Path, options: &Options) -> Outcome<Vec<Entry>> {
    let Readings { entries, remarks } = readings_in(&text_of(file)?, options)?;
    show(&remarks);
    Ok(entries)
}

/// The file's only board. `way_out` says what to do with several.
pub fn read_one(file: &Path, options: &Options, way_out: &str) -> Outcome<Entry> {
    read_one_in(&text_of(file)?, options, way_out)
}

pub fn read_one_in(text: &str, options: &Options, way_out: &str) -> Outcome<Entry> {
    let Readings { mut entries, remarks } = readings_in(text, options)?;
    if let Some(second) = entries.get(1) {
        let why = format!(
            "There are several boards here, {} in all, and the second starts on line {}. \
             {way_out} If they are one board, delete whatever parts or counts them.",
            entries.len(),
            second.line
        );
        return Err(why.into());
    }
    show(&remarks);
    Ok(entries.pop().ok_or(BoardError::Empty)?)
}

fn readings_in(text: &str, options: &Options) -> Outcome<Readings> {
    if options.tails.is_some() && options.faces.is_some_and(|faces| faces > 2) {
        return Err("--tails is for two faces. On a dial, each digit means itself.".into());
    }
    Ok(coincube_import::read(text, options)?)
}

pub fn text_of(file: &Path) -> Outcome<String> {
    let bytes =
        contents(file).map_err(|error| format!("cannot read {}: {error}", file.display()))?;
    Ok(coincube_import::decode(&bytes)?)
}

fn show(remarks: &[Remark]) {
    for remark in remarks {
        terminal::remark(&remark.to_string());
    }
}

/// Reads one byte past the limit, which is enough to be refused.
fn contents(file: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if file == "-" { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut bytes = Vec::new();
    source.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The message. Where that is a question, it also names the flag for each choice.
pub fn with_way_out(unread: Unread) -> String {
    let Unread::Question(question) = unread else { return unread.to_string() };
    let choices: Vec<String> = question.choices.iter().map(flag_for).collect();
    let suggestion = question.suggestion.map(|flag| format!(" Or write it for --{flag}."));
    format!("{} Use {}.{}", question.text, choices.join(", or "), suggestion.unwrap_or_default())
}

fn flag_for(Choice { label, answer }: &Choice) -> String {
    let flag = match answer {
        Answer::Tails(symbol) if symbol.chars().all(char::is_alphanumeric) => {
            format!("--tails {symbol}")
        }
        // A shell gives many signs a meaning of their own.
        Answer::Tails(symbol) => format!("--tails '{symbol}'"),
        Answer::Empty(EmptyCells::Coins) => "--empty coins".into(),
        Answer::Empty(EmptyCells::Holes) => "--empty holes".into(),
        Answer::Labels(true) => "--labels yes".into(),
        Answer::Labels(false) => "--labels no".into(),
        Answer::Width(Width::Cells(width) | Width::Square(width) | Width::OneRow(width)) => {
            format!("--width {width}")
        }
        Answer::Faces(faces) => format!("--faces {faces}"),
        Answer::OwnRule => return "--rule to give the rule".into(),
        Answer::OwnGoal => return "--goal to give the goal".into(),
    };
    format!("{flag} for “{label}”")
}
