//! Boards that were once misread.

mod common;

use common::{errors, field, output_of};
use serde_json::{Value, json};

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
        "it may be one row or 5×5, and the flag --width" => {
            vec!["--width 5 for “It is 5×5”", "--width 25 for “It is one row"]
        }
        "the rule is unknown, as --rule says" => vec!["“lights out” is not a rule", "--rule"],
        "the goal is unknown" => vec!["“lit” is none of these", "--goal"],
        "four cells do not make rows of three" => vec!["4 cells cannot be cut into rows of 3"],
        "the first column may be labels or coins" => {
            vec!["may be labels", "--labels yes", "--labels no"]
        }
        "the boards seem to lie side by side" => vec!["side by side"],
        other => panic!("no words for {other}"),
    }
}

#[test]
fn every_misread_case_is_read_or_refused_with_its_cause() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("misread-boards.json")).unwrap();
    for case in cases {
        let text = case["text"].as_str().unwrap();
        let mut arguments = vec!["solve", "-", "--json"];
        arguments
            .extend(case["args"].as_array().unwrap().iter().map(|word| word.as_str().unwrap()));
        let output = output_of(&arguments, text);

        let allowed_refusal = case["or_refuse"].as_str().filter(|_| !output.status.success());
        if let Some(description) = case["refuse"].as_str().or(allowed_refusal) {
            assert_eq!(output.status.code(), Some(2), "{case}");
            assert!(output.stdout.is_empty() || arguments.contains(&"--each"), "{case}");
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
