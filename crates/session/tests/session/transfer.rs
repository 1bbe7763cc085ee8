//! Stars and streaks on their way to another device, and the statistics that they give.

use crate::page::{Disk, Page, SITE, level_called};
use coincube_session::model::notice::Clip;
use coincube_session::model::scores::Scored;
use coincube_session::model::{DailyStatistics, Date, ScreenName, calendar, daily, levels};
use coincube_session::screens::play::{DailyAction, PlayAction};
use coincube_session::screens::transfer::TransferAction;
use coincube_session::shell::ShareAction;
use coincube_solver::Random;

fn link_from(page: &mut Page) -> String {
    page.follow("#/transfer");
    page.act(ShareAction::Copy(Clip::ProgressLink));
    page.clipboard.strip_prefix(SITE).unwrap().into()
}

fn today() -> Date {
    calendar::date(2027, 1, 3).unwrap()
}

/// Random scores for some of the levels, and for some of the last `days`.
fn player(random: &mut Random, days: usize, one_in: usize) -> Page {
    let of_levels = levels::all()
        .iter()
        .map(|level| (format!("level.{}", level.game().saved().puzzle.write()), level.par, ""));
    let past = std::iter::successors(Some(today()), |day| day.previous_day()).take(days);
    let of_days = past.map(|day| (format!("daily.{day}"), daily::par(day), "&on-time=1"));
    let mut items = Vec::new();
    for (key, par, on_time) in of_levels.chain(of_days) {
        let help = ["", "&helped=1", "&helped=1&shown=1"][random.below(3)];
        let score = format!("v=1&moves={}&par={par}{help}{on_time}", par + 2 * random.below(5));
        if random.below(one_in) == 0 {
            items.push((format!("coincube.score.{key}"), score));
        }
    }
    let items: Vec<(&str, &str)> = items.iter().map(|(key, text)| (&**key, &**text)).collect();
    Page::open_with("#/transfer", Disk::with(&items))
}

#[test]
fn a_link_carries_every_score_and_a_merge_keeps_the_better_of_each() {
    let mut random = Random::new(28);
    for one_in in 1..=4 {
        let (mut here, mut there) = (player(&mut random, 40, 2), player(&mut random, 40, one_in));
        let mut fresh = Page::open(&link_from(&mut there));
        fresh.act(TransferAction::Merge);
        fresh.restart();
        assert_eq!(fresh.progress().scores, there.progress().scores);

        // An export is merged by the store, which the link must agree with.
        let mut by_export = Page::open_with("", here.disk.clone());
        by_export.import(&there.export());
        here.visit(&link_from(&mut there));
        here.act(TransferAction::Merge);
        assert_eq!(here.progress().scores, by_export.progress().scores);
        here.reload();
        here.says("nothing to add");
    }
}

#[test]
fn the_released_link_shows_what_it_holds_and_changes_nothing_until_it_is_added() {
    let mut page = Page::open(include_str!("../fixtures/transfer-1.txt").trim());
    page.reload();
    page.says("This link has 4 results to add.");
    assert!(page.disk.items.is_empty());
    page.double_click(TransferAction::Merge, TransferAction::Merge);
    page.says("Added 4 results to this device.");
    let stars = |name: &str| page.progress().scores.stars(Scored::Level(level_called(name)));
    assert_eq!(["First turn", "Slant", "Flower"].map(stars), [3, 0, 2]);
    assert_eq!(page.session.context.streak(), 2);
}

#[test]
fn every_level_and_a_year_of_days_fit_a_qr_code_and_more_get_only_the_link() {
    let mut random = Random::new(1);
    player(&mut random, 365, 1).says("Scan the code");
    player(&mut random, 500, 1).says("too many for a QR code");
    Page::open("#/transfer").says("nothing to send");
}

#[test]
fn a_link_that_is_cut_or_changed_or_newer_is_refused() {
    let link = link_from(&mut player(&mut Random::new(2), 9, 8));
    let start = link.find("scores=").unwrap();
    for place in start..link.len() {
        let letter = if &link[place..=place] == "A" { "B" } else { "A" };
        for bad in [&link[..place], &format!("{}{letter}{}", &link[..place], &link[place + 1..])] {
            let page = Page::start(bad, Disk::default());
            page.warns("missing or changed");
            assert_eq!(page.screen(), ScreenName::Home);
        }
    }
    Page::open(&link.replace("v=1", "v=2")).warns("A newer Coincube");
}

#[test]
fn days_that_have_not_come_here_are_left_out() {
    let link = link_from(&mut player(&mut Random::new(3), 9, 1));
    let mut page = Page::open("");
    page.today = calendar::date(2026, 12, 31).unwrap();
    page.visit(&link);
    let coincube_session::Screen::Transfer(transfer) = &page.session.screen else { panic!() };
    assert!(transfer.left_out().unwrap().starts_with("Left out: 2 results"));
}

#[test]
fn statistics_count_days_streaks_and_results_against_par() {
    let day = |day: u8| format!("coincube.score.daily.2026-12-{day}");
    let items = [
        (day(20), "v=1&moves=7&par=7&on-time=1"),
        (day(21), "v=1&moves=6&par=4&on-time=1"),
        (day(22), "v=1&moves=4&par=4&helped=1&shown=1&on-time=1"),
        (day(23), "v=1&moves=15&par=5"),
        (day(24), "v=1&moves=9&par=5&on-time=1"),
    ];
    let items: Vec<(&str, &str)> = items.iter().map(|(key, text)| (&**key, *text)).collect();
    let mut page = Page::open_with("", Disk::with(&items));
    page.act(DailyAction::Today);
    page.win_on_par();
    page.act(DailyAction::Open(calendar::date(2027, 1, 1).unwrap()));
    page.play("Hb1");
    page.act(PlayAction::ShowMenu);
    let expected = DailyStatistics {
        played: 7,
        solved: 6,
        streak: 1,
        best_streak: 3,
        results: [2, 1, 1, 1, 1],
    };
    assert_eq!(page.session.daily_statistics(), expected);
}
