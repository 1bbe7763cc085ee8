//! `coincube solve --each`

use crate::input;
use crate::report::{Outcome, Printed, Report};
use crate::solve::{self, Arguments};
use crate::supervisor::{Supervisor, is_interrupted};
use coincube_import::Entry;
use coincube_solver::counted;
use serde_json::json;
use std::process::ExitCode;

/// Prints each answer as soon as it is known. A bad board has its place among them.
pub fn run(arguments: &Arguments, as_json: bool) -> Outcome<ExitCode> {
    // A bad rule is one mistake, and not one for each board.
    arguments.puzzle.board.given_rule()?;
    let boards = input::read_all(&arguments.file, &arguments.puzzle.options())?;
    let mut supervisor = Supervisor::start("Solving", arguments.time);
    let mut first_failure = None;
    let mut failures = 0;
    for (number, entry) in (1..).zip(&boards) {
        supervisor.restart(&format!("Solving board {number} of {}", boards.len()));
        let report = solve::answer(entry, arguments, &mut supervisor).unwrap_or_else(|error| {
            failures += 1;
            first_failure
                .get_or_insert(format!("Board {number}, from line {}. {error}", entry.line));
            refusal(&error.to_string())
        });
        let printed = supervisor.aside(|| with_heading(report, number, entry).print(as_json));
        if printed != Printed::Whole || is_interrupted() {
            return Ok(printed.status());
        }
    }
    match first_failure {
        Some(first) => {
            let all = counted(boards.len(), "board");
            Err(format!("{failures} of {all} could not be answered. {first}").into())
        }
        None => Ok(ExitCode::SUCCESS),
    }
}

fn refusal(why: &str) -> Report {
    let json = json!({
        "board": null,
        "grid": null,
        "faces": null,
        "status": "error",
        "moves": [],
        "length": null,
        "lower_bound": null,
        "solutions": null,
        "error": why,
    });
    Report { json, lines: vec![format!("Not answered. {why}")] }
}

fn with_heading(mut report: Report, number: usize, entry: &Entry) -> Report {
    report.json["line"] = json!(entry.line);
    report.json["title"] = json!(entry.title);
    let gap = if number > 1 { "\n" } else { "" };
    let title = entry.title.as_ref().map(|title| format!(": {title}")).unwrap_or_default();
    report.lines.insert(0, format!("{gap}Board {number}, from line {}{title}", entry.line));
    report
}
