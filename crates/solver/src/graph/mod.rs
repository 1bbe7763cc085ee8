//! The graph of a small board: a corner for each arrangement, an edge for each move.

mod breadth_first;
mod routes;

use crate::puzzle::Cell;
use crate::{Bits, Board, Puzzle, Stopped, Watcher, dials};
use alloc::vec::Vec;
pub use breadth_first::Distances;
pub use routes::{Routes, RoutesError, shortest_routes};

/// Why a graph or its distances are not given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum GraphError {
    #[error("Distances are counted for up to 25 coins, and this board has {0}.")]
    TooLarge(usize),
    #[error("The graph is for coins with two faces, and this board has dials.")]
    Dials,
    #[error(
        "Distances on dials are counted for up to 20,000,000 arrangements that can be solved, and this board has more."
    )]
    TooManyArrangements,
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// How many arrangements take 0, 1, 2, … moves to reach the goal, with any number of faces.
///
/// The limit is 25 coins, or on dials 20,000,000 arrangements that can be solved.
///
/// ```
/// use coincube_solver::{Board, Goal, Puzzle, Rule, count_distances};
///
/// let puzzle = Puzzle::new(Board::new(1, 2)?.with_faces(3)?, &Rule::SINGLE, false, Goal::Heads)?;
/// assert_eq!(count_distances(&puzzle, &mut ())?, [1, 2, 3, 2, 1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count_distances(
    puzzle: &Puzzle,
    watcher: &mut dyn Watcher,
) -> Result<Vec<usize>, GraphError> {
    if puzzle.board().has_dials() {
        return Ok(dials::census(puzzle, watcher)?.counts);
    }
    Ok(StateGraph::new(puzzle)?.distances(watcher)?.counts)
}

/// Arrangements as numbers: bit `i` of a state says that the `i`th coin shows tails.
///
/// ```
/// use coincube_solver::{Board, Goal, Puzzle, Rule, StateGraph};
///
/// let puzzle = Puzzle::new(Board::new(3, 3)?, &Rule::default(), false, Goal::Heads)?;
/// let graph = StateGraph::new(&puzzle)?;
/// assert_eq!(graph.distances(&mut ())?.counts, [1, 8, 28, 46, 35, 10]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StateGraph {
    /// The cell of each coin.
    cells: Vec<Cell>,
    /// How many cells the board has, holes included.
    board_cells: usize,
    edges: Vec<usize>,
    goals: Vec<usize>,
    /// A basis for the sums of moves, each with a highest bit that no later one has.
    basis: Vec<usize>,
}

impl StateGraph {
    /// The most coins that a graph may have.
    pub const MAX_COINS: usize = 25;

    /// The graph of a puzzle's shape, rule and goal. It is for two faces.
    pub fn new(puzzle: &Puzzle) -> Result<Self, GraphError> {
        if puzzle.board().has_dials() {
            return Err(GraphError::Dials);
        }
        let cells = puzzle.board().coins().to_vec();
        if cells.len() > Self::MAX_COINS {
            return Err(GraphError::TooLarge(cells.len()));
        }
        let goals = puzzle.goal_boards().iter().map(|goal| pack(&cells, goal.tails())).collect();

        let moves = puzzle.moves();
        let mut edges = Vec::new();
        let mut basis = Vec::new();
        for id in 0..moves.all().len() {
            let edge = pack(&cells, &moves.effect(&[id]));
            edges.push(edge);
            let rest = reduce(&basis, edge);
            if rest != 0 {
                basis.push(rest);
            }
        }
        Ok(Self { cells, board_cells: puzzle.board().cells(), edges, goals, basis })
    }

    /// How many coins there are. There are 2^coins states.
    pub fn coins(&self) -> usize {
        self.cells.len()
    }

    /// For each move, the bits that it changes.
    pub fn edges(&self) -> &[usize] {
        &self.edges
    }

    /// The states that meet the goal.
    pub fn goals(&self) -> &[usize] {
        &self.goals
    }

    /// The state that a board of this shape shows.
    pub fn state(&self, board: &Board) -> usize {
        pack(&self.cells, board.tails())
    }

    /// The cells that show tails in `state`.
    pub fn tails(&self, state: usize) -> Bits {
        let coins = (0..self.coins()).filter(|coin| (state >> coin) & 1 == 1);
        Bits::from_ones(self.board_cells, coins.map(|coin| self.cells[coin]))
    }

    /// The least state that `state` can reach: the same for all on one component.
    pub fn component(&self, state: usize) -> usize {
        reduce(&self.basis, state)
    }

    /// How far every state is from the goal, by a breadth-first search.
    pub fn distances(&self, watcher: &mut dyn Watcher) -> Result<Distances, Stopped> {
        // Two goals may share a component, but this is only for showing progress.
        let most_reached = self.goals.len() << self.basis.len();
        breadth_first::distances(self.coins(), &self.edges, &self.goals, most_reached, watcher)
    }
}

/// A set of cells as a state, with a bit for each of `coins`.
fn pack(coins: &[Cell], set: &Bits) -> usize {
    let mut state = 0;
    for (bit, &cell) in coins.iter().enumerate() {
        state |= usize::from(set.get(cell)) << bit;
    }
    state
}

/// The least number that `state` plus some of `basis` can make.
fn reduce(basis: &[usize], mut state: usize) -> usize {
    for vector in basis {
        // Adding a vector lowers the state just when it clears the vector's highest bit.
        state = state.min(state ^ vector);
    }
    state
}
