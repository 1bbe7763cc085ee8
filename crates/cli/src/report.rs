//! What a command gives back.

use crate::terminal;
use coincube_solver::Board;
use serde_json::{Value, json};
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

/// One answer, for programs and for people.
pub struct Report {
    pub json: Value,
    pub lines: Vec<String>,
}

/// Any error means bad input, and its message is shown as it is.
pub type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Printed {
    Whole,
    /// A reader such as `head` may leave once it has enough.
    ReaderLeft,
    Failed,
}

impl Report {
    /// A report with these `fields`, and those that every reply about a board has.
    pub fn about(board: &Board, mut fields: Value, lines: Vec<String>) -> Self {
        fields["board"] = json!(board.to_string());
        fields["grid"] = json!(board.grid().to_string());
        fields["faces"] = json!(board.faces());
        Self { json: fields, lines }
    }

    pub fn print(&self, as_json: bool) -> Printed {
        let text = if as_json { self.json.to_string() } else { self.lines.join("\n") };
        match writeln!(std::io::stdout(), "{}", terminal::escape(&text)) {
            Ok(()) => Printed::Whole,
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Printed::ReaderLeft,
            Err(error) => {
                terminal::remark(&format!("cannot write the answer: {error}"));
                Printed::Failed
            }
        }
    }
}

impl Printed {
    pub fn status(self) -> ExitCode {
        if self == Self::Failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }
}
