//! Every shortest route from one arrangement to the goal, on a board of any size.
//!
//! **Problem.** Find the corners and edges of the state graph that lie on a shortest route.
//!
//! **Idea.** Moves commute, so a shortest route is a shortest solution in some order. The routes of
//! one solution of d moves fill a d-cube, with a corner for each subset of its moves, and the
//! answer is the union of those cubes. The solutions come from a depth-first search: some move must
//! turn each wrong coin, so branch on the wrong coin with the fewest moves left, and bar each move
//! from the branches after its own, so that no solution is met twice. Wrong coins that share no
//! move each need one of their own, which bounds the depth still to go.
//!
//! **Guarantee.** Exact. The depth starts at a proved lower bound and rises by one, so the first
//! depth with a solution is the least.
//!
//! **Cost.** At worst b^d nodes, where b moves pass through a coin. The limit on corners keeps d to
//! its logarithm.

use crate::watch::{SubtaskWatcher, report};
use crate::{Answer, Bits, Effort, Moves, Puzzle, Stopped, Watcher, solve};
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{vec, vec::Vec};

/// A long list of moves could otherwise join every corner to every other.
const MAX_EDGES_PER_CORNER: usize = 8;
const NODES_PER_REPORT: usize = 4096;

/// The part of a state graph that lies on shortest routes. Corner 0 is the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Routes {
    /// For each corner, the moves of one shortest way to it from the start.
    pub corners: Vec<Vec<usize>>,
    /// Each edge as `[from, move, to]`, where `to` is one move nearer the goal.
    pub edges: Vec<[usize; 3]>,
    /// How many different sets of moves are shortest solutions.
    pub solutions: usize,
}

/// Why [`shortest_routes`] gives none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum RoutesError {
    #[error("No solution, so no route leads to the goal.")]
    Unsolvable,
    #[error("The routes are at least {0} moves long, and have too many corners.")]
    TooLong(usize),
    #[error("The routes are {0} moves long, and have too many corners or edges.")]
    TooMany(usize),
    #[error("Stopped before the end.")]
    Stopped,
    #[error("Routes are for coins with two faces, and this board has dials.")]
    Dials,
}

impl From<Stopped> for RoutesError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

/// Every shortest route to the goal, unless they have more than `most_corners` corners, or more
/// than eight times as many edges. It is for two faces.
///
/// ```
/// use coincube_solver::{Goal, Puzzle, shortest_routes};
///
/// let puzzle = Puzzle::new("TTT".parse()?, &"single".parse()?, false, Goal::Heads)?;
/// let routes = shortest_routes(&puzzle, 100, &mut ())?;
/// assert_eq!((routes.corners.len(), routes.edges.len()), (8, 12));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn shortest_routes(
    puzzle: &Puzzle,
    most_corners: usize,
    watcher: &mut dyn Watcher,
) -> Result<Routes, RoutesError> {
    if puzzle.board().has_dials() {
        return Err(RoutesError::Dials);
    }
    let answer = solve(puzzle, Effort::Standard, &mut SubtaskWatcher::new(watcher, 0, 1));
    let Answer::Solvable(solution) = answer else { return Err(RoutesError::Unsolvable) };
    let mut search = RouteSearch::new(puzzle.moves(), most_corners, watcher);
    let mut length = solution.lower_bound;
    while search.union.solutions == 0 {
        let corners_of_one_solution = 2_usize.checked_pow(length as u32);
        if corners_of_one_solution.is_none_or(|corners| corners > most_corners) {
            return Err(RoutesError::TooLong(length));
        }
        for goal in puzzle.goal_boards() {
            search.wrong = goal.tails().xor(puzzle.board().tails());
            search.branch(length)?;
        }
        length += 1;
    }
    Ok(search.union.into_routes())
}

struct RouteSearch<'a> {
    moves: &'a Moves,
    /// The most coins that any move turns.
    widest: usize,
    wrong: Bits,
    chosen: Vec<usize>,
    /// Moves that are chosen, or that an earlier branch has covered.
    is_barred: Vec<bool>,
    /// For each move, the last node at which the bound counted a coin that it turns.
    claimed_at: Vec<usize>,
    nodes: usize,
    /// The branches of the root that are done, and how many it has.
    progress: (usize, usize),
    union: JoinedCubes,
    most_corners: usize,
    watcher: &'a mut dyn Watcher,
}

impl<'a> RouteSearch<'a> {
    fn new(moves: &'a Moves, most_corners: usize, watcher: &'a mut dyn Watcher) -> Self {
        let count = moves.all().len();
        Self {
            moves,
            widest: moves.all().iter().map(|each| each.cells.len()).max().unwrap_or(0),
            wrong: Bits::zeros(0),
            chosen: Vec::new(),
            is_barred: vec![false; count],
            claimed_at: vec![0; count],
            nodes: 0,
            progress: (0, 1),
            union: JoinedCubes::default(),
            most_corners,
            watcher,
        }
    }

    /// Adds every solution that extends the chosen moves by `left` more.
    fn branch(&mut self, left: usize) -> Result<(), RoutesError> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_REPORT) {
            report(self.watcher, self.progress.0, self.progress.1)?;
        }
        if self.wrong.is_zero() {
            return self.add_solution();
        }
        let Some(coin) = self.tightest_coin(left) else { return Ok(()) };
        let branches: Vec<usize> = self.open_moves(coin).collect();
        for (place, &id) in branches.iter().enumerate() {
            if self.chosen.is_empty() {
                self.progress = (place, branches.len());
            }
            self.is_barred[id] = true;
            self.chosen.push(id);
            self.play(id);
            self.branch(left - 1)?;
            self.play(id);
            self.chosen.pop();
        }
        for id in branches {
            self.is_barred[id] = false;
        }
        Ok(())
    }

    fn play(&mut self, id: usize) {
        for &cell in &self.moves.all()[id].cells {
            self.wrong.toggle(cell);
        }
    }

    fn open_moves(&self, coin: usize) -> impl Iterator<Item = usize> + '_ {
        self.moves.through(coin).iter().copied().filter(|&id| !self.is_barred[id])
    }

    /// The wrong coin with the fewest open moves. `None` if `left` moves cannot be enough.
    fn tightest_coin(&mut self, left: usize) -> Option<usize> {
        if self.wrong.count() > left * self.widest {
            return None;
        }
        let mut needed = 0;
        for coin in self.wrong.ones() {
            if self.open_moves(coin).all(|id| self.claimed_at[id] != self.nodes) {
                needed += 1;
                for &id in self.moves.through(coin) {
                    self.claimed_at[id] = self.nodes;
                }
            }
        }
        if needed > left {
            return None;
        }
        self.wrong.ones().min_by_key(|&coin| self.open_moves(coin).count())
    }

    fn add_solution(&mut self) -> Result<(), RoutesError> {
        self.union.add_cube(self.moves, &self.chosen);
        let most_edges = self.most_corners.saturating_mul(MAX_EDGES_PER_CORNER);
        if self.union.corners.len() > self.most_corners || self.union.edges.len() > most_edges {
            return Err(RoutesError::TooMany(self.chosen.len()));
        }
        Ok(report(self.watcher, self.progress.0, self.progress.1)?)
    }
}

/// The cubes of the solutions so far, joined where they reach the same arrangement.
#[derive(Default)]
struct JoinedCubes {
    /// Each corner's number, by the cells that differ from the start.
    numbers: BTreeMap<Vec<usize>, usize>,
    corners: Vec<Vec<usize>>,
    edges: BTreeSet<[usize; 3]>,
    solutions: usize,
}

impl JoinedCubes {
    fn add_cube(&mut self, moves: &Moves, solution: &[usize]) {
        self.solutions += 1;
        let mut corner_of_subset = Vec::new();
        for subset in 0..1_usize << solution.len() {
            let places = || (0..solution.len()).filter(|place| subset >> place & 1 == 1);
            let played: Vec<usize> = places().map(|place| solution[place]).collect();
            let changed = moves.effect(&played).to_vec();
            let corner = *self.numbers.entry(changed).or_insert(self.corners.len());
            if corner == self.corners.len() {
                self.corners.push(played);
            }
            corner_of_subset.push(corner);
            for place in places() {
                let before = corner_of_subset[subset ^ (1 << place)];
                self.edges.insert([before, solution[place], corner]);
            }
        }
    }

    fn into_routes(self) -> Routes {
        let edges = self.edges.into_iter().collect();
        Routes { corners: self.corners, edges, solutions: self.solutions }
    }
}
