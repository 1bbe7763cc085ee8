//! Two versions of one document, from two tabs or from an import, and how many documents stay.

use crate::page::Page;
use coincube_session::Action;
use coincube_session::model::levels;
use coincube_session::screens::play::{NewGameAction, PlayAction};
use coincube_session::store::{MAX_RECENT, Section};

fn level_6_after(moves: &str) -> Page {
    let mut page = Page::open("");
    page.open_level_called("No entry");
    page.play(moves);
    page
}

#[test]
fn a_level_that_was_played_in_another_tab_opens_with_its_moves() {
    let mut here = Page::open("");
    let mut there = here.new_tab("");
    there.open_level_called("No entry");
    there.play("Hb1 Hb2 Hb3");
    here.sync_from(&mut there);
    assert_eq!(here.game().title(), "First turn");
    here.open_level_called("No entry");
    assert_eq!(here.played(), "Hb1 Hb2 Hb3");
}

#[test]
fn a_level_on_show_in_two_tabs_follows_the_one_that_plays() {
    let mut here = level_6_after("Hb1");
    let mut there = here.new_tab("");
    there.play("Hb2");
    here.sync_from(&mut there);
    assert_eq!(here.played(), "Hb1 Hb2");
    here.act(Action::Undo);
    there.sync_from(&mut here);
    assert_eq!(there.played(), "Hb1");
    assert_eq!(there.library(Section::Unfinished).len(), 1);
}

#[test]
fn where_two_tabs_part_ways_the_one_in_hand_stays_and_the_other_becomes_a_copy() {
    let mut here = level_6_after("Hb1");
    let mut there = here.new_tab("");
    there.play("Hb2 Hb3");
    // This tab has not yet heard of the other's save.
    here.disk = there.disk.clone();
    here.play("Va2");
    assert_eq!(here.played(), "Hb1 Va2");
    let mut listed = here.library(Section::Unfinished);
    listed.sort();
    assert_eq!(listed, ["Level 5: No entry: 2 moves", "No entry (copy): 3 moves"]);
}

#[test]
fn of_an_import_and_the_game_here_the_one_that_extends_the_other_stays() {
    for (exported, played) in [("Hb1 Hb2 Hb3", ""), ("Hb1 Hb2 Hb3", "Hb1"), ("Hb1", "Hb1 Hb2 Hb3")]
    {
        let mut page = level_6_after(played);
        page.import(&level_6_after(exported).export());
        page.open_level_called("No entry");
        assert_eq!(page.played(), "Hb1 Hb2 Hb3");
        assert_eq!(page.library(Section::Unfinished), ["Level 5: No entry: 3 moves"]);
    }
}

#[test]
fn an_import_that_parts_ways_becomes_one_copy_however_often_it_is_imported() {
    let file = level_6_after("Hb2 Hb3").export();
    let mut page = level_6_after("Hb1");
    for _ in 0..2 {
        page.import(&file);
        assert_eq!(page.played(), "Hb1");
        let listed = page.library(Section::Unfinished);
        assert_eq!(listed.len(), 2);
        assert!(listed.contains(&"No entry (copy): 2 moves".into()));
    }
}

#[test]
fn a_second_import_does_not_put_the_game_back() {
    let file = level_6_after("Hb1").export();
    let mut page = Page::open("");
    page.import(&file);
    page.play("Hb2");
    let stored = page.disk.items.clone();
    page.import(&file);
    assert_eq!(page.played(), "Hb1 Hb2");
    assert_eq!(page.disk.items, stored);
}

/// A link to a puzzle of its own for each number, which `Hb1` solves.
fn link(number: usize) -> String {
    format!("#/play?board=TTT{}", "H".repeat(number))
}

#[test]
fn only_the_latest_50_stay_of_won_games_and_links_that_were_looked_at() {
    let mut page = Page::open(&link(0));
    for number in 1..MAX_RECENT + 10 {
        page.visit(&link(number));
        if number % 2 == 0 {
            page.act(PlayAction::Hint);
            page.play("Hb1");
        }
    }
    let recent = page.library(Section::Recent);
    assert_eq!(recent.len(), 50);
    assert_eq!([&recent[0], &recent[49]], ["A 1×62 game: No moves yet", "A 1×13 game: 1 move"]);
    assert_eq!(page.disk.documents().len(), 50);
    let help = page.disk.items.keys().filter(|key| key.starts_with("coincube.help."));
    assert_eq!(help.count(), 25);
}

#[test]
fn what_was_named_or_left_half_done_is_never_dropped_and_nor_is_a_won_level() {
    let mut page = Page::open("");
    page.win_on_par();
    let won_with = page.played();
    page.visit(&link(1));
    page.play("Hc1");
    page.act(NewGameAction::Make);
    page.act(PlayAction::Title("Named".into()));
    page.win_on_par();
    for number in 2..MAX_RECENT + 10 {
        page.visit(&link(number));
    }
    let titles = page.library(Section::Unfinished);
    assert!(titles[0].starts_with("Named: "), "{titles:?}");
    assert_eq!(titles[1..], ["A 1×4 game: 1 move"]);
    page.open_level(1);
    assert_eq!((page.played(), page.progress().scores.stars_in(levels::all())), (won_with, 3));
}

#[test]
fn a_link_that_is_played_in_a_second_tab_stores_only_itself() {
    let mut page = level_6_after(&"Hb1 ".repeat(99));
    let bytes = |page: &Page| {
        page.disk.items.iter().map(|(key, text)| key.len() + text.len()).sum::<usize>()
    };
    let mut other = page.new_tab(&link(1));
    other.play("Hb1");
    assert!(bytes(&other) - bytes(&page) < 300);
}
