//! Strategies for the impossible chessboard.

use crate::{Stop, assert_mentions, board, puzzle, puzzles, rectangle, seeded, triples};
use coincube_solver::{
    Bits, Facts, LinearPlan, MostKeys, Puzzle, Reason, Terms, TermsError, Verdict, find_strategy,
    most_keys,
};
use proptest::prelude::*;

fn terms(squares: usize, keys: usize, may_pass: bool) -> Terms {
    Terms::new(squares, keys, may_pass).unwrap()
}

fn painted(colouring: &[u8]) -> Vec<Option<u8>> {
    colouring.iter().copied().map(Some).collect()
}

/// The puzzle with tails on the cells that `is_tails` picks.
fn laid(heads: &Puzzle, is_tails: impl Fn(usize) -> bool) -> Puzzle {
    let cells = heads.board().cells();
    heads.with_tails(&Bits::from_ones(cells, (0..cells).filter(|&cell| is_tails(cell))))
}

/// What the first prisoner leaves, having followed `plan` to name `key`.
fn after_signal(puzzle: &Puzzle, plan: &LinearPlan, key: usize) -> Puzzle {
    puzzle.after(&[plan.move_for(puzzle.board(), key).unwrap()])
}

/// Whether any way to paint the rest of `colouring` works, by trying them all.
fn can_be_completed(terms: Terms, colouring: &[Option<u8>]) -> bool {
    let Some(unpainted) = colouring.iter().position(Option::is_none) else {
        return terms.counter_example(colouring).is_none();
    };
    let mut further = colouring.to_vec();
    (0..terms.keys() as u8).any(|key| {
        further[unpainted] = Some(key);
        can_be_completed(terms, &further)
    })
}

#[test]
fn the_most_keys_match_oeis_a157887() {
    for (may_pass, row) in [(false, [1, 2, 2, 4, 4, 4, 5, 8]), (true, [2, 2, 4, 4, 4, 5, 8, 8])] {
        for (squares, keys) in (1..).zip(row) {
            let most = most_keys(Terms::new(squares, 1, may_pass).unwrap(), &mut ()).unwrap();
            assert_eq!(most.keys, keys);
            let terms = Terms::new(squares, keys, may_pass).unwrap();
            assert_eq!(terms.counter_example(&painted(&most.colouring)), None);
        }
    }
}

#[test]
fn the_xor_plan_works_for_every_board_and_key_up_to_16_squares() {
    for squares in [2, 4, 8, 16] {
        let heads = rectangle(1, squares, "single");
        let plan = LinearPlan::new(heads.moves()).unwrap();
        assert_eq!(plan.values(), (0..squares).collect::<Vec<_>>());
        for state in 0..1_usize << squares {
            let start = laid(&heads, |cell| (state >> cell) & 1 == 1);
            for key in 0..squares {
                let left = after_signal(&start, &plan, key);
                assert_eq!(plan.read(left.board()), key);
            }
        }
    }
}

#[test]
fn one_triple_flip_names_any_square_of_the_4x4() {
    assert_eq!(LinearPlan::new(rectangle(4, 4, "triple").moves()).unwrap().keys(), 16);
}

#[test]
fn a_stopped_search_says_unknown() {
    assert_eq!(find_strategy(Terms::new(10, 9, true).unwrap(), &[], &mut Stop), Verdict::Unknown);
}

#[test]
fn terms_past_the_limits_are_refused() {
    assert!(Terms::new(16, 64, false).is_ok());
    assert_eq!(Terms::new(0, 1, false), Err(TermsError::Squares(0)));
    assert_eq!(Terms::new(17, 1, false), Err(TermsError::Squares(17)));
    assert_eq!(Terms::new(1, 0, false), Err(TermsError::Keys(0)));
    assert_eq!(Terms::new(1, 65, false), Err(TermsError::Keys(65)));
    assert_mentions(TermsError::Squares(17), &["16", "17"]);
    assert_mentions(TermsError::Keys(65), &["64", "65"]);
}

#[test]
fn an_impossible_strategy_gets_the_simplest_reason() {
    let counting = Reason::Counting { choices: 3, keys: 4 };
    let divisibility = Reason::Divisibility { corners: 8, keys: 3 };
    let covering = Reason::Covering { corners: 32, keys: 5, needed: 7 };
    for (terms, painted, reason, facts) in [
        (terms(3, 4, false), vec![], counting, vec!["3", "4"]),
        (terms(3, 3, false), vec![], divisibility, vec!["8", "3"]),
        (terms(5, 5, true), vec![], covering, vec!["32", "5", "7"]),
        (terms(1, 2, true), vec![Some(0), Some(0)], Reason::Exhausted, vec!["search"]),
    ] {
        assert_eq!(find_strategy(terms, &painted, &mut ()), Verdict::Impossible(reason));
        assert_mentions(reason, &facts);
    }
}

#[test]
fn the_most_keys_come_with_the_reason_against_one_more() {
    let MostKeys { keys, colouring, reason, .. } = most_keys(terms(3, 1, false), &mut ()).unwrap();
    assert_eq!(keys, 2);
    assert_eq!(terms(3, 2, false).counter_example(&painted(&colouring)), None);
    assert_eq!(reason, Reason::Divisibility { corners: 8, keys: 3 });
    assert_eq!(most_keys(terms(3, 3, false), &mut ()), None);
}

/// Two prisoners may use different releases, so the values themselves are pinned. Never edit
/// them to make a change pass.
#[test]
fn linear_plans_keep_their_values() {
    let plan = LinearPlan::new(puzzle("HH/HH", "single").moves()).unwrap();
    assert_eq!(plan.keys(), 4);
    assert_eq!(plan.values(), [0, 1, 2, 3]);
    assert_eq!(plan.read(&board("HT/TH")), 3);
    assert_eq!(plan.move_for(&board("HT/TH"), 1), Some(2));
    assert_eq!(plan.move_for(&board("HT/TH"), 4), None);

    assert_eq!(LinearPlan::new(&triples(3)).unwrap().values(), [3, 0, 3, 2, 3, 3, 0, 0, 0]);
    assert_eq!(
        LinearPlan::new(&triples(4)).unwrap().values(),
        [2, 12, 14, 3, 2, 10, 11, 6, 2, 2, 13, 14, 12, 5, 14, 8]
    );
    assert_eq!(LinearPlan::new(&triples(2)), None);
}

proptest! {
    #![proptest_config(seeded(300))]
    #[test]
    fn the_xor_plan_works_up_to_256_squares(bits in 1..=8_usize, coins: [[bool; 32]; 8], key: u8) {
        let heads = rectangle(1 << (bits / 2), 1 << bits.div_ceil(2), "single");
        let plan = LinearPlan::new(heads.moves()).unwrap();
        let key = usize::from(key) % (1 << bits);
        let start = laid(&heads, |cell| coins.as_flattened()[cell]);
        let left = after_signal(&start, &plan, key);
        let xor_of_tails = left.board().tails().ones().fold(0, |sum, square| sum ^ square);
        prop_assert_eq!(xor_of_tails, key);
    }

    #[test]
    fn a_linear_plan_names_every_key_under_any_rule(puzzle in puzzles(6, 6)) {
        let rank = Facts::of(puzzle.moves()).rank;
        let Some(plan) = LinearPlan::new(puzzle.moves()) else {
            prop_assert_eq!(rank, 0);
            return Ok(());
        };
        prop_assert_eq!(plan.keys(), 1 << rank.ilog2());
        for key in 0..plan.keys() {
            let left = after_signal(&puzzle, &plan, key);
            prop_assert_eq!(plan.read(left.board()), key);
        }
    }

    #[test]
    fn completing_a_colouring_agrees_with_brute_force(
        squares in 1..=3_usize,
        keys in 1..=4_u8,
        may_pass: bool,
        marks: [Option<u8>; 8],
    ) {
        let terms = Terms::new(squares, keys.into(), may_pass).unwrap();
        let marks = marks.map(|mark| mark.map(|key| key % keys));
        let given = &marks[..terms.corners()];
        match find_strategy(terms, given, &mut ()) {
            Verdict::Found(found) => {
                prop_assert_eq!(terms.counter_example(&painted(&found)), None);
                for (given, key) in given.iter().zip(found) {
                    prop_assert!(given.is_none_or(|given| given == key));
                }
            }
            Verdict::Impossible(_) => prop_assert!(!can_be_completed(terms, given)),
            Verdict::Unknown => prop_assert!(false, "nothing stopped the search"),
        }
    }
}
