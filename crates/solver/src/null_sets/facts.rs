//! Rank and nullity.

use crate::dials::{Elimination, Equations};
use crate::gf2::{Echelon, System};
use crate::{Count, Moves};

/// The counts that describe a shape under a rule.
///
/// ```
/// use coincube_solver::{Board, Facts, Moves, Rule};
///
/// let facts = Facts::of(&Moves::new(&Board::new(3, 3)?, &Rule::default(), false)?);
/// assert_eq!((facts.coins, facts.moves, facts.rank, facts.nullity()), (9, 8, 7, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Facts {
    /// How many coins there are.
    pub coins: usize,
    /// How many different moves there are.
    pub moves: usize,
    /// How many moves are independent. Where the number of faces is prime, that to the power
    /// `rank` arrangements can reach any one goal.
    ///
    /// Otherwise it is the least rank modulo a prime that divides the number of faces. More
    /// arrangements than that may then reach a goal, and only `null_sets` and `classes` count.
    pub rank: usize,
    /// How many faces each coin has.
    pub faces: usize,
    /// How many combinations of presses change nothing, the empty one included.
    pub null_sets: Count,
    /// One arrangement in this many can reach any one goal.
    pub classes: Count,
}

impl Facts {
    /// Computes the counts by elimination.
    pub fn of(moves: &Moves) -> Self {
        let system = System::whole(moves, None);
        let (coins, faces) = (system.cells.len(), moves.shape().faces());
        let moves = system.moves.len();
        if faces == 2 {
            let rank = Echelon::new(&system).rank();
            let [null_sets, classes] = [moves, coins].map(|all| Count::power(2, all - rank));
            return Self { coins, moves, rank, faces, null_sets, classes };
        }
        let equations = Equations::of(&system, faces);
        let elimination = Elimination::new(&equations);
        let (null_sets, classes) = (elimination.null_sets(&equations), elimination.span.classes());
        Self { coins, moves, rank: elimination.span.rank(), faces, null_sets, classes }
    }

    /// How many null sets are independent: the fewest whose combinations give all the others.
    pub fn nullity(self) -> usize {
        self.moves - self.rank
    }

    /// Whether every arrangement has exactly one solution.
    pub fn is_perfect(self) -> bool {
        self.coins == self.rank && self.moves == self.rank
    }
}
