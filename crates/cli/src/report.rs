//! What a command gives back.

use crate::terminal;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

/// One answer, for programs and for people.
pub struct Report {
    pub json: serde_json::Value,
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
