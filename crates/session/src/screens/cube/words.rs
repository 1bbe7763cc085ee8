//! The cube's captions, in words.

use super::build::{BuildStep, Growth};
use super::caption::{Arrangement, GraphSize, PictureKey, RoutesDrawn, Title, WorstCase};
use crate::model::graph::MAX_DRAWN_COINS;
use crate::model::words::{article_before, capitalised, grouped, move_with_coins};
use coincube_solver::{Moves, RoutesError, counted};
use coincube_worker::jobs::FindRoutes;
use std::fmt;

const PLAIN: &str = "Each corner is a board, and each edge is a move.";

/// As in "a square" or "an 8-cube".
fn cube_name(dimensions: usize) -> String {
    const SMALL: [&str; 5] = ["a point", "a line", "a square", "a cube", "a tesseract"];
    let article = article_before(&dimensions.to_string());
    SMALL.get(dimensions).map_or_else(|| format!("{article} {dimensions}-cube"), |&it| it.into())
}

impl fmt::Display for Title {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Groups { boards, groups } => {
                write!(out, "{} boards in {} groups", grouped(boards), grouped(groups))
            }
            Self::Cube { dimensions, short_cuts: 0 } => {
                out.write_str(&capitalised(cube_name(dimensions)))
            }
            Self::Cube { dimensions, short_cuts } => {
                let cube = capitalised(cube_name(dimensions));
                write!(out, "{cube} with {}", counted(short_cuts, "short cut"))
            }
            Self::Neighbours => out.write_str("Neighbours"),
            Self::Routes => out.write_str("My shortest routes"),
        }
    }
}

impl fmt::Display for PictureKey {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let edges = if self.needs_zoom { " Its edges show from closer up." } else { "" };
        write!(out, "{}{edges}", self.arrangement)
    }
}

impl fmt::Display for Arrangement {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Plain => out.write_str(PLAIN),
            Self::SeparateGroups => write!(out, "{PLAIN} No move leads from one group to another."),
            Self::Nested(dimensions) => out.write_str(&nesting(dimensions)),
            Self::Fan { directions, hides_corners } => {
                let overlaps =
                    if hides_corners { " Head on, some corners hide others." } else { "" };
                write!(out, "Its {directions} directions, fanned out evenly.{overlaps}")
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
            Self::Neighbours { drawn, all } => {
                let which =
                    if drawn < all { format!("The first {drawn} of the") } else { "The".into() };
                write!(
                    out,
                    "{which} boards one move away, with the tails that each gains or loses."
                )
            }
            Self::Routes(routes) => routes.fmt(out),
        }
    }
}

/// As in "Two cubes of cubes: 1 + 3 + 3 dimensions."
fn nesting(dimensions: usize) -> String {
    let levels_below_top = (dimensions - 1) / 3;
    let top = dimensions - 3 * levels_below_top;
    let (outermost, nestings) = match top {
        1 => ("Two cubes", levels_below_top - 1),
        2 => ("A square", levels_below_top),
        _ => ("A cube", levels_below_top),
    };
    let threes = "\u{a0}+\u{a0}3".repeat(levels_below_top);
    let dots = if levels_below_top > 2 { " From afar, each dot is more cubes." } else { "" };
    format!("{outermost}{}: {top}{threes} dimensions.{dots}", " of cubes".repeat(nestings))
}

impl fmt::Display for RoutesDrawn {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let limit = grouped(FindRoutes::MOST_CORNERS);
        let advice = "Follow Solve until the rest fits.";
        match *self {
            Self::Searching => out.write_str("Finding them…"),
            Self::NotFound => out.write_str("They have not been found."),
            Self::AtGoal => out.write_str("You are at the goal already."),
            Self::Found { solutions, moves, boards } => write!(
                out,
                "{} of {}, played in any order, through {} boards.",
                counted(solutions, "shortest solution"),
                counted(moves, "move"),
                grouped(boards),
            ),
            Self::Failed(RoutesError::TooLong(moves)) => write!(
                out,
                "They take at least {moves} moves, so they pass the limit of {limit} corners. {advice}"
            ),
            Self::Failed(RoutesError::TooMany(moves)) => {
                write!(
                    out,
                    "They take {moves} moves, and have too many corners or edges to draw. {advice}"
                )
            }
            Self::Failed(other) => other.fmt(out),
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
            Self::Counted { boards, edges, groups, is_one_group_drawn } => {
                let noun = if edges == 1 { "edge" } else { "edges" };
                write!(
                    out,
                    "There are {} boards, joined by {} {noun}.",
                    grouped(boards),
                    grouped(edges)
                )?;
                if groups > 1 {
                    write!(
                        out,
                        " They fall into {} groups of {}, and no move leads from one to another.",
                        grouped(groups),
                        grouped(boards / groups)
                    )?;
                }
                if is_one_group_drawn {
                    out.write_str(" Only the marker’s group is drawn.")?;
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
    pub fn sentence(&self, moves: &Moves) -> String {
        let name = || move_with_coins(moves, self.moves - 1);
        match &self.growth {
            Growth::Point => "With no moves yet, your board is a single point.".into(),
            Growth::Doubles { dimensions } => format!(
                "{} is a new direction, so the picture doubles into {}, with {} corners.",
                name(),
                cube_name(*dimensions),
                grouped(1 << dimensions)
            ),
            Growth::ClosesLoop(null_set) => format!(
                "{} reaches nothing new, so it adds diagonals and closes a loop: the null set {}.",
                name(),
                moves.names(null_set).join(" ")
            ),
        }
    }
}
