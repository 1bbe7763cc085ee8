//! Moves that the player steps through on the real game.

use crate::model::workbench::{MoveSet, sum};
use crate::model::{Game, MoveId};

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// The game before the first of the moves.
    pub base: Game,
    pub moves: Vec<MoveId>,
    /// How many of them the game has played.
    pub at: usize,
}

impl Route {
    /// `None` once the game has left the route: the user has taken over.
    pub(crate) fn in_order(game: &Game, base: &Game, moves: Vec<MoveId>) -> Option<Self> {
        let played = game.played_since(base).filter(|played| moves.starts_with(played))?;
        Some(Self { base: base.clone(), at: played.len(), moves })
    }

    /// A route whose moves may be played in any order. Those played so far come first.
    pub(crate) fn in_any_order(game: &Game, base: &Game, set: &[MoveId]) -> Option<Self> {
        let played = game.played_since(base)?;
        let in_set = game.moves().set(set);
        let is_played = game.moves().set(played);
        // A move played twice has cancelled itself, and the user is off the route.
        let is_on_route = played.iter().all(|&id| in_set.get(id) && is_played.get(id))
            && is_played.count() == played.len();
        let left = set.iter().filter(|&&id| !is_played.get(id));
        is_on_route.then(|| Self {
            base: base.clone(),
            moves: played.iter().chain(left).copied().collect(),
            at: played.len(),
        })
    }

    /// Another set of moves with the same effect as the whole route.
    pub fn plus(&self, null_set: &MoveSet) -> MoveSet {
        sum(self.base.moves(), [&self.moves, null_set])
    }

    /// The moves still to play.
    pub fn left(&self) -> &[MoveId] {
        &self.moves[self.at..]
    }
}
