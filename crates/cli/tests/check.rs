//! `coincube check`, and the grid of moves that `solve` writes for it.

mod common;

use common::{answers, errors, field, output_of, run};
use serde_json::json;

const PUZZLE: &str = "HTH/THT/HTH";
const CHALLENGE: &str = "https://example.org/#/null-sets?task=4x4";

#[test]
fn solutions_are_held_against_par_and_a_wrong_one_exits_with_1() {
    let replies = "Ann: Hb2 Vb2\nBo: Hb2 Vb2 Db2 Db2\nHb2\n";
    let output = output_of(&["check", PUZZLE, "-", "--json"], replies);
    assert_eq!(field(&output, "name"), json!(["Ann", "Bo", null]));
    assert_eq!(field(&output, "correct"), json!([true, true, false]));
    assert_eq!(field(&output, "length"), json!([2, 4, 1]));
    assert_eq!(field(&output, "left"), json!([[], [], ["b1", "b2", "b3"]]));
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(
        String::from_utf8(output_of(&["check", PUZZLE, "-"], replies).stdout).unwrap(),
        "Ann: Solves it in 2 moves, on par.\n\
         Bo: Solves it in 4 moves, 2 over the par of 2.\n\
         Line 3: Does not solve it. After 1 move, these are left wrong: b1 b2 b3.\n"
    );
    assert_eq!(output_of(&["check", PUZZLE, "-"], "Hb2 Vb2").status.code(), Some(0));
}

#[test]
fn a_challenge_says_whether_a_set_is_null_and_what_makes_it_up() {
    let replies = "Ann: Hb1 Hb2 Hc3 Vc2 Vc3 Db2 Dc2 Db3\nBo: Hb1 Hb2 Hb3 Va2 Vb2 Hc1 Hc2 Hc3 Vb2 Vd2\nCy: Hb1";
    let output = output_of(&["check", CHALLENGE, "-", "--json"], replies);
    assert_eq!(field(&output, "correct"), json!([true, false, false]));
    assert_eq!(field(&output, "null"), json!([true, true, false]));
    assert_eq!(field(&output, "made_of"), json!([null, ["a", "b"], null]));
}

#[test]
fn the_puzzle_may_be_a_game_file_whose_labels_the_answers_use() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    let game = folder.join("check.coincube");
    let line = "board=12&faces=3&rule=switches:A=a1,B=b1&switch.A=Red+lever&switch.B=Red";
    std::fs::write(&game, format!("\u{feff}coincube game 2\r\n{line}\r\n")).unwrap();
    let output = output_of(&["check", game.to_str().unwrap(), "-", "--json"], "Red lever ×2, red");
    assert_eq!(field(&output, "correct"), json!([true]), "{}", errors(&output));
}

#[test]
fn bad_input_exits_with_2_and_costs_no_other_answer() {
    let output = output_of(&["check", PUZZLE, "-", "--json"], "Hb9\nHb2 Vb2");
    assert_eq!((output.status.code(), field(&output, "correct")), (Some(2), json!([false, true])));
    assert!(errors(&output).contains("Line 1: “Hb9” is not a move"));
    for (arguments, words) in [
        (["check", PUZZLE, "-"], "no answer here"),
        (["check", "-", "-"], "Only one of"),
        (["check", "missing.txt", "-"], "cannot read missing.txt"),
        (["check", "#/null-sets?task=custom&given=Hb1", "-"], "set a is not a null set"),
    ] {
        let output = output_of(&arguments, "");
        assert!(output.status.code() == Some(2) && errors(&output).contains(words), "{words}");
    }
}

#[test]
fn a_grid_that_solve_writes_is_an_answer_and_never_a_board() {
    let solved = run("solve - --letters --json", "HTTH/THHH/THTH/TTTT");
    let grid = answers(&solved)[0]["letters"].as_str().unwrap().to_owned();
    assert!(output_of(&["check", "HTTH/THHH/THTH/TTTT", "-"], &grid).status.success());
    assert_eq!(run("solve -", ". H .\nV HD .\n. . .").status.code(), Some(2));
}
