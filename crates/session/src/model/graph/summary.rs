//! What is known of a board's whole graph, however it is drawn.

use crate::model::{Cell, MoveId};
use coincube_draw::graph::{Axes, Part};
use coincube_solver::{Board, Distances, Puzzle, Random, StateGraph};
use std::rc::Rc;

/// Up to this many coins, every corner is drawn.
pub const MAX_DRAWN_COINS: usize = 16;
/// Of more components than this, only the marker's is drawn.
const MAX_DRAWN_COMPONENTS: usize = 16;
/// A board that is too large to draw whole is built up for this many moves.
const MAX_FIRST_MOVES: usize = 6;
/// A tour of more dimensions would outgrow a link.
const MAX_TOURED_DIMENSIONS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GraphSummary {
    /// With every coin showing heads.
    shape: Puzzle,
    /// `None` if there are too many coins even to count distances.
    graph: Option<StateGraph>,
    /// `None` if there are too many to draw.
    axes: Option<Axes>,
    measured: Option<Rc<Distances>>,
}

impl GraphSummary {
    pub(crate) fn new(shape: Puzzle, measured: Option<Rc<Distances>>) -> Self {
        let graph = StateGraph::new(&shape).ok();
        let axes = graph.as_ref().filter(|graph| graph.coins() <= MAX_DRAWN_COINS).map(Axes::new);
        Self { shape, graph, axes, measured }
    }

    pub fn shape(&self) -> &Puzzle {
        &self.shape
    }

    pub fn coins(&self) -> usize {
        self.shape.board().coins().count()
    }

    pub fn moves(&self) -> usize {
        self.shape.moves().all().len()
    }

    /// How many moves can be added while the cube is built up.
    pub fn most_built(&self) -> usize {
        if self.axes.is_some() { self.moves() } else { self.moves().min(MAX_FIRST_MOVES) }
    }

    /// Whether there are several groups of boards, and few enough to draw them all.
    pub fn can_show_all_groups(&self) -> bool {
        self.axes()
            .is_some_and(|axes| (2..=MAX_DRAWN_COMPONENTS).contains(&axes.whole().components))
    }

    pub fn is_countable(&self) -> bool {
        self.graph.is_some()
    }

    /// `None` if the graph is too large to draw whole.
    pub fn axes(&self) -> Option<&Axes> {
        self.axes.as_ref()
    }

    pub fn distances(&self) -> Option<&Distances> {
        self.measured.as_deref()
    }

    pub(crate) fn state_of(&self, board: &Board) -> Option<usize> {
        Some(self.graph.as_ref()?.state(board))
    }

    pub(crate) fn board_in(&self, state: usize) -> Option<Board> {
        Some(self.shape.with_tails(&self.graph.as_ref()?.tails(state)).board().clone())
    }

    /// What the first few `moves` reach from `board`, or with `None` as much as can be drawn.
    pub(crate) fn part(&self, board: &Board, moves: Option<usize>) -> Option<Part> {
        let axes = self.axes()?;
        Some(match moves {
            None if axes.whole().components <= MAX_DRAWN_COMPONENTS => axes.whole(),
            _ => axes.reached(self.state_of(board)?, moves.unwrap_or(self.moves())),
        })
    }

    /// A state's fewest moves to the goal, if it can get there and they have been listed.
    pub(crate) fn distance_from(&self, state: usize) -> Option<usize> {
        self.distances()?.by_state.get(state).copied()?.map(usize::from)
    }

    pub fn distance(&self, board: &Board) -> Option<usize> {
        self.distance_from(self.state_of(board)?)
    }

    /// The most moves that any arrangement takes.
    pub fn worst(&self) -> Option<usize> {
        Some(self.distances()?.counts.len() - 1)
    }

    /// Whether it is among the sample of the arrangements that take the most.
    pub(crate) fn is_known_hardest(&self, board: &Board) -> bool {
        let sample = self.measured.as_ref().map_or(&[][..], |measured| &measured.hardest);
        self.state_of(board).is_some_and(|state| sample.contains(&state))
    }

    /// The tails of an arrangement that takes the most: another than `now`, if there is another.
    pub(crate) fn hardest(&self, now: &Board, random: &mut Random) -> Option<Vec<Cell>> {
        let graph = self.graph.as_ref()?;
        let mut hardest = self.measured.as_ref()?.hardest.clone();
        if hardest.len() > 1 {
            hardest.retain(|&state| state != graph.state(now));
        }
        Some(graph.tails(hardest[random.below(hardest.len())]).to_vec())
    }

    /// A solution with its longest edges first, so that a camera that follows it only comes closer.
    pub(crate) fn as_descent(&self, solution: &[MoveId]) -> Vec<MoveId> {
        let Some(axes) = self.axes() else { return solution.to_vec() };
        let along = |axis: usize| {
            solution.iter().copied().filter(move |&id| axes.step(id).ilog2() as usize == axis)
        };
        (0..axes.axis_moves().len()).rev().flat_map(along).collect()
    }

    pub fn has_tour(&self) -> bool {
        let dimensions = self.axes().map_or(0, |axes| axes.axis_moves().len());
        (1..=MAX_TOURED_DIMENSIONS).contains(&dimensions)
    }

    /// A board too large to draw is not examined, and may have some.
    pub fn may_have_loops(&self) -> bool {
        self.axes().is_none_or(|axes| axes.axis_moves().len() < self.moves())
    }

    /// The reflected Gray code: moves that visit every corner of a component once and come home.
    /// Step n goes along the axis of n's lowest set bit.
    pub(crate) fn gray_tour(&self) -> Option<Vec<MoveId>> {
        let axes = self.axes().filter(|_| self.has_tour())?.axis_moves();
        // The last step closes the loop along the last axis.
        let step = |number: usize| axes[(number.trailing_zeros() as usize).min(axes.len() - 1)];
        Some((1..=1 << axes.len()).map(step).collect())
    }
}
