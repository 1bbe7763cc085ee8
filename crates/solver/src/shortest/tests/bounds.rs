use super::cases::{Case, Edges, large_cases, small_cases};
use crate::shortest::bounds::blocks::{self, Cover};
use crate::shortest::bounds::branch_and_bound::BranchAndBound;
use crate::shortest::bounds::counting;
use crate::shortest::trellis::beam::whole_moves;

#[test]
fn no_bound_exceeds_the_optimum_and_a_wide_beam_reaches_it() {
    for case in small_cases().chain(large_cases()) {
        let optimum = case.by_viterbi();
        assert!(counting::bound(&case.system, &case.syndrome) <= optimum);

        let multipliers = case.multipliers();
        assert!(multipliers.relaxation(&case.system, &case.syndrome).bound_in_moves() <= optimum);

        let search = BranchAndBound::by_coins(&case.system, &case.syndrome, &multipliers);
        check_passes(&case, search.unwrap(), optimum);
    }
}

fn check_passes(case: &Case, mut search: BranchAndBound, optimum: usize) {
    let mut bound = 0;
    for width in [1, 2, 5, 20, 100, 1 << 18] {
        let pass = search.next_pass(optimum + 2, width, &mut ()).unwrap();
        bound = pass.lower_bound;
        assert!(bound <= optimum);
        assert!(pass.solution.is_none_or(|found| case.checked(&found) >= optimum));
    }
    assert_eq!(bound, optimum);
}

/// The bound of the case's blocks, checked with the search that builds on it.
fn checked_block_bound(case: &Case, optimum: usize) -> usize {
    let cover = Cover::new(&case.moves, &case.system, u64::MAX).unwrap();
    let multipliers = blocks::optimise(&cover, &case.syndrome, &mut ()).unwrap();
    let bound = whole_moves(blocks::bound(&cover, &multipliers, &case.syndrome));
    assert!(bound <= optimum);
    let search = BranchAndBound::by_blocks(&case.system, &case.syndrome, &cover, &multipliers);
    check_passes(case, search.unwrap(), optimum);
    bound
}

#[test]
fn no_bound_from_blocks_exceeds_the_optimum_and_a_wide_beam_reaches_it() {
    let packed = ["triple", "plus", "line:2"].map(|rule| (7, 12, rule, Edges::Packed));
    let packed = packed.into_iter().flat_map(|kind| (0..4).map(move |seed| Case::new(kind, seed)));
    for case in small_cases().chain(large_cases()).chain(packed) {
        checked_block_bound(&case, case.by_viterbi());
    }
}

#[test]
fn blocks_bound_the_triple_flip_more_tightly_than_coins() {
    let [mut by_coins, mut by_blocks, mut optima] = [0; 3];
    for seed in 0..4 {
        let case = Case::new((8, 16, "triple", Edges::Flat), seed);
        let optimum = case.by_viterbi();
        by_coins += case.multipliers().relaxation(&case.system, &case.syndrome).bound_in_moves();
        by_blocks += checked_block_bound(&case, optimum);
        optima += optimum;
    }
    assert!(3 * (optima - by_blocks) < 2 * (optima - by_coins), "{by_coins} {by_blocks} {optima}");
}

#[test]
fn the_lagrangian_bound_is_over_four_fifths_of_the_optimum() {
    let mut bounds = 0;
    let mut optima = 0;
    for case in large_cases() {
        bounds += case.multipliers().relaxation(&case.system, &case.syndrome).bound_in_moves();
        optima += case.by_viterbi();
    }
    assert!(5 * bounds > 4 * optima, "{bounds} against {optima}");
}
