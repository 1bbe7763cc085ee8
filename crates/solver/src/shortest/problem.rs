//! A puzzle as a decoder sees it: a code, and a coset for each way to meet the goal.
//!
//! Moves have two numberings. The *board's* is that of [`Moves`], which callers see. The *system's*
//! follows a sweep across the board, and is the order of the trellis.

use super::trellis::Trellis;
use crate::gf2::{Echelon, System};
use crate::{Bits, Moves};

/// The parity checks of a puzzle. They do not depend on how its coins lie.
pub(super) struct Code<'a> {
    pub moves: &'a Moves,
    /// A move that the system leaves out, in the board's numbering.
    pub banned: Option<usize>,
    pub system: System,
    pub echelon: Echelon,
    /// The width of the trellis in the system's order, unless a beam could not hold its states.
    pub trellis_width: Option<u32>,
}

impl<'a> Code<'a> {
    pub fn new(moves: &'a Moves, banned: Option<usize>) -> Self {
        let system = System::whole(moves, banned);
        let echelon = Echelon::new(&system);
        let trellis_width = Trellis::sparse(&system).map(|trellis| trellis.width());
        Self { moves, banned, system, echelon, trellis_width }
    }

    pub fn move_count(&self) -> usize {
        self.system.moves.len()
    }

    /// The number of independent null sets. A coset has two to this power solutions.
    pub fn dimension(&self) -> usize {
        self.echelon.dependent.len()
    }

    pub fn is_no_wider_than(&self, bits: u32) -> bool {
        self.trellis_width.is_some_and(|width| width <= bits)
    }

    /// A set of the system's moves, in the board's numbering.
    pub fn on_board(&self, set: &Bits) -> Bits {
        self.moves.set(&self.system.ids_of(set))
    }

    /// A set of the board's moves, in the system's numbering.
    pub fn in_system(&self, set: &Bits) -> Bits {
        let ids = &self.system.ids;
        let members = (0..ids.len()).filter(|&index| set.get(ids[index]));
        Bits::from_ones(ids.len(), members)
    }

    /// The system's coins that the board's moves `played` turn over.
    pub fn syndrome_of(&self, played: &[usize]) -> Bits {
        self.system.coins_of(&self.moves.effect(played))
    }
}

/// Tells a puzzle's cosets apart. Only the goal "either" has two.
#[derive(Clone, Copy)]
pub(super) struct CosetId(pub usize);

/// The solutions that meet the goal in one way.
pub(super) struct Coset {
    pub id: CosetId,
    /// The system's coins that must change.
    pub syndrome: Bits,
    /// The solution that elimination gave, in the system's numbering.
    pub representative: Bits,
}
