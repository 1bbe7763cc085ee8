//! The Solver's first screen: three pictures, and then the size of the puzzle.

use crate::runtime::{presses, sender};
use crate::widgets::{Choice, Frame, button, face, file_button, segmented, stepper, svg};
use coincube_draw::picture;
use coincube_session::model::Look;
use coincube_session::screens::import::ImportAction;
use coincube_session::screens::solver::{Amount, GridRule, PuzzleKind, SolverStart, StartAction};
use yew::prelude::*;

const KINDS: [(&str, &str, PuzzleKind); 3] = [
    ("Grid", "Press one, and its neighbours change too", PuzzleKind::Grid),
    ("Switches", "Each lever turns some of the lamps", PuzzleKind::Switches),
    ("Dials", "Statues, clocks or wheels that turn", PuzzleKind::Dials),
];
/// On a smaller board, a whole line would look like a line of three.
const SAMPLE_SIDE: usize = 5;

pub fn frame(start: &SolverStart) -> Frame {
    let door = |(name, about, kind): (&'static str, &'static str, PuzzleKind)| {
        html! {
            <button
                type="button"
                aria-label={name}
                aria-description={about}
                aria-pressed={(start.kind == Some(kind)).to_string()}
                onclick={presses(StartAction::Choose(kind))}
            >
                { scene(kind) }
                <span><b>{ name }</b><small>{ about }</small></span>
            </button>
        }
    };
    let stage = html! {
        <>
            // The first choice moves the doors. As new elements, they lose a double click's second click.
            <div key={start.kind.is_some().to_string()} class={classes!("doors", start.kind.map(|_| "chosen"))}>
                { for KINDS.map(door) }
            </div>
        </>
    };
    let panel = html! {
        <>
            if start.kind.is_some() {
                { form(start) }
            }
            <div class="links">
                { button("Paste a board", ImportAction::Paste(String::new())).styled("link") }
                { file_button("Open a file…") }
            </div>
        </>
    };
    Frame { name: "solver-start", stage, panel, ..Frame::default() }
}

pub fn scene(kind: PuzzleKind) -> Html {
    let row = |look: Look, positions: &[usize]| {
        positions.iter().map(|&it| face(look, it)).collect::<Html>()
    };
    let lever = |is_up: bool| html! { <span class={classes!("lever", is_up.then_some("up"))} /> };
    match kind {
        PuzzleKind::Grid => html! {
            <span class="scene">{ row(Look::Lamps, &[0, 1, 0, 1, 1, 1, 0, 1, 0]) }</span>
        },
        PuzzleKind::Switches => html! {
            <span class="scene">{ row(Look::Lamps, &[1, 0, 1]) }{ for [true, false, true].map(lever) }</span>
        },
        PuzzleKind::Dials => {
            html! { <span class="scene wide">{ row(Look::Dials(4), &[0, 1, 3, 2]) }</span> }
        }
    }
}

fn form(start: &SolverStart) -> Html {
    let counter = |amount: Amount| {
        let on_change = sender(move |change| StartAction::Adjust(amount, change));
        stepper(start.noun(amount), start.amount(amount), &on_change)
    };
    let layouts = [("With switches", false), ("In a grid", true)].map(|(label, is_grid)| {
        Choice::new(label, is_grid == start.is_grid(), StartAction::DialsInGrid(is_grid))
    });
    let sizes = if start.is_grid() {
        [Amount::Rows, Amount::Columns]
    } else {
        [Amount::Lamps, Amount::Switches]
    };
    html! {
        <div class="stack">
            if start.has_dials() {
                { segmented("Layout", layouts.to_vec()) }
            }
            <div class="row counters">
                { for sizes.map(counter) }
                if start.has_dials() {
                    { counter(Amount::Positions) }
                }
                if !start.is_grid() {
                    { button("Next", StartAction::BeginSwitches).primary() }
                }
            </div>
            if start.is_grid() {
                <ul class="tiles rules">{ for GridRule::ALL.map(rule_tile) }</ul>
            }
        </div>
    }
}

fn rule_tile(rule: GridRule) -> Html {
    let puzzle = rule.puzzle(SAMPLE_SIDE, SAMPLE_SIDE, 2).ok();
    let sample = puzzle.and_then(|puzzle| picture::sample_move(puzzle.moves())).unwrap_or_default();
    html! {
        <li>
            <button type="button" class="tile" onclick={presses(StartAction::BeginGrid(rule))}>
                { svg("rule-picture", sample) }
                { rule.name }
            </button>
        </li>
    }
}
