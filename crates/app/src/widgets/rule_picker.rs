//! Chooses a rule, and edits its details.

use super::buttons::Button;
use super::choices::{Choice, Select, checkbox};
use super::fields::{Field, FieldKind};
use coincube_session::model::setup::{PatternSheet, RuleChange, RuleChoice, listed_moves};
use coincube_solver::{Direction, Grid, Moves, Rule, RuleKind};
use std::sync::Arc;
use yew::prelude::*;

const CHOICES: [(&str, RuleChoice); 13] = [
    ("Triple flip", RuleChoice::Triple),
    ("Single coin", RuleChoice::Single),
    ("Plus (Lights Out)", RuleChoice::Plus),
    ("Neighbours only", RuleChoice::Neighbours),
    ("Block of nine", RuleChoice::Block),
    ("Row and column", RuleChoice::RowColumn),
    ("Whole line", RuleChoice::WholeLine),
    ("Triangle", RuleChoice::Triangle),
    ("Line of any length", RuleChoice::Line),
    ("Any few coins", RuleChoice::Any),
    ("Drawn pattern", RuleChoice::Pattern),
    ("List of moves", RuleChoice::List),
    ("Switches", RuleChoice::Switches),
];

const LIST_LABEL: &str = "Moves, one to a line, such as a1 b1 b2";
const SWITCHES_LABEL: &str = "Switches, one to a line, such as A=a1 b1";

const GRIDS: [(&str, Grid); 2] = [("Square", Grid::Square), ("Hexagonal", Grid::Hex)];

pub fn rule_name(rule: &Rule) -> &'static str {
    let is_it = |(_, choice): &(&str, RuleChoice)| Some(*choice) == RuleChoice::of(rule);
    CHOICES.into_iter().find(is_it).map_or("Another rule", |(label, _)| label)
}

#[derive(PartialEq, Properties)]
pub struct RulePickerProps {
    pub moves: Arc<Moves>,
    pub on_change: Callback<RuleChange>,
}

#[function_component]
pub fn RulePicker(RulePickerProps { moves, on_change }: &RulePickerProps) -> Html {
    let last_picked = use_state(|| None::<RuleChoice>);
    let shown = match RuleChoice::of(moves.rule()) {
        // A line of three is the triple flip, but its controls stay while it is being edited.
        Some(RuleChoice::Triple) if *last_picked == Some(RuleChoice::Line) => *last_picked,
        choice => choice,
    };
    let choices = CHOICES.map(|(label, choice)| {
        let last_picked = last_picked.clone();
        let choose = on_change.reform(move |()| {
            last_picked.set(Some(choice));
            RuleChange::Choose(choice)
        });
        Choice { label: label.into(), is_chosen: shown == Some(choice), choose }
    });
    let grid = moves.shape().grid();
    let grids = GRIDS.map(|(label, choice)| Choice {
        label: label.into(),
        is_chosen: choice == grid,
        choose: on_change.reform(move |()| RuleChange::Grid(choice)),
    });
    let details = match moves.rule().kind() {
        RuleKind::Line { length, directions } if shown == Some(RuleChoice::Line) => {
            line_editor(length, directions, grid, on_change)
        }
        RuleKind::Any { coins } => html! {
            <Field
                label="Coins in a move"
                value={coins.to_string()}
                on_change={on_change.reform(RuleChange::Length)}
            />
        },
        kind @ (RuleKind::List | RuleKind::Switches(_)) => html! {
            <Field
                label={if kind == RuleKind::List { LIST_LABEL } else { SWITCHES_LABEL }}
                kind={FieldKind::Lines}
                value={listed_moves(moves.rule())}
                on_change={on_change.reform(RuleChange::List)}
            />
        },
        _ => match PatternSheet::of(moves.rule()) {
            Some(sheet) => pattern_editor(&sheet, on_change),
            None => Html::default(),
        },
    };
    html! {
        <>
            <div class="row">
                <Select label="Rule" choices={choices.to_vec()} />
                <Select label="Grid" choices={grids.to_vec()} />
            </div>
            { details }
            if grid == Grid::Square {
                { checkbox("Wrap the edges", moves.wraps(), on_change.reform(RuleChange::Wrap)) }
            }
        </>
    }
}

fn line_editor(
    length: usize,
    directions: &[Direction],
    grid: Grid,
    on_change: &Callback<RuleChange>,
) -> Html {
    let direction_box = |direction: Direction| {
        let on_tick = on_change.reform(move |is_on| RuleChange::Direction(direction, is_on));
        checkbox(direction.letter().to_string(), directions.contains(&direction), on_tick)
    };
    let of_grid = Direction::ALL.into_iter().filter(|&direction| grid.step(direction).is_some());
    let on_length = on_change.reform(RuleChange::Length);
    html! {
        <>
            <Field label="Length" value={length.to_string()} on_change={on_length} />
            <div class="row">{ for of_grid.map(direction_box) }</div>
        </>
    }
}

fn pattern_editor(sheet: &PatternSheet, on_change: &Callback<RuleChange>) -> Html {
    let side = sheet.cells.len();
    let cell = |place: usize| {
        let (row, column) = (place / side, place % side);
        let class = if row == side / 2 && column == side / 2 { "middle" } else { "" };
        let press = on_change.reform(move |_| RuleChange::PatternCell { row, column });
        Button::new(class, Html::default(), press)
            .labelled(format!("Pattern row {}, column {}", row + 1, column + 1))
            .down(sheet.cells[row][column])
    };
    let on_turn = on_change.reform(RuleChange::PatternTurns);
    let on_clip = on_change.reform(RuleChange::PatternClips);
    html! {
        <div class="row">
            <div class="pattern" style={format!("--side:{side}")}>
                { for (0..side * side).map(cell) }
            </div>
            <div class="stack">
                { checkbox("With rotations", sheet.turn, on_turn) }
                { checkbox("Clip at the edge", sheet.clip, on_clip) }
            </div>
        </div>
    }
}
