//! The address bar, and Back and Forward.
//!
//! Each screen and document that the user visits has an entry in the browser's history. The entry's
//! state names the document, so Back opens it as it was left, however old the address is.
//!
//! Browsers list every address that a page has had, even one that only replaced another. So moves
//! do not change the address. It catches up when the window loses the focus, which is when someone
//! can copy it, and it follows every move while storage is failing.
//!
//! A dialog or a full screen gets a second entry for the same visit, the *overlay entry*, so that
//! Back closes it. If it is closed in another way, that entry stays: to remove it would take a step
//! through the history, which could race with the user's next. The next visit or overlay reuses it,
//! and Back and Forward pass over it.

use super::{Action, Screen, Session};
use crate::model::{DocumentId, ScreenName};
use crate::screens::common::board::Gesture;
use crate::screens::common::{Address, Effect, Go};
use coincube_formats::{Link, Params};
use std::mem::take;

/// The parameters that moves, strokes, drags and the player change.
const MOVING_PARAMS: [&str; 9] =
    ["moves", "helped", "set", "plan", "camera", "focus", "lit", "steps", "operations"];

#[derive(Clone, Debug, Default)]
pub(super) struct BrowserHistory {
    /// What the present entry shows.
    place: Option<Place>,
    /// Tells the one or two entries of this visit from all others.
    visit: String,
    is_on_overlay_entry: bool,
    /// What was last written in the address bar.
    link: Link,
    state: String,
    /// The entry is a link to a daily puzzle that is still being made.
    awaits_daily: bool,
    /// The entry shows the last game only while a new one is made, which will take the entry over.
    is_stopgap: bool,
}

type Place = (ScreenName, Option<DocumentId>);

/// What an action means for the address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AddressCause {
    /// The browser is already on the entry that is to show the result.
    Arrival,
    Blur,
    Control,
    MoveOrNews,
}

impl AddressCause {
    pub fn of(action: &Action, screen: &Screen) -> Self {
        match action {
            Action::Start(_) | Action::Navigate(_) => Self::Arrival,
            Action::Blur => Self::Blur,
            // There a tap changes the puzzle itself, which the address holds.
            Action::Board(Gesture::Click(_) | Gesture::Pick(_))
                if screen.name() == ScreenName::Solver =>
            {
                Self::Control
            }
            _ if action.may_change_address() => Self::Control,
            _ => Self::MoveOrNews,
        }
    }
}

impl Session {
    /// Opens the address that the page starts at.
    pub(super) fn start_at(&mut self, address: &Address) {
        let mut state = Params::parse(&address.state).unwrap_or_default();
        if state.get("unsaved").is_some() {
            // Storage was failing, so the address knows more than the document's record.
            state = state.without(&["document"]);
        }
        // This is what the plain address shows, and what a bad link leaves on show.
        self.show_in_hand(ScreenName::Home);
        self.arrive(address, &state);
    }

    /// The browser has gone to another entry.
    pub(super) fn on_navigate(&mut self, address: &Address) {
        let state = Params::parse(&address.state).unwrap_or_default();
        let history = &mut self.browser_history;
        let is_overlay_entry = state.get("overlay").is_some();
        if state.get("visit") != Some(&history.visit)
            || is_overlay_entry == history.is_on_overlay_entry
        {
            return self.arrive(address, &state);
        }
        history.is_on_overlay_entry = is_overlay_entry;
        if is_overlay_entry {
            self.context.effects.push(Effect::GoInHistory(1));
        } else if !self.close_overlay() {
            self.context.effects.push(Effect::GoInHistory(-1));
        }
    }

    fn arrive(&mut self, address: &Address, state: &Params) {
        let visit = state.get("visit").map_or_else(|| self.new_visit(), String::from);
        let is_on_overlay_entry = state.get("overlay").is_some();
        self.browser_history =
            BrowserHistory { visit, is_on_overlay_entry, ..BrowserHistory::default() };
        self.context.controls.is_full_screen = false;

        let name = state.choice("screen", &ScreenName::NAMES).ok().flatten();
        let place = name.zip(state.get("document").and_then(DocumentId::parse));
        if let Some(link) = state.get("why") {
            self.open_link(link);
            if let Screen::Why(why) = &mut self.screen {
                why.asked_on = place;
            }
        } else if !place.is_some_and(|(name, id)| self.return_to(name, &id)) {
            self.open_link(&address.fragment);
        } else if let Screen::Learn(learn) = &mut self.screen
            && let Some(presenter) = &mut learn.presenter
        {
            // A slide does not know which way through the tour has led to it.
            let link = Link::parse(&address.fragment).unwrap_or_default();
            presenter.is_lesson = link.params.flag("lesson").unwrap_or(false);
        }
        self.browser_history.awaits_daily = self.is_making_daily();
    }

    fn is_making_daily(&self) -> bool {
        matches!(&self.screen, Screen::Play(play) if play.is_making_daily())
    }

    /// Returns whether the document still exists. What a first visit shows needs no record.
    fn return_to(&mut self, name: ScreenName, id: &DocumentId) -> bool {
        if self.show_document(Some(name), id) {
            return true;
        }
        let was_first =
            !self.location.in_hand.contains_key(&id.kind) || *id == DocumentId::first(id.kind);
        if was_first && name != ScreenName::Chessboard {
            let other = self.location.in_hand.remove(&id.kind);
            self.show_in_hand(name);
            // Without a record, a restart would open the other document.
            if other.is_some_and(|other| self.store.record_of(&other).is_some()) {
                self.store_document();
            }
        }
        self.screen.name() == name && self.screen.document_id() == Some(id)
    }

    fn new_visit(&mut self) -> String {
        format!("{}-{}", self.now, self.context.new_seed())
    }

    fn has_overlay(&self) -> bool {
        self.dialog.is_some()
            || self.context.controls.is_full_screen
            || self.screen.name() == ScreenName::Presentation
    }

    /// Closes the topmost overlay. Returns whether there was one.
    fn close_overlay(&mut self) -> bool {
        let had_overlay = self.has_overlay();
        if self.dialog.take().is_some() {
            return true;
        }
        self.context.controls.is_full_screen = false;
        if let Screen::Learn(learn) = &self.screen
            && learn.is_presenting()
        {
            self.go(Go::TourStep(learn.attempt().at));
        }
        had_overlay
    }

    pub(super) fn update_address(&mut self, mut cause: AddressCause) {
        // A bad link stays in the address bar, to be mended.
        if self.context.notices.has_bad_link()
            || (self.browser_history.awaits_daily && self.is_making_daily())
        {
            return;
        }
        let place = (self.screen.name(), self.screen.document_id().cloned());
        let before = self.browser_history.place.replace(place.clone());
        self.browser_history.awaits_daily = false;
        if before.is_none() {
            cause = AddressCause::Arrival;
        }

        let is_making_puzzle = self.is_making_puzzle();
        let has_moved = before.as_ref() != Some(&place);
        // A whole presentation lies over the visit to Learn that it began from.
        let is_presenting = |place: &Place| place.0 == ScreenName::Presentation;
        let stays_in_learn = before.as_ref().is_some_and(|before| {
            [before, &place].into_iter().any(is_presenting)
                && [before.0, place.0].iter().all(|name| {
                    matches!(name, ScreenName::Learn | ScreenName::Story | ScreenName::Presentation)
                })
        });
        let needs_overlay_entry = self.has_overlay() && !self.browser_history.is_on_overlay_entry;

        if cause == AddressCause::Arrival {
            self.write_address(Effect::ReplaceAddress);
        } else if has_moved && !stays_in_learn {
            self.browser_history.visit = self.new_visit();
            let history = &mut self.browser_history;
            let reuses_entry = take(&mut history.is_on_overlay_entry) || history.is_stopgap;
            history.is_stopgap = is_making_puzzle;
            self.write_address(if reuses_entry {
                Effect::ReplaceAddress
            } else {
                Effect::PushAddress
            });
        } else if !needs_overlay_entry {
            self.refresh_address(cause, has_moved);
        }
        self.browser_history.is_stopgap &= is_making_puzzle;
        if self.has_overlay() && !self.browser_history.is_on_overlay_entry {
            self.browser_history.is_on_overlay_entry = true;
            self.write_address(Effect::PushAddress);
        }
    }

    /// Rewrites the present entry, if it has to be.
    fn refresh_address(&mut self, cause: AddressCause, has_moved: bool) {
        let history = &self.browser_history;
        let state = self.entry_state();
        let follows_every_move =
            has_moved || cause == AddressCause::Blur || self.storage_fault().is_some();
        let without_moves = |link: &Link| link.params.clone().without(&MOVING_PARAMS);
        let new_link =
            (follows_every_move || cause == AddressCause::Control).then(|| self.address_link());
        let new_link = new_link.filter(|link| {
            if follows_every_move {
                *link != history.link
            } else {
                without_moves(link) != without_moves(&history.link)
            }
        });
        if new_link.is_some() || state != history.state {
            let link = new_link.unwrap_or_else(|| history.link.clone());
            self.write_entry(link, state, Effect::ReplaceAddress);
        }
    }

    fn write_address(&mut self, effect: fn(Address) -> Effect) {
        self.write_entry(self.address_link(), self.entry_state(), effect);
    }

    fn write_entry(&mut self, link: Link, state: String, effect: fn(Address) -> Effect) {
        self.context
            .effects
            .push(effect(Address { fragment: link.to_string(), state: state.clone() }));
        self.browser_history.link = link;
        self.browser_history.state = state;
    }

    /// The address of a level or a day names only the puzzle, so that it gives no move away.
    fn address_link(&self) -> Link {
        match &self.screen {
            Screen::Play(play) if play.is_home && self.storage_fault().is_none() => Link::default(),
            Screen::Play(play) if self.storage_fault().is_none() => {
                play.scored_link().unwrap_or_else(|| self.link())
            }
            _ => self.link(),
        }
    }

    fn entry_state(&self) -> String {
        let (place, why) = match &self.screen {
            // It has no document, so its state holds all of it.
            Screen::Why(why) => (why.asked_on.clone(), Some(self.link())),
            screen => (screen.document_id().map(|id| (screen.name(), id.clone())), None),
        };
        let state = Params::versioned()
            .with("visit", &self.browser_history.visit)
            .with_flag("overlay", self.browser_history.is_on_overlay_entry)
            .with_flag("unsaved", self.storage_fault().is_some())
            .with_optional("why", why);
        let Some((name, id)) = place else { return state.to_string() };
        state.with_choice("screen", &ScreenName::NAMES, name).with("document", id).to_string()
    }
}
