//! `coincube`: argument parsing and printing over the solver.

mod analyse;
mod generate;
mod input;
mod solve;
mod strategy;

use clap::{Parser, Subcommand};
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

/// Solve, analyse and generate coin-flipping puzzles.
#[derive(Parser)]
#[command(
    name = "coincube",
    version,
    after_help = "Example: echo HTTH/THHH/THTH/TTTT | coincube solve -"
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Find the fewest moves that solve a board
    Solve(solve::Arguments),
    /// Count a board's moves, null sets and distances
    Analyse(analyse::Arguments),
    /// Make a puzzle with an exact par
    Generate(generate::Arguments),
    /// Find a strategy for the impossible chessboard, or the reason that there is none
    Strategy(strategy::Arguments),
}

/// One answer, for programs and for people.
struct Report {
    json: serde_json::Value,
    lines: Vec<String>,
}

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match arguments.command {
        Command::Solve(arguments) => solve::run(arguments),
        Command::Analyse(arguments) => analyse::run(arguments),
        Command::Generate(arguments) => generate::run(arguments),
        Command::Strategy(arguments) => strategy::run(arguments),
    };
    let text = match outcome {
        Ok(report) if arguments.json => report.json.to_string(),
        Ok(report) => report.lines.join("\n"),
        Err(error) => {
            eprintln!("coincube: {error}");
            return ExitCode::from(2);
        }
    };
    match writeln!(std::io::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("coincube: cannot write the answer: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
