//! Moves that the player steps through on the real game.

use crate::model::workbench::MoveSet;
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
        let mut unplayed = vec![0_usize; game.moves().all().len()];
        for &id in set {
            unplayed[id] += 1;
        }
        let mut take =
            |id: MoveId| unplayed[id].checked_sub(1).map(|left| unplayed[id] = left).is_some();
        // To press a move more often than the route has it is to leave the route.
        if !played.iter().all(|&id| take(id)) {
            return None;
        }
        let left = set.iter().copied().filter(|&id| take(id));
        let moves = played.iter().copied().chain(left).collect();
        Some(Self { base: base.clone(), moves, at: played.len() })
    }

    /// Another set of moves with the same effect as the whole route.
    pub fn plus(&self, null_set: &MoveSet) -> MoveSet {
        self.base.moves().net(&[self.moves.as_slice(), null_set].concat())
    }

    /// The moves still to play.
    pub fn left(&self) -> &[MoveId] {
        &self.moves[self.at..]
    }
}
