//! The table of switches: a column for each lamp, and a row for what each switch turns.

use crate::runtime::{sender, sends};
use crate::widgets::{Field, FieldKind, aside, face, goal_picker, keyed};
use coincube_session::model::gesture::Tool;
use coincube_session::model::setup::Setup;
use coincube_session::model::setup::wiring::{
    MAX_TABLE_SIDE, WiringChange, fits_table, is_plain_row, turns,
};
use coincube_session::model::{Cell, Look, TextLimit, words};
use coincube_session::screens::solver::{EditAction, Solver};
use coincube_solver::{Goal, Mark};
use yew::prelude::*;

/// A plain row of lamps is the table's first row. Any other `board` lies above the table.
pub fn view(solver: &Solver, board: Html) -> Html {
    let moves = solver.game().moves();
    let cells = moves.shape().coins().to_vec();
    let switches = moves.switches().len();
    if !fits_table(moves) {
        let why = format!(
            "The table holds up to {MAX_TABLE_SIDE} switches and {MAX_TABLE_SIDE} {}s. \
             These switches are listed under “Size, rule, goal”.",
            solver.look().noun()
        );
        return html! { <>{ board }{ aside(why) }</> };
    }
    let (first_row, above) =
        if is_plain_row(moves) { (Some(board), None) } else { (None, Some(board)) };
    let heading = if solver.tool == Some(Tool::Goal) { "Goal" } else { "Now" };
    let left = presses_left(solver);
    let row = |switch: usize| keyed(switch, switch_row(solver, switch, &cells, left[switch]));
    html! {
        <>
            { for above }
            <div class="wiring-frame">
                <div class="wiring" style={format!("--lamps:{};--switches:{switches}", cells.len())}>
                    <div class="names">
                        <span />
                        { for cells.iter().map(|&cell| lamp_name(solver, cell)) }
                    </div>
                    if let Some(board) = first_row {
                        <div class="now"><b>{ heading }</b>{ board }</div>
                    }
                    { goal_row(solver, &cells) }
                    <>{ for (0..switches).map(row) }</>
                </div>
            </div>
            <div class="legend"><span>{ key(solver.look()) }</span></div>
        </>
    }
}

fn key(look: Look) -> String {
    match look {
        Look::Dials(faces) => {
            format!(
                "Tap again for more steps: +{} is one step back. Tap a name to change it.",
                faces - 1
            )
        }
        _ => "Tap a name to change it.".into(),
    }
}

/// For each switch in the rule's list, how often the solution has still to press it.
fn presses_left(solver: &Solver) -> Vec<usize> {
    let moves = solver.game().moves();
    let mut left = vec![0; moves.switches().len()];
    let route = solver.route().filter(|route| route.at > 0 || solver.witness().is_empty());
    for &id in route.iter().flat_map(|route| route.left()) {
        if let Mark::Switch(place) = moves.all()[id].mark {
            left[place] += 1;
        }
    }
    left
}

fn change(change: WiringChange) -> EditAction {
    EditAction::Setup(Setup::Wiring(change))
}

/// Without a label of the user's, the field is empty, so that typing replaces the `name`.
fn name_field(thing: &str, name: String, own: Option<&str>, on_change: Callback<String>) -> Html {
    let (label, value) = (format!("Name of {thing} {name}"), own.unwrap_or("").to_owned());
    html! { <Field {label} {value} placeholder={name} kind={FieldKind::Text} limit={TextLimit::Label} {on_change} /> }
}

fn lamp_name(solver: &Solver, cell: Cell) -> Html {
    let game = solver.game();
    let name = game.moves().shape().cell_name(cell);
    let own = game.labels().of_lamp(&name);
    let on_change = sender(move |text: String| change(WiringChange::LabelLamp(cell, text)));
    name_field(solver.look().noun(), name, own, on_change)
}

fn goal_row(solver: &Solver, cells: &[Cell]) -> Html {
    let (game, look) = (solver.game(), solver.look());
    let goal = game.now().goal_boards().swap_remove(0);
    let aim = |&cell: &Cell| {
        let position = goal.position(cell).unwrap_or(0);
        let label = format!("Goal for {}: {}", game.lamp_label(cell), look.position(position));
        html! {
            <button type="button" aria-label={label} onclick={sends(EditAction::TurnGoal(cell))}>
                { face(look, position) }
            </button>
        }
    };
    html! {
        <div class="aim">
            <div class="menu">
                <b aria-hidden="true">{ "Goal" }</b>
                { goal_picker(game, look, EditAction::Setup) }
            </div>
            if *game.now().goal() == Goal::Either {
                <span class="alike">
                    { words::short_goal(&Goal::Either, look) }
                    if let Some(position) = solver.final_position() {
                        { format!(": ends all {}", look.position(position)) }
                    }
                </span>
            } else {
                { for cells.iter().map(aim) }
            }
        </div>
    }
}

fn switch_row(solver: &Solver, switch: usize, cells: &[Cell], presses: usize) -> Html {
    let game = solver.game();
    let name = &game.moves().switches()[switch].name;
    let label = game.switch_label(name);
    let has_dials = game.now().board().has_dials();
    let wire = |&cell: &Cell| {
        let steps = turns(game.moves(), switch, cell);
        let text = if has_dials && steps > 0 { format!("+{steps}") } else { String::new() };
        html! {
            <button
                type="button"
                class="wire"
                aria-label={format!("{label} turns {}", game.lamp_label(cell))}
                aria-pressed={(steps > 0).to_string()}
                aria-description={(steps > 1).then(|| words::times(steps))}
                onclick={sends(change(WiringChange::Turn(switch, cell)))}
            >
                <span>{ text }</span>
            </button>
        }
    };
    let on_name = sender(move |text: String| change(WiringChange::LabelSwitch(switch, text)));
    html! {
        <div class={classes!("switch", (presses > 0).then_some("to-press"))} role="group" aria-label={label.clone()}>
            { name_field("switch", name.clone(), game.labels().of_switch(name), on_name) }
            { for cells.iter().map(wire) }
            <span class="times">
                if presses > 0 {
                    <b><small>{ "press " }</small>{ format!("×{presses}") }</b>
                }
            </span>
        </div>
    }
}
