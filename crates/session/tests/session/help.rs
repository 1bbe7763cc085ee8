//! Par, hints, Solve and the player.

use crate::page::{Disk, Page, random_game};
use coincube_session::model::notice::Fault;
use coincube_session::model::{HelpSeen, levels};
use coincube_session::screens::common::Fold;
use coincube_session::screens::common::board::{Gesture, Target};
use coincube_session::screens::common::player::{PlayerAction, Speed};
use coincube_session::screens::play::{Hint, PlayAction, SolveAction};
use coincube_session::tasks::{EventKind, TaskEvent};
use coincube_session::{Action, Address};
use coincube_worker::jobs::Request;

const FIVE_MOVES: &str = "#/play?board=HTTH/THHH/THTH/TTTT";

/// A board too wide to prove, on which no job has got anywhere yet.
fn unprovable() -> Page {
    let mut page = Page::start(&random_game(24, 24), Disk::default());
    page.worker_tick = 100.0;
    page
}

fn time_limit(page: &Page) -> Option<u32> {
    match &page.jobs.last().unwrap().request {
        Request::Solve(job) => job.milliseconds,
        Request::FindHint(job) => Some(job.milliseconds),
        _ => panic!("another job"),
    }
}

#[test]
fn a_proved_par_answers_solve_with_no_more_work() {
    let mut page = Page::open(FIVE_MOVES);
    page.send(SolveAction::Ask);
    assert!(page.jobs.is_empty());
    assert_eq!(page.status(), "5 moves, proved shortest.");
    assert_eq!(page.position(), Some((0, 5)));
}

#[test]
fn a_proof_of_par_answers_a_solve_that_was_pressed_before_it() {
    let mut page = Page::start(FIVE_MOVES, Disk::default());
    let par_replies = page.replies(&page.jobs[0]);
    page.send(SolveAction::Ask);
    assert_eq!(page.status(), "Looking for the fewest moves…");
    for reply in par_replies {
        page.send(reply);
    }
    assert_eq!(page.status(), "5 moves, proved shortest.");
    assert!(page.jobs.is_empty());
}

#[test]
fn solve_after_a_stray_move_goes_to_the_worker_and_back() {
    let mut page = Page::open("#/play?board=TTTHH&moves=Hd1");
    page.send(SolveAction::Ask);
    assert_eq!(page.status(), "Looking for the fewest moves…");
    assert_eq!(time_limit(&page), Some(60_000));
    page.work();
    assert_eq!(page.status(), "2 moves, proved shortest.");
}

#[test]
fn a_solution_steps_both_ways_and_undoes_as_one() {
    let mut page = Page::open(FIVE_MOVES);
    let start = page.board();
    page.act(SolveAction::Ask);
    for step in [PlayerAction::Next, PlayerAction::Next, PlayerAction::Previous] {
        page.act(step);
    }
    assert_eq!(page.status(), "5 moves, proved shortest. 4 to go.");
    page.act(PlayerAction::Seek(99));
    page.says("Solved in 5 moves, with the solver’s help.");
    page.act(Action::Undo);
    assert_eq!(page.board(), start);
    assert!(!page.session.can_undo());
}

#[test]
fn the_player_keeps_time_pauses_and_starts_again_from_the_end() {
    let mut page = Page::open(FIVE_MOVES);
    page.act(SolveAction::Ask);
    page.act(PlayerAction::Play);
    page.wait(400 + 799);
    assert_eq!(page.position(), Some((1, 5)));
    page.wait(1);
    assert_eq!(page.position(), Some((2, 5)));

    page.act(PlayerAction::Pause);
    page.wait(5000);
    assert_eq!(page.position(), Some((2, 5)));

    page.act(PlayerAction::Play);
    page.act(PlayerAction::Speed(Speed::Sixteenfold));
    page.wait(150);
    assert_eq!(page.position(), Some((5, 5)));
    assert!(!page.session.context.controls.player.is_playing);
    page.act(PlayerAction::Play);
    assert_eq!(page.position(), Some((0, 5)));
}

#[test]
fn a_solution_can_be_played_by_hand_in_any_order_until_a_move_leaves_it() {
    let mut page = Page::open("#/play?board=HTH/THT/HTH");
    page.act(SolveAction::Ask);
    page.play("Vb2");
    assert_eq!(page.position(), Some((1, 2)));
    assert_eq!(page.help_seen(), HelpSeen::Solution);
    page.act(PlayerAction::Play);
    page.play("Vb2");
    assert_eq!(page.position(), None);
    page.wait(5000);
    assert_eq!(page.board(), "HTH/THT/HTH");
}

#[test]
fn adding_a_null_set_gives_another_solution() {
    let mut page = Page::open("#/play?board=TTT/HHH/HHH");
    page.act(SolveAction::Ask);
    page.act(PlayerAction::Next);
    page.unfold(Fold::OtherSolutions);
    page.act(SolveAction::AddNullSet(0));
    assert_eq!(page.status(), "This solution has 5 moves. The best has 1 move, proved shortest.");
    page.act(PlayerAction::Seek(5));
    assert_eq!(page.board(), "HHH/HHH/HHH");
}

#[test]
fn an_unsolvable_board_shows_a_witness_that_every_move_meets_evenly() {
    let mut page = Page::open("#/play?board=THH/HHH/HHH");
    page.act(SolveAction::Ask);
    page.says("No solution");
    let witness = page.play_screen().witness();
    assert!(witness.contains(&0));
    for each in page.game().moves().all() {
        assert_eq!(each.cells.iter().filter(|cell| witness.contains(cell)).count() % 2, 0);
    }
}

#[test]
fn stop_keeps_the_best_so_far_and_later_replies_change_nothing() {
    let mut page = unprovable();
    page.send(SolveAction::Ask);
    assert_eq!(page.play_screen().tasks.solve.progress(), None, "a blink shows no progress");
    page.wait(250);
    let search = page.jobs.last().unwrap().clone();
    let replies = page.replies(&search);
    page.send(replies[0].clone());
    page.says("best found; at least");

    let kept = page.play_screen().route().unwrap();
    page.press(page.play_screen().tasks.solve.progress());
    assert!(!page.jobs.contains(&search));
    page.send(replies.last().unwrap().clone());
    assert_eq!(page.play_screen().route(), Some(kept.clone()));
    page.send(PlayerAction::Seek(kept.moves.len()));
    page.says("Solved");
}

#[test]
fn a_crash_is_reported_and_either_button_tries_again() {
    for presses_solve in [true, false] {
        let mut page = Page::open("#/play?board=TTTHH&moves=Hd1");
        page.send(SolveAction::Ask);
        page.send(TaskEvent {
            ticket: page.jobs[0].ticket,
            kind: EventKind::Failed(Fault::SolverCrashed),
        });
        assert!(page.play_screen().tasks.solve.has_failed());
        assert!(page.jobs.is_empty());
        if presses_solve {
            page.send(SolveAction::Ask);
        } else {
            page.press(page.play_screen().tasks.solve.progress());
        }
        page.work();
        page.says("2 moves, proved shortest");
    }
}

#[test]
fn a_reply_of_another_type_counts_as_a_crash() {
    let mut page = Page::start(FIVE_MOVES, Disk::default());
    let kind = EventKind::Message(r#"{"Done":{"coins":1,"moves":1,"rank":1}}"#.into());
    page.send(TaskEvent { ticket: page.jobs[0].ticket, kind });
    assert!(page.play_screen().par_progress().is_some());
}

#[test]
fn an_answer_for_the_last_game_is_never_taken_for_this_one() {
    let mut page = Page::start(FIVE_MOVES, Disk::default());
    let late = page.replies(&page.jobs[0]);
    page.send(Action::Navigate(Address::link("#/play?board=TTT")));
    assert_eq!(page.jobs.len(), 1);
    for reply in late {
        page.send(reply);
    }
    assert_eq!(page.play_screen().par(), None);
    page.work();
    assert_eq!(page.play_screen().par().unwrap().moves, [0]);
}

#[test]
fn leaving_the_screen_ends_the_search() {
    let mut page = unprovable();
    page.send(SolveAction::Ask);
    assert_eq!(page.jobs.len(), 2);
    page.send(Action::Navigate(Address::link("#/chessboard")));
    assert!(page.jobs.is_empty());
}

#[test]
fn a_hint_has_two_steps_and_counts_as_help() {
    let mut page = Page::open("#/play?board=HTH/THT/HTH");
    page.act(PlayAction::Hint);
    assert_eq!(
        page.status(),
        "Hint: two lines cross at the ringed coin. 2 moves to go. Ask again to see how."
    );
    assert_eq!(page.help_seen(), HelpSeen::Hint);
    page.act(PlayAction::Hint);
    page.says("Play Hb2 (a2–c2), and play Vb2 (b1–b3).");
    page.play("Hb2 Vb2");
    page.says("with the solver’s help");
}

#[test]
fn a_hint_waits_three_seconds_at_most_and_skips_no_step_meanwhile() {
    let mut page = unprovable();
    page.send(PlayAction::Hint);
    assert_eq!(time_limit(&page), Some(3_000));
    page.send(PlayAction::Hint);
    for reply in page.replies(page.jobs.last().unwrap()) {
        page.send(reply);
    }
    page.says("At most");
    page.says("Ask again");
}

#[test]
fn following_hints_always_shortens_the_way_even_without_a_proof() {
    let mut page = unprovable();
    page.jobs.clear();
    let mut left = usize::MAX;
    while !page.game().now().is_solved() {
        page.act(PlayAction::Hint);
        let Hint { moves_left, technique, .. } = page.play_screen().hint().unwrap();
        assert!(moves_left < left);
        left = moves_left;
        for &id in technique.moves() {
            page.act(Gesture::Pick(Target::Move(id)));
        }
    }
    let par = page.play_screen().par().unwrap();
    assert!(page.game().start().after(&par.moves).is_solved());
}

#[test]
fn a_solution_that_has_been_seen_counts_as_help_whatever_is_done_next() {
    let ways: [fn(&mut Page); 4] = [
        |page| page.act(PlayerAction::Close),
        |page| {
            page.act(PlayerAction::Seek(2));
            page.act(PlayAction::Restart);
        },
        |page| {
            page.act(PlayerAction::Next);
            page.act(Action::Undo);
            page.act(PlayerAction::Close);
        },
        Page::restart,
    ];
    for way in ways {
        let mut page = Page::open("#/play?board=HTH/THT/HTH");
        page.act(SolveAction::Ask);
        way(&mut page);
        page.play("Hb2 Vb2");
        page.says("Solved in 2 moves, with the solver’s help.");
    }
}

#[test]
fn a_score_from_before_the_help_stays_unaided() {
    let mut page = Page::open("");
    page.win_on_par();
    page.act(PlayAction::Restart);
    page.act(SolveAction::Ask);
    page.act(Action::Undo);
    assert_eq!(page.progress().scores.stars_in(levels::all()), 3);
}

#[test]
fn touching_the_board_pauses_the_player_so_that_no_gesture_is_lost() {
    let gestures: [fn(&mut Page); 2] = [
        |page| {
            page.send(Gesture::Press(Some(0)));
            page.wait(2000);
            page.send(Gesture::Release(Some(8)));
        },
        |page| {
            page.tap("a1");
            page.wait(2000);
            page.tap("c3");
        },
    ];
    for gesture in gestures {
        let mut page = Page::open("#/play?board=HTH/THT/HTH");
        page.act(SolveAction::Ask);
        page.act(PlayerAction::Play);
        gesture(&mut page);
        assert_eq!(page.played(), "Db2");
    }
}

#[test]
fn solve_on_a_won_board_says_that_nothing_is_left() {
    let mut page = Page::open("#/play?board=TTT&moves=Hb1");
    page.act(SolveAction::Ask);
    page.says("Solved in 1 move: on par, the fewest possible! Nothing is left to solve.");
    assert!(!page.status().contains("0 moves"));
    assert_eq!(page.play_screen().question().unwrap().solution, Some(vec![0]));
}

#[test]
fn the_player_gives_the_coins_of_each_move_whose_name_is_no_coin_to_tap() {
    for (query, coins) in [
        ("TTT", Some("a1–c1")),
        ("TTHT&wrap=1", Some("d1 a1 b1")),
        ("THT&rule=moves:a1.b1,a1.c1", Some("a1 c1")),
        ("TTH&rule=plus", None),
    ] {
        let mut page = Page::open(&format!("#/play?board={query}"));
        page.act(SolveAction::Ask);
        assert_eq!(page.session.track().unwrap().coins(0).as_deref(), coins);
    }
}
