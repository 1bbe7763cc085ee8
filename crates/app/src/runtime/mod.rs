//! Holds the session, applies actions to it, and performs the effects. Nothing else does.
//!
//! An action is applied at once, inside the event that sends it, and Yew draws when it can. So on
//! a slow device quick inputs keep their order, and each meets the state that the last one left.

mod address;
mod clipboard;
mod files;
mod inputs;
mod sound;
mod storage;
mod workers;

pub use files::open_file;

use crate::browser;
use crate::frames::after_next_paint;
use address::AddressBar;
use coincube_session::model::settings::Settings;
use coincube_session::model::{Date, calendar};
use coincube_session::tasks::JobRequest;
use coincube_session::{Action, Clock, Effect, Report, Session, Startup, update};
use gloo::timers::callback::Timeout;
use gloo::utils::{document_element, window};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use workers::Workers;
use yew::{Callback, MouseEvent};

thread_local! {
    static SESSION: RefCell<Rc<Session>> = RefCell::new(Rc::new(Session::new(random_number())));
    static REDRAW: RefCell<Callback<()>> = RefCell::default();
    static ADDRESS: RefCell<AddressBar> = RefCell::default();
    static IS_PRINT_DUE: Cell<bool> = const { Cell::new(false) };
    static WORKERS: RefCell<Workers> = RefCell::default();
}

/// Reads the address and storage into the session, and listens to the page.
pub fn start() {
    let startup = Startup {
        site: address::site(),
        address: ADDRESS.with_borrow_mut(AddressBar::take),
        is_framed: browser::is_framed(),
        platform: storage::platform(),
        stored: storage::read(),
    };
    dispatch(Action::Start(Box::new(startup)));
    inputs::listen();
}

/// The session as it is now. It must not be kept, since actions wait while anything holds it.
pub fn session() -> Rc<Session> {
    SESSION.with_borrow(Rc::clone)
}

/// `redraw` will be called after every action.
pub fn subscribe(redraw: Callback<()>) {
    REDRAW.set(redraw);
}

/// The solver's download waits for this, so that it never delays the first screen.
pub fn first_screen_is_up() {
    after_next_paint(|| WORKERS.with_borrow_mut(Workers::open));
}

/// The page shows the session as it is now.
pub fn drawn() {
    if IS_PRINT_DUE.take() {
        // Printing blocks, and Yew must first finish what it is doing.
        Timeout::new(0, || _ = window().print()).forget();
    }
}

pub fn dispatch(action: impl Into<Action>) {
    apply(action.into());
}

/// A callback that sends the action that it makes of its argument.
pub fn sender<T: 'static, A: Into<Action>>(make: impl Fn(T) -> A + 'static) -> Callback<T> {
    Callback::from(move |value| dispatch(make(value)))
}

/// A callback that always sends `action`.
pub fn sends<T: 'static>(action: impl Into<Action>) -> Callback<T> {
    let action = action.into();
    Callback::from(move |_| apply(action.clone()))
}

/// A button's callback. It tells the session when a click is the second of a double click.
pub fn presses(action: impl Into<Action>) -> Callback<MouseEvent> {
    let action = action.into();
    Callback::from(move |event: MouseEvent| match event.detail() {
        2 => apply(Action::SecondClick(Box::new(action.clone()))),
        _ => apply(action.clone()),
    })
}

fn apply(action: Action) {
    // Code that is reading the session has set off an event. The action waits until it has finished.
    if SESSION.with_borrow(Rc::strong_count) > 1 {
        Timeout::new(0, || apply(action)).forget();
        return;
    }
    let clock = Clock { milliseconds: js_sys::Date::now() as u64, today: today() };
    let effects = SESSION.with_borrow_mut(|session| {
        update(Rc::get_mut(session).expect("nothing else holds the session"), action, clock)
    });
    // Every effect is performed before any result is reported, so that their order holds.
    let reports: Vec<Report> = effects.into_iter().filter_map(perform).collect();
    for report in reports {
        dispatch(report);
    }
    REDRAW.with_borrow(Callback::clone).emit(());
}

/// Returns the result, where there is one at once. Others are dispatched when they come.
fn perform(effect: Effect) -> Option<Report> {
    match effect {
        Effect::Job(request) => WORKERS.with_borrow_mut(|workers| match request {
            JobRequest::Start(call) => workers.start(*call),
            JobRequest::Free(ticket) => workers.free(ticket),
            JobRequest::Cancel(ticket) => workers.cancel(ticket),
        }),
        Effect::Wait { milliseconds: 0, timer } => {
            after_next_paint(move || dispatch(Report::Timer(timer)))
        }
        Effect::Wait { milliseconds, timer } => {
            Timeout::new(milliseconds, move || dispatch(Report::Timer(timer))).forget();
        }
        Effect::Storage(request) => return Some(Report::Storage(storage::run(request))),
        Effect::AskToPersist => storage::ask_to_persist(),
        Effect::CheckPersistence => storage::check_persistence(),
        Effect::ReplaceAddress(address) => ADDRESS.with_borrow_mut(|bar| bar.replace(address)),
        Effect::PushAddress(address) => ADDRESS.with_borrow_mut(|bar| bar.push(&address)),
        Effect::GoInHistory(entries) => ADDRESS.with_borrow_mut(|bar| bar.go(entries)),
        Effect::ApplySettings(settings) => apply_settings(settings),
        Effect::Copy { clip, text } => clipboard::copy(clip, text),
        Effect::Send { clip, text } => clipboard::send(clip, text),
        // To wake the audio takes longer than to paint a move.
        Effect::Cue(cue) => after_next_paint(move || sound::play(cue)),
        Effect::SaveText { file_name, text } => files::save_text(file_name, &text),
        Effect::SaveFigure(figure) => files::save_figure(*figure),
        Effect::Reload => _ = window().location().reload(),
        Effect::Print => IS_PRINT_DUE.set(true),
    }
    None
}

fn apply_settings(settings: Settings) {
    let _ = document_element().set_attribute("data-theme", settings.theme.name());
    let _ = document_element().set_attribute("data-motion", settings.motion.name());
}

/// `None` if the device's clock is wildly wrong.
fn today() -> Option<Date> {
    let now = js_sys::Date::new_0();
    calendar::date(now.get_full_year() as i32, now.get_month() as u8 + 1, now.get_date() as u8)
}

/// A timer for midnight would be put off by sleep, and by a change of time zone.
fn check_date() {
    if today() != session().context.today {
        dispatch(Report::NewDay);
    }
}

fn random_number() -> u64 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u64
}
