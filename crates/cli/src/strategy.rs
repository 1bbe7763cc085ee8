//! `coincube strategy`

use crate::input::{Deadline, seconds};
use crate::{Outcome, Report};
use coincube_solver::{Terms, Verdict, counted, find_strategy};
use serde_json::json;
use std::time::Duration;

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
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "30", allow_negative_numbers = true)]
    time: Duration,
}

pub fn run(arguments: Arguments) -> Outcome<Report> {
    let terms = Terms::new(arguments.squares, arguments.keys, arguments.may_pass)?;
    let (status, headline, colouring, reason) = match find_strategy(
        terms,
        &[],
        &mut Deadline::after(arguments.time),
    ) {
        Verdict::Found(colouring) => {
            let checked = format!(
                "Checked: all {} reach every key.",
                counted(terms.corners(), "arrangement")
            );
            ("found", "Found a strategy.", Some(colouring), checked)
        }
        Verdict::Impossible(reason) => {
            ("impossible", "There is no strategy.", None, reason.to_string())
        }
        Verdict::Unknown => {
            let reason = "The time ran out before a strategy was found or ruled out. Allow more with --time.";
            ("unknown", "Unknown.", None, reason.into())
        }
    };
    let mut lines = vec![format!("{headline} {reason}")];
    if let Some(colouring) = &colouring {
        lines.push(
            "Arrangements by the key that they name (1 is tails, square 0 is rightmost):".into(),
        );
        for key in 0..terms.keys() as u8 {
            let corners = (0..terms.corners()).filter(|&corner| colouring[corner] == key);
            let names: Vec<String> = corners
                .map(|corner| format!("{corner:0width$b}", width = terms.squares()))
                .collect();
            lines.push(format!("key {key}: {}", names.join(" ")));
        }
    }
    Ok(Report {
        json: json!({ "status": status, "colouring": colouring, "reason": reason }),
        lines,
    })
}
