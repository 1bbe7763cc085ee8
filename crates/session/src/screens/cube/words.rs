//! The cube's captions, in words.

use super::build::{BuildStep, Growth};
use super::caption::{Arrangement, Caption, ColourKey, Extent, GraphSize, NoRoutes, WorstCase};
use crate::model::graph::MAX_DRAWN_COINS;
use crate::model::words::grouped;
use coincube_solver::{RoutesError, counted};
use std::fmt;

const PLAIN: &str = "Each corner is a board, and each edge is a move.";

impl Caption {
    pub fn how_to_read(self) -> String {
        let edges = if self.needs_zoom { " The edges show when you zoom in." } else { "" };
        format!("{}{edges}", self.arrangement)
    }
}

impl fmt::Display for Caption {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.extent, self.how_to_read())
    }
}

impl fmt::Display for Extent {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match *self {
            Self::Whole { boards } => format!("All {} boards are connected.", grouped(boards)),
            Self::Groups { boards, groups } => format!(
                "The {} boards fall into {groups} groups, and no move leads from one to another.",
                grouped(boards)
            ),
            Self::Group { boards, all } => {
                format!(
                    "Moves can reach {} of the {} boards from here.",
                    grouped(boards),
                    grouped(all)
                )
            }
            Self::Built { moves: 0, .. } => "So far: one board, and no moves.".into(),
            Self::Built { boards, moves } => {
                format!("So far: {} and {} boards.", counted(moves, "move"), grouped(boards))
            }
            Self::Neighbours { drawn, all } if drawn < all => format!(
                "In the middle is this board, with an edge for {drawn} of its {} moves.",
                grouped(all)
            ),
            Self::Neighbours { all, .. } => {
                format!(
                    "In the middle is this board, with an edge for each of its {}.",
                    counted(all, "move")
                )
            }
            Self::Routes { solutions, moves, boards } => format!(
                "From the lowest board: {} of {}, played in any order, through {} boards.",
                counted(solutions, "shortest solution"),
                counted(moves, "move"),
                grouped(boards),
            ),
            Self::Stretch { drawn, all } if drawn < all => {
                format!("{drawn} of the {} moves of this solution.", grouped(all))
            }
            Self::Stretch { all, .. } => format!("The {} of this solution.", counted(all, "move")),
        })
    }
}

impl fmt::Display for Arrangement {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Plain => out.write_str(PLAIN),
            Self::Building => out.write_str("Play a move on the coins, or pick a corner."),
            Self::Nested => write!(out, "{PLAIN} From afar, a thick line is many edges."),
            Self::Fan { hides_corners } => {
                let overlaps =
                    if hides_corners { " Some corners hide others until you turn it." } else { "" };
                write!(out, "{PLAIN} The moves spread out like a fan.{overlaps}")
            }
            Self::CoinAxes => out.write_str(
                "Here each coin is a direction, so a move of several coins cuts across.",
            ),
            Self::Layers { goals: 0, .. } => out
                .write_str("No board here can reach the goal, so these layers are not distances."),
            Self::Layers { goals, other_groups } => {
                let top = if goals > 1 { "The two goals are" } else { "The goal is" };
                write!(out, "{top} at the top, and each layer below is one move further.")?;
                match other_groups {
                    0 => Ok(()),
                    1 => out.write_str(" The other group has no goal."),
                    _ => write!(out, " The other {other_groups} groups have no goal."),
                }
            }
            Self::Upwards => out.write_str("Every edge up is a move towards the goal."),
            Self::OnlyRoutes => {
                out.write_str("The whole picture is too large, so only these are drawn.")
            }
            Self::SideSteps => out.write_str(
                "They can be played in any order. Only the orders close to this one are drawn.",
            ),
            Self::TooLarge => out.write_str("The whole picture is too large to draw."),
            Self::NoRoutes(reason) => reason.fmt(out),
        }
    }
}

impl fmt::Display for NoRoutes {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let too_many = "and are too many to draw. Try Solve.";
        match *self {
            Self::Searching => out.write_str("Finding the shortest routes…"),
            Self::NotFound => out.write_str("The shortest routes have not been found."),
            Self::AtGoal => out.write_str("It is the goal, so there is no route to draw."),
            Self::Failed(RoutesError::TooLong(moves)) => {
                write!(out, "The shortest routes take at least {moves} moves, {too_many}")
            }
            Self::Failed(RoutesError::TooMany(moves)) => {
                write!(out, "The shortest routes take {moves} moves, {too_many}")
            }
            Self::Failed(other) => other.fmt(out),
        }
    }
}

impl ColourKey {
    pub fn title(self) -> &'static str {
        match self {
            Self::Moves => "Colour shows the move",
            Self::Distance { .. } => "Colour shows the fewest moves to the goal",
            Self::MovesLeft { .. } => "Colour shows the moves left",
        }
    }
}

impl fmt::Display for GraphSize {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TooLarge { coins } => write!(
                out,
                "The arrangements of {coins} coins are too many to draw: the limit is \
                 {MAX_DRAWN_COINS} coins."
            ),
            Self::Counted { boards, edges, groups, moves, rank } => {
                let noun = if edges == 1 { "edge" } else { "edges" };
                write!(
                    out,
                    "There are {} boards, joined by {} {noun}.",
                    grouped(boards),
                    grouped(edges)
                )?;
                let mut cube = "the graph";
                if groups > 1 {
                    let [groups, each] = [groups, boards / groups].map(grouped);
                    write!(out, " They fall into {groups} groups of {each}.")?;
                    cube = "each group";
                }
                write!(
                    out,
                    " The moves have rank {rank}, so {cube} is a cube of dimension {rank}."
                )?;
                if moves > rank {
                    write!(
                        out,
                        " It is crossed by the dashed edges of {}.",
                        counted(moves - rank, "more move")
                    )?;
                }
                Ok(())
            }
        }
    }
}

impl fmt::Display for WorstCase {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = if self.boards == 1 { "board" } else { "boards" };
        write!(
            out,
            "Where there is a solution, the worst case is {}, for {} {noun}.",
            counted(self.moves, "move"),
            grouped(self.boards)
        )
    }
}

impl BuildStep {
    /// `name` is that of the move that was added last.
    pub(super) fn sentence(&self, name: &str) -> String {
        const SHAPES: [&str; 3] =
            ["a square of", "a cube of", "a tesseract: two joined cubes, with"];
        match &self.growth {
            Growth::Point => "With no moves yet, your board is a single corner.".into(),
            Growth::Doubles { dimensions: 1 } => {
                "These two corners are boards, and the edge is the move that turns one into the other."
                    .into()
            }
            Growth::Doubles { dimensions } => format!(
                "The move {name} leads to new boards, so the picture doubles {} {} boards.",
                SHAPES.get(dimensions - 2).map_or("to".into(), |shape| format!("into {shape}")),
                grouped(1 << dimensions)
            ),
            Growth::ClosesLoop(null_set) => format!(
                "The move {name} leads to no new board, but closes a loop of {} different moves that \
                 together change nothing: a null set.",
                null_set.len()
            ),
        }
    }
}
