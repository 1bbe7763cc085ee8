//! Little boards: an arrangement, or the coins that a move turns.

use crate::colour::{Colour, Theme};
use crate::graph::{MoveEdges, Shape, Stroke};
use coincube_solver::{Board, Moves};
use glam::Vec2;
use std::ops::Range;

/// The room round a board's coins, in cells.
const BORDER: f32 = 0.6;
/// A coin's radius, in cells.
const COIN: f32 = 0.42;
/// With cells of fewer pixels than this, heads are one field of colour.
const MIN_ROUND_CELL: f32 = 2.5;
const MIN_LETTERED_CELL: f32 = 12.0;
/// A picture of a move shows no more rows or columns than this.
const MAX_MOVE_SIDE: usize = 7;

pub(super) fn size_in_cells(board: &Board) -> Vec2 {
    Vec2::new(board.columns() as f32, board.rows() as f32) + BORDER
}

/// A board's coins, `cell` pixels apart.
pub(super) fn coins(board: &Board, centre: Vec2, cell: f32, theme: Theme) -> [Shape; 2] {
    let half = (size_in_cells(board) - BORDER) * cell / 2.0;
    let spot = |index: usize| {
        let (row, column) = board.place(index);
        centre - half + (Vec2::new(column as f32, row as f32) + 0.5) * cell
    };
    let [heads, tails] = theme.faces();
    let tail_spots = board.tails().ones().map(spot).collect();
    if cell < MIN_ROUND_CELL {
        let field = Shape::Plate { centre, half, rounding: 0.0, fill: Some(heads), rim: None };
        let radius = (0.6 * cell).max(0.7);
        return [field, Shape::Discs { centres: tail_spots, radius, colour: Theme::Dark.felt() }];
    }
    let head_spots = board.coins().xor(board.tails()).ones().map(spot).collect();
    [(head_spots, heads), (tail_spots, tails)].map(|(centres, colour)| Shape::Discs {
        centres,
        radius: COIN * cell,
        colour,
    })
}

/// H and T on the coins of a single row, which is how a row is written in words.
pub(super) fn letters(board: &Board, centre: Vec2, cell: f32, theme: Theme) -> Vec<Shape> {
    if board.rows() > 1 || cell < MIN_LETTERED_CELL {
        return Vec::new();
    }
    let [heads, tails] = theme.faces();
    let letter = |coin: usize| {
        let (text, face) = if board.tails().get(coin) { ("T", tails) } else { ("H", heads) };
        Shape::Text {
            centre: centre + Vec2::X * cell * (coin as f32 - (board.columns() - 1) as f32 / 2.0),
            text: text.into(),
            size: 0.62 * cell,
            colour: face.contrasting(),
        }
    };
    board.coins().ones().map(letter).collect()
}

/// The board with a move's coins in its colour, over a sample of its edges, in a square of `side`.
pub(in crate::graph) fn move_miniature(
    moves: &Moves,
    edges: &MoveEdges,
    top_left: Vec2,
    side: f32,
    theme: Theme,
) -> Vec<Shape> {
    let shape = moves.shape();
    let turned = &moves.all()[edges.id];
    let (anchor_row, anchor_column) = shape.place(turned.anchor);
    let rows = window(anchor_row, shape.rows());
    let columns = window(anchor_column, shape.columns());
    let cells = Vec2::new(columns.len() as f32, rows.len() as f32);
    let room = side * Vec2::new(1.0, 0.82);
    let cell = (room / cells).min_element().min(side / 2.5);
    let origin = top_left + (room - cells * cell) / 2.0;

    let mut lit = Vec::new();
    let mut unlit = Vec::new();
    for (down, row) in rows.enumerate() {
        for (across, column) in columns.clone().enumerate() {
            if let Some(coin) = shape.coin_at(row, column) {
                let spots = if turned.cells.contains(&coin) { &mut lit } else { &mut unlit };
                spots.push(origin + (Vec2::new(across as f32, down as f32) + 0.5) * cell);
            }
        }
    }
    let colour = theme.toned(edges.colour);
    let discs = |centres, share: f32, colour: Colour| Shape::Discs {
        centres,
        radius: share * cell,
        colour,
    };
    let sample = [0.1, 0.9].map(|share| top_left + side * Vec2::new(share, 0.94));
    let stroke = Stroke { is_dashed: edges.is_diagonal, ..Stroke::solid(colour, side / 16.0) };
    vec![
        discs(unlit, 0.3, theme.faint()),
        discs(lit, 0.45, colour),
        Shape::Lines { ends: vec![sample], stroke },
    ]
}

fn window(middle: usize, count: usize) -> Range<usize> {
    let end = (middle + MAX_MOVE_SIDE.div_ceil(2)).max(MAX_MOVE_SIDE).min(count);
    end.saturating_sub(MAX_MOVE_SIDE)..end
}
