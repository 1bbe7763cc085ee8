//! Rules, their notation and their moves.

use crate::{assert_mentions, board, boards, puzzles, rectangle, rule, seeded};
use coincube_solver::{Board, Direction, Goal, Mark, Moves, Puzzle, Rule, RuleError, RuleKind};
use proptest::prelude::*;

fn names(puzzle: &Puzzle) -> String {
    let moves = puzzle.moves();
    let all: Vec<usize> = (0..moves.all().len()).collect();
    moves.names(&all).join(" ")
}

#[test]
fn moves_are_named_for_their_middle_coin() {
    assert_eq!(names(&rectangle(3, 3, "triple")), "Hb1 Va2 Hb2 Vb2 Db2 Ub2 Vc2 Hb3");
    assert_eq!(names(&rectangle(2, 2, "line:2")), "Ha1 Va1 Da1 Vb1 Ub1 Ha2");
    assert_eq!(names(&rectangle(2, 2, "plus")), "a1 b1 a2 b2");
}

#[test]
fn repeated_and_empty_moves_are_left_out() {
    assert_eq!(rectangle(1, 3, "moves:a1.b1,b1.a1,,c1").moves().all().len(), 2);
    let wrapped = Moves::new(&Board::new(1, 3).unwrap(), &Rule::default(), true).unwrap();
    assert_eq!(wrapped.all().len(), 1);
    assert_eq!(wrapped.named("Hc1"), Some(0));
}

#[test]
fn rules_are_read_and_written() {
    assert_eq!(Rule::default(), rule("triple"));
    for (read, written) in [
        ("line:3", "triple"),
        (" Single ", "single"),
        ("plus", "plus"),
        ("row-column", "row-column"),
        ("line:4:udvh", "line:4"),
        ("line:4:vh", "line:4:HV"),
        ("pattern:xx/x.", "pattern:xx/x_"),
        ("pattern:xx/x_:clip:turn", "pattern:xx/x_:turn:clip"),
        ("moves:a1+b1; b2=a1 c3", "moves:a1.b1,b2=a1.c3"),
    ] {
        assert_eq!(rule(read).to_string(), written);
        assert_eq!(rule(read), rule(written));
    }
}

#[test]
fn bad_rules_name_their_cause() {
    let text = String::from;
    let too_long = format!("moves:{}", "a1,".repeat(100_000));
    for (rule, error, facts) in [
        ("knight", RuleError::Unknown(text("knight")), vec!["knight"]),
        ("line:two", RuleError::Length(text("two")), vec!["two"]),
        ("line:3:Q", RuleError::Directions(text("Q")), vec!["Q"]),
        ("pattern:x/q", RuleError::PatternSymbol { row: 2, symbol: 'q' }, vec!["2", "q"]),
        ("pattern:xx/x", RuleError::PatternShape, vec!["pattern"]),
        ("pattern:x:spin", RuleError::PatternOption(text("spin")), vec!["spin"]),
        ("moves:a1,7", RuleError::ListedCell { number: 2, text: text("7") }, vec!["2", "7"]),
        (&too_long, RuleError::TooLarge, vec!["large"]),
    ] {
        assert_mentions(&error, &facts);
        assert_eq!(rule.parse::<Rule>(), Err(error));
    }
    assert_eq!(
        Moves::new(&board("H_"), &rule("moves:a1,b1"), false),
        Err(RuleError::NoCoin { number: 2, cell: text("b1") })
    );
}

#[test]
fn a_rule_says_what_kind_it_is() {
    let level_and_uphill = [Direction::Horizontal, Direction::Uphill];
    let corner = [vec![true, true], vec![true, false]];
    for (text, kind) in [
        ("single", RuleKind::Single),
        ("plus", RuleKind::Plus),
        ("row-column", RuleKind::RowColumn),
        ("triple", RuleKind::Line { length: 3, directions: &Direction::ALL }),
        ("line:5:uhu", RuleKind::Line { length: 5, directions: &level_and_uphill }),
        ("pattern:xx/x_:turn", RuleKind::Pattern { rows: &corner, turn: true, clip: false }),
        ("pattern:xx/x.:clip", RuleKind::Pattern { rows: &corner, turn: false, clip: true }),
        ("moves:a1.b1", RuleKind::List),
    ] {
        assert_eq!(text.parse::<Rule>().unwrap().kind(), kind, "{text}");
    }
}

#[test]
fn marks_are_lettered_like_columns() {
    assert_eq!(Mark::Only.letters(), "");
    assert_eq!(Mark::Line(Direction::Uphill).letters(), "U");
    assert_eq!(Mark::Variant(1).letters(), "B");
    assert_eq!(Mark::Variant(26).letters(), "AA");
}

/// Stored games hold moves by name, and seeds pick them by number. Never edit a case to make a
/// change pass.
#[test]
fn moves_keep_their_numbers_names_and_coins() {
    for (shape, rule_text, wrap, expected) in [
        (
            "HHH/HHH/HHH",
            "triple",
            false,
            "Hb1=012 Va2=036 Hb2=345 Vb2=147 Db2=048 Ub2=246 Vc2=258 Hb3=678",
        ),
        ("HHHH", "triple", true, "Ha1=301 Hb1=012 Hc1=123 Hd1=230"),
        ("HHH", "triple", true, "Ha1=201"),
        ("HH/HH", "line:2", false, "Ha1=01 Va1=02 Da1=03 Vb1=13 Ub1=12 Ha2=23"),
        ("H_/HH", "single", false, "a1=0 a2=2 b2=3"),
        ("HH/HH", "plus", false, "a1=012 b1=013 a2=023 b2=123"),
        ("HH/HH", "row-column", false, "a1=012 b1=013 a2=230 b2=231"),
        ("HH/HH", "pattern:xx/x_:turn", false, "a1=012 b1=013 a2=023 b2=123"),
        ("HHH", "pattern:xx:clip", false, "a1=01 b1=12 c1=2"),
        ("HHH", "moves:a1.b1,a1.c1,c1=b1", false, "Aa1=01 Ba1=02 Ac1=1"),
    ] {
        let moves = Moves::new(&board(shape), &rule(rule_text), wrap).unwrap();
        let mut listed = Vec::new();
        for (number, each) in moves.all().iter().enumerate() {
            let cells: String = each.cells.iter().map(usize::to_string).collect();
            listed.push(format!("{}={cells}", moves.name(number)));
        }
        assert_eq!(listed.join(" "), expected, "{rule_text} on {shape}");
        assert_eq!(moves.wraps(), wrap);
    }
}

#[test]
fn a_move_that_is_not_on_the_board_is_not_found() {
    let moves = Moves::new(&Board::new(3, 3).unwrap(), &Rule::default(), false).unwrap();
    assert_eq!(moves.named("Ha1"), None);
    assert_eq!(moves.turning(&[0, 4]), None);
    assert!(moves.anchored(99).is_empty());
    assert!(moves.through(99).is_empty());
}

proptest! {
    #![proptest_config(seeded(200))]
    #[test]
    fn the_notation_round_trips(puzzle in puzzles(5, 30), board in boards(30, 5)) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
        let moves = puzzle.moves();
        prop_assert_eq!(&moves.rule().to_string().parse::<Rule>().unwrap(), moves.rule());
        let goal = puzzle.goal().to_string().parse::<Goal>().unwrap();
        let read = Puzzle::new(puzzle.board().clone(), moves.rule(), moves.wraps(), goal);
        prop_assert_eq!(&read.unwrap(), &puzzle);
        for (index, each) in moves.all().iter().enumerate() {
            prop_assert_eq!(moves.named(&moves.name(index)), Some(index));
            prop_assert_eq!(moves.turning(&each.cells), Some(index));
        }
    }
}

#[test]
fn a_move_counts_once_towards_the_limits_however_often_it_is_placed() {
    let solid = format!("pattern:{}:turn", vec!["x".repeat(15); 15].join("/"));
    for (rows, columns, rule, wrap, count) in [
        (1, 10_000, "row-column", false, 1),
        (10_000, 1, "row-column", false, 1),
        (1, 10_000, "line:10000", true, 1),
        (2, 5_000, "line:5000:H", true, 2),
        (100, 100, solid.as_str(), false, 86 * 86),
    ] {
        let board = Board::new(rows, columns).unwrap();
        let moves = Moves::new(&board, &rule.parse().unwrap(), wrap).unwrap();
        assert_eq!(moves.all().len(), count, "{rule}");
    }
}
