//! The Play screen.

mod bar;
mod new_game;
mod other_solutions;
mod review;
mod win;

use super::home;
use crate::board::{Decoration, Layer, board};
use crate::widgets::{Button, Frame, Icon, aside, button, fold, legend, player, progress, tool};
use bar::{bar, embedded_bar};
use coincube_session::model::gesture::{has_switches, line_length};
use coincube_session::model::review::WastedMove;
use coincube_session::model::{Look, MoveId};
use coincube_session::screens::common::Fold;
use coincube_session::screens::common::board::{Gesture, Target};
use coincube_session::screens::play::{
    HowToPlay, NewGameAction, Play, PlayAction, SolveAction, Win,
};
use coincube_session::shell::ShareAction;
use coincube_session::{Action, Session};
use coincube_solver::tally;
use yew::prelude::*;

/// An improving answer longer than this is drawn only once it has settled.
const MAX_LIVE_ROUTE: usize = 400;
pub const SEES_SOLUTION: &str = "counts as seeing the solution";

pub fn frame(session: &Session, play: &Play) -> Frame {
    let win = play.win(&session.context);
    let is_embedded = session.embedding.is_some();
    let stage = html! {
        <>
            <div class="table">
                { board(session, decoration(play)) }
                if win.is_some() && !is_embedded {
                    { win::sparks() }
                }
            </div>
            { legend(play.game().moves(), Look::of(play.game().moves()), Html::default()) }
        </>
    };
    let (bar, panel) = match is_embedded {
        true => (embedded_bar(session, play), embedded_panel(session, play)),
        false => (bar(play), panel(session, play, win.as_ref())),
    };
    let name = if home::is_on_show(session) { "play home" } else { "play" };
    Frame { name, is_won: win.is_some() && play.looking_at().is_none(), bar, stage, panel }
}

fn panel(session: &Session, play: &Play, win: Option<&Win>) -> Html {
    let card = win.map(|win| win::card(session, play, win));
    // The card comes first, unless that would push the player from under the finger.
    let (card_above, card_below) = if play.route().is_some() { (None, card) } else { (card, None) };
    html! {
        <>
            { card_above.unwrap_or_default() }
            { toolbar(session, play) }
            { win.map(|win| win::lessons(session, play, win)).filter(|_| play.route().is_none()).unwrap_or_default() }
            { further_controls(session, play) }
            if play.game().hides_help {
                { aside("This is a challenge, so Hint and Solve are hidden.") }
            }
            { work(session, play) }
            { bar::goal(play.game()) }
            { card_below.unwrap_or_default() }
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
    html! {
        <div class="toolbar">
            { tool("Undo", Icon::Undo, Action::Undo).enabled(session.can_undo()) }
            if !play.has_few_controls() {
                { tool("Redo", Icon::Redo, Action::Redo).enabled(session.can_redo()) }
            }
            { tool("Restart", Icon::Restart, PlayAction::Restart).enabled(!game.played().is_empty()) }
            if !game.hides_help {
                { tool("Hint", Icon::Hint, PlayAction::Hint) }
            }
            { tool("Share", Icon::Share, ShareAction::OpenSheet) }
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
            { progress("Finding par", play.par_failure()) }
            { progress("Making a puzzle", play.tasks.new_game.progress()) }
            { player(session) }
        </div>
    }
}

fn decoration(play: &Play) -> Decoration {
    let game = play.game();
    let mut decoration = Decoration::of(game, Look::of(game.moves()));
    if let Some(wasted) = play.looking_at() {
        return with_better_move(decoration, wasted);
    }
    decoration.marks.ring_witness(play.ringed_coins(), "witness");
    if let Some(hint) = play.hint() {
        decoration.marks.add(&hint.technique.ringed_coins(game.moves()), "lit", "look here");
        if hint.shows_moves && has_switches(game.moves()) {
            decoration.next_switch = hint.route.left().first().copied();
        } else if hint.shows_moves {
            // The stroke of a large move does not reach all of its coins.
            let is_one_pattern =
                hint.route.left().len() == 1 && line_length(game.moves()).is_none();
            let class = if is_one_pattern { "lit" } else { "" };
            for (id, _) in tally(hint.route.left()) {
                decoration.marks.add(&game.moves().all()[id].cells, class, "in a hinted move");
            }
            decoration.layers.push(Layer::Strokes(hint.route.left().to_vec()));
        }
    }
    // Two sets of strokes at once could not be told apart.
    if play.marks_moves
        && !has_switches(game.moves())
        && decoration.layers.is_empty()
        && play.route().is_none()
    {
        decoration.layers.push(Layer::Strokes(game.moves().net(game.played())));
    }
    if let Some(route) = play.route()
        && (route.moves.len() <= MAX_LIVE_ROUTE || !play.tasks.solve.is_running())
    {
        decoration.add_route(&route);
    }
    if play.demonstrates() {
        decoration.layers.push(Layer::Demonstration);
    }
    decoration
}

/// The move that was played is a thin stroke, and the better one is ringed.
fn with_better_move(mut decoration: Decoration, wasted: &WastedMove) -> Decoration {
    let moves = wasted.position.moves();
    if has_switches(moves) {
        decoration.next_switch = wasted.better;
        return decoration;
    }
    if let Some(better) = wasted.better {
        let class = if line_length(moves).is_some() { "" } else { "lit" };
        decoration.marks.add(&moves.all()[better].cells, class, "in the better move");
    }
    decoration.layers.push(Layer::Route([wasted.id].into_iter().chain(wasted.better).collect(), 1));
    decoration
}
