//! `coincube generate`

use crate::input::BoardOptions;
use crate::{Outcome, Report};
use coincube_solver::{Board, Goal, Order, generate};
use serde_json::json;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Shape {
    /// Rows and columns, such as 4x5
    #[arg(long, value_name = "RxC", value_parser = rectangle)]
    size: Option<Board>,
    /// A board whose shape to use, or - for standard input
    #[arg(long, value_name = "FILE")]
    shape: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    shape: Shape,
    /// The fewest moves that the puzzle should take
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    par: usize,
    #[command(flatten)]
    board: BoardOptions,
    /// Require that there is only one shortest solution
    #[arg(long)]
    unique: bool,
    /// The same seed gives the same puzzle [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

fn rectangle(text: &str) -> Result<Board, String> {
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, columns)| rows.parse().ok().zip(columns.parse().ok()));
    let (rows, columns) = size.ok_or("give rows and columns, such as 4x5")?;
    Board::new(rows, columns).map_err(|error| error.to_string())
}

pub fn run(arguments: Arguments) -> Outcome<Report> {
    let like = match arguments.shape.size {
        Some(board) => arguments.board.puzzle(board, None, Goal::Heads)?,
        None => arguments.board.read(&arguments.shape.shape.unwrap_or_default(), Goal::Heads)?,
    };
    // A random seed stays small enough for any JSON reader to hold exactly.
    let seed = arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
    let mut order = Order::new(arguments.par, seed);
    order.unique = arguments.unique;
    let made = generate(&like, order, &mut ());
    let (wanted, par) = (order.par, made.moves.len());
    let kind = if order.unique { " with one shortest solution" } else { "" };
    let summary = match (par == wanted, made.is_hardest) {
        (true, _) => format!("Par {par}{kind}, seed {seed}"),
        (false, true) => format!(
            "Par {wanted} cannot be reached: no arrangement takes more than this one, with par {par}"
        ),
        (false, false) => {
            format!("Par {wanted} was not reached. The hardest found{kind} has par {par}")
        }
    };
    let status = if par == wanted { "found" } else { "not-reached" };
    let json =
        json!({ "status": status, "board": made.board.to_string(), "par": par, "seed": seed });
    // With the summary as its title, the output can be piped into `coincube solve`.
    Ok(Report { json, lines: vec![summary, format!("{:#}", made.board)] })
}
