//! The record of the settings.

use super::Store;
use crate::model::notice::Fault;
use crate::model::settings::{Motion, Setting, Settings, Theme};
use coincube_formats::Params;

pub(super) const KEY: &str = "coincube.settings";

impl Store {
    /// A record that cannot be read gives the defaults.
    pub(crate) fn settings(&self) -> Settings {
        let record = self.get(KEY).and_then(|text| Params::parse(text).ok()).unwrap_or_default();
        let is_theme = |theme: &Theme| record.get("theme") == Some(theme.name());
        let is_motion = |motion: &Motion| record.get("motion") == Some(motion.name());
        Settings {
            theme: [Theme::Light, Theme::Dark].into_iter().find(is_theme).unwrap_or(Theme::System),
            motion: [Motion::On, Motion::Off].into_iter().find(is_motion).unwrap_or(Motion::System),
            has_sound: record.get("sound") != Some("off"),
            has_help_key: record.get("help-key") != Some("off"),
        }
    }

    /// A record from a newer release is left alone.
    pub(crate) fn save_setting(&mut self, setting: Setting) -> Result<(), Fault> {
        let (name, value) = match setting {
            Setting::Theme(theme) => ("theme", theme.name()),
            Setting::Motion(motion) => ("motion", motion.name()),
            Setting::Sound(true) => ("sound", "on"),
            Setting::Sound(false) => ("sound", "off"),
            Setting::HelpKey(true) => ("help-key", "on"),
            Setting::HelpKey(false) => ("help-key", "off"),
        };
        let record =
            self.get(KEY).map_or_else(|| Ok(Params::versioned()), |text| Params::parse(text));
        let record = record.map_err(|problem| Fault::RecordUnreadable(problem.to_string()))?;
        self.set(KEY, record.with(name, value).to_string());
        Ok(())
    }
}
