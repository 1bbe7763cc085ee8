//! Reorders the moves so that fewer coins are open at once. Each coin fewer halves Viterbi's work.
//!
//! The rule is greedy: a coin that can be closed while opening at most one other goes first. In a
//! triple flip that takes a line's even coins and then its odd ones, which keeps only one coin open
//! beyond two lines.

use crate::gf2::System;
use alloc::{vec, vec::Vec};

/// The system's moves in a good order. `None` if it would hold more than `max_open` coins open.
pub fn few_open_coins(system: &System, max_open: usize) -> Option<Vec<usize>> {
    let mut ordering = MoveOrdering::new(system);
    for earliest in 0..system.cells.len() {
        while !ordering.pending[earliest].is_empty() {
            let coin = match ordering.cheap_to_close() {
                Some(coin) => coin,
                None => {
                    // The table is about to grow, so this is the time for moves that open nothing.
                    ordering.append_free_moves();
                    earliest
                }
            };
            ordering.close(coin);
            if ordering.open.len() > max_open {
                return None;
            }
        }
    }
    Some(ordering.order)
}

/// How many other coins it would open to close a coin.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Opens {
    Nothing,
    One,
    Several,
}

struct MoveOrdering<'a> {
    moves: &'a [Vec<usize>],
    /// For each coin, its moves that are not yet in `order`.
    pending: Vec<Vec<usize>>,
    has_opened: Vec<bool>,
    open: Vec<usize>,
    order: Vec<usize>,
}

impl<'a> MoveOrdering<'a> {
    fn new(system: &'a System) -> Self {
        let mut pending = vec![Vec::new(); system.cells.len()];
        for (index, coins) in system.moves.iter().enumerate() {
            for &coin in coins {
                pending[coin].push(index);
            }
        }
        Self {
            moves: &system.moves,
            pending,
            has_opened: vec![false; system.cells.len()],
            open: Vec::new(),
            order: Vec::new(),
        }
    }

    /// The earliest open coin whose moves open no other, or else the earliest whose moves open one.
    fn cheap_to_close(&self) -> Option<usize> {
        let (opens, coin) = self.open.iter().map(|&coin| (self.opened_by(coin), coin)).min()?;
        (opens < Opens::Several).then_some(coin)
    }

    fn opened_by(&self, coin: usize) -> Opens {
        let mut opened = None;
        for &index in &self.pending[coin] {
            for &other in &self.moves[index] {
                if self.has_opened[other] || opened == Some(other) {
                    continue;
                }
                if opened.is_some() {
                    return Opens::Several;
                }
                opened = Some(other);
            }
        }
        if opened.is_some() { Opens::One } else { Opens::Nothing }
    }

    fn append_free_moves(&mut self) {
        for coin in self.open.clone() {
            self.append_moves_of(coin, 0);
        }
    }

    /// Appends the rest of a coin's moves, starting with those that open the fewest coins.
    fn close(&mut self, coin: usize) {
        for max_opened in [0, 1, usize::MAX] {
            self.append_moves_of(coin, max_opened);
        }
        self.open.retain(|&coin| !self.pending[coin].is_empty());
    }

    /// Appends those of a coin's moves that open at most `max_opened` coins.
    fn append_moves_of(&mut self, coin: usize, max_opened: usize) {
        let mut passed_over = 0;
        while let Some(&index) = self.pending[coin].get(passed_over) {
            let opened = self.moves[index].iter().filter(|&&other| !self.has_opened[other]).count();
            if opened <= max_opened {
                self.append(index);
            } else {
                passed_over += 1;
            }
        }
    }

    fn append(&mut self, index: usize) {
        self.order.push(index);
        for &coin in &self.moves[index] {
            self.pending[coin].retain(|&other| other != index);
            if !self.has_opened[coin] {
                self.has_opened[coin] = true;
                self.open.push(coin);
            }
        }
    }
}
