//! How some cells stand out.

use coincube_solver::Puzzle;

#[derive(Clone, Default, PartialEq)]
pub struct Mark {
    pub cell: usize,
    pub class: &'static str,
    /// Added to the cell's accessible name.
    pub note: String,
    /// Shown in its corner.
    pub tag: String,
}

/// In the order of their cells.
#[derive(Clone, Default, PartialEq)]
pub struct Marks(Vec<Mark>);

impl Marks {
    /// Numbers each coin, and calls the number `noun`.
    pub fn numbered(puzzle: &Puzzle, noun: &str, number: &dyn Fn(usize) -> usize) -> Self {
        let mark = |cell: usize| Mark {
            cell,
            class: "",
            note: format!(", {noun} {}", number(cell)),
            tag: number(cell).to_string(),
        };
        Self(puzzle.board().coins().ones().map(mark).collect())
    }

    /// An empty class or note leaves a cell's own.
    pub fn add(&mut self, cells: &[usize], class: &'static str, note: &str) {
        for &cell in cells {
            let at = self.0.partition_point(|mark| mark.cell < cell);
            if self.get(cell).is_none() {
                self.0.insert(at, Mark { cell, ..Mark::default() });
            }
            if !class.is_empty() {
                self.0[at].class = class;
            }
            if !note.is_empty() {
                self.0[at].note += &format!(", {note}");
            }
        }
    }

    pub fn get(&self, cell: usize) -> Option<&Mark> {
        self.0.get(self.0.partition_point(|mark| mark.cell < cell)).filter(|mark| mark.cell == cell)
    }

    pub fn cells(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.iter().map(|mark| mark.cell)
    }
}
