//! The options that the commands share.

use crate::Outcome;
use clap::{Args, ValueEnum};
use coincube_solver::{
    Board, EmptyCells, Goal, MAX_TEXT_BYTES, Puzzle, ReadError, ReadOptions, Rule, Watcher,
    read_board,
};
use std::io::Read;
use std::path::Path;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, ValueEnum)]
enum Empty {
    /// Coins that show the other face
    Coins,
    /// No coin
    Holes,
}

#[derive(Args)]
pub struct BoardOptions {
    /// triple (the default), single, plus, row-column, line:K[:HVDU], pattern:xx/x_[:turn][:clip] or moves:a1.b1,b2.c3
    #[arg(long, value_name = "R")]
    rule: Option<String>,
    /// Join opposite edges
    #[arg(long)]
    wrap: bool,
    /// The symbol that stands for tails in the file
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    tails: Option<String>,
    /// What empty cells mean in a file with only one symbol
    #[arg(long)]
    empty: Option<Empty>,
}

impl BoardOptions {
    /// The puzzle in a file. `--rule` overrides the rule of a Flip game ID.
    pub fn read(&self, file: &Path, goal: Goal) -> Outcome<Puzzle> {
        let mut options = ReadOptions::default();
        options.tails = self.tails.clone();
        options.empty = self.empty.map(|empty| match empty {
            Empty::Coins => EmptyCells::Coins,
            Empty::Holes => EmptyCells::Holes,
        });
        let bytes =
            contents(file).map_err(|error| format!("cannot read {}: {error}", file.display()))?;
        let reading = read_board(&bytes, &options).map_err(with_way_out)?;
        self.puzzle(reading.board, reading.rule, goal)
    }

    pub fn puzzle(&self, board: Board, own_rule: Option<Rule>, goal: Goal) -> Outcome<Puzzle> {
        let rule =
            self.rule.as_deref().map(str::parse).transpose()?.or(own_rule).unwrap_or_default();
        Ok(Puzzle::new(board, &rule, self.wrap, goal)?)
    }
}

/// Reads one byte past the limit, which is enough to be refused.
fn contents(file: &Path) -> std::io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if file == "-" { Box::new(std::io::stdin()) } else { Box::new(std::fs::File::open(file)?) };
    let mut bytes = Vec::new();
    source.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn with_way_out(error: ReadError) -> String {
    match &error {
        ReadError::WhichIsTails(..) | ReadError::WhichFace(_) => {
            format!("{error} Say which symbol is tails with --tails.")
        }
        ReadError::WhatIsEmpty { symbol, other_face: "heads" } => {
            format!("{error} Use --tails {symbol} for heads, or --empty holes for no coin.")
        }
        ReadError::WhatIsEmpty { .. } => format!("{error} Use --empty coins or --empty holes."),
        _ => error.to_string(),
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or_else(|| "give a number of seconds, such as 0.5 or 30".into())
}

pub struct Deadline {
    start: Instant,
    allowed: Duration,
}

impl Deadline {
    pub fn after(allowed: Duration) -> Self {
        Self { start: Instant::now(), allowed }
    }
}

impl Watcher for Deadline {
    fn proceed(&mut self, _done: f32) -> bool {
        self.start.elapsed() < self.allowed
    }
}
