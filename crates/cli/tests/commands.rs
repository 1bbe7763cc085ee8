//! The built binary, as a script would call it.

mod common;

use common::run;
use serde_json::{Value, json};

fn answer(arguments: &str, input: &str) -> Value {
    let output = run(&format!("{arguments} --json"), input);
    assert_eq!(output.status.code(), Some(0), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn text(arguments: &str, input: &str) -> String {
    String::from_utf8(run(arguments, input).stdout).unwrap()
}

#[test]
fn solve_gives_a_shortest_solution() {
    let expected = json!({
        "board": "TTT/HHH",
        "grid": "square",
        "faces": 2,
        "status": "shortest",
        "solutions": "1",
        "moves": ["Hb1"],
        "length": 1,
        "lower_bound": 1,
    });
    assert_eq!(answer("solve -", "1,1,1\n0,0,0"), expected);
}

#[test]
fn solve_takes_a_goal_a_rule_and_a_symbol_for_tails() {
    let solved = answer("solve - --goal tails --rule single --tails -", "x-x");
    assert_eq!(solved["moves"], json!(["a1", "c1"]));
}

#[test]
fn solve_reads_a_flip_id() {
    assert_eq!(answer("solve -", "3x3:d074191345d1644c17058,f48")["length"], 5);
}

#[test]
fn solve_gives_a_witness_where_there_is_no_solution() {
    let unsolvable = answer("solve -", "THH/HHH/HHH");
    assert_eq!(unsolvable["status"], "unsolvable");
    assert!(unsolvable["witness"].as_array().unwrap().contains(&json!("a1")));
}

#[test]
fn solve_gives_its_best_when_the_time_is_up() {
    let large = "THHTHTTTHHTHTHHHTTHT\n".repeat(20);
    assert_eq!(answer("solve - --time 0", &large)["status"], "best-found");
}

#[test]
fn analyse_counts_null_sets_and_distances() {
    let expected = json!({
        "board": "HHH/HHH/HHH",
        "grid": "square",
        "faces": 2,
        "coins": 9,
        "moves": 8,
        "rank": 7,
        "nullity": 1,
        "null_sets": [["Hb1", "Va2", "Hb2", "Vb2", "Vc2", "Hb3"]],
        "distances": [1, 8, 28, 46, 35, 10],
    });
    assert_eq!(answer("analyse - --null-sets --distances", "HHH/HHH/HHH"), expected);
}

#[test]
fn analyse_says_how_many_arrangements_can_be_solved() {
    for (board, sentence) in [
        ("HHH/HHH/HHH", "1 arrangement in 2^2 can be solved"),
        ("HHHH/HHHH/HHHH", "Every arrangement can be solved"),
        ("HHHH/_HH_/HHHH", "A perfect board: every arrangement has exactly one solution"),
    ] {
        assert_eq!(text("analyse -", board).lines().last(), Some(sentence));
    }
}

#[test]
fn a_generated_puzzle_can_be_piped_into_solve() {
    let printed = text("generate --size 5x6 --par 5 --unique --seed 3", "");
    assert_eq!(answer("solve -", &printed)["length"], 5);
}

#[test]
fn a_par_out_of_reach_gives_the_hardest_puzzle() {
    let hardest = answer("generate --shape - --par 99", "HHH/HHH/HHH");
    assert_eq!(hardest["status"], "not-reached");
    assert_eq!(hardest["par"], 5);
}

#[test]
fn generate_gives_its_best_when_the_time_is_up() {
    let command = "generate --size 30x30 --par 200 --seed 1 --time 0";
    assert_eq!(answer(command, "")["status"], "not-reached");
    let printed = text(command, "");
    assert!(printed.starts_with("Stopped before par 200 was reached."), "{printed}");
    assert_eq!(answer("solve -", &printed)["status"], "shortest");
}

#[test]
fn time_to_spare_leaves_a_seed_its_puzzle() {
    let command = "generate --size 6x6 --par 9 --seed 5";
    assert_eq!(answer(&format!("{command} --time 1e9"), ""), answer(command, ""));
}

#[test]
fn long_work_shows_no_progress_in_a_pipe() {
    let output = run("strategy --squares 13 --keys 13 --may-pass --time 1", "");
    assert!(output.stdout.starts_with(b"Unknown."));
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}

#[test]
fn strategy_lists_the_arrangements_of_each_key() {
    let printed = text("strategy --squares 2 --keys 2", "");
    let keys: Vec<&str> = printed.lines().filter(|line| line.starts_with("key")).collect();
    assert_eq!(keys, ["key 0: 00 10", "key 1: 01 11"]);
}

#[test]
fn strategy_gives_each_kind_of_answer() {
    assert_eq!(answer("strategy --squares 3 --keys 3", "")["status"], "impossible");
    assert_eq!(
        answer("strategy --squares 3 --keys 4 --may-pass", "")["colouring"],
        json!([0, 1, 2, 3, 3, 2, 1, 0])
    );
    assert_eq!(answer("strategy --squares 11 --keys 9 --time 0", "")["status"], "unknown");
}

#[test]
fn bad_input_exits_with_2_and_its_cause() {
    for (arguments, input, cause) in [
        ("solve -", "#O\nO#", "--tails"),
        ("solve - --rule knight", "HT", "not a rule"),
        ("solve - --goal HHH", "HT", "same shape"),
        ("solve - --time -1", "HT", "seconds"),
        ("solve no-such-file", "", "no-such-file"),
        ("analyse - --distances", &"H".repeat(26), "25 coins"),
        ("generate --size 101x100 --par 3", "", "10,000"),
        ("generate --size 4x4 --par 3 --time soon", "", "seconds"),
        ("strategy --squares 40 --keys 2", "", "1 to 16"),
        ("strategy --squares 4 --keys 0", "", "1 to 64"),
    ] {
        let output = run(arguments, input);
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(output.stdout.is_empty(), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{arguments}");
    }
}

#[test]
fn a_hexagonal_board_is_solved_from_its_notation_or_from_staggered_text() {
    let from_notation = answer("solve - --grid hex", "_H_H_/T_T_T/_H_H_");
    assert_eq!((&from_notation["moves"], &from_notation["grid"]), (&json!(["Hc2"]), &json!("hex")));
    assert_eq!(answer("solve -", " H H\nT T T\n H H\n"), from_notation);
    let wrapped = run("solve - --grid hex --wrap", "_H_H_/T_T_T/_H_H_");
    assert_eq!(wrapped.status.code(), Some(2));
}

#[test]
fn shapes_lists_the_perfect_shapes_and_says_what_it_covered() {
    let smallest = answer("shapes --within 4x4 --coins 10", "");
    assert_eq!(smallest["perfect"].as_array().unwrap().len(), 1);
    assert_eq!((&smallest["status"], &smallest["covered"]), (&json!("complete"), &json!([10])));
    assert!(text("shapes --within 4x4", "").contains("17 perfect shapes within 4×4"));
    let stopped = answer("shapes --within 8x8 --time 0.05", "");
    assert_eq!(stopped["status"], "stopped");
    assert_eq!(run("shapes --within 9x9", "").status.code(), Some(2));
}

#[test]
fn a_move_whose_name_does_not_tell_is_given_with_its_coins() {
    let levers = text("solve - --rule moves:a1.b1,a1.c1,b1.d1", "HTTH");
    assert!(levers.ends_with("Aa1 Ba1\n\nAa1 turns a1 b1\nBa1 turns a1 c1\n"), "{levers}");
    assert!(text("solve -", "TTT").ends_with("\nHb1\n"));
}
