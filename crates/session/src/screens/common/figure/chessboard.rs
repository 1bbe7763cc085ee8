//! Figures of the chessboard: its coins with the key and the flip, and its regions.

use super::{FigureOptions, Subject, coins::sheet};
use crate::model::Cell;
use crate::model::chessboard::regions::{Regions, letter, regions_in};
use coincube_draw::colour::Colour;
use coincube_draw::picture::{self, Picture, Square, Table};
use coincube_solver::{Board, counted};

const DARK_SQUARE: Colour = Colour([201, 165, 125]);

/// It holds only what the screen shows, so it gives no secret away.
#[derive(Clone, Debug)]
pub struct ChessboardFigures {
    pub(crate) board: Board,
    /// Otherwise the squares are bare.
    pub(crate) has_coins: bool,
    pub(crate) key: Option<Cell>,
    pub(crate) flipped: Vec<Cell>,
    pub(crate) regions: Option<Regions>,
}

impl ChessboardFigures {
    pub(crate) fn of_round(board: &Board, key: Option<Cell>, flip: Option<Cell>) -> Self {
        Self {
            board: board.clone(),
            has_coins: true,
            key,
            flipped: Vec::from_iter(flip),
            regions: None,
        }
    }

    pub(crate) fn of_squares(regions: &Regions) -> Option<Self> {
        let board =
            Board::new(regions.patterns().len() / regions.columns(), regions.columns()).ok()?;
        Some(Self { has_coins: false, ..Self::of_round(&board, None, None) })
    }

    pub(super) fn subjects(&self) -> Vec<Subject> {
        let has_regions = self.regions.as_ref().is_some_and(|regions| regions.used() != 0);
        [Subject::Chessboard].into_iter().chain(has_regions.then_some(Subject::Regions)).collect()
    }

    pub(super) fn caption(&self) -> String {
        let key = self.key.map(|key| format!("The key is under {}.", self.board.cell_name(key)));
        let flip = match self.flipped.len() {
            0 => None,
            1 => Some("The ringed coin was flipped.".into()),
            _ => Some("The ringed coins were flipped.".into()),
        };
        key.into_iter().chain(flip).collect::<Vec<String>>().join(" ")
    }

    pub(super) fn picture(&self, options: &FigureOptions) -> Picture {
        let draw = |square: &dyn Fn(Cell) -> Square, title: &str| {
            picture::squares(Table::new(&self.board, false), square, true, title, options.style())
        };
        let Some(regions) = self.regions.as_ref().filter(|_| options.subject == Subject::Regions)
        else {
            return draw(&|cell| self.chequered(cell), &options.caption);
        };
        let panel = |region: u8| {
            let inside = regions.squares_in(region);
            let tails = inside.iter().filter(|&&cell| self.board.tails().get(cell)).count();
            let count = if self.has_coins {
                format!(": {}", counted(tails, "tail"))
            } else {
                String::new()
            };
            let square = |cell: Cell| {
                self.square(cell, inside.contains(&cell).then(|| Colour::of_key(Some(region))))
            };
            draw(&square, &format!("Region {}{count}", letter(region)))
        };
        let panels: Vec<Picture> = regions_in(regions.used()).map(panel).collect();
        if self.board.rows() == 1 {
            picture::sheet(&options.caption, &panels, 1)
        } else {
            sheet(&options.caption, &panels)
        }
    }

    /// A bare square has the letters of its regions.
    fn chequered(&self, cell: Cell) -> Square {
        let (row, column) = self.board.place(cell);
        let bare = self.regions.as_ref().filter(|_| !self.has_coins);
        let text = bare.map(|regions| regions_in(regions.patterns()[cell]).map(letter).collect());
        let fill = ((row + column) % 2 == 1).then_some(DARK_SQUARE);
        Square { text: text.unwrap_or_default(), ..self.square(cell, fill) }
    }

    fn square(&self, cell: Cell, fill: Option<Colour>) -> Square {
        let [has_key, is_ringed] = [self.key == Some(cell), self.flipped.contains(&cell)];
        Square { fill, has_coin: self.has_coins, has_key, is_ringed, ..Square::default() }
    }
}
