//! The strategy lab.

mod most_keys;

use super::chessboard::views;
use crate::painter::Painter;
use crate::runtime::sender;
use crate::widgets::{
    Choice, Field, Frame, arrangement, aside, button, checkbox, fold, player, progress, segmented,
    undo_redo,
};
use coincube_session::lab::{Colouring, Cubes, Lab, LabAction, Question};
use coincube_session::{Fold, Screen, Session};
use std::rc::Rc;
use yew::prelude::*;

const CUBES: [(&str, Cubes); 4] = [
    ("One cube", Cubes::One),
    ("Map", Cubes::Map),
    ("A cube per key", Cubes::EachKey),
    ("Stacked", Cubes::Stacked),
];

pub fn frame(session: &Rc<Session>) -> Frame {
    let bar = html! { <>{ views(Screen::Lab) }{ undo_redo(session) }</> };
    Frame { name: "lab", is_won: false, bar, stage: stage(session), panel: panel(session) }
}

fn stage(session: &Session) -> Html {
    let lab = &session.lab;
    let brush = lab.proof_step().is_none().then(|| session.brush.key(lab.colouring()));
    html! { <Painter painting={lab.shown()} {brush} can_save=true /> }
}

fn panel(session: &Rc<Session>) -> Html {
    let lab = &session.lab;
    let next_step = if lab.colouring().works() {
        button("Play this plan", LabAction::PlayPlan)
    } else {
        button("Find a strategy", LabAction::Ask(Question::Search))
    };
    html! {
        <>
            <div class="row main">
                { next_step.primary() }
                { button("Ask the warden", LabAction::Ask(Question::Warden)) }
            </div>
            <div class="stack">
                { progress("Searching", session.tasks.strategy.progress()) }
                { player(session) }
                if let Some((corner, _)) = lab.counter_example() {
                    <div class="counter-example">
                        { arrangement(&lab.colouring().corner_name(corner)) }
                    </div>
                }
                { terms(lab.colouring()) }
                { cube_choices(lab) }
                if !lab.colouring().is_blank() {
                    <div class="row">{ button("Clear", LabAction::Clear) }</div>
                }
                { aside("A corner is a row of coins, heads (H) or tails (T), with square 0 on the left. Its neighbours are one flip away.") }
            </div>
            <div class="more">
                { fold(session, Fold::ThreeSquares, "The three-square question", three_squares) }
                { fold(session, Fold::MostKeys, most_keys::TITLE, most_keys::view) }
            </div>
        </>
    }
}

fn terms(colouring: &Colouring) -> Html {
    let terms = colouring.terms();
    let on_squares = sender(LabAction::Squares);
    let on_keys = sender(LabAction::Keys);
    html! {
        <div class="row">
            <Field label="Squares" value={terms.squares().to_string()} on_change={on_squares} />
            <Field label="Keys" value={terms.keys().to_string()} on_change={on_keys} />
            { checkbox("May pass", terms.may_pass(), sender(LabAction::MayPass)) }
        </div>
    }
}

fn cube_choices(lab: &Lab) -> Html {
    let possible = CUBES.into_iter().filter(|(_, cubes)| cubes.suits(lab.colouring()));
    let choice = |(label, cubes)| Choice::new(label, cubes == lab.cubes(), LabAction::Cubes(cubes));
    segmented("View", possible.map(choice).collect())
}

fn three_squares(_: &Rc<Session>) -> Html {
    let claim = "With a forced flip, three squares cannot carry three keys. If the first prisoner \
                 may pass, they can, and the natural plan works as it is.";
    html! {
        <>
            { aside(claim) }
            <div class="row">
                { button("The natural first plan", LabAction::NaturalPlan { may_pass: false }) }
                { button("See the two proofs", LabAction::Ask(Question::Proofs(1))) }
                { button("The same, with a pass", LabAction::NaturalPlan { may_pass: true }) }
            </div>
        </>
    }
}
