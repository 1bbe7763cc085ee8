//! `coincube analyse`

use crate::input::BoardOptions;
use crate::report::{Outcome, Report};
use crate::supervisor::Supervisor;
use coincube_solver::{Facts, Goal, Moves, NullBasis, Puzzle, StateGraph, counted, null_basis};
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
    let input = arguments.board.read(&arguments.file)?;
    let mut supervisor = Supervisor::start("Counting independent moves", None);
    let puzzle = arguments.board.puzzle(input, Goal::Heads)?;
    let moves = puzzle.moves();
    // What may be refused comes first, so that no long work is wasted.
    let graph = if arguments.distances { Some(StateGraph::new(&puzzle)?) } else { None };
    let basis = if arguments.null_sets {
        supervisor.begin("Finding null sets");
        Some(null_basis(moves, &mut supervisor)?)
    } else {
        None
    };

    let mut report = summary(&puzzle);
    if let Some(basis) = basis {
        add_null_sets(&mut report, moves, &basis);
    }
    if let Some(graph) = graph {
        supervisor.begin("Measuring distances");
        add_distances(&mut report, &graph.distances(&mut supervisor)?.counts);
    }
    Ok(report)
}

fn summary(puzzle: &Puzzle) -> Report {
    let facts = Facts::of(puzzle.moves());
    let nullity = facts.nullity();
    let json = json!({
        "board": puzzle.board().to_string(),
        "grid": puzzle.board().grid().to_string(),
        "coins": facts.coins,
        "moves": facts.moves,
        "rank": facts.rank,
        "nullity": nullity,
    });

    let coins = counted(facts.coins, "coin");
    let moves = counted(facts.moves, "move");
    let null_sets = counted(nullity, "independent null set");
    let lines = vec![
        format!("{:#}", puzzle.board()),
        String::new(),
        format!("{coins}, {moves}, rank {}", facts.rank),
        format!("{null_sets}, 2^{nullity} in all"),
        solvable_share(facts),
    ];
    Report { json, lines }
}

fn solvable_share(facts: Facts) -> String {
    if facts.is_perfect() {
        "A perfect board: every arrangement has exactly one solution".into()
    } else if facts.rank == facts.coins {
        "Every arrangement can be solved".into()
    } else {
        format!("1 arrangement in 2^{} can be solved", facts.coins - facts.rank)
    }
}

fn add_null_sets(report: &mut Report, moves: &Moves, basis: &NullBasis) {
    let sets: Vec<Vec<String>> = basis.sets.iter().map(|set| moves.names(set)).collect();
    if !sets.is_empty() {
        report.lines.push("\nNull sets:".into());
    }
    for names in &sets {
        report.lines.push(format!("{:>4}: {}", names.len(), names.join(" ")));
    }
    report.json["null_sets"] = json!(sets);
}

fn add_distances(report: &mut Report, counts: &[usize]) {
    report.lines.push("\nmoves  arrangements".into());
    for (moves, count) in counts.iter().enumerate() {
        report.lines.push(format!("{moves:>5}  {count:>12}"));
    }
    report.json["distances"] = json!(counts);
}
