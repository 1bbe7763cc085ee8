//! Jobs, through the text that a worker takes and sends.

use coincube_solver::{Answer, Board, Effort, Face, Goal, Puzzle, Random, Rule};
use coincube_worker::jobs::{Generate, Job, MeasureDistances, Par, Reply, Request, Solve, answer};
use std::cell::{Cell, RefCell};

/// Every reading of the clock is 10 ms later.
fn texts(request: &str) -> Vec<String> {
    let now = Cell::new(0.0);
    let sent = RefCell::new(Vec::new());
    answer(request, &|| now.replace(now.get() + 10.0), &|text| sent.borrow_mut().push(text));
    sent.into_inner()
}

fn replies<J: Job + Into<Request>>(job: J) -> Vec<Reply<J::Output>> {
    texts(&job.into().to_text()).iter().map(|text| Reply::from_text(text).unwrap()).collect()
}

fn random_puzzle(rows: usize, columns: usize) -> Puzzle {
    let mut random = Random::new(1);
    let face = |_, _| Some([Face::Heads, Face::Tails][random.below(2)]);
    let board = Board::from_fn(rows, columns, face).unwrap();
    Puzzle::new(board, &Rule::default(), false, Goal::Heads).unwrap()
}

#[test]
fn messages_name_their_variants() {
    let puzzle = r#"{"board":"TTT","rule":"triple","wrap":false,"goal":"heads"}"#;
    let request = format!(r#"{{"Solve":{{"puzzle":{puzzle},"effort":"Standard"}}}}"#);
    let done = r#"{"Done":{"Solvable":{"moves":[0],"lower_bound":1}}}"#;
    assert_eq!(texts(&request).last().unwrap(), done);
}

#[test]
fn a_timed_search_sends_its_best_so_far_and_ends_with_a_solution() {
    let puzzle = random_puzzle(24, 24);
    let job =
        Solve { puzzle: puzzle.clone(), effort: Effort::UntilStopped, milliseconds: Some(300) };
    let replies = replies(job);
    assert!(matches!(replies[0], Reply::Partial(Answer::Solvable(_))));
    assert!(replies.len() <= 6, "one report in 80 ms, then the answer");
    let Some(Reply::Done(Answer::Solvable(solution))) = replies.last() else { panic!("no answer") };
    assert!(puzzle.after(&solution.moves).is_solved());
}

#[test]
fn a_small_board_gives_as_many_different_puzzles_as_it_has() {
    let like = random_puzzle(1, 4);
    let job =
        Generate { like, par: Par::Exactly(1), unique: false, seed: 1, count: 9, symmetric: None };
    let Some(Reply::Done(puzzles)) = replies(job).pop() else { panic!("no puzzles") };
    assert_eq!(puzzles.len(), 2);
}

#[test]
fn what_cannot_be_done_or_read_is_refused_with_its_reason() {
    let too_large = replies(MeasureDistances(random_puzzle(6, 6)));
    assert!(matches!(&too_large[..], [Reply::Refused(why)] if why.contains("up to 25 coins")));
    let unread = Reply::<Answer>::from_text(&texts("junk")[0]);
    assert!(matches!(unread, Some(Reply::Refused(why)) if why.contains("could not read")));
}
