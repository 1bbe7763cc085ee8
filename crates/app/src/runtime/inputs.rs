//! What reaches the page as a whole: keys, pastes, drops, the address and other tabs.

use super::address::AddressBar;
use super::{ADDRESS, check_date, dispatch, open_file, session};
use crate::browser::{is_framed, latin_key};
use crate::frames::after_next_paint;
use crate::scrolling;
use coincube_session::Screen;
use coincube_session::model::notice::Fault;
use coincube_session::screens::common::player::PlayerAction;
use coincube_session::screens::cube::CubeAction;
use coincube_session::screens::import::{ImportAction, is_too_long_to_edit};
use coincube_session::screens::worksheet::WorksheetAction;
use coincube_session::shell::SettingsAction;
use coincube_session::tasks::TaskProgress;
use coincube_session::{Action, Report};
use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::timers::callback::{Interval, Timeout};
use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    ClipboardEvent, DataTransfer, DragEvent, Element, Event, EventInit, EventTarget, KeyboardEvent,
    MouseEvent, Node,
};

const DATE_CHECK_MILLISECONDS: u32 = 10_000;

/// The listeners last as long as the page.
pub fn listen() {
    let on = |target: &EventTarget, name: &'static str, handle: fn(&Event)| {
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(target, name, options, handle).forget();
    };
    on(&window(), "popstate", |_| {
        dispatch(Action::Navigate(ADDRESS.with_borrow_mut(AddressBar::take)));
    });
    on(&document(), "click", follow_link);
    on(&document(), "click", open_new_tab);
    on(&window(), "online", |_| {
        if let Some(TaskProgress::Failed { retry, .. }) = session().solver_failure() {
            dispatch(retry);
        }
    });
    on(&window(), "blur", |_| dispatch(Action::Blur));
    on(&window(), "beforeprint", |_| dispatch(WorksheetAction::Printed));
    on(&window(), "beforeunload", leave);
    on(&window(), "pagehide", leave);
    // A phone may end a hidden page with no other warning.
    on(&document(), "visibilitychange", |_| dispatch(Action::Leave));
    on(&window(), "storage", |_| dispatch(Report::StorageChanged));
    on(&document(), "keydown", shortcut);
    on(&document(), "keyup", keep_focus);
    on(&document(), "dragover", Event::prevent_default);
    on(&document(), "drop", |event| {
        import(event, event.unchecked_ref::<DragEvent>().data_transfer());
    });
    on(&document(), "paste", |event| {
        import(event, event.unchecked_ref::<ClipboardEvent>().clipboard_data());
    });
    on(&document(), "visibilitychange", |_| check_date());
    Interval::new(DATE_CHECK_MILLISECONDS, check_date).forget();
    swallow_stray_clicks();
}

/// If the first click of a double click takes its control away, as in a dialog, the second was not
/// meant for whatever lay beneath.
fn swallow_stray_clicks() {
    let mut first: Option<Node> = None;
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let on_click = move |event: &Event| {
        let is_second = event.unchecked_ref::<MouseEvent>().detail() == 2;
        if is_second && first.as_ref().is_some_and(|first| !first.is_connected()) {
            event.prevent_default();
            event.stop_propagation();
        }
        first = closest(event, "button, a").map(Node::from);
    };
    EventListener::new_with_options(&window(), "click", options, on_click).forget();
}

/// The session follows links within the page itself, so that one which changes nothing adds no entry
/// to the browser's history. A click that asks for a new tab or window is left to the browser.
fn follow_link(event: &Event) {
    let click: &MouseEvent = event.unchecked_ref();
    let is_plain = !(click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key());
    let link = closest(event, "a[href^='#/']").and_then(|link| link.get_attribute("href"));
    if let Some(fragment) = link.filter(|_| is_plain && click.button() == 0) {
        event.prevent_default();
        dispatch(Action::Follow(fragment));
    }
}

/// A sandboxed frame may ignore a link to a new tab without a word, but `open` says when it fails.
fn open_new_tab(event: &Event) {
    let link = closest(event, "a[target=_blank]").filter(|_| is_framed());
    let Some(address) = link.and_then(|link| link.get_attribute("href")) else { return };
    event.prevent_default();
    match window().open_with_url(&address) {
        Ok(Some(tab)) => _ = tab.set_opener(&JsValue::NULL),
        _ => dispatch(Report::Failed(Fault::NoNewTab(address))),
    }
}

/// A title or a question that is still being typed is sent first, so that it is saved.
fn leave(_: &Event) {
    let options = EventInit::new();
    options.set_bubbles(true);
    if let Ok(Some(field)) =
        document().query_selector(":is(main, .share) :is(input[type=text], textarea):focus")
        && let Ok(change) = Event::new_with_event_init_dict("change", &options)
    {
        ADDRESS.with_borrow_mut(|bar| bar.is_frozen = true);
        let _ = field.dispatch_event(&change);
        ADDRESS.with_borrow_mut(|bar| bar.is_frozen = false);
    }
    dispatch(Action::Leave);
}

/// The nearest element around the event's target that matches `selector`.
fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

fn is_within(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

fn is_typing(event: &Event) -> bool {
    is_within(event, "textarea, input[type=text], input[type=number]")
}

fn shortcut(event: &Event) {
    let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
    if is_typing(event) || is_within(event, "dialog") {
        return;
    }
    let has_control = event.ctrl_key() || event.meta_key();
    let action = match latin_key(event).to_ascii_lowercase().as_str() {
        "?" if !has_control => SettingsAction::PressHelpKey.into(),
        "z" if has_control && !event.shift_key() => Action::Undo,
        "y" | "z" if has_control => Action::Redo,
        _ => match build_action(event).or_else(|| player_action(event).map(Into::into)) {
            Some(action) => action,
            None => return,
        },
    };
    event.prevent_default();
    dispatch(action);
}

const USES_ARROWS: &str = "[role=grid], select, input, canvas";

fn is_plain(event: &KeyboardEvent) -> bool {
    !(event.ctrl_key() || event.meta_key() || event.alt_key() || event.default_prevented())
}

/// The arrows go through the steps of building the cube.
fn build_action(event: &KeyboardEvent) -> Option<Action> {
    let Screen::Cube(cube) = &session().screen else { return None };
    let next =
        cube.next_in_build().filter(|_| is_plain(event) && !is_within(event, USES_ARROWS))?;
    match event.key().as_str() {
        "ArrowLeft" => Some(CubeAction::RemoveMove.into()),
        "ArrowRight" if !cube.is_walking_loop() => Some(next.into()),
        _ => None,
    }
}

/// The arrows and Space drive the player, unless the control in focus has a use for them.
fn player_action(event: &KeyboardEvent) -> Option<PlayerAction> {
    // Solve has the focus when the player opens, and Enter still presses these.
    const YIELDS_SPACE: &str = ".solve, .player :is(.step, ol button, input)";
    if !is_plain(event) || session().track().is_none() {
        return None;
    }
    let is_space_free = is_within(event, YIELDS_SPACE)
        || !is_within(event, "[role=grid], button, summary, select, input");
    match event.key().as_str() {
        "ArrowLeft" if !is_within(event, USES_ARROWS) => Some(PlayerAction::Previous),
        "ArrowRight" if !is_within(event, USES_ARROWS) => Some(PlayerAction::Next),
        " " if is_space_free && session().context.controls.player.is_playing => {
            Some(PlayerAction::Pause)
        }
        " " if is_space_free => Some(PlayerAction::Play),
        _ => None,
    }
}

/// When a key removes the control that had the focus, the focus goes to the board, or else the
/// first control of the screen, and not back to the top of the page.
fn keep_focus(event: &Event) {
    let key = event.dyn_ref::<KeyboardEvent>().map(KeyboardEvent::key);
    if matches!(key.as_deref(), Some("Enter" | " ")) {
        // Space presses a button only after this event.
        Timeout::new(0, rescue_focus).forget();
        // A panel may lose the control a frame later.
        after_next_paint(|| after_next_paint(rescue_focus));
    }
}

fn rescue_focus() {
    let document = document();
    let is_on_body = document.active_element().is_some_and(|active| active.tag_name() == "BODY");
    if is_on_body
        && document.has_focus().unwrap_or(false)
        && let Ok(Some(next)) =
            document.query_selector("main [role=gridcell][tabindex='0'], .panel button")
    {
        scrolling::focus(next.unchecked_ref());
    }
}

fn import(event: &Event, data: Option<DataTransfer>) {
    let Some(data) = data else { return };
    let text = data.get_data("text/plain").unwrap_or_default();
    // Spreadsheets put a picture on the clipboard beside their text.
    let prefers_file = text.is_empty() || event.type_() == "drop";
    match data.files().and_then(|files| files.get(0)) {
        Some(file) if prefers_file => open_file(file),
        _ if text.is_empty() || (is_typing(event) && !would_swamp_board_text(event, &text)) => {
            return;
        }
        _ => dispatch(ImportAction::Paste(text)),
    }
    event.prevent_default();
}

/// A text that long replaces the one in the box, without being laid out in it.
fn would_swamp_board_text(event: &Event, text: &str) -> bool {
    is_within(event, "textarea.board-text") && is_too_long_to_edit(text)
}
