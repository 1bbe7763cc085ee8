//! Texts with two readings, and the board that each answer gives.

use super::{assert_each, question, read_with};
use coincube_import::Options;

#[test]
fn each_choice_gives_its_board() {
    let cases: [(&str, &[&str]); 16] = [
        ("#O\nOO", &["TH/HH", "HT/TT"]),
        ("OO\nOO", &["HH/HH", "TT/TT"]),
        ("x,,x\n,x,", &["THT/HTH", "T_T/_T_"]),
        (".T.\nTTT", &["HTH/TTT", "_T_/TTT"]),
        ("THH\n HTH\n  TTH", &["THH__/_HTH_/__TTH", "THH/HTH/TTH"]),
        ("THH TTT\nHTH HHH", &["THH_TTT/HTH_HHH", "THHTTT/HTHHHH"]),
        ("[0,1,0,1,1,1,0,1,0]", &["HTH/TTT/HTH", "HTHTTTHTH"]),
        ("[\n0,\n1,\n0,\n1,\n1,\n1,\n0,\n1,\n0\n]", &["HTH/TTT/HTH", "HTHTTTHTH"]),
        ("{\"size\": [2, 3], \"b\": [1,0,1,1,0,0]}", &["TH/TT/HH", "THT/THH"]),
        ("matrix(c(1,0,1,1,0,0), 3)", &["TH/TT/HH", "THT/THH", "THTTHH"]),
        ("w, h = 3, 2\nb = [1,0,1,1,0,0]", &["TH/TT/HH", "THT/THH", "THTTHH"]),
        ("A B\nB B", &["TH/HH", "HT/TT"]),
        (",0,1\n0,1,0\n1,0,1", &["TH/HT", "_HT/HTH/THT"]),
        ("0,1,2\n0,1,1\n1,0,1", &["HTT/THT", "Found 2 at row 1, column 3"]),
        ("0,1,0\n1,0,0\n2,1,1", &["TH/HH/TT", "Found 2 at row 3, column 1"]),
        ("rule: lights out\nTH", &["TH"]),
    ];
    for (text, boards) in cases {
        let choices = question(text).choices;
        assert_eq!(choices.len(), boards.len(), "{text:?}");
        for (choice, board) in choices.iter().zip(boards) {
            let outcome = read_with(text, &Options::default().with(&choice.answer));
            assert!(
                outcome == *board || (board.contains(' ') && outcome.contains(board)),
                "{text:?} gave {outcome}"
            );
        }
    }
}

#[test]
fn labels_with_a_corner_or_past_two_and_a_size_that_matches_need_no_question() {
    assert_each([
        (",0,1,2\n0,1,0,0\n1,0,1,1\n2,0,0,1", "THH/HTT/HHT"),
        ("  0 1 2\n0 1 0 0\n1 0 1 1", "THH/HTT"),
        ("0,1,2,3\n1,0,0,1\n0,1,1,0", "THHT/HTTH"),
        ("1,2,3\n1,0,0\n0,1,1", "THH/HTT"),
        ("0,1,0\n1,0,0\n2,1,1\n3,0,1", "TH/HH/TT/HT"),
        ("0,1,2\nT,H,H\nH,T,T", "THH/HTT"),
        ("0 101\n1 010\n2 111", "THT/HTH/TTT"),
        ("3 2\n1 0\n0 1\n1 1", "TH/HT/TT"),
        ("0,1\n1,0\n0,0", "HT/TH/HH"),
    ]);
}

#[test]
fn an_underscore_is_always_a_hole() {
    assert_each([("000\n0_0", "HHH/H_H"), ("x_x\nxxx", "T_T/TTT"), ("[[1,null],[1,1]]", "T_/TT")]);
}

#[test]
fn boards_side_by_side_are_not_taken_for_a_board_to_a_line() {
    assert_each([
        ("TH | HT\nHH | TT", "side by side"),
        ("1 0 1 | 0 0 1\n0 1 1 | 1 1 1", "side by side"),
    ]);
}
