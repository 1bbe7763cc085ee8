//! The strategy lab.

mod most_keys;

use super::common::chessboard_views;
use crate::painter::Painter;
use crate::runtime::sender;
use crate::widgets::{
    Choice, Field, FieldKind, Frame, arrangement, aside, button, checkbox, fold, player, progress,
    segmented, undo_redo,
};
use coincube_session::Session;
use coincube_session::model::painting::{Colouring, Cubes};
use coincube_session::screens::common::Fold;
use coincube_session::screens::lab::{Lab, LabAction, LabQuestion};
use yew::prelude::*;

const CUBES: [(&str, Cubes); 4] = [
    ("One cube", Cubes::One),
    ("Map", Cubes::Map),
    ("A cube per key", Cubes::EachKey),
    ("Stacked", Cubes::Stacked),
];

pub fn frame(session: &Session, lab: &Lab) -> Frame {
    let bar = html! { <>{ chessboard_views(session) }{ undo_redo(session) }</> };
    Frame {
        name: "lab",
        is_won: false,
        bar,
        stage: stage(session, lab),
        panel: panel(session, lab),
    }
}

fn stage(session: &Session, lab: &Lab) -> Html {
    let controls = &session.context.controls;
    let brush = lab.proof_step().is_none().then(|| lab.brush.key(lab.colouring()));
    html! { <Painter painting={lab.shown()} {brush} camera={controls.camera} has_tools=true is_full={controls.is_full_screen} /> }
}

fn panel(session: &Session, lab: &Lab) -> Html {
    let next_step = if lab.colouring().works() {
        button("Play this plan", LabAction::PlayPlan)
    } else {
        button("Find a strategy", LabAction::Ask(LabQuestion::Search))
    };
    html! {
        <>
            <div class="row main">
                { next_step.primary() }
                { button("Ask the warden", LabAction::Ask(LabQuestion::Warden)) }
            </div>
            <div class="stack">
                { progress("Searching", lab.strategy.progress()) }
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
                { notation(lab.colouring()) }
            </div>
            <div class="more">
                { fold(session, Fold::ThreeSquares, "The three-square question", three_squares) }
                { fold(session, Fold::MostKeys, most_keys::TITLE, || most_keys::view(lab)) }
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

fn notation(colouring: &Colouring) -> Html {
    let on_states = sender(LabAction::States);
    html! {
        <>
            { checkbox("Write states as key.bits", colouring.is_in_bits, sender(LabAction::InBits)) }
            if colouring.is_in_bits {
                <Field label="Plan" kind={FieldKind::Lines} value={colouring.states()} on_change={on_states} />
                { aside("2.011 is key 2, with tails on squares 0 and 1: square 0 is on the right. Type a plan, and leave the field to paint it.") }
            } else {
                { aside(
                    "A corner is a row of coins, heads (H) or tails (T), with square 0 on the left. \
                     Its neighbours are one flip away.",
                ) }
            }
        </>
    }
}

fn cube_choices(lab: &Lab) -> Html {
    let possible = CUBES.into_iter().filter(|(_, cubes)| cubes.suits(lab.colouring()));
    let choice = |(label, cubes)| Choice::new(label, cubes == lab.cubes(), LabAction::Cubes(cubes));
    segmented("View", possible.map(choice).collect())
}

fn three_squares() -> Html {
    let claim = "With a forced flip, three squares cannot carry three keys. If the first prisoner \
                 may pass, they can, and the natural plan works as it is.";
    html! {
        <>
            { aside(claim) }
            <div class="row">
                { button("The natural first plan", LabAction::NaturalPlan { may_pass: false }) }
                { button("See the two proofs", LabAction::Ask(LabQuestion::Proofs(1))) }
                { button("The same, with a pass", LabAction::NaturalPlan { may_pass: true }) }
            </div>
        </>
    }
}
