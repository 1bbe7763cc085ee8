//! What a hint says of each technique.

use super::{Idea, Side, Technique};
use crate::model::gesture::line_length;
use crate::model::{Cell, Game, Look, MoveId, words};
use coincube_solver::{Face, counted};

/// The words for one position. They claim no more than a [`Technique`] holds.
pub struct Wording<'a> {
    pub game: &'a Game,
    /// The face of every wrong coin, if they all show the same one.
    pub wrong_face: Option<Face>,
}

impl Wording<'_> {
    /// What to look for, without the moves.
    pub fn nudge(&self, technique: &Technique) -> String {
        let tail = self.wrong_coin();
        let noun = Look::of(self.game.moves()).noun();
        match *technique {
            Technique::Press(_) => {
                format!("the best way found has a move that turns the ringed {noun}")
            }
            Technique::TakeBack { raised_from: Some(_), .. } => {
                format!("your move on the ringed {noun}s led away from the goal")
            }
            Technique::TakeBack { .. } => {
                format!("the best way found undoes your move on the ringed {noun}s")
            }
            Technique::Clear { .. } => format!("a move through the ringed coin turns only {tail}s"),
            Technique::Cross { pair, shared } => {
                format!("two {} at the ringed coin", self.meeting(pair, shared))
            }
            Technique::Slide { are_both_wrong: true, .. } => {
                format!("slide one ringed {tail} onto the other")
            }
            Technique::Slide { .. } => format!("slide the ringed {tail} to the other ring"),
            Technique::LoneCoin { ref set, .. } => {
                format!("{} moves together can turn the ringed coin, and no other", set.len())
            }
            Technique::OnlyWay { .. } => format!("only one move reaches the ringed {tail}"),
            Technique::Sweep { side, .. } => {
                format!("sweep from the {}, starting on the ringed {tail}", side.name())
            }
            Technique::Step { .. } => "a move through the ringed coin prepares the way".into(),
        }
    }

    /// Why the moves work.
    pub fn reason(&self, technique: &Technique) -> String {
        let tail = self.wrong_coin();
        let name = |cell: Cell| self.game.now().board().cell_name(cell);
        match *technique {
            Technique::Press(ref presses) => {
                format!("the best way found plays this move {}", words::times(presses.len()))
            }
            Technique::TakeBack { turn, raised_from, .. } => {
                let is_last = turn + 1 == self.game.played().len();
                let which =
                    if is_last { "your last move".into() } else { format!("move {}", turn + 1) };
                match raised_from {
                    Some(before) => format!(
                        "{which} raised the distance from the goal from {before} to {}",
                        counted(before + 1, "move")
                    ),
                    None => format!("the best way found undoes {which}"),
                }
            }
            Technique::Clear { id } => match self.game.moves().all()[id].cells.len() {
                count @ 2.. if self.has_lines() => {
                    format!("{count} {tail}s lie in a line, so one move turns them")
                }
                count => format!("{} can be turned by one move", counted(count, tail)),
            },
            Technique::Cross { pair, shared } => format!(
                "these two {} at {}, which turns twice and stays as it is",
                self.meeting(pair, shared),
                name(shared)
            ),
            Technique::Slide { from, to, are_both_wrong: true, .. } => format!(
                "these two slide the {tail} on {} onto the one on {}, and both vanish",
                name(from),
                name(to)
            ),
            Technique::Slide { from, to, .. } => format!(
                "these two slide the {tail} on {} to {}, where it is of use",
                name(from),
                name(to)
            ),
            Technique::LoneCoin { ref set, coin } => {
                format!(
                    "this is a lone-coin recipe: {} moves that turn only {}",
                    set.len(),
                    name(coin)
                )
            }
            Technique::OnlyWay { coin, .. } => format!(
                "no other move reaches the {tail} on {}, so every solution has this one",
                name(coin)
            ),
            Technique::Sweep { coin, side, .. } => format!(
                "sweep from the {}. Start on the first {tail}, {}, and push the trouble ahead",
                side.name(),
                name(coin)
            ),
            Technique::Step { mended, spoiled, ref prepares, .. } => {
                step(mended, spoiled, prepares.as_deref().map(Technique::idea))
            }
        }
    }

    fn wrong_coin(&self) -> &'static str {
        match self.wrong_face {
            Some(Face::Tails) => "tail",
            Some(Face::Heads) => "head",
            None => "wrong coin",
        }
    }

    fn has_lines(&self) -> bool {
        line_length(self.game.moves()).is_some()
    }

    /// Lines cross only where each goes on beyond the coin that they share.
    fn meeting(&self, pair: [MoveId; 2], shared: Cell) -> &'static str {
        let ends_there = |id: MoveId| {
            let cells = &self.game.moves().all()[id].cells;
            [cells.first(), cells.last()].contains(&Some(&shared))
        };
        match self.has_lines() {
            true if pair.into_iter().any(ends_there) => "lines meet",
            true => "lines cross",
            false => "moves overlap",
        }
    }
}

fn step(mended: usize, spoiled: usize, prepares: Option<Idea>) -> String {
    let effect = match mended {
        0 => format!("this spoils {}", counted(spoiled, "coin")),
        _ => format!("this puts {} right and spoils {spoiled}", counted(mended, "coin")),
    };
    let next = match prepares {
        Some(Idea::Clear) => "a move that only puts coins right",
        Some(Idea::Cross) => "two moves that share a coin",
        Some(Idea::Slide) => "a slide",
        Some(Idea::LoneCoin) => "a lone-coin recipe",
        Some(Idea::Sweep) => "a sweep",
        _ => return format!("{effect}, but it is part of the best way found"),
    };
    format!("{effect}, but it sets up {next}")
}

impl Side {
    fn name(self) -> &'static str {
        match self {
            Self::Top => "top",
            Self::Left => "left",
            Self::Bottom => "bottom",
            Self::Right => "right",
        }
    }
}
