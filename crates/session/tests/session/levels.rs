//! Playing the levels, and the stars that are kept for them.

use crate::claims::follow_hints;
use crate::page::{Disk, Page, level_called};
use coincube_session::model::scores::Scored;
use coincube_session::model::{HelpSeen, calendar, levels};
use coincube_session::screens::common::player::PlayerAction;
use coincube_session::screens::play::{NewGameAction, PlayAction, SolveAction, WinAction};
use coincube_session::{Action, Dialog};

fn at_level(number: usize) -> Page {
    let mut page = Page::open("");
    page.open_level(number);
    page
}

fn stars(page: &Page, number: usize) -> usize {
    page.progress().scores.stars(Scored::Level(&levels::all()[number - 1]))
}

#[test]
fn a_first_visit_starts_in_level_one_and_a_later_one_where_it_stopped() {
    let mut page = Page::open("");
    page.says("Drag across three tails");
    page.win_on_par();
    page.act(WinAction::Next);
    page.play("Va2");
    let stopped = page.game().clone();
    page.restart();
    assert_eq!(page.play_screen().level().unwrap().number, 2);
    assert_eq!((page.game(), stars(&page, 1), stars(&page, 2)), (&stopped, 3, 0));
}

#[test]
fn stars_are_for_a_solution_for_coming_near_and_for_par_unaided() {
    for (detour, expected) in [("Va2 Va2 Vb2 Vb2", 1), ("Va2 Va2", 2), ("", 3)] {
        let mut page = at_level(1);
        page.play(detour);
        page.win_on_par();
        assert_eq!(stars(&page, 1), expected);
    }
    let mut page = at_level(3);
    follow_hints(&mut page);
    assert_eq!(stars(&page, 3), 2);
    page.act(WinAction::TryForPar);
    page.win_on_par();
    assert_eq!(stars(&page, 3), 3);
}

#[test]
fn a_worse_win_takes_no_star_away() {
    let mut page = at_level(1);
    page.win_on_par();
    page.act(PlayAction::Restart);
    page.play("Va2 Va2");
    page.win_on_par();
    page.restart();
    assert_eq!(stars(&page, 1), 3);
}

#[test]
fn a_friends_win_in_a_link_earns_nothing() {
    let page = Page::open("#/play?board=TTTH/HHHH/HTTT&moves=Hb1.Hc3&title=First+turn");
    page.says("Solved");
    assert_eq!(stars(&page, 1), 0);
}

#[test]
fn an_unfinished_level_is_taken_up_where_it_was_left() {
    let mut page = at_level(3);
    page.play("Va2");
    page.act(PlayAction::ShowLevels);
    page.open_level(20);
    assert!(page.session.dialog.is_none());
    page.open_level(3);
    assert_eq!(page.game().played().len(), 1);
}

#[test]
fn the_last_level_leads_to_the_map() {
    let mut page = at_level(levels::all().len());
    page.win_on_par();
    page.act(WinAction::Next);
    assert!(matches!(page.session.dialog, Some(Dialog::Levels)));
}

#[test]
fn free_play_takes_neither_a_levels_shape_nor_its_name() {
    let mut page = at_level(level_called("Three places").number);
    page.act(NewGameAction::Make);
    assert_eq!((page.coins().rows(), page.coins().columns(), page.game().title()), (4, 4, ""));
    page.back();
    assert_eq!(page.board(), "THHT");
}

#[test]
fn stored_scores_go_by_the_puzzle_and_those_of_a_changed_level_are_kept() {
    let items: Vec<(&str, &str)> = include_str!("../fixtures/scores-1.txt")
        .lines()
        .map(|line| line.split_once(' ').unwrap())
        .collect();
    let mut page = Page::open_with("", Disk::with(&items));
    assert_eq!((stars(&page, 1), page.progress().scores.stars_in(levels::all())), (3, 3));
    assert_eq!(page.progress().scores.stars(Scored::Daily(calendar::date(2027, 1, 2).unwrap())), 2);
    page.open_level(2);
    page.win_on_par();
    assert!(items.iter().all(|(key, text)| page.disk.items[*key] == *text));
}

#[test]
fn a_score_from_a_newer_release_is_left_alone() {
    let key = "coincube.score.level.board=TTTH/HHHH/HTTT&rule=triple&goal=heads";
    let mut page = Page::open_with("", Disk::with(&[(key, "v=2&medal=gold")]));
    page.win_on_par();
    assert_eq!(page.disk.items[key], "v=2&medal=gold");
}

#[test]
fn an_import_and_another_tab_keep_the_better_of_each_score() {
    let mut there = at_level(1);
    there.win_on_par();
    there.open_level(2);
    follow_hints(&mut there);
    let export = there.export();

    let mut here = at_level(1);
    follow_hints(&mut here);
    here.open_level(2);
    here.win_on_par();
    here.import(&export);
    here.restart();
    assert_eq!([stars(&here, 1), stars(&here, 2)], [3, 3]);
    there.sync_from(&mut here);
    assert_eq!(stars(&there, 2), 3);
}

#[test]
fn following_solve_earns_one_star_even_after_a_reload() {
    let mut page = at_level(3);
    page.act(SolveAction::Ask);
    page.act(PlayerAction::Seek(3));
    page.reload();
    page.says("Solved");
    assert_eq!(stars(&page, 3), 1);
}

#[test]
fn back_leads_to_the_level_before_and_undo_does_not() {
    let mut page = at_level(3);
    page.play("Va2");
    page.open_level(9);
    page.back();
    assert_eq!((page.game().title(), page.game().played().len()), ("Kite", 1));
    page.open_level(9);
    page.act(Action::Undo);
    assert_eq!(page.play_screen().level().unwrap().number, 9);
}

#[test]
fn a_won_level_reopens_as_won_and_restart_clears_its_help() {
    let mut page = at_level(3);
    follow_hints(&mut page);
    page.act(WinAction::Next);
    page.restart();
    page.open_level(3);
    page.says("with the solver’s help");
    page.act(PlayAction::Restart);
    assert!(!page.session.can_undo(), "Undo would bring the win back without its help");
    page.restart();
    assert_eq!(page.help_seen(), HelpSeen::Nothing);
}
