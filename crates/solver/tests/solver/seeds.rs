//! Seeds keep their puzzles in every release, the daily ones among them.
//!
//! Never edit a case to make a change pass. The cases are written here, where no script that renews
//! test data can reach them.

use crate::{board, puzzle, triples};
use coincube_solver::{Difficulty, Face, Goal, Order, Puzzle, Random, Rule, generate};

/// Checks that the order gives `expected`'s own board, from its shape, rule and goal alone.
#[track_caller]
fn assert_generates(expected: &Puzzle, order: Order) {
    let like = expected.with_tails(expected.board().all(Face::Heads).tails());
    let made = generate(&like, order, &mut ());
    assert_eq!(made.board.to_string(), expected.board().to_string(), "{order:?}");
}

#[test]
fn random_sequences() {
    for (seed, expected) in [
        (0, [0, 63, 782, 528_308_127]),
        (7, [1, 6, 6387, 1_762_434_402]),
        (u64::MAX, [1, 20, 8753, 1_683_419_166]),
    ] {
        let mut random = Random::new(seed);
        assert_eq!([2, 64, 10_000, 1 << 31].map(|bound| random.below(bound)), expected);
    }

    let mut random = Random::new(1);
    assert_eq!(random.sample(100, 5), [20, 49, 79, 9, 97]);
    assert_eq!(random.sample(4, 9), [0, 3, 2, 1]);
    assert_eq!(random.below(1000), 51);
}

#[test]
fn puzzles_of_each_rule() {
    for (rule, par, seed, expected) in [
        ("triple", 7, 20270822, "HTTTT/HTTTH/HTTHH/TTHTH/HHTHH"),
        ("triple", 7, 20300616, "HHTHH/THHTT/TTHTT/HTTTH/TTHHH"),
        ("triple", 9, 2, "THTTH/HHHTT/HTTTT/HTTTT/HTTTT"),
        ("triple", 9, 5, "HHTHT/THHHH/TTHTT/HHTTH/TTHTT"),
        ("triple", 11, 0, "THHHTH/TTTHHT/TTHHTT/TTTHHH/HTHHTT/HTTTTT"),
        ("triple", 11, 4, "HTTTHH/THTTTT/TTTTTH/TTHTHT/TTHTHH/HHHTTT"),
        ("triple", 14, 0, "TTTTHHH/HTTTHHT/HHTHTTH/TTTTHTH/THTTTHH/HTTHHTT/THHTTTH"),
        ("triple", 14, 1, "TTHTHTT/TTTTTHT/HTTTTTH/HTTTTHH/TTHTHHH/TTTTHHH/TTTTTHH"),
        (
            "triple",
            17,
            1,
            "HTTHHTHT/HHTHTHHT/HHTTHHTT/THHHTHTH/HHTHTHHH/HTHHTTTH/HHHHTTTT/THHTHHTH",
        ),
        (
            "triple",
            17,
            2,
            "TTTTTHTH/HHHTTHTH/HHTTTTHH/HHHTHTTT/HTTHTTTT/THTTHHHH/TTTTHHTT/THTHTHHH",
        ),
        (
            "triple",
            24,
            9,
            "HHHHTHHHTT/THTTTHTHTT/HTHHTHTHTT/HHTHTTTHTH/TTTHHHHTHH/HTHTHTTTHT/THHTHHTHHH/THHTHTHHTH/TTTHHHHHTH/HTTHHHTTTH",
        ),
        ("triple", 18, 4, "TTHHHTTTTHHHTHHHHTHT/THTTHHTTTHTTTHHHTHTT/HTHHTHHTHTTTHHHHHHTH"),
        ("triple", 18, 8, "THTHTTHTTTTTTTHTHHHH/HTHTHTTHHTTHTHHHHHHH/TTHHHTTTHTHTTTTHHHHT"),
        ("line:2:HV", 16, 2, "TTHTTT/HTHHTT/HTTHTT/TTTTHH/HTHHTT/THTHHT"),
        ("line:2:HV", 16, 3, "HTHTTT/THTHTH/TTHTTH/THTHHH/HTTHTT/TTHHTH"),
        ("triple", 9, 1, "HHH/THT/TTT"),
        ("triple", 8, 0, "THTT/HHHT/THHH/TTHT"),
        ("row-column", 4, 11, "HTHTH/HTTHH/THHHT/TTTHT"),
        ("plus", 15, 3, "HTHTH/TTHTH/THHTT/THTHT/TTHHT"),
        ("single", 6, u64::MAX, "HHHH/HTTH/HTTH/THTH"),
        ("pattern:xx/x_:turn", 7, 5, "HTTHTH/HHHTHT/HTHTTH/THHHTT/HHHHHH/HHHHHH"),
        ("line:4", 7, 5, "THHHTT/THTTTH/THTTTH/TTTTTT/THHHHH/HHHHHH"),
    ] {
        assert_generates(&puzzle(expected, rule), Order::new(par, seed));
    }
}

#[test]
fn puzzles_with_one_shortest_solution() {
    for (par, seed, expected) in [
        (4, 1, "HHHT/THTT/HHTT/HTTH"),
        (6, 2, "THHHT/HHHTH/HHTTH/HTTTT/TTTHH"),
        (8, 1, "THHTTH/HHTHHH/TTTHHT/HTTHTH/THTHHH/HTHHHH"),
        (12, 3, "HHHTHHHH/HTTHTHHH/TTHHHHHH/HTTTHTTT/HHHHTHHH/HHHHHHTT/HTHHTHHH/HHHTHTTH"),
    ] {
        let mut order = Order::new(par, seed);
        order.unique = true;
        assert_generates(&puzzle(expected, "triple"), order);
    }
}

#[test]
fn puzzles_with_wrapped_edges() {
    for (par, seed, expected) in [
        (4, 1, "HHHH/HHTT/HHHT/HHHT"),
        (6, 7, "HTHHT/HHTHH/THHTH/TTTHT/HHTHH"),
        (8, 2, "HHTHTT/THHHTT/HTHHHT/HHHHHT/TTHHTH/HTHHHT"),
    ] {
        let wrapped = Puzzle::new(board(expected), &Rule::default(), true, Goal::Heads).unwrap();
        assert_generates(&wrapped, Order::new(par, seed));
    }
}

#[test]
fn puzzles_with_other_goals() {
    for (goal, seed, expected) in [
        ("tails", 1, "TTTH/HHTT/TTHH/THHT"),
        ("either", 1, "HHHT/TTHH/HHTT/HTTH"),
        ("either", 2, "HHTT/HTHT/THTT/HTTH"),
        ("HTHT/THTH/HTHT/THTH", 3, "THHT/HHTT/HHTT/TTHT"),
    ] {
        let goal = goal.parse().unwrap();
        let expected = Puzzle::new(board(expected), &Rule::default(), false, goal).unwrap();
        assert_generates(&expected, Order::new(5, seed));
    }
}

/// A difficulty picks the par of a seeded puzzle, so its numbers are part of what a seed means.
#[test]
fn difficulties_keep_their_pars() {
    for (side, pars) in [(3, [2, 3, 4]), (4, [3, 4, 6]), (5, [4, 6, 8]), (30, [8, 20, 40])] {
        let levels = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
        assert_eq!(levels.map(|level| level.par(&triples(side))), pars, "{side}×{side}");
    }
}
