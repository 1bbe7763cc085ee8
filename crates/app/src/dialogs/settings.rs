//! Theme, animation, sound, and the list of shortcuts.

use crate::runtime::sender;
use crate::widgets::{Choice, alert, checkbox, optional, segmented};
use coincube_session::model::notice::Fault;
use coincube_session::model::settings::{Motion, Setting, Settings, Theme};
use coincube_session::shell::SettingsAction;
use yew::prelude::*;

const THEMES: [(&str, Theme); 3] =
    [("System", Theme::System), ("Light", Theme::Light), ("Dark", Theme::Dark)];
const MOTIONS: [(&str, Motion); 3] =
    [("System", Motion::System), ("On", Motion::On), ("Off", Motion::Off)];

const SHORTCUTS: [(&str, &str); 12] = [
    ("Arrows", "Move between coins. Home, End, Page Up and Page Down go to the edges."),
    ("Ctrl+Home, Ctrl+End", "Go to the first coin, or the last"),
    ("H V D U", "Play the horizontal, vertical, downhill or uphill line centred on the coin"),
    ("A B C …", "Play that move of the coin, where a pattern or a list gives it several"),
    ("Enter, Space", "Pick the coin, or play it where a coin has one move"),
    ("Esc", "Drop the picked coins"),
    ("Ctrl+Z, Ctrl+Y", "Undo and redo"),
    ("Ctrl+V", "Paste a board or a link"),
    ("Left, Right, Space", "Away from the board, step through a solution, and play or pause it"),
    (
        "Arrows on a cube",
        "Turn it. With Alt, slide it. With Shift, turn it through the fourth dimension.",
    ),
    ("+ − M 0 on a cube", "Zoom in, zoom out, zoom to the marker, reset"),
    ("?", "Show this list"),
];

pub fn view(settings: Settings, fault: Option<&Fault>) -> Html {
    let themes = THEMES.map(|(label, theme)| {
        Choice::new(label, theme == settings.theme, SettingsAction::Change(Setting::Theme(theme)))
    });
    let motions = MOTIONS.map(|(label, motion)| {
        let change = SettingsAction::Change(Setting::Motion(motion));
        Choice::new(label, motion == settings.motion, change)
    });
    let on_help_key = sender(|is_on| SettingsAction::Change(Setting::HelpKey(is_on)));
    let shortcut = |(keys, effect): (&str, &str)| {
        html! { <><dt><kbd>{ keys }</kbd></dt><dd>{ effect }</dd></> }
    };
    html! {
        <>
            <div class="row">
                { setting("Theme", themes.to_vec()) }
                { setting("Animation", motions.to_vec()) }
            </div>
            { sound_switch(settings) }
            { optional(fault.map(alert)) }
            <h3>{ "Keyboard shortcuts" }</h3>
            <dl class="shortcuts">{ for SHORTCUTS.map(shortcut) }</dl>
            { checkbox("Let ? open this list", settings.has_help_key, on_help_key) }
        </>
    }
}

pub fn sound_switch(settings: Settings) -> Html {
    let on_change = sender(|is_on| SettingsAction::Change(Setting::Sound(is_on)));
    checkbox("Sound and vibration", settings.has_sound, on_change)
}

fn setting(label: &'static str, choices: Vec<Choice>) -> Html {
    html! { <div class="field"><span>{ label }</span>{ segmented(label, choices) }</div> }
}
