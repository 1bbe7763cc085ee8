//! Hints, followed to the goal. Each technique is checked against its definition, on the coins.

use crate::page::Page;
use coincube_session::Action;
use coincube_session::model::technique::{Idea, Technique};
use coincube_session::screens::play::{Hint, PlayAction};
use coincube_solver::{Effort, Mark, Puzzle, Random, solve};
use std::collections::BTreeSet;

fn fewest(puzzle: &Puzzle) -> usize {
    let answer = solve(puzzle, Effort::Standard, &mut ());
    let solution = answer.solution().unwrap();
    assert!(solution.is_shortest());
    solution.moves.len()
}

/// `puzzle` has one goal.
fn assert_is_there(technique: &Technique, puzzle: &Puzzle, played: &[usize]) {
    let moves = puzzle.moves();
    let wrong = puzzle.board().tails().xor(puzzle.goal_boards()[0].tails());
    let turned = moves.effect(&technique.moves).to_vec();
    let cells = |place: usize| &moves.all()[technique.moves[place]].cells;
    let is_there = match (technique.idea, &technique.moves[..], &technique.coins[..]) {
        (Idea::TakeBack, [id], _) => moves.set(played).get(*id),
        (Idea::Clear, [_], _) => turned.iter().all(|&cell| wrong.get(cell)),
        (Idea::Cross, [_, _], [shared]) => {
            cells(0).contains(shared)
                && cells(1).contains(shared)
                && turned.len() + 2 == cells(0).len() + cells(1).len()
                && turned.iter().all(|&cell| wrong.get(cell))
                && !wrong.get(*shared)
        }
        (Idea::Slide, &[one, other], &[from, to]) => {
            let marks = [one, other].map(|id| moves.all()[id].mark);
            matches!(marks[0], Mark::Line(_))
                && marks[0] == marks[1]
                && turned == [from.min(to), from.max(to)]
                && wrong.get(from)
                && wrong.get(to) == technique.reason.contains("both vanish")
        }
        (Idea::LoneCoin, [_, _, ..], &[coin]) => turned == [coin] && wrong.get(coin),
        (Idea::OnlyWay, &[id], &[coin]) => wrong.get(coin) && moves.through(coin) == [id],
        (Idea::Sweep, [_], &[coin]) => {
            let side = technique.reason.split([' ', '.']).nth(3).unwrap();
            let depth = |cell: usize| {
                let (row, column) = puzzle.board().place(cell);
                match side {
                    "top" => row as isize,
                    "bottom" => -(row as isize),
                    "left" => column as isize,
                    _ => -(column as isize),
                }
            };
            let mut at_stake = wrong.ones().chain(turned.iter().copied());
            wrong.get(coin)
                && turned.contains(&coin)
                && at_stake.all(|cell| depth(cell) >= depth(coin))
        }
        (Idea::Step, [_], _) => {
            let spoiled = turned.iter().filter(|&&cell| !wrong.get(cell)).count();
            technique.reason.contains(&format!("spoils {spoiled}"))
        }
        _ => false,
    };
    assert!(is_there, "{technique:?} on {}", puzzle.board());
}

fn shown_hint(page: &mut Page) -> Hint {
    page.act(PlayAction::Hint);
    page.act(PlayAction::Hint);
    page.play_screen().hint().unwrap()
}

/// Returns the ideas that were used, in order.
pub fn follow_hints(page: &mut Page) -> Vec<Idea> {
    let mut ideas = Vec::new();
    let mut left = fewest(page.game().now());
    while left > 0 {
        let Hint { technique, moves_left, is_proved, .. } = shown_hint(page);
        let game = page.game().clone();
        assert_eq!((moves_left, is_proved), (left, true));
        assert_is_there(&technique, game.now(), game.played());
        page.play(&game.moves().names(&technique.moves).join(" "));
        left -= technique.moves.len();
        ideas.push(technique.idea);
    }
    assert!(page.game().now().is_solved());
    ideas
}

#[test]
fn hints_lead_home_in_the_fewest_moves_and_every_technique_is_there() {
    let mut random = Random::new(16);
    let mut seen = BTreeSet::new();
    for terms in [
        "HHHH/HHHH/HHHH/HHHH",
        "HHHHH/HHHHH/HHHHH/HHHHH/HHHHH",
        "HHHH/_HH_/HHHH",
        "H___H/H_H_H/HHHHH/HHHHH&goal=tails",
        "HHHH/HHHH/HHHH&wrap=1",
        "HHHH/HHHH/HHHH&goal=THHT/HTTH/THHT",
        "HHHH/HHHH/HHHH&rule=plus",
        "HHHH/HHHH&rule=line:2",
        "HHH/HHH/HHH&rule=pattern:xx/x_:turn",
        "HH/HH&rule=single",
    ] {
        let like = Page::open(&format!("#/play?board={terms}")).game().start().clone();
        let rest = terms.split_once('&').map_or("", |(_, rest)| rest);
        let solved = like.with_tails(like.goal_boards()[0].tails());
        for round in 0..30 {
            let count = like.moves().all().len();
            let scramble: Vec<usize> = (0..1 + round % 9).map(|_| random.below(count)).collect();
            let stray = like.moves().name(random.below(count));
            let played = if round % 3 == 0 { stray.as_str() } else { "" };
            let start = solved.after(&scramble);
            let mut page =
                Page::open(&format!("#/play?board={}&{rest}&moves={played}", start.board()));
            seen.extend(follow_hints(&mut page).iter().map(|idea| format!("{idea:?}")));
        }
    }
    assert_eq!(seen.len(), 8, "{seen:?}");
}

#[test]
fn hints_give_their_reasons() {
    for (query, nudge, reason) in [
        (
            "THHT",
            "slide one ringed tail onto the other. 2 moves to go",
            "slide the tail on a1 onto the one on d1, and both vanish. Play Hb1 (a1–c1) and Hc1 (b1–d1).",
        ),
        (
            "HHHH/HTHH/HHHH/HHHH",
            "5 moves together",
            "the lone-coin recipe: 5 moves that turn only b2",
        ),
        ("HTH/THT/HTH", "two lines cross", "cross at b2, which turns twice"),
        (
            "TTT/HHH/HHH&moves=Hb2",
            "led away from home",
            "last move, which led away from home. Press Undo.",
        ),
        ("HHH&goal=tails", "turns only heads", "3 heads lie in a line"),
        (
            "TTT/TTT/HHH/HHH/TTT&moves=Hb1.Hb4.Hb2",
            "led away from home",
            "take back your second move",
        ),
    ] {
        let mut page = Page::open(&format!("#/play?board={query}"));
        page.act(PlayAction::Hint);
        page.says(nudge);
        page.act(PlayAction::Hint);
        page.says(reason);
    }
}

#[test]
fn a_technique_stays_on_show_until_it_is_played_or_left() {
    let mut page = Page::open("#/play?board=THHT/HHHH/HHHH");
    shown_hint(&mut page);
    page.play("Hc1");
    page.says("that is part of it. Play Hb1 (a1–c1).");
    page.act(Action::Undo);
    page.says("Play Hb1 (a1–c1) and Hc1 (b1–d1).");
    page.play("Va2");
    assert_eq!(page.play_screen().hint(), None);
}
