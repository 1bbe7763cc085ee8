//! A worksheet. Seeds keep their puzzles, so it needs no more than its seed.

use super::{Content, Game, PuzzleOptions, Stage};
use coincube_draw::picture::Table;

pub(crate) const FIRST_COUNT: usize = 9;
pub(crate) const MAX_COUNT: usize = 60;
const FIRST_TITLE: &str = "Coin puzzles";

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// The shape, rule and goal of the puzzles, and the sheet's title.
    pub like: Game,
    pub count: usize,
    pub options: PuzzleOptions,
    pub(crate) seed: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SheetView {
    /// Its answers will be wanted, so other puzzles go on a new sheet.
    pub was_printed: bool,
}

impl Sheet {
    pub(crate) fn like(game: &Game, options: PuzzleOptions, seed: u64) -> Self {
        let title = if game.title().is_empty() { FIRST_TITLE } else { game.title() };
        Self { like: game.names_on(game.shape()).titled(title), count: FIRST_COUNT, options, seed }
    }

    pub fn longer_side(&self) -> usize {
        Table::of(self.like.moves()).size_in_cells().max_element().ceil() as usize
    }

    /// Whether it is already the kind of sheet that `wanted` asks for.
    pub(crate) fn can_serve_as(&self, wanted: &Self) -> bool {
        let title = wanted.like.title();
        self.like.start() == wanted.like.start()
            && self.like.labels() == wanted.like.labels()
            && self.options == wanted.options
            && (title == FIRST_TITLE || title == self.like.title())
    }
}

impl Content for Sheet {
    type View = SheetView;

    fn stage(&self) -> Stage {
        Stage::UnderWay
    }
}
