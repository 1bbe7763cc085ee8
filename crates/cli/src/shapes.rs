//! `coincube shapes`

use crate::input::{GRIDS, RULES, TwoFaces, size};
use crate::report::{Outcome, Report};
use crate::supervisor::{Supervisor, seconds};
use coincube_solver::{Board, Grid, Rule, ShapeSearch, counted};
use serde_json::json;
use std::time::Duration;

/// Under some rules nearly every shape is perfect, and the list would fill the memory.
const MOST_SHAPES: usize = 500_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// The rows and columns of the box, such as 5x5
    #[arg(long, value_name = "RxC", value_parser = size)]
    within: (usize, usize),
    /// Only shapes with exactly this many coins
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    coins: Option<usize>,
    #[arg(long, value_name = "R", help = RULES)]
    rule: Option<String>,
    #[arg(long, value_name = "G", help = GRIDS)]
    grid: Option<Grid>,
    /// Stop after this long, and print those found so far
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time: Option<Duration>,
    #[command(flatten)]
    _faces: TwoFaces,
}

pub fn run(arguments: &Arguments) -> Outcome<Report> {
    let (rows, columns) = arguments.within;
    let grid = arguments.grid.unwrap_or_default();
    let rule: Rule = arguments.rule.as_deref().map(str::parse).transpose()?.unwrap_or_default();
    let search = ShapeSearch::new(rows, columns, grid, &rule)?;
    let sizes = arguments.coins.map_or(1..=search.room(), |coins| coins..=coins);

    let mut supervisor = Supervisor::start("Searching", arguments.time);
    let mut boards: Vec<Board> = Vec::new();
    let mut covered = Vec::new();
    for coins in sizes.clone() {
        supervisor
            .begin(&format!("{} so far. Trying {coins} coins", counted(boards.len(), "shape")));
        let found = search.with_coins(coins, MOST_SHAPES - boards.len(), &mut supervisor);
        boards.extend(found.boards);
        if !found.is_complete {
            break;
        }
        covered.push(coins);
    }

    let cut_at = sizes.clone().nth(covered.len());
    let status = match cut_at {
        None => "complete",
        Some(_) if supervisor.has_stopped() => "stopped",
        Some(_) => "too-many",
    };
    let mut lines: Vec<String> =
        boards.iter().map(|board| format!("{:>3} coins  {board}", board.coins().count())).collect();
    let of_size = arguments.coins.map(|coins| format!(" of {}", counted(coins, "coin")));
    lines.push(format!(
        "{}{} within {rows}×{columns}, up to shifts, rotations and reflections. {}",
        counted(boards.len(), "perfect shape"),
        of_size.unwrap_or_default(),
        coverage(cut_at, &covered, supervisor.has_stopped())
    ));
    let perfect: Vec<String> = boards.iter().map(Board::to_string).collect();
    let json = json!({
        "perfect": perfect,
        "status": status,
        "covered": covered,
        "grid": grid.to_string(),
    });
    Ok(Report { json, lines })
}

/// `cut_at` is the number of coins at which the search ended early, if it did.
fn coverage(cut_at: Option<usize>, covered: &[usize], was_stopped: bool) -> String {
    let Some(coins) = cut_at else { return "There are no others.".into() };
    let cause = if was_stopped { "The search was stopped" } else { "The list is full" };
    let whole =
        covered.last().map(|last| format!(" It is complete up to {}.", counted(*last, "coin")));
    format!(
        "{cause} at {}, so there may be more.{}",
        counted(coins, "coin"),
        whole.unwrap_or_default()
    )
}
