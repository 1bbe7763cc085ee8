//! What "Why?" has to say. Rows, columns and coins are given by their names.
//!
//! Where the goal is either face, the equations are for one of them, which is called the `aim`.

use super::DialsStatus;
use super::finding::{MAX_COINS, MAX_MOVES};
use crate::model::Look;
use crate::model::question::Topic;
use crate::model::words::{self, grouped, listed};
use coincube_solver::{Face, Solution, counted};
use std::fmt;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum WhyStatus {
    #[default]
    LookingForSolution,
    Dials(DialsStatus),
    /// The coins are numbered by how often `length` moves turn them. `cancelled` more were played.
    Turns {
        is_goal_heads: bool,
        length: usize,
        cancelled: usize,
    },
    CoinTurned {
        coin: String,
        times: usize,
        must_change: bool,
    },
    /// This many of the ringed coins must change.
    Witness(usize),
    /// How the ringed coins lie, where the goal is either face.
    WitnessAgainstBoth {
        tails: usize,
        heads: usize,
    },
    WitnessSum {
        is_for_both: bool,
    },
    MatrixTooLarge {
        rows: usize,
        columns: usize,
    },
    MatrixIntroduction {
        aim: Option<usize>,
    },
    RowAdded {
        from: String,
        to: String,
    },
    /// The row was added to `changed` others.
    ColumnCleared {
        row: String,
        column: String,
        changed: usize,
    },
    Contradiction {
        row: String,
        coins: usize,
        /// Where the goal is either face, the row is for all heads.
        other_face: Option<OtherFace>,
    },
    /// The null sets of the free moves `to_add` lead to the answer on show, of `answer` moves.
    Eliminated {
        size: usize,
        free: usize,
        to_add: Vec<String>,
        answer: usize,
        aim: Option<usize>,
    },
    RowChosen {
        row: String,
        coins: usize,
    },
    FreeMoveChosen {
        column: String,
        size: usize,
    },
    ColumnChosen {
        column: String,
        rows: usize,
    },
    LookingForProof,
    /// One of the `count` solutions that have this `length`.
    Example {
        count: usize,
        length: usize,
    },
    /// `measured` solutions are in the chart, or 0 if there is no chart.
    Shortest {
        own_length: usize,
        cancelled: usize,
        best: Solution,
        measured: usize,
    },
}

/// What rules out all tails, once a row has ruled out all heads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherFace {
    SameCoins,
    OtherCoins,
    /// The solver has not yet said whether anything does.
    Unknown,
}

/// The idea behind a topic, which holds for every puzzle.
pub fn principle(topic: Topic, look: Look) -> String {
    let noun = look.noun();
    match (topic, look) {
        (_, Look::Dials(faces)) => format!(
            "{faces} steps bring a dial back to where it was. So the order of moves does not matter, \
             only how often each dial is turned. That is arithmetic mod {faces}."
        ),
        (Topic::Finding, _) => format!(
            "The method is the same at any size: add one {noun}’s equation to others, until each \
             equation has a move of its own or no moves at all."
        ),
        (Topic::Works | Topic::Shortest, _) => format!(
            "Turning a {noun} twice undoes it. So the order of moves does not matter, only whether \
             each {noun} is turned an odd or an even number of times. That is arithmetic mod 2, \
             where 1 + 1 = 0."
        ),
    }
}

/// As in " for all tails", or nothing where there is only one goal.
pub(super) fn for_aim(aim: Option<usize>, look: Look) -> String {
    aim.map(|position| format!(" for all {}", look.position(position))).unwrap_or_default()
}

impl WhyStatus {
    /// Puts it into words, and calls the coins what they look like.
    pub(crate) fn write(&self, out: &mut fmt::Formatter<'_>, look: Look) -> fmt::Result {
        let noun = look.noun();
        let [heads, tails] = [Face::Heads, Face::Tails].map(|face| look.face(face));
        match self {
            Self::Dials(status) => write!(out, "{status}"),
            Self::LookingForSolution => out.write_str("Looking for a solution…"),
            Self::Turns { is_goal_heads, length, cancelled } => {
                out.write_str(&repeats(*length, *cancelled))?;
                let (odd, even) = if *is_goal_heads && look == Look::Coins {
                    ("on tails", "on heads")
                } else {
                    ("where it must change", "where it must not")
                };
                write!(
                    out,
                    "Each number is how often the solution turns that {noun}: odd {odd}, and even \
                     {even}. Choose a {noun}."
                )
            }
            Self::CoinTurned { coin, times, must_change } => {
                let effect = if *must_change {
                    "an odd number, so it changes"
                } else {
                    "an even number, so it ends as it began"
                };
                let times = words::times(*times);
                write!(out, "{coin} is turned {times}: {effect}.")
            }
            Self::Witness(count) => write!(
                out,
                "No solution. {count} of the ringed {noun}s must change, an odd number, but every \
                 move turns an even number of them. Choose a {noun} to check its moves."
            ),
            Self::WitnessAgainstBoth { tails: on, heads: off } if look == Look::Lamps => write!(
                out,
                "No solution. The ringed lamps are {on} on and {off} off, so an odd number of them \
                 must change either way. But every move turns an even number of them. Choose a \
                 lamp to check its moves."
            ),
            Self::WitnessAgainstBoth { tails, heads } => write!(
                out,
                "No solution. The ringed {noun}s are {} and {}, so an odd number of them must change \
                 for either face. But every move turns an even number of them. Choose a {noun} to \
                 check its moves.",
                counted(*tails, "tail"),
                counted(*heads, "head")
            ),
            Self::WitnessSum { is_for_both } => write!(
                out,
                "No move turns an odd number of ringed {noun}s. So add up their equations: every \
                 move cancels, which leaves 0 = 1{}.",
                if *is_for_both { " for either face" } else { "" }
            ),
            Self::MatrixTooLarge { rows, columns } => write!(
                out,
                "A solution comes from a table with a row for each {noun} and a column for each move. \
                 Here that is {} rows and {} columns, too many to draw. The limit is \
                 {MAX_COINS} {noun}s and {MAX_MOVES} moves, about 6×6.",
                grouped(*rows),
                grouped(*columns)
            ),
            Self::MatrixIntroduction { aim } => write!(
                out,
                "Each row is a {noun}’s equation, with a 1 for each move that turns it, and “= 1” \
                 if it must change{}. Step on, to clear one column at a time.",
                for_aim(*aim, look)
            ),
            Self::RowAdded { from, to } => {
                write!(out, "Row {from} is added to row {to}. Where both have a 1, they cancel.")
            }
            Self::ColumnCleared { row, column, changed: 0 } => {
                write!(out, "Only row {row} has {column}, so that row will decide it.")
            }
            Self::ColumnCleared { row, column, changed } => write!(
                out,
                "Row {row} is added to the {} with {column}. 1 + 1 = 0, so only it has that move \
                 now.",
                counted(*changed, "other row")
            ),
            Self::Contradiction { row, coins, other_face } => {
                let (aim, rest) = match other_face {
                    None => (String::new(), String::new()),
                    Some(OtherFace::SameCoins) => {
                        (String::new(), format!(" For all {tails}, they add up to 0 = 1 too."))
                    }
                    Some(OtherFace::OtherCoins) => (
                        format!(" for all {heads}"),
                        format!(
                            " There is none for all {tails} either: “Why there is none” rules out both."
                        ),
                    ),
                    Some(OtherFace::Unknown) => (format!(" for all {heads}"), String::new()),
                };
                write!(
                    out,
                    "No solution{aim}: row {row} reads 0 = 1. It is the sum of the equations of the {}.{rest}",
                    counted(*coins, &format!("ringed {noun}"))
                )
            }
            Self::Eliminated { size, free, to_add, answer, aim } => {
                let size = counted(*size, "move");
                write!(
                    out,
                    "Play the ringed move of each row that equals 1: a solution of {size}. "
                )?;
                match *free {
                    0 => write!(
                        out,
                        "No move is free, so there is no other{}.",
                        for_aim(*aim, look)
                    )?,
                    count => write!(out, "It leaves out the {}.", counted(count, "free move"))?,
                }
                let sets = match to_add.len() {
                    0 => return Ok(()),
                    1 => "set",
                    _ => "sets",
                };
                write!(
                    out,
                    " Add the null {sets} of {} to get the one of {answer}.",
                    listed(to_add)
                )
            }
            Self::RowChosen { row, coins: 1 } => write!(
                out,
                "Row {row} is the equation of the ringed {noun}. Its moves are those that turn it."
            ),
            Self::RowChosen { row, coins } => write!(
                out,
                "Row {row} is now the sum of the equations of the {coins} ringed {noun}s. Its moves \
                 are those that turn an odd number of them."
            ),
            Self::FreeMoveChosen { column, size } => write!(
                out,
                "{column} is free. With the ringed move of each row that has it, it makes this \
                 null set of {}. Adding that to a solution gives another.",
                counted(*size, "move")
            ),
            Self::ColumnChosen { column, rows } => {
                write!(out, "The column of the move {column} has a 1 in {}.", counted(*rows, "row"))
            }
            Self::LookingForProof => out.write_str("Looking for a proof…"),
            Self::Example { count: 1, length } => {
                write!(out, "The only solution of {}.", counted(*length, "move"))
            }
            Self::Example { count, length } => {
                write!(
                    out,
                    "One of the {} solutions of {}.",
                    grouped(*count),
                    counted(*length, "move")
                )
            }
            Self::Shortest { own_length, cancelled, best, measured } => {
                out.write_str(&repeats(*own_length, *cancelled))?;
                if *own_length > best.moves.len() {
                    if *cancelled == 0 {
                        write!(out, "Your solution has {own_length} moves. ")?;
                    }
                    out.write_str("The best has ")?;
                }
                write!(out, "{best}: {}", reason(*measured, best))
            }
        }
    }
}

/// Says why a solution has fewer moves here than were played. It ends in a space.
fn repeats(length: usize, cancelled: usize) -> String {
    if cancelled == 0 {
        return String::new();
    }
    format!(
        "Of the {} moves played, {cancelled} cancel in pairs, which leaves {length}. ",
        length + cancelled
    )
}

fn reason(measured: usize, best: &Solution) -> String {
    match measured {
        0 if best.is_shortest() => "every smaller number is ruled out.".into(),
        0 => "some smaller numbers are still open.".into(),
        1 => "it is the only solution there is.".into(),
        2 => "both solutions are in the chart, and neither has fewer.".into(),
        _ => format!("all {} solutions are in the chart, and none has fewer.", grouped(measured)),
    }
}
