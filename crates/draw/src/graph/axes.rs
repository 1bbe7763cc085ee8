//! Moves as axes.
//!
//! **Idea.** Take the moves in order, and make an axis of each that the earlier ones cannot imitate.
//! An arrangement's *address* has a bit for each axis, which says whether that move lies between it
//! and the goal. An axis move changes one bit, so each component is exactly a cube. Any other move
//! changes the same few bits from every corner: it is a diagonal, and with those axes it makes a null
//! set. Single coins complete the basis, and their bits of an address number the component.
//!
//! **Cost.** Gaussian elimination on machine words: moves × coins steps.

use super::{Corner, MoveId};
use coincube_solver::StateGraph;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Axes {
    /// The state at address 0.
    goal: usize,
    /// For each bit of an address, the coins that it turns.
    coins_of_bit: Vec<usize>,
    /// For each coin, the bits of an address that turn it alone.
    bits_of_coin: Vec<usize>,
    /// For each move, the bits of an address that it changes.
    steps: Vec<usize>,
    /// The move along each axis, in rising order.
    axis_moves: Vec<MoveId>,
}

/// The corners with a run of addresses, joined by the first few moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    /// The address of corner 0.
    first: usize,
    pub moves: usize,
    pub dimensions: usize,
    pub components: usize,
}

impl Part {
    pub fn corners(self) -> usize {
        self.components << self.dimensions
    }
}

#[derive(Default)]
struct Elimination {
    basis: Vec<usize>,
    /// Sums of the basis as (coins, bits), each with a highest coin that no later one has.
    rows: Vec<(usize, usize)>,
}

impl Elimination {
    /// The bits that turn `coins`. If there are none yet, `coins` gets a new bit of its own.
    fn bits_for(&mut self, coins: usize) -> usize {
        let mut rest = coins;
        let mut bits = 0;
        for &(row_coins, row_bits) in &self.rows {
            if rest ^ row_coins < rest {
                rest ^= row_coins;
                bits ^= row_bits;
            }
        }
        if rest == 0 {
            return bits;
        }
        let new_bit = 1 << self.basis.len();
        self.basis.push(coins);
        self.rows.push((rest, bits ^ new_bit));
        new_bit
    }
}

impl Axes {
    pub fn new(graph: &StateGraph) -> Self {
        let mut elimination = Elimination::default();
        let mut steps = Vec::new();
        let mut axis_moves = Vec::new();
        for (id, &coins) in graph.edges().iter().enumerate() {
            steps.push(elimination.bits_for(coins));
            if elimination.basis.len() > axis_moves.len() {
                axis_moves.push(id);
            }
        }
        let bits_of_coin = (0..graph.coins()).map(|coin| elimination.bits_for(1 << coin)).collect();
        let goal = graph.goals()[0];
        Self { goal, coins_of_bit: elimination.basis, bits_of_coin, steps, axis_moves }
    }

    pub fn coins(&self) -> usize {
        self.bits_of_coin.len()
    }

    /// The move along each axis.
    pub fn axis_moves(&self) -> &[MoveId] {
        &self.axis_moves
    }

    pub fn is_diagonal(&self, id: MoveId) -> bool {
        self.axis_moves.binary_search(&id).is_err()
    }

    /// The bits of a corner's number that a move changes.
    pub fn step(&self, id: MoveId) -> usize {
        self.steps[id]
    }

    /// Every component, with the goal's first.
    pub fn whole(&self) -> Part {
        let dimensions = self.axis_moves.len();
        let components = 1 << (self.coins() - dimensions);
        Part { first: 0, moves: self.steps.len(), dimensions, components }
    }

    /// What the first few `moves` can reach from `state`.
    pub fn reached(&self, state: usize, moves: usize) -> Part {
        let dimensions = self.axis_moves.partition_point(|&id| id < moves);
        let first = self.address(state) >> dimensions << dimensions;
        Part { first, moves, dimensions, components: 1 }
    }

    pub fn state_at(&self, part: Part, corner: Corner) -> usize {
        self.goal ^ sum(&self.coins_of_bit, part.first + corner)
    }

    /// The state at every corner.
    pub fn states(&self, part: Part) -> Vec<usize> {
        let mut states = vec![self.state_at(part, 0)];
        for coins in &self.coins_of_bit[..part.corners().ilog2() as usize] {
            for corner in 0..states.len() {
                states.push(states[corner] ^ coins);
            }
        }
        states
    }

    pub fn corner_of(&self, part: Part, state: usize) -> Option<Corner> {
        self.address(state).checked_sub(part.first).filter(|&corner| corner < part.corners())
    }

    fn address(&self, state: usize) -> usize {
        sum(&self.bits_of_coin, state ^ self.goal)
    }
}

/// The sum mod 2 of the vectors that the bits of `chosen` pick.
fn sum(vectors: &[usize], chosen: usize) -> usize {
    let picked = vectors.iter().enumerate().filter(|(place, _)| chosen >> place & 1 == 1);
    picked.fold(0, |sum, (_, vector)| sum ^ vector)
}
