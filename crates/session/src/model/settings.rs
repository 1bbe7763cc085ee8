//! The theme, animation, sound, and the help key.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    pub motion: Motion,
    /// Whether moves and wins are heard and felt.
    pub has_sound: bool,
    /// A key with no modifier must be possible to turn off, for speech input.
    pub has_help_key: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { theme: Theme::System, motion: Motion::System, has_sound: true, has_help_key: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    System,
    On,
    Off,
}

impl Theme {
    /// Its name in storage and in the style sheets.
    pub fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

impl Motion {
    /// Its name in storage and in the style sheets.
    pub fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::On => "on",
            Self::Off => "off",
        }
    }
}

/// One setting. Each is stored alone, so that another tab's changes to the rest are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme(Theme),
    Motion(Motion),
    Sound(bool),
    HelpKey(bool),
}

impl Settings {
    pub(crate) fn change(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = theme,
            Setting::Motion(motion) => self.motion = motion,
            Setting::Sound(is_on) => self.has_sound = is_on,
            Setting::HelpKey(is_on) => self.has_help_key = is_on,
        }
    }
}
