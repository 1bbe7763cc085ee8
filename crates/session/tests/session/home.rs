//! Home, the game screen's menu, and its sounds.

use crate::page::Page;
use coincube_session::model::ScreenName;
use coincube_session::model::settings::Setting;
use coincube_session::screens::common::Cue;
use coincube_session::screens::play::{DailyAction, PlayAction, SolveAction, WinAction};
use coincube_session::shell::SettingsAction;
use coincube_session::{Action, Dialog};

#[test]
fn a_first_visitor_plays_level_one_on_home_and_goes_on_in_play() {
    for address in ["", "#/"] {
        let mut page = Page::open(address);
        assert_eq!((page.screen(), page.game().title()), (ScreenName::Home, "First turn"));
        assert!(page.disk.items.is_empty(), "to look stores nothing");
        page.win_on_par();
        page.act(Action::Blur);
        page.reload();
        assert_eq!((page.screen(), page.address()), (ScreenName::Home, "#/"));
        page.says("Solved");
        assert!(page.link().starts_with("#/play?board="));
        page.act(WinAction::Next);
        assert_eq!((page.screen(), page.game().title()), (ScreenName::Play, "Slant"));
        page.back();
        assert_eq!((page.screen(), page.game().title()), (ScreenName::Home, "First turn"));
    }
}

#[test]
fn a_returning_visitor_has_the_game_in_hand_or_else_the_next_level() {
    let mut page = Page::open("#/play?board=TTTT/HHHH/HHHH/HHHH");
    page.play("Hb1");
    page.restart_at_home();
    assert_eq!((page.screen(), page.played().as_str()), (ScreenName::Home, "Hb1"));
    page.win_on_par();
    page.restart_at_home();
    assert_eq!(page.game().title(), "First turn");
    page.follow("#/play");
    page.says("Solved");
}

#[test]
fn home_offers_the_place_where_the_user_last_worked() {
    let mut page = Page::open("#/null-sets?task=4x4");
    page.restart_at_home();
    page.restart_at_home();
    assert_eq!(page.session.last_place(), Some(ScreenName::Challenge));
    page.act(Action::CarryOn);
    assert_eq!(page.screen(), ScreenName::Challenge);
    page.follow("#/");
    page.play("Hb1");
    assert_eq!(page.session.last_place(), None);
}

#[test]
fn the_picture_of_todays_puzzle_is_the_puzzle_that_it_opens() {
    let mut page = Page::open("");
    let pictured = page.play_screen().todays_puzzle().unwrap();
    page.act(DailyAction::Today);
    assert_eq!((page.screen(), page.game().start()), (ScreenName::Play, &pictured));
    page.back();
    assert_eq!(page.screen(), ScreenName::Home);
}

#[test]
fn the_door_to_the_levels_opens_their_map() {
    let mut page = Page::open("");
    page.follow("#/play?view=levels");
    assert!(matches!(page.session.dialog, Some(Dialog::Levels)));
    page.open_level(2);
    assert!(page.session.dialog.is_none() && page.screen() == ScreenName::Play);
}

#[test]
fn a_choice_puts_the_menu_away_and_a_setting_does_not() {
    let mut page = Page::open("#/play");
    page.act(PlayAction::ShowMenu);
    page.act(SettingsAction::Change(Setting::Sound(false)));
    assert!(matches!(page.session.dialog, Some(Dialog::Menu)));
    page.act(SolveAction::Ask);
    assert!(page.session.dialog.is_none() && page.position().is_some());
}

#[test]
fn moves_and_wins_sound_until_they_are_switched_off_and_never_in_an_embed() {
    let mut page = Page::open("");
    page.win_on_par();
    assert_eq!(std::mem::take(&mut page.cues), [Cue::Move, Cue::Win]);
    page.act(SettingsAction::Change(Setting::Sound(false)));
    page.restart_at_home();
    page.win_on_par();
    assert_eq!(
        (&page.cues[..], &*page.disk.items["coincube.settings"]),
        (&[][..], "v=1&sound=off")
    );

    let mut embed = Page::open("#/play?board=TTT&embed=1");
    embed.win_on_par();
    assert_eq!(embed.cues, []);
}
