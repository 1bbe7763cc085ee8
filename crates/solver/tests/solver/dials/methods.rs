//! Each method against another, and what the search promises on boards too large for brute force.

use super::*;
use crate::{Stop, assert_mentions};
use coincube_solver::{
    Facts, GraphError, LinearPlan, NullBasisError, Order, RoutesError, StateGraph, Stopped,
    count_distances, generate, nearest, null_basis, shortest_routes, solve,
};

fn random_puzzle(rows: usize, columns: usize, faces: usize, rule: &str, seed: u64) -> Puzzle {
    scrambled(&dials(rows, columns, faces, rule, Goal::Heads), &mut Random::new(seed))
}

/// Lets the work go on for this many reports.
struct StopAfter(usize);

impl Watcher for StopAfter {
    fn proceed(&mut self, done: f32) -> bool {
        assert!((0.0..=1.0).contains(&done));
        self.0 = self.0.saturating_sub(1);
        self.0 > 0
    }
}

#[test]
fn enumeration_and_the_trellis_agree_and_the_other_bounds_are_true() {
    for faces in 3..=10 {
        for (rows, columns, rule) in [(3, 4, "triple"), (3, 3, "line:2:HV"), (5, 5, "plus")] {
            let puzzle = random_puzzle(rows, columns, faces, rule, 1);
            let enumerated = solved(&puzzle, ONLY_ENUMERATION, Effort::Standard);
            let by_trellis = solved(&puzzle, ONLY_TRELLIS, Effort::Standard);
            assert!(enumerated.is_shortest() && by_trellis.is_shortest());
            assert_eq!(enumerated.moves.len(), by_trellis.moves.len(), "{faces} {rule}");
        }
    }
}

#[test]
fn a_search_that_is_cut_short_has_a_true_bound() {
    for (side, faces) in [(7, 3), (5, 4), (5, 5), (5, 6), (4, 7), (4, 8), (4, 9), (4, 10)] {
        let puzzle = random_puzzle(side, side, faces, "triple", 2);
        // The log has checked that no earlier report had a higher bound.
        let least = solved(&puzzle, &[], Effort::Standard);
        assert!(least.is_shortest() && least.lower_bound == least.moves.len());
        for reports in [1, 2, 4] {
            let answer = solve(&puzzle, Effort::UntilStopped, &mut StopAfter(reports));
            let early = answer.solution().unwrap();
            assert!(
                puzzle.after(&early.moves).is_solved() && early.lower_bound <= least.moves.len()
            );
        }
    }
}

#[test]
fn the_triple_flip_is_proved_on_the_promised_boards_under_every_goal() {
    let mut random = Random::new(3);
    for (rows, columns, faces) in [(5, 20, 3), (20, 5, 3), (5, 5, 4)] {
        let drawn = Goal::Board(scattered(&Board::new(rows, columns).unwrap(), faces, &mut random));
        for goal in [Goal::Heads, Goal::Tails, Goal::Either, drawn] {
            let puzzle = scrambled(&dials(rows, columns, faces, "triple", goal), &mut random);
            assert!(solved(&puzzle, &[], Effort::Standard).is_shortest());
        }
    }
}

#[test]
fn ten_million_solutions_are_proved_among_a_thousand_moves() {
    // Every dial has a switch of its own, and seven more switches turn about half of them each.
    let mut random = Random::new(4);
    let board = scattered(&Board::new(32, 32).unwrap(), 10, &mut random);
    let own = (0..1024).map(|cell| format!("S{cell}={}", board.cell_name(cell)));
    let wide = (0..7).map(|number| {
        let cells = (0..1024).filter(|_| random.below(2) == 0).map(|cell| board.cell_name(cell));
        format!("W{number}={}", Vec::from_iter(cells).join("."))
    });
    let switches = rule(&format!("switches:{}", Vec::from_iter(own.chain(wide)).join(",")));
    let puzzle = Puzzle::new(board, &switches, false, Goal::Heads).unwrap();
    let (answer, count) = logged(&puzzle, ONLY_ENUMERATION, Effort::Standard);
    assert_eq!(count.unwrap().to_u64(), Some(10_000_000));
    assert!(answer.solution().unwrap().is_shortest());
}

#[test]
fn large_boards_get_short_answers() {
    for (side, faces, rule, most) in
        [(32, 3, "triple", 500), (14, 10, "triple", 380), (13, 3, "row-column", 105)]
    {
        let puzzle = random_puzzle(side, side, faces, rule, 5);
        let found = solved(&puzzle, &[], Effort::Quick);
        assert!(found.moves.len() <= most, "{found}");
    }
}

#[test]
fn a_window_may_hold_no_move() {
    // No move reaches the lone dials on the right.
    let position = |row, column| (column < 12 || (row % 2 == 0 && column % 2 == 1)).then_some(0);
    let board = Board::from_positions(12, 40, 3, position).unwrap();
    let like = Puzzle::new(board, &rule("triple"), false, Goal::Heads).unwrap();
    solved(&scrambled(&like, &mut Random::new(1)), &[], Effort::Quick);
}

#[test]
fn the_null_sets_of_a_large_board_are_short() {
    let like = dials(12, 12, 3, "triple", Goal::Heads);
    let basis = null_basis(like.moves(), &mut ()).unwrap();
    assert_eq!(basis.sets.len(), Facts::of(like.moves()).nullity());
    assert!(basis.sets.iter().all(|set| set.len() <= 16 && like.after(set) == like));
}

#[test]
fn stopped_work_gives_its_best_or_says_that_it_was_stopped() {
    let like = dials(12, 12, 6, "whole-line", Goal::Either);
    let puzzle = like.with_board(scattered(like.board(), 6, &mut Random::new(6)));
    for reports in [1, 3, 30] {
        let found = nearest(&puzzle, Effort::UntilStopped, &mut StopAfter(reports));
        assert_true_of(&puzzle, &found);
        assert!(!found.is_proved());
    }

    let like = dials(4, 4, 3, "triple", Goal::Heads);
    assert_eq!(count_distances(&like, &mut Stop), Err(GraphError::Stopped(Stopped)));
    assert_eq!(null_basis(like.moves(), &mut Stop), Err(NullBasisError::Stopped(Stopped)));
    let made = generate(&like, Order::new(30, 1), &mut StopAfter(40));
    let least = solved(&like.with_board(made.board), &[], Effort::Standard);
    assert!(!made.is_hardest && least.moves.len() == made.moves.len());
}

#[test]
fn what_is_for_two_faces_refuses_dials() {
    let puzzle = dials(2, 3, 3, "triple", Goal::Heads);
    assert_eq!(StateGraph::new(&puzzle), Err(GraphError::Dials));
    assert_eq!(shortest_routes(&puzzle, 100, &mut ()), Err(RoutesError::Dials));
    assert_eq!(LinearPlan::new(puzzle.moves()), None);
    assert_mentions(GraphError::Dials, &["two faces"]);
    assert_mentions(RoutesError::Dials, &["two faces"]);

    let too_large = count_distances(&dials(5, 5, 3, "triple", Goal::Heads), &mut ());
    assert_eq!(too_large, Err(GraphError::TooManyArrangements));
}
