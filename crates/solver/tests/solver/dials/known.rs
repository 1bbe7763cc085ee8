//! Answers that are known from elsewhere.

use super::*;
use crate::{hex_puzzle, puzzle, rectangle};
use coincube_solver::{Difficulty, Facts, Order, count_distances, generate, nearest, solve};

#[test]
fn ranks_with_three_faces() {
    let facts = |side, rule| Facts::of(dials(side, side, 3, rule, Goal::Heads).moves());
    let nullities: Vec<usize> = (1..=12).map(|side| facts(side, "plus").nullity()).collect();
    assert_eq!(nullities, [0, 1, 0, 2, 3, 0, 0, 4, 2, 0, 3, 6]);
    assert_eq!([3, 4, 5, 6, 7].map(|side| facts(side, "triple").rank), [6, 13, 22, 33, 46]);

    let lights_out_2000 = facts(5, "plus");
    assert_eq!((lights_out_2000.rank, lights_out_2000.classes.to_u64()), (22, Some(27)));
}

#[test]
fn alien_tiles_takes_at_most_ten_moves() {
    let like = dials(4, 4, 3, "row-column", Goal::Heads);
    let counts = [1, 16, 136, 784, 3211, 9136, 16186, 16288, 10411, 2712, 168];
    assert_eq!(count_distances(&like, &mut ()).unwrap(), counts);
    let hardest = generate(&like, Order::new(11, 1), &mut ());
    assert_eq!((hardest.moves.len(), hardest.is_hardest), (10, true));
}

#[test]
fn triangles_from_all_tails() {
    let fewest = |side: usize| {
        let row = |coins: usize| {
            format!("{0}{1}{0}", "_".repeat(side - coins), vec!["T"; coins].join("_"))
        };
        let puzzle = hex_puzzle(&Vec::from_iter((1..=side).map(row)).join("/"), "triangle");
        let answer = solve(&puzzle, Effort::Standard, &mut ());
        answer.solution().inspect(|found| assert!(found.is_shortest())).map(|it| it.moves.len())
    };
    assert_eq!([2, 3, 4, 5, 6, 7].map(fewest), [Some(1), Some(4), None, Some(7), Some(9), None]);
}

fn proved_wrong(puzzle: &Puzzle) -> usize {
    let found = nearest(puzzle, Effort::Standard, &mut ());
    assert_true_of(puzzle, &found);
    assert!(found.is_proved());
    found.wrong.len()
}

/// The most coins that must stay wrong in Berlekamp's switching game, from 1×1.
const A005311: [usize; 10] = [0, 1, 2, 4, 7, 11, 16, 22, 27, 35];

#[test]
fn berlekamps_game_matches_oeis_a005311_on_every_board_up_to_5x5() {
    for side in 1..=5 {
        // Moves can clear the last row and column, and the order of the other rows does not matter.
        let mut boards: Vec<Vec<usize>> = vec![vec![0]];
        for _ in 1..side {
            let longer = |rows: &Vec<usize>| {
                Vec::from_iter((rows[0]..1 << (side - 1)).map(|row| [&[row], &rows[..]].concat()))
            };
            boards = boards.iter().flat_map(longer).collect();
        }
        let like = rectangle(side, side, "whole-line");
        let wrong = |rows: &Vec<usize>| {
            let board = like.board().with_positions(|cell| rows[cell / side] >> (cell % side));
            proved_wrong(&like.with_board(board))
        };
        assert_eq!(boards.iter().map(wrong).max(), Some(A005311[side - 1]));
    }
}

#[test]
fn larger_games_reach_oeis_a005311_and_random_ones_stay_within_it() {
    for worst in [
        "THHHHH/TTHTTH/HHHHTH/TTHTHH/HTHHTH/THTTTH",
        "HHTTHTH/TTTHHTH/HTTTTHH/THHTTTH/THTHTHH/TTHTHHH/HHHHHHH",
        "HTTTHTHHH/HHTHTTTHH/HHTTHHTTH/HTHHHHTTH/THHTTHTHH/THTHHHHHH/THHHHTHTH/TTTHTTTTH/HTHHTHTHH",
        "HHTTTHHTTH/HTHTTTHHHH/HHHHHHHTHH/HHTTHTTHTH/THTHTTTTHH/TTTTHTHTHH/TTTHTHHHTH/THHHHTHHTH/THHTTHTHHH/TTHTHHTTTH",
    ] {
        let puzzle = puzzle(worst, "whole-line");
        assert_eq!(proved_wrong(&puzzle), A005311[puzzle.board().rows() - 1]);
    }
    let mut random = Random::new(1);
    let mut wrong = |side| {
        let like = rectangle(side, side, "whole-line");
        proved_wrong(&like.with_board(scattered(like.board(), 2, &mut random)))
    };
    for side in (6..=10).flat_map(|side| [side; 20]) {
        assert!(wrong(side) <= A005311[side - 1]);
    }
    assert!(wrong(20) < 200);
}

#[test]
fn seeds_and_difficulties_give_the_same_dials_everywhere() {
    let like = dials(4, 4, 4, "triple", Goal::Heads);
    let pars =
        [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(|it| it.par(like.moves()));
    let made = generate(&like, Order::new(pars[2], 1), &mut ());
    assert_eq!((pars, made.board.to_string().as_str()), ([6, 10, 14], "2031/2000/3110/0221"));
}

#[test]
fn generated_dials_often_need_a_move_twice() {
    let like = dials(3, 3, 3, "plus", Goal::Heads);
    let repeats = |seed: &u64| {
        let moves = generate(&like, Order::new(4, *seed), &mut ()).moves;
        coincube_solver::tally(&like.moves().net(&moves)).len() < 4
    };
    assert!((0..20).filter(repeats).count() >= 4);
}
