//! Why three squares fail with a forced flip, as pictures on the cube.

use crate::model::Corner;
use crate::model::painting::Colouring;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ProofStep {
    pub title: &'static str,
    pub text: &'static str,
    picture: Picture,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Picture {
    /// These corners have key 0, and those that they serve are ringed.
    Serving(&'static [Corner]),
    /// Corner 0 is ringed, and its neighbours have a key each.
    OnceEach,
}

/// The two proofs, one after the other.
pub const PROOF_STEPS: [ProofStep; 6] = [
    ProofStep {
        title: "One corner",
        text: "Proof by counting. A corner painted with key 0 serves only its three neighbours.",
        picture: Picture::Serving(&[0]),
    },
    ProofStep {
        title: "Two corners",
        text: "Two corners serve at most six of the eight. The other two cannot reach key 0.",
        picture: Picture::Serving(&[0, 7]),
    },
    ProofStep {
        title: "9 > 8",
        text: "So each key needs at least three corners. Three keys need 9, and the cube has 8.",
        picture: Picture::Serving(&[0, 7, 3]),
    },
    ProofStep {
        title: "Once each",
        text: "Proof by dividing. A corner has three neighbours and needs three keys, \
               so it sees each key exactly once.",
        picture: Picture::OnceEach,
    },
    ProofStep {
        title: "Threes",
        text: "So the corners with key 0 must split all eight into threes, with none served twice.",
        picture: Picture::Serving(&[1]),
    },
    ProofStep {
        title: "8 ÷ 3",
        text: "But 8 ÷ 3 is not a whole number: two are always left over. \
               No plan works with a forced flip.",
        picture: Picture::Serving(&[1, 6]),
    },
];

impl ProofStep {
    pub fn colouring(&self) -> Colouring {
        let key_at = |corner: Corner| match self.picture {
            Picture::Serving(corners) => corners.contains(&corner).then_some(0),
            Picture::OnceEach => corner.is_power_of_two().then(|| corner.ilog2() as u8),
        };
        Colouring::default().with_paint((0..8).map(key_at))
    }

    /// The corners that the text points at.
    pub fn ringed(&self) -> Vec<Corner> {
        let colouring = self.colouring();
        let is_served = |&corner: &Corner| !colouring.lacking(corner).contains(&0);
        match self.picture {
            Picture::Serving(_) => (0..8).filter(is_served).collect(),
            Picture::OnceEach => vec![0],
        }
    }
}
