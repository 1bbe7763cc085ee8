//! The Play screen.

mod new_game;
mod other_solutions;
mod places;
mod share;

mod win;

use crate::board::{Decoration, Layer, board};
use crate::runtime::presses;
use crate::widgets::{
    Frame, Icon, aside, button, fold, icon_button, legend, player, progress, thumbnail, undo_redo,
};
use coincube_session::Session;
use coincube_session::model::gesture::{has_switches, line_length};
use coincube_session::model::scores::Scored;
use coincube_session::model::{Look, MoveId, calendar};
use coincube_session::screens::common::Fold;
use coincube_session::screens::common::board::{Gesture, Target};
use coincube_session::screens::play::{HowToPlay, Play, PlayAction, SolveAction, Win, WinAction};
use coincube_solver::{Goal, tally};
use yew::prelude::*;

/// An improving answer longer than this is drawn only once it has settled.
const MAX_LIVE_ROUTE: usize = 400;
const SEES_SOLUTION: &str = "counts as seeing the solution";

pub fn frame(session: &Session, play: &Play) -> Frame {
    let win = play.win(&session.context);
    let card = win.as_ref().filter(|_| !play.is_card_closed && session.embedding.is_none());
    let stage = html! {
        <>
            <div class="table">
                { board(session, decoration(play)) }
                if card.is_some() {
                    { win::sparks() }
                }
            </div>
            { legend(play.game().moves(), Look::of(play.game().moves()), Html::default()) }
        </>
    };
    let panel = match session.embedding {
        Some(_) => embedded_panel(session, play),
        None => panel(session, play, win.as_ref()),
    };
    Frame { name: "play", is_won: win.is_some(), bar: bar(session, play), stage, panel }
}

fn panel(session: &Session, play: &Play, win: Option<&Win>) -> Html {
    let marks_moves = play.marks_moves;
    let why = button("Why?", PlayAction::AskWhy)
        .warning_if(play.has_retry_at_stake(&session.context), "can show the solution");
    let explore = button("Explore a copy", PlayAction::ExploreCopy)
        .warning_if(play.has_stars_at_stake(&session.context), SEES_SOLUTION);
    let explore = match play.game().now().board().has_dials() {
        true => explore.warning_if(true, "is only for two faces").enabled(false),
        false => explore,
    };
    let to_solver = button("Open in the Solver", PlayAction::SolverCopy).styled("button quiet");
    let to_solver = match play.has_stars_at_stake(&session.context) {
        true => to_solver.warning_if(true, SEES_SOLUTION),
        false => {
            to_solver.warning_if(play.has_retry_at_stake(&session.context), "shows the solution")
        }
    };
    let card = win.filter(|_| !play.is_card_closed).map(|win| win::card(session, play, win));
    // The card comes first, unless that would push the player from under the finger.
    let (card_above, card_below) = if play.route().is_some() { (None, card) } else { (card, None) };
    html! {
        <>
            { card_above.unwrap_or_default() }
            <div class="row main helps">
                if !play.game().hides_help {
                    { button("Hint", PlayAction::Hint) }
                    { button("Solve", SolveAction::Ask).styled("button solve") }
                }
                if play.question().is_some() {
                    { why }
                }
                if win.is_some() && play.is_card_closed {
                    { button("Next", WinAction::Next).primary() }
                } else if !has_switches(play.game().moves()) {
                    { button("Show my moves", PlayAction::MarkMoves(!marks_moves)).down(marks_moves) }
                }
            </div>
            if play.game().hides_help {
                { aside("This is a challenge, so Hint and Solve are hidden.") }
            }
            { work(session, play) }
            { card_below.unwrap_or_default() }
            { places::view(session, play) }
            <div class="more">
                { other_solutions::section(session, play) }
                { fold(session, Fold::Setup, "Size, rule and difficulty", || new_game::view(session, play)) }
                { fold(session, Fold::Share, "Share and save", || share::view(session, play)) }
                </div>
            <div class="row main">
                { button("Gallery of boards", PlayAction::ShowGallery).styled("button quiet") }
                if !play.game().hides_help {
                    { to_solver }
                }
                { explore.styled("button quiet") }
            </div>
        </>
    }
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

fn bar(session: &Session, play: &Play) -> Html {
    let game = play.game();
    let restart = icon_button("Restart", Icon::Restart, PlayAction::Restart);
    html! {
        <>
            <div class="score">
                { heading(play) }
                <span>{ "Moves " }<b>{ game.played().len() }</b></span>
                <span>{ par(play) }</span>
                if let Goal::Board(goal) = game.now().goal() {
                    <button
                        type="button"
                        class="goal"
                        title="Enlarge the goal"
                        onclick={presses(PlayAction::EnlargeGoal)}
                    >
                        { "Goal " }
                        { thumbnail(goal, game.moves().wraps(), Look::of(game.moves())) }
                        <span class="unseen">{ goal.to_string() }</span>
                    </button>
                }
            </div>
            { undo_redo(session) }
            { restart.enabled(!game.played().is_empty()) }
        </>
    }
}

fn heading(play: &Play) -> Html {
    let game = play.game();
    match play.document.scored() {
        Some(Scored::Level(level)) => html! {
            <h2>
                <small>{ format!("Level {} · {} ", level.number, level.chapter.name) }</small>
                { level.name() }
            </h2>
        },
        Some(Scored::Daily(date)) => html! {
            <h2><small>{ "Daily puzzle " }</small>{ calendar::in_words(date) }</h2>
        },
        _ if game.title().is_empty() => Html::default(),
        _ => html! { <h2>{ game.title() }</h2> },
    }
}

fn par(play: &Play) -> Html {
    match play.par() {
        None if play.witness().is_empty() => {
            let known = play.document.scored().map(|puzzle| puzzle.par().to_string());
            html! { <>{ "Par " }<b>{ known.unwrap_or_else(|| "…".into()) }</b></> }
        }
        None => html! { <b>{ "No solution" }</b> },
        Some(par) => html! {
            <>
                { "Par " }<b>{ par.moves.len() }</b>
                if !par.is_shortest() {
                    { " " }
                    <span class="unproved">{ "best found" }</span>
                }
            </>
        },
    }
}

fn decoration(play: &Play) -> Decoration {
    let game = play.game();
    let mut decoration = Decoration::of(game, Look::of(game.moves()));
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
