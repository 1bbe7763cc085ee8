use crate::{puzzle, puzzles, rectangle, seeded};
use coincube_solver::{Board, Facts, Moves, Rule, Span, Symmetry, null_basis};
use proptest::prelude::*;

#[test]
fn ranks_of_the_triple_flip() {
    for (rows, columns, moves, rank) in
        [(3, 3, 8, 7), (3, 4, 14, 12), (4, 4, 24, 16), (5, 5, 48, 25), (8, 8, 168, 64)]
    {
        let facts = Facts::of(rectangle(rows, columns, "triple").moves());
        assert_eq!((facts.moves, facts.rank, facts.is_perfect()), (moves, rank, false));
    }
    for shape in ["HHHH/_HH_/HHHH", "_HH_/HHHH/HHHH/_HH_"] {
        assert!(Facts::of(puzzle(shape, "triple").moves()).is_perfect());
    }
}

#[test]
fn lights_out_nullities_match_oeis_a159257_and_a165738() {
    let nullity = |side, wrap| {
        Facts::of(&Moves::new(&Board::new(side, side).unwrap(), &Rule::PLUS, wrap).unwrap())
            .nullity()
    };
    let flat: Vec<usize> = (1..=20).map(|side| nullity(side, false)).collect();
    assert_eq!(flat, [0, 0, 0, 4, 2, 0, 0, 0, 8, 0, 6, 0, 0, 4, 0, 8, 2, 0, 16, 0]);
    assert_eq!(
        (3..=10).map(|side| nullity(side, true)).collect::<Vec<_>>(),
        [4, 0, 8, 8, 0, 0, 4, 16]
    );
}

#[test]
fn the_null_sets_of_the_4x4_by_size() {
    let counts =
        null_basis(rectangle(4, 4, "triple").moves(), &mut ()).unwrap().counts_by_size.unwrap();
    let sizes: Vec<(usize, usize)> =
        counts.into_iter().enumerate().filter(|&(_, count)| count > 0).collect();
    assert_eq!(sizes, [(0, 1), (6, 8), (8, 23), (10, 44), (12, 90), (14, 68), (16, 18), (20, 4)]);
}

#[test]
fn large_boards_get_small_sets() {
    let puzzle = rectangle(30, 30, "triple");
    let sets = null_basis(puzzle.moves(), &mut ()).unwrap().sets;
    assert_eq!(sets.len(), Facts::of(puzzle.moves()).nullity());
    assert!(sets.last().unwrap().len() <= 12, "{}", sets.last().unwrap().len());
}

#[test]
fn a_rectangle_has_only_its_own_symmetries() {
    let puzzle = rectangle(3, 4, "triple");
    let allowed: Vec<Symmetry> = Symmetry::ALL
        .into_iter()
        .filter(|each| each.apply(puzzle.moves(), &[0]).is_some())
        .collect();
    assert_eq!(allowed, [Symmetry::HalfTurn, Symmetry::LeftRight, Symmetry::TopBottom]);
}

proptest! {
    #![proptest_config(seeded(150))]
    #[test]
    fn a_basis_is_null_independent_and_complete(puzzle in puzzles(8, 8)) {
        let moves = puzzle.moves();
        let (mut sets, mut effects) = (Span::default(), Span::default());
        for set in null_basis(moves, &mut ()).unwrap().sets {
            prop_assert!(moves.effect(&set).is_zero());
            prop_assert_eq!(sets.make_up(&moves.set(&set)), None);
            sets.add(&moves.set(&set));
            for image in Symmetry::ALL.iter().filter_map(|each| each.apply(moves, &set)) {
                prop_assert!(image.len() == set.len() && moves.effect(&image).is_zero());
            }
        }
        (0..moves.all().len()).for_each(|index| effects.add(&moves.effect(&[index])));
        prop_assert_eq!(sets.rank(), moves.all().len() - effects.rank());
        prop_assert_eq!(Facts::of(moves).rank, effects.rank());
    }
}
