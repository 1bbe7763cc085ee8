//! Random boards, written in random ways.

use super::{outcome, read, read_all, read_with, readings};
use coincube_import::{Options, Unread};
use coincube_solver::{Board, Face};
use proptest::test_runner::RngSeed;
use proptest::{collection::vec, option, prelude::*, sample::select};

/// Heads, then tails.
const SYMBOLS: [[&str; 2]; 6] =
    [["H", "T"], ["0", "1"], [".", "#"], ["-", "x"], ["heads", "Tails"], ["⬜", "⬛"]];
const SEPARATORS: [&str; 6] = ["", " ", ",", "\t", "; ", " | "];
const TITLES: [&str; 2] = ["", "A puzzle for Friday\n"];

const HEADINGS: [&str; 16] = [
    "Puzzle 1",
    "Friday's puzzle",
    "Level 10",
    "Test",
    "two",
    "#3",
    "Case #1:",
    "25/12/2026",
    "Heads or tails",
    "No. 7",
    "My board (hard)",
    "2026",
    "*** hard ***",
    "Good luck, all",
    "see https://a.example/x/y",
    "問題",
];
const PREFIXES: [&str; 10] = ["", "  ", "\t", "> ", ">", "> > ", "# ", "#> ", "// ", "% "];
const THREE_STATES: [[&str; 3]; 5] =
    [["0", "1", "2"], ["1", "2", "3"], ["H", "T", "Q"], ["r", "g", "b"], [".", "#", "o"]];

#[derive(Clone, Copy, Debug)]
struct Style {
    symbols: [&'static str; 2],
    separator: &'static str,
}

fn styles() -> impl Strategy<Value = Style> {
    (select(&SYMBOLS[..]), select(&SEPARATORS[..]))
        .prop_filter("words run together", |(symbols, gap)| {
            symbols[0] != "heads" || !gap.is_empty()
        })
        .prop_map(|(symbols, separator)| Style { symbols, separator })
}

fn boards(max_rows: usize, max_columns: usize) -> impl Strategy<Value = Board> {
    let cell =
        prop_oneof![1 => Just(None), 8 => select(&[Face::Heads, Face::Tails][..]).prop_map(Some)];
    let cells = vec(cell, max_rows * max_columns);
    (1..=max_rows, 1..=max_columns, cells).prop_filter_map("no coin", |(rows, columns, cells)| {
        Board::from_fn(rows, columns, |row, column| cells[row * columns + column]).ok()
    })
}

/// A lone symbol gets a question.
fn has_both_faces(board: &Board) -> bool {
    !board.tails().is_zero() && board.tails() != board.coins()
}

fn two_faced_grids() -> impl Strategy<Value = Board> {
    let is_grid = |board: &Board| board.rows() > 1 && board.columns() > 1 && has_both_faces(board);
    boards(5, 5).prop_filter("not a grid of two faces", is_grid)
}

/// Rows of the numbers 0 to 2, with each of them somewhere.
fn three_state_grids() -> impl Strategy<Value = Vec<Vec<usize>>> {
    (1..=5_usize, 1..=5_usize)
        .prop_flat_map(|(rows, columns)| vec(vec(0..3_usize, columns), rows))
        .prop_filter("too few states", |rows| (0..3).all(|state| rows.concat().contains(&state)))
}

/// Grids of dials, with a few holes. Most have a digit past 1.
fn dial_grids() -> impl Strategy<Value = Board> {
    let cells = |faces| (Just(faces), vec(option::weighted(0.9, 0..faces), 25));
    let board = |(rows, columns, (faces, cells)): (_, _, (_, Vec<_>))| {
        Board::from_positions(rows, columns, faces, |row, column| cells[row * 5 + column]).ok()
    };
    (2..=5_usize, 2..=5_usize, (3..=10_usize).prop_flat_map(cells))
        .prop_filter_map("no dial", board)
}

/// What the text gives by every way to answer its questions.
fn outcomes(text: &str, options: &Options) -> Vec<String> {
    let first =
        coincube_import::read(text, options).and_then(|mut it| it.entries.remove(0).reading);
    let Err(Unread::Question(question)) = first else { return vec![read_with(text, options)] };
    question.choices.iter().flat_map(|it| outcomes(text, &options.with(&it.answer))).collect()
}

fn written(board: &Board, Style { symbols, separator }: Style) -> String {
    let symbol = |cell| match board.position(cell) {
        Some(position) if board.has_dials() => &"0123456789"[position..=position],
        Some(position) => symbols[position],
        None => "_",
    };
    let cells: Vec<&str> = (0..board.cells()).map(symbol).collect();
    let rows: Vec<String> = cells.chunks(board.columns()).map(|row| row.join(separator)).collect();
    rows.join("\n")
}

/// A way to write one board.
#[derive(Clone, Copy, Debug)]
enum Form {
    Rows,
    Sized,
    Labelled,
    Markdown,
    Quoted,
    OneLine,
    Nested,
    Strings,
    FlatByLines,
    FlatWithWidth,
    Flat,
    Json,
    Matlab,
    Latex,
    Link,
    GameFile,
    FlipId,
}

const FORMS: [Form; 17] = [
    Form::Rows,
    Form::Sized,
    Form::Labelled,
    Form::Markdown,
    Form::Quoted,
    Form::OneLine,
    Form::Nested,
    Form::Strings,
    Form::FlatByLines,
    Form::FlatWithWidth,
    Form::Flat,
    Form::Json,
    Form::Matlab,
    Form::Latex,
    Form::Link,
    Form::GameFile,
    Form::FlipId,
];
const TITLES_AROUND: [&str; 9] = [
    "",
    "A puzzle for Friday",
    "Level 12",
    "Puzzle (no. 10)",
    "Ann's board, the hard one",
    "# My board",
    "// from the contest",
    "see https://a.example/x/y",
    "Good luck!",
];
const CODE_COMMENTS: [&str; 5] = [
    "",
    "// 1 0 1\n// 0 1 1",
    "/* [[1,1],[0,1]] */",
    "# old = [[0,0,1],[1,1,1]]",
    "/**\n * Pack one\n */",
];

fn hex_digits(bits: impl Iterator<Item = bool>) -> String {
    let digit = |bits: &[bool]| {
        (0..4).fold(0, |value, at| 2 * value + u32::from(bits.get(at) == Some(&true)))
    };
    bits.collect::<Vec<_>>().chunks(4).map(|bits| format!("{:x}", digit(bits))).collect()
}

/// `None` if the form cannot hold this board.
fn in_form(board: &Board, style: Style, form: Form, comment: &str) -> Option<String> {
    let (rows, columns, cells) = (board.rows(), board.columns(), board.cells());
    let parted = |separator| written(board, Style { separator, ..style });
    let digits = |separator| written(board, Style { symbols: ["0", "1"], separator });
    let code = |between: &str| digits(", ").replace('\n', between).replace('_', "null");
    let numbered = |(at, row): (usize, &str)| format!("\n{},{row}", at + 1);
    let (faces, version) = (board.faces(), if board.has_dials() { 2 } else { 1 });
    let letters = &"a,b,c,d,e"[..2 * columns - 1];
    Some(match form {
        Form::Rows => written(board, style),
        Form::Sized => format!("{rows} {columns}\n{}", written(board, style)),
        Form::Labelled => format!(
            ",{letters}{}",
            parted(",").lines().enumerate().map(numbered).collect::<String>()
        ),
        Form::Markdown => format!("| {} |", parted(" | ").replace('\n', " |\n| ")).replacen(
            '\n',
            &format!("\n{}|\n", "|:-:".repeat(columns)),
            1,
        ),
        Form::Quoted => format!("> {}", written(board, style).replace('\n', "\n> ")),
        Form::OneLine => written(board, style).replace('\n', "/"),
        Form::Nested => format!("{comment}\ngrid = [\n  [{}],\n];", code("],\n  [")),
        Form::Strings => format!("{comment}\nlevel = ['{}']", digits("").replace('\n', "', '")),
        Form::FlatByLines => format!("{comment}\nint b[] = {{\n  {}\n}};", code(",\n  ")),
        Form::FlatWithWidth => format!(r#"{{"cells": [{}], "width": {columns}}}"#, code(", ")),
        Form::Flat if rows == columns && rows > 2 => format!("{comment}\nb = [{}]", code(", ")),
        Form::Json => format!(r#"{{"name": "Easy", "par": 3, "board": [[{}]]}}"#, code("], [")),
        Form::Matlab => {
            format!("{comment}\nA = [{}];", digits(" ").replace('\n', "; ").replace('_', "NaN"))
        }
        Form::Latex => {
            format!(r"\begin{{bmatrix}} {} \end{{bmatrix}}", digits(" & ").replace('\n', r" \\ "))
        }
        Form::Link => format!("https://a.example/#/play?board={board}&faces={faces}&rule=plus"),
        Form::GameFile => format!("coincube game {version}\nboard={board}&faces={faces}"),
        Form::FlipId if !board.has_dials() && board.coins().count() == cells => {
            let matrix = hex_digits((0..cells * cells).map(|bit| bit / cells == bit % cells));
            format!(
                "{columns}x{rows}:{matrix},{}",
                hex_digits((0..cells).map(|it| board.tails().get(it)))
            )
        }
        Form::Flat | Form::FlipId => return None,
    })
}

/// A way to put several boards in one text.
#[derive(Clone, Copy, Debug)]
enum Packing {
    BlankLines,
    Names,
    Numbers,
    Rules,
    CountAndSizes,
    OneToALine,
    Json,
}

fn packed(boards: &[Board], style: Style, packing: Packing) -> String {
    let each = |write: &dyn Fn(usize, &Board) -> String, between: &str| {
        (1..)
            .zip(boards)
            .map(|(number, board)| write(number, board))
            .collect::<Vec<_>>()
            .join(between)
    };
    let plain = |board: &Board| written(board, style);
    match packing {
        Packing::BlankLines => each(&|_, board| plain(board), "\n\n"),
        Packing::Names => each(&|number, board| format!("Board {number}\n{}", plain(board)), "\n"),
        Packing::Numbers => each(&|number, board| format!("{number}\n{}", plain(board)), "\n\n"),
        Packing::Rules => each(&|_, board| plain(board), "\n=====\n"),
        Packing::CountAndSizes => {
            let sized = |_, it: &Board| format!("{} {}\n{}", it.rows(), it.columns(), plain(it));
            format!("{}\n{}", boards.len(), each(&sized, "\n"))
        }
        Packing::OneToALine => each(&|_, board| plain(board).replace('\n', "/"), "\n"),
        Packing::Json => {
            let digits = Style { symbols: ["0", "1"], separator: "," };
            let array =
                |_, board: &Board| format!("[[{}]]", written(board, digits).replace('\n', "],["));
            format!("[{}]", each(&array, ",").replace('_', "null"))
        }
    }
}

const PACKINGS: [Packing; 7] = [
    Packing::BlankLines,
    Packing::Names,
    Packing::Numbers,
    Packing::Rules,
    Packing::CountAndSizes,
    Packing::OneToALine,
    Packing::Json,
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(250, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_board_in_any_form_comes_back_the_same_or_as_a_question_that_leads_to_it(
        board in two_faced_grids(),
        style in styles(),
        around in [select(&TITLES_AROUND[..]), select(&TITLES_AROUND[..])],
        gaps in [select(&["\n", "\n\n"][..]), select(&["\n", "\n\n\n"][..])],
        comment in select(&CODE_COMMENTS[..]),
    ) {
        for form in FORMS {
            let Some(body) = in_form(&board, style, form, comment) else { continue };
            // A game file holds nothing but games.
            let [title, note] = if matches!(form, Form::GameFile) { [""; 2] } else { around };
            let text = [title, gaps[0], &body, gaps[1], note].concat();
            let outcomes = match readings(&text).entries.remove(0).reading {
                Err(Unread::Question(question)) => {
                    let answers = question.choices.iter().map(|it| Options::default().with(&it.answer));
                    answers.map(|options| read_with(&text, &options)).collect()
                }
                _ => vec![read(&text)],
            };
            prop_assert!(outcomes.contains(&board.to_string()), "{:?} gave {:?}", text, outcomes);
        }
    }

    #[test]
    fn dials_in_any_form_come_back_the_same_or_as_questions_that_lead_to_them(
        board in dial_grids(),
        style in styles(),
        around in [select(&TITLES_AROUND[..]), select(&TITLES_AROUND[..])],
        comment in select(&CODE_COMMENTS[..]),
        form in select(&FORMS[..]),
    ) {
        let Some(body) = in_form(&board, style, form, comment) else { return Ok(()) };
        let is_own_file = matches!(form, Form::GameFile);
        let text = if is_own_file { body } else { [around[0], &body, around[1]].join("\n") };
        let named = if is_own_file { text.clone() } else { format!("faces: {}\n{text}", board.faces()) };
        let given = Options { faces: Some(board.faces()), ..Options::default() };
        for outcomes in [outcomes(&text, &given), outcomes(&named, &Options::default())] {
            prop_assert!(outcomes.contains(&board.to_string()), "{:?} gave {:?}", named, outcomes);
        }
        // With no number of faces, a third digit is passed over only as a label or a size, or
        // in a list of pairs, which may be positions.
        let has_third_digit = board.to_string().contains(|c| ('2'..='9').contains(&c));
        let may_be_positions = board.columns() == 2 && !comment.is_empty();
        if has_third_digit && !may_be_positions && read(&text).parse::<Board>().is_ok() {
            let remarks = format!("{:?}", readings(&text).remarks);
            prop_assert!(remarks.contains("labels") || remarks.contains("a size"), "{:?}", text);
        }
    }

    #[test]
    fn several_boards_of_dials_are_all_read(
        boards in vec(dial_grids(), 2..6),
        style in styles(),
        packing in select(&PACKINGS[..]),
    ) {
        // Nothing tells the size `2 2` from a row of two dials.
        prop_assume!(!matches!(packing, Packing::CountAndSizes) || boards.iter().all(|it| it.columns() > 2));
        let text = packed(&boards, style, packing);
        let options = Options { faces: Some(10), ..Options::default() };
        let entries = coincube_import::read(&text, &options).unwrap().entries;
        prop_assert_eq!(entries.len(), boards.len(), "{}", text);
        for (entry, board) in entries.into_iter().zip(boards) {
            if !matches!(entry.reading, Err(Unread::Question(_))) {
                prop_assert_eq!(outcome(entry), board.to_string(), "{}", text);
            }
        }
    }

    #[test]
    fn any_board_is_read_back_from_any_plain_form(
        board in boards(6, 6),
        style in styles(),
        title in select(&TITLES[..]),
    ) {
        let expected = board.to_string();
        prop_assert_eq!(&read(&expected), &expected);
        prop_assert_eq!(&read(format!("{board:#}")), &expected);
        if has_both_faces(&board) {
            let text = format!("{title}{}", written(&board, style));
            prop_assert_eq!(read(&text), expected, "{}", text);
        }
    }

    #[test]
    fn a_board_of_three_states_is_never_answered_in_silence(
        grid in three_state_grids(),
        symbols in select(&THREE_STATES[..]),
        separator in select(&SEPARATORS[..]),
        between_rows in select(&["\n", "\n", "/"][..]),
        tails in option::of(0..3_usize),
    ) {
        let row = |row: &Vec<usize>| row.iter().map(|&state| symbols[state]).collect::<Vec<_>>().join(separator);
        let text = grid.iter().map(row).collect::<Vec<_>>().join(between_rows);
        let options = Options { tails: tails.map(|state| symbols[state].into()), ..Options::default() };
        if read_with(&text, &options).parse::<Board>().is_ok() {
            // `2 2` over two rows is a size, `1,2,3` is labels, and `#` is a comment mark.
            let is_narrow = grid.len() < 3 || grid[0].len() < 3;
            prop_assert!(is_narrow || text.starts_with("# "), "{:?} was answered", text);
            let remarks = coincube_import::read(&text, &options).unwrap().remarks;
            prop_assert!(!remarks.is_empty(), "{:?} was answered in silence", text);
        }
    }

    #[test]
    fn several_boards_are_all_read_and_never_taken_for_one(
        boards in vec(two_faced_grids(), 2..13),
        style in styles(),
        packing in select(&PACKINGS[..]),
    ) {
        let text = packed(&boards, style, packing);

        let expected: Vec<String> = boards.iter().map(Board::to_string).collect();
        prop_assert_eq!(read_all(&text), expected, "{}", text);
    }

    #[test]
    fn a_wrapped_board_reads_as_itself_or_is_refused(
        board in two_faced_grids(),
        style in styles(),
        title in option::of(select(&HEADINGS[..])),
        note in option::of(select(&HEADINGS[..])),
        prefix in select(&PREFIXES[..]),
        is_all_prefixed in any::<bool>(),
    ) {
        // Before `# . #`, one more `# ` is one more column, and the reader says that it may not be.
        prop_assume!(!(prefix == "# " && style.symbols[1] == "#" && style.separator == " "));
        let around = |line: Option<&str>| line.map(|line| format!("{}{line}", if is_all_prefixed { prefix } else { "" }));
        let mut lines: Vec<String> = around(title).into_iter().collect();
        lines.extend(written(&board, style).lines().map(|row| format!("{prefix}{row}")));
        lines.extend(around(note));
        let text = lines.join("\n");

        if read(&text).parse::<Board>().is_ok() {
            prop_assert_eq!(read(&text), board.to_string(), "{}", text);
            let remarked: Vec<usize> = readings(&text).remarks.iter().map(|remark| remark.line).collect();
            prop_assert!(title.is_none() || remarked.contains(&1), "{}", text);
            prop_assert!(note.is_none() || remarked.contains(&lines.len()), "{}", text);
        } else {
            prop_assert!(title.is_some() || note.is_some(), "{:?} gave {}", text, read(&text));
        }
    }
}
