//! The search for perfect shapes.

use coincube_solver::{Board, Face, Facts, Grid, Moves, Rule, ShapeSearch, ShapesError};
use std::collections::BTreeSet;

fn search(rows: usize, columns: usize, grid: Grid, rule: &str) -> ShapeSearch {
    ShapeSearch::new(rows, columns, grid, &rule.parse().unwrap()).unwrap()
}

fn all_found(search: &ShapeSearch, coins: usize) -> Vec<Board> {
    let found = search.with_coins(coins, usize::MAX, &mut ());
    assert!(found.is_complete);
    found.boards
}

fn counts(side: usize, most_coins: usize) -> Vec<usize> {
    let search = search(side, side, Grid::Square, "triple");
    (1..=most_coins).map(|coins| all_found(&search, coins).len()).collect()
}

#[test]
fn the_perfect_shapes_within_4x4_and_5x5() {
    assert_eq!(counts(4, 16), [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 3, 10, 2, 1, 0, 0]);
    let from_ten = [1, 7, 90, 467, 1380, 2365, 2540, 1824, 940, 325, 56, 2, 1];
    assert_eq!(counts(5, 25), [&[0; 9][..], &from_ten, &[0; 3]].concat());
}

#[test]
fn nothing_smaller_than_10_coins_is_perfect_within_6x6() {
    assert_eq!(counts(6, 9), [0; 9]);
}

/// The least of a shape's turns and mirror images. On a hexagonal grid, a sixth of a turn is worked
/// out in cube coordinates, which the solver does not use.
fn likeness(board: &Board) -> Vec<(isize, isize)> {
    let mut points: Vec<(isize, isize)> = board
        .coins()
        .ones()
        .map(|cell| board.place(cell))
        .map(|(row, column)| (row as isize, column as isize))
        .collect();
    let is_hex = board.grid() == Grid::Hex;
    if is_hex {
        points = points.iter().map(|&(y, x)| (y, (x - y).div_euclid(2))).collect();
    }
    let mut images = Vec::new();
    for _ in 0..12 {
        points = points.iter().map(|&(a, b)| (-b, if is_hex { a + b } else { a })).collect();
        for mut image in [points.clone(), points.iter().map(|&(a, b)| (b, a)).collect()] {
            image.sort();
            images.push(image.iter().map(|at| (at.0 - image[0].0, at.1 - image[0].1)).collect());
        }
    }
    images.into_iter().min().unwrap()
}

/// Tries every set of places in the box.
fn brute_force(rows: usize, columns: usize, grid: Grid, rule: &Rule) -> Vec<Board> {
    let mut perfect = Vec::new();
    let step = grid.columns_per_coin();
    for parity in 0..step {
        let places = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        let places: Vec<_> =
            places.filter(|(row, column)| (row + column) % step == parity).collect();
        for chosen in 1..1_usize << places.len() {
            let face = |row, column| {
                let at = places.iter().position(|&place| place == (row, column))?;
                (chosen >> at & 1 == 1).then_some(Face::Heads)
            };
            let board = Board::from_fn(rows, columns, face).unwrap().on_grid(grid).unwrap();
            if Facts::of(&Moves::new(&board, rule, false).unwrap()).is_perfect() {
                perfect.push(board);
            }
        }
    }
    perfect
}

#[test]
fn the_search_agrees_with_brute_force_on_both_grids() {
    let square = [
        "triple",
        "plus",
        "block",
        "line:2",
        "row-column",
        "pattern:xx/x_:turn",
        "any:3",
        "whole-line",
    ];
    let hex = ["triple", "plus", "neighbours", "line:2", "triangle"];
    let boxes = square.map(|rule| (3, 4, Grid::Square, rule)).into_iter();
    let mut shapes_seen = 0;
    for (rows, columns, grid, rule) in boxes.chain(hex.map(|rule| (4, 6, Grid::Hex, rule))) {
        let search = search(rows, columns, grid, rule);
        let found: Vec<Board> = (1..=search.room()).flat_map(|it| all_found(&search, it)).collect();
        let expected = brute_force(rows, columns, grid, &rule.parse().unwrap());
        let expected: BTreeSet<_> = expected.iter().map(likeness).collect();
        assert_eq!(found.iter().map(likeness).collect::<BTreeSet<_>>(), expected, "{grid} {rule}");
        assert_eq!(found.len(), expected.len(), "{grid} {rule}");
        shapes_seen += found.len();
    }
    assert!(shapes_seen > 1000);
}

#[test]
fn a_list_that_is_cut_short_says_so() {
    let search = search(4, 4, Grid::Square, "triple");
    let cut = search.with_coins(12, 9, &mut ());
    assert_eq!((cut.boards.len(), cut.is_complete), (9, false));
    assert!(search.with_coins(12, 10, &mut ()).is_complete);
}

#[test]
fn a_box_or_rule_that_cannot_be_searched_is_refused() {
    let refusal = |rows, columns, rule: &str| {
        ShapeSearch::new(rows, columns, Grid::Square, &rule.parse().unwrap()).unwrap_err()
    };
    assert_eq!(refusal(9, 9, "triple"), ShapesError::Size { rows: 9, columns: 9 });
    assert_eq!(refusal(0, 4, "triple"), ShapesError::Size { rows: 0, columns: 4 });
    assert_eq!(refusal(2, 2, "moves:a1.b1"), ShapesError::ListedMoves);
    assert_eq!(refusal(2, 2, "switches:A=a1"), ShapesError::ListedMoves);
}
