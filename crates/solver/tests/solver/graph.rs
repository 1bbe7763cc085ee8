//! Distances and components.

use crate::{Stop, assert_mentions, brute_force, puzzle, puzzles, rectangle, seeded, tails};
use coincube_solver::{
    GraphError, Puzzle, Random, RoutesError, StateGraph, Stopped, shortest_routes,
};
use proptest::prelude::*;
use std::collections::BTreeSet;

fn counts(puzzle: &Puzzle) -> Vec<usize> {
    StateGraph::new(puzzle).unwrap().distances(&mut ()).unwrap().counts
}

#[test]
fn distance_tables_of_the_triple_flip() {
    assert_eq!(
        counts(&puzzle("HHHH/_HH_/HHHH", "triple")),
        [1, 10, 45, 120, 210, 252, 210, 120, 45, 10, 1]
    );
    assert_eq!(counts(&rectangle(3, 4, "triple")), [1, 14, 91, 344, 793, 1136, 1009, 536, 154, 18]);
    assert_eq!(
        counts(&rectangle(4, 4, "triple")),
        [1, 24, 276, 1944, 8574, 21328, 23291, 9472, 626]
    );
    assert_eq!(
        counts(&rectangle(5, 5, "triple")),
        [1, 48, 1128, 16916, 174938, 1229058, 5282515, 11644852, 11128810, 3886208, 189824, 134]
    );
}

#[test]
fn lights_out_takes_at_most_15_moves() {
    assert_eq!(counts(&rectangle(5, 5, "plus"))[15..], [7350]);
}

#[test]
fn the_3x3_has_four_components() {
    let graph = StateGraph::new(&rectangle(3, 3, "triple")).unwrap();
    let components: BTreeSet<usize> = (0..512).map(|state| graph.component(state)).collect();
    assert_eq!(components.len(), 4);
}

#[test]
fn states_are_listed_up_to_16_coins_and_counted_up_to_25() {
    let line = |coins: usize| StateGraph::new(&puzzle(&"H".repeat(coins), "triple"));
    assert_eq!(line(16).unwrap().distances(&mut ()).unwrap().by_state.len(), 1 << 16);
    assert_eq!(line(25).unwrap().distances(&mut Stop), Err(Stopped));
    assert_eq!(line(26), Err(GraphError::TooLarge(26)));
    assert_mentions(GraphError::TooLarge(26), &["25", "26"]);
}

#[test]
fn the_hardest_states_are_all_given_or_else_sampled() {
    for (rows, columns, rule, count, given) in
        [(3, 6, "plus", 1, 1), (4, 4, "triple", 626, 626), (5, 5, "plus", 7350, 919)]
    {
        let graph = StateGraph::new(&rectangle(rows, columns, rule)).unwrap();
        let distances = graph.distances(&mut ()).unwrap();
        assert_eq!(distances.counts.last(), Some(&count));
        assert_eq!(BTreeSet::from_iter(distances.hardest).len(), given);
    }
}

#[test]
fn routes_are_found_on_a_board_far_too_large_to_draw() {
    let heads = rectangle(30, 30, "triple");
    let scrambled = heads.after(&Random::new(1).sample(heads.moves().all().len(), 8));
    let routes = shortest_routes(&scrambled, 256, &mut ()).unwrap();
    assert_eq!((routes.solutions, routes.corners.len(), routes.edges.len()), (1, 256, 1024));
    assert_eq!(shortest_routes(&scrambled, 255, &mut ()), Err(RoutesError::TooLong(8)));
}

#[test]
fn routes_that_fill_two_cubes_can_be_too_many() {
    let block = puzzle("TTT/TTT/TTT", "triple");
    assert_eq!(shortest_routes(&block, 14, &mut ()).unwrap().solutions, 2);
    assert_eq!(shortest_routes(&block, 13, &mut ()), Err(RoutesError::TooMany(3)));
}

proptest! {
    #![proptest_config(seeded(100))]
    #[test]
    fn distances_and_components_agree_with_brute_force(puzzle in puzzles(3, 4)) {
        let graph = StateGraph::new(&puzzle).unwrap();
        let distances = graph.distances(&mut ()).unwrap();
        let fewest = brute_force(&puzzle);
        let goal_components: Vec<usize> =
            graph.goals().iter().map(|&goal| graph.component(goal)).collect();
        for (state, distance) in distances.by_state.iter().enumerate() {
            let arranged = puzzle.with_tails(&graph.tails(state));
            prop_assert_eq!(distance.map(usize::from), fewest[tails(arranged.board())]);
            prop_assert_eq!(distance.is_some(), goal_components.contains(&graph.component(state)));
        }
        let greatest = distances.counts.len() as u8 - 1;
        prop_assert!(!distances.hardest.is_empty());
        for &state in &distances.hardest {
            prop_assert_eq!(distances.by_state[state], Some(greatest));
        }
    }

    #[test]
    fn routes_are_just_the_edges_that_lead_one_move_nearer(puzzle in puzzles(3, 4)) {
        let fewest = brute_force(&puzzle);
        let distance = |at: &Puzzle| fewest[tails(at.board())];
        let found = shortest_routes(&puzzle, 1 << 12, &mut ());
        if distance(&puzzle).is_none() {
            prop_assert_eq!(found, Err(RoutesError::Unsolvable));
            return Ok(());
        }
        let mut expected = BTreeSet::new();
        let mut seen = BTreeSet::from([tails(puzzle.board())]);
        let mut waiting = vec![puzzle.clone()];
        while let Some(from) = waiting.pop() {
            for id in 0..puzzle.moves().all().len() {
                let to = from.after(&[id]);
                if distance(&to) < distance(&from) {
                    expected.insert([tails(from.board()), id, tails(to.board())]);
                    if seen.insert(tails(to.board())) {
                        waiting.push(to);
                    }
                }
            }
        }
        let routes = found.unwrap();
        let state = |corner: usize| tails(puzzle.after(&routes.corners[corner]).board());
        let edges = routes.edges.iter().map(|&[from, id, to]| [state(from), id, state(to)]);
        prop_assert_eq!(edges.collect::<BTreeSet<_>>(), expected);
        prop_assert_eq!(routes.corners.len(), seen.len());
    }
}
