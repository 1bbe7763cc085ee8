//! The rotations and reflections of a grid or a ring.

use super::{Board, Cell, Grid, Moves, Offset, Place};
use alloc::{vec, vec::Vec};

/// A rotation or reflection of whatever the coins lie on: a square grid has 8, a hexagonal grid
/// 12, and a ring twice its length.
///
/// ```
/// use coincube_solver::{Board, Isometry, Moves, Rule};
///
/// let ring = Moves::new(&Board::new(1, 6)?, &Rule::default(), true)?;
/// let sixth = Isometry::all(&ring)[1];
/// assert_eq!((sixth.is_reflection(), sixth.degrees()), (false, 60.0));
/// assert_eq!(sixth.apply(&ring, &[5]), Some(vec![0]));
///
/// let square = Moves::new(&Board::new(4, 4)?, &Rule::default(), false)?;
/// let left_right = Isometry::all(&square)[4];
/// let image = left_right.apply(&square, &[square.named("Db2").unwrap()]).unwrap();
/// assert_eq!(square.names(&image), ["Uc2"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Isometry {
    /// Whether it swaps left and right, before it turns.
    is_reflection: bool,
    /// Clockwise, in parts of a whole turn.
    turns: usize,
    parts: usize,
}

impl Isometry {
    /// The identity, the other rotations in order, and then the reflections.
    ///
    /// On a square grid, 1 to 3 are the clockwise quarter turns. The mirrors of 4 to 7 lie along
    /// `|`, `/`, `—` and `\`.
    pub fn all(moves: &Moves) -> Vec<Self> {
        let shape = moves.shape();
        Self::in_parts(if moves.is_ring() { shape.columns() } else { shape.grid().turns() })
    }

    pub(crate) fn in_parts(parts: usize) -> Vec<Self> {
        (0..2 * parts).map(|at| Self::new(at >= parts, at % parts, parts)).collect()
    }

    fn new(is_reflection: bool, turns: usize, parts: usize) -> Self {
        Self { is_reflection, turns, parts }
    }

    /// Whether it is a reflection and not a rotation.
    pub fn is_reflection(self) -> bool {
        self.is_reflection
    }

    /// How far it turns, or how far its mirror is from upright. Both are clockwise.
    pub fn degrees(self) -> f32 {
        let whole = if self.is_reflection { 180 } else { 360 };
        (whole * self.turns) as f32 / self.parts as f32
    }

    /// The image of `set`, or `None` if the shape lacks this symmetry or the rule lacks a move.
    /// A ring is taken to start at the top, and to run clockwise.
    pub fn apply(self, moves: &Moves, set: &[usize]) -> Option<Vec<usize>> {
        let shape = moves.shape();
        let cell_images =
            if moves.is_ring() { self.round_ring(shape)? } else { self.on_shape(shape)? };
        image_of(moves, set, &cell_images)
    }

    /// Where each coin goes, or `None` if one would miss the shape.
    fn on_shape(self, shape: &Board) -> Option<Vec<Cell>> {
        let places: Vec<Place> = shape.coins().ones().map(|cell| shape.place(cell)).collect();
        // The shape turns within the box around its coins, so empty margins do not matter.
        let top = places.first()?.0;
        let left = places.iter().map(|&(_, column)| column).min()?;
        let mut images = vec![0; shape.cells()];
        for (cell, (row, column)) in
            shape.coins().ones().zip(self.on_places(shape.grid(), &places)?)
        {
            images[cell] = shape.coin_at(top + row, left + column)?;
        }
        Some(images)
    }

    /// The images of some places, slid up to row 0 and column 0. `None` if `grid` cannot turn so.
    pub(crate) fn on_places(self, grid: Grid, places: &[Place]) -> Option<Vec<Place>> {
        if !(self.turns * grid.turns()).is_multiple_of(self.parts) {
            return None;
        }
        let turns = self.turns * grid.turns() / self.parts;
        let &(first_row, first_column) = places.first()?;
        let image = |&(row, column): &Place| {
            let down = row as isize - first_row as isize;
            let right = column as isize - first_column as isize;
            grid.turned((down, if self.is_reflection { -right } else { right }), turns)
        };
        let images: Vec<Offset> = places.iter().map(image).collect();
        let top = images.iter().map(|&(down, _)| down).min()?;
        let left = images.iter().map(|&(_, right)| right).min()?;
        Some(
            images
                .iter()
                .map(|&(down, right)| (down.abs_diff(top), right.abs_diff(left)))
                .collect(),
        )
    }

    fn round_ring(self, ring: &Board) -> Option<Vec<Cell>> {
        let length = ring.columns();
        let image = |cell: Cell| {
            (if self.is_reflection { length - cell } else { cell } + self.turns) % length
        };
        let images: Vec<Cell> = (0..length).map(image).collect();
        let keeps_coins = ring.coins().ones().all(|cell| ring.coins().get(images[cell]));
        (self.parts == length && keeps_coins).then_some(images)
    }
}

fn image_of(moves: &Moves, set: &[usize], cell_images: &[Cell]) -> Option<Vec<usize>> {
    let mut image = Vec::with_capacity(set.len());
    for &id in set {
        let cells: Vec<Cell> =
            moves.all()[id].cells.iter().map(|&cell| cell_images[cell]).collect();
        // Of switches that do the same, the second goes to the second, and so on.
        let twins_before = moves.all_turning(&moves.all()[id].cells).position(|twin| twin == id)?;
        image.push(moves.all_turning(&cells).nth(twins_before)?);
    }
    image.sort_unstable();
    Some(image)
}
