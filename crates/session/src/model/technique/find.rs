//! Looks for each idea among the moves of a solution.

use super::{Idea, MAX_SEARCHED_MOVES};
use crate::model::{Cell, Game, MoveId};
use coincube_solver::{Bits, Mark, Moves, Span};

/// With more moves than this, "together they turn one coin" is nothing to learn from.
const MAX_LONE_COIN_MOVES: usize = 7;

/// A larger move scatters the trouble more than it pushes it.
const MAX_SWEPT_COINS: usize = 5;

pub(super) struct Position<'a> {
    pub game: &'a Game,
    pub moves: &'a Moves,
    /// The coins that the solution changes.
    pub wrong: Bits,
    solution: &'a [MoveId],
}

pub(super) enum Sighting {
    /// `turn` counts the moves played from 0.
    TakeBack {
        id: MoveId,
        turn: usize,
    },
    Clear {
        id: MoveId,
    },
    Cross {
        pair: [MoveId; 2],
        shared: Cell,
    },
    /// `from` is wrong, and is in the first move.
    Slide {
        pair: [MoveId; 2],
        from: Cell,
        to: Cell,
    },
    LoneCoin {
        set: Vec<MoveId>,
        coin: Cell,
    },
    OnlyWay {
        id: MoveId,
        coin: Cell,
    },
    Sweep {
        id: MoveId,
        coin: Cell,
        side: Side,
    },
    Step {
        id: MoveId,
        prepares: Option<Idea>,
    },
}

#[derive(Clone, Copy)]
pub(super) enum Side {
    Top,
    Left,
    Bottom,
    Right,
}

impl Sighting {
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
        }
    }
}

impl<'a> Position<'a> {
    pub fn new(game: &'a Game, solution: &'a [MoveId]) -> Self {
        let moves = game.moves();
        Self { game, moves, wrong: moves.effect(solution), solution }
    }

    pub fn cells(&self, id: MoveId) -> &'a [Cell] {
        &self.moves.all()[id].cells
    }

    pub fn find(&self, idea: Idea) -> Option<Sighting> {
        match idea {
            Idea::TakeBack => self.take_back(),
            Idea::Clear => self.clear(),
            Idea::Cross => self.pairs().find_map(|pair| self.cross(pair)),
            Idea::Slide => self.slide(),
            Idea::LoneCoin => self.lone_coin(),
            Idea::OnlyWay => self.only_way(),
            Idea::Sweep => [Side::Top, Side::Left, Side::Bottom, Side::Right]
                .into_iter()
                .find_map(|side| self.sweep(side)),
            Idea::Step => None,
        }
    }

    fn searched(&self) -> &'a [MoveId] {
        &self.solution[..self.solution.len().min(MAX_SEARCHED_MOVES)]
    }

    fn pairs(&self) -> impl Iterator<Item = [MoveId; 2]> {
        let moves = self.searched();
        let with_later = move |(at, &one): (usize, &MoveId)| {
            moves[at + 1..].iter().map(move |&other| [one, other])
        };
        moves.iter().enumerate().flat_map(with_later)
    }

    /// The latest move that was played and is wanted again.
    fn take_back(&self) -> Option<Sighting> {
        let played = self.game.played();
        let in_effect = self.moves.set(played);
        let wanted = self.moves.set(self.solution);
        let turn = played.iter().rposition(|&id| in_effect.get(id) && wanted.get(id))?;
        Some(Sighting::TakeBack { id: played[turn], turn })
    }

    fn clear(&self) -> Option<Sighting> {
        let is_all_wrong = |&id: &MoveId| self.cells(id).iter().all(|&cell| self.wrong.get(cell));
        self.solution.iter().copied().find(is_all_wrong).map(|id| Sighting::Clear { id })
    }

    fn cross(&self, pair: [MoveId; 2]) -> Option<Sighting> {
        let [one, other] = pair.map(|id| self.cells(id));
        let shared: Vec<Cell> = one.iter().copied().filter(|cell| other.contains(cell)).collect();
        let [shared] = shared[..] else { return None };
        let is_as_needed = |&cell: &Cell| self.wrong.get(cell) != (cell == shared);
        // Two lines of two coins, end to end, are a slide.
        let is_cross = one.len().min(other.len()) > 1 && self.ends_of_slide(pair).is_none();
        (is_cross && one.iter().chain(other).all(is_as_needed))
            .then_some(Sighting::Cross { pair, shared })
    }

    /// A slide onto another wrong coin comes first, since it leaves nothing behind.
    fn slide(&self) -> Option<Sighting> {
        let both_ways = self.pairs().flat_map(|[one, other]| [[one, other], [other, one]]);
        let slides: Vec<([MoveId; 2], [Cell; 2])> = both_ways
            .filter_map(|pair| Some((pair, self.ends_of_slide(pair)?)))
            .filter(|&(_, [from, _])| self.wrong.get(from))
            .collect();
        let &(pair, [from, to]) =
            slides.iter().find(|(_, [_, to])| self.wrong.get(*to)).or(slides.first())?;
        Some(Sighting::Slide { pair, from, to })
    }

    /// The one coin that each line has and the other lacks, if they run the same way.
    fn ends_of_slide(&self, [one, other]: [MoveId; 2]) -> Option<[Cell; 2]> {
        let mark = self.moves.all()[one].mark;
        if !matches!(mark, Mark::Line(_)) || mark != self.moves.all()[other].mark {
            return None;
        }
        let own_coin = |id: MoveId, without: MoveId| {
            let mut own = self.cells(id).iter().filter(|cell| !self.cells(without).contains(cell));
            own.next().copied().filter(|_| own.next().is_none() && self.cells(id).len() > 1)
        };
        Some([own_coin(one, other)?, own_coin(other, one)?])
    }

    fn lone_coin(&self) -> Option<Sighting> {
        let searched = self.searched();
        let mut effects = Span::default();
        for &id in searched {
            effects.add(&self.moves.effect(&[id]));
        }
        let near = searched.iter().flat_map(|&id| self.cells(id));
        near.filter(|&&coin| self.wrong.get(coin)).find_map(|&coin| {
            let places = effects.make_up(&Bits::from_ones(self.wrong.capacity(), [coin]))?;
            let set: Vec<MoveId> = places.into_iter().map(|place| searched[place]).collect();
            (2..=MAX_LONE_COIN_MOVES)
                .contains(&set.len())
                .then_some(Sighting::LoneCoin { set, coin })
        })
    }

    fn only_way(&self) -> Option<Sighting> {
        self.wrong.ones().find_map(|coin| match *self.moves.through(coin) {
            [id] => Some(Sighting::OnlyWay { id, coin }),
            _ => None,
        })
    }

    fn sweep(&self, side: Side) -> Option<Sighting> {
        let distance = |&cell: &Cell| {
            let (row, column) = self.moves.shape().place(cell);
            let [row, column] = [row as isize, column as isize];
            match side {
                Side::Top => (row, column),
                Side::Left => (column, row),
                Side::Bottom => (-row, column),
                Side::Right => (-column, row),
            }
        };
        let coin = self.wrong.ones().min_by_key(distance)?;
        let starts_on_it =
            |&id: &MoveId| self.cells(id).iter().copied().min_by_key(distance) == Some(coin);
        let id = self.solution.iter().copied().find(starts_on_it)?;
        let cells = self.cells(id);
        let leaves_trouble = cells.iter().any(|&cell| !self.wrong.get(cell));
        (leaves_trouble && cells.len() <= MAX_SWEPT_COINS).then_some(Sighting::Sweep {
            id,
            coin,
            side,
        })
    }
}
