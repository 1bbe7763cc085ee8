//! Theme, animation, and the list of shortcuts.

use super::{frame, use_dialog};
use crate::browser::storage;
use crate::widgets::{alert, checkbox, segmented};
use gloo::utils::document_element;
use yew::prelude::*;

const RECORD: &str = "settings";
const THEMES: [&str; 3] = ["system", "light", "dark"];
const MOTIONS: [&str; 3] = ["system", "on", "off"];

const SHORTCUTS: [(&str, &str); 9] = [
    ("Arrows", "Move between coins. Home, End, Page Up and Page Down go to the edges."),
    ("H V D U", "Play the horizontal, vertical, downhill or uphill line centred on the coin"),
    ("Enter, Space", "Pick the coin, or play it where a coin has one move"),
    ("Esc", "Drop the picked coins"),
    ("Ctrl+Z, Ctrl+Y", "Undo and redo"),
    ("Ctrl+V", "Paste a board"),
    ("Arrows on a cube", "Turn it. With Shift, turn it through the fourth dimension."),
    ("+ − 0 on a cube", "Zoom in, zoom out, reset"),
    ("?", "Show this list"),
];

#[derive(Clone, Copy, PartialEq)]
pub struct Preferences {
    theme: usize,
    motion: usize,
    /// A key with no modifier must be possible to turn off, for speech input.
    pub has_help_key: bool,
}

impl Preferences {
    pub fn load() -> Self {
        let stored = storage::load(RECORD);
        let choice =
            |name: &str, options: &[&str]| stored.choice(name, options).ok().flatten().unwrap_or(0);
        Self {
            theme: choice("theme", &THEMES),
            motion: choice("motion", &MOTIONS),
            has_help_key: stored.get("help-key") != Some("off"),
        }
    }

    pub fn apply(self) {
        let _ = document_element().set_attribute("data-theme", THEMES[self.theme]);
        let _ = document_element().set_attribute("data-motion", MOTIONS[self.motion]);
    }
}

#[derive(PartialEq, Properties)]
pub struct PreferencesProps {
    pub on_close: Callback<()>,
}

#[function_component]
pub fn PreferencesDialog(props: &PreferencesProps) -> Html {
    let (dialog, state) = (use_dialog(), use_state(|| (Preferences::load(), None::<String>)));
    let (now, problem) = (*state).clone();
    let change =
        Callback::from(move |(next, name, value): (Preferences, &'static str, &'static str)| {
            next.apply();
            state.set((
                next,
                storage::amend(RECORD, &|stored| stored.with(name, value))
                    .err()
                    .map(|problem| problem.to_string()),
            ));
        });
    let on_theme =
        change.reform(move |theme: usize| (Preferences { theme, ..now }, "theme", THEMES[theme]));
    let on_motion = change
        .reform(move |motion: usize| (Preferences { motion, ..now }, "motion", MOTIONS[motion]));
    let on_key = change.reform(move |has_help_key: bool| {
        (Preferences { has_help_key, ..now }, "help-key", if has_help_key { "on" } else { "off" })
    });
    let content = html! {
        <>
            <div class="row">
                <div class="field"><span>{ "Theme" }</span>{ segmented("Theme", &["System", "Light", "Dark"], Some(now.theme), on_theme) }</div>
                <div class="field"><span>{ "Animation" }</span>{ segmented("Animation", &["System", "On", "Off"], Some(now.motion), on_motion) }</div>
            </div>
            { problem.as_deref().map(alert).unwrap_or_default() }
            <h3>{ "Keyboard shortcuts" }</h3>
            <dl class="shortcuts">{ for SHORTCUTS.map(|(keys, effect)| html! { <><dt><kbd>{ keys }</kbd></dt><dd>{ effect }</dd></> }) }</dl>
            { checkbox("Let ? open this list", now.has_help_key, on_key) }
        </>
    };
    frame("Settings and shortcuts", &dialog, &props.on_close, content)
}
