//! A setting that the text names is obeyed or refused, and never skipped.

use super::{assert_each, reading, readings};
use coincube_import::{Options, Reading};
use coincube_solver::Grid;

/// The board, and each setting that came with it.
fn described(reading: Reading) -> String {
    let settings = [
        reading.rule.map(|rule| rule.to_string()),
        reading.goal.map(|goal| format!("to {goal}")),
        reading.wrap.map(|wrap| format!("wrap {wrap}")),
    ];
    [reading.board.to_string()]
        .into_iter()
        .chain(settings.into_iter().flatten())
        .collect::<Vec<_>>()
        .join(", ")
}

fn puzzles(text: &str) -> Vec<String> {
    let puzzle =
        |reading: Result<Reading, _>| reading.map_or_else(|why| format!("{why}"), described);
    readings(text).entries.into_iter().map(|entry| puzzle(entry.reading)).collect()
}

#[test]
fn settings_are_obeyed_in_every_grammar() {
    for text in [
        "rule: plus\ngoal: tails\nwrap: yes\nTH\nHT",
        "TH\nHT\nRule = plus\nGoal: all tails\nWrap: on",
        "TH\nHT\n\nrule: plus, goal: tails, wrap: true",
        "# rule: plus\n# goal: tails\n# wrap: 1\n1 0\n0 1",
        "> rule: plus\n> goal: tails\n> wrap: 1\n> TH\n> HT",
        "rule,plus\ngoal,tails\nwrap,TRUE\nsize,2x2\nT,H\nH,T",
        "- **Rule:** plus\n- **Goal**: tails\n- wrap: yes\n\nTH\nHT",
        "| Rule | plus |\n| Goal | tails |\n| Toroidal | yes |\n\nTH\nHT",
        "Level 3 (rule: plus)\nThe goal is to turn all the lights on.\nwrap = true\nTH\nHT",
        "#define RULE \"plus\"\nconst GOAL: &str = \"tails\";\nbool wrap = true;\nint b[2][2] = {{1,0},{0,1}};",
        "name,board,rule,goal,wrap\nEasy,TH/HT,plus,tails,1",
        r#"{"Rule": "plus", "Goal": "tails", "Wrap": 1, "Board": [[1,0],[0,1]]}"#,
        r#"{"options": {"rule": "plus", "goal": "tails", "wrap": "true"}, "board": "TH/HT"}"#,
        "{rule: 'plus', goal: 'tails', wrap: True, width: 2, board: [1,0,0,1]}",
        "const rule = \"plus\";\nconst goal = \"tails\";\nconst wrap = true;\nconst b = [[1,0],[0,1]];",
        "Puzzle(rule=\"plus\", goal=\"tails\", wrap=True, board=[[1,0],[0,1]])",
    ] {
        assert_eq!(puzzles(text), ["TH/HT, plus, to tails, wrap true"], "{text}");
    }
    assert_eq!(puzzles("rule: moves:a1.b1,a2\nTH\nHT"), ["TH/HT, moves:a1.b1,a2"]);
    assert_eq!(reading(r#"{"grid": "hex", "board": "T_H/_T_"}"#).board.grid(), Grid::Hex);
}

#[test]
fn a_setting_that_cannot_be_obeyed_is_refused() {
    assert_each([
        ("rule: lights out\nTH\nHT", "“lights out” is not a rule"),
        ("Rules: press a light\nTH\nHT", "is not a rule"),
        (r#"{"rule": [[0,1],[1,1]], "board": "TH/HT"}"#, "is not a rule"),
        ("TH\nHT\nGoal: light them up", "A goal is heads, tails, either or a board"),
        (r#"{"wrap": "sideways", "board": "TH/HT"}"#, "“sideways” cannot be read as the wrap"),
        ("size: large\nTH\nHT", "“large” cannot be read as the size"),
        ("size = [3, 4]\nb = [[1,0],[0,1]]", "size is given as 3×4"),
        ("config = {\"width\": 3}\nb = [[1,0],[0,1]]", "width is given as 3"),
        ("size: 3\nTH\nHT", "size is given as 3, but the board is 2×2"),
        ("{size: [10, 10], grid: [[1,0],[0,1]]}", "size is given as 10×10"),
        (r#"{"width": 3, "board": [[1,0],[0,1]]}"#, "width is given as 3"),
        (r#"{"height": 3, "width": 2, "board": [1,0,0,1]}"#, "height is given as 3"),
        (r#"{"width": 0, "board": [1,0,0,1]}"#, "cannot be cut into rows of 0"),
        (r#"{"faces": 1, "board": [[1,0],[0,1]]}"#, "number of faces"),
        ("rule: plus\nrule: single\nTH\nHT", "two different values for the rule"),
        ("10\n00\n\nGoal\n111\n001", "same shape as the board on line 1"),
        ("Target\n10\n01", "no board to start from"),
        ("Start\n10\n00\nGoal\n12\n00", "Found 2"),
    ]);
}

#[test]
fn the_users_own_rule_and_goal_take_the_place_of_bad_ones() {
    let options = Options { has_own_rule: true, has_own_goal: true, ..Options::default() };
    let mut readings = coincube_import::read("rule: knight\ngoal: lit\nTH", &options).unwrap();
    assert_eq!(described(readings.entries.remove(0).reading.unwrap()), "TH");
}

#[test]
fn a_start_and_a_target_mean_what_they_say_in_either_order() {
    for [start, target] in [
        ["Start\n10\n00", "Target\n11\n01"],
        ["Initial state:\n1 0\n0 0", "GOAL STATE:\n1 1\n0 1"],
        ["start: 10/00", "goal: 11/01"],
        ["start = [[1,0],[0,0]]", "target_board = [[1,1],[0,1]]"],
        ["// Start\n[[1,0],[0,0]]", "// Target\n[[1,1],[0,1]]"],
    ] {
        for gap in ["\n", "\n\n"] {
            for text in [[start, target].join(gap), [target, start].join(gap)] {
                assert_eq!(puzzles(&text), ["TH/HH, to TT/HT"], "{text}");
            }
        }
    }
    for text in [
        r#"{"target": [[1,1],[0,1]], "start": [[1,0],[0,0]]}"#,
        r#"{"size": 2, "goal": [1,1,0,1], "board": [1,0,0,0]}"#,
        r#"{"goal": ["11", "01"], "board": ["10", "00"]}"#,
        r#"[{"name": "Target", "rows": "11/01"}, {"name": "Start", "rows": "10/00"}]"#,
    ] {
        assert_eq!(puzzles(text), ["TH/HH, to TT/HT"], "{text}");
    }
    assert_eq!(puzzles("Before:\n100\nAfter:\n110"), ["THH, to TTH"]);
    assert_eq!(puzzles("start = [[1,0,0]]\nend = [[1,1,0]]"), ["THH, to TTH"]);
    assert_eq!(puzzles("Target: 110\nStart: 100"), ["THH, to TTH"]);
}

#[test]
fn each_board_of_a_pack_gets_its_own_settings() {
    for (text, expected) in [
        ("rule: plus\n\nTH/HT\nTT/HH", ["TH/HT, plus", "TT/HH, plus"]),
        ("rule: plus\nTH/HT\nrule: single\nTT/HH", ["TH/HT, plus", "TT/HH, single"]),
        ("TH/HT\nrule: plus\n\nTT/HH", ["TH/HT, plus", "TT/HH"]),
        ("TH/HT\nTT/HH\n\nrule: plus", ["TH/HT, plus", "TT/HH, plus"]),
        ("- rule: plus\n  board: [[1,0]]\n- name: Two\n  board: [[0,1]]", ["TH, plus", "HT"]),
        (
            "- board: [[1,0]]\n  rule: plus\n- board: [[0,1]]\n  rule: single",
            ["TH, plus", "HT, single"],
        ),
        (
            "rule = \"plus\"\n[[level]]\nwrap = true\nboard = [[1,0]]\n[[level]]\nboard = [[0,1]]",
            ["TH, plus, wrap true", "HT, plus"],
        ),
        ("Easy\n10\nFinal\n01", ["TH", "HT"]),
        ("2x2\nTH/HT\nTTT/HHH", ["TH/HT", "TTT/HHH"]),
        ("Target\n11\nStart\n10\nStart\n01", ["TH, to TT", "HT, to TT"]),
        ("Target\n11\nStart\n10\nTarget\n00\nStart\n01", ["TH, to TT", "HT, to HH"]),
        (r#"[{"board": [[1,0]]}, {"goal": [[1,1]], "board": [[0,1]]}]"#, ["TH", "HT, to TT"]),
        (r#"{"levels": [[[1,0]], [[0,1]]], "goal": [[1,1]]}"#, ["TH, to TT", "HT, to TT"]),
        (
            "coincube shelf 1\nboard=TH\nboard=TT&title=Goal",
            ["TH, triple, to heads, wrap false", "TT, triple, to heads, wrap false"],
        ),
    ] {
        assert_eq!(puzzles(text), expected, "{text}");
    }
}

#[test]
fn a_legend_says_which_symbol_is_tails() {
    assert_each([
        ("1 = heads, 0 = tails\n10\n00", "HT/TT"),
        ("O is on\nO#\n##", "TH/HH"),
        ("10\n00\n(1 means off)", "HT/TT"),
    ]);
}
