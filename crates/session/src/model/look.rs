//! What a puzzle's coins are drawn as, and so what they are called.

use coincube_solver::{Face, Moves, RuleKind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Coins,
    /// Tails is a lamp that is on.
    Lamps,
    /// With their number of positions.
    Dials(usize),
}

impl Look {
    pub fn of(moves: &Moves) -> Self {
        match moves.rule().kind() {
            _ if moves.shape().has_dials() => Self::Dials(moves.shape().faces()),
            RuleKind::Switches(_) => Self::Lamps,
            _ => Self::Coins,
        }
    }

    /// Someone who copies Lights Out into the Solver is looking at lamps.
    pub fn in_solver(moves: &Moves) -> Self {
        match (Self::of(moves), moves.rule().kind()) {
            (Self::Coins, RuleKind::Plus) => Self::Lamps,
            (look, _) => look,
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Coins => "coin",
            Self::Lamps => "lamp",
            Self::Dials(_) => "dial",
        }
    }

    /// As in "heads", "on" or "3". On dials, tails is the last position.
    pub fn face(self, face: Face) -> String {
        match (self, face) {
            (Self::Coins, _) => face.name().into(),
            (Self::Lamps, Face::Heads) => "off".into(),
            (Self::Lamps, Face::Tails) => "on".into(),
            (Self::Dials(_), Face::Heads) => "0".into(),
            (Self::Dials(faces), Face::Tails) => (faces - 1).to_string(),
        }
    }

    /// The word for a position, which is a number from 0.
    pub fn position(self, position: usize) -> String {
        match self {
            Self::Dials(_) => position.to_string(),
            _ => self.face(if position == 0 { Face::Heads } else { Face::Tails }),
        }
    }
}
