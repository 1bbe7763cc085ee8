use crate::{brute_force, data, puzzle, puzzles, rectangle, seeded, tails};
use coincube_solver::{
    Answer, Board, Effort, Face, Goal, Method, Methods, Puzzle, Random, Rule, Solution, Watcher,
    solve,
};
use proptest::prelude::*;
use std::collections::BTreeSet;

fn solved(puzzle: &Puzzle, effort: Effort, watcher: &mut dyn Watcher) -> Solution {
    let solution = solve(puzzle, effort, watcher).solution().unwrap().clone();
    assert!(puzzle.after(&solution.moves).is_solved());
    solution
}

fn scrambled(rows: usize, columns: usize, rule: &str) -> Puzzle {
    let heads = rectangle(rows, columns, rule);
    let mut random = Random::new(5);
    let played: Vec<_> = (0..heads.moves().all().len()).filter(|_| random.below(2) == 0).collect();
    heads.after(&played)
}

fn assert_is_witness(puzzle: &Puzzle, witness: &[usize]) {
    let among = |cells: &[usize]| cells.iter().filter(|cell| witness.contains(cell)).count();
    for each in puzzle.moves().all() {
        assert_eq!(among(&each.cells) % 2, 0);
    }
    for goal in puzzle.goal_boards() {
        let must_change = goal.tails().xor(puzzle.board().tails());
        assert_eq!(among(&must_change.to_vec()) % 2, 1);
    }
}

proptest! {
    #![proptest_config(seeded(500))]
    #[test]
    fn agrees_with_brute_force(puzzle in puzzles(4, 4)) {
        let fewest = brute_force(&puzzle)[tails(puzzle.board())];
        match solve(&puzzle, Effort::Standard, &mut ()) {
            Answer::Solvable(solution) => {
                prop_assert!(puzzle.after(&solution.moves).is_solved());
                prop_assert_eq!(Some(solution.moves.len()), fewest);
                prop_assert_eq!(Some(solution.lower_bound), fewest);
            }
            Answer::Unsolvable { witness } => {
                prop_assert_eq!(fewest, None);
                assert_is_witness(&puzzle, &witness);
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
            assert_eq!(solution.moves.len(), shortest as usize, "{case}");
            assert_eq!(solution.lower_bound, shortest as usize, "{case}");
        }
    }
}

/// A length and a lower bound. Efforts count work and not time, so every machine gets the same.
type Reached = (usize, usize);

fn assert_at_least_as_good(puzzle: &Puzzle, effort: Effort, (length, bound): Reached) -> Solution {
    let solution = solved(puzzle, effort, &mut ());
    let context = format!("{effort:?} gave {solution} for {}", puzzle.board());
    assert!(solution.moves.len() <= length, "longer than {length}: {context}");
    assert!(solution.lower_bound >= bound, "bound under {bound}: {context}");
    assert!(solution.lower_bound <= solution.moves.len(), "{context}");
    solution
}

#[test]
fn the_listed_wide_boards_get_short_answers_and_high_bounds() {
    // What the quick and the standard effort reach, for five 16×16 and then three 32×32.
    const REACHED: [(Reached, Reached); 8] = [
        ((57, 53), (57, 55)),
        ((55, 51), (55, 53)),
        ((60, 54), (58, 54)),
        ((58, 48), (56, 48)),
        ((60, 52), (60, 52)),
        ((219, 195), (217, 195)),
        ((220, 196), (218, 196)),
        ((221, 195), (219, 195)),
    ];
    let mut cases = data("boards.json");
    cases.retain(|case| case["best_known"].is_u64());
    assert_eq!(cases.len(), REACHED.len());
    for (case, (quick, standard)) in cases.iter().zip(REACHED) {
        let puzzle = puzzle(case["board"].as_str().unwrap(), "triple");
        let best_known = case["best_known"].as_u64().unwrap() as usize;
        for (effort, reached) in [(Effort::Quick, quick), (Effort::Standard, standard)] {
            assert!(assert_at_least_as_good(&puzzle, effort, reached).lower_bound <= best_known);
        }
    }
}

#[test]
fn wide_boards_of_other_rules_get_short_answers_and_high_bounds() {
    for (side, rule, reached) in [
        (20, "line:5", (90, 60)),
        (18, "line:7:HV", (106, 38)),
        (20, "pattern:xx/x_:turn", (85, 85)),
        (15, "row-column", (72, 72)),
    ] {
        assert_at_least_as_good(&scrambled(side, side, rule), Effort::Standard, reached);
    }
}

#[test]
fn lights_out_from_all_tails_matches_oeis_a075464_and_is_proved_to_38() {
    let known = [1, 4, 5, 4, 15, 28, 33, 40, 25, 44, 55, 72, 105, 56, 117, 104, 147, 188, 141, 224];
    for side in 1..=38 {
        let heads = rectangle(side, side, "plus");
        let all_tails = heads.with_tails(heads.board().all(Face::Tails).tails());
        let solution = solved(&all_tails, Effort::Standard, &mut ());
        assert!(solution.is_shortest(), "{side}");
        assert!(known.get(side - 1).is_none_or(|&fewest| fewest == solution.moves.len()), "{side}");
    }
}

#[test]
fn boards_up_to_twelve_wide_are_proved_either_way_up() {
    for (rows, columns, shortest) in
        [(10, 100, 219), (40, 11, 96), (12, 30, 79), (1, 400, 189), (4, 100, 98)]
    {
        let solution = solved(&scrambled(rows, columns, "triple"), Effort::Standard, &mut ());
        assert_eq!(solution.moves.len(), shortest, "{rows}×{columns}");
        assert_eq!(solution.lower_bound, shortest, "{rows}×{columns}");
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

    fn improved(&mut self, solution: &Solution, _methods: Methods) {
        self.heard.push(solution.clone());
    }
}

#[test]
fn stopping_keeps_the_best_so_far_and_answers_only_improve() {
    // The longest lengths allowed leave some room for a change in how often the watcher is asked.
    for (side, rule, calls, longest) in [
        (40, "triple", 0, 800),
        (40, "triple", 300, 360),
        (100, "triple", 50, 4400),
        (25, "row-column", 100, 240),
        (20, "line:5", 2000, 95),
    ] {
        let mut watcher = Impatient { calls, heard: Vec::new() };
        let solution = solved(&scrambled(side, side, rule), Effort::UntilStopped, &mut watcher);
        assert!(solution.moves.len() <= longest, "{side}×{side} {rule}: {solution}");
        let last = watcher.heard.last().unwrap();
        assert_eq!(last.moves.len(), solution.moves.len());
        assert_eq!(last.lower_bound, solution.lower_bound);
        assert!(watcher.heard.is_sorted_by(|a, b| a.moves.len() >= b.moves.len()));
        assert!(watcher.heard.is_sorted_by_key(|heard| heard.lower_bound));
    }
}

#[test]
fn a_long_boards_search_can_be_stopped_at_any_stage() {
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

/// Collects the methods that solutions and bounds came from.
#[derive(Default)]
struct Credits {
    methods: Vec<Method>,
}

impl Watcher for Credits {
    fn improved(&mut self, _solution: &Solution, methods: Methods) {
        self.methods.extend([methods.found_by, methods.bounded_by]);
    }
}

#[test]
fn every_method_in_the_manual_gets_credit_on_some_board() {
    let mut credits = Credits::default();
    for (rows, columns, rule) in [
        (19, 19, "plus"),
        (4, 40, "triple"),
        (9, 80, "triple"),
        (10, 10, "triple"),
        (24, 24, "triple"),
        (18, 18, "line:7:HV"),
        (24, 24, "row-column"),
        (40, 40, "line:10:HV"),
        (1, 13, "any:9"),
    ] {
        solved(&scrambled(rows, columns, rule), Effort::Standard, &mut credits);
    }
    let long_lines = "line:8".parse().unwrap();
    let heads = Puzzle::new(Board::new(16, 16).unwrap(), &long_lines, true, Goal::Heads);
    solved(&heads.unwrap().after(&[3, 100, 200, 300]), Effort::Standard, &mut credits);
    let credited: BTreeSet<String> =
        credits.methods.iter().map(|method| format!("| {method} | `{}", method.id())).collect();

    let manual = include_str!("../../../../docs/maths.md");
    let (_, methods) = manual.split_once("### The methods").unwrap();
    let section = methods.lines().take_while(|line| !line.starts_with('#'));
    let rows = section.filter_map(|line| line.split_once("` | "));
    let listed: BTreeSet<String> = rows.map(|(name_and_id, _)| name_and_id.into()).collect();
    assert_eq!(credited, listed);
}

#[test]
fn all_tails_is_proved_where_blocks_bound_no_better_than_counting() {
    let puzzle = puzzle(&vec!["T".repeat(20); 20].join("/"), "triple");
    let mut watcher = Impatient { calls: 6000, heard: Vec::new() };
    let solution = solved(&puzzle, Effort::UntilStopped, &mut watcher);
    assert_eq!((solution.moves.len(), solution.lower_bound), (134, 134));
}

#[test]
fn solutions_are_worded_advanced_and_compared() {
    let proved = Solution::new(vec![1, 4], 2);
    assert!(proved.is_shortest());
    assert_eq!(proved.to_string(), "2 moves, proved shortest");

    let unproved = Solution::new(vec![0, 2, 3], 1);
    assert!(!unproved.is_shortest());
    assert_eq!(unproved.to_string(), "3 moves, best found; at least 1");

    assert_eq!(proved.after(&crate::triples(3), &[4]), Solution::new(vec![1], 1));
    assert_eq!(proved.after(&crate::triples(3), &[5]), Solution::new(vec![1, 4, 5], 1));
    assert_eq!(unproved.best_with(&proved), proved);
    assert_eq!(
        unproved.best_with(&Solution::new(vec![5, 6, 7], 2)),
        Solution::new(vec![0, 2, 3], 2)
    );
}

#[test]
fn every_effort_proves_a_small_board() {
    let puzzle = puzzle("HTTH/THHH/THTH/TTTT", "triple");
    for effort in [Effort::Quick, Effort::Standard, Effort::UntilStopped] {
        assert_eq!(solved(&puzzle, effort, &mut ()).to_string(), "5 moves, proved shortest");
    }
}

/// `tests/browser/solver.spec.ts` makes the same boards, and expects the same lengths in wasm.
#[test]
fn long_boards_are_proved() {
    for (rows, columns, shortest) in [(10, 200, 436), (12, 40, 95)] {
        let mut state = (7919 + rows * 31 + columns) as u64;
        let face = |_, _| {
            state = state * 48_271 % 2_147_483_647;
            Some(if state < 1 << 30 { Face::Heads } else { Face::Tails })
        };
        let board = Board::from_fn(rows, columns, face).unwrap();
        let puzzle = Puzzle::new(board, &Rule::default(), false, Goal::Heads).unwrap();
        let solution = solved(&puzzle, Effort::UntilStopped, &mut ());
        assert_eq!((solution.moves.len(), solution.lower_bound), (shortest, shortest));
    }
}
