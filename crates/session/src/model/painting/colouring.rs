//! A plan in the making: a key, or none yet, for each corner of a cube.

use super::sudoku;
use crate::model::{Content, Corner, Stage, presets};
use coincube_solver::{Board, Puzzle, Terms, counted};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colouring {
    terms: Terms,
    painted: Vec<Option<u8>>,
    /// Its states are written as `key.bits`, and not as rows of coins.
    pub is_in_bits: bool,
}

impl Default for Colouring {
    fn default() -> Self {
        Self::blank(3, 3, false)
    }
}

impl Colouring {
    pub const MAX_SQUARES: usize = 8;
    pub const MAX_KEYS: usize = 9;

    /// Squares and keys are brought into the lab's range.
    pub fn blank(squares: usize, keys: usize, may_pass: bool) -> Self {
        let squares = squares.clamp(1, Self::MAX_SQUARES);
        let keys = keys.clamp(1, Self::MAX_KEYS);
        let terms = Terms::new(squares, keys, may_pass).expect("the solver's range is the wider");
        Self { terms, painted: vec![None; terms.corners()], is_in_bits: false }
    }

    /// What most people try first on three squares: key k for "square k is the odd one out".
    pub fn natural_plan(may_pass: bool) -> Self {
        let odd_one_out = |corner: u8| {
            (0..3).find(|square| corner == 1 << square || corner == 0b111 ^ (1 << square))
        };
        Self::blank(3, 3, may_pass).with_paint((0..8).map(odd_one_out))
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn painted(&self) -> &[Option<u8>] {
        &self.painted
    }

    pub fn is_blank(&self) -> bool {
        self.painted.iter().all(Option::is_none)
    }

    pub fn works(&self) -> bool {
        self.terms.counter_example(&self.painted).is_none()
    }

    /// Other terms for the same squares, with the paint kept where it still applies.
    #[must_use]
    pub fn with_terms(&self, keys: usize, may_pass: bool) -> Self {
        Self::blank(self.terms.squares(), keys, may_pass).with_paint(self.painted.iter().copied())
    }

    /// A blank plan for another number of squares. If there was a key for each square, or for each
    /// choice, there still is. Fewer keys stay as they are, up to one for each square.
    #[must_use]
    pub fn blank_for(&self, squares: usize) -> Self {
        let may_pass = self.terms.may_pass();
        let keys = match self.terms.keys().checked_sub(self.terms.squares()) {
            Some(spare) => squares + spare.min(usize::from(may_pass)),
            None => self.terms.keys().min(squares),
        };
        Self::blank(squares, keys, may_pass)
    }

    /// Paints from corner 0 on. A key that the terms do not have leaves its corner blank.
    #[must_use]
    pub fn with_paint(mut self, paint: impl IntoIterator<Item = Option<u8>>) -> Self {
        let keys = self.terms.keys();
        for (corner, key) in self.painted.iter_mut().zip(paint) {
            *corner = key.filter(|&key| usize::from(key) < keys);
        }
        self
    }

    /// Paints a corner, or clears it if it has that key already.
    #[must_use]
    pub fn toggled(&self, corner: Corner, key: u8) -> Self {
        let mut paint = self.painted.clone();
        if let Some(old) = paint.get_mut(corner) {
            *old = if *old == Some(key) { None } else { Some(key) };
        }
        self.clone().with_paint(paint)
    }

    /// The keys that no choice from `corner` can name.
    pub fn lacking(&self, corner: Corner) -> Vec<u8> {
        self.terms.lacking(&self.painted, corner).collect()
    }

    /// A row of coins whose graph is this cube.
    pub fn table(&self) -> Puzzle {
        presets::puzzle(&"H".repeat(self.terms.squares()), "single")
    }

    /// A corner's coins as they lie, from square 0 on the left. In bits, 1 is tails, and square 0
    /// is on the right as in a binary number.
    pub fn corner_name(&self, corner: Corner) -> String {
        self.part_name(corner, 0..self.terms.squares())
    }

    /// Only the coins of some squares.
    pub fn part_name(&self, corner: Corner, squares: Range<usize>) -> String {
        let bit = |square: usize| corner >> square & 1;
        if self.is_in_bits {
            squares.rev().map(|square| ['0', '1'][bit(square)]).collect()
        } else {
            squares.map(|square| ['H', 'T'][bit(square)]).collect()
        }
    }

    /// In bits, a corner with a key is a state such as `2.011`.
    pub fn state_name(&self, corner: Corner, key: Option<u8>) -> String {
        let prefix = key.filter(|_| self.is_in_bits).map(|key| format!("{key}."));
        prefix.unwrap_or_default() + &self.corner_name(corner)
    }

    pub fn coins_at(&self, corner: Corner) -> Board {
        let face = |square: usize| if corner >> square & 1 == 1 { 'T' } else { 'H' };
        let row: String = (0..self.terms.squares()).map(face).collect();
        row.parse().expect("a row of H and T is a board")
    }

    #[must_use]
    pub fn in_bits(self, is_in_bits: bool) -> Self {
        Self { is_in_bits, ..self }
    }

    /// Whether a working plan reads as an XOR of its tails, whatever its keys are called: each
    /// flip then swaps the keys in pairs, in the same way from every corner.
    pub fn is_xor_plan(&self) -> bool {
        let corners = 0..self.terms.corners();
        let swaps_alike = |step: usize| {
            let mut partner = [None; Self::MAX_KEYS];
            corners.clone().all(|corner| {
                match (self.painted[corner], self.painted[corner ^ step]) {
                    (Some(key), Some(other)) => {
                        *partner[usize::from(key)].get_or_insert(other) == other
                    }
                    _ => false,
                }
            })
        };
        (0..self.terms.squares()).all(|square| swaps_alike(1 << square))
    }

    /// A corner's paint, and which keys it reaches and lacks.
    pub fn describe(&self, corner: Corner) -> String {
        let paint = match self.painted[corner] {
            Some(key) => format!("key {key}"),
            None => "unpainted".into(),
        };
        let lacking = self.lacking(corner);
        let reached: Vec<u8> =
            (0..self.terms.keys() as u8).filter(|key| !lacking.contains(key)).collect();
        let reach = if lacking.is_empty() {
            "reaches every key".into()
        } else if reached.is_empty() {
            format!("lacks {}", listed(&lacking))
        } else {
            format!("reaches {}, lacks {}", listed(&reached), listed(&lacking))
        };
        format!("Corner {}, {paint}: {reach}", self.corner_name(corner))
    }

    /// The corners that name `key`.
    pub fn corners_with(&self, key: u8) -> Vec<Corner> {
        (0..self.terms.corners()).filter(|&corner| self.painted[corner] == Some(key)).collect()
    }

    /// Its terms, and how much is painted.
    pub(crate) fn extent(&self) -> String {
        let squares = counted(self.terms.squares(), "square");
        let painted = self.painted.iter().flatten().count();
        format!("{squares}, {painted} of {} corners painted", self.terms.corners())
    }

    pub fn summary(&self) -> String {
        let corners = self.terms.corners();
        let served = (0..corners).filter(|&corner| self.lacking(corner).is_empty()).count();
        if served == corners {
            format!("This plan works: all {} reach every key.", counted(served, "corner"))
        } else if let Some(warning) = sudoku::warning(self) {
            warning.into()
        } else {
            format!("{served} of {corners} corners reach every key.")
        }
    }

    /// The plan of the story and the game, if it works here and keeps what is painted: a corner's
    /// key is the XOR of its tails' squares.
    pub(crate) fn completed_by_xor(&self) -> Option<Self> {
        let squares = self.terms.squares();
        let key = |corner: usize| {
            let tails = (0..squares).filter(|square| corner >> square & 1 == 1);
            Some(tails.fold(0, |sum, square| sum ^ square as u8))
        };
        let keeps =
            |corner: usize| self.painted()[corner].is_none_or(|own| key(corner) == Some(own));
        let corners = 0..self.terms.corners();
        let suits = squares.is_power_of_two() && self.terms.keys() == squares;
        (suits && corners.clone().all(keeps)).then(|| self.clone().with_paint(corners.map(key)))
    }
}

impl Content for Colouring {
    type View = ();

    /// A blank plan counts too, since Undo may hold the paint that was cleared from it.
    fn stage(&self) -> Stage {
        Stage::UnderWay
    }

    fn extends(&self, earlier: &Self) -> bool {
        let keeps_paint =
            |(now, before): (&Option<u8>, &Option<u8>)| before.is_none() || now == before;
        self.terms == earlier.terms && self.painted.iter().zip(&earlier.painted).all(keeps_paint)
    }
}

fn listed(keys: &[u8]) -> String {
    let keys: Vec<String> = keys.iter().map(u8::to_string).collect();
    keys.join(" ")
}
