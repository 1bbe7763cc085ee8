//! Reasons for moves: the ways in which people solve these puzzles by hand.
//!
//! A solution is a set of moves, so any part of it may be played first. [`explain`] looks through a
//! solution for a part that has a name. Playing that part is therefore never a detour.

mod find;
mod words;

use crate::model::{Cell, Game, MoveId};
use find::Position;

/// A longer solution is searched only in this many of its moves. They lie near each other.
const MAX_SEARCHED_MOVES: usize = 60;
/// Each try at a preparing move searches the solution again.
const MAX_PREPARING_MOVES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// Playing a move again cancels it.
    TakeBack,
    /// Every coin of the move is wrong.
    Clear,
    /// Two moves share one coin, which they leave as it was. The rest are wrong.
    Cross,
    /// Two moves overlap along one line, and turn only its ends. One or both are wrong.
    Slide,
    /// Several moves turn one wrong coin between them, and nothing else.
    LoneCoin,
    /// No other move turns one of this move's wrong coins.
    OnlyWay,
    /// The move starts on the wrong coin that is nearest one side, and leads away from that side.
    Sweep,
    /// It has no name.
    Step,
}

/// The plainer an idea is to see, the sooner it is offered.
const IDEAS: [Idea; 7] = [
    Idea::TakeBack,
    Idea::Clear,
    Idea::Cross,
    Idea::Slide,
    Idea::LoneCoin,
    Idea::OnlyWay,
    Idea::Sweep,
];

/// An idea, as it applies to one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Technique {
    pub idea: Idea,
    /// At least one, in the order in which they are best seen.
    pub moves: Vec<MoveId>,
    /// The coins to look at.
    pub coins: Vec<Cell>,
    /// What to look for, without the moves.
    pub nudge: String,
    /// Why the moves work.
    pub reason: String,
}

/// A technique within `solution`, which solves `game` from where it is. `None` if it is empty.
/// The `favoured` idea is offered wherever it applies.
pub fn explain(game: &Game, solution: &[MoveId], favoured: Option<Idea>) -> Option<Technique> {
    let position = Position::new(game, solution);
    let named = |position: &Position| {
        let mut ideas = [Idea::TakeBack].into_iter().chain(favoured).chain(IDEAS);
        ideas.find_map(|idea| position.find(idea))
    };
    if let Some(sighting) = named(&position) {
        return Some(words::describe(&position, sighting));
    }
    // A move with no name of its own may prepare one that has.
    let prepared = |&id: &MoveId| {
        let rest: Vec<MoveId> = solution.iter().copied().filter(|&other| other != id).collect();
        Some((id, named(&Position::new(&game.after(&[id]), &rest))?.idea()))
    };
    let (id, prepares) = match solution.iter().take(MAX_PREPARING_MOVES).find_map(prepared) {
        Some((id, idea)) => (id, Some(idea)),
        None => (*solution.first()?, None),
    };
    Some(words::describe(&position, find::Sighting::Step { id, prepares }))
}
