//! A round as the first prisoner, by the regions that the user has painted.

use super::{Judgement, Remark};
use crate::model::chessboard::ledger::{Entry, Ledger};
use crate::model::chessboard::regions::{Regions, regions_in};
use crate::model::{Cell, presets};
use coincube_solver::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    /// As the warden laid it.
    table: Puzzle,
    pub key: Cell,
    /// Whether patterns are written as binary numbers.
    pub is_numbered: bool,
    /// They work.
    pub(crate) regions: Regions,
    /// For each region, whether the user means to flip inside it.
    pub(crate) notes: [Option<bool>; Regions::MOST as usize],
    /// There is only one flip, so each try takes back the last.
    pub(crate) flip: Option<Cell>,
}

impl Trial {
    pub(super) fn new(board: &str, key: Cell, is_numbered: bool) -> Self {
        let table = presets::puzzle(board, "single");
        let regions =
            Regions::new(table.board().columns(), vec![0; table.board().cells()]).binary();
        Self { table, key, is_numbered, regions, notes: Default::default(), flip: None }
    }

    pub fn regions(&self) -> &Regions {
        &self.regions
    }

    /// Whether it can be played by these regions. As numbers, they must leave none out.
    pub(crate) fn accepts(&self, regions: &Regions) -> bool {
        let squares = self.table.board().cells();
        let can_be_written = !self.is_numbered || usize::from(regions.used()) < squares;
        regions.patterns().len() == squares && regions.flaw().is_none() && can_be_written
    }

    /// The coins after the flip.
    pub fn now(&self) -> Puzzle {
        self.table.after(self.flip.as_slice())
    }

    /// Unnoted, in, out, and round again.
    pub(crate) fn change_note(&mut self, region: u8) {
        if let Some(note) = self.notes.get_mut(usize::from(region)) {
            *note = match note {
                None => Some(true),
                Some(true) => Some(false),
                Some(false) => None,
            };
        }
    }

    /// They are of the coins as the warden laid them, so that the sum still holds after the flip.
    fn entries(&self) -> impl Iterator<Item = Entry> {
        regions_in(self.regions.used()).map(move |region| {
            let squares = self.regions.squares_in(region);
            let tails = squares.iter().filter(|&&square| self.table.board().tails().get(square));
            Entry {
                region,
                tails: Some(tails.count()),
                needed: Some(squares.contains(&self.key)),
                changes: self.notes[usize::from(region)],
                is_lit: false,
            }
        })
    }

    pub fn ledger(&self, lit: u8) -> Ledger {
        let entries = self.entries().map(|entry| Entry { is_lit: entry.region == lit, ..entry });
        Ledger {
            is_binary: self.is_numbered,
            is_before_flip: self.flip.is_some(),
            entries: entries.collect(),
        }
    }

    /// The squares that agree with the user's notes.
    pub fn possible(&self) -> Vec<Cell> {
        let patterns = self.regions.patterns();
        let agrees = |&square: &Cell| {
            let mut notes = self.notes.iter().enumerate();
            notes.all(|(region, note)| {
                note.is_none_or(|is_in| is_in == (patterns[square] >> region & 1 == 1))
            })
        };
        (0..patterns.len()).filter(agrees).collect()
    }

    pub(super) fn solved(mut self) -> Self {
        let reading = self.regions.read(&self.table.board().tails().to_vec());
        let change = reading ^ self.regions.patterns()[self.key];
        for region in regions_in(self.regions.used()) {
            self.notes[usize::from(region)] = Some(change >> region & 1 == 1);
        }
        self.flip = self.regions.square_with(change);
        self
    }

    pub(super) fn judge(&self) -> Judgement {
        let reading = self.regions.read(&self.now().board().tails().to_vec());
        let wrong = reading ^ self.regions.patterns()[self.key];
        let remark = match self.flip {
            None => Remark::SquaresLeft(self.possible().len()),
            Some(_) if wrong == 0 => Remark::KeyFound,
            Some(_) if self.is_numbered => Remark::WrongNumber(reading),
            Some(_) => Remark::WrongRegions(wrong),
        };
        Judgement { remark, is_done: self.flip.is_some() && wrong == 0 }
    }
}
