//! News of what just happened, and the words for it.

use super::clip::Clip;
use super::fault::Fault;
use crate::model::Date;
use crate::model::workbench::{Dependence, label};
use coincube_formats::TextLimit;
use coincube_solver::{Reason, counted};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Picked {
        cells: Vec<String>,
        is_line: bool,
    },
    NoSuchMove {
        cells: Vec<String>,
        line_length: Option<usize>,
    },
    NoSuchLetter {
        letter: char,
        cell: String,
    },
    UseTheSwitches,
    MoveNotAdded,
    ParUnreachable {
        par: usize,
        hardest: usize,
    },
    ParNotReached {
        par: usize,
        hardest: usize,
    },
    NothingToScramble,
    NewGameStopped,
    DayToCome(Date),
    SameWorksheet,
    /// A link has opened a puzzle on which the user has another game.
    EarlierGameKept,
    /// Another tab or an import had another version of a document.
    OtherVersionKept,
    /// The Solver has shown the answer to a level or a daily puzzle.
    AnswerCountsAsSeen,
    /// Another number of squares has begun a new plan.
    EarlierPlanKept,
    /// The Solver has made a puzzle, in place of the user's own.
    EarlierPuzzleKept,
    SetsAreInExplore,
    /// A link had a text that is longer than this limit.
    TextCut(TextLimit),
    /// The chessboard's rule gives no plan on a board of the size that was chosen.
    RuleSetAside,
    NewRoundForRole,
    InstalledAppIsEmpty,
    SetKept {
        place: usize,
        dependence: Dependence,
    },
    SetsDropped(usize),
    /// The sets at these places add up to no moves at all.
    SetsCancel(Vec<usize>),
    MapTooLarge,
    MostKeys {
        squares: usize,
        may_pass: bool,
        keys: usize,
        reason: Reason,
    },
    PlanLeftInLab,
    Copied(Clip),
    NoSetToShare,
    NoSolutionToShare,
    DrawingPng,
    Kept {
        added: usize,
        repeats: usize,
    },
    Restored {
        is_news: bool,
    },
    Fault(Fault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifetime {
    /// Until the user next does something. Pointing at things, and results of work, do not count.
    UntilNextAction,
    /// Until the next action, or until the coins picked are dropped.
    WhilePicked,
    /// Until the next action, or until the picture is drawn.
    WhileDrawing,
}

impl Notice {
    /// Whether it follows the screen's own status, and does not take its place.
    pub(crate) fn is_footnote(&self) -> bool {
        matches!(
            self,
            Self::SameWorksheet
                | Self::EarlierGameKept
                | Self::OtherVersionKept
                | Self::AnswerCountsAsSeen
                | Self::EarlierPlanKept
                | Self::EarlierPuzzleKept
                | Self::SetsAreInExplore
                | Self::TextCut(_)
                | Self::RuleSetAside
                | Self::NewRoundForRole
                | Self::InstalledAppIsEmpty
        )
    }

    pub fn lifetime(&self) -> Lifetime {
        match self {
            Self::Picked { .. } => Lifetime::WhilePicked,
            Self::DrawingPng => Lifetime::WhileDrawing,
            _ => Lifetime::UntilNextAction,
        }
    }
}

impl From<Fault> for Notice {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Picked { cells, is_line } => {
                let rest = if *is_line && cells.len() == 1 {
                    "the other end of a line, or its other coins"
                } else {
                    "the rest of the move"
                };
                write!(out, "Picked {}. Now pick {rest}.", cells.join(" and "))
            }
            Self::NoSuchMove { cells, line_length } => {
                let together = if cells.len() > 1 { " together" } else { "" };
                write!(out, "No move turns {}{together}.", cells.join(" and "))?;
                if let Some(length) = line_length {
                    write!(out, " A move is {length} neighbours in a straight line.")?;
                }
                Ok(())
            }
            Self::NoSuchLetter { letter, cell } => {
                write!(out, "No {letter} move is centred on {cell}.")
            }
            Self::MoveNotAdded => {
                out.write_str("That move is not in the picture yet. Press “Add a move”.")
            }
            Self::UseTheSwitches => {
                out.write_str("Moves are made with the switches under the board.")
            }
            Self::ParUnreachable { par, hardest } => {
                let most = counted(*hardest, "move");
                write!(out, "Par {par} cannot be reached: no arrangement takes more than {most}.")
            }
            Self::ParNotReached { par, hardest } => {
                let most = counted(*hardest, "move");
                write!(out, "Par {par} was not reached. The hardest found takes {most}.")
            }
            Self::NothingToScramble => out.write_str(
                "No move of this rule changes this board, so there is nothing to scramble.",
            ),
            Self::NewGameStopped => {
                out.write_str("Stopped before a puzzle was made. Your game is as it was.")
            }
            Self::DayToCome(date) => write!(out, "The daily puzzle for {date} is still to come."),
            Self::SameWorksheet => {
                out.write_str("This is your last sheet. “Other puzzles” makes new ones.")
            }
            Self::EarlierGameKept => {
                out.write_str("Your own game of this puzzle is in the library.")
            }
            Self::OtherVersionKept => {
                out.write_str("Another version of some work is in the library, as a copy.")
            }
            Self::AnswerCountsAsSeen => out.write_str(
                "This puzzle earns stars in Play, where its solution now counts as seen.",
            ),
            Self::EarlierPlanKept => out.write_str("Your last plan is in the library."),
            Self::EarlierPuzzleKept => out.write_str("Your own puzzle is in the library."),
            Self::SetsAreInExplore => out.write_str("Its null sets are in Explore."),
            Self::InstalledAppIsEmpty => out.write_str(
                "An installed app starts empty. The Library says how to bring your games here.",
            ),
            Self::TextCut(limit) => out.write_str(&limit.describe_cut()),
            Self::RuleSetAside => out.write_str(
                "Your rule does not fit this board. It comes back at a size that it fits.",
            ),
            Self::NewRoundForRole => {
                out.write_str("This is a new round. The last one is in the library.")
            }
            Self::SetKept { place, dependence } => {
                write!(out, "Kept as {}: {dependence}.", label(*place))
            }
            Self::SetsDropped(count) => {
                let sets = counted(*count, "null set");
                write!(
                    out,
                    "This board drops {sets} that you had kept. Undo brings everything back."
                )
            }
            Self::SetsCancel(places) => {
                let labels: Vec<String> = places.iter().copied().map(label).collect();
                write!(out, "{} is the empty set: every move in it cancels.", labels.join(" + "))
            }
            Self::MapTooLarge => {
                out.write_str("The map is drawn for up to 2,000 moves, and up to four on one coin.")
            }
            Self::MostKeys { squares, may_pass, keys, reason } => {
                write!(out, "{}. One more fails. {reason}", most_keys(*squares, *may_pass, *keys))
            }
            Self::PlanLeftInLab => {
                out.write_str("This round uses the usual plan. Yours is still in the lab.")
            }

            Self::NoSetToShare => {
                out.write_str("There is no set on the board. Build or open one first.")
            }
            Self::NoSolutionToShare => out.write_str("There is no solution on show."),

            Self::DrawingPng => out.write_str("Drawing the picture…"),
            Self::Copied(clip) => write!(out, "Copied {clip}."),
            Self::Kept { added: 1, repeats: 0 } => out.write_str("Kept it in the library."),
            Self::Kept { added: 0, repeats: 1 } => out.write_str("It is in the library already."),
            Self::Kept { added, repeats } => {
                write!(out, "Kept {} in the library.", counted(*added, "puzzle"))?;
                if *repeats > 0 {
                    write!(out, " Already there: {repeats}.")?;
                }
                Ok(())
            }
            Self::Restored { is_news: true } => out.write_str("Restored everything in the file."),
            Self::Restored { is_news: false } => {
                out.write_str("Everything in the file was here already.")
            }
            Self::Fault(fault) => fault.fmt(out),
        }
    }
}

/// An entry of the table of most keys, such as "6 squares, may pass: 5 keys".
pub fn most_keys(squares: usize, may_pass: bool, keys: usize) -> String {
    format!("{}, {}: {}", counted(squares, "square"), passing(may_pass), counted(keys, "key"))
}

pub fn passing(may_pass: bool) -> &'static str {
    if may_pass { "may pass" } else { "must flip" }
}
