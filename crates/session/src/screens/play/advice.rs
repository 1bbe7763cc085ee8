//! What the solver's answers for some positions of a game say about all the others.
//!
//! Moves commute and cancel, so a solution for one position, plus the moves between it and
//! another, solves the other. Its lower bound carries over too, less the number of those moves.
//! So par, a hint and Solve each gain from the others' work, and following advice never makes the
//! way longer.

use crate::model::{Game, MoveId};
use coincube_solver::{Answer, Puzzle, Solution};

const MAX_KNOWN: usize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    /// The game that the advice is for.
    start: Option<Puzzle>,
    /// The start's own solution, if it is known, comes first. The rest are oldest first.
    known: Vec<Known>,
}

#[derive(Clone, Debug, PartialEq)]
struct Known {
    /// The moves that lead from the start to the position, without those that cancel.
    played: Vec<MoveId>,
    solution: Solution,
}

impl Advice {
    /// Takes the solver's answer for the position that `game` has reached.
    pub fn learn(&mut self, game: &Game, answer: &Answer) {
        let Some(solution) = answer.solution() else { return };
        if !self.is_for(game) {
            *self = Self { start: Some(game.start().clone()), known: Vec::new() };
        }
        let solution = match self.for_position(game) {
            // The new one may have been chosen, among equals, to take back a mistake.
            Some(old) => solution.best_with(&old),
            None => solution.clone(),
        };
        let played = game.moves().net(game.played());
        self.known.retain(|known| known.played != played);
        if self.known.len() == MAX_KNOWN {
            self.known.remove(1);
        }
        let place = if played.is_empty() { 0 } else { self.known.len() };
        self.known.insert(place, Known { played, solution });
    }

    /// The best way on from the position that `game` has reached.
    pub fn for_position(&self, game: &Game) -> Option<Solution> {
        self.after(game, game.played())
    }

    /// Whether that way is known to be shortest.
    pub fn is_proved(&self, game: &Game) -> bool {
        self.for_position(game).is_some_and(|solution| solution.is_shortest())
    }

    /// The best way from the start.
    pub fn par(&self, game: &Game) -> Option<Solution> {
        self.after(game, &[])
    }

    /// Whether it is proved that every move so far has brought the goal nearer.
    pub fn is_faultless(&self, game: &Game) -> bool {
        let par = self.par(game).filter(Solution::is_shortest);
        let way = self.for_position(game);
        par.zip(way)
            .is_some_and(|(par, way)| game.played().len() + way.moves.len() == par.moves.len())
    }

    /// Whether the player has only played advised moves, so that solving again would add little.
    pub fn is_followed(&self, game: &Game) -> bool {
        let is_on_its_way = |known: &Known| {
            let since = game.moves().between(&known.played, game.played());
            let left = game.moves().between(&since, &known.solution.moves);
            since.len() + left.len() == known.solution.moves.len()
        };
        self.is_for(game) && self.known.iter().any(is_on_its_way)
    }

    fn is_for(&self, game: &Game) -> bool {
        self.start.as_ref() == Some(game.start())
    }

    /// Of equally short ways, the newest wins.
    fn after(&self, game: &Game, played: &[MoveId]) -> Option<Solution> {
        if !self.is_for(game) {
            return None;
        }
        let moves = game.moves();
        let way =
            |known: &Known| known.solution.after(moves, &moves.between(&known.played, played));
        self.known.iter().rev().map(way).reduce(|best, other| best.best_with(&other))
    }
}
