//! The blocks that cover a board, and the moves that touch each.

use crate::Moves;
use crate::gf2::System;
use crate::shortest::tuning::blocks::{MAX_COINS_TURNED, SIDE, STRIDE};
use alloc::{vec, vec::Vec};
use core::ops::Range;

pub struct Cover {
    pub(super) blocks: Vec<Block>,
    /// Move by move, in the system's order.
    pub(super) edges: Vec<Edge>,
    /// Each move's part of `edges`.
    pub(super) spans: Vec<Range<usize>>,
}

/// Its *state* has a bit for each of its coins.
pub(super) struct Block {
    /// In rising order.
    pub coins: Vec<usize>,
    /// Their places in [`Cover::edges`], in rising order.
    pub edges: Vec<usize>,
}

/// One block of one move.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub block: usize,
    /// What the move does to the block's state.
    pub flips: usize,
}

impl Block {
    pub fn states(&self) -> usize {
        1 << self.coins.len()
    }

    fn nodes(&self) -> u64 {
        self.states() as u64 * self.edges.len() as u64
    }

    /// The state in which just those coins are turned that `is_turned`.
    pub fn state(&self, is_turned: impl Fn(usize) -> bool) -> usize {
        self.coins.iter().enumerate().map(|(bit, &coin)| usize::from(is_turned(coin)) << bit).sum()
    }
}

impl Cover {
    /// `None` if the moves are so many, or reach so far, that the ascent would not fit in memory.
    pub fn new(moves: &Moves, system: &System, max_live_nodes: u64) -> Option<Self> {
        if system.moves.iter().map(Vec::len).sum::<usize>() > MAX_COINS_TURNED {
            return None;
        }
        let mut coin_of_cell = vec![0; moves.shape().cells()];
        for (coin, &cell) in system.cells.iter().enumerate() {
            coin_of_cell[cell] = coin;
        }
        let coins_of = |cells: Vec<usize>| {
            let mut coins: Vec<usize> = cells.into_iter().map(|cell| coin_of_cell[cell]).collect();
            coins.sort_unstable();
            coins
        };
        let cover = Self::of_groups(system, windows(moves).into_iter().map(coins_of).collect());
        (cover.most_live_nodes() <= max_live_nodes).then_some(cover)
    }

    /// The cover of [`System::reversed`], with these blocks, and these edges in the opposite order.
    pub fn reversed(&self) -> Self {
        let count = self.edges.len();
        let block = |block: &Block| Block {
            coins: block.coins.clone(),
            edges: block.edges.iter().rev().map(|edge| count - 1 - edge).collect(),
        };
        Self {
            blocks: self.blocks.iter().map(block).collect(),
            edges: self.edges.iter().rev().copied().collect(),
            spans: self
                .spans
                .iter()
                .rev()
                .map(|span| count - span.end..count - span.start)
                .collect(),
        }
    }

    /// How many costs there are in the trellises of all the blocks.
    pub fn nodes(&self) -> u64 {
        self.blocks.iter().map(Block::nodes).sum()
    }

    /// For each move, the last that shares a block with it.
    pub fn last_neighbours(&self) -> Vec<usize> {
        let last_move = |edge: &Edge| {
            let last_edge = self.blocks[edge.block].edges.last();
            self.spans.partition_point(|span| Some(&span.end) <= last_edge)
        };
        let of_move = |span: &Range<usize>| self.edges[span.clone()].iter().map(last_move).max();
        self.spans.iter().map(|span| of_move(span).expect("a move turns a coin")).collect()
    }

    /// The most in the blocks that a pass has entered and not yet left.
    fn most_live_nodes(&self) -> u64 {
        let mut live = 0;
        let mut most = 0;
        for (index, edge) in self.edges.iter().enumerate() {
            let block = &self.blocks[edge.block];
            if block.edges.first() == Some(&index) {
                live += block.nodes();
                most = most.max(live);
            }
            if block.edges.last() == Some(&index) {
                live -= block.nodes();
            }
        }
        most
    }

    fn of_groups(system: &System, groups: Vec<Vec<usize>>) -> Self {
        let mut blocks_of_coin: Vec<Vec<Edge>> = vec![Vec::new(); system.cells.len()];
        for (block, coins) in groups.iter().enumerate() {
            for (bit, &coin) in coins.iter().enumerate() {
                blocks_of_coin[coin].push(Edge { block, flips: 1 << bit });
            }
        }
        let blocks = groups.into_iter().map(|coins| Block { coins, edges: Vec::new() }).collect();
        let mut cover = Self { blocks, edges: Vec::new(), spans: Vec::new() };
        for coins in &system.moves {
            let start = cover.edges.len();
            for &part in coins.iter().flat_map(|&coin| &blocks_of_coin[coin]) {
                let edges_of_block = &mut cover.blocks[part.block].edges;
                match edges_of_block.last() {
                    Some(&edge) if edge >= start => cover.edges[edge].flips |= part.flips,
                    _ => {
                        edges_of_block.push(cover.edges.len());
                        cover.edges.push(part);
                    }
                }
            }
            cover.spans.push(start..cover.edges.len());
        }
        cover
    }
}

/// The coins' cells in each window. Every coin is in at least one.
fn windows(moves: &Moves) -> Vec<Vec<usize>> {
    let board = moves.shape();
    let coin_width = board.grid().columns_per_coin();
    let row_runs = runs(board.rows(), SIDE, STRIDE, moves.wraps());
    let column_runs = runs(board.columns(), SIDE * coin_width, STRIDE * coin_width, moves.wraps());
    let mut windows = Vec::new();
    for rows in &row_runs {
        for columns in &column_runs {
            let in_row =
                |&row: &usize| columns.iter().filter_map(move |&it| board.coin_at(row, it));
            windows.push(rows.iter().flat_map(in_row).collect());
        }
    }
    windows
}

/// Runs of `length` lines that cover `count`. Without wrapping, the last is slid back to fit.
fn runs(count: usize, length: usize, stride: usize, wraps: bool) -> Vec<Vec<usize>> {
    let length = length.min(count);
    let last = count - length;
    let starts: Vec<usize> = if wraps && last > 0 {
        (0..count).step_by(stride).collect()
    } else {
        (0..last).step_by(stride).chain([last]).collect()
    };
    starts.into_iter().map(|start| (start..start + length).map(|it| it % count).collect()).collect()
}
