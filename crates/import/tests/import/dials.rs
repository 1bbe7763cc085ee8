//! Boards of digits, with more than two faces.

use super::{assert_each, question, read, read_all, read_with, reading, readings};
use coincube_import::{Answer, EmptyCells, Options};
use coincube_solver::Grid;

const BOARD: &str = "2302/3320/0123";

fn with_faces(faces: usize) -> Options {
    Options { faces: Some(faces), ..Options::default() }
}

fn answers(text: &str) -> Vec<Answer> {
    question(text).choices.into_iter().map(|choice| choice.answer).collect()
}

#[test]
fn every_grammar_asks_for_the_faces_and_takes_them_from_the_user_or_the_text() {
    for text in [
        BOARD,
        "2302\n3320\n0123",
        "2 3 0 2\n3 3 2 0\n0 1 2 3",
        "2 3 0 2; 3 3 2 0; 0 1 2 3",
        "3 4\n2302\n3320\n0123",
        "3 4\n  2 3 0 2\n  3 3 2 0\n  0 1 2 3",
        "12:30\n2302\n3320\n0123",
        "Level 12\n2,3,0,2\n3,3,2,0\n0,1,2,3\nGood luck",
        "2.0\t3.0\t0.0\t2.0\n3.0\t3.0\t2.0\t0.0\n0.0\t1.0\t2.0\t3.0",
        "2,0;3,0;0,0;2,0\n3,0;3,0;2,0;0,0\n0,0;1,0;2,0;3,0",
        "a,b,c,d\n2,3,0,2\n3,3,2,0\n0,1,2,3",
        ",0,1,2,3\n0,2,3,0,2\n1,3,3,2,0\n2,0,1,2,3",
        "1,2,3,4\n2,3,0,2\n3,3,2,0\n0,1,2,3",
        "1: 2302\n2: 3320\n3: 0123",
        "> 2302\n> 3320\n> 0123",
        "# 2302\n# 3320\n# 0123",
        "| 2 | 3 | 0 | 2 |\n|---|---|---|---|\n| 3 | 3 | 2 | 0 |\n| 0 | 1 | 2 | 3 |",
        "[[2,3,0,2],[3,3,2,0],[0,1,2,3]]",
        "[\"2302\", \"3320\", \"0123\"]",
        "int b[3][4] = {2,3,0,2,3,3,2,0,0,1,2,3};",
        "A = [2 3 0 2; 3 3 2 0; 0 1 2 3]",
        "{\"board\": \"2302/3320/0123\", \"at\": [0, 1]}",
        "{\"width\": 4, \"cells\": [2,3,0,2,3,3,2,0,0,1,2,3], \"at\": [0, 1]}",
        "\\begin{bmatrix} 2 & 3 & 0 & 2 \\\\ 3 & 3 & 2 & 0 \\\\ 0 & 1 & 2 & 3 \\end{bmatrix}",
    ] {
        assert_eq!(answers(text), [4, 5, 6].map(Answer::Faces), "{text:?}");
        assert_eq!(read_with(text, &with_faces(4)), BOARD, "{text:?}");
        let board = reading(&format!("faces: 4\n{text}")).board;
        assert_eq!((board.to_string().as_str(), board.faces()), (BOARD, 4), "{text:?}");
    }
}

#[test]
fn digits_mean_themselves() {
    for board in ["10/01", "12/21", "22/22", "00/00", "2_1/_0_", "2", "2/0/1/1/0", "2110"] {
        let swapped = Options { tails: Some("0".into()), ..with_faces(3) };
        assert_eq!([read_with(board, &with_faces(3)), read_with(board, &swapped)], [board; 2]);
        assert_eq!(read_with(board.replace('/', "\n"), &with_faces(3)), board);
    }
    assert_eq!(read_with("10/01", &with_faces(2)), "TH/HT");
}

#[test]
fn two_digits_may_be_coins_or_dials() {
    let [one, two] = ["1", "2"].map(|tails| Answer::Tails(tails.into()));
    assert_eq!(answers("12\n21")[..3], [one, two.clone(), Answer::Faces(3)]);
    assert_eq!(read_with("12\n21", &Options::default().with(&two)), "HT/TH");
}

#[test]
fn what_is_no_digit_of_the_dials_is_refused_with_its_place() {
    for (text, faces, words) in [
        ("012\n031", 3, "Line 2: Found 3 at row 2, column 2. With 3 faces, use the digits 0 to 2"),
        ("777\n012\n021", 3, "Found 7 at row 1, column 1"),
        ("HT\nTH", 3, "Found H at row 1, column 1"),
        ("0,1,1\n2,12,0", 10, "Found 12 at row 2, column 2"),
        ("[12, 20, 31]", 4, "Found 12 at row 1, column 1"),
        ("Board: 222\n010\n101", 3, "Found Board: at row 1"),
        ("0120/012/2201", 3, "Row 2 has 3 cells"),
        ("010\n121", 2, "Found 2 at row 2, column 2"),
        ("01", 1, "from 2 to 10, not 1"),
        ("01", 11, "from 2 to 10, not 11"),
        (&"012".repeat(342), 3, "1026 dials is too large"),
    ] {
        let message = read_with(text, &with_faces(faces));
        assert!(message.contains(words), "{text:?} gave {message}");
    }
    assert_each([
        ("faces: 3\n012\n031", "Found 3 at row 2, column 2. With 3 faces"),
        ("faces: 3\n#.\n.#", "Found tails at row 1, column 1. With 3 faces"),
        ("faces: 2\n010\n121", "which makes a third symbol"),
        ("faces: 11\n012", "“11” cannot be read as the number of faces"),
        ("faces: three\n012", "“three” cannot be read as the number of faces"),
    ]);
}

#[test]
fn numbers_that_are_no_board_get_no_question() {
    for text in
        ["1 2\n2 3\n3 4", "15 20 3\n7 41 9", "100,250,300\n400,500,600", "[[12,34],[56,78]]"]
    {
        let first = coincube_import::read(text, &Options::default())
            .and_then(|mut readings| readings.entries.remove(0).reading);
        assert!(
            matches!(first, Err(coincube_import::Unread::Error(_))),
            "{text:?}: {}",
            read(text)
        );
    }
    assert_eq!(answers("01\n23\n30")[0], Answer::Faces(4));
}

#[test]
fn dials_beside_coins_are_never_skipped() {
    for text in
        ["010/101\n234/432", "010\n101\n\n234\n432", "[[[0,1,0],[1,0,1]], [[2,3,4],[4,3,2]]]"]
    {
        let [coins, dials] = &read_all(text)[..] else { panic!("{text:?} gave {}", read(text)) };
        assert!(coins == "HTH/THT" && dials.contains("how many faces"), "{text:?} gave {dials}");
    }
    assert_each([(" 2 3\n0 1 0\n 1 1", "how many faces")]);
}

#[test]
fn each_board_has_its_own_faces_unless_the_user_gives_them() {
    let faces_in = |text: &str, options: &Options| -> Vec<usize> {
        let entries = coincube_import::read(text, options).unwrap().entries;
        entries.into_iter().map(|entry| entry.reading.unwrap().board.faces()).collect()
    };
    for text in [
        r#"[{"faces": 3, "board": [[2,2],[0,1]]}, {"board": "10/01"}, {"faces": 4, "board": "33/01"}]"#,
        "name,board,faces\nA,22/01,3\nB,10/01,\nC,33/01,4",
        "faces: 3\n22\n01\nfaces: 2\n10\n01\nfaces: 4\n33\n01",
    ] {
        assert_eq!(read_all(text), ["22/01", "TH/HT", "33/01"], "{text}");
        assert_eq!(faces_in(text, &Options::default()), [3, 2, 4], "{text}");
        assert_eq!(faces_in(text, &with_faces(5)), [5; 3], "{text}");
    }
    for own in ["#/solver?board=20/01&faces=3", "coincube game 2\nboard=20/01&faces=3"] {
        assert_eq!(faces_in(own, &Options::default()), [3]);
        assert_eq!(faces_in(own, &with_faces(4)), [4]);
    }
}

#[test]
fn a_goal_may_be_digits() {
    for text in [
        "faces: 4\nStart\n230\n101\nTarget\n333\n010",
        "faces: 4\ngoal: 333/010\n230\n101",
        "faces: 4\ngoal: 3 3 3; 0 1 0\n230\n101",
        r#"{"goal": [[3,3,3],[0,1,0]], "start": [[2,3,0],[1,0,1]], "faces": 4}"#,
        "#/play?board=230/101&faces=4&goal=333/010",
    ] {
        assert_eq!(reading(text).goal.unwrap().to_string(), "333/010", "{text}");
    }
    for text in ["Start: 2311\nGoal: 0000", "start = [[2,3,4],[4,3,2]]\ngoal = [[0,0,0],[0,0,0]]"] {
        assert!(read(text).contains("how many faces"), "{text:?} gave {}", read(text));
    }
}

#[test]
fn digits_that_may_be_labels_or_a_size_are_asked_about() {
    for (text, faces, [without, with]) in [
        ("0,1,2\n2,2,0\n1,0,1", 3, ["220/101", "012/220/101"]),
        ("1 0 0\n2 3 1\n3 0 2", 4, ["00/31/02", "100/231/302"]),
        ("2 2\n0 1\n2 0", 3, ["01/20", "22/01/20"]),
    ] {
        let options = with_faces(faces);
        assert!(read_with(text, &options).contains("or cells. Which are they?"), "{text:?}");
        let boards = [true, false].map(|it| read_with(text, &options.with(&Answer::Labels(it))));
        assert_eq!(boards, [without, with]);
    }
}

#[test]
fn an_empty_cell_is_a_hole_beside_a_zero_and_otherwise_a_question() {
    assert_eq!(read_with("2.1\n.0.", &with_faces(3)), "2_1/_0_");
    assert!(read_with("2,,1\n,1,", &with_faces(3)).contains("mean 0, or no dial"));
    for (meaning, board) in [(EmptyCells::Coins, "201/010"), (EmptyCells::Holes, "2_1/_1_")] {
        assert_eq!(read_with("2,,1\n,1,", &with_faces(3).with(&Answer::Empty(meaning))), board);
    }
}

#[test]
fn staggered_digits_are_a_hexagonal_board() {
    let board = reading("faces: 4\n 2 3\n0 1 3\n 2 2").board;
    assert_eq!((board.to_string().as_str(), board.grid()), ("_2_3_/0_1_3/_2_2_", Grid::Hex));
    assert_eq!(read_all("faces: 3\n 1\n0 2\n\n 2\n1 0"), ["_1_/0_2", "_2_/1_0"]);
}

#[test]
fn switches_keep_their_names() {
    const RULE: &str = "switches:Left=a1.b1,N=b1.c1.c1,2=c1";
    for text in [
        format!("faces: 3\nrule: {RULE}\n201"),
        format!("faces = 3\nrule = \"{RULE}\"\nboard = [2, 0, 1]"),
        format!("faces,3\nrule,\"{RULE}\"\n2,0,1"),
        format!(r#"{{"faces": 3, "rule": "{RULE}", "board": "201"}}"#),
    ] {
        let reading = readings(&text).entries.remove(0).reading.unwrap();
        assert_eq!(
            (reading.board.to_string().as_str(), reading.rule.as_deref()),
            ("201", Some(RULE))
        );
    }
}
