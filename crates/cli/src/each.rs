//! `coincube solve --each`

use crate::input;
use crate::report::{Outcome, Printed, Report};
use crate::solve::{self, Arguments};
use crate::supervisor::Supervisor;
use coincube_import::Entry;
use coincube_solver::counted;
use rayon::iter::{ParallelBridge, ParallelIterator};
use serde_json::json;
use std::collections::BTreeMap;
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, Sender};

/// A board's place in the file, and its answer or why it has none.
type Answered = (usize, Result<Report, String>);

/// Every core takes the next board that is left. Each answer is printed as soon as those before it
/// have been, and a bad board has its place among them.
pub fn run(arguments: &Arguments, as_json: bool) -> Outcome<ExitCode> {
    // A bad rule is one mistake, and not one for each board.
    arguments.puzzle.board.given_rule()?;
    let boards = input::read_all(&arguments.file, &arguments.puzzle.options())?;
    let supervisor = Supervisor::start(&activity(0, &boards), arguments.time);
    let (sender, receiver) = mpsc::channel();
    let answer = |sender: &mut Sender<Answered>, (place, entry): (usize, &Entry)| {
        let report = solve::answer(entry, arguments, &mut supervisor.for_part());
        sender.send((place, report.map_err(|error| error.to_string()))).ok()
    };
    std::thread::scope(|scope| {
        scope.spawn(|| {
            // Boards are begun in order, so those that Ctrl+C leaves out are the last.
            let begun = boards.iter().enumerate().take_while(|_| !supervisor.is_called_off());
            begun.par_bridge().try_for_each_with(sender, answer)
        });
        let status = print_in_order(&receiver, &boards, &supervisor, as_json);
        supervisor.call_off();
        status
    })
}

fn activity(place: usize, boards: &[Entry]) -> String {
    format!("Solving board {} of {}", place + 1, boards.len())
}

fn print_in_order(
    answers: &Receiver<Answered>,
    boards: &[Entry],
    supervisor: &Supervisor,
    as_json: bool,
) -> Outcome<ExitCode> {
    let mut early = BTreeMap::new();
    let mut failures = Vec::new();
    for (place, entry) in boards.iter().enumerate() {
        supervisor.begin_part(&activity(place, boards), place, boards.len());
        let answer = loop {
            if let Some(answer) = early.remove(&place) {
                break answer;
            }
            let Ok((other, answer)) = answers.recv() else { return Ok(ExitCode::SUCCESS) };
            early.insert(other, answer);
        };
        let report = answer.unwrap_or_else(|why| {
            failures.push(format!("Board {}, from line {}. {why}", place + 1, entry.line));
            refusal(&why)
        });
        let printed = supervisor.aside(|| with_heading(report, place + 1, entry).print(as_json));
        if printed != Printed::Whole {
            return Ok(printed.status());
        }
    }
    match failures.first() {
        Some(first) => {
            let all = counted(boards.len(), "board");
            Err(format!("{} of {all} could not be answered. {first}", failures.len()).into())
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
