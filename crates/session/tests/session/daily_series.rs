//! Which puzzle each day has.

use crate::difficulty::{difficulty, par};
use crate::page::Page;
use coincube_session::model::{Date, calendar, daily, presets};
use coincube_session::screens::play::DailyAction;
use coincube_solver::{Board, Order, Puzzle, generate};
use std::collections::BTreeSet;

fn days_from(first: Date) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(first), |day| day.next_day())
}

fn first_of_the_series() -> Date {
    calendar::date(2027, 1, 2).unwrap()
}

fn puzzle_of(date: Date) -> Puzzle {
    let mut page = Page::open("#/play");
    page.today = date;
    page.act(DailyAction::Today);
    assert_eq!(page.game().title(), format!("Daily puzzle, {date}"));
    page.game().start().clone()
}

fn is_symmetric(board: &Board) -> bool {
    let (rows, columns) = (board.rows(), board.columns());
    let keeps = |(flips_rows, flips_columns): (bool, bool)| {
        (0..board.cells()).all(|cell| {
            let (row, column) = board.place(cell);
            let row = if flips_rows { rows - 1 - row } else { row };
            let column = if flips_columns { columns - 1 - column } else { column };
            board.position(cell) == board.position(row * columns + column)
        })
    };
    [(true, false), (false, true), (true, true)].into_iter().any(keeps)
}

#[test]
fn days_before_the_series_keep_the_5x5_that_their_date_seeds() {
    let like = presets::puzzle(&["HHHHH"; 5].join("/"), "triple");
    for (date, par, seed) in [((2026, 12, 27), 7, 20_261_227), ((2027, 1, 1), 6, 20_270_101)] {
        let date = calendar::date(date.0, date.1, date.2).unwrap();
        assert_eq!(*puzzle_of(date).board(), generate(&like, Order::new(par, seed), &mut ()).board);
    }
    assert_ne!(puzzle_of(first_of_the_series()).board().rows(), 5);
}

#[test]
fn days_are_numbered_from_the_first_daily_puzzle() {
    let numbers = [(2026, 12, 26), (2026, 12, 27), (2027, 1, 2)]
        .map(|(year, month, day)| daily::number(calendar::date(year, month, day).unwrap()));
    assert_eq!(numbers, [None, Some(1), Some(7)]);
}

/// Six weeks bring every shape. The fixture holds what was released, and never changes.
#[test]
fn each_week_has_five_shapes_or_more_and_rises_from_monday_to_sunday() {
    const WEEKS: usize = 6;
    let days: Vec<(Date, Puzzle)> =
        days_from(first_of_the_series()).take(7 * WEEKS).map(|day| (day, puzzle_of(day))).collect();
    let lines: Vec<String> =
        days.iter().map(|(day, it)| format!("{day} {}\n", it.board())).collect();
    assert_eq!(lines.concat(), include_str!("../fixtures/dailies-1.txt"));

    for week in days.windows(7) {
        let shape = |it: &Puzzle| it.board().to_string().replace(|it| !"_/".contains(it), "o");
        let shapes: BTreeSet<String> = week.iter().map(|(_, puzzle)| shape(puzzle)).collect();
        assert!(shapes.len() >= 5, "from {}", week[0].0);
    }
    // The same tails on another shape would be the same puzzle to a player.
    let tails =
        |board: &Board| board.tails().ones().map(|it| board.cell_name(it)).collect::<Vec<_>>();
    let of_coins = days.iter().map(|(_, it)| it.board()).filter(|board| !board.has_dials());
    assert_eq!(of_coins.clone().map(tails).collect::<BTreeSet<_>>().len(), of_coins.count());
    let mut sums = [0.0; 7];
    for (day, puzzle) in &days {
        assert_eq!(par(puzzle), daily::par(*day));
        assert!(is_symmetric(puzzle.board()), "{day}");
        sums[usize::from(day.weekday().number_days_from_monday())] += difficulty(puzzle);
    }
    assert!(sums.is_sorted(), "{sums:?}");
}
