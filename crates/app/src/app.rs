//! The root: the masthead, the banner for faults, the screen and any dialog.

use crate::result_watch::ResultWatch;
use crate::runtime::presses;
use crate::widgets::{Button, Icon, button, icon_button};
use crate::{dialogs, runtime, screens};
use coincube_session::model::{DocumentId, ScreenName};
use coincube_session::screens::common::Fold;
use coincube_session::shell::{LibraryAction, SettingsAction, ShareAction};
use coincube_session::{Action, Dialog, Screen, Session};
use gloo::utils::{document, window};
use std::mem::replace;
use yew::prelude::*;

/// The tab that a screen is under.
fn tab_name(screen: ScreenName) -> &'static str {
    use ScreenName::*;
    match screen {
        Home => "Home",
        Transfer => "Transfer progress",
        Play | Why => "Play",
        Solver | SolverStart | Worksheet => "Solver",
        Cube | NullSets | Shapes | Challenge => "Explore",
        Chessboard | Story | Lab => "Chessboard",
        Learn | Presentation => "Learn",
    }
}

/// The tab that is lit. "Why?" stays under the one that it was asked on.
fn current_tab(session: &Session) -> &'static str {
    match &session.screen {
        Screen::Why(why) => {
            tab_name(why.asked_on.as_ref().map_or(ScreenName::Why, |&(name, _)| name))
        }
        screen => tab_name(screen.name()),
    }
}

/// What was last drawn, to tell what is new.
pub struct App {
    screen: ScreenName,
    document: Option<DocumentId>,
    is_won: bool,
    results: Option<ResultWatch>,
}

impl App {
    fn show_start_of_anything_new(&mut self, session: &Session) {
        let is_new_screen = replace(&mut self.screen, session.screen.name()) != self.screen;
        let is_new_document =
            replace(&mut self.document, session.screen.document_id().cloned()) != self.document;
        let is_won = matches!(&session.screen, Screen::Play(play) if play.game().is_won());
        let is_new_win = !replace(&mut self.is_won, is_won) && is_won;
        // On a phone, a puzzle may be chosen from far down the page. Someone who is setting the
        // size or the rule of the next one stays with those controls.
        let is_fresh_start = is_new_document && !session.context.is_open(Fold::Setup);
        let is_new_task =
            is_fresh_start && matches!(session.screen, Screen::Learn(_) | Screen::Chessboard(_));
        let scroll_to_top = |selector: &str| {
            if let Ok(Some(part)) = document().query_selector(selector) {
                part.set_scroll_top(0);
            }
        };
        // The panel outlasts a screen, since it holds the live region.
        if is_new_screen || is_new_task || is_new_win {
            scroll_to_top(".panel");
        }
        if is_new_screen || is_fresh_start {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            scroll_to_top(".stage");
            if let Some(results) = &self.results {
                results.forget_press();
            }
        }
    }
}

impl Component for App {
    /// The session has changed.
    type Message = ();
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        runtime::subscribe(context.link().callback(|()| ()));
        let session = runtime::session();
        Self {
            screen: session.screen.name(),
            document: session.screen.document_id().cloned(),
            is_won: false,
            results: ResultWatch::new(),
        }
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let session = runtime::session();
        html! {
            <>
                if session.embedding.is_none() {
                    { masthead(&session) }
                }
                <main class={session.embedding.map(|_| "embedded")}>
                    if !screens::home::is_on_show(&session) {
                        <h1 class="unseen">{ current_tab(&session) }</h1>
                    }
                    { fault_banner(&session) }
                    { screens::home::lead(&session) }
                    { screens::view(&session) }
                    { screens::home::doors(&session) }
                    { unsaved_warning(&session) }
                    if session.embedding.is_some() {
                        <a class="way-out" href={session.way_out()} target="_blank">
                            <img src="art/icon.svg" alt="" />{ "Open in Coincube" }
                        </a>
                    }
                </main>
                { dialogs::view(&session) }
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        let session = runtime::session();
        self.show_start_of_anything_new(&session);
        let title = match session.screen.name() {
            ScreenName::Home => "Coincube".into(),
            _ => format!("{} · Coincube", current_tab(&session)),
        };
        if document().title() != title {
            document().set_title(&title);
        }
        if is_first {
            runtime::first_screen_is_up();
        }
        runtime::drawn();
    }
}

fn masthead(session: &Session) -> Html {
    let tabs = [
        (ScreenName::Play, ScreenName::Play.href()),
        (ScreenName::Solver, ScreenName::Solver.href()),
        (ScreenName::Cube, session.explore_view().href()),
        (ScreenName::Chessboard, session.chessboard_href()),
        (ScreenName::Learn, ScreenName::Learn.href()),
    ];
    let tab = |(screen, href): (ScreenName, String)| {
        let name = tab_name(screen);
        html! { <a {href} aria-current={(name == current_tab(session)).then_some("page")}>{ name }</a> }
    };
    let library = html! { <>{ Icon::Folder.view() }<span>{ "Library" }</span></> };
    let share = html! { <>{ Icon::Share.view() }<span>{ "Share" }</span></> };
    html! {
        <header class="masthead">
            <a class="brand" href={ScreenName::Home.href()} aria-label="Coincube home">
                <img src="art/icon.svg" alt="" /><span>{ "Coincube" }</span>
            </a>
            <nav aria-label="Screens">{ for tabs.map(tab) }</nav>
            // A link must hold the camera, so a cube that is turning stops.
            <div class="extras" data-stops-turning="">
                { Button::new("button worded", share, presses(ShareAction::OpenSheet)).labelled("Share") }
                { Button::new("button worded", library, presses(LibraryAction::Show)).labelled("Library") }
                { icon_button("Settings and shortcuts", Icon::Settings, SettingsAction::Open) }
            </div>
        </header>
    }
}

fn fault_banner(session: &Session) -> Html {
    // These dialogs show a fault themselves, since they cover the banner.
    let is_covered =
        matches!(session.dialog, Some(Dialog::Library(_) | Dialog::Share(_) | Dialog::Check(_)));
    let Some(fault) = session.context.notices.fault().filter(|_| !is_covered) else {
        return Html::default();
    };
    let way_on =
        if session.context.notices.has_bad_link() { "Carry on without it" } else { "Dismiss" };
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
            if session.storage_fault().is_some() {
                { button("Your work is not being saved", LibraryAction::Show) }
            }
        </div>
    }
}
