//! Reads a puzzle from a file, with the options that the commands share.

use crate::entry::{Entry, Input};
use crate::report::Outcome;
use crate::saved::{self, SavedGames};
use crate::terminal;
use clap::{Args, ValueEnum};
use coincube_solver::{
    BoardError, EmptyCells, Found, Goal, Grid, MAX_TEXT_BYTES, Puzzle, ReadError, ReadOptions,
    Rule, decode_text, read_boards,
};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub const RULES: &str = "triple (the default), single, plus, neighbours, block, row-column, any:K, \
    line:K[:HVDU], pattern:xx/x_[:turn][:clip] or moves:a1.b1,b2.c3";
pub const GRIDS: &str =
    "square, or hex. A hex board is written and measured in half-columns: _T_T_/T_H_T/_T_T_";

/// Parses rows and columns, such as 4x5.
pub fn size(text: &str) -> Result<(usize, usize), &'static str> {
    const ADVICE: &str = "give rows and columns, such as 4x5";
    let (rows, columns) = text.split_once(['x', 'X', '×']).ok_or(ADVICE)?;
    rows.parse().ok().zip(columns.parse().ok()).ok_or(ADVICE)
}

#[derive(Clone, Copy, ValueEnum)]
enum Empty {
    /// Coins that show the other face
    Coins,
    /// No coin
    Holes,
}

#[derive(Args)]
pub struct BoardOptions {
    #[arg(long, value_name = "R", help = RULES)]
    rule: Option<String>,
    #[arg(long, value_name = "G", help = GRIDS)]
    pub grid: Option<Grid>,
    /// Join opposite edges
    #[arg(long)]
    wrap: bool,
    /// The symbol that stands for tails in the file
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    tails: Option<String>,
    /// What empty cells mean beside a single symbol, or spaces and dots where they are unclear
    #[arg(long)]
    empty: Option<Empty>,
}

impl BoardOptions {
    /// Every board in the file. What was skipped is said on standard error.
    pub fn read_all(&self, file: &Path) -> Outcome<Vec<Entry>> {
        let (boards, remarks) = self.boards_in(file)?;
        show(&remarks);
        Ok(boards)
    }

    /// The file's only board. `way_out` says what to do with several.
    pub fn read_one(&self, file: &Path, way_out: &str) -> Outcome<Entry> {
        let (mut boards, remarks) = self.boards_in(file)?;
        if let Some(second) = boards.get(1) {
            let why = format!(
                "There are several boards here, {} in all, and the second starts on line {}. \
                 {way_out} If they are one board, delete whatever parts or counts them.",
                boards.len(),
                second.line
            );
            return Err(why.into());
        }
        show(&remarks);
        Ok(boards.pop().ok_or(BoardError::Empty)?)
    }

    /// The file's only board, for a command that cannot take several.
    pub fn read(&self, file: &Path) -> Outcome<Input> {
        Ok(self.read_one(file, "Give one at a time: only solve --each takes several.")?.input?)
    }

    /// The boards, and the remarks on what was skipped or assumed.
    fn boards_in(&self, file: &Path) -> Outcome<(Vec<Entry>, Vec<String>)> {
        let bytes =
            contents(file).map_err(|error| format!("cannot read {}: {error}", file.display()))?;
        if let Some(SavedGames { entries, remarks }) =
            saved::read(&decode_text(&bytes)?, self.grid)?
        {
            return Ok((entries, remarks));
        }

        let mut options = ReadOptions::default();
        options.tails = self.tails.clone();
        options.grid = self.grid;
        options.empty = self.empty.map(|empty| match empty {
            Empty::Coins => EmptyCells::Coins,
            Empty::Holes => EmptyCells::Holes,
        });
        let readings = read_boards(&bytes, &options).map_err(with_way_out)?;
        let remarks = readings.remarks.iter().map(ToString::to_string).collect();
        Ok((readings.boards.into_iter().map(entry_of).collect(), remarks))
    }

    pub fn given_rule(&self) -> Outcome<Option<Rule>> {
        Ok(self.rule.as_deref().map(str::parse).transpose()?)
    }

    /// The puzzle under `--rule`, or else the rule that came with the board.
    pub fn puzzle(&self, input: Input, goal: Goal) -> Outcome<Puzzle> {
        let rule = self.given_rule()?.or(input.rule).unwrap_or_default();
        Ok(Puzzle::new(input.board, &rule, self.wrap || input.wrap, goal)?)
    }
}

fn entry_of(found: Found) -> Entry {
    let input = found.reading.clone().map_err(with_way_out).map(|reading| Input {
        board: reading.board,
        rule: reading.rule,
        wrap: found.wrap,
        goal: found.goal.clone(),
    });
    Entry { line: found.line, title: found.title.clone(), input, found: Some(found) }
}

fn show(remarks: &[String]) {
    for remark in remarks {
        terminal::remark(remark);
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

/// The error's message. Where that is a question, it also names the flag that answers it.
fn with_way_out(error: ReadError) -> String {
    match &error {
        ReadError::WhichIsTails(..) | ReadError::WhichFace(_) => {
            format!("{error} Say which symbol is tails with --tails.")
        }
        ReadError::WhatIsEmpty { symbol, other_face: "heads" } => {
            format!("{error} Use --tails {symbol} for heads, or --empty holes for no coin.")
        }
        ReadError::WhatIsEmpty { .. } | ReadError::WhatIsDot { .. } => {
            format!("{error} Use --empty coins or --empty holes.")
        }
        ReadError::UnclearSpaces => format!("{error} Or use --empty holes for missing coins."),
        ReadError::Staggered => format!("{error} Or use --grid hex."),
        ReadError::UnclearDots(..) => format!("{error} If so, use --empty holes."),
        ReadError::DrawnRing => format!("{error} Use --wrap to join a row's ends."),
        _ => error.to_string(),
    }
}
