//! Where the moves of a won game went: the distance after each, and those that cancelled.

use super::technique::explain;
use super::{Game, MoveId};
use coincube_solver::Span;
use std::cmp::Ordering;

/// A longer game would be no chart to read, and no row of squares to send.
pub(crate) const MAX_REVIEWED_MOVES: usize = 200;

/// A move's place in its game, from 0.
pub type Turn = usize;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub game: Game,
    /// A proved shortest way from the start, and from the position after each move.
    /// It is empty until the solver has answered.
    ways: Vec<Option<Vec<MoveId>>>,
    /// Presses of one move that came full circle. With two faces, these are pairs.
    pub repeats: Vec<Turn>,
    /// Different moves that together changed nothing. No turn is in two, or among the repeats.
    pub null_sets: Vec<Vec<Turn>>,
}

/// What a move did to the distance from the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Closer,
    Level,
    Further,
}

/// A move that brought the goal no closer. Both distances are proved.
#[derive(Clone, Debug, PartialEq)]
pub struct WastedMove {
    pub turn: Turn,
    /// The game just before it.
    pub position: Game,
    pub id: MoveId,
    pub before: usize,
    pub after: usize,
    /// A move that would have brought the goal closer. There is none at the goal itself.
    pub better: Option<MoveId>,
}

impl Review {
    pub(crate) fn of(game: &Game) -> Self {
        let repeats = repeats(game);
        let null_sets = null_sets(game, &repeats);
        Self { game: game.clone(), ways: Vec::new(), repeats, null_sets }
    }

    pub(crate) fn learn(&mut self, ways: &[Option<Vec<MoveId>>]) {
        self.ways = ways.to_vec();
    }

    pub fn has_distances(&self) -> bool {
        !self.ways.is_empty()
    }

    /// After this many moves, if it is proved.
    pub fn distance(&self, count: usize) -> Option<usize> {
        Some(self.ways.get(count)?.as_ref()?.len())
    }

    pub fn outcome(&self, turn: Turn) -> Option<Outcome> {
        Some(match self.distance(turn + 1)?.cmp(&self.distance(turn)?) {
            Ordering::Less => Outcome::Closer,
            Ordering::Equal => Outcome::Level,
            Ordering::Greater => Outcome::Further,
        })
    }

    /// `None` unless every one is proved.
    pub fn outcomes(&self) -> Option<Vec<Outcome>> {
        (0..self.game.played().len()).map(|turn| self.outcome(turn)).collect()
    }

    /// How many moves are proved to have brought the goal no closer.
    pub(crate) fn wasted_count(&self) -> usize {
        let outcomes = (0..self.game.played().len()).filter_map(|turn| self.outcome(turn));
        outcomes.filter(|&outcome| outcome != Outcome::Closer).count()
    }

    pub fn wasted(&self, turn: Turn) -> Option<WastedMove> {
        self.outcome(turn).filter(|&outcome| outcome != Outcome::Closer)?;
        let position = self.game.rewound(turn);
        let way = self.ways[turn].as_ref()?;
        Some(WastedMove {
            turn,
            id: self.game.played()[turn],
            before: way.len(),
            after: self.distance(turn + 1)?,
            // Of the right moves, the one that is easiest to see.
            better: explain(&position, way, None).map(|technique| technique.moves()[0]),
            position,
        })
    }

    pub fn moves_at(&self, turns: &[Turn]) -> Vec<MoveId> {
        let ids: Vec<MoveId> = turns.iter().map(|&turn| self.game.played()[turn]).collect();
        self.game.moves().net(&ids)
    }

    /// How many moves are neither repeats nor in a null set.
    pub(crate) fn useful_count(&self) -> usize {
        let in_null_sets: usize = self.null_sets.iter().map(Vec::len).sum();
        self.game.played().len() - self.repeats.len() - in_null_sets
    }
}

/// A move's earliest presses cancel, and what is left over is its latest.
fn repeats(game: &Game) -> Vec<Turn> {
    let (played, faces) = (game.played(), game.start().board().faces());
    let cancels = |&turn: &Turn| {
        let presses_in = |moves: &[MoveId]| moves.iter().filter(|&&id| id == played[turn]).count();
        presses_in(&played[..turn]) < presses_in(played) / faces * faces
    };
    (0..played.len()).filter(cancels).collect()
}

/// A null set is complete when a move turns just the coins that some earlier ones have turned.
fn null_sets(game: &Game, repeats: &[Turn]) -> Vec<Vec<Turn>> {
    if game.start().board().has_dials() {
        return Vec::new();
    }
    let effect = |turn: Turn| game.moves().effect(&game.played()[turn..=turn]);
    let mut found = Vec::new();
    let (mut open, mut span) = (Vec::<Turn>::new(), Span::default());
    for turn in (0..game.played().len()).filter(|turn| !repeats.contains(turn)) {
        let Some(places) = span.make_up(&effect(turn)) else {
            span.add(&effect(turn));
            open.push(turn);
            continue;
        };
        let set: Vec<Turn> = places.into_iter().map(|place| open[place]).chain([turn]).collect();
        open.retain(|earlier| !set.contains(earlier));
        span = Span::default();
        open.iter().for_each(|&earlier| span.add(&effect(earlier)));
        found.push(set);
    }
    found
}
