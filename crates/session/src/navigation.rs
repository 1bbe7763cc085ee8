//! Opens links, and follows Back and Forward. Neither ever costs the user any work.
//!
//! A link from outside shows exactly what it says. What it replaces is one step of Undo away, and
//! stays in storage too. An address that this page wrote may be out of date, so it only says which
//! piece of work is meant, and that piece opens as the user last had it.

use crate::chessboard::Round;
use crate::effect::Effects;
use crate::formats::{Params, Piece, attempt, colouring, link, question, round, view, workspace};
use crate::history::Source;
use crate::notice::{Fault, Notice};
use crate::null_sets::challenge;
use crate::why::Why;
use crate::work::Kind;
use crate::work::aside::Outgoing;
use crate::worksheet::Sheet;
use crate::{History, Problem, Screen, Session, Startup, Workspace, calendar, learn, presets};
use coincube_solver::excerpt;

/// The fragment in the address bar, and who put it there.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address {
    pub fragment: String,
    /// The page wrote it, with the work safe in storage.
    pub is_own: bool,
}

impl Address {
    pub fn link(fragment: &str) -> Self {
        Self { fragment: fragment.into(), is_own: false }
    }
}

/// Follows the address that the page starts at.
pub(crate) fn start(session: &mut Session, startup: &Startup, effects: &mut Effects) {
    let address = &startup.address;
    let is_plain = address.fragment.trim_matches(['#', '/']).is_empty();
    if is_plain {
        return show_opening_for_screen(session);
    }
    // What the tab has saved is never older than an address that it has had.
    let is_restored = (address.is_own || startup.is_reload)
        && go_to_screen(session, &address.fragment).is_ok()
        && session.screen != Screen::Why
        && startup.found.in_tab.contains(&Kind::on(session.screen));
    if !is_restored {
        open(session, address, effects);
    }
}

/// A bad link is reported, and costs nothing.
pub(crate) fn open(session: &mut Session, address: &Address, effects: &mut Effects) {
    session.dialog = None;
    if let Err(problem) = try_open(session, address, effects) {
        session.notices.post(Fault::BadLink(problem.to_string()));
    }
}

fn go_to_screen(session: &mut Session, fragment: &str) -> Result<Params, Problem> {
    let (path, query) = link::split(fragment);
    session.screen = link::screen_at(path)?;
    let params = Params::parse(query)?;
    session.screen = link::view_of(session.screen, &params)?;
    let is_newcomer = session.chessboard.rounds.is_opening() && !session.learn.has_finished_story();
    if session.screen == Screen::Chessboard && params.is_empty() && is_newcomer {
        session.screen = Screen::Story;
    }
    // The links from step to step do not end a presentation.
    session.learn.is_presenting |= session.screen == Screen::Learn && params.flag("present")?;
    Ok(params)
}

fn try_open(
    session: &mut Session,
    address: &Address,
    effects: &mut Effects,
) -> Result<(), Problem> {
    let params = go_to_screen(session, &address.fragment)?;
    let is_own = address.is_own;
    let kind = Kind::on(session.screen);
    let outgoing = Outgoing::of(session, kind);
    let is_replaced = match kind {
        Kind::Game => open_game(session, &params, is_own)?,
        Kind::Worksheet if params.has_any(&["board", "seed"]) => {
            let sheet = Sheet::read(&params, None)?;
            visit(&mut session.worksheet.sheets, sheet, is_own)
        }
        Kind::Round if params.pairs().any(|(name, _)| name != "view") => {
            open_round(session, &params, is_own)?
        }
        Kind::Plan if colouring::is_in(&params) => {
            visit(&mut session.lab.colourings, colouring::read(&params)?, is_own)
        }
        Kind::Chapter | Kind::Story => open_stop(session, &params)?,
        Kind::Worksheet | Kind::Round | Kind::Plan => false,
    };
    if is_replaced && outgoing.set_aside(session, effects) && !is_own {
        session.notices.post(Notice::SetAside);
    }
    if session.screen == Screen::Why {
        // The last question may name moves that this game lacks.
        session.why = Why::default();
        session.why.question = question::read(&params, session.game().moves())?;
    }
    Ok(())
}

/// Shows `named`, or a later state of it if the address `is_own`. Returns whether anything changed.
fn visit<T: Piece>(history: &mut History<T>, named: T, is_own: bool) -> bool {
    let has_moved_on = history.source == Source::User && history.present.is_same_piece(&named);
    if *history.present == named || (is_own && has_moved_on) {
        return false;
    }
    let latest = history.nearest(|step| is_own && step.is_same_piece(&named)).cloned();
    history.open(latest.unwrap_or(named), Source::Link);
    true
}

fn open_game(session: &mut Session, params: &Params, is_own: bool) -> Result<bool, Problem> {
    let may_be_daily = session.screen == Screen::Play && !workspace::is_in(params);
    if let Some(text) = params.get("daily").filter(|_| may_be_daily) {
        let not_a_date =
            || format!("“daily” must be a date such as 2026-12-27, not “{}”.", excerpt(text));
        session.daily.want(calendar::parse(text).ok_or_else(not_a_date)?);
        return Ok(false);
    }
    let is_cube = session.screen == Screen::Cube;
    let has_view = is_cube && (workspace::is_in(params) || view::is_in(params));
    let view = has_view.then(|| view::read(params)).transpose()?;
    let named = workspace::is_in(params).then(|| workspace::read(params)).transpose()?;
    if let Some(view) = view {
        session.cube.open(view);
    }

    let Some(mut named) = named else {
        show_opening_for_screen(session);
        return Ok(false);
    };
    let [game, cube, blank] = openings();
    // Elsewhere, a link to a blank board is a choice of it.
    let is_opening =
        [game, cube].contains(&named) || (session.screen == Screen::Shapes && named == blank);
    if session.workspaces.is_opening() && is_opening {
        session.workspaces = History::new(named);
        return Ok(false);
    }
    // A link to the challenge that brings no sets is an invitation to carry on with it.
    if named.workbench.is_challenge() && !is_own && !params.has_any(&["set", "shelf"]) {
        let is_on_show = named.is_same_piece(session.workspace()) && *session.game() == named.game;
        if is_on_show && challenge::shows_own_progress(session) {
            return Ok(false);
        }
        challenge::add_progress(session, &mut named);
    }
    // A link says nothing of the generator's proof, or of what a step did to storage.
    if workspace::write(&named) == workspace::write(session.workspace()) {
        return Ok(false);
    }
    let is_replaced = visit(&mut session.workspaces, named, is_own);
    if is_replaced {
        session.forget_deed();
    }
    Ok(is_replaced)
}

fn openings() -> [Workspace; 3] {
    [presets::opening(), presets::opening_cube(), presets::free_play()].map(Workspace::new)
}

/// Until the user touches it, the game is whichever opening suits the screen.
fn show_opening_for_screen(session: &mut Session) {
    if session.workspaces.is_opening() {
        let [game, cube, blank] = openings();
        session.workspaces = History::new(match session.screen {
            Screen::Cube => cube,
            Screen::Shapes => blank,
            _ => game,
        });
    }
}

/// A round's address keeps its secrets, so it fits every turn of that round.
fn open_round(session: &mut Session, params: &Params, is_own: bool) -> Result<bool, Problem> {
    let rounds = &mut session.chessboard.rounds;
    let fits = |round: &Round| round::continues_at(round, params, is_own);
    if fits(rounds.present()) {
        return Ok(false);
    }
    let next = match rounds.nearest(|round| is_own && fits(round)) {
        Some(earlier) => earlier.covered(),
        None => round::read(params, &mut session.chessboard.random)?,
    };
    rounds.open(next, Source::Link);
    Ok(true)
}

fn open_stop(session: &mut Session, params: &Params) -> Result<bool, Problem> {
    let stop = attempt::read_stop(params, learn::chapters_on(session.screen))?;
    Ok(stop.is_some_and(|stop| learn::open(session, stop)))
}
