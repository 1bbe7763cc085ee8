//! Boards of dials: their notation, their limits, and how presses add up.

use super::*;
use crate::assert_mentions;
use coincube_solver::{BoardError, Face, Moves, PuzzleError, RuleError};

fn read(text: &str, faces: usize) -> Board {
    Board::parse_with_faces(text, faces).unwrap()
}

#[test]
fn boards_and_goals_are_read_and_written() {
    for faces in 2..=10 {
        let board = scattered(&crate::board("HHH/H_H"), faces, &mut Random::new(1));
        assert_eq!(read(&board.to_string(), faces), board);
        assert_eq!(read(&format!("{board:#}"), faces), board);
        assert_eq!(Goal::parse_with_faces(&board.to_string(), faces), Ok(Goal::Board(board)));
    }
    let goals = |goal| dials(1, 2, 3, "single", goal).goal_boards();
    assert_eq!(goals(Goal::Tails), [read("22", 3)]);
    assert_eq!(goals(Goal::Either), ["00", "11", "22"].map(|text| read(text, 3)));
}

#[test]
fn dials_turn_and_compare() {
    let mut board = read("03_/120", 4);
    board.flip(&[0, 1, 2, 3, 3]);
    assert_eq!(board, read("10_/320", 4));
    assert_eq!(
        (board.position(2), board.position(3), board.face(1)),
        (None, Some(3), Some(Face::Heads))
    );
    let target = read("11_/020", 4);
    assert_eq!((board.turns_to(&target, 3), board.differences(&target)), (1, vec![1, 3]));
    assert_eq!(board.with_faces(3), Ok(read("10_/220", 3)));
    assert_eq!(board.with_faces(2), "TH_/TTH".parse());
}

#[test]
fn bad_dials_name_their_cause() {
    let digit =
        |symbol: &str| BoardError::Digit { symbol: symbol.into(), faces: 3, row: 2, column: 1 };
    let too_many = "0".repeat(1025);
    for (text, faces, error, facts) in [
        ("01/31", 3, digit("3"), &["3", "row 2", "0 to 2"][..]),
        ("01/T1", 3, digit("T"), &["T"]),
        ("0", 1, BoardError::Faces(1), &["2 to 10"]),
        ("0", 11, BoardError::Faces(11), &["11"]),
        (&too_many, 3, BoardError::TooManyDials(1025), &["1025", "1,024"]),
    ] {
        assert_eq!(Board::parse_with_faces(text, faces), Err(error.clone()));
        assert_mentions(error, facts);
    }
    let other_faces = Goal::Board(read("00", 4));
    assert_eq!(
        Puzzle::new(read("00", 3), &rule("single"), false, other_faces),
        Err(PuzzleError::GoalShape)
    );
}

#[test]
fn dials_have_at_most_4096_moves() {
    let wrapped =
        Moves::new(&Board::new(32, 32).unwrap().with_faces(3).unwrap(), &rule("triple"), true);
    assert_eq!(wrapped.unwrap().all().len(), 4096);
    let pairs = |faces| {
        Moves::new(&Board::new(1, 92).unwrap().with_faces(faces).unwrap(), &rule("any:2"), false)
    };
    assert_eq!(pairs(3), Err(RuleError::TooManyDialMoves));
    assert!(pairs(2).is_ok());
}

#[test]
fn presses_cancel_by_the_number_of_faces() {
    let puzzle = dials(1, 3, 3, "single", Goal::Heads);
    let moves = puzzle.moves();
    assert_eq!(moves.net(&[2, 0, 2, 0, 0, 1, 0]), [0, 1, 2, 2]);
    let solution = Solution::new(vec![0, 0, 1], 3);
    assert_eq!(solution.after(moves, &[0]), Solution::new(vec![0, 1], 2));
    assert_eq!(solution.after(moves, &[2]), Solution::new(vec![0, 0, 1, 2, 2], 2));
}

#[test]
fn counts_outgrow_every_integer() {
    assert_eq!(Count::power(8, 21).to_u64(), Some(1 << 63));
    assert_eq!(Count::power(10, 4096).to_u64(), None);
    assert_eq!(
        Count::power(10, 4096).times(Count::power(9, 1)).factors(),
        [(2, 4096), (3, 2), (5, 4096)]
    );
    assert_eq!(Count::power(1, 7), Count::ONE);
}
