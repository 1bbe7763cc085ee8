//! How large a picture of a board is, and where in it the coins go.

use super::svg::CELL;
use super::table::Table;

/// The room for row numbers, and for column letters.
const LABEL_ROOM: usize = 60;
const MARGIN: usize = 20;
/// A picture no larger than this is saved as a PNG of exactly twice its size.
const MAX_SIDE_PIXELS: usize = 2000;
/// A very long board outgrows that limit before its coins become specks.
const MIN_CELL_PIXELS: usize = 10;

/// Lengths are in the picture's units.
pub(super) struct Frame {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
    cell_pixels: usize,
}

impl Frame {
    pub fn bare(table: Table) -> Self {
        Self::around(table, 0, 0)
    }

    pub fn labelled(table: Table) -> Self {
        Self::around(table, LABEL_ROOM, MARGIN)
    }

    pub fn unlabelled(table: Table) -> Self {
        Self::around(table, MARGIN, MARGIN)
    }

    /// Puts every cell on whole pixels, so that coins with the same face have the same pixels.
    /// A large PNG is then a tenth of the size, and is compressed in half the time.
    pub fn in_whole_pixels(table: Table) -> Self {
        let frame = Self::around(table, CELL, CELL);
        let cells = frame.width.max(frame.height) / CELL;
        Self { cell_pixels: (MAX_SIDE_PIXELS / cells).max(MIN_CELL_PIXELS), ..frame }
    }

    fn around(table: Table, label_room: usize, margin: usize) -> Self {
        // A ring carries its own names.
        let left = if table.pitch().is_some() { label_room } else { margin };
        let top = left;
        let width = left + table.size().x as usize + margin;
        let height = top + table.size().y as usize + margin;
        Self { left, top, width, height, cell_pixels: CELL }
    }

    /// The width and the height.
    pub fn pixels(&self) -> (usize, usize) {
        (self.width * self.cell_pixels / CELL, self.height * self.cell_pixels / CELL)
    }
}
