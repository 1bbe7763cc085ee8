//! The settings, and their record.

use crate::page::{Disk, Page};
use coincube_session::model::settings::{Motion, Setting, Theme};
use coincube_session::shell::SettingsAction;
use coincube_session::{Action, Dialog};

#[test]
fn a_setting_is_stored_beside_those_of_another_tab() {
    let mut page = Page::open("");
    page.disk = Disk::with(&[("coincube.settings", "v=1&motion=off")]);
    page.act(SettingsAction::Change(Setting::Theme(Theme::Dark)));
    page.reload();
    assert_eq!(page.session.context.settings.theme, Theme::Dark);
    assert_eq!(page.session.context.settings.motion, Motion::Off);
}

#[test]
fn settings_from_a_newer_release_are_left_alone() {
    let newer = "v=2&theme=sepia";
    let mut page = Page::open_with("", Disk::with(&[("coincube.settings", newer)]));
    page.act(SettingsAction::Open);
    page.act(SettingsAction::Change(Setting::Theme(Theme::Dark)));
    assert_eq!(page.disk.items["coincube.settings"], newer);
    assert!(matches!(page.session.dialog, Some(Dialog::Settings(Some(_)))));
}

#[test]
fn the_help_key_can_be_turned_off() {
    let mut page = Page::open("");
    page.act(SettingsAction::PressHelpKey);
    assert!(matches!(page.session.dialog, Some(Dialog::Settings(None))));
    page.act(SettingsAction::Change(Setting::HelpKey(false)));
    page.act(Action::CloseDialog);
    page.act(SettingsAction::PressHelpKey);
    assert!(page.session.dialog.is_none());
}
