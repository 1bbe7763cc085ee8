//! What a printed sheet says, read as a pupil with only the paper would read it.

use super::brute_force::{cells_in, effects, solutions};
use super::puzzles::{games, open};
use coincube_session::model::words::Naming;
use coincube_session::model::{OptionChange, ScreenName};
use coincube_session::screens::solver::SetterAction;
use coincube_session::screens::worksheet::{WorksheetAction, WorksheetStatus};
use coincube_solver::{Mark, Moves, RuleKind};

/// The coins of a move that is written as "Hb1 (a1–c1)", "Aa1 (a1 b1)" or "b2".
fn coins_meant(written: &str, moves: &Moves) -> Vec<usize> {
    let shape = moves.shape();
    let coin = |name: &str| shape.coin_named(name).unwrap();
    let Some((_, coins)) = written.trim_end_matches(')').split_once('(') else {
        assert_eq!(Naming::of(moves), Naming::Centre);
        return moves.all()[moves.anchored(coin(written))[0].1].cells.clone();
    };
    let Some((first, last)) = coins.split_once('–') else {
        return coins.split(' ').map(coin).collect();
    };
    if Naming::of(moves) == Naming::WholeLine {
        let [first, last] = [first, last].map(|name| shape.place(coin(name)));
        let is_in_line =
            |(row, column)| if first.0 == last.0 { row == first.0 } else { column == first.1 };
        return shape.coins().ones().filter(|&cell| is_in_line(shape.place(cell))).collect();
    }
    let RuleKind::Line { length, .. } = moves.rule().kind() else { panic!("{written} is no line") };
    let (first, last) = (coin(first), coin(last));
    (0..length).map(|step| first + step * (last - first) / (length - 1)).collect()
}

fn check_naming(moves: &Moves) {
    for each in moves.all() {
        match Naming::of(moves) {
            Naming::Centre => assert_eq!(each.mark, Mark::Only),
            Naming::Line { has_two_middles } => {
                assert_eq!(has_two_middles, each.cells.len().is_multiple_of(2));
                assert_eq!(each.anchor, each.cells[(each.cells.len() - 1) / 2]);
            }
            Naming::WholeLine => assert_eq!(each.anchor, each.cells[0]),
            Naming::Arbitrary => {}
        }
    }
}

#[test]
fn a_sheets_pars_names_and_answers_are_true() {
    for (place, game) in games(18, 40).iter().enumerate() {
        let mut page = open(ScreenName::Solver, game);
        page.act(SetterAction::MakeWorksheet);
        page.send(WorksheetAction::Count("3".into()));
        page.act(WorksheetAction::Options(OptionChange::Unique(place % 2 == 0)));
        let (sheet, moves) = (page.worksheet().sheet(), game.moves());
        check_naming(moves);
        let has_notation =
            ["pattern:", "moves:", "any:"].iter().any(|it| sheet.task().contains(it));
        assert!(!has_notation, "{}", sheet.task());
        if matches!(moves.rule().kind(), RuleKind::List | RuleKind::Switches(_)) {
            assert_eq!(sheet.listed_moves().len(), moves.all().len());
        }

        let puzzles = page.worksheet().puzzles();
        for made in puzzles {
            let puzzle = sheet.like.with_positions(&made.positions).now().clone();
            let lengths: Vec<usize> = solutions(&puzzle).iter().map(|(set, _)| set.len()).collect();
            let par = made.solution.len();
            assert_eq!(lengths.iter().min(), Some(&par));
            let is_only = lengths.iter().filter(|&&length| length == par).count() == 1;
            assert!(is_only || !sheet.about_answers().contains("No other"));
            assert!(puzzle.after(&made.solution).is_solved());
            for (written, &id) in sheet.answer(&made.solution).iter().zip(&made.solution) {
                assert_eq!(
                    cells_in(&coins_meant(written, moves)),
                    effects(&puzzle)[id],
                    "{written}"
                );
            }
        }
        match page.worksheet().status() {
            WorksheetStatus::Ready(count) => assert_eq!([count, puzzles.len()], [3, 3]),
            _ if puzzles.len() < 3 => page.says("of the 3 asked for"),
            status => assert!(matches!(status, WorksheetStatus::Short { too_easy: Some(_), .. })),
        }
    }
}
