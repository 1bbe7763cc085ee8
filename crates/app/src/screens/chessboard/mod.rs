//! The impossible chessboard, as a game.

mod decoration;
mod lesson;
mod table;

use super::common::chessboard_views;
use crate::board::board;
use crate::runtime::presses;
use crate::widgets::{
    Button, Choice, Frame, arrangement, aside, button, fold, segmented, swatch, undo_redo,
};
use coincube_session::Session;
use coincube_session::model::Key;
use coincube_session::model::chessboard::{Plan, Role, Round, Turn};
use coincube_session::screens::chessboard::{
    Chessboard, ChessboardAction, describe_plan, is_lesson_available, trick,
};
use coincube_session::screens::common::Fold;
use yew::prelude::*;

const ROLES: [(&str, Role); 4] = [
    ("Warden", Role::Warden),
    ("First prisoner", Role::First),
    ("Second prisoner", Role::Second),
    ("Everyone", Role::Everyone),
];

pub fn frame(session: &Session, chessboard: &Chessboard) -> Frame {
    let bar = html! { <>{ chessboard_views(session) }{ undo_redo(session) }</> };
    Frame {
        name: "chessboard chequered",
        is_won: false,
        bar,
        stage: stage(session, chessboard),
        panel: panel(session, chessboard),
    }
}

fn stage(session: &Session, chessboard: &Chessboard) -> Html {
    let round = chessboard.round();
    if round.is_covered() {
        return html! {
            <div class="cover">
                <img src="art/icon.svg" alt="" />
                <p>{ "No peeking while the device changes hands." }</p>
            </div>
        };
    }
    html! {
        <>
            { board(session, decoration::of(chessboard)) }
            if !round.is_key_a_square() {
                { boxes(round) }
            }
            // Passing is the first prisoner's other move, so it lies by the coins.
            if round.plan().may_pass() && matches!(round.turn(), Turn::Flip { .. }) {
                <div class="row centred">{ button("Pass", ChessboardAction::Pass) }</div>
            }
        </>
    }
}

fn boxes(round: &Round) -> Html {
    let numbered_box = |number: Key| {
        let has_key = round.shown_key() == Some(number);
        let note = if has_key { ", the key is here" } else { "" };
        Button::new("box", Html::from(number), presses(ChessboardAction::ChooseBox(number)))
            .labelled(format!("Box {number}{note}"))
            .down(has_key)
    };
    html! {
        <div class="boxes" role="group" aria-label="Boxes">
            { for (0..round.plan().keys()).map(numbered_box) }
        </div>
    }
}

fn panel(session: &Session, chessboard: &Chessboard) -> Html {
    let round = chessboard.round();
    let roles = ROLES.map(|(label, role)| {
        Choice::new(label, role == round.role(), ChessboardAction::Role(role))
    });
    html! {
        <>
            if let Some(lesson) = &chessboard.lesson {
                <div class="stack">{ lesson::view(session, lesson) }</div>
            } else {
                <div class="row main">{ main_buttons(round) }</div>
            }
            <div class="stack">
                if round.has_user_flipped() {
                    { aside("Share has a link for a second prisoner on another device.") }
                }
                <div class="field roles">
                    <span>{ "You play" }</span>
                    { segmented("You play", roles.to_vec()) }
                </div>
                <div class="row">
                    { table::size(round) }
                    // It is never where the button that led to this turn was.
                    if !matches!(round.turn(), Turn::Over { .. }) {
                        { button("New round", ChessboardAction::NewRound) }
                    }
                </div>
                { aside(describe_plan(round)) }
                { painted_keys(round.plan()) }
            </div>
            <div class="more">
                { fold(session, Fold::Puzzle, "The puzzle", story) }
                if matches!(round.plan(), Plan::Linear(_)) {
                    { fold(session, Fold::Trick, "Tell me the trick", || aside(trick(round))) }
                }
                { fold(session, Fold::Setup, "Flip by another rule", || table::rule(round)) }
            </div>
        </>
    }
}

fn main_buttons(round: &Round) -> Html {
    match round.turn() {
        _ if round.is_covered() => button("I am ready", ChessboardAction::Uncover).primary().into(),
        Turn::Lay => html! {
            <>
                { button("Hide the key", ChessboardAction::FinishLaying).primary() }
                { button("Shuffle", ChessboardAction::Shuffle) }
            </>
        },
        Turn::Hide if round.is_key_a_square() => aside("Pick a square of the board."),
        Turn::Hide => aside("Pick one of the boxes."),
        Turn::Flip { .. } | Turn::Name { .. } if is_lesson_available(round) => {
            lesson::openers(round)
        }
        Turn::Flip { .. } | Turn::Name { .. } => aside("Your plan is written out below."),
        Turn::Over { .. } => html! {
            <>
                { button("New round", ChessboardAction::NewRound).primary() }
                { lesson::openers(round) }
            </>
        },
    }
}

fn painted_keys(plan: &Plan) -> Html {
    let Plan::Painted(colouring) = plan else { return Html::default() };
    let line = |key: u8| {
        let coins = |corner| arrangement(&colouring.corner_name(corner));
        html! {
            <li>
                <span class="unseen">{ "Key" }</span>
                { swatch(Some(key)) }
                { for colouring.corners_with(key).into_iter().map(coins) }
            </li>
        }
    };
    html! {
        <>
            <ul class="plan">{ for (0..colouring.terms().keys() as u8).map(line) }</ul>
            <div class="row">{ button("Use the usual plan instead", ChessboardAction::UseUsualPlan) }</div>
        </>
    }
}

fn story() -> Html {
    aside(
        "The warden lays the coins and hides a key. The first prisoner sees the key, and must flip \
         exactly one coin. The second sees only the coins, and must name the key’s square. They \
         may agree a plan first, but the warden hears it.",
    )
}
