//! `coincube check`

use crate::input::{PuzzleOptions, read_one_in, text_of};
use crate::report::{Outcome, Printed, Report};
use crate::supervisor::Supervisor;
use coincube_formats::answers::{Assignment, Checked, Finding};
use coincube_formats::{Link, SavedGame, file, link};
use coincube_solver::{Board, Effort, Solution, column_name, counted, solve};
use serde_json::json;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Arguments {
    /// A board, a game file or a link: in a file, written out, or - for standard input
    puzzle: PathBuf,
    /// A file with a list of moves on each line, or grids of moves parted by blank lines, each with
    /// an optional "name:". Or - for standard input
    answers: PathBuf,
    #[command(flatten)]
    options: PuzzleOptions,
}

/// An answer that cannot be read has its place among the rest.
pub fn run(arguments: &Arguments, as_json: bool) -> Outcome<ExitCode> {
    if arguments.puzzle == Path::new("-") && arguments.answers == Path::new("-") {
        return Err("Only one of the puzzle and the answers can come from standard input.".into());
    }
    let assignment = read_assignment(arguments)?;
    let answers = assignment.check(&text_of(&arguments.answers)?)?;
    let best = assignment.given.is_none().then(|| {
        solve(&assignment.puzzle, Effort::Standard, &mut Supervisor::start("Finding par", None))
    });
    for answer in &answers {
        let printed =
            report(&assignment, answer, best.as_ref().and_then(|it| it.solution())).print(as_json);
        if printed != Printed::Whole {
            return Ok(printed.status());
        }
    }

    let unread: Vec<(usize, &String)> =
        answers.iter().filter_map(|it| Some((it.line, it.verdict.as_ref().err()?))).collect();
    if let Some((line, why)) = unread.first() {
        let all = counted(answers.len(), "answer");
        return Err(
            format!("{} of {all} could not be read. Line {line}: {why}", unread.len()).into()
        );
    }
    let are_correct = answers.iter().flat_map(|answer| &answer.verdict).all(|it| it.is_correct());
    Ok(if are_correct { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn read_assignment(arguments: &Arguments) -> Outcome<Assignment> {
    let written = arguments.puzzle.to_string_lossy();
    let is_written_out = !arguments.puzzle.exists()
        && (link::fragment_in(&written).is_some() || written.parse::<Board>().is_ok())
        && written != "-";
    let text = if is_written_out { written.into() } else { text_of(&arguments.puzzle)? };
    let saved = match link::fragment_in(&text) {
        Some(fragment) => Some(SavedGame::read(&Link::parse(fragment)?.params)?),
        None => file::read_game(&text).ok(),
    };
    if let Some(saved) = saved.as_ref().filter(|saved| saved.sets.challenge.is_some()) {
        return challenge(saved);
    }
    let entry = read_one_in(&text, &arguments.options.options(), "Give one at a time.")?;
    let labels = saved.map(|saved| saved.labels).unwrap_or_default();
    Ok(Assignment { puzzle: arguments.options.read(&entry)?, labels, given: None })
}

fn challenge(saved: &SavedGame) -> Outcome<Assignment> {
    let puzzle = saved.puzzle.lay_out(None)?;
    if puzzle.board().has_dials() {
        return Err("A null-set challenge is for coins with two faces, and these are dials.".into());
    }
    let mut given = Vec::new();
    for (place, names) in saved.sets.all_given().iter().enumerate() {
        let set = names.find_in(puzzle.moves())?;
        if !puzzle.moves().effect(&set).is_zero() {
            return Err(format!("The given set {} is not a null set.", column_name(place)).into());
        }
        given.push(set);
    }
    Ok(Assignment { puzzle, labels: saved.labels.clone(), given: Some(given) })
}

fn report(assignment: &Assignment, answer: &Checked, best: Option<&Solution>) -> Report {
    let moves = assignment.puzzle.moves();
    let mut json = json!({
        "name": answer.name, "line": answer.line, "correct": false, "length": null, "left": null,
    });
    let words = match &answer.verdict {
        Err(why) => {
            json["error"] = json!(why);
            format!("Not checked. {why}")
        }
        Ok(verdict) => {
            let left = verdict.left.iter().map(|&cell| moves.shape().cell_name(cell));
            json["correct"] = json!(verdict.is_correct());
            json["length"] = json!(verdict.presses.len());
            json["left"] = left.collect();
            if assignment.given.is_some() {
                json["null"] = json!(!matches!(verdict.finding, Finding::NotNull | Finding::Empty));
                json["made_of"] = match &verdict.finding {
                    Finding::MadeOf(places) => places.iter().copied().map(column_name).collect(),
                    _ => json!(null),
                };
            } else {
                json["par"] = json!(best.map(|best| best.moves.len()));
                json["proved"] = json!(best.is_some_and(Solution::is_shortest));
            }
            verdict.describe(moves, best)
        }
    };
    Report { json, lines: vec![format!("{}: {words}", answer.heading())] }
}
