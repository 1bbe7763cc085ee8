//! Rules whose moves reach too far for a trellis.

use crate::{brute_force, data, rectangle, tails};
use coincube_solver::{
    Board, Effort, Goal, Method, Methods, Puzzle, Random, Solution, Watcher, solve,
};

/// Stops the solver at a solution that is short enough, which only saves the test's time.
struct Until {
    enough: usize,
    latest: Option<(usize, Methods)>,
}

impl Watcher for Until {
    fn proceed(&mut self, _: f32) -> bool {
        self.latest.is_none_or(|(length, _)| length > self.enough)
    }

    fn improved(&mut self, solution: &Solution, methods: Methods) {
        self.latest = Some((solution.moves.len(), methods));
    }
}

fn solved(puzzle: &Puzzle, enough: usize) -> (Solution, Methods) {
    let mut until = Until { enough, latest: None };
    let solution = solve(puzzle, Effort::Standard, &mut until).solution().unwrap().clone();
    assert!(puzzle.after(&solution.moves).is_solved());
    (solution, until.latest.unwrap().1)
}

fn planted(side: usize, rule: &str, wrap: bool, moves: usize, seed: u64) -> Puzzle {
    let board = Board::new(side, side).unwrap();
    let heads = Puzzle::new(board, &rule.parse().unwrap(), wrap, Goal::Heads).unwrap();
    heads.after(&Random::new(seed).sample(heads.moves().all().len(), moves))
}

#[test]
fn a_few_lines_are_undone_in_as_few_moves() {
    let kinds =
        [(9, 7, true), (11, 5, true), (11, 8, true), (16, 8, false), (30, 6, true), (30, 3, true)];
    for (side, length, wrap) in kinds {
        for seed in 0..20 {
            let puzzle = planted(side, &format!("line:{length}"), wrap, 8, seed);
            let found = solved(&puzzle, 8).0.moves.len();
            assert!(found <= 8, "{found} moves on {side}×{side}, line:{length}, seed {seed}");
        }
    }
}

#[test]
fn most_boards_that_are_many_moves_from_the_goal_are_undone_in_as_few() {
    let (mut matched, mut total) = (0, 0);
    for case in data("far-boards.json") {
        let [board, rule] = ["board", "rule"].map(|name| case[name].as_str().unwrap());
        let wrap = case["wrap"].as_bool().unwrap();
        let puzzle = Puzzle::new(board.parse().unwrap(), &rule.parse().unwrap(), wrap, Goal::Heads);
        let planted = case["planted"].as_u64().unwrap() as usize;
        let found = solved(&puzzle.unwrap(), planted).0.moves.len();
        matched += usize::from(found <= planted);
        total += found;
    }
    assert!(matched >= 25 && total <= 860, "{matched} matched, with {total} moves");
}

#[test]
fn any_k_coins_are_solved_as_brute_force_solves_them() {
    for coins in 1..=9 {
        for size in 1..=coins {
            let heads = rectangle(1, coins, &format!("any:{size}"));
            let fewest = brute_force(&heads);
            for wrong in 0..=coins {
                let board = "T".repeat(wrong) + &"H".repeat(coins - wrong);
                let puzzle = heads.with_board(board.parse().unwrap());
                let answer = solve(&puzzle, Effort::Quick, &mut ());
                let found = answer.solution().inspect(|it| {
                    assert!(it.is_shortest() && puzzle.after(&it.moves).is_solved());
                });
                let expected = fewest[tails(puzzle.board())];
                assert_eq!(found.map(|it| it.moves.len()), expected, "{board}, any:{size}");
            }
        }
    }
}

#[test]
fn any_k_coins_are_proved_on_the_largest_boards() {
    // With all coins but one in each move, every move is needed to turn them all.
    for (coins, size, fewest) in
        [(100, 2, 50), (446, 2, 223), (85, 3, 29), (19, 7, 3), (500, 499, 500)]
    {
        let puzzle = rectangle(1, coins, &format!("any:{size}"))
            .with_board("T".repeat(coins).parse().unwrap());
        let (solution, _) = solved(&puzzle, 0);
        assert_eq!((solution.moves.len(), solution.lower_bound), (fewest, fewest));
    }
    let puzzle = rectangle(1, 12, "any:9").with_board("TTTTTTTTTTTT".parse().unwrap());
    assert_eq!(solved(&puzzle, 0).1.bounded_by, Method::ClosedForm);
}
