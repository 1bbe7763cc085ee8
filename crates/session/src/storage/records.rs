//! The small records: settings, the place and the tour's progress.

use super::device::{Device, Storage};
use crate::formats::Params;
use crate::notice::Fault;
use crate::settings::{Motion, Setting, Settings, Theme};

const SETTINGS: &str = "coincube.settings";
pub(super) const PLACE: &str = "coincube.place";
const LEARN: &str = "coincube.learn";

/// A record that cannot be read counts as empty.
pub(super) fn read(storage: &dyn Storage, key: &str) -> Params {
    storage.get(key).and_then(|text| Params::parse(&text).ok()).unwrap_or_default()
}

/// Sets one value of a record as it is stored now. A record from a newer release is left alone.
pub(super) fn amend(
    storage: &mut dyn Storage,
    key: &str,
    name: &str,
    value: &str,
) -> Result<(), Fault> {
    let record = match storage.get(key) {
        Some(text) => {
            Params::parse(&text).map_err(|problem| Fault::RecordUnreadable(problem.to_string()))?
        }
        None => Params::versioned(),
    };
    storage.set(key, &record.with(name, value).to_string())
}

pub(super) fn read_settings(storage: &dyn Storage) -> Settings {
    let record = read(storage, SETTINGS);
    let is_theme = |theme: &Theme| record.get("theme") == Some(theme.name());
    let is_motion = |motion: &Motion| record.get("motion") == Some(motion.name());
    Settings {
        theme: [Theme::Light, Theme::Dark].into_iter().find(is_theme).unwrap_or(Theme::System),
        motion: [Motion::On, Motion::Off].into_iter().find(is_motion).unwrap_or(Motion::System),
        has_help_key: record.get("help-key") != Some("off"),
    }
}

pub(super) fn save_setting(storage: &mut dyn Storage, setting: Setting) -> Result<(), Fault> {
    let (name, value) = match setting {
        Setting::Theme(theme) => ("theme", theme.name()),
        Setting::Motion(motion) => ("motion", motion.name()),
        Setting::HelpKey(true) => ("help-key", "on"),
        Setting::HelpKey(false) => ("help-key", "off"),
    };
    amend(storage, SETTINGS, name, value)
}

/// From 0. They are stored from 1, as the screen numbers them.
pub(super) fn read_finished_chapters(storage: &dyn Storage) -> Vec<usize> {
    let record = read(storage, LEARN);
    let numbers = record.text("done").split('.').filter_map(|text| text.parse::<usize>().ok());
    numbers.filter_map(|number| number.checked_sub(1)).collect()
}

pub(super) fn finish_chapter(storage: &mut dyn Storage, chapter: usize) -> Result<(), Fault> {
    if read_finished_chapters(storage).contains(&chapter) {
        return Ok(());
    }
    let done = format!("{}.{}", read(storage, LEARN).text("done"), chapter + 1);
    amend(storage, LEARN, "done", done.trim_start_matches('.'))
}

/// The place is no work of the user's, so the last tab to move decides it.
pub(super) fn save_place(device: &mut Device, record: &str) {
    for storage in [&mut *device.shared, &mut *device.tab] {
        let is_newer = storage.get(PLACE).is_some_and(|stored| Params::parse(&stored).is_err());
        if !is_newer {
            let _ = storage.set(PLACE, record);
        }
    }
}

/// Adds what `other` has done to the progress that is stored, and its settings where none is chosen.
pub(super) fn merge(storage: &mut dyn Storage, other: &dyn Storage) -> Result<(), Fault> {
    for chapter in read_finished_chapters(other) {
        finish_chapter(storage, chapter)?;
    }
    let chosen = read(storage, SETTINGS);
    for (name, value) in read(other, SETTINGS).pairs() {
        if chosen.get(name).is_none() {
            amend(storage, SETTINGS, name, value)?;
        }
    }
    Ok(())
}
