//! Regions are accepted exactly when their plan works.

use crate::page::seeded;
use coincube_session::model::chessboard::regions::{Flaw, Regions};
use proptest::prelude::*;

/// Tries every arrangement, key and flip, and counts each region's tails afresh.
fn plan_works(patterns: &[u8]) -> bool {
    let squares = 0..patterns.len();
    let named = |tails: usize| -> Vec<usize> {
        let is_in = |square: usize, region: u8| patterns[square] >> region & 1 == 1;
        let is_odd = |region: u8| {
            squares.clone().filter(|&at| tails >> at & 1 == 1 && is_in(at, region)).count() % 2 == 1
        };
        squares
            .clone()
            .filter(|&at| (0..8).all(|region| is_in(at, region) == is_odd(region)))
            .collect()
    };
    let names: Vec<Vec<usize>> = (0..1 << patterns.len()).map(named).collect();
    (0..names.len()).all(|tails| {
        squares.clone().all(|key| squares.clone().any(|flip| names[tails ^ (1 << flip)] == [key]))
    })
}

fn is_accepted(patterns: &[u8]) -> bool {
    Regions::new(patterns.len(), patterns.to_vec()).flaw().is_none()
}

#[test]
fn every_three_regions_on_up_to_four_squares_are_judged_rightly() {
    let mut accepted = [0; 5];
    for (squares, count) in accepted.iter_mut().enumerate().skip(1) {
        for digits in 0..1_usize << (3 * squares) {
            let patterns: Vec<u8> = (0..squares).map(|at| (digits >> (3 * at) & 7) as u8).collect();
            assert_eq!(is_accepted(&patterns), plan_works(&patterns), "{patterns:?}");
            *count += usize::from(is_accepted(&patterns));
        }
    }
    // Three regions have 7 subspaces of each of two and four patterns, in any order.
    assert_eq!(accepted, [0, 1, 7 * 2, 0, 7 * 24]);
}

/// Random regions hardly ever work, so these are all the sums of three patterns, perhaps with a slip.
fn nearly_working() -> impl Strategy<Value = Vec<u8>> {
    let sums =
        any::<[u8; 3]>().prop_map(|[a, b, c]| vec![0, a, b, a ^ b, c, a ^ c, b ^ c, a ^ b ^ c]);
    (sums.prop_shuffle(), prop::option::of((0..8_usize, 0..8_u8))).prop_map(
        |(mut patterns, slip)| {
            if let Some((square, region)) = slip {
                patterns[square] ^= 1 << region;
            }
            patterns
        },
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn regions_on_eight_squares_are_accepted_exactly_when_their_plan_works(patterns in nearly_working()) {
        prop_assert_eq!(is_accepted(&patterns), plan_works(&patterns));
        match Regions::new(8, patterns.clone()).flaw() {
            Some(Flaw::Twins([one, other])) => prop_assert!(one != other && patterns[one] == patterns[other]),
            Some(Flaw::NoFlip { tail, key }) => {
                prop_assert!(patterns.iter().all(|flip| patterns[tail] ^ flip != patterns[key]));
            }
            None => {}
        }
    }
}

#[test]
fn a_block_is_filled_first_and_then_cleared() {
    let one = Regions::new(3, vec![0; 6]).toggled(1, [4, 4]);
    let filled = one.toggled(1, [5, 1]);
    assert_eq!(filled.patterns(), [0, 2, 2, 0, 2, 2]);
    assert_eq!(filled.offered(), 3);
    assert_eq!(filled.toggled(1, [2, 4]).used(), 0);
}
