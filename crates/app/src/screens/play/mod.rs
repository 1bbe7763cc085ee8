//! The Play screen.

mod bar;
mod decoration;
mod new_game;
mod other_solutions;
mod review;
mod win;

use super::home;
use crate::board::board;
use crate::widgets::{
    Button, Frame, Icon, aside, button, fold, legend, one_frame_behind, optional, player, progress,
    tool,
};
use bar::{bar, embedded_bar};
use coincube_session::model::{Look, MoveId};
use coincube_session::screens::common::Fold;
use coincube_session::screens::common::board::{Gesture, Target};
use coincube_session::screens::play::{HowToPlay, NewGameAction, Play, PlayAction, SolveAction};
use coincube_session::{Action, Screen, Session};
use decoration::{decoration, key_to_shading};
use yew::prelude::*;

pub const SEES_SOLUTION: &str = "counts as seeing the solution";

pub fn frame(session: &Session, play: &Play) -> Frame {
    let win = play.win(&session.context);
    let is_embedded = session.embedding.is_some();
    let stage = html! {
        <>
            <div class={classes!("table", play.looking_at().map(|_| "reviewing"))}>
                { board(session, decoration(play)) }
                if win.is_some() && !is_embedded {
                    { win::sparks() }
                }
            </div>
            { legend(play.game().moves(), Look::of(play.game().moves()), key_to_shading(play.game())) }
        </>
    };
    let (bar, panel) = match is_embedded {
        true => (embedded_bar(session, play), embedded_panel(session, play)),
        false => (bar(play), one_frame_behind(panel)),
    };
    let name = if home::is_on_show(session) { "play home" } else { "play" };
    Frame { name, is_won: win.is_some() && play.looking_at().is_none(), bar, stage, panel }
}

fn panel(session: &Session) -> Html {
    let Screen::Play(play) = &session.screen else { return Html::default() };
    let win = play.win(&session.context);
    let win = win.as_ref();
    let card = win.map(|win| win::card(session, play, win));
    // The card comes first, unless that would push the player from under the finger.
    let (card_above, card_below) = if play.route().is_some() { (None, card) } else { (card, None) };
    html! {
        <>
            { optional(card_above) }
            { toolbar(session, play) }
            { optional(win.map(|win| win::lessons(session, play, win)).filter(|_| play.route().is_none())) }
            { further_controls(session, play) }
            if play.game().hides_help {
                { aside("This is a challenge, so Hint and Solve are hidden.") }
            }
            { work(session, play) }
            { bar::goal(play.game()) }
            { optional(card_below) }
            <div class="more">
                { other_solutions::section(session, play) }
                if !play.has_few_controls() {
                    { fold(session, Fold::Setup, "Size, rule and difficulty", || new_game::view(session, play)) }
                }
            </div>
            if play.is_home {
                { home::ways_on(session, play) }
            }
        </>
    }
}

fn toolbar(session: &Session, play: &Play) -> Html {
    let game = play.game();
    let is_for_stars = play.document.scored().is_some() && !game.is_won();
    html! {
        <div class="toolbar">
            { tool("Undo", Icon::Undo, Action::Undo).enabled(session.can_undo()) }
            if !play.has_few_controls() {
                { tool("Redo", Icon::Redo, Action::Redo).enabled(session.can_redo()) }
            }
            { tool("Restart", Icon::Restart, PlayAction::Restart).enabled(!game.played().is_empty()) }
            if !game.hides_help {
                { tool("Hint", Icon::Hint, PlayAction::Hint).warning_if(is_for_stars, "at most ★★") }
            }
        </div>
    }
}

fn further_controls(session: &Session, play: &Play) -> Html {
    let is_free_play = !play.has_few_controls();
    html! {
        <div class="row main helps">
            if is_free_play && !play.game().hides_help {
                { button("Solve", SolveAction::Ask).styled("button solve") }
            }
            if play.shows_why() {
                { why_button(session, play) }
            }
            if is_free_play {
                { button("New game", NewGameAction::Make) }
            }
        </div>
    }
}

pub fn why_button(session: &Session, play: &Play) -> Button {
    button("Why?", PlayAction::AskWhy)
        .warning_if(play.has_retry_at_stake(&session.context), "can show the solution")
}

fn embedded_panel(session: &Session, play: &Play) -> Html {
    let is_player_open = play.route().is_some();
    html! {
        <>
            if !play.game().hides_help && !is_player_open {
                <div class="row main">
                    { button("Hint", PlayAction::Hint) }
                    { button("Solve", SolveAction::Ask).styled("button solve") }
                </div>
            }
            { work(session, play) }
        </>
    }
}

/// A button for each hinted move that cannot be picked out on the board.
fn hinted_moves(play: &Play) -> Html {
    let next =
        play.hint().filter(|hint| hint.shows_moves).map(|hint| hint.next).unwrap_or_default();
    let offer = |(id, _): (MoveId, HowToPlay)| {
        button(format!("Play {}", play.game().moves().name(id)), Gesture::Pick(Target::Move(id)))
    };
    next.into_iter().filter(|(_, how)| *how == HowToPlay::Button).map(offer).collect()
}

fn work(session: &Session, play: &Play) -> Html {
    html! {
        <div class="stack">
            { hinted_moves(play) }
            { progress("Searching", play.tasks.solve.progress()) }
            { progress("Thinking", play.tasks.hint.progress()) }
            if play.offers_more_search() {
                { button("Search longer for par", PlayAction::GoOnWithPar).styled("link") }
            }
            { progress("Finding par", play.par_progress()) }
            { progress("Making a puzzle", play.tasks.new_game.progress()) }
            { player(session) }
        </div>
    }
}
