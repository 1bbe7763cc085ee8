//! `embed=1`: one puzzle, solution, challenge or cube, alone, for a frame on another site.
//!
//! Such a page is a guest. It takes nothing from storage and leaves nothing there, and it keeps out
//! of the browser's history. So any number can share a page, and none needs storage at all.

use crate::effect::{Effect, Effects};
use crate::formats::{Params, link};
use crate::play::{SolveAction, solve};
use crate::{Action, Address, Screen, Session, Startup};
use coincube_draw::picture::escaped;

/// Enough for a board and its controls, one above the other, in a column of text.
const FRAME_PIXELS: usize = 560;
/// The same, with room for a challenge's sets.
const NULL_SETS_FRAME_PIXELS: usize = 760;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Embedding {
    is_framed: bool,
    /// The link opens on the solution's player.
    pub shows_solution: bool,
}

fn has_flag(address: &Address, name: &str) -> bool {
    let (_, query) = link::split(&address.fragment);
    Params::parse(query).and_then(|params| params.flag(name)).unwrap_or(false)
}

/// Returns whether the page is embedded.
pub(crate) fn start(session: &mut Session, startup: &Startup) -> bool {
    let embedding = Embedding { is_framed: startup.is_framed, shows_solution: false };
    session.embedding = has_flag(&startup.address, "embed").then_some(embedding);
    follow(session, &startup.address);
    session.embedding.is_some()
}

pub(crate) fn follow(session: &mut Session, address: &Address) {
    if let Some(embedding) = &mut session.embedding {
        embedding.shows_solution = has_flag(address, "solve");
    }
}

pub(crate) fn show_solution_if_asked(session: &mut Session, effects: &mut Effects) {
    if session.screen == Screen::Play && session.embedding.is_some_and(|it| it.shows_solution) {
        solve::update(session, SolveAction::Ask, effects);
    }
}

/// A page is a guest or not for all its life. In a frame, a link between screens does not end that.
pub(crate) fn needs_new_page(session: &Session, action: &Action) -> bool {
    let Action::Navigate(address) = action else { return false };
    match session.embedding {
        None => has_flag(address, "embed"),
        Some(embedding) => !embedding.is_framed && !has_flag(address, "embed"),
    }
}

/// Keys, pastes and drops reach the page, though it has no controls for these.
pub(crate) fn refuses(session: &Session, action: &Action) -> bool {
    session.embedding.is_some()
        && matches!(action, Action::Import(_) | Action::Settings(_) | Action::Library(_))
}

pub(crate) fn allows(effect: &Effect) -> bool {
    !matches!(
        effect,
        Effect::Storage(_)
            | Effect::AskToPersist
            | Effect::UpdateAddress
            | Effect::PushAddress
            | Effect::FlushAddress
    )
}

/// The address of the same thing in the whole app.
pub fn way_out(session: &Session) -> String {
    format!("{}{}", session.site, session.link())
}

/// The `iframe` for a link, which must have a query.
pub(crate) fn code(link: &str, title: &str, screen: Screen) -> String {
    let height = if screen == Screen::NullSets { NULL_SETS_FRAME_PIXELS } else { FRAME_PIXELS };
    let [source, title] =
        [&format!("{link}&embed=1"), title].map(|text| escaped(text).replace('"', "&quot;"));
    format!(
        r#"<iframe src="{source}" title="{title}" width="100%" height="{height}" style="border:0" loading="lazy" allowfullscreen></iframe>"#
    )
}
