//! Size, rule and goal.

use super::choices::{Choice, Select, segmented};
use super::fields::{Field, FieldKind};
use super::rule_picker::RulePicker;
use crate::runtime::sender;
use coincube_session::Action;
use coincube_session::model::presets::Preset;
use coincube_session::model::setup::{GoalChoice, Outline, Setup};
use coincube_session::model::{Game, Look, words};
use coincube_session::screens::common::explore::ExploreAction;
use coincube_solver::Grid;
use yew::prelude::*;

const OUTLINES: [(&str, Outline); 3] =
    [("Triangle", Outline::Triangle), ("Hexagon", Outline::Hexagon), ("Block", Outline::Block)];

/// `action` says whether a change edits the game or makes another.
pub fn size_and_rule<A: Into<Action> + 'static>(game: &Game, action: fn(Setup) -> A) -> Html {
    let board = game.now().board();
    let on_change: Callback<Setup> = sender(action);
    let field = |label: &'static str, value: usize, on_change: Callback<String>| {
        html! { <Field {label} value={value.to_string()} {on_change} /> }
    };
    let is_packed = board.grid() == Grid::Hex;
    let outline = Outline::of(board);
    let size = match outline {
        Some((outline @ (Outline::Triangle | Outline::Hexagon), side)) => {
            field("Coins along a side", side, on_change.reform(move |it| Setup::Side(outline, it)))
        }
        _ => {
            let columns = if is_packed { "Half-columns" } else { "Columns" };
            html! {
                <>
                    { field("Rows", board.rows(), on_change.reform(Setup::Rows)) }
                    { field(columns, board.columns(), on_change.reform(Setup::Columns)) }
                </>
            }
        }
    };
    let outlines = OUTLINES.map(|(label, choice)| {
        let is_chosen = outline.is_some_and(|(outline, _)| outline == choice);
        Choice::new(label, is_chosen, action(Setup::Outline(choice)))
    });
    html! {
        <>
            <div class="row">{ size }</div>
            <RulePicker moves={game.moves().clone()} on_change={on_change.reform(Setup::Rule)} />
            if is_packed {
                { segmented("Outline", outlines.to_vec()) }
            }
        </>
    }
}

pub fn goal_picker<A: Into<Action>>(game: &Game, look: Look, action: fn(Setup) -> A) -> Html {
    let between = (1..game.now().board().faces() - 1).map(GoalChoice::AllAt);
    let others = [GoalChoice::Tails, GoalChoice::Either, GoalChoice::Present];
    let choices = [GoalChoice::Heads].into_iter().chain(between).chain(others).map(|choice| {
        let goal = choice.goal_for(game);
        let label = match choice {
            GoalChoice::Present => format!("The {}s as they lie now", look.noun()),
            GoalChoice::AllAt(position) => format!("All {position}"),
            _ => words::goal_choice(&goal, look),
        };
        Choice::new(label, goal == *game.now().goal(), action(Setup::Goal(choice)))
    });
    html! { <Select label="Goal" choices={choices.collect::<Vec<Choice>>()} otherwise="The goal picture" /> }
}

/// A list of boards to start from.
pub fn presets(game: &Game, presets: &[Preset]) -> Html {
    let choice = |&preset: &Preset| {
        Choice::new(preset.name, preset.matches(game.moves()), ExploreAction::OpenPreset(preset))
    };
    let choices: Vec<Choice> = presets.iter().map(choice).collect();
    html! { <Select label="Preset" {choices} otherwise="Your board" /> }
}

pub fn title_field(label: &'static str, title: &str, on_change: Callback<String>) -> Html {
    let value = title.to_owned();
    html! { <Field {label} kind={FieldKind::Text} {value} {on_change} /> }
}
