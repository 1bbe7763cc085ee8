//! Coins on a grid.

use super::names::{parse_place, place_name};
use super::{Grid, MAX_CELLS, MAX_DIALS, MAX_FACES};
use crate::{Bits, counted};
use alloc::{string::String, vec, vec::Vec};

/// The side of a coin that shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// Written `H`.
    Heads,
    /// Written `T`.
    Tails,
}

impl Face {
    /// "heads" or "tails".
    pub fn name(self) -> &'static str {
        match self {
            Self::Heads => "heads",
            Self::Tails => "tails",
        }
    }

    /// The other side of the coin.
    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Heads => Self::Tails,
            Self::Tails => Self::Heads,
        }
    }
}

/// Why a board could not be made or read. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum BoardError {
    #[error("There is no board here: it needs at least one coin.")]
    Empty,
    #[error("A {rows}×{columns} board is too large: the limit is 10,000 cells.")]
    TooLarge { rows: usize, columns: usize },
    #[error("The text is too long: the limit is 1 MiB.")]
    TooLong,
    #[error(
        "Row {row} has {} and the others have {expected}. Use _ to mark a missing coin.",
        counted(*.found, "cell")
    )]
    Ragged { row: usize, found: usize, expected: usize },
    #[error(
        "Found {symbol} at row {row}, column {column}. Use H for heads, T for tails and _ for no coin."
    )]
    Symbol { symbol: String, row: usize, column: usize },
    #[error(
        "The coins at {0} and {1} cannot both lie on a hexagonal grid. Put _ between the coins of a \
         row, and stagger the rows, as in _T_T_/T_H_T/_T_T_."
    )]
    NotStaggered(String, String),
    #[error("The number of faces must be from 2 to 10, not {0}.")]
    Faces(usize),
    #[error("A board of {0} dials is too large: the limit is 1,024.")]
    TooManyDials(usize),
    #[error(
        "Found {symbol} at row {row}, column {column}. With {faces} faces, use the digits 0 to {}, and _ for no dial.",
        .faces - 1
    )]
    Digit { symbol: String, faces: usize, row: usize, column: usize },
}

/// Coins on a grid, holes allowed. Cells are numbered by rows from 0, holes included.
///
/// ```
/// use coincube_solver::{Board, Face};
///
/// let mut board: Board = "HT/_H".parse()?;
/// assert_eq!((board.face(1), board.face(2)), (Some(Face::Tails), None));
/// board.flip(&[0, 1]);
/// assert_eq!(board.to_string(), "TH/_H");
/// # Ok::<(), coincube_solver::BoardError>(())
/// ```
///
/// A coin with more than two faces is a *dial*. Its *position* is a number from 0, which is heads.
///
/// ```
/// let mut dials = coincube_solver::Board::parse_with_faces("012", 3)?;
/// dials.flip(&[1, 2]);
/// assert_eq!((dials.to_string().as_str(), dials.position(1)), ("020", Some(2)));
/// # Ok::<(), coincube_solver::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rows: usize,
    columns: usize,
    coins: Bits,
    tails: Bits,
    grid: Grid,
    faces: usize,
    /// One for each cell. It is empty with two faces, where `tails` says it all.
    positions: Vec<u8>,
}

impl Board {
    /// A full rectangle of heads.
    pub fn new(rows: usize, columns: usize) -> Result<Self, BoardError> {
        Self::from_fn(rows, columns, |_, _| Some(Face::Heads))
    }

    /// A board with `face(row, column)` in each cell, where `None` leaves a hole.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        mut face: impl FnMut(usize, usize) -> Option<Face>,
    ) -> Result<Self, BoardError> {
        let cells = rows.saturating_mul(columns);
        if cells > MAX_CELLS {
            return Err(BoardError::TooLarge { rows, columns });
        }
        let mut coins = Bits::zeros(cells);
        let mut tails = Bits::zeros(cells);
        for cell in 0..cells {
            let Some(face) = face(cell / columns, cell % columns) else { continue };
            coins.toggle(cell);
            if face == Face::Tails {
                tails.toggle(cell);
            }
        }
        if coins.is_zero() {
            return Err(BoardError::Empty);
        }
        Ok(Self {
            rows,
            columns,
            coins,
            tails,
            grid: Grid::Square,
            faces: 2,
            positions: Vec::new(),
        })
    }

    /// A board of coins with this many `faces`, and `position(row, column)` in each cell.
    pub fn from_positions(
        rows: usize,
        columns: usize,
        faces: usize,
        position: impl Fn(usize, usize) -> Option<usize>,
    ) -> Result<Self, BoardError> {
        let heads = |row, column| position(row, column).map(|_| Face::Heads);
        let shape = Self::from_fn(rows, columns, heads)?.with_faces(faces)?;
        let at = |cell: usize| position(cell / columns, cell % columns).unwrap_or(0);
        if let Some(cell) = shape.coins.ones().find(|&cell| at(cell) >= faces) {
            let (row, column) = shape.place(cell);
            let symbol = alloc::format!("{}", at(cell));
            return Err(BoardError::Digit { symbol, faces, row: row + 1, column: column + 1 });
        }
        Ok(shape.with_positions(at))
    }

    /// These coins with another number of faces. One that is past the last position goes to it.
    pub fn with_faces(&self, faces: usize) -> Result<Self, BoardError> {
        if !(2..=MAX_FACES).contains(&faces) {
            return Err(BoardError::Faces(faces));
        }
        if faces > 2 && self.coins.count() > MAX_DIALS {
            return Err(BoardError::TooManyDials(self.coins.count()));
        }
        let kept = |cell| self.position(cell).unwrap_or(0).min(faces - 1);
        Ok(Self { faces, ..self.clone() }.with_positions(kept))
    }

    /// A board of this shape with `position(cell)` on each coin, modulo the number of faces.
    #[must_use]
    pub fn with_positions(&self, mut position: impl FnMut(usize) -> usize) -> Self {
        let mut tails = Bits::zeros(self.cells());
        let mut positions = vec![0; if self.has_dials() { self.cells() } else { 0 }];
        for cell in self.coins.ones() {
            let shown = position(cell) % self.faces;
            if shown != 0 {
                tails.toggle(cell);
            }
            if self.has_dials() {
                positions[cell] = shown as u8;
            }
        }
        Self { tails, positions, ..self.clone() }
    }

    /// How many faces each coin has.
    pub fn faces(&self) -> usize {
        self.faces
    }

    /// Whether the coins have more than two faces.
    pub fn has_dials(&self) -> bool {
        self.faces > 2
    }

    /// What a cell shows as a number, or `None` for a hole. With two faces, tails is 1.
    pub fn position(&self, cell: usize) -> Option<usize> {
        if !self.coins.get(cell) {
            return None;
        }
        Some(if self.has_dials() {
            self.positions[cell].into()
        } else {
            self.tails.get(cell).into()
        })
    }

    /// How many turns take a coin to its position on `target`, which has the same shape.
    pub fn turns_to(&self, target: &Self, cell: usize) -> usize {
        let [from, to] = [self, target].map(|board| board.position(cell).unwrap_or(0));
        (to + self.faces - from) % self.faces
    }

    /// The coins that show something else on `other`, which has the same shape.
    pub fn differences(&self, other: &Self) -> Vec<usize> {
        if !self.has_dials() {
            return self.tails.xor(&other.tails).to_vec();
        }
        self.coins.ones().filter(|&cell| self.position(cell) != other.position(cell)).collect()
    }

    /// A box with heads at every place that `grid` has, starting from its first cell.
    pub fn filled(rows: usize, columns: usize, grid: Grid) -> Result<Self, BoardError> {
        let face = |row, column| grid.aligns((0, 0), (row, column)).then_some(Face::Heads);
        Self::from_fn(rows, columns, face)?.on_grid(grid)
    }

    /// Puts these cells on `grid`. A board is square until it is put on another grid.
    pub fn on_grid(self, grid: Grid) -> Result<Self, BoardError> {
        let board = Self { grid, ..self };
        let stray = board.coins.ones().find(|&cell| !board.has_room_at(cell));
        match stray {
            Some(stray) => Err(BoardError::NotStaggered(
                board.cell_name(board.first_coin()),
                board.cell_name(stray),
            )),
            None => Ok(board),
        }
    }

    /// How the coins are packed.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Whether a coin could lie in this cell. On a hexagonal grid, half of them are between coins.
    pub fn has_room_at(&self, cell: usize) -> bool {
        self.grid == Grid::Square
            || self.grid.aligns(self.place(self.first_coin()), self.place(cell))
    }

    fn first_coin(&self) -> usize {
        self.coins.ones().next().expect("a board has a coin")
    }

    /// The height of the bounding box.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width of the bounding box.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The number of cells, holes included.
    pub fn cells(&self) -> usize {
        self.rows * self.columns
    }

    /// The cells that hold a coin.
    pub fn coins(&self) -> &Bits {
        &self.coins
    }

    /// The cells that show tails, or on dials any position but 0.
    pub fn tails(&self) -> &Bits {
        &self.tails
    }

    /// The row and column of a cell, from 0.
    pub fn place(&self, cell: usize) -> (usize, usize) {
        (cell / self.columns, cell % self.columns)
    }

    /// The cell at a row and column, if a coin lies there.
    pub fn coin_at(&self, row: usize, column: usize) -> Option<usize> {
        if row >= self.rows || column >= self.columns {
            return None;
        }
        let cell = row * self.columns + column;
        self.coins.get(cell).then_some(cell)
    }

    /// The name of a cell, such as `b2`.
    pub fn cell_name(&self, cell: usize) -> String {
        place_name(self.place(cell))
    }

    /// The cell with this name, if a coin lies there.
    pub fn coin_named(&self, name: &str) -> Option<usize> {
        let (row, column) = parse_place(name)?;
        self.coin_at(row, column)
    }

    /// What a cell shows, or `None` for a hole. A dial is heads at 0, and otherwise tails.
    pub fn face(&self, cell: usize) -> Option<Face> {
        if !self.coins.get(cell) {
            return None;
        }
        Some(if self.tails.get(cell) { Face::Tails } else { Face::Heads })
    }

    /// Turns over the coins in `cells`, or advances the dials by one. Holes are passed over.
    pub fn flip(&mut self, cells: &[usize]) {
        for &cell in cells {
            if !self.coins.get(cell) {
                continue;
            }
            if self.has_dials() {
                let position = &mut self.positions[cell];
                *position = (*position + 1) % self.faces as u8;
                // It has neither left 0 nor come back to it.
                if *position > 1 {
                    continue;
                }
            }
            self.tails.toggle(cell);
        }
    }

    /// A board of this shape with every coin showing `face`. On dials, tails is the last position.
    #[must_use]
    pub fn all(&self, face: Face) -> Self {
        if self.has_dials() {
            return self.with_positions(|_| if face == Face::Heads { 0 } else { self.faces - 1 });
        }
        let tails = match face {
            Face::Heads => Bits::zeros(self.cells()),
            Face::Tails => self.coins.clone(),
        };
        Self { tails, ..self.clone() }
    }

    /// Whether the two boards have their coins in the same cells, on the same grid, with as many
    /// faces.
    pub fn same_shape(&self, other: &Self) -> bool {
        self.grid == other.grid
            && self.faces == other.faces
            && self.columns == other.columns
            && self.coins == other.coins
    }
}
