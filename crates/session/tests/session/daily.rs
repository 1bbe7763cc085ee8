//! The daily puzzle, its streak and its calendar.

use crate::page::{Page, SITE};
use coincube_session::model::notice::Clip;
use coincube_session::model::scores::Scored;
use coincube_session::model::{Date, calendar};
use coincube_session::screens::common::board::{Gesture, Target};
use coincube_session::screens::play::{DailyAction, PlayAction, WinAction};
use coincube_session::shell::{CalendarAction, ShareAction};
use coincube_session::{Action, Dialog, Report};

fn january(day: u8) -> Date {
    calendar::date(2027, 1, day).unwrap()
}

fn turn_to(page: &mut Page, today: Date) {
    page.today = today;
    page.act(Report::NewDay);
}

fn month_on_show(page: &Page) -> Date {
    let Some(Dialog::Calendar(month)) = page.session.dialog else { panic!("no calendar") };
    month
}

fn solve_today(page: &mut Page) {
    page.act(DailyAction::Today);
    page.win_on_par();
}

#[test]
fn a_streak_lasts_until_a_day_is_missed() {
    let mut page = Page::open("");
    for (day, before, after) in [(3, 0, 1), (4, 1, 2), (5, 2, 3), (7, 0, 1)] {
        turn_to(&mut page, january(day));
        assert_eq!(page.session.context.streak(), before);
        solve_today(&mut page);
        assert_eq!(page.session.context.streak(), after);
    }
}

#[test]
fn a_streak_can_be_saved_on_the_day_after_a_miss() {
    let mut page = Page::open("");
    solve_today(&mut page);
    for (day, to_save) in [(4, None), (6, None), (5, Some((january(4), 1)))] {
        assert_eq!(page.progress().scores.streak_to_save(january(day)), to_save);
    }
    turn_to(&mut page, january(5));
    page.act(DailyAction::Open(january(4)));
    page.win_on_par();
    assert_eq!(page.session.context.streak(), 2);
}

#[test]
fn each_day_says_its_rule_for_as_long_as_it_is_played() {
    let mut page = Page::open("");
    for (day, words) in [
        (4, "three coins in a line, even a diagonal, to turn them over. Make every coin heads."),
        (5, "Tap three coins that touch each other"),
        (6, "Tap a coin to turn it and its neighbours over."),
        (7, "Match the goal picture."),
        (8, "Tap a dial to turn it and its neighbours one step. Set all the dials to 0."),
        (9, "Opposite edges join."),
    ] {
        turn_to(&mut page, january(day));
        page.act(DailyAction::Today);
        page.act(Gesture::Pick(Target::Move(0)));
        page.says(words);
    }
}

#[test]
fn a_game_that_runs_past_midnight_counts_for_its_own_day() {
    let mut page = Page::open("");
    page.act(DailyAction::Today);
    turn_to(&mut page, january(4));
    assert_eq!(page.game().title(), "Daily puzzle, 2027-01-03");
    page.win_on_par();
    assert_eq!(page.session.context.streak(), 1);
    assert_eq!(page.progress().scores.get(Scored::Daily(january(4))), None);
    solve_today(&mut page);
    assert_eq!(page.session.context.streak(), 2);
}

#[test]
fn an_old_day_earns_stars_and_no_streak() {
    let mut page = Page::open("");
    for day in [1, 2, 3] {
        page.act(DailyAction::Open(january(day)));
        page.win_on_par();
    }
    page.restart();
    assert_eq!(page.session.context.streak(), 2);
    assert_eq!(page.disk.items["coincube.score.daily.2027-01-01"], "v=1&moves=6&par=6");
}

#[test]
fn daily_carries_on_an_unfinished_game_and_shows_the_calendar_after_a_win() {
    let mut page = Page::open("");
    page.act(DailyAction::Today);
    page.play("Hd1");
    page.open_level(5);
    page.restart();
    page.act(DailyAction::Today);
    assert_eq!(page.game().played().len(), 1);
    page.win_on_par();
    for action in [Action::from(WinAction::Next), DailyAction::Today.into()] {
        page.act(Action::CloseDialog);
        page.act(action);
        assert_eq!(month_on_show(&page), january(3));
    }
}

#[test]
fn the_calendar_turns_back_but_not_past_today() {
    let mut page = Page::open("");
    page.act(DailyAction::ShowCalendar);
    page.act(CalendarAction::EarlierMonth);
    assert_eq!(month_on_show(&page), calendar::date(2026, 12, 31).unwrap());
    page.act(CalendarAction::LaterMonth);
    page.act(CalendarAction::LaterMonth);
    assert_eq!(month_on_show(&page), january(1));
    assert_eq!(calendar::month_of(calendar::date(2028, 2, 9).unwrap()).count(), 29);
}

#[test]
fn a_shared_result_spoils_nothing_and_its_link_opens_the_same_puzzle() {
    let mut page = Page::open("");
    page.act(DailyAction::Open(january(2)));
    page.win_on_par();
    solve_today(&mut page);
    let expected = format!(
        "Coincube Daily No. 8 · 3 January: Hard Sunday\n★★★ 10 moves, par 10\n{}\n2 days in a row\n{SITE}#/play?daily=2027-01-03",
        "🟦".repeat(10)
    );
    page.act(ShareAction::Copy(Clip::Result));
    page.act(ShareAction::Send(Clip::Result));
    assert_eq!([&page.clipboard, &page.sent[0]], [&expected; 2]);
    let mut friend = Page::open("#/cube");
    friend.visit("#/play?daily=2027-01-03");
    assert_eq!(friend.game().start(), page.game().start());
    assert_eq!(Page::open("#/play?daily=2027-01-03").game(), friend.game());
}

#[test]
fn help_with_a_day_is_not_forgotten_by_playing_it_again() {
    let mut page = Page::open("");
    page.act(DailyAction::Today);
    page.act(PlayAction::Hint);
    page.win_on_par();
    page.act(DailyAction::Open(january(3)));
    page.act(PlayAction::Restart);
    page.win_on_par();
    page.act(ShareAction::Copy(Clip::Result));
    assert!(page.clipboard.contains("★★☆ 10 moves, par 10, with help"), "{}", page.clipboard);
}

#[test]
fn a_link_to_no_day_or_a_day_to_come_says_so() {
    Page::open("#/play?daily=2027-02-30").warns("must be a date");
    Page::open("#/play?daily=2027-01-05").says("still to come");
    assert_eq!(Page::open("#/play?daily=2027-01-04").game().title(), "Daily puzzle, 2027-01-04");
}
