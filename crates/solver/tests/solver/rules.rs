//! Rules, their notation and their moves.

use crate::{boards, puzzles, rectangle, seeded};
use coincube_solver::{Board, Direction, Goal, Moves, Puzzle, Rule, RuleKind};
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
fn bad_rules_name_their_cause() {
    for (rule, cause) in [
        ("knight", "not a rule"),
        ("line:0", "length"),
        ("line:3:Q", "directions"),
        ("pattern:xq", "Row 1"),
        ("moves:a1,7", "Move 2"),
    ] {
        assert!(rule.parse::<Rule>().unwrap_err().to_string().contains(cause), "{rule}");
    }
    let outside =
        Puzzle::new(Board::new(2, 2).unwrap(), &"moves:c9".parse().unwrap(), false, Goal::Heads);
    assert!(outside.unwrap_err().to_string().contains("c9"));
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
