//! Little boards: an arrangement, or the coins that a move turns.

use crate::colour::{Colour, Theme};
use crate::graph::corner_style::{BORDER, size_in_cells};
use crate::graph::{MoveEdges, Shape, Stroke};
use crate::picture::{CELL, Table};
use coincube_solver::Moves;
use glam::Vec2;

/// A coin's radius, in cells.
const COIN: f32 = 0.42;
/// With cells of fewer pixels than this, heads are one field of colour.
const MIN_ROUND_CELL: f32 = 2.5;
const MIN_LETTERED_CELL: f32 = 12.0;
/// A picture of a move shows no more rows or columns than this.
const MAX_MOVE_SIDE: usize = 7;

/// Where each coin goes, in a little board with this centre.
fn spots(table: Table, centre: Vec2, cell: f32) -> impl Fn(usize) -> Vec2 + Copy {
    let middle = table.coins_window().middle();
    move |coin| centre + (table.centre(coin) - middle) * cell / CELL as f32
}

/// A board's coins, `cell` pixels apart.
pub(super) fn coins(table: Table, centre: Vec2, cell: f32, theme: Theme) -> [Shape; 2] {
    let board = table.board();
    let half = (size_in_cells(table) - BORDER) * cell / 2.0;
    let spot = spots(table, centre, cell);
    let [heads, tails] = theme.faces();
    let tail_spots = board.tails().ones().map(spot).collect();
    if cell < MIN_ROUND_CELL && table.has_squares() {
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
pub(super) fn letters(table: Table, centre: Vec2, cell: f32, theme: Theme) -> Vec<Shape> {
    let board = table.board();
    if board.rows() > 1 || cell < MIN_LETTERED_CELL {
        return Vec::new();
    }
    let [heads, tails] = theme.faces();
    let letter = |coin: usize| {
        let (text, face) = if board.tails().get(coin) { ("T", tails) } else { ("H", heads) };
        Shape::Text {
            centre: spots(table, centre, cell)(coin),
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
    let table = Table::of(moves);
    let turned = &moves.all()[edges.id];
    let window = table.near(turned.anchor, MAX_MOVE_SIDE);
    let room = side * Vec2::new(1.0, 0.82);
    let cell = (room / window.size * CELL as f32).min_element().min(side / 2.5);

    let mut lit = Vec::new();
    let mut unlit = Vec::new();
    for coin in table.coins_in(window) {
        let spots = if turned.cells.contains(&coin) { &mut lit } else { &mut unlit };
        let offset = (table.centre(coin) - window.middle()) * cell / CELL as f32;
        spots.push(top_left + room / 2.0 + offset);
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
