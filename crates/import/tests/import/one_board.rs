//! The forms that one board may take.

use super::{assert_each, read, read_with, reading};
use coincube_import::{EmptyCells, Options};
use coincube_solver::{Effort, Goal, Grid, Puzzle, solve};
use serde_json::Value;

const BOARD: &str = "THHT/HTTH/HHTT";

#[test]
fn every_pasted_form_is_read_or_refused_with_its_cause() {
    // For the cases that have no board, in the order of the file.
    let mut causes = [
        "Row 2 has 3 cells and the others have 4. Use _",
        "Q at row 2, column 3",
        "Which of # and O is tails",
        "mean heads, or no coin",
        "two boards",
        "no board",
    ]
    .into_iter();
    let cases: Vec<Value> = serde_json::from_str(include_str!("pasted-boards.json")).unwrap();
    for case in cases {
        let result = read(case["text"].as_str().unwrap());
        match case["board"].as_str() {
            Some(board) => assert_eq!(result, board, "{}", case["form"]),
            None => assert!(result.contains(causes.next().unwrap()), "{}: {result}", case["form"]),
        }
    }
}

#[test]
fn other_ways_to_write_the_same_board() {
    let texts = [
        "THHT HTTH HHTT",
        "THHT,HTTH,HHTT",
        "THHT;HTTH;HHTT",
        "THHT/\nHTTH/\nHHTT",
        "T H H T / H T T H / H H T T",
        "THHT\rHTTH\rHHTT",
        "THHT\n\nHTTH\n\nHHTT\n",
        "\tTHHT\n\tHTTH\n\tHHTT",
        "```\nTHHT\nHTTH\nHHTT\n```",
        "3x4\nTHHT\nHTTH\nHHTT",
        "4 3\n1001\n0110\n0011",
        "3\n1001\n0110\n0011",
        "3,4\n1,0,0,1\n0,1,1,0\n0,0,1,1",
        "Puzzle 1\n1 0 0 1\n0 1 1 0\n0 0 1 1",
        "Puzzle (no. 10)\n1001\n0110\n0011\nGood luck, all",
        "Easy\n----\nTHHT\nHTTH\nHHTT",
        "# from the Times, 25/12/2026\n#..#\n.##.\n..##",
        "Friday, the hard one\nTHHT/HTTH/HHTT",
        "Title,,,\nT,H,H,T\nH,T,T,H\nH,H,T,T\n,,,",
        "A,B,C,D\nT,H,H,T\nH,T,T,H\nH,H,T,T",
        "col1,col2,col3,col4\n1,0,0,1\n0,1,1,0\n0,0,1,1",
        ",0,1,2,3\n0,1,0,0,1\n1,0,1,1,0\n2,0,0,1,1",
        "1: THHT\n2: HTTH\n3: HHTT",
        "Row 1: T H H T\nRow 2: H T T H\nRow 3: H H T T",
        "3 T H H T\n2 H T T H\n1 H H T T\n  a b c d",
        "  1 2 3 4\nA 1 0 0 1\nB 0 1 1 0\nC 0 0 1 1",
        "  abcd\n1 THHT\n2 HTTH\n3 HHTT",
        "T, H, H, T,\nH, T, T, H,\nH, H, T, T,",
        ",,,,\n,T,H,H,T\n,H,T,T,H\n,H,H,T,T",
        "|   | a | b | c | d |\n|:-:|---|---|---|---|\n| 1 | T | H | H | T |\n| 2 | H | T | T | H |\n| 3 | H | H | T | T |",
        "+---+---+---+---+\n| x | - | - | x |\n+---+---+---+---+\n| - | x | x | - |\n| - | - | x | x |\n+---+---+---+---+",
        "┌─┬─┬─┬─┐\n│●│○│○│●│\n│○│●│●│○│\n│○│○│●│●│\n└─┴─┴─┴─┘",
        "on off off on\noff on on off\noff off on on",
        "1.0,0.0,0.0,1.0\n0.0,1.0,1.0,0.0\n0.0,0.0,1.0,1.0",
        "[\"THHT\", \"HTTH\", \"HHTT\"]",
        "[\n  \"THHT\",\n  \"HTTH\",\n  \"HHTT\"\n]",
        "{\"title\": \"Hi [1]\", \"size\": [3, 4], \"grid\": [[1,0,0,1],[0,1,1,0],[0,0,1,1]]}",
        "{\"name\": \"Friday\", \"board\": \"THHT/HTTH/HHTT\"}",
        "int g[3][4] = {{1,0,0,1},{0,1,1,0},{0,0,1,1},};",
        "array([[1, 0, 0, 1],\n [0, 1, 1, 0],\n [0, 0, 1, 1]], dtype=int8)",
        "[[1 0 0 1]\n [0 1 1 0]\n [0 0 1 1]]",
        "A = [1 0 0 1; 0 1 1 0; 0 0 1 1]",
        "[1,0,0,1]\n[0,1,1,0]\n[0,0,1,1]",
        "[['T','H','H','T'],['H','T','T','H'],['H','H','T','T']]",
        "[[true,false,false,true],[false,true,true,false],[false,false,true,true]]",
        "\"THHT/HTTH/HHTT\"",
        "[T][H][H][T]\n[H][T][T][H]\n[H][H][T][T]",
        "Test\nTHHT\nHTTH\nHHTT\n\nNo. 7",
        "Puzzle 1,,,\nT,H,H,T\nH,T,T,H\nH,H,T,T",
        "Level 1\t\t\t\ntrue\tfalse\tfalse\ttrue\nfalse\ttrue\ttrue\tfalse\nfalse\tfalse\ttrue\ttrue",
        "1 = on, 0 = off\n1001\n0110\n0011",
        "1 means tails, 0 means heads\n1001\n0110\n0011",
        "[code]1001\n0110\n0011[/code]",
        "3 4\n1 0 0 1\n0 1 1 0\n0 0 1 1\n0 0",
        "board = [[1,0,0,1],[0,1,1,0],[0,0,1,1]]\nprint(solve(board, 3))",
        ">>> a\narray([[1., 0., 0., 1.],\n [0., 1., 1., 0.],\n [0., 0., 1., 1.]])",
        "{\"width\": 4, \"height\": 3, \"cells\": [1,0,0,1,0,1,1,0,0,0,1,1]}",
        "Heads or tails\nT,H,H,T\nH,T,T,H\nH,H,T,T",
        "# Level 1\n\n1001\n0110\n0011",
        "```1 0 0 1\n0 1 1 0\n0 0 1 1\n```",
        "Level 1001\n1001\n0110\n0011",
        "Friday\n------\nx--x\n-xx-\n--xx",
        "1.\n1001\n0110\n0011",
        "Ann wrote:\n> > T H H T\n> > H T T H\n> > H H T T\nThanks",
        "// Row by row\n// 1: 1,0,0,1\n// 2: 0,1,1,0\n// 3: 0,0,1,1",
        "#>      [,1] [,2] [,3] [,4]\n#> [1,]    1    0    0    1\n#> [2,]    0    1    1    0\n#> [3,]    0    0    1    1",
        "\t1,0,0,1\n\t0,1,1,0\n\t0,0,1,1",
        "THHT\n HTTH\nHHTT",
        "1,0;0,0;0,0;1,0\n0,0;1,0;1,0;0,0\n0,0;0,0;1,0;1,0",
        "1,00\t0,00\t0,00\t1,00\n0,00\t1,00\t1,00\t0,00\n0,00\t0,00\t1,00\t1,00",
        "\"Friday, \"\"hard\"\"\",,,\n\"T\", \"H\", \"H\", \"T\"\nH,T,T,H\nH,H,T,T",
        "w,x,y,z\n1,0,0,1\n0,1,1,0\n0,0,1,1",
        ",one,two,three,four\ntop,1,0,0,1\nmiddle,0,1,1,0\nbottom,0,0,1,1",
        "1 & 0 & 0 & 1 \\\\\n0 & 1 & 1 & 0 \\\\\n0 & 0 & 1 & 1",
        "[\n1,0,0,1,\n0,1,1,0,\n0,0,1,1\n]",
        "[[1 0\n  0 1]\n [0 1\n  1 0]\n [0 0\n  1 1]]",
        "[\n [1,0,0,1], // top\n // [1,1,1,1],\n [0,1,1,0],\n [0,0,1,1],\n]",
        "# [[1,0,0,1],\n#  [0,1,1,0],\n#  [0,0,1,1]]",
        "new int[][]{{1,0,0,1},{0,1,1,0},{0,0,1,1}}",
        "{name: 'Hi', par: [10, 10], grid: [[1,0,0,1],[0,1,1,0],[0,0,1,1]]}",
        "{\"board\": \"\\u0054HHT\\nHTTH\\nHHTT\", \"moves\": [[0,1],[2,1],[1,0],[0,0]]}",
        "See https://a.example/#/play?board=THHT%2FHTTH%2FHHTT&rule=triple",
    ];
    assert_each(texts.map(|text| (text, BOARD)));
}

#[test]
fn slips_are_never_read_past() {
    let cases = [
        ("THQT\nHTTH\nHHTT", "Q at row 1, column 3"),
        ("THHT\nHTTH\nHHT?", "? at row 3, column 4"),
        ("THH\nHTTH\nHHTT", "Row 1 has 3"),
        ("1001\nHTTH\nHHTT", "1 at row 1"),
        ("1,0,2\n0,1,1\n1,1,0", "2 at row 1, column 3"),
        ("4 4\n1001\n0110\n0011", "size is given as 4×4"),
        ("[[1,0],[0,1]", "never closed"),
        ("[[1,0,1],[0,1],[1,1,1]]", "Row 2 has 2"),
        ("[[[1,0],[0,1]],\n[[1,1],[0,1]]]", "two boards"),
        ("TH\nHT\nsecond one\nTT\nHH", "two boards"),
        ("5x5c#123", "full game ID"),
        ("3x3:d074,f48", "21 hexadecimal"),
        ("XO\nOX", "Which of"),
        ("PK\x03\x04\0\0\0\x08", "not a text file"),
        ("QQ\nQQ", "heads or tails"),
        ("THQT", "Q at row 1"),
        ("board = \"\"\"101\n011\n001\"\"\"", "at row 1"),
        ("Can anyone solve this? 101\n011\n001", "at row 1"),
        ("0 0 0\n2 2 1\n0 1 2", "2 at row 2, column 1"),
        ("2 2 2\n2 2 0\n2 1 2", "2 at row 1, column 1"),
        ("  2\n 010\n10101", "2 at row 1, column 3"),
        ("red blue\nblue red\ngreen green", "green at row 3"),
        ("0 1 2\n0 1 1\n1 0 1", "may be labels, or cells"),
        ("0 1 1\n1 0 1\n2 0 0", "may be labels, or cells"),
        (",0,1\n0,1,0\n1,0,1", "may be labels"),
        ("THHT # the top row\nHTTH", "# at row 1, column 5"),
        ("Board: THHT\nHTTH", "Board: at row 1"),
        ("1 0 0\n# 0 1 1\n0 0 1", "# at row 2"),
        ("Good luck, all\nT,H,Q\nH,T,T", "Q at row 1, column 3"),
        ("[[1,0],[0,1],1,1]", "Row 3 has 1"),
        ("[b]1100\n1001\n0011[/b]", "at row 1"),
        ("010\n111 <- this row\n001", "<- at row 2"),
        ("XO.\nOXO\nXOX", "Are the dots missing coins?"),
        ("n/a,0,0,1\n0,1,1,0", "n/a at row 1, column 1"),
        ("[[\"n/a\",0,1],[0,1,1]]", "n/a at row 1, column 1"),
        ("T,H,H,seen it before\nH,T,T,try the corner", "seen it before at row 1, column 4"),
        ("[[0,1],[1,2],[2,3]]", "list of edges"),
        ("a b\nb c\nc d", "list of edges"),
        ("5 3 9\n8 1 2\n7 4 16", "at least 9 symbols"),
        ("12345678", "how many faces"),
        ("THH\n HTH\n  TTH", "may be missing coins, or only layout"),
        ("THH TTT\nHTH HHH", "may be missing coins, or only layout"),
        ("T  H  H\n T  H\nH  H  T", "do not line up"),
        ("3\n101\n010\n111\n101\n010\n111", "may count boards or give their size"),
        ("coincube shelf 2\nboard=TTT", "A newer Coincube may open it"),
        ("about 1\t0\t0\t1\n0\t1\t1\t0\n0\t0\t1\t1", "about"),
    ];
    assert_each(cases);
}

#[test]
fn huge_texts_are_refused() {
    assert!(read("[".repeat(100_000)).contains("nested too deeply"));
    assert!(read(format!("[{}1]", "1,".repeat(130_000))).contains("10,000 cells"));
    assert!(read("H".repeat(2 << 20)).contains("1 MiB"));
    assert!(read(vec!["T".repeat(101); 100].join("\n")).contains("100×101"));
    assert!(read(vec!["T,".repeat(700); 700].join("\n")).contains("10,000 cells"));
}

#[test]
fn questions_have_answers() {
    let mut options = Options { empty: Some(EmptyCells::Holes), ..Options::default() };
    assert_eq!(read_with("x,,,x\n,x,x,\n,,x,x", &options), "T__T/_TT_/__TT");
    options.empty = None;
    options.tails = Some("X".into());
    assert_eq!(read_with("x,,,x\n,x,x,\n,,x,x", &options), BOARD);
    assert!(read_with("10\n01", &options).contains("given for tails"));
    options.tails = Some("red".into());
    assert_eq!(read_with("red blue\nblue blue", &options), "TH/HH");
}

#[test]
fn staggered_rows_are_a_hexagonal_board() {
    let hex = Options { grid: Some(Grid::Hex), ..Options::default() };
    for text in [" T H\nH T T\n T H", "   t h \r\n  h t t\r\n   t h\r\n", " 1 0\n0 1 1\n 1 0\n"] {
        assert_eq!(reading(text).board.grid(), Grid::Hex);
        assert_eq!([read(text), read_with(text, &hex)], ["_T_H_/H_T_T/_T_H_"; 2]);
    }
    assert_eq!(read_with("_T_H_/H_T_T/_T_H_", &hex), "_T_H_/H_T_T/_T_H_");
}

#[test]
fn flip_ids_bring_their_rule() {
    for (id, fewest) in [
        ("3x3:D074191345D1644C17058,F48", 5),
        ("4x4:cc00ec0071003300c88006603220131008c804cc02710113008c000e00270013,47e2", 4),
    ] {
        let reading = reading(id);
        let puzzle =
            Puzzle::new(reading.board, &reading.rule.unwrap().parse().unwrap(), false, Goal::Heads)
                .unwrap();
        let answer = solve(&puzzle, Effort::Standard, &mut ());
        assert_eq!(answer.solution().unwrap().moves.len(), fewest);
    }
}

#[test]
fn spaces_and_dots_are_holes_where_nothing_else_fits() {
    for (text, board) in [
        ("T T\nTTT\nT H", "T_T/TTT/T_H"),
        (" 1\n101\n 1", "_T_/THT/_T_"),
        (" TH\nHT ", "_TH/HT_"),
        ("NaN 1.0\n0.0 NA", "_T/H_"),
        ("  T H\nH T T H\n  H T", "_TH_/HTTH/_HT_"),
        (".10\n...\n01.", "_TH/___/HT_"),
    ] {
        assert_eq!(read(text), board, "{text:?}");
    }
}

#[test]
fn a_doubt_about_spaces_or_dots_can_be_settled() {
    let mut options = Options::default();
    assert!(read(".T.\nTTT").contains("Does a dot mean heads, or no coin?"));
    options.empty = Some(EmptyCells::Coins);
    assert_eq!(read_with(".T.\nTTT", &options), "HTH/TTT");
    options.empty = Some(EmptyCells::Holes);
    assert_eq!(read_with(".T.\nTTT", &options), "_T_/TTT");
    assert_eq!(read_with("TH\n HT\n  TT", &options), "TH__/_HT_/__TT");
    assert_eq!(read_with("T,H\n,\nH,H", &options), "TH/__/HH");
    assert_eq!(read_with("#.\n..", &options), "TH/HH");
}

#[test]
fn a_flip_id_may_be_wrapped_or_end_a_link() {
    for id in [
        "3x3:d074191345\nd1644c17058,f48",
        "https://a.example/flip.html#3x3%3ad074191345d1644c17058%2cf48",
        "3:d074191345d1644c17058,f48",
    ] {
        assert_eq!(read(id), "TTT/THT/HHT", "{id}");
    }
}
