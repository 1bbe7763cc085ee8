//! `coincube`: argument parsing and printing over the solver.

mod analyse;
mod check;
mod each;
mod generate;
mod input;
mod progress;
mod report;
mod shapes;
mod solve;
mod strategy;
mod supervisor;
mod terminal;
mod unsolvable;
mod wording;

use clap::{Parser, Subcommand};
use report::Report;
use std::process::ExitCode;

/// The exit status for bad input. It is the one that clap gives for bad arguments.
const BAD_INPUT: u8 = 2;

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
    /// Print each answer as one JSON object
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Find the fewest moves that solve a board
    Solve(solve::Arguments),
    /// Check readers' answers to a puzzle or a null-set challenge
    Check(check::Arguments),
    /// Count a board's moves, null sets and distances
    Analyse(analyse::Arguments),
    /// Make a puzzle with an exact par
    Generate(generate::Arguments),
    /// List the perfect shapes that fit in a box
    Shapes(shapes::Arguments),
    /// Find a strategy for the impossible chessboard, or the reason that there is none
    Strategy(strategy::Arguments),
}

/// Ends the program if they are bad. Clap quotes a bad argument as it was given.
fn parse_arguments() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        let mut given = std::env::args_os();
        if error.use_stderr() && given.any(|it| it.to_string_lossy().contains(terminal::is_control))
        {
            eprint!("{}", terminal::escape(&error.to_string()));
            std::process::exit(BAD_INPUT.into());
        }
        error.exit()
    })
}

fn main() -> ExitCode {
    let Arguments { command, json } = parse_arguments();
    let print = |report: Report| report.print(json).status();
    let outcome = match command {
        Command::Solve(arguments) if arguments.each => each::run(&arguments, json),
        Command::Solve(arguments) => solve::run(arguments).map(print),
        Command::Check(arguments) => check::run(&arguments, json),
        Command::Analyse(arguments) => analyse::run(arguments).map(print),
        Command::Generate(arguments) => generate::run(arguments).map(print),
        Command::Shapes(arguments) => shapes::run(&arguments).map(print),
        Command::Strategy(arguments) => strategy::run(arguments).map(print),
    };
    let status = outcome.unwrap_or_else(|error| {
        terminal::remark(&error.to_string());
        ExitCode::from(BAD_INPUT)
    });
    // An answer may have been printed, but a script must still learn that it was told to stop.
    if supervisor::is_interrupted() { ExitCode::from(supervisor::INTERRUPTED) } else { status }
}
