//! `coincube analyse`

use crate::input::BoardOptions;
use crate::report::{Outcome, Report};
use crate::supervisor::Supervisor;
use crate::wording;
use coincube_solver::{
    Count, Facts, Goal, Moves, NullBasis, Puzzle, count_distances, counted, null_basis,
};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The board, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    board: BoardOptions,
    /// List small null sets whose combinations give all the others
    #[arg(long)]
    null_sets: bool,
    /// Count the arrangements by their fewest moves to all heads (up to 25 coins, or on dials
    /// 20,000,000 arrangements that can be solved)
    #[arg(long)]
    distances: bool,
}

pub fn run(arguments: Arguments) -> Outcome<Report> {
    let input = arguments.board.read(&arguments.file)?;
    let mut supervisor = Supervisor::start("Counting independent moves", None);
    let puzzle = arguments.board.puzzle(input, Goal::Heads)?;
    let moves = puzzle.moves();
    // What may be refused comes first, so that no long work is wasted.
    let distances = if arguments.distances {
        supervisor.begin("Measuring distances");
        Some(count_distances(&puzzle, &mut supervisor)?)
    } else {
        None
    };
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
    if let Some(counts) = distances {
        add_distances(&mut report, &counts);
    }
    Ok(report)
}

fn summary(puzzle: &Puzzle) -> Report {
    let (board, facts) = (puzzle.board(), Facts::of(puzzle.moves()));
    let fields = json!({
        "coins": facts.coins,
        "moves": facts.moves,
        "rank": facts.rank,
        "nullity": facts.nullity(),
    });
    let mut report = Report::about(board, fields, vec![format!("{board:#}"), String::new()]);
    report.lines.extend(counts(facts));
    report.lines.push(solvable_share(facts));
    // Where the number of faces is not prime, these do not follow from the rank.
    if board.has_dials() {
        report.json["null_set_count"] = json!(wording::digits(facts.null_sets));
        report.json["classes"] = json!(wording::digits(facts.classes));
    }
    report
}

fn counts(facts: Facts) -> [String; 2] {
    let Facts { faces, rank, .. } = facts;
    let coins = match faces {
        2 => counted(facts.coins, "coin"),
        _ => format!("{} with {faces} faces", counted(facts.coins, "dial")),
    };
    let (moves, in_all) = (counted(facts.moves, "move"), wording::powers(facts.null_sets));
    let is_prime = (2..faces).all(|divisor| !faces.is_multiple_of(divisor));
    // With no null set but the empty one, the rank is the same modulo every prime.
    if is_prime || facts.nullity() == 0 {
        let null_sets = counted(facts.nullity(), "independent null set");
        [format!("{coins}, {moves}, rank {rank}"), format!("{null_sets}, {in_all} in all")]
    } else {
        let null_sets = counted(facts.nullity(), "null set");
        [
            format!("{coins}, {moves}, rank {rank} (the least modulo a prime factor of {faces})"),
            format!("{null_sets} can make every null set, {in_all} in all"),
        ]
    }
}

fn solvable_share(facts: Facts) -> String {
    if facts.is_perfect() {
        "A perfect board: every arrangement has exactly one solution".into()
    } else if facts.classes == Count::ONE {
        "Every arrangement can be solved".into()
    } else {
        format!("1 arrangement in {} can be solved", wording::powers(facts.classes))
    }
}

fn add_null_sets(report: &mut Report, moves: &Moves, basis: &NullBasis) {
    if !basis.sets.is_empty() {
        report.lines.push("\nNull sets:".into());
    }
    for set in &basis.sets {
        let presses = wording::presses(moves, set).join(wording::separator(moves));
        report.lines.push(format!("{:>4}: {presses}", set.len()));
    }
    report.json["null_sets"] = basis.sets.iter().map(|set| moves.names(set)).collect();
}

fn add_distances(report: &mut Report, counts: &[usize]) {
    report.lines.push("\nmoves  arrangements".into());
    for (moves, count) in counts.iter().enumerate() {
        report.lines.push(format!("{moves:>5}  {count:>12}"));
    }
    report.json["distances"] = json!(counts);
}
