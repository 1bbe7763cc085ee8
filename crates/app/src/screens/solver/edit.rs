//! The editor of size, rule and goal.

use crate::runtime::sender;
use crate::widgets::{
    Choice, button, fold, goal_picker, segmented, shape_facts, size_and_rule, stepper,
};
use coincube_session::Session;
use coincube_session::model::gesture::{Tool, has_switches};
use coincube_session::model::setup::Setup;
use coincube_session::model::setup::wiring::{WiringChange, fits_table, is_plain_row};
use coincube_session::model::{Look, words};
use coincube_session::screens::common::Fold;
use coincube_session::screens::import::ImportAction;
use coincube_session::screens::solver::{EditAction, Solver};
use coincube_solver::Face;
use yew::prelude::*;

pub fn panel(session: &Session, solver: &Solver, in_hand: Tool) -> Html {
    let (game, look) = (solver.game(), solver.look());
    let moves = game.moves();
    let noun = look.noun();
    let tools = [
        (format!("Set {noun}s"), Tool::Turn),
        ("Draw goal".into(), Tool::Goal),
        ("Add or remove".into(), Tool::Shape),
    ];
    let tools =
        tools.map(|(label, tool)| Choice::new(label, tool == in_hand, EditAction::Take(tool)));
    let wiring = |change: fn(_) -> WiringChange| {
        sender(move |it| EditAction::Setup(Setup::Wiring(change(it))))
    };
    let clear = match look {
        Look::Dials(_) => "Set all to 0".into(),
        _ => words::capitalised(format!("all {}", look.face(Face::Heads))),
    };
    let positions = stepper(
        "positions",
        moves.shape().faces(),
        &sender(|it| EditAction::Setup(Setup::Faces(it))),
    );
    let shape_and_rule = || {
        html! {
            <>
                { segmented("Tool", tools.to_vec()) }
                if in_hand == Tool::Shape && !moves.shape().has_dials() {
                    { shape_facts(game, solver.tasks.facts.output(), Html::default()) }
                }
                { size_and_rule(game, EditAction::Setup) }
            </>
        }
    };
    html! {
        <div class="stack">
            if !has_switches(moves) {
                { shape_and_rule() }
            }
            <div class="row counters">
                if has_switches(moves) && is_plain_row(moves) {
                    { stepper(&format!("{noun}s"), moves.shape().columns(), &wiring(WiringChange::Lamps)) }
                }
                if has_switches(moves) {
                    { stepper("switches", moves.switches().len(), &wiring(WiringChange::Switches)) }
                }
                { positions }
                // The table has a list of goals of its own.
                if !fits_table(moves) {
                    { goal_picker(game, look, EditAction::Setup) }
                }
            </div>
            <div class="row main">
                { button("Type the board", ImportAction::TypeBoard) }
                { button(clear, EditAction::Clear) }
                { button("Done", EditAction::Finish).primary() }
            </div>
            if has_switches(moves) {
                { fold(session, Fold::Setup, "Shape, and the rule as text", shape_and_rule) }
            }
        </div>
    }
}
