//! Texts with several boards, and the account of what was skipped.

use super::{assert_each, read_all, readings, remarks};
use coincube_import::Options;

#[test]
fn ways_to_write_two_boards() {
    assert_each(
        [
            "TH\nHT\n\nTT\nHH",
            "TH\nHT\n--\nTT\nHH",
            "T,H\nH,T\n,\nT,T\nH,H",
            "TH\n\nHT\n\n\nTT\n\nHH",
            "1\n10\n01\n\n2\n11\n00",
            "1.\n10\n01\n2.\n11\n00",
            "2\nTH\nHT\nTT\nHH",
            "2\n2 2\nT H\nH T\nT T\nH H",
            "2 2\n1 0\n0 1\n2 2\n1 1\n0 0",
            "10\n01\n\nTT\nHH",
            "+--+\n|TH|\n|HT|\n+--+\n+--+\n|TT|\n|HH|\n+--+",
            "a: TH/HT\nb: TT/HH",
            "first TH/HT\nsecond TT/HH",
            "id,board\n1,TH/HT\n2,TT/HH",
            "name,board,par\nEasy,10/01,3\nHard,11/00,4",
            "Easy,,,Hard,\n1,0,,1,1\n0,1,,0,0",
            "1 0; 0 1\n1 1; 0 0",
            "[\"TH/HT\", \"TT/HH\"]",
            "[[\"TH\", \"HT\"], [\"TT\", \"HH\"]]",
            "{\"board\": \"TH/HT\"}\n{\"board\": \"TT/HH\"}",
            "a = [[1,0],[0,1]]\nb = [[1,1],[0,0]]",
            "[1,0]\n[0,1]\n\n[1,1]\n[0,0]",
            "TH\nHT\n[[1,1],[0,0]]",
            "#/play?board=TH/HT\n#/play?board=TT/HH",
        ]
        .map(|text| (text, r#"two boards or more: ["TH/HT", "TT/HH"]"#)),
    );
}

#[test]
fn a_board_is_kept_however_small_or_plain() {
    assert_eq!(read_all("---|---|\nx--|---|"), ["HHH/HHH", "THH/HHH"]);
    assert_eq!(read_all("TH/HT\nTTT\nT/H"), ["TH/HT", "TTT", "T/H"]);
    assert_eq!(read_all("[[[1,0,1],[0,1,0],[1,1,1]], [[1]]]"), ["THT/HTH/TTT", "T"]);
    let sizes = r#"{"easy": [[1,0],[0,1]], "hard": [[1,0,1,1],[0,1,1,1],[1,1,1,1]]}"#;
    assert_eq!(read_all(sizes), ["TH/HT", "THTT/HTTT/TTTT"]);
}

#[test]
fn one_bad_board_costs_no_other() {
    for (text, cause) in [
        ("10\n01\n\n02\n01\n\n11\n00", "2 at row 1"),
        ("10/01\n10/0\n11/00", "Row 2 has 1"),
        ("[[[1,0],[0,1]], [[1,2],[0,1]], [[1,1],[0,0]]]", "2 at row 1"),
        ("[[1,0],[0,1]]\n[[1,0],[0,\n[[1,1],[0,0]]", "Line 2: A bracket is never closed"),
        ("coincube shelf 1\nboard=TH/HT\nrule=plus\nboard=TT/HH", "no board"),
        ("2:edb7,9\n2x2#123\n2:edb7,c", "random seed"),
    ] {
        let [first, bad, last] = &read_all(text)[..] else { panic!("{text:?}") };
        assert_eq!([first, last], ["TH/HT", "TT/HH"], "{text:?}");
        assert!(bad.contains(cause), "{text:?} gave {bad}");
    }
}

#[test]
fn each_board_has_its_line_and_its_name() {
    for (text, lines) in [
        ("A pack\n\nEasy\nTH\nHT\n\nHard\nTT\nQH", [4, 8]),
        ("Easy: TH/HT\nHard: TT/HH", [1, 2]),
        ("Easy\n[[1,0],[0,1]]\nHard\n[[1,1],[0,1]]", [2, 4]),
        ("{\"Easy\": [[1,0],[0,1]],\n\"Hard\": [[1,1],[0,1]]}", [1, 2]),
        (
            "[{\"name\": \"Easy\", \"rows\": \"TTT\"},\n{\"name\": \"Hard\", \"rows\": \"THT\"}]",
            [1, 2],
        ),
    ] {
        let boards = readings(text).entries;
        let found: Vec<_> =
            boards.iter().map(|found| (found.line, found.title.as_deref())).collect();
        assert_eq!(found, [(lines[0], Some("Easy")), (lines[1], Some("Hard"))], "{text:?}");
    }
}

#[test]
fn a_title_loses_only_its_comment_marks() {
    for (text, title) in [
        ("<b>Easy</b>\nTH", "<b>Easy</b>"),
        ("*** hard ***\nTH", "*** hard ***"),
        ("/**\n * Pack one\n */\n[[1,0],[0,1]]", "Pack one"),
        ("// Pack one\n[[1,0],[0,1]]", "Pack one"),
        ("level: 3\nname: \"Easy\"\nboard: [[1,0],[0,1]]", "Easy"),
    ] {
        assert_eq!(readings(text).entries[0].title.as_deref(), Some(title));
    }
}

#[test]
fn a_goal_is_read_in_its_boards_own_symbols() {
    let goal = |board: &str, tails: &str, goal: &str| {
        let options = Options { tails: Some(tails.into()), ..Options::default() };
        let entry = coincube_import::read(board, &options).unwrap().entries.remove(0);
        entry.reading.unwrap().read_goal(goal, &options).ok().map(|goal| goal.to_string())
    };
    assert_eq!(goal("#O/OO", "O", "##/O#").unwrap(), "HH/TH");
    assert_eq!(goal("10/00", "0", "11/11").unwrap(), "HH/HH");
    assert_eq!(goal("yy/yy", "w", "wy/yw").unwrap(), "TH/HT");
    assert_eq!(goal("#O/OO", "O", "10/01").unwrap(), "TH/HT");
    assert_eq!(goal("10/00", "0", "TT/HT").unwrap(), "TT/HT");
    assert_eq!(goal("10/00", "1", "22/22"), None);
    assert_eq!(goal("10/00", "1", "12/00"), None);
}

#[test]
fn every_line_that_is_not_a_row_is_accounted_for() {
    assert_eq!(
        remarks("Friday\n------\n2 3\n  a b c\n1 T H H\n2 H T .\n\nGood luck"),
        [
            "Line 1 is read as a title: “Friday”",
            "Line 2 is skipped as formatting: “------”",
            "Line 3 is read as a size, not a row: “2 3”",
            "Line 4 is read as column labels, not a row: “a b c”",
            "From line 5, the first column is read as row labels: “1 2”",
            "From line 5, dots are read as missing coins.",
            "Line 8 is skipped as a note: “Good luck”",
        ]
    );
    assert_eq!(remarks("THHT\nHTTH"), [""; 0]);
}

#[test]
fn a_reading_that_could_have_gone_another_way_is_remarked_on() {
    for (text, remark) in [
        ("2 2\n0 1\n1 0", "a size, not a row"),
        ("# . #\n# # .", "If it is comment marks"),
        ("> TH\n> HT", "the mark before each row is skipped: “>”"),
        ("TH\n\nHT", "are read as one board"),
        ("A = [0 1; 1 1]';", "code, which is not run: “';”"),
        ("cbind(c(0,0),c(1,1))", "“cbind”"),
        ("T/H\nH/T", "slashes are read as parting cells"),
        ("THH\n HTH\nTTH", "The indent of line 2 is ignored"),
        ("T T\nTHT", "spaces are read as missing coins"),
        ("{\"par\": 3, \"board\": \"TTT\"}", "“par: 3”"),
        ("coincube game 1\nboard=TTT&moves=Hb1", "before its moves were played"),
    ] {
        let remarks = remarks(text);
        assert!(matches!(&remarks[..], [only] if only.contains(remark)), "{text:?}: {remarks:?}");
    }
}

#[test]
fn ten_thousand_boards_are_read_in_any_packing() {
    let board = "10110\n01001\n11100\n00011\n10101\n";
    let numbered: Vec<String> = (1..=10_000).map(|number| format!("{number}\n{board}")).collect();
    let named: String = (1..=10_000).map(|number| format!("Board {number}\n{board}")).collect();
    for text in [format!("10000\n{}", board.repeat(10_000)), numbered.join("\n"), named] {
        assert!(
            read_all(&text) == vec!["THTTH/HTHHT/TTTHH/HHHTT/THTHT"; 10_000],
            "{}",
            &text[..40]
        );
    }
}

#[test]
fn a_symbol_for_tails_leaves_boards_in_a_usual_pair_alone() {
    let options = Options { tails: Some("X".into()), ..Options::default() };
    let entries = coincube_import::read("XO/OX\nTT/HH\n10/11\nTT/TT", &options).unwrap().entries;
    let boards: Vec<String> = entries.into_iter().map(super::outcome).collect();
    assert_eq!(boards, ["TH/HT", "TT/HH", "TH/TT", "TT/TT"]);
}
