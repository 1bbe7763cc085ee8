//! Files as people write them: what is read, what is refused, and `solve --each`.

mod common;

use common::{output_of, run};
use serde_json::{Value, json};
use std::process::Output;

fn errors(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into()
}

fn answers(output: &Output) -> Vec<Value> {
    let lines = std::str::from_utf8(&output.stdout).unwrap().lines();
    lines.map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn field(output: &Output, name: &str) -> Value {
    answers(output).iter().map(|answer| answer[name].clone()).collect()
}

/// What the message must say, for each refusal that `misread-boards.json` describes.
fn words_of_refusal(description: &str, text: &str) -> Vec<&'static str> {
    match description {
        "several boards, and the flag --each" => vec!["several boards", "--each"],
        "only two faces are supported, and where the third is" if text.ends_with("2 2 2\n") => {
            vec!["Only two faces are supported", "Found 2 at row 3, column 1"]
        }
        "only two faces are supported, and where the third is" => {
            vec!["Only two faces are supported", "Found 2 at row 1, column 2"]
        }
        "the rows do not line up; a ring is one row with wrapped edges" => {
            vec!["do not line up", "one row with wrapped edges", "--wrap"]
        }
        "this is not a board of two faces" => vec!["not a board of two faces", "edges"],
        other => panic!("no words for {other}"),
    }
}

#[test]
fn every_misread_case_is_read_or_refused_with_its_cause() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../../../tests/data/misread-boards.json")).unwrap();
    for case in cases {
        let text = case["text"].as_str().unwrap();
        let mut arguments = vec!["solve", "-", "--json"];
        arguments
            .extend(case["args"].as_array().unwrap().iter().map(|word| word.as_str().unwrap()));
        let output = output_of(&arguments, text);

        if let Some(description) = case["refuse"].as_str() {
            assert_eq!(output.status.code(), Some(2), "{case}");
            assert!(output.stdout.is_empty(), "{case}");
            for words in words_of_refusal(description, text) {
                assert!(errors(&output).contains(words), "{case}: {}", errors(&output));
            }
        } else if case["board"].is_string() {
            assert_eq!(field(&output, "board"), json!([case["board"]]), "{case}");
        } else {
            assert_eq!(field(&output, "length"), case["lengths"], "{case}");
        }
    }
}

#[test]
fn what_was_skipped_is_on_standard_error() {
    for command in ["solve - --json", "solve - --each --json", "analyse - --json"] {
        let output = run(command, "Friday\nTTT\nGood luck");
        assert_eq!(field(&output, "board"), json!(["TTT"]));
        let expected = "coincube: Line 1 is read as a title: “Friday”\n\
                        coincube: Line 3 is skipped as a note: “Good luck”\n";
        assert_eq!(errors(&output), expected);
    }
    assert_eq!(errors(&run("solve -", "TTT\nHHH")), "");
}

#[test]
fn a_bad_board_has_its_place_among_the_answers() {
    let output = run("solve - --each --json", "One\n111\n\nTwo\n120\n\nThree\n100");
    assert_eq!(field(&output, "status"), json!(["shortest", "error", "unsolvable"]));
    assert_eq!(field(&output, "title"), json!(["One", "Two", "Three"]));
    assert_eq!(field(&output, "line"), json!([2, 5, 8]));
    assert!(answers(&output)[1]["error"].as_str().unwrap().contains("Found 2 at row 1"));
    assert_eq!(output.status.code(), Some(2));
    assert!(errors(&output).contains("1 of 3 boards could not be answered. Board 2, from line 5"));
}

#[test]
fn each_answer_is_headed_for_people() {
    let output = run("solve - --each", "One: TTT/HHH\nTwo: HHH/HHH");
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(printed.starts_with("Board 1, from line 1: One\nTTT\nHHH\n"), "{printed}");
    assert!(printed.contains("Hb1\n\nBoard 2, from line 2: Two\nHHH\n"), "{printed}");
}

#[test]
fn a_shelf_brings_its_terms_and_the_flags_override_them() {
    let shelf = "coincube shelf 1\nboard=TTT\nboard=HHT&rule=single&goal=tails\nboard=THTT&wrap=1";
    assert_eq!(field(&run("solve - --each --json", shelf), "length"), json!([1, 2, 1]));
    let output = run("solve - --each --json --rule single --goal heads", shelf);
    assert_eq!(field(&output, "length"), json!([3, 1, 3]));
}

#[test]
fn what_the_page_saved_is_read_with_its_titles_and_a_remark_on_its_moves() {
    let shelf = "coincube shelf 1\r\nboard=TTT&moves=Hb1&title=A+%26+B\r\nboard=junk&title=Bad\r\n";
    let output = run("solve - --each --json", shelf);
    assert_eq!(field(&output, "title"), json!(["A & B", "Bad"]));
    assert_eq!(field(&output, "length"), json!([1, null]));
    let remarks = String::from_utf8_lossy(&output.stderr);
    assert!(remarks.contains("Line 2 is read as it was before its moves"), "{remarks}");

    let link = "https://example.org/#/play?board=TT/TH&rule=single";
    assert_eq!(field(&run("solve - --json --goal 11/00", link), "moves"), json!([["a2"]]));
}

#[test]
fn a_bad_rule_is_refused_once() {
    let output = run("solve - --each --rule knight", "TT/TT\nHH/HH");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
}

#[test]
fn a_goal_may_begin_with_a_dash() {
    let output = run("solve - --json --rule single --goal -x/--", "xx\n--");
    assert_eq!(field(&output, "moves"), json!([["a1"]]));
}

#[test]
fn ten_thousand_boards_are_all_answered() {
    let output = run("solve - --each --json --rule plus", &"010/111/010\n".repeat(10_000));
    assert!(field(&output, "length") == json!(vec![1; 10_000]));
}
