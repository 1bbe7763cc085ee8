//! Ranks, bases and symmetries.

use crate::{Stop, puzzle, puzzles, rectangle, seeded, triples};
use coincube_solver::{
    Bits, Board, Facts, Isometry, Moves, NullBasisError, Rule, Span, Stopped, null_basis,
};
use proptest::prelude::*;

#[test]
fn ranks_of_the_triple_flip() {
    for (rows, columns, moves, rank) in
        [(3, 3, 8, 7), (3, 4, 14, 12), (4, 4, 24, 16), (5, 5, 48, 25), (8, 8, 168, 64)]
    {
        let facts = Facts::of(rectangle(rows, columns, "triple").moves());
        assert_eq!(facts.moves, moves);
        assert_eq!(facts.rank, rank);
        assert!(!facts.is_perfect());
    }
    for shape in ["HHHH/_HH_/HHHH", "_HH_/HHHH/HHHH/_HH_"] {
        assert!(Facts::of(puzzle(shape, "triple").moves()).is_perfect());
    }
}

#[test]
fn lights_out_nullities_match_oeis_a159257_and_a165738() {
    let nullity = |side, wrap| {
        let square = Board::new(side, side).unwrap();
        let moves = Moves::new(&square, &Rule::PLUS, wrap).unwrap();
        Facts::of(&moves).nullity()
    };
    let flat: Vec<usize> = (1..=20).map(|side| nullity(side, false)).collect();
    assert_eq!(flat, [0, 0, 0, 4, 2, 0, 0, 0, 8, 0, 6, 0, 0, 4, 0, 8, 2, 0, 16, 0]);
    let wrapped: Vec<usize> = (3..=10).map(|side| nullity(side, true)).collect();
    assert_eq!(wrapped, [4, 0, 8, 8, 0, 0, 4, 16]);
}

#[test]
fn the_null_sets_of_the_4x4_by_size() {
    let basis = null_basis(rectangle(4, 4, "triple").moves(), &mut ()).unwrap();
    let counts = basis.counts_by_size.unwrap();
    let sizes: Vec<(usize, usize)> =
        counts.into_iter().enumerate().filter(|&(_, count)| count > 0).collect();
    assert_eq!(sizes, [(0, 1), (6, 8), (8, 23), (10, 44), (12, 90), (14, 68), (16, 18), (20, 4)]);
}

/// With dominoes for moves, null sets are the cycles of the grid, and its squares are a basis.
#[test]
fn the_basis_is_the_smallest_for_up_to_20_sets() {
    for (rows, columns, squares) in [(3, 8, 14), (4, 6, 15), (5, 5, 16), (5, 6, 20)] {
        let basis = null_basis(rectangle(rows, columns, "line:2:HV").moves(), &mut ()).unwrap();
        let sizes: Vec<usize> = basis.sets.iter().map(Vec::len).collect();
        assert_eq!(sizes, vec![4; squares], "{rows}×{columns}");
    }
}

#[test]
fn large_boards_get_small_sets() {
    let puzzle = rectangle(30, 30, "triple");
    let sets = null_basis(puzzle.moves(), &mut ()).unwrap().sets;
    assert_eq!(sets.len(), Facts::of(puzzle.moves()).nullity());
    let largest = sets.last().unwrap().len();
    assert!(largest <= 12, "{largest}");
}

#[test]
fn a_list_past_the_limit_is_refused() {
    let rule = "line:50".parse().unwrap();
    let moves = Moves::new(&Board::new(100, 100).unwrap(), &rule, true).unwrap();
    assert_eq!(null_basis(&moves, &mut ()), Err(NullBasisError::TooLarge));
}

#[test]
fn a_rectangle_has_only_its_own_symmetries() {
    let puzzle = rectangle(3, 4, "triple");
    let moves = puzzle.moves();
    let fits: Vec<bool> =
        Isometry::all(moves).iter().map(|each| each.apply(moves, &[0]).is_some()).collect();
    assert_eq!(fits, [true, false, true, false, true, false, true, false]);
}

#[test]
fn the_isometries_of_a_square_come_in_the_documented_order() {
    let moves = triples(4);
    let set = [moves.named("Hb1").unwrap()];
    let images: Vec<usize> =
        Isometry::all(&moves).iter().flat_map(|each| each.apply(&moves, &set).unwrap()).collect();
    assert_eq!(moves.names(&images).join(" "), "Hb1 Vd2 Hc4 Va3 Hc1 Vd3 Hb4 Va2");
}

#[test]
fn a_span_numbers_dependent_sets_too() {
    let mut span = Span::default();
    for set in [[0, 1], [0, 1], [1, 2]] {
        span.add(&Bits::from_ones(4, set));
    }
    assert_eq!(span.rank(), 2);
    assert_eq!(span.make_up(&Bits::from_ones(4, [0, 2])), Some(vec![0, 2]));
    assert_eq!(span.make_up(&Bits::zeros(4)), Some(vec![]));
    assert_eq!(span.make_up(&Bits::from_ones(4, [3])), None);
}

#[test]
fn a_stopped_search_gives_no_basis() {
    assert_eq!(null_basis(&triples(8), &mut Stop), Err(NullBasisError::Stopped(Stopped)));
}

proptest! {
    #![proptest_config(seeded(150))]
    #[test]
    fn a_basis_is_null_independent_and_complete(puzzle in puzzles(8, 8)) {
        let moves = puzzle.moves();
        let mut sets = Span::default();
        for set in null_basis(moves, &mut ()).unwrap().sets {
            prop_assert!(moves.effect(&set).is_zero());
            prop_assert_eq!(sets.make_up(&moves.set(&set)), None);
            sets.add(&moves.set(&set));
            for image in Isometry::all(moves).iter().filter_map(|each| each.apply(moves, &set)) {
                prop_assert_eq!(image.len(), set.len());
                prop_assert!(moves.effect(&image).is_zero());
            }
        }
        let mut effects = Span::default();
        for index in 0..moves.all().len() {
            effects.add(&moves.effect(&[index]));
        }
        prop_assert_eq!(sets.rank(), moves.all().len() - effects.rank());
        prop_assert_eq!(Facts::of(moves).rank, effects.rank());
    }
}
