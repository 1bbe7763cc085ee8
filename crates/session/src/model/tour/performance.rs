//! The trick, performed. The user is the warden, and the two prisoners are played for them.

use crate::model::{Cell, presets};
use coincube_solver::{Bits, Board, Puzzle, Random};
use std::fmt;

const SQUARES: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Performance {
    /// As the warden laid it, or as it came to the second prisoner's device.
    pub(crate) table: Puzzle,
    pub scene: Scene,
}

/// A scene that has a square knows that the key is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    Laying,
    Hiding,
    Hidden(Cell),
    Flipped(Cell),
    Found(Cell),
    /// Only the coins have come, by a link.
    Arrived,
    /// The second prisoner has pointed, where nobody knows if the key is there.
    Pointed,
}

/// All that the second prisoner does. It is given nothing but the coins.
fn reading(board: &Board) -> Cell {
    board.tails().ones().fold(0, |sum, square| sum ^ square)
}

impl Performance {
    pub(super) fn new(board: &str) -> Self {
        Self { table: presets::puzzle(board, "single"), scene: Scene::Laying }
    }

    /// `None` unless `board` is a whole chessboard.
    pub(crate) fn with_coins(&self, board: &Board, scene: Scene) -> Option<Self> {
        let fits = board.same_shape(self.table.board()) && !board.has_dials();
        fits.then(|| Self { table: self.table.with_tails(board.tails()), scene })
    }

    pub(crate) fn shuffled(&self, random: &mut Random) -> Self {
        let tails = Bits::from_ones(SQUARES, (0..SQUARES).filter(|_| random.below(2) == 1));
        Self { table: self.table.with_tails(&tails), scene: Scene::Laying }
    }

    pub fn key(&self) -> Option<Cell> {
        match self.scene {
            Scene::Hidden(key) | Scene::Flipped(key) | Scene::Found(key) => Some(key),
            _ => None,
        }
    }

    /// The coin that the first prisoner has flipped, where that was seen.
    pub fn flip(&self) -> Option<Cell> {
        let (Scene::Flipped(key) | Scene::Found(key)) = self.scene else { return None };
        Some(reading(self.table.board()) ^ key)
    }

    pub fn now(&self) -> Puzzle {
        self.table.after(self.flip().as_slice())
    }

    /// The square that the second prisoner points at.
    pub fn pointed(&self) -> Option<Cell> {
        matches!(self.scene, Scene::Found(_) | Scene::Pointed).then(|| reading(self.now().board()))
    }

    pub fn came_by_link(&self) -> bool {
        matches!(self.scene, Scene::Arrived | Scene::Pointed)
    }

    /// After the warden has tapped a square. Until the first prisoner comes, the key can be moved.
    pub(crate) fn after_tap(&self, square: Cell) -> Self {
        match self.scene {
            Scene::Laying => Self { table: self.table.after(&[square]), scene: Scene::Laying },
            Scene::Hiding | Scene::Hidden(_) => {
                Self { scene: Scene::Hidden(square), ..self.clone() }
            }
            _ => self.clone(),
        }
    }

    /// A warden who does not choose gets the key on `square`.
    pub(crate) fn next_scene(&self, square: Cell) -> Self {
        let scene = match self.scene {
            Scene::Laying => Scene::Hiding,
            Scene::Hiding => Scene::Hidden(square),
            Scene::Hidden(key) => Scene::Flipped(key),
            Scene::Flipped(key) | Scene::Found(key) => Scene::Found(key),
            Scene::Arrived | Scene::Pointed => Scene::Pointed,
        };
        Self { scene, ..self.clone() }
    }
}

impl fmt::Display for Performance {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |cell: Option<Cell>| {
            cell.map(|it| self.table.board().cell_name(it)).unwrap_or_default()
        };
        let [key, flip, pointed] = [self.key(), self.flip(), self.pointed()].map(name);
        match self.scene {
            Scene::Laying => out.write_str("Tap coins to turn them. Make it as hard as you like."),
            Scene::Hiding => out.write_str("Tap the square to hide the key under."),
            Scene::Hidden(_) => {
                write!(out, "The key is under {key}. Both prisoners are still outside.")
            }
            Scene::Flipped(_) => write!(
                out,
                "The first prisoner sees the key, and flips one coin: {flip}. The second has seen nothing."
            ),
            Scene::Found(_) => write!(
                out,
                "The second prisoner looks at the coins, and points at {pointed}. The key is there!"
            ),
            Scene::Arrived => out.write_str(
                "Only these coins came in the link, with no key and no sign of the flip.",
            ),
            Scene::Pointed => write!(
                out,
                "The second prisoner points at {pointed}. Ask the warden if the key is there."
            ),
        }
    }
}
