//! Walks through the shapes in a box, and keeps those that are perfect.
//!
//! - **Problem.** List the sets of n places whose moves are a basis: n of them, all independent.
//! - **Idea.** Decide the places in reading order, depth first. Where moves are laid whole, each
//!   joins an elimination as its last coin is placed, with its first coin for a pivot. A branch
//!   ends as soon as a move is dependent, since more coins never take a move away; or the first
//!   coin that is no pivot is out of reach of every move still possible; or too few coins are left
//!   to bring the moves that are missing. A clipped move changes with its neighbours, so there only
//!   finished shapes are tested.
//! - **Guarantee.** Every perfect shape that touches the top and the left of the box is found once.
//! - **Cost.** At worst every choice of n places, at a few word operations for each move.

use crate::Watcher;
use crate::puzzle::{Place, placing::Fit};
use alloc::vec::Vec;
use core::ops::ControlFlow;

/// A bit for each place, in reading order.
pub(super) type Coins = u64;

/// The walk reports to the watcher once in this many branches.
const BRANCHES_PER_REPORT: u32 = 1 << 14;

/// A move of the full box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BoxMove {
    /// A shape has the move if it has all of these.
    pub needed: Coins,
    pub turned: Coins,
}

/// The places of a box, and its moves.
#[derive(Clone, Debug)]
pub(super) struct SearchBox {
    pub places: Vec<Place>,
    /// In rising order, and so by the last place that they need.
    moves: Vec<BoxMove>,
    /// For each place, and one more: where the moves begin that need it or a later one.
    starts: Vec<usize>,
    fit: Fit,
}

/// Independent moves, reduced so that each has a different first coin.
struct Basis {
    /// By first coin. Only those at `PartialShape::pivots` are in use.
    moves: [Coins; Coins::BITS as usize],
}

/// What has been decided, up to a place.
#[derive(Clone, Copy, Default)]
struct PartialShape {
    shape: Coins,
    pivots: Coins,
}

struct ShapeWalk<'a> {
    search_box: &'a SearchBox,
    coins: usize,
    /// The most moves that one more coin can bring.
    most_gained: usize,
    top_row: Coins,
    left_column: Coins,
    basis: Basis,
    branches: u32,
    keep: &'a mut dyn FnMut(Vec<Place>) -> ControlFlow<()>,
    watcher: &'a mut dyn Watcher,
}

impl SearchBox {
    /// `moves` rise.
    pub fn new(places: Vec<Place>, moves: Vec<BoxMove>, fit: Fit) -> Self {
        let start = |place: usize| moves.partition_point(|it| (it.needed.ilog2() as usize) < place);
        let starts = (0..=places.len()).map(start).collect();
        Self { places, moves, starts, fit }
    }

    /// Gives `keep` each perfect shape of this many coins, unless it or the watcher breaks off.
    pub fn walk(
        &self,
        coins: usize,
        keep: &mut dyn FnMut(Vec<Place>) -> ControlFlow<()>,
        watcher: &mut dyn Watcher,
    ) -> ControlFlow<()> {
        let those = |is_wanted: fn(&Place) -> bool| -> Coins {
            (0..self.places.len()).filter(|&at| is_wanted(&self.places[at])).map(|at| 1 << at).sum()
        };
        let mut walk = ShapeWalk {
            search_box: self,
            coins,
            most_gained: self.starts.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0),
            top_row: those(|&(row, _)| row == 0),
            left_column: those(|&(_, column)| column == 0),
            basis: Basis::new(),
            branches: 0,
            keep,
            watcher,
        };
        walk.decide(0, PartialShape::default())
    }
}

impl Basis {
    fn new() -> Self {
        Self { moves: [0; Coins::BITS as usize] }
    }

    /// Returns the pivots with the new move's, or `None` if it is dependent.
    fn add(&mut self, mut turned: Coins, pivots: Coins) -> Option<Coins> {
        while turned != 0 {
            let first = turned.trailing_zeros() as usize;
            if pivots >> first & 1 == 0 {
                self.moves[first] = turned;
                return Some(pivots | 1 << first);
            }
            turned ^= self.moves[first];
        }
        None
    }
}

impl ShapeWalk<'_> {
    fn decide(&mut self, place: usize, branch: PartialShape) -> ControlFlow<()> {
        self.branches = self.branches.wrapping_add(1);
        // The walk counts up in binary, with the first place as the highest digit.
        let share = || branch.shape.reverse_bits() as f32 / Coins::MAX as f32;
        if self.branches.is_multiple_of(BRANCHES_PER_REPORT) && !self.watcher.proceed(share()) {
            return ControlFlow::Break(());
        }
        let coins_left = self.coins - branch.shape.count_ones() as usize;
        if coins_left == 0 {
            return self.finish(branch);
        }
        if coins_left > self.search_box.places.len() - place
            || !self.has_hope(place, branch, coins_left)
        {
            return ControlFlow::Continue(());
        }
        self.decide(place + 1, branch)?;
        match self.with_coin(place, branch) {
            Some(branch) => self.decide(place + 1, branch),
            None => ControlFlow::Continue(()),
        }
    }

    /// `None` if the coin brings a dependent move.
    fn with_coin(&mut self, place: usize, branch: PartialShape) -> Option<PartialShape> {
        let shape = branch.shape | 1 << place;
        let mut pivots = branch.pivots;
        if self.search_box.fit == Fit::Whole {
            let ending_here = &self.search_box.moves
                [self.search_box.starts[place]..self.search_box.starts[place + 1]];
            for each in ending_here.iter().filter(|each| each.needed & !shape == 0) {
                pivots = self.basis.add(each.turned, pivots)?;
            }
        }
        Some(PartialShape { shape, pivots })
    }

    fn has_hope(&self, place: usize, branch: PartialShape, coins_left: usize) -> bool {
        let possible = branch.shape | Coins::MAX << place;
        if possible & self.top_row == 0 || possible & self.left_column == 0 {
            return false;
        }
        let unpivoted = branch.shape & !branch.pivots;
        if self.search_box.fit == Fit::Clipped || unpivoted == 0 {
            return true;
        }
        // Reducing a move only ever makes its first coin a later one.
        let can_serve = |each: &BoxMove| {
            each.needed & !possible == 0
                && each.turned.trailing_zeros() <= unpivoted.trailing_zeros()
        };
        unpivoted.count_ones() as usize + coins_left <= coins_left * self.most_gained
            && self.search_box.moves[self.search_box.starts[place]..].iter().any(can_serve)
    }

    fn finish(&mut self, PartialShape { shape, pivots }: PartialShape) -> ControlFlow<()> {
        let is_in_corner = shape & self.top_row != 0 && shape & self.left_column != 0;
        let is_perfect = || match self.search_box.fit {
            Fit::Whole => pivots == shape,
            Fit::Clipped => self.clipped_pivots(shape) == Some(shape),
        };
        if !is_in_corner || !is_perfect() {
            return ControlFlow::Continue(());
        }
        let places = &self.search_box.places;
        (self.keep)(
            (0..places.len()).filter(|at| shape >> at & 1 == 1).map(|at| places[at]).collect(),
        )
    }

    /// `None` if one of the shape's moves is dependent. Repeats and empty moves do not count.
    fn clipped_pivots(&self, shape: Coins) -> Option<Coins> {
        let mut basis = Basis::new();
        let mut pivots = 0;
        let moves = || self.search_box.moves.iter().filter(|each| each.needed & shape != 0);
        for (count, turned) in moves().map(|each| each.turned & shape).enumerate() {
            let is_repeat = || moves().take(count).any(|earlier| earlier.turned & shape == turned);
            match basis.add(turned, pivots) {
                Some(more) => pivots = more,
                None if turned == 0 || is_repeat() => {}
                None => return None,
            }
        }
        Some(pivots)
    }
}
