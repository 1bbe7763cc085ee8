//! `coincube generate`

use crate::input::{BoardOptions, size};
use crate::report::{Outcome, Report};
use crate::supervisor::{Supervisor, seconds};
use coincube_solver::{Board, Generated, Goal, Order, generate};
use serde_json::json;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Shape {
    /// Rows and columns, such as 4x5
    #[arg(long, value_name = "RxC", value_parser = size)]
    size: Option<(usize, usize)>,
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
    /// Give up after this long, and print the hardest so far
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time: Option<Duration>,
}

pub fn run(arguments: Arguments) -> Outcome<Report> {
    let input = match arguments.shape {
        Shape { size: Some((rows, columns)), .. } => {
            let board = Board::filled(rows, columns, arguments.board.grid.unwrap_or_default())?;
            board.with_faces(arguments.board.faces.unwrap_or(2))?.into()
        }
        Shape { shape: Some(file), .. } => arguments.board.read(&file)?,
        Shape { .. } => unreachable!("clap requires --size or --shape"),
    };
    let activity = format!("Making a puzzle with par {}", arguments.par);
    let mut supervisor = Supervisor::start(&activity, arguments.time);
    let like = arguments.board.puzzle(input, Goal::Heads)?;
    let mut order = Order::new(arguments.par, arguments.seed.unwrap_or_else(random_seed));
    order.unique = arguments.unique;
    let made = generate(&like, order, &mut supervisor);

    let par = made.moves.len();
    let fields = json!({
        "status": if par == order.par { "found" } else { "not-reached" },
        "par": par,
        "seed": order.seed,
    });
    // With the summary as its title and the faces as a setting, the output can be piped into
    // `coincube solve`.
    let mut lines = vec![summary(order, &made, supervisor.has_stopped())];
    lines.extend(made.board.has_dials().then(|| format!("faces: {}", made.board.faces())));
    lines.push(format!("{:#}", made.board));
    Ok(Report::about(&made.board, fields, lines))
}

/// 32 bits, which any JSON reader can hold exactly, from the keys of the standard hasher.
fn random_seed() -> u64 {
    RandomState::new().hash_one(()) >> 32
}

fn summary(order: Order, made: &Generated, was_stopped: bool) -> String {
    let wanted = order.par;
    let par = made.moves.len();
    let kind = if order.unique { " with one shortest solution" } else { "" };
    if par == wanted {
        format!("Par {par}{kind}, seed {}", order.seed)
    } else if made.is_hardest {
        format!(
            "Par {wanted} cannot be reached: no arrangement takes more than this one, with par {par}"
        )
    } else if was_stopped {
        format!("Stopped before par {wanted} was reached. The hardest so far{kind} has par {par}")
    } else {
        format!("Par {wanted} was not reached. The hardest found{kind} has par {par}")
    }
}
