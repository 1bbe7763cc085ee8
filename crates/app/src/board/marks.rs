//! How some cells stand out.

use coincube_session::model::Cell;
use coincube_solver::{Board, tally};
use std::collections::HashMap;

#[derive(Clone, Default, PartialEq)]
pub struct Mark {
    pub class: &'static str,
    /// Added to the cell's accessible name.
    pub note: String,
    /// Shown in its corner.
    pub tag: String,
}

#[derive(Clone, Default, PartialEq)]
pub struct Marks(HashMap<Cell, Mark>);

impl Marks {
    /// Numbers each coin, and calls the number `noun`.
    pub fn numbered(board: &Board, noun: &str, number: &dyn Fn(Cell) -> usize) -> Self {
        let mut marks = Self::default();
        for cell in board.coins().ones() {
            let tag = number(cell).to_string();
            marks.0.insert(cell, Mark { class: "", note: format!(", {noun} {tag}"), tag });
        }
        marks
    }

    /// An empty class or note leaves a cell's own.
    pub fn add(&mut self, cells: &[Cell], class: &'static str, note: &str) {
        for &cell in cells {
            let mark = self.0.entry(cell).or_default();
            if !class.is_empty() {
                mark.class = class;
            }
            if !note.is_empty() {
                mark.note += &format!(", {note}");
            }
        }
    }

    /// Shades the cells, and keeps any ring that they have.
    pub fn shade(&mut self, cells: &[Cell], note: &str) {
        for &cell in cells {
            let class = match self.get(cell).map(|mark| mark.class) {
                Some("lit") => "region lit",
                Some("next") => "region next",
                _ => "region",
            };
            self.add(&[cell], class, note);
        }
    }

    pub fn tag(&mut self, cell: Cell, tag: String) {
        self.0.entry(cell).or_default().tag = tag;
    }

    /// Rings the coins of a witness. Where any has a weight over 1, each shows its weight.
    pub fn ring_witness(&mut self, witness: &[Cell], note: &str) {
        let weights = tally(witness);
        for &(cell, weight) in &weights {
            self.add(&[cell], "lit", note);
            if weights.len() < witness.len() {
                self.add(&[cell], "", &format!("weight {weight}"));
                self.tag(cell, format!("×{weight}"));
            }
        }
    }

    /// Rules out every coin that is not `possible`, and rings the last that is. `region` stays shaded.
    pub fn narrow(&mut self, board: &Board, possible: &[Cell], region: &[Cell]) {
        for cell in board.coins().ones() {
            let [class_inside, class_outside, note] = match possible {
                _ if !possible.contains(&cell) => ["region excluded", "excluded", "ruled out"],
                [_] => ["region lit", "lit", "still possible"],
                _ => ["", "", "still possible"],
            };
            let class = if region.contains(&cell) { class_inside } else { class_outside };
            self.add(&[cell], class, note);
        }
    }

    pub fn has_tags(&self) -> bool {
        self.0.values().any(|mark| !mark.tag.is_empty())
    }

    pub fn get(&self, cell: Cell) -> Option<&Mark> {
        self.0.get(&cell)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.0.keys().copied()
    }
}
