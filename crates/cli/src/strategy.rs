//! `coincube strategy`

use crate::input::TwoFaces;
use crate::report::{Outcome, Report};
use crate::supervisor::{Supervisor, is_interrupted, seconds};
use coincube_solver::{Terms, Verdict, counted, find_strategy};
use serde_json::json;
use std::time::Duration;

const OUT_OF_TIME: &str =
    "The time ran out before a strategy was found or ruled out. Allow more with --time.";
const STOPPED: &str = "The search was stopped before a strategy was found or ruled out.";
const LEGEND: &str = "Arrangements by the key that they name (1 is tails, square 0 is rightmost):";

#[derive(clap::Args)]
pub struct Arguments {
    /// How many coins there are, from 1 to 16
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    squares: usize,
    /// How many different keys the warden may choose from, from 1 to 64
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    keys: usize,
    /// Let the first prisoner flip nothing
    #[arg(long)]
    may_pass: bool,
    /// Give up with "unknown" after this long
    #[arg(long, value_name = "SECONDS", default_value = "30")]
    #[arg(value_parser = seconds, allow_negative_numbers = true)]
    time: Duration,
    #[command(flatten)]
    _faces: TwoFaces,
}

pub fn run(arguments: Arguments) -> Outcome<Report> {
    let terms = Terms::new(arguments.squares, arguments.keys, arguments.may_pass)?;
    let mut supervisor = Supervisor::start("Looking for a strategy", Some(arguments.time));
    let verdict = find_strategy(terms, &[], &mut supervisor);
    Ok(match verdict {
        Verdict::Found(colouring) => found(terms, &colouring),
        Verdict::Impossible(reason) => {
            report("impossible", "There is no strategy.", &reason.to_string())
        }
        Verdict::Unknown if is_interrupted() => report("unknown", "Unknown.", STOPPED),
        Verdict::Unknown => report("unknown", "Unknown.", OUT_OF_TIME),
    })
}

/// A report with no colouring.
fn report(status: &str, headline: &str, reason: &str) -> Report {
    Report {
        json: json!({ "status": status, "colouring": null, "reason": reason }),
        lines: vec![format!("{headline} {reason}")],
    }
}

fn found(terms: Terms, colouring: &[u8]) -> Report {
    let arrangements = counted(terms.corners(), "arrangement");
    let reason = format!("Checked: all {arrangements} reach every key.");
    let mut report = report("found", "Found a strategy.", &reason);
    report.json["colouring"] = json!(colouring);

    let mut corners_by_key = vec![Vec::new(); terms.keys()];
    for (corner, &key) in colouring.iter().enumerate() {
        let bits = format!("{corner:0width$b}", width = terms.squares());
        corners_by_key[usize::from(key)].push(bits);
    }
    report.lines.push(LEGEND.into());
    for (key, corners) in corners_by_key.iter().enumerate() {
        report.lines.push(format!("key {key}: {}", corners.join(" ")));
    }
    report
}
