//! Large neighbourhood search.
//!
//! - **Problem.** Shorten a solution on a board too large for one beam to do well.
//! - **Idea.** Free the moves that lie inside a window, keep the rest, and solve the window again
//!   with a guided beam. Cover the board with windows, at a new offset each time.
//! - **Guarantee.** The result is a solution, and no longer than the one given.
//! - **Cost.** One beam search for each window, so a tiling's beams take time in proportion to the
//!   board's area, and the memory of one window.
//! - **Read more.** Shaw, "Using constraint programming and local search methods to solve vehicle
//!   routing problems", 1998.

use super::belief_propagation::guided_beam;
use crate::gf2::System;
use crate::puzzle::Sweep;
use crate::shortest::trellis::State;
use crate::shortest::tuning::neighbourhood::{LENGTH, MAX_BREADTH, NARROWING_DIVISOR};
use crate::{Bits, Moves, Random, Stopped, Watcher};
use alloc::vec::Vec;

/// A window holds up to about `reach × (breadth + OVERHANG)` coins open.
const OVERHANG: usize = 2;
/// A window leaves this many lines of a wrapped board out, so that its own ends do not meet.
const SEAM: usize = 2;

/// A rectangle of cells, which may cross the edge of a wrapped board.
pub struct Window {
    rows: Interval,
    columns: Interval,
    is_solved_backwards: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Interval {
    start: usize,
    length: usize,
}

/// The broadest window whose open coins fit a state, if the moves are small enough for any.
pub fn max_breadth(moves: &Moves) -> Option<usize> {
    let reach = reach(moves);
    let breadth = (State::BITS as usize / reach).saturating_sub(OVERHANG).min(MAX_BREADTH);
    (breadth > reach).then_some(breadth)
}

/// The most rows, or coins along a row, between a move's first coin and another. At least one.
pub fn reach(moves: &Moves) -> usize {
    let shape = moves.shape();
    let distance = |from: usize, to: usize, size: usize| {
        let direct = from.abs_diff(to);
        if moves.wraps() { direct.min(size - direct) } else { direct }
    };
    let mut reach = 1;
    for each in moves.all() {
        let (first_row, first_column) = shape.place(each.cells[0]);
        for &cell in &each.cells {
            let (row, column) = shape.place(cell);
            reach = reach.max(distance(first_row, row, shape.rows()));
            let columns = distance(first_column, column, shape.columns());
            reach = reach.max(columns.div_ceil(shape.grid().columns_per_coin()));
        }
    }
    reach
}

/// Windows that cover the board once, at a random offset, size and heading.
pub fn tiling(moves: &Moves, max_breadth: usize, random: &mut Random) -> Vec<Window> {
    let lies_flat = random.below(2) == 1;
    let breadth = max_breadth - random.below(max_breadth / NARROWING_DIVISOR + 1);
    let height = if lies_flat { breadth } else { LENGTH };
    let coins_across = if lies_flat { LENGTH } else { breadth };
    let width = coins_across * moves.shape().grid().columns_per_coin();
    let row_intervals = cover(moves.shape().rows(), height, moves.wraps(), random);
    let column_intervals = cover(moves.shape().columns(), width, moves.wraps(), random);

    let mut windows = Vec::new();
    for &rows in &row_intervals {
        for &columns in &column_intervals {
            windows.push(Window { rows, columns, is_solved_backwards: random.below(2) == 1 });
        }
    }
    windows
}

/// Intervals of at most `length` that cover `0..size`, from a random offset.
fn cover(size: usize, length: usize, wraps: bool, random: &mut Random) -> Vec<Interval> {
    let length = length.min(size);
    let offset = random.below(length);
    if wraps {
        let length = length.min(size.saturating_sub(SEAM).max(1));
        let starts = (0..size).step_by(length).map(|start| (start + offset) % size);
        return starts.map(|start| Interval { start, length }).collect();
    }
    // Intervals that would overhang are slid back, so that the edges get whole ones too.
    let ends = (offset..size + length).step_by(length).map(|end| end.clamp(length, size));
    let mut intervals: Vec<_> = ends.map(|end| Interval { start: end - length, length }).collect();
    intervals.dedup();
    intervals
}

impl Window {
    /// `solution` with the window's part solved again, unless that comes out longer. An answer of
    /// the same length is taken too: it gives the neighbouring windows something new to work on.
    /// Moves are in the board's numbering.
    pub fn solve_again(
        &self,
        moves: &Moves,
        banned: Option<usize>,
        solution: &Bits,
        beam_width: usize,
        watcher: &mut dyn Watcher,
    ) -> Result<Option<Bits>, Stopped> {
        let cells = self.cells(moves);
        let mut free = moves_within(moves, &cells);
        free.retain(|&id| Some(id) != banned);
        let system = System::new(moves, cells, &free, self.sweep(moves));

        let old_part: Vec<usize> = free.into_iter().filter(|&id| solution.get(id)).collect();
        let syndrome = system.coins_of(&moves.effect(&old_part));
        let Some(beam) = guided_beam(&system, &syndrome) else { return Ok(None) };
        let Some(found) = beam.find(beam_width, watcher)? else { return Ok(None) };
        if found.count() > old_part.len() {
            return Ok(None);
        }
        let new_part = system.ids_of(&found);
        Ok(Some(solution.xor(&moves.set(&old_part)).xor(&moves.set(&new_part))))
    }

    /// The cells that hold a coin.
    fn cells(&self, moves: &Moves) -> Vec<usize> {
        let shape = moves.shape();
        let mut cells = Vec::with_capacity(self.rows.length * self.columns.length);
        for down in 0..self.rows.length {
            let row = (self.rows.start + down) % shape.rows();
            for across in 0..self.columns.length {
                let column = (self.columns.start + across) % shape.columns();
                cells.extend(shape.coin_at(row, column));
            }
        }
        cells
    }

    /// Along the longer side, which keeps the fewest coins open.
    fn sweep(&self, moves: &Moves) -> Sweep {
        Sweep {
            by_columns: self.columns.length
                > self.rows.length * moves.shape().grid().columns_per_coin(),
            backwards: self.is_solved_backwards,
            origin: (self.rows.start, self.columns.start),
            ..Sweep::default()
        }
    }
}

/// The moves that turn nothing outside `cells`.
fn moves_within(moves: &Moves, cells: &[usize]) -> Vec<usize> {
    let inside = Bits::from_ones(moves.shape().cells(), cells.iter().copied());
    let mut within = Vec::new();
    for &cell in cells {
        for &id in moves.through(cell) {
            let turned = &moves.all()[id].cells;
            // Only its first cell lists a move, so that it is listed once.
            if turned[0] == cell && turned.iter().all(|&other| inside.get(other)) {
                within.push(id);
            }
        }
    }
    within
}
