//! A drawn pattern on a square sheet of cells to toggle.

use coincube_solver::{Rule, RuleKind};
use std::ops::Range;

const MIN_SIDE: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PatternSheet {
    /// A square of odd side, whose middle is the pattern's.
    pub cells: Vec<Vec<bool>>,
    pub turn: bool,
    pub clip: bool,
}

impl PatternSheet {
    /// `None` unless `rule` is a pattern.
    pub fn of(rule: &Rule) -> Option<Self> {
        let RuleKind::Pattern { rows, turn, clip } = rule.kind() else { return None };
        let height = rows.len();
        let width = rows[0].len();
        let side = (height.max(width) | 1).max(MIN_SIDE);
        // The middle of an even length is the earlier of its two middle cells.
        let top = side / 2 - (height - 1) / 2;
        let left = side / 2 - (width - 1) / 2;
        let mut cells = vec![vec![false; side]; side];
        for (row, drawn) in rows.iter().enumerate() {
            cells[top + row][left..left + width].copy_from_slice(drawn);
        }
        Some(Self { cells, turn, clip })
    }

    /// The notation, without the empty rows and columns that do not hold the middle in place.
    pub(super) fn notation(&self) -> String {
        let side = self.cells.len();
        let rows = needed(side, |row| self.cells[row].contains(&true));
        let columns = needed(side, |column| self.cells.iter().any(|row| row[column]));
        let symbol = |&turns: &bool| if turns { 'x' } else { '_' };
        let drawn: Vec<String> = self.cells[rows]
            .iter()
            .map(|row| row[columns.clone()].iter().map(symbol).collect())
            .collect();
        let turn = if self.turn { ":turn" } else { "" };
        let clip = if self.clip { ":clip" } else { "" };
        format!("pattern:{}{turn}{clip}", drawn.join("/"))
    }
}

/// The fewest of `side` lines that include all those used, and have the same middle.
fn needed(side: usize, is_used: impl Fn(usize) -> bool) -> Range<usize> {
    let middle = side / 2;
    let is_spare_at_both_ends = |&line: &usize| !is_used(line) && !is_used(side - 1 - line);
    let margin = (0..middle).take_while(is_spare_at_both_ends).count();
    let can_drop_first = margin < middle && !is_used(margin);
    margin + usize::from(can_drop_first)..side - margin
}

#[test]
fn patterns_come_back_as_they_were_written() {
    for notation in [
        "pattern:x",
        "pattern:xx/x_:turn",
        "pattern:x__/___/___:clip",
        "pattern:x_____x/x______:turn:clip",
    ] {
        assert_eq!(PatternSheet::of(&notation.parse().unwrap()).unwrap().notation(), notation);
    }
}
