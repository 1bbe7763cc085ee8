//! The table of switches: a column for each lamp, and a row for what each switch turns.

use crate::runtime::{sender, sends};
use crate::widgets::{Field, FieldKind, aside, face};
use coincube_session::model::gesture::Tool;
use coincube_session::model::setup::Setup;
use coincube_session::model::setup::wiring::{MAX_TABLE_SIDE, WiringChange, is_plain_row, turns};
use coincube_session::model::{Cell, Look, TextLimit, words};
use coincube_session::screens::solver::{EditAction, Solver};
use coincube_solver::{Goal, Mark};
use yew::prelude::*;

/// A plain row of lamps is the table's first row. Any other `board` lies above the table.
pub fn view(solver: &Solver, board: Html) -> Html {
    let moves = solver.game().moves();
    let cells = moves.shape().coins().to_vec();
    let switches = moves.switches().len();
    if cells.len().max(switches) > MAX_TABLE_SIDE {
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
                    { for (0..switches).map(|switch| switch_row(solver, switch, &cells, left[switch])) }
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

fn name_field(label: String, value: String, on_change: Callback<String>) -> Html {
    html! { <Field {label} {value} kind={FieldKind::Text} limit={TextLimit::Label} {on_change} /> }
}

fn lamp_name(solver: &Solver, cell: Cell) -> Html {
    let game = solver.game();
    let label =
        format!("Name of {} {}", solver.look().noun(), game.moves().shape().cell_name(cell));
    let on_change = sender(move |text: String| change(WiringChange::LabelLamp(cell, text)));
    name_field(label, game.lamp_label(cell), on_change)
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
        <div class="aim" role="group" aria-label="Goal">
            <b>{ "Goal" }</b>
            if *game.now().goal() == Goal::Either {
                <span class="alike">{ words::short_goal(&Goal::Either, look) }</span>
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
            { name_field(format!("Name of switch {name}"), label.clone(), on_name) }
            { for cells.iter().map(wire) }
            <span class="times">
                if presses > 0 {
                    <b><small>{ "press " }</small>{ format!("×{presses}") }</b>
                }
            </span>
        </div>
    }
}
