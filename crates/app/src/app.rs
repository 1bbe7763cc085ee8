//! The root: the masthead, the banner for faults, the screen and any dialog.

use crate::widgets::{Icon, button, icon_button};
use crate::{dialogs, runtime, screens};
use coincube_session::learn::{self, Stop};
use coincube_session::scores::Scored;
use coincube_session::settings::SettingsAction;
use coincube_session::work::LibraryAction;
use coincube_session::{Action, Screen, Session, embed};
use gloo::utils::{document, window};
use std::mem::replace;
use yew::prelude::*;

const TABS: [Screen; 5] =
    [Screen::Play, Screen::NullSets, Screen::Cube, Screen::Chessboard, Screen::Learn];

fn tab_name(screen: Screen) -> &'static str {
    match screen {
        Screen::Play | Screen::Worksheet | Screen::Why => "Play",
        Screen::NullSets | Screen::Shapes => "Null sets",
        Screen::Cube => "Cube",
        Screen::Chessboard | Screen::Story | Screen::Lab => "Chessboard",
        Screen::Learn => "Learn",
    }
}

pub struct App {
    /// The screen that was last drawn.
    screen: Screen,
    puzzle: Option<Scored>,
    stop: Stop,
}

impl Component for App {
    /// The session has changed.
    type Message = ();
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        runtime::subscribe(context.link().callback(|()| ()));
        let session = runtime::session();
        Self { screen: session.screen, puzzle: None, stop: learn::attempt(&session).stop }
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let session = runtime::session();
        html! {
            <>
                if session.embedding.is_none() {
                    { masthead(session.screen) }
                }
                <main class={session.embedding.map(|_| "embedded")}>
                    <h1 class="unseen">{ tab_name(session.screen) }</h1>
                    { fault_banner(&session) }
                    { screens::view(&session) }
                    { unsaved_warning(&session) }
                    if session.embedding.is_some() {
                        <a class="way-out" href={embed::way_out(&session)} target="_blank">
                            <img src="art/icon.svg" alt="" />{ "Open in Coincube" }
                        </a>
                    }
                </main>
                { dialogs::view(&session) }
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        let screen = runtime::session().screen;
        // The panel outlasts a screen, since it holds the live region.
        if replace(&mut self.screen, screen) != screen
            && let Ok(Some(panel)) = document().query_selector(".panel")
        {
            panel.set_scroll_top(0);
        }
        // On a phone, a level or the tour's next step may be chosen from far down the page.
        let puzzle = Scored::of(runtime::session().game());
        let stop = learn::attempt(&runtime::session()).stop;
        let is_new_puzzle = replace(&mut self.puzzle, puzzle) != puzzle && puzzle.is_some();
        if replace(&mut self.stop, stop) != stop || is_new_puzzle {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        let title = format!("{} · Coincube", tab_name(screen));
        if document().title() != title {
            document().set_title(&title);
        }
        if is_first {
            runtime::first_screen_is_up();
        }
        runtime::drawn();
    }
}

fn masthead(current: Screen) -> Html {
    let tab = |screen: Screen| {
        let current = (screen.path() == current.path()).then_some("page");
        html! { <a href={screen.path()} aria-current={current}>{ tab_name(screen) }</a> }
    };
    html! {
        <header class="masthead">
            <span class="brand"><img src="art/icon.svg" alt="" /><span>{ "Coincube" }</span></span>
            <nav aria-label="Screens">{ for TABS.map(tab) }</nav>
            <div class="extras">
                { icon_button("Your work", Icon::Folder, LibraryAction::Show) }
                { icon_button("Settings and shortcuts", Icon::Settings, SettingsAction::Open) }
            </div>
        </header>
    }
}

fn fault_banner(session: &Session) -> Html {
    let Some(fault) = session.notices.fault() else { return Html::default() };
    let way_on = if session.notices.has_bad_link() { "Carry on without it" } else { "Dismiss" };
    html! {
        <div class="banner problem">
            <p role="alert">{ fault.to_string() }</p>
            { button(way_on, Action::Dismiss) }
        </div>
    }
}

/// It floats, so that a failed save never moves the board in mid-game.
fn unsaved_warning(session: &Session) -> Html {
    html! {
        <div class="unsaved" aria-live="polite">
            if !session.is_saved() {
                { button("Your work is not being saved", LibraryAction::Show) }
            }
        </div>
    }
}
