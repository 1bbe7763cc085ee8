//! What a puzzle's coins are drawn as, and so what they are called.

use coincube_draw::picture::Table;
use coincube_solver::{Board, Face, Moves, Rule, RuleKind};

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
        Self::under(moves.rule(), moves.shape().faces(), false)
    }

    pub fn in_solver(moves: &Moves) -> Self {
        Self::under(moves.rule(), moves.shape().faces(), true)
    }

    pub(crate) fn under(rule: &Rule, faces: usize, is_in_solver: bool) -> Self {
        match rule.kind() {
            _ if faces > 2 => Self::Dials(faces),
            RuleKind::Switches(_) => Self::Lamps,
            // Someone who copies Lights Out into the Solver is looking at lamps.
            RuleKind::Plus if is_in_solver => Self::Lamps,
            _ => Self::Coins,
        }
    }

    /// How to draw `board` in this look.
    pub fn table(self, board: &Board, wraps: bool) -> Table<'_> {
        Table::new(board, wraps).with_lamps(self == Self::Lamps)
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
