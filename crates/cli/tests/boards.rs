//! Files as people write them: what is read, what is refused, and `solve --each`.

mod common;

use common::{answers, errors, field, output_of, run};
use serde_json::json;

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
fn each_flag_that_a_question_names_settles_it() {
    for (text, flag, board) in [
        ("[0,1,0,1,1,1,0,1,0]", "--width 3", "HTH/TTT/HTH"),
        ("[0,1,0,1,1,1,0,1,0]", "--width 9", "HTHTTTHTH"),
        ("0,1,2\n0,1,1\n1,0,1", "--labels yes", "HTT/THT"),
        (",0,1\n0,1,0\n1,0,1", "--labels no", "_HT/HTH/THT"),
        ("XO\nOO", "--tails O", "HT/TT"),
        ("x,,x\n,x,", "--empty coins", "THT/HTH"),
    ] {
        let asked = run("solve -", text);
        assert_eq!(asked.status.code(), Some(2));
        assert!(errors(&asked).contains(flag), "{}", errors(&asked));
        for command in ["solve", "analyse"] {
            assert_eq!(
                field(&run(&format!("{command} - --json {flag}"), text), "board"),
                json!([board])
            );
        }
    }
    let text = r#"{"rule": "lights out", "goal": "lit", "board": "HTH/TTT/HTH"}"#;
    assert_eq!(
        field(&run("solve - --json --rule plus --goal heads", text), "moves"),
        json!([["b2"]])
    );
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

#[test]
fn no_text_from_the_user_reaches_the_terminal_with_its_controls() {
    for control in ['\u{202e}', '\u{2066}', '\u{200f}', '\u{61c}', '\u{1b}', '\u{9b}', '\u{7}'] {
        let text = format!("Fri{control}day");
        let file = format!("{text}\nTTT\n{text} is a note");
        let link = format!("#/play?board=TTT&title={text}");
        let outputs = [
            run("solve - --each", &file),
            run("solve - --each --json", &file),
            run("solve - --each", &link),
            run("solve - --each --json", &link),
            run("solve - --each", &format!("#/play?board=TTT&rule={text}")),
            run("solve -", &format!("TTT\nT{control}T\nTTT")),
            output_of(&["solve", &text], ""),
            output_of(&["solve", "-", "--rule", &text], "TTT"),
            output_of(&["solve", "-", "--time", &text], "TTT"),
            output_of(&[&text], ""),
        ];
        for output in outputs {
            let printed = String::from_utf8_lossy(&output.stdout).into_owned() + &errors(&output);
            assert!(!printed.is_empty() && !printed.contains(control), "{printed:?}");
        }
    }
}

#[test]
fn a_title_with_a_control_is_spelt_out_for_people_and_unchanged_for_programs() {
    let link = "#/play?board=TTT&title=שלום%E2%80%AE!";
    let for_people = String::from_utf8(run("solve - --each", link).stdout).unwrap();
    assert!(for_people.contains(r"שלום\u202e!"), "{for_people}");
    assert_eq!(field(&run("solve - --each --json", link), "title"), json!(["שלום\u{202e}!"]));
}
