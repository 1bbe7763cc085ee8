//! The Solver, hints and "Why it works", with any number of faces.

use super::puzzles::{games_with_any_faces, open};
use crate::page::Page;
use coincube_session::Action;
use coincube_session::model::words::Witness;
use coincube_session::model::{Game, ScreenName};
use coincube_session::screens::common::board::{Gesture, Target};
use coincube_session::screens::play::{HowToPlay, PlayAction};
use coincube_session::screens::solver::SolverAction;
use coincube_session::screens::why::{DialsStatus, WhyStatus};
use coincube_solver::{Board, Puzzle};

/// What is found by trying every number of presses of every move.
struct Truth {
    solutions: u64,
    fewest: Option<usize>,
    least_wrong: usize,
}

fn positions(board: &Board) -> Vec<usize> {
    (0..board.cells()).map(|cell| board.position(cell).unwrap_or(0)).collect()
}

fn truth(puzzle: &Puzzle) -> Truth {
    let faces = puzzle.board().faces();
    let mut reached = vec![(positions(puzzle.board()), 0)];
    for each in puzzle.moves().all() {
        for (mut board, length) in reached.clone() {
            for presses in 1..faces {
                each.cells.iter().for_each(|&cell| board[cell] = (board[cell] + 1) % faces);
                reached.push((board.clone(), length + presses));
            }
        }
    }
    let goals: Vec<Vec<usize>> = puzzle.goal_boards().iter().map(positions).collect();
    let wrong = |board: &Vec<usize>| {
        let unlike = |goal: &Vec<usize>| goal.iter().zip(board).filter(|(a, b)| a != b).count();
        goals.iter().map(unlike).min().unwrap()
    };
    let lengths = reached.iter().filter(|(board, _)| goals.contains(board)).map(|it| it.1);
    Truth {
        solutions: lengths.clone().count() as u64,
        fewest: lengths.min(),
        least_wrong: reached.iter().map(|(board, _)| wrong(board)).min().unwrap(),
    }
}

fn check_witness(puzzle: &Puzzle, cells: &[usize], claim: &Witness) {
    let faces = puzzle.board().faces();
    let sum =
        |board: &Board| cells.iter().map(|&it| board.position(it).unwrap()).sum::<usize>() % faces;
    for id in 0..puzzle.moves().all().len() {
        assert_eq!(sum(puzzle.after(&[id]).board()), sum(puzzle.board()));
    }
    assert!(puzzle.goal_boards().iter().all(|goal| sum(goal) != sum(puzzle.board())));
    if let Witness::Sum { now, needed, .. } = claim {
        assert_eq!(*now, sum(puzzle.board()));
        assert!(puzzle.goal_boards().iter().all(|goal| needed.contains(&sum(goal))));
    }
}

fn tick_everything_off(page: &mut Page) {
    for presses in page.solver().checklist().into_iter().rev() {
        (0..presses.count).for_each(|_| page.act(SolverAction::Tick(presses.id)));
    }
}

#[test]
fn the_solvers_answer_is_true_and_ticking_it_off_gets_there() {
    for game in games_with_any_faces(1, 90) {
        let puzzle = game.now();
        let Truth { solutions, fewest, least_wrong } = truth(puzzle);
        let mut page = open(ScreenName::Solver, &game);
        match fewest {
            Some(0) => page.says("Solved"),
            Some(fewest) => {
                page.says(&format!(
                    "{}, proved shortest.",
                    coincube_solver::counted(fewest, "move")
                ));
                assert_eq!(page.solver().solution_count().unwrap().to_u64(), Some(solutions));
                tick_everything_off(&mut page);
                assert!(page.game().is_won() && page.game().played().len() == fewest);
                page.says("Solved");
            }
            None => {
                let claim = Witness::of(puzzle, page.solver().witness(), page.solver().look());
                page.says(&format!("No solution. {claim}"));
                check_witness(puzzle, page.solver().witness(), &claim);
                let nearest = page.solver().nearest().unwrap();
                assert_eq!((nearest.wrong.len(), nearest.lower_bound), (least_wrong, least_wrong));
                tick_everything_off(&mut page);
                assert_eq!(*page.coins(), nearest.board);
                let goals = puzzle.goal_boards();
                assert!(goals.iter().any(|goal| goal.differences(&nearest.board) == nearest.wrong));
            }
        }
    }
}

fn games_with_dials(seed: u64, count: usize) -> impl Iterator<Item = Game> {
    games_with_any_faces(seed, count).into_iter().filter(|game| game.now().board().has_dials())
}

#[test]
fn hints_on_dials_lead_to_the_goal_by_the_gestures_that_they_name() {
    for game in games_with_dials(2, 45) {
        let mut page = open(ScreenName::Play, &game);
        let Some(mut left) = truth(game.now()).fewest else { continue };
        while left > 0 {
            page.act(PlayAction::Hint);
            page.act(PlayAction::Hint);
            let hint = page.play_screen().hint().unwrap();
            assert_eq!((hint.moves_left, hint.is_proved), (left, true));
            let (id, how) = hint.next[0].clone();
            left -= if how == HowToPlay::Undo { game.now().board().faces() - 1 } else { 1 };
            match how {
                HowToPlay::Undo => page.act(Action::Undo),
                HowToPlay::Tap(cells) => cells.into_iter().for_each(|cell| page.tap_cell(cell)),
                HowToPlay::Button | HowToPlay::Switch => page.act(Gesture::Pick(Target::Move(id))),
            }
        }
        assert!(page.game().now().is_solved());
    }
}

#[test]
fn each_dials_equation_adds_up() {
    for game in games_with_dials(3, 45).filter(|game| !game.now().is_solved()) {
        let mut page = open(ScreenName::Solver, &game);
        let end = page.solver().solution().map(|route| game.now().after(&route.moves));
        page.act(SolverAction::AskWhy);
        let faces = game.now().board().faces();
        if let WhyStatus::Dials(DialsStatus::Witness(claim)) = page.why().shown().status {
            check_witness(game.now(), &page.why().shown().ringed, &claim);
        }
        for dial in game.now().board().coins().ones() {
            page.tap_cell(dial);
            let shown = page.why().shown();
            let equation = shown.equation.unwrap();
            let Some(end) = &end else {
                assert!(equation.terms.iter().all(|term| term.ringed.unwrap() % faces == 0));
                continue;
            };
            let sum: usize =
                equation.terms.iter().map(|term| term.turns * term.presses.unwrap()).sum();
            assert_eq!((sum, sum % faces), (shown.turns[dial], equation.total));
            let from = game.now().board().position(dial).unwrap();
            assert_eq!(end.board().position(dial), Some((from + sum) % faces));
        }
    }
}
