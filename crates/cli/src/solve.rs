//! `coincube solve`

use crate::input::{BoardOptions, Deadline, seconds};
use crate::{Outcome, Report};
use coincube_solver::{Answer, Effort, solve};
use serde_json::json;
use std::{path::PathBuf, time::Duration};

#[derive(clap::Args)]
pub struct Arguments {
    /// The board, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    board: BoardOptions,
    /// heads, tails, either or a board
    #[arg(long, value_name = "G", default_value = "heads")]
    goal: String,
    /// Keep improving for this long, then print the best so far
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time: Option<Duration>,
}

pub fn run(arguments: Arguments) -> Outcome<Report> {
    let puzzle = arguments.board.read(&arguments.file, arguments.goal.parse()?)?;
    let answer = match arguments.time {
        Some(time) => solve(&puzzle, Effort::UntilStopped, &mut Deadline::after(time)),
        None => solve(&puzzle, Effort::Standard, &mut ()),
    };
    let board = puzzle.board();
    Ok(match answer {
        Answer::Solvable(solution) => {
            let names = puzzle.moves().names(&solution.moves);
            let json = json!({
                "board": board.to_string(),
                "status": if solution.is_shortest() { "shortest" } else { "best-found" },
                "moves": names,
                "length": names.len(),
                "lower_bound": solution.lower_bound,
            });
            let mut lines = vec![format!("{board:#}"), String::new(), solution.to_string()];
            lines.extend(names.chunks(16).map(|line| line.join(" ")));
            Report { json, lines }
        }
        Answer::Unsolvable { witness } => {
            let cells: Vec<String> = witness.iter().map(|&cell| board.cell_name(cell)).collect();
            let why = "No solution. Every move turns an even number of these coins, and an odd number of them must change:";
            Report {
                json: json!({
                    "board": board.to_string(),
                    "status": "unsolvable",
                    "moves": [],
                    "length": null,
                    "lower_bound": null,
                    "witness": cells,
                }),
                lines: vec![format!("{board:#}"), String::new(), why.into(), cells.join(" ")],
            }
        }
    })
}
