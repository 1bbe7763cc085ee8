//! Looks for each idea among the moves of a solution.

use super::{Idea, MAX_SEARCHED_MOVES, Side, Technique};
use crate::model::{Cell, Game, MoveId};
use coincube_solver::{Bits, Goal, Mark, Moves, Span};

/// With more moves than this, "together they turn one coin" is nothing to learn from.
const MAX_LONE_COIN_MOVES: usize = 7;

/// A larger move scatters the trouble more than it pushes it.
const MAX_SWEPT_COINS: usize = 5;

pub(super) struct Position<'a> {
    game: &'a Game,
    moves: &'a Moves,
    /// The coins that the solution changes.
    wrong: Bits,
    solution: &'a [MoveId],
}

impl<'a> Position<'a> {
    pub fn new(game: &'a Game, solution: &'a [MoveId]) -> Self {
        let moves = game.moves();
        Self { game, moves, wrong: moves.effect(solution), solution }
    }

    fn cells(&self, id: MoveId) -> &'a [Cell] {
        &self.moves.all()[id].cells
    }

    pub fn find(&self, idea: Idea) -> Option<Technique> {
        match idea {
            Idea::Clear => self.clear(),
            Idea::Cross => self.pairs().find_map(|pair| self.cross(pair)),
            Idea::Slide => self.slide(),
            Idea::LoneCoin => self.lone_coin(),
            Idea::OnlyWay => self.only_way(),
            Idea::Sweep => self.sides().iter().find_map(|&side| self.sweep(side)),
            Idea::TakeBack | Idea::Step | Idea::Press => None,
        }
    }

    pub fn step(&self, id: MoveId, prepares: Option<Technique>) -> Technique {
        let cells = self.cells(id);
        let mended = cells.iter().filter(|&&cell| self.wrong.get(cell)).count();
        Technique::Step {
            id,
            mended,
            spoiled: cells.len() - mended,
            prepares: prepares.map(Box::new),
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

    fn clear(&self) -> Option<Technique> {
        let is_all_wrong = |&id: &MoveId| self.cells(id).iter().all(|&cell| self.wrong.get(cell));
        self.solution.iter().copied().find(is_all_wrong).map(|id| Technique::Clear { id })
    }

    fn cross(&self, pair: [MoveId; 2]) -> Option<Technique> {
        let [one, other] = pair.map(|id| self.cells(id));
        let shared: Vec<Cell> = one.iter().copied().filter(|cell| other.contains(cell)).collect();
        let [shared] = shared[..] else { return None };
        let is_as_needed = |&cell: &Cell| self.wrong.get(cell) != (cell == shared);
        // Two lines of two coins, end to end, are a slide.
        let is_cross = one.len().min(other.len()) > 1 && self.ends_of_slide(pair).is_none();
        (is_cross && one.iter().chain(other).all(is_as_needed))
            .then_some(Technique::Cross { pair, shared })
    }

    /// A slide onto another wrong coin comes first, since it leaves nothing behind.
    fn slide(&self) -> Option<Technique> {
        let both_ways = self.pairs().flat_map(|[one, other]| [[one, other], [other, one]]);
        let slides: Vec<([MoveId; 2], [Cell; 2])> = both_ways
            .filter_map(|pair| Some((pair, self.ends_of_slide(pair)?)))
            .filter(|&(_, [from, _])| self.wrong.get(from))
            .collect();
        let &(pair, [from, to]) =
            slides.iter().find(|(_, [_, to])| self.wrong.get(*to)).or(slides.first())?;
        Some(Technique::Slide { pair, from, to, are_both_wrong: self.wrong.get(to) })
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

    fn lone_coin(&self) -> Option<Technique> {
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
                .then_some(Technique::LoneCoin { set, coin })
        })
    }

    fn only_way(&self) -> Option<Technique> {
        // A solution that ends on the other face leaves this move out.
        if *self.game.now().goal() == Goal::Either {
            return None;
        }
        self.wrong.ones().find_map(|coin| match *self.moves.through(coin) {
            [id] => Some(Technique::OnlyWay { id, coin }),
            _ => None,
        })
    }

    /// The sides that a sweep can be seen to start from. A ring has none.
    fn sides(&self) -> &'static [Side] {
        match (self.moves.shape().rows(), self.moves.shape().columns()) {
            _ if self.moves.is_ring() => &[],
            (1, _) => &[Side::Left, Side::Right],
            (_, 1) => &[Side::Top, Side::Bottom],
            _ => &[Side::Top, Side::Left, Side::Bottom, Side::Right],
        }
    }

    fn sweep(&self, side: Side) -> Option<Technique> {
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
        (leaves_trouble && cells.len() <= MAX_SWEPT_COINS).then_some(Technique::Sweep {
            id,
            coin,
            side,
        })
    }
}
