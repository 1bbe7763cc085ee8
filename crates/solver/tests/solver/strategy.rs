use crate::{puzzles, rectangle, seeded};
use coincube_solver::{Bits, Facts, LinearPlan, Terms, Verdict, Watcher, find_strategy, most_keys};
use proptest::prelude::*;

fn painted(colouring: &[u8]) -> Vec<Option<u8>> {
    colouring.iter().copied().map(Some).collect()
}

#[test]
fn the_most_keys_match_oeis_a157887() {
    for (may_pass, row) in [(false, [1, 2, 2, 4, 4, 4, 5, 8]), (true, [2, 2, 4, 4, 4, 5, 8, 8])] {
        for (squares, keys) in (1..).zip(row) {
            let most = most_keys(Terms::new(squares, 1, may_pass).unwrap(), &mut ()).unwrap();
            assert_eq!(most.keys, keys);
            assert_eq!(
                Terms::new(squares, keys, may_pass)
                    .unwrap()
                    .counter_example(&painted(&most.colouring)),
                None
            );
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
            let laid = heads.with_tails(&Bits::from_ones(
                squares,
                (0..squares).filter(|bit| state >> bit & 1 == 1),
            ));
            for key in 0..squares {
                assert_eq!(
                    plan.read(laid.after(&[plan.move_for(laid.board(), key).unwrap()]).board()),
                    key
                );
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
    struct Stop;
    impl Watcher for Stop {
        fn proceed(&mut self, _done: f32) -> bool {
            false
        }
    }
    assert_eq!(find_strategy(Terms::new(10, 9, true).unwrap(), &[], &mut Stop), Verdict::Unknown);
}

proptest! {
    #![proptest_config(seeded(300))]
    #[test]
    fn the_xor_plan_works_up_to_256_squares(bits in 1..=8_usize, coins: [[bool; 32]; 8], key: u8) {
        let heads = rectangle(1 << (bits / 2), 1 << bits.div_ceil(2), "single");
        let laid = heads.with_tails(&Bits::from_ones(1 << bits, (0..1 << bits).filter(|&cell| coins[cell / 32][cell % 32])));
        let (plan, key) = (LinearPlan::new(heads.moves()).unwrap(), usize::from(key) % (1 << bits));
        let left = laid.after(&[plan.move_for(laid.board(), key).unwrap()]);
        prop_assert_eq!(left.board().tails().ones().fold(0, |sum, square| sum ^ square), key);
    }

    #[test]
    fn a_linear_plan_names_every_key_under_any_rule(puzzle in puzzles(6, 6)) {
        let plan = LinearPlan::new(puzzle.moves());
        prop_assert_eq!(plan.as_ref().map(|plan| plan.keys().ilog2()), Facts::of(puzzle.moves()).rank.checked_ilog2());
        for (plan, key) in plan.iter().flat_map(|plan| (0..plan.keys()).map(move |key| (plan, key))) {
            prop_assert_eq!(plan.read(puzzle.after(&[plan.move_for(puzzle.board(), key).unwrap()]).board()), key);
        }
    }

    #[test]
    fn completing_a_colouring_agrees_with_brute_force(
        squares in 1..=3_usize, keys in 1..=4_u8, may_pass: bool, marks: [Option<u8>; 8],
    ) {
        let terms = Terms::new(squares, keys.into(), may_pass).unwrap();
        let given: Vec<Option<u8>> = marks[..terms.corners()].iter().map(|mark| mark.map(|key| key % keys)).collect();
        let base = usize::from(keys);
        let can = (0..base.pow(given.iter().filter(|key| key.is_none()).count() as u32)).any(|mut digits| {
            let mut next = || { let key = digits % base; digits /= base; Some(key as u8) };
            terms.counter_example(&given.iter().map(|key| key.or_else(&mut next)).collect::<Vec<_>>()).is_none()
        });
        match find_strategy(terms, &given, &mut ()) {
            Verdict::Found(found) => {
                prop_assert!(can && given.iter().zip(found).all(|(given, key)| given.is_none_or(|given| given == key)));
            }
            verdict => prop_assert!(!can && matches!(verdict, Verdict::Impossible(_))),
        }
    }
}
