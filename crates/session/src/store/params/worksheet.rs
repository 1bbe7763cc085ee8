//! A worksheet, as links and storage hold it. Seeds keep their puzzles, so the seed is enough.

use super::{read_puzzle, write_puzzle};
use crate::model::worksheet::{FIRST_COUNT, MAX_COUNT, Sheet, SheetView};
use crate::model::{Game, Labels, Problem, PuzzleOptions};
use crate::store::record::Stored;
use coincube_formats::Params;
use coincube_solver::{Difficulty, MAX_CELLS};
use coincube_worker::jobs::Par;

const LEVELS: [(&str, Difficulty); 3] =
    [("easy", Difficulty::Easy), ("medium", Difficulty::Medium), ("hard", Difficulty::Hard)];

impl Stored for Sheet {
    fn write(&self) -> Params {
        let params = write_puzzle(self.like.start())
            .with("title", self.like.title())
            .with("count", self.count);
        write_options(self.options, self.like.labels().write(params)).with("seed", self.seed)
    }

    fn read(params: &Params, neighbour: Option<&Self>) -> Result<Self, Problem> {
        let puzzle = read_puzzle(params, neighbour.map(|sheet| sheet.like.start()))?;
        Ok(Self {
            like: Game::new(Game::new(puzzle).shape())
                .titled(params.text("title"))
                .labelled(&Labels::read(params)),
            count: params.number("count", 1..=MAX_COUNT)?.unwrap_or(FIRST_COUNT),
            options: read_options(params)?,
            seed: params.number("seed", 0..=u32::MAX as usize)?.unwrap_or(1) as u64,
        })
    }

    fn write_view(view: &SheetView, _: &Self, header: Params) -> Params {
        header.with_flag("printed", view.was_printed)
    }

    fn read_view(header: &Params, _: &Self) -> Result<SheetView, Problem> {
        Ok(SheetView { was_printed: header.flag("printed")? })
    }
}

pub(crate) fn write_options(options: PuzzleOptions, params: Params) -> Params {
    let params = match options.par {
        Par::Level(level) => params.with_choice("level", &LEVELS, level),
        Par::Exactly(par) => params.with("par", par),
    };
    params.with_flag("unique", options.unique)
}

pub(crate) fn read_options(params: &Params) -> Result<PuzzleOptions, Problem> {
    let exact = params.number("par", 1..=MAX_CELLS)?.map(Par::Exactly);
    let level = params.choice("level", &LEVELS)?.map(Par::Level);
    Ok(PuzzleOptions {
        par: exact.or(level).unwrap_or(PuzzleOptions::default().par),
        unique: params.flag("unique")?,
    })
}
