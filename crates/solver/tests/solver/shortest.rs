use crate::{brute_force, data, puzzle, puzzles, rectangle, seeded, tails};
use coincube_solver::{Answer, Effort, Face, Puzzle, Random, Solution, Watcher, solve};
use proptest::prelude::*;

fn solved(puzzle: &Puzzle, effort: Effort, watcher: &mut dyn Watcher) -> Solution {
    let solution = solve(puzzle, effort, watcher).solution().unwrap().clone();
    assert!(puzzle.after(&solution.moves).is_solved());
    solution
}

fn scrambled(rows: usize, columns: usize, rule: &str) -> Puzzle {
    let (puzzle, mut random) = (rectangle(rows, columns, rule), Random::new(5));
    puzzle.after(
        &(0..puzzle.moves().all().len()).filter(|_| random.below(2) == 0).collect::<Vec<_>>(),
    )
}

proptest! {
    #![proptest_config(seeded(500))]
    #[test]
    fn agrees_with_brute_force(puzzle in puzzles(4, 4)) {
        let fewest = brute_force(&puzzle)[tails(puzzle.board())];
        match solve(&puzzle, Effort::Standard, &mut ()) {
            Answer::Solvable(solution) => {
                prop_assert!(puzzle.after(&solution.moves).is_solved());
                prop_assert_eq!((Some(solution.moves.len()), Some(solution.lower_bound)), (fewest, fewest));
            }
            Answer::Unsolvable { witness } => {
                prop_assert_eq!(fewest, None);
                let among = |cells: &[usize]| cells.iter().filter(|cell| witness.contains(cell)).count();
                prop_assert!(puzzle.moves().all().iter().all(|each| among(&each.cells) % 2 == 0));
                for goal in puzzle.goal_boards() {
                    prop_assert_eq!(among(&goal.tails().xor(puzzle.board().tails()).to_vec()) % 2, 1);
                }
            }
        }
    }
}

#[test]
fn the_listed_boards_give_their_known_lengths() {
    for case in data("boards.json") {
        let puzzle = puzzle(case["board"].as_str().unwrap(), "triple");
        if let Some(shortest) = case["shortest"].as_u64() {
            let solution = solved(&puzzle, Effort::Standard, &mut ());
            assert_eq!(
                (solution.moves.len(), solution.lower_bound),
                (shortest as usize, shortest as usize),
                "{case}"
            );
        } else if let Some(best_known) = case["best_known"].as_u64() {
            assert!(solved(&puzzle, Effort::Quick, &mut ()).lower_bound <= best_known as usize);
        }
    }
}

#[test]
fn lights_out_from_all_tails_matches_oeis_a075464_and_is_proved_to_38() {
    let known = [1, 4, 5, 4, 15, 28, 33, 40, 25, 44, 55, 72, 105, 56, 117, 104, 147, 188, 141, 224];
    for side in 1..=38 {
        let heads = rectangle(side, side, "plus");
        let solution = solved(
            &heads.with_tails(heads.board().all(Face::Tails).tails()),
            Effort::Standard,
            &mut (),
        );
        assert!(solution.is_shortest(), "{side}");
        assert!(known.get(side - 1).is_none_or(|&fewest| fewest == solution.moves.len()), "{side}");
    }
}

#[test]
fn boards_up_to_twelve_wide_are_proved_either_way_up() {
    for (rows, columns) in [(10, 100), (40, 11), (12, 30), (1, 400), (4, 100)] {
        assert!(
            solved(&scrambled(rows, columns, "triple"), Effort::Standard, &mut ()).is_shortest()
        );
    }
}

struct Impatient {
    calls: usize,
    heard: Vec<Solution>,
}

impl Watcher for Impatient {
    fn proceed(&mut self, _done: f32) -> bool {
        self.calls = self.calls.saturating_sub(1);
        self.calls > 0
    }

    fn improved(&mut self, solution: &Solution) {
        self.heard.push(solution.clone());
    }
}

#[test]
fn stopping_keeps_the_best_so_far_and_answers_only_improve() {
    for (side, rule, calls) in [
        (40, "triple", 0),
        (40, "triple", 300),
        (100, "triple", 50),
        (25, "row-column", 100),
        (20, "line:5", 100),
    ] {
        let mut watcher = Impatient { calls, heard: Vec::new() };
        let solution = solved(&scrambled(side, side, rule), Effort::UntilStopped, &mut watcher);
        let last = watcher.heard.last().unwrap();
        assert_eq!(
            (last.moves.len(), last.lower_bound),
            (solution.moves.len(), solution.lower_bound)
        );
        assert!(
            watcher.heard.is_sorted_by(
                |a, b| a.moves.len() >= b.moves.len() && a.lower_bound <= b.lower_bound
            )
        );
    }
}

#[test]
fn a_long_boards_sweep_can_be_stopped_at_any_stage() {
    let puzzle = scrambled(9, 80, "triple");
    let mut patient = Impatient { calls: usize::MAX, heard: Vec::new() };
    let optimum = solved(&puzzle, Effort::Standard, &mut patient).moves.len();
    let needed = usize::MAX - patient.calls;
    for calls in (1..20).map(|twentieths| needed * twentieths / 20) {
        let mut watcher = Impatient { calls, heard: Vec::new() };
        let solution = solved(&puzzle, Effort::Standard, &mut watcher);
        assert_eq!(watcher.calls, 0);
        assert!((solution.lower_bound..=solution.moves.len()).contains(&optimum));
    }
}
