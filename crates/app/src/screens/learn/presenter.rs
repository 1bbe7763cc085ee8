//! The presenter's full screen, keys and buttons.

use crate::full_screen::FullScreen;
use crate::runtime::{dispatch, sends};
use crate::widgets::{Button, Icon, button, icon_button};
use coincube_session::screens::learn::{Learn, LearnAction, PresenterAction};
use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, document_element};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;
use yew::prelude::*;

pub fn start_button(label: &'static str, action: PresenterAction) -> Button {
    button(label, LearnAction::Present(action)).styled("button present")
}

pub fn controls(learn: &Learn) -> Html {
    let attempt = learn.attempt();
    let is_last =
        learn.presenter.as_ref().is_none_or(|presenter| presenter.after(attempt.at).is_none());
    let (label, action) = match learn.is_revealed() {
        true if is_last => ("Finish", PresenterAction::Stop),
        true => ("Next →", PresenterAction::Forward),
        false if attempt.awaits_guess() && attempt.has_task() => {
            ("Try it →", PresenterAction::Forward)
        }
        false if attempt.diagram.judge().is_done => ("Explain →", PresenterAction::Forward),
        false => ("Show one more →", PresenterAction::Forward),
    };
    html! {
        <>
            { icon_button("Back", Icon::Left, LearnAction::Present(PresenterAction::Backward)) }
            { button(label, LearnAction::Present(action)).primary() }
            { icon_button("Stop presenting", Icon::Close, LearnAction::Present(PresenterAction::Stop)) }
            <Presentation />
        </>
    }
}

/// It draws nothing, and holds the screen and the arrow keys for as long as it is on the page.
#[function_component]
fn Presentation() -> Html {
    use_effect_with((), |()| {
        let stop = sends(LearnAction::Present(PresenterAction::Stop));
        let full_screen = FullScreen::enter(&document_element(), stop);
        // Before a board or a cube that has the focus can take them.
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let keys = EventListener::new_with_options(&document(), "keydown", options, press);
        move || drop((full_screen, keys))
    });
    Html::default()
}

/// A clicker sends the page keys. With Shift, a key goes to the diagram instead.
fn press(event: &Event) {
    let event: &KeyboardEvent = event.unchecked_ref();
    let is_plain = !(event.shift_key() || event.alt_key() || event.ctrl_key() || event.meta_key());
    let action = match event.key().as_str() {
        "ArrowRight" | "PageDown" if is_plain => PresenterAction::Forward,
        "ArrowLeft" | "PageUp" if is_plain => PresenterAction::Backward,
        _ => return,
    };
    event.prevent_default();
    event.stop_propagation();
    // A key that is held a moment too long must not give the answer away.
    if !event.repeat() {
        dispatch(LearnAction::Present(action));
    }
}
