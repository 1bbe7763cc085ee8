//! What the tour says after a move or a stroke.

use super::Performance;
use crate::model::chessboard::regions::{Pattern, Regions, pattern_name};
use crate::model::painting::Colouring;
use crate::model::words::Commentary;
use coincube_solver::counted;
use std::fmt;
use std::rc::Rc;

/// How a task stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub remark: Remark,
    pub is_done: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Nothing,
    Performance(Box<Performance>),
    Position(Commentary),
    /// This many tails lie outside the shaded corner.
    TailsOutside(usize),
    /// This many tails are among the coins of the witness.
    TailsInWitness(usize),
    Count {
        moves: usize,
        tails: usize,
    },
    /// The `moves` that have not cancelled leave `flipped` coins turned over.
    NullSetSoFar {
        moves: usize,
        flipped: usize,
    },
    Colouring(Rc<Colouring>),
    Served {
        painted: usize,
        served: usize,
        corners: usize,
        can_use_fewer: bool,
    },
    Regions(Regions),
    /// This many squares agree with the user's notes.
    SquaresLeft(usize),
    KeyFound,
    /// After the flip, the board reads as this number, which is not the key's.
    WrongNumber(Pattern),
    WrongRegions(Pattern),
}

fn parity(count: usize) -> &'static str {
    if count % 2 == 1 { "odd" } else { "even" }
}

impl fmt::Display for Remark {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Nothing => Ok(()),
            Self::Performance(ref performance) => performance.fmt(out),
            Self::Position(ref commentary) => commentary.fmt(out),
            Self::TailsOutside(count) => write!(out, "{} left outside it.", counted(count, "tail")),
            Self::TailsInWitness(count) => {
                write!(
                    out,
                    "{} among the ringed coins: still {}.",
                    counted(count, "tail"),
                    parity(count)
                )
            }
            Self::Count { moves, tails } => {
                write!(
                    out,
                    "After {}: {}, {}.",
                    counted(moves, "move"),
                    counted(tails, "tail"),
                    parity(tails)
                )
            }
            Self::NullSetSoFar { moves, flipped } => {
                write!(
                    out,
                    "{}, with {} left flipped.",
                    counted(moves, "move"),
                    counted(flipped, "coin")
                )
            }
            Self::Colouring(ref colouring) => out.write_str(&colouring.summary()),
            Self::Served { painted, served, corners, can_use_fewer } => {
                let advice = if can_use_fewer { " Fewer will do." } else { "" };
                let painted = counted(painted, "corner");
                write!(out, "With {painted} painted, {served} of {corners} are served.{advice}")
            }
            Self::Regions(ref regions) => out.write_str(&regions.summary()),
            Self::SquaresLeft(0) => out.write_str("No square fits your notes."),
            Self::SquaresLeft(1) => out.write_str("One square fits your notes."),
            Self::SquaresLeft(count) => write!(out, "{count} squares fit your notes."),
            Self::KeyFound => out.write_str("Your friend finds the key."),
            Self::WrongNumber(reading) => {
                write!(out, "That makes the board {reading}. Tap the coin again to take it back.")
            }
            Self::WrongRegions(wrong) => write!(
                out,
                "That leaves {} wrong. Tap the coin again to take it back, and see which regions \
                 must change.",
                pattern_name(wrong)
            ),
        }
    }
}
