//! Buttons.

use super::icons::Icon;
use crate::runtime::{open_file, presses};
use coincube_session::{Action, Session};
use web_sys::HtmlInputElement;
use yew::html::IntoPropValue;
use yew::prelude::*;

/// A button, which turns into `Html` where it is placed.
pub struct Button {
    class: &'static str,
    content: Html,
    press: Callback<MouseEvent>,
    /// Replaces the content as its name.
    label: Option<AttrValue>,
    warning: Option<&'static str>,
    is_down: Option<bool>,
    is_enabled: bool,
}

pub fn button(label: impl Into<AttrValue>, action: impl Into<Action>) -> Button {
    Button::new("button", Html::from(label.into()), presses(action))
}

pub fn icon_button(label: impl Into<AttrValue>, icon: Icon, action: impl Into<Action>) -> Button {
    Button::icon(label, icon, presses(action))
}

/// A button with its name under its icon.
pub fn tool(name: &'static str, icon: Icon, action: impl Into<Action>) -> Button {
    Button::new("button tool", html! { <>{ icon.view() }<span>{ name }</span></> }, presses(action))
}

pub fn menu_button(action: impl Into<Action>) -> Button {
    let content = html! { <>{ Icon::Menu.view() }<span>{ "Menu" }</span></> };
    Button::new("button to-menu", content, presses(action)).labelled("Menu")
}

impl Button {
    pub fn new(class: &'static str, content: Html, press: Callback<MouseEvent>) -> Self {
        Self { class, content, press, label: None, warning: None, is_down: None, is_enabled: true }
    }

    pub fn icon(label: impl Into<AttrValue>, icon: Icon, press: Callback<MouseEvent>) -> Self {
        Self::new("button square", icon.view(), press).labelled(label)
    }

    /// The one prominent button of a screen.
    pub fn primary(self) -> Self {
        self.primary_if(true)
    }

    pub fn primary_if(self, is_primary: bool) -> Self {
        if is_primary { Self { class: "button primary", ..self } } else { self }
    }

    /// Gives it other classes than a button's own.
    pub fn styled(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn labelled(self, label: impl Into<AttrValue>) -> Self {
        Self { label: Some(label.into()), ..self }
    }

    /// Says, on a second line, what a press will cost. That is no part of its name.
    pub fn warning_if(self, applies: bool, warning: &'static str) -> Self {
        Self { warning: applies.then_some(warning), ..self }
    }

    /// Makes it a button that stays down.
    pub fn down(self, is_down: bool) -> Self {
        Self { is_down: Some(is_down), ..self }
    }

    /// A greyed button keeps the keyboard's focus, and still sends its action. The page may be a
    /// step behind, so it is for the session to say whether there is anything to do.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }
}

impl From<Button> for Html {
    fn from(button: Button) -> Self {
        html! {
            <button
                type="button"
                class={classes!(button.class, button.warning.map(|_| "warns"))}
                aria-description={button.warning}
                aria-label={button.label.clone()}
                title={button.label}
                aria-disabled={(!button.is_enabled).then_some("true")}
                aria-pressed={button.is_down.map(|is_down| is_down.to_string())}
                onclick={button.press}
            >
                { button.content }
                if let Some(warning) = button.warning {
                    <small aria-hidden="true">{ warning }</small>
                }
            </button>
        }
    }
}

/// `html!` asks for this where a button is an element's only child.
impl IntoPropValue<Html> for Button {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}

/// Opens the import dialog on a file.
pub fn file_button(label: &'static str) -> Html {
    let onchange = |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            open_file(file);
        }
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
    };
    html! {
        <label class="button">{ label }<input class="unseen" type="file" {onchange} /></label>
    }
}

pub fn undo_redo(session: &Session) -> Html {
    html! {
        <>
            { icon_button("Undo", Icon::Undo, Action::Undo).enabled(session.can_undo()) }
            { icon_button("Redo", Icon::Redo, Action::Redo).enabled(session.can_redo()) }
        </>
    }
}
