//! Reasons for moves: the ways in which people solve these puzzles by hand.
//!
//! A solution is a set of moves, so any part of it may be played first. [`explain`] looks through a
//! solution for a part that has a name. Playing that part is therefore never a detour.

mod find;
mod words;

pub use words::Wording;

use crate::model::gesture::has_switches;
use crate::model::{Cell, Game, Look, MoveId};
use coincube_solver::{Moves, tally};
use find::Position;

/// A longer solution is searched only in this many of its moves. They lie near each other.
const MAX_SEARCHED_MOVES: usize = 60;
/// Each try at a preparing move searches the solution again.
const MAX_PREPARING_MOVES: usize = 8;

/// The kinds of [`Technique`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    TakeBack,
    Clear,
    Cross,
    Slide,
    LoneCoin,
    OnlyWay,
    Sweep,
    Step,
    Press,
}

/// The plainer an idea is to see, the sooner it is offered.
const IDEAS: [Idea; 6] =
    [Idea::Clear, Idea::Cross, Idea::Slide, Idea::LoneCoin, Idea::OnlyWay, Idea::Sweep];

/// An idea, as it applies to one position. A coin is *wrong* if the solution changes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Technique {
    /// The player played this move, and playing it again cancels it. `turn` counts from 0.
    TakeBack {
        id: MoveId,
        turn: usize,
        /// The distance before the move, if it is proved that the move raised it by one.
        raised_from: Option<usize>,
    },
    /// Every coin of the move is wrong.
    Clear { id: MoveId },
    /// Two moves share one coin, which they leave as it was. The rest are wrong.
    Cross { pair: [MoveId; 2], shared: Cell },
    /// Two moves overlap along one line, and turn only its ends. `from` is wrong.
    Slide { pair: [MoveId; 2], from: Cell, to: Cell, are_both_wrong: bool },
    /// Several moves turn one wrong coin between them, and nothing else.
    LoneCoin { set: Vec<MoveId>, coin: Cell },
    /// No other move turns this wrong coin, so every solution has this move.
    OnlyWay { id: MoveId, coin: Cell },
    /// The move starts on the wrong coin that is nearest one side, and leads away from that side.
    Sweep { id: MoveId, coin: Cell, side: Side },
    /// The move has no name. It turns `mended` coins that are wrong, and `spoiled` that are not.
    Step { id: MoveId, mended: usize, spoiled: usize, prepares: Option<Box<Technique>> },
    /// Every press of one move. Dials and switches have no shapes to learn, so it is all they get.
    Press(Vec<MoveId>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Top,
    Left,
    Bottom,
    Right,
}

impl Technique {
    pub fn idea(&self) -> Idea {
        match self {
            Self::TakeBack { .. } => Idea::TakeBack,
            Self::Clear { .. } => Idea::Clear,
            Self::Cross { .. } => Idea::Cross,
            Self::Slide { .. } => Idea::Slide,
            Self::LoneCoin { .. } => Idea::LoneCoin,
            Self::OnlyWay { .. } => Idea::OnlyWay,
            Self::Sweep { .. } => Idea::Sweep,
            Self::Step { .. } => Idea::Step,
            Self::Press(_) => Idea::Press,
        }
    }

    /// At least one, in the order in which they are best seen.
    pub fn moves(&self) -> &[MoveId] {
        match self {
            Self::TakeBack { id, .. }
            | Self::Clear { id }
            | Self::OnlyWay { id, .. }
            | Self::Sweep { id, .. }
            | Self::Step { id, .. } => std::slice::from_ref(id),
            Self::Cross { pair, .. } | Self::Slide { pair, .. } => pair,
            Self::LoneCoin { set, .. } | Self::Press(set) => set,
        }
    }

    /// The coins to look at. Each is turned by one of the moves.
    pub fn ringed_coins(&self, moves: &Moves) -> Vec<Cell> {
        match *self {
            Self::TakeBack { id, .. } => {
                tally(&moves.all()[id].cells).into_iter().map(|(cell, _)| cell).collect()
            }
            // The lamp with the fewest switches leaves the fewest to choose from.
            Self::Press(ref presses) if has_switches(moves) => {
                let turned = moves.all()[presses[0]].cells.iter().copied();
                Vec::from_iter(turned.min_by_key(|&cell| moves.through(cell).len()))
            }
            Self::Clear { .. } | Self::Step { .. } | Self::Press(_) => {
                // Under some rules a move does not turn the coin that it is named for.
                let each = &moves.all()[self.moves()[0]];
                vec![if each.cells.contains(&each.anchor) { each.anchor } else { each.cells[0] }]
            }
            Self::Slide { from, to, .. } => vec![from, to],
            Self::Cross { shared: coin, .. }
            | Self::LoneCoin { coin, .. }
            | Self::OnlyWay { coin, .. }
            | Self::Sweep { coin, .. } => vec![coin],
        }
    }
}

/// A technique within `solution`, which solves `game` from where it is. `None` if it is empty.
/// The `favoured` idea is offered wherever it applies.
pub fn explain(game: &Game, solution: &[MoveId], favoured: Option<Idea>) -> Option<Technique> {
    if Look::of(game.moves()) != Look::Coins {
        let first = solution.first()?;
        return Some(Technique::Press(
            solution.iter().filter(|&id| id == first).copied().collect(),
        ));
    }
    let named = |position: &Position| {
        favoured.into_iter().chain(IDEAS).find_map(|idea| position.find(idea))
    };
    let position = Position::new(game, solution);
    if let Some(technique) = named(&position) {
        return Some(technique);
    }
    // A move with no name of its own may prepare one that has.
    let preparing = |&id: &MoveId| {
        let rest: Vec<MoveId> = solution.iter().copied().filter(|&other| other != id).collect();
        Some(position.step(id, Some(named(&Position::new(&game.after(&[id]), &rest))?)))
    };
    let prepared = solution.iter().take(MAX_PREPARING_MOVES).find_map(preparing);
    prepared.or_else(|| Some(position.step(*solution.first()?, None)))
}
