//! The fewest moves for every arrangement that can be solved.
//!
//! **Problem.** Count the arrangements by their fewest moves, and find a hardest one.
//!
//! **Idea.** Number the needs that the moves can meet by their coefficients in the [`Howell`]
//! form, and keep a byte for each. Order does not matter, so take one move after another, and lower
//! each distance by way of 1, 2, 4 and 8 presses of it. The last rows span a subgroup, whose cosets
//! are blocks of the table. A move takes each block to another, in an order that is looked up.
//!
//! **Guarantee.** Exact.
//!
//! **Cost.** Up to four passes over the table for each move.

use super::elimination::Elimination;
use super::equations::{Equations, add_multiple};
use super::howell::Howell;
use super::meter::Meter;
use super::tuning::Work;
use crate::gf2::System;
use crate::{Board, GraphError, Puzzle, Watcher};
use alloc::{vec, vec::Vec};

/// The table takes a byte for each.
const MAX_ARRANGEMENTS: usize = 20_000_000;
const MAX_BLOCK: usize = 1024;

pub(crate) struct Census {
    /// How many arrangements take 0, 1, 2, … moves.
    pub counts: Vec<usize>,
    pub hardest: Board,
}

pub(crate) fn census(puzzle: &Puzzle, watcher: &mut dyn Watcher) -> Result<Census, GraphError> {
    let system = System::whole(puzzle.moves(), None);
    let equations = Equations::of(&system, puzzle.board().faces());
    let goals = puzzle.goal_boards();
    let mut span = Elimination::new(&equations).span;
    // The first goal needs nothing, and the others are as many turns of every dial from it.
    let solved: Vec<Vec<u8>> =
        goals.iter().map(|it| Equations::need(&system, it, &goals[0])).collect();
    solved.iter().for_each(|need| span.insert(need.clone()));
    let numbering =
        Numbering::new(&span, equations.faces).ok_or(GraphError::TooManyArrangements)?;

    let mut table = vec![u8::MAX; numbering.size];
    solved.iter().for_each(|need| table[numbering.number(numbering.at_pivots(need))] = 0);
    let mut orders = vec![Vec::new(); numbering.block];
    let strides: Vec<u8> = [1, 2, 4, 8].into_iter().filter(|&it| it < equations.faces).collect();
    let mut meter = Meter::new(watcher);
    meter.begin_stage(table.len() as Work * (equations.moves.len() * strides.len()) as Work);
    for index in 0..equations.moves.len() {
        for &presses in &strides {
            let added = numbering.at_pivots(&equations.column(index, presses));
            for from in (0..table.len()).step_by(numbering.block) {
                meter.spend(numbering.block)?;
                let first = numbering.after(from, &added);
                let shift = first % numbering.block;
                if orders[shift].is_empty() {
                    let added = numbering.vector(shift);
                    orders[shift] =
                        (0..numbering.block).map(|at| numbering.after(at, &added) as u16).collect();
                }
                relax(&mut table, from, first - shift, &orders[shift], presses);
            }
        }
    }

    let most = table.iter().copied().max().unwrap_or(0);
    let mut counts = vec![0; usize::from(most) + 1];
    table.iter().for_each(|&distance| counts[usize::from(distance)] += 1);
    let need = numbering.whole_vector(&span, table.iter().position(|&it| it == most).unwrap_or(0));
    let mut hardest = goals[0].clone();
    for (&cell, &turns) in system.cells.iter().zip(&need) {
        hardest.flip(&vec![cell; usize::from(equations.faces - turns)]);
    }
    Ok(Census { counts, hardest })
}

/// Lowers the block at `to` by way of the block at `from`.
// A browser optimises a function only between calls, so this must not merge into a long one.
#[inline(never)]
fn relax(table: &mut [u8], from: usize, to: usize, order: &[u16], presses: u8) {
    for (from, &place) in (from..).zip(order) {
        let to = to + usize::from(place);
        table[to] = table[to].min(table[from].saturating_add(presses));
    }
}

/// Numbers the vectors of a span. Their entries at the pivots are enough to tell them apart.
struct Numbering {
    faces: u8,
    /// The dials at which rows begin.
    pivots: Vec<usize>,
    /// Each row's entries at those dials.
    rows: Vec<Vec<u8>>,
    size: usize,
    /// The size of the subgroup that the last few rows span.
    block: usize,
}

impl Numbering {
    fn new(span: &Howell, faces: u8) -> Option<Self> {
        let pivots: Vec<usize> = span.pivot_dials().collect();
        let (mut size, mut block) = (1, 1);
        for &dial in pivots.iter().rev() {
            size *= usize::from(faces / span.pivot(dial));
            if size > MAX_ARRANGEMENTS {
                return None;
            }
            block = if size <= MAX_BLOCK { size } else { block };
        }
        let mut numbering = Self { faces, pivots, rows: Vec::new(), size, block };
        numbering.rows =
            numbering.pivots.iter().map(|&it| numbering.at_pivots(&span.row(it))).collect();
        Some(numbering)
    }

    fn at_pivots(&self, vector: &[u8]) -> Vec<u8> {
        self.pivots.iter().map(|&dial| vector[dial]).collect()
    }

    fn number(&self, mut vector: Vec<u8>) -> usize {
        let mut number = 0;
        for (at, row) in self.rows.iter().enumerate() {
            let coefficient = vector[at] / row[at];
            add_multiple(&mut vector, row, self.faces - coefficient, self.faces);
            number = number * usize::from(self.faces / row[at]) + usize::from(coefficient);
        }
        number
    }

    /// Calls `add_row` with each row's place, and its coefficient in the vector with this number.
    fn combine(&self, mut number: usize, mut add_row: impl FnMut(usize, u8)) {
        for (at, row) in self.rows.iter().enumerate().rev() {
            let radix = usize::from(self.faces / row[at]);
            add_row(at, (number % radix) as u8);
            number /= radix;
        }
    }

    fn vector(&self, number: usize) -> Vec<u8> {
        let mut sum = vec![0; self.rows.len()];
        self.combine(number, |at, times| add_multiple(&mut sum, &self.rows[at], times, self.faces));
        sum
    }

    /// The vector with this number, with an entry for every dial.
    fn whole_vector(&self, span: &Howell, number: usize) -> Vec<u8> {
        let mut sum = vec![0; span.dials()];
        let add = |at: usize, times| {
            add_multiple(&mut sum, &span.row(self.pivots[at]), times, self.faces)
        };
        self.combine(number, add);
        sum
    }

    /// The number of the vector with this number, plus `added`.
    fn after(&self, number: usize, added: &[u8]) -> usize {
        let mut sum = self.vector(number);
        add_multiple(&mut sum, added, 1, self.faces);
        self.number(sum)
    }
}
