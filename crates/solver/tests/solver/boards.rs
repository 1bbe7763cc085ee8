//! Bit sets, boards, goals and puzzles.

use crate::{assert_mentions, board, puzzle, rule};
use coincube_solver::{Bits, Board, BoardError, Face, Goal, Puzzle, PuzzleError, Rule, RuleError};
use std::sync::Arc;

#[test]
fn bits_act_as_a_set() {
    let mut set = Bits::zeros(70);
    assert!(set.is_zero());
    assert_eq!(set.capacity(), 70);

    set.toggle(69);
    set.toggle(5);
    set.toggle(5);
    set.insert(3);
    set.insert(3);
    assert_eq!(set.to_vec(), [3, 69]);
    assert_eq!(set.ones().collect::<Vec<_>>(), [3, 69]);
    assert_eq!(set.count(), 2);
    assert_eq!([3, 4, 69, 700].map(|index| set.get(index)), [true, false, true, false]);

    let other = Bits::from_ones(70, [3, 8, 8, 40]);
    assert_eq!(other.to_vec(), [3, 40]);
    assert_eq!(set.overlap(&other), 1);
    assert_eq!(set.xor(&other).to_vec(), [40, 69]);
    set ^= &other;
    assert_eq!(set, Bits::from_ones(70, [40, 69]));
    assert_ne!(Bits::zeros(3), Bits::zeros(4));
}

#[test]
#[should_panic]
fn toggling_past_the_end_panics() {
    Bits::zeros(3).toggle(3);
}

#[test]
#[should_panic]
fn adding_sets_of_different_capacities_panics() {
    let _ = Bits::zeros(3).xor(&Bits::zeros(4));
}

#[test]
fn a_hole_is_a_cell_without_a_coin() {
    assert_eq!(Board::new(2, 3), Ok(board("HHH/HHH")));

    let mut faces = [Some(Face::Heads), Some(Face::Tails), None].into_iter().cycle();
    let mut holed = Board::from_fn(2, 3, |_, _| faces.next().unwrap()).unwrap();
    assert_eq!(holed, board("HT_/HT_"));
    assert_eq!((holed.rows(), holed.columns(), holed.cells()), (2, 3, 6));
    assert_eq!(holed.coins().to_vec(), [0, 1, 3, 4]);
    assert_eq!(holed.tails().to_vec(), [1, 4]);
    assert_eq!(holed.place(5), (1, 2));
    assert_eq!(holed.coin_at(1, 1), Some(4));
    assert_eq!(holed.coin_at(1, 2), None);
    assert_eq!(holed.coin_at(0, 3), None);
    assert_eq!(
        [0, 1, 2].map(|cell| holed.face(cell)),
        [Some(Face::Heads), Some(Face::Tails), None]
    );
    assert_eq!(holed.cell_name(3), "a2");
    assert_eq!(holed.coin_named("b2"), Some(4));
    assert_eq!(holed.coin_named("c2"), None);
    assert_eq!(holed.all(Face::Tails), board("TT_/TT_"));
    assert!(holed.same_shape(&board("TH_/HH_")));
    assert!(!holed.same_shape(&board("HT/_H/T_")));

    holed.flip(&[0, 1, 2]);
    assert_eq!(holed.to_string(), "TH_/HT_");
    assert_eq!(format!("{holed:#}"), "TH_\nHT_");
    assert_eq!(board("th_\r\nht_\n"), holed);
}

#[test]
fn bad_boards_name_their_cause() {
    let refusal = |text: &str| -> BoardError { text.parse::<Board>().unwrap_err() };
    assert_eq!(refusal("__"), BoardError::Empty);
    assert_eq!(refusal(&"H".repeat((1 << 20) + 1)), BoardError::TooLong);

    let too_large = BoardError::TooLarge { rows: 101, columns: 100 };
    assert_eq!(Board::new(101, 100).unwrap_err(), too_large);
    assert_mentions(too_large, &["101", "100"]);

    let ragged = BoardError::Ragged { row: 2, found: 1, expected: 3 };
    assert_eq!(refusal("HHH/H/HHH"), ragged);
    assert_mentions(ragged, &["2", "1", "3"]);

    let symbol = BoardError::Symbol { symbol: String::from("Q"), row: 2, column: 3 };
    assert_eq!(refusal("HHH/HHQ"), symbol);
    assert_mentions(symbol, &["Q", "2", "3"]);
}

#[test]
fn goals_are_read_and_written() {
    assert_eq!(Goal::default(), Goal::Heads);
    for (goal, text, boards) in [
        (Goal::Heads, "heads", vec!["HH_"]),
        (Goal::Tails, "tails", vec!["TT_"]),
        (Goal::Either, "either", vec!["HH_", "TT_"]),
        (Goal::Board(board("TH_")), "TH_", vec!["TH_"]),
    ] {
        assert_eq!(goal.to_string(), text);
        assert_eq!(text.parse(), Ok(goal.clone()));
        let puzzle = Puzzle::new(board("HT_"), &Rule::SINGLE, false, goal.clone()).unwrap();
        assert_eq!(puzzle.goal(), &goal);
        assert_eq!(puzzle.goal_boards(), boards.into_iter().map(board).collect::<Vec<_>>());
    }
    let error: coincube_solver::GoalError = "edges".parse::<Goal>().unwrap_err();
    assert_mentions(error, &["edges"]);
}

#[test]
fn puzzles_made_from_one_another_share_their_moves() {
    let start = puzzle("TTTH", "triple");
    assert_eq!(start.board(), &board("TTTH"));
    assert!(!start.is_solved());
    assert!(start.after(&[0]).is_solved());
    assert_eq!(start.after(&[1]).board(), &board("THHT"));
    assert_eq!(start.with_tails(&Bits::from_ones(4, [3])), puzzle("HHHT", "triple"));
    assert!(Arc::ptr_eq(start.moves(), start.after(&[1]).moves()));
}

#[test]
fn a_goal_or_a_rule_that_does_not_fit_is_refused() {
    let other_shape = Goal::Board(board("HHH"));
    assert_eq!(
        Puzzle::new(board("HT"), &Rule::SINGLE, false, other_shape),
        Err(PuzzleError::GoalShape)
    );

    let cause = RuleError::NoCoin { number: 1, cell: "c9".into() };
    let error = Puzzle::new(board("HT"), &rule("moves:c9"), false, Goal::Heads).unwrap_err();
    assert_eq!(error.to_string(), cause.to_string());
    assert_eq!(error, PuzzleError::Rule(cause.clone()));
    assert_eq!(error, PuzzleError::from(cause));
}
