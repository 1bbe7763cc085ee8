//! `coincube analyse`

use crate::input::BoardOptions;
use crate::{Outcome, Report};
use coincube_solver::{Facts, Goal, StateGraph, counted, null_basis};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The board, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    board: BoardOptions,
    /// List a basis of small null sets
    #[arg(long)]
    null_sets: bool,
    /// Count the arrangements by their fewest moves to all heads (up to 25 coins)
    #[arg(long)]
    distances: bool,
}

pub fn run(arguments: Arguments) -> Outcome<Report> {
    let puzzle = arguments.board.read(&arguments.file, Goal::Heads)?;
    let graph = arguments.distances.then(|| StateGraph::new(&puzzle)).transpose()?;
    let facts = Facts::of(puzzle.moves());
    let mut json = json!({
        "board": puzzle.board().to_string(),
        "coins": facts.coins,
        "moves": facts.moves,
        "rank": facts.rank,
        "nullity": facts.nullity(),
    });
    let mut lines = vec![format!("{:#}", puzzle.board()), String::new()];
    lines.push(format!(
        "{}, {}, rank {}",
        counted(facts.coins, "coin"),
        counted(facts.moves, "move"),
        facts.rank
    ));
    lines.push(format!(
        "{}, 2^{} in all",
        counted(facts.nullity(), "independent null set"),
        facts.nullity()
    ));
    lines.push(match facts.coins - facts.rank {
        0 if facts.is_perfect() => {
            "A perfect board: every arrangement has exactly one solution".into()
        }
        0 => "Every arrangement can be solved".into(),
        missing => format!("1 arrangement in 2^{missing} can be solved"),
    });
    if arguments.null_sets {
        let basis = null_basis(puzzle.moves(), &mut ())?;
        let sets: Vec<Vec<String>> =
            basis.sets.iter().map(|set| puzzle.moves().names(set)).collect();
        lines.extend((!sets.is_empty()).then(|| "\nNull sets:".into()));
        lines.extend(sets.iter().map(|set| format!("{:>4}: {}", set.len(), set.join(" "))));
        json["null_sets"] = json!(sets);
    }
    if let Some(graph) = graph {
        let counts = graph.distances(&mut ())?.counts;
        lines.push("\nmoves  arrangements".into());
        lines.extend(
            counts.iter().enumerate().map(|(moves, count)| format!("{moves:>5}  {count:>12}")),
        );
        json["distances"] = json!(counts);
    }
    Ok(Report { json, lines })
}
