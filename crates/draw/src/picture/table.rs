//! Where coins lie in a picture: in rows and columns, packed hexagonally, or in a ring.
//! Nothing else that draws asks which.

use super::line_path::LinePath;
use super::svg::CELL;
use coincube_solver::{Board, Direction, Grid, Move, Moves};
use glam::Vec2;
use std::f32::consts::{PI, TAU};
use std::ops::RangeInclusive;

const SIDE: f32 = CELL as f32;
/// From row to row of touching coins: √3 / 2 of a cell, rounded up.
const PACKED_ROW: f32 = 87.0;
/// A longer wrapped row stays straight, since as a circle its coins would be specks.
const RING_LENGTHS: RangeInclusive<usize> = 3..=60;
/// From a ring's coin out to its name, and on to the edge of the picture.
const NAME_REACH: f32 = 68.0;
const NAME_ROOM: f32 = 16.0;

/// A board as it is laid out. Lengths are in a picture's units, of which a coin has [`CELL`].
#[derive(Clone, Copy, Debug)]
pub struct Table<'a> {
    board: &'a Board,
    form: TableLayout,
    /// Tails is drawn as a lamp that is on, and heads as one that is off.
    pub(super) has_lamps: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum TableLayout {
    /// With the distances between columns and between rows.
    Rows(Vec2),
    /// With its radius. It starts at the top, and runs clockwise.
    Ring(f32),
}

/// A rectangle of a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub top_left: Vec2,
    pub size: Vec2,
}

impl<'a> Table<'a> {
    pub fn new(board: &'a Board, wraps: bool) -> Self {
        let is_ring = wraps && board.rows() == 1 && RING_LENGTHS.contains(&board.columns());
        let form = match board.grid() {
            _ if is_ring => TableLayout::Ring(SIDE / 2.0 / (PI / board.columns() as f32).sin()),
            Grid::Hex => TableLayout::Rows(Vec2::new(SIDE / 2.0, PACKED_ROW)),
            _ => TableLayout::Rows(Vec2::splat(SIDE)),
        };
        Self { board, form, has_lamps: false }
    }

    #[must_use]
    pub fn with_lamps(self, has_lamps: bool) -> Self {
        Self { has_lamps, ..self }
    }

    /// The shape that `moves` are made on.
    pub fn of(moves: &'a Moves) -> Self {
        Self::new(moves.shape(), moves.wraps())
    }

    pub fn board(self) -> &'a Board {
        self.board
    }

    /// The distances between columns and between rows, unless it is a ring.
    pub fn pitch(self) -> Option<Vec2> {
        match self.form {
            TableLayout::Rows(pitch) => Some(pitch),
            TableLayout::Ring(_) => None,
        }
    }

    /// Whether each coin has a square to itself. Otherwise the coins touch.
    pub fn has_squares(self) -> bool {
        self.pitch() == Some(Vec2::splat(SIDE))
    }

    pub fn size(self) -> Vec2 {
        match self.form {
            TableLayout::Rows(_) => self.centre(self.board.cells() - 1) + SIDE / 2.0,
            TableLayout::Ring(radius) => {
                Vec2::splat(2.0 * (radius + NAME_REACH + NAME_ROOM).round())
            }
        }
    }

    /// The picture without the names round a ring.
    pub fn coins_window(self) -> Window {
        let margin = if self.pitch().is_some() { 0.0 } else { NAME_REACH + NAME_ROOM - SIDE / 2.0 };
        Window { top_left: Vec2::splat(margin), size: self.size() - 2.0 * margin }
    }

    /// Its size, in coins.
    pub fn size_in_cells(self) -> Vec2 {
        self.size() / SIDE
    }

    pub fn centre(self, cell: usize) -> Vec2 {
        let (row, column) = self.board.place(cell);
        match self.form {
            TableLayout::Rows(pitch) => Vec2::new(column as f32, row as f32) * pitch + SIDE / 2.0,
            TableLayout::Ring(radius) => self.size() / 2.0 + radius * self.outwards(cell),
        }
    }

    /// Where a coin's own name goes, if there are no rows and columns to name it by.
    pub(super) fn name_spot(self, cell: usize) -> Option<Vec2> {
        self.pitch().is_none().then(|| self.centre(cell) + NAME_REACH * self.outwards(cell))
    }

    /// From the middle of a ring.
    fn outwards(self, cell: usize) -> Vec2 {
        Vec2::from_angle(TAU * cell as f32 / self.board.columns() as f32).rotate(Vec2::NEG_Y)
    }

    /// The nearest place for a coin, if `point` is on the table at all.
    pub fn cell_at(self, point: Vec2) -> Option<usize> {
        if point.cmplt(Vec2::ZERO).any() || point.cmpge(self.size()).any() {
            return None;
        }
        let columns = self.board.columns();
        let nearby: Vec<usize> = match self.form {
            TableLayout::Ring(_) => (0..columns).collect(),
            TableLayout::Rows(pitch) => {
                let before = ((point - SIDE / 2.0) / pitch).max(Vec2::ZERO);
                let (row, column) = (before.y as usize, before.x as usize);
                let corners = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
                corners
                    .map(|(down, right)| (row + down, column + right))
                    .filter(|&(row, column)| row < self.board.rows() && column < columns)
                    .map(|(row, column)| row * columns + column)
                    .collect()
            }
        };
        let distance = |cell: &usize| self.centre(*cell).distance(point) as usize;
        let nearest =
            nearby.into_iter().filter(|&cell| self.board.has_room_at(cell)).min_by_key(distance);
        nearest.filter(|cell| distance(cell) < CELL * 3 / 4)
    }

    /// The least window that shows these cells.
    pub fn around(self, cells: impl IntoIterator<Item = usize>) -> Window {
        let mut centres = cells.into_iter().map(|cell| self.centre(cell));
        let first = centres.next().unwrap_or_else(|| self.centre(0));
        let (least, most) =
            centres.fold((first, first), |(least, most), it| (least.min(it), most.max(it)));
        Window { top_left: least - SIDE / 2.0, size: most - least + SIDE }
    }

    /// The coins that lie wholly in `window`.
    pub fn coins_in(self, window: Window) -> impl Iterator<Item = usize> + 'a {
        let reach = (window.size - SIDE) / 2.0 + 1.0;
        let is_inside =
            move |&cell: &usize| (self.centre(cell) - window.middle()).abs().cmple(reach).all();
        self.board.coins().ones().filter(is_inside)
    }

    /// The window of up to `side` coins each way that is centred on `cell`, as far as it can be.
    pub fn near(self, cell: usize, side: usize) -> Window {
        let whole = self.coins_window();
        let size = whole.size.min(Vec2::splat(side as f32 * SIDE));
        let last = whole.top_left + whole.size - size;
        Window { top_left: (self.centre(cell) - size / 2.0).min(last).max(whole.top_left), size }
    }

    /// From a line's first coin towards its last.
    pub fn heading(self, line: &Move, direction: Direction) -> Vec2 {
        let [first, last] = self.runs(line, direction)[0].ends(0.0);
        if first == last { Vec2::Y } else { last - first }
    }

    /// The course of a line. One that wraps has a run for each side of the edge that it shows on.
    pub(super) fn runs(self, line: &Move, direction: Direction) -> Vec<LinePath> {
        let steps = line.cells.len() - 1;
        let pitch = match self.form {
            TableLayout::Rows(pitch) => pitch,
            TableLayout::Ring(radius) => {
                let length = self.board.columns();
                let is_clockwise = steps == 0 || line.cells[1] == (line.cells[0] + 1) % length;
                let first = line.cells[if is_clockwise { 0 } else { steps }];
                let ends = [first, first + steps].map(|cell| self.outwards(cell));
                return vec![LinePath::arc(self.size() / 2.0, radius, ends, 2 * steps > length)];
            }
        };
        let (down, right) = self.board.grid().step(direction).unwrap_or(direction.step());
        let step = Vec2::new(right as f32, down as f32) * pitch;
        let start = |(taken, &cell): (usize, &usize)| self.centre(cell) - step * taken as f32;
        let mut starts: Vec<Vec2> = line.cells.iter().enumerate().map(start).collect();
        starts.dedup();
        starts.into_iter().map(|start| LinePath::straight(start, step, steps)).collect()
    }
}

impl Window {
    pub fn middle(self) -> Vec2 {
        self.top_left + self.size / 2.0
    }

    pub(super) fn view_box(self) -> String {
        let [x, y, width, height] = [self.top_left.x, self.top_left.y, self.size.x, self.size.y]
            .map(|it| it.round() as isize);
        format!(r#"viewBox="{x} {y} {width} {height}""#)
    }
}
