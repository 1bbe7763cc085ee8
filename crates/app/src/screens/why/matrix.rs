//! The elimination's matrix, and the controls for the user's own row operations.

use crate::runtime::sender;
use crate::widgets::{Choice, Lines, Matrix, Select, aside, button, optional, player};
use coincube_draw::picture::{Line, MatrixPicture, MatrixRow};
use coincube_session::Session;
use coincube_session::model::MoveId;
use coincube_session::model::elimination::{Operation, Row, RowId};
use coincube_session::screens::why::finding::Finding;
use coincube_session::screens::why::{Why, WhyAction};
use std::rc::Rc;
use yew::prelude::*;

/// What goes on the stage, and in the panel.
pub fn view(session: &Session, why: &Why, finding: &Finding, equation: Html) -> (Html, Html) {
    let picture = Rc::new(picture(why, finding));
    let label = format!(
        "A matrix with a row for each of {} coins, and a column for each of {} moves. \
         Choose a row to hear its equation.",
        picture.rows.len(),
        picture.columns.len()
    );
    let on_choose = sender(|(row, column)| WhyAction::Choose(row, column));
    let stage = html! {
        <>
            <Matrix {label} {picture} followed={followed(why, finding)} {on_choose} />
            <div class="stepper">{ player(session) }</div>
        </>
    };
    let panel = [null_sets(why, finding), controls(why, finding), equation];
    (stage, panel.into_iter().collect())
}

/// What the user has chosen, or else what the latest step is about.
fn followed(why: &Why, finding: &Finding) -> Lines {
    let steps = why.question.steps;
    let rows = &finding.matrix_after(steps).rows;
    match (why.row(), why.column, finding.latest(steps)) {
        (Some(row), None, _) => (Some(row), rows[row].pivot.or(rows[row].moves.ones().next())),
        (None, None, Some((Operation::Pivot { row, column }, _))) => (Some(row), Some(column)),
        (None, None, Some((Operation::Add { to, .. }, _))) => {
            (Some(to), rows[to].moves.ones().next())
        }
        (None, None, None) if steps == 0 => (Some(0), Some(0)),
        (None, None, None) => (rows.iter().position(Row::is_contradiction), None),
        (row, column, _) => (row, column),
    }
}

fn picture(why: &Why, finding: &Finding) -> MatrixPicture {
    let moves = why.game.moves();
    let steps = why.question.steps;
    let matrix = finding.matrix_after(steps);
    let free = finding.free_moves(steps);
    let (source, cleared, changed) = match finding.latest(steps) {
        Some((Operation::Pivot { row, column }, changed)) => (Some(row), Some(column), changed),
        Some((Operation::Add { from, .. }, changed)) => (Some(from), None, changed),
        None => (None, None, Vec::new()),
    };
    let column = |id: MoveId| {
        let class = match Some(id) {
            this if this == why.column => "chosen",
            this if this == cleared => "source",
            _ if free.contains(&id) => "changed",
            _ => "",
        };
        Line { name: moves.name(id), class }
    };
    let chosen = why.row();
    let row = |(id, row): (usize, &Row)| {
        let class = match Some(id) {
            this if this == chosen => "chosen",
            _ if row.is_contradiction() => "contradiction",
            this if this == source => "source",
            _ if changed.contains(&id) => "changed",
            _ => "",
        };
        let line = Line { name: finding.row_name(moves, id), class };
        MatrixRow { line, ones: row.moves.to_vec(), pivot: row.pivot, is_odd: row.is_odd }
    };
    let rows = matrix.rows.iter().enumerate().map(row).collect();
    MatrixPicture { columns: (0..matrix.columns).map(column).collect(), rows }
}

fn null_sets(why: &Why, finding: &Finding) -> Html {
    const NOTE: &str = "A move with no ring in its column is free. Each gives a null set: moves \
        that together change nothing. Adding those gives every other way to the same coins.";
    let free = finding.free_moves(why.question.steps);
    let entry = |&id: &MoveId| {
        let is_chosen = why.column == Some(id) && why.coin.is_none();
        let choose = WhyAction::Choose(None, (!is_chosen).then_some(id));
        button(why.game.moves().name(id), choose).down(is_chosen)
    };
    html! {
        <div class="stack">
            if !free.is_empty() {
                { aside(NOTE) }
                <div class="row tight free-moves" role="group" aria-label="Free moves">
                    { for free.iter().map(entry) }
                </div>
            }
        </div>
    }
}

fn controls(why: &Why, finding: &Finding) -> Html {
    const INVITATION: &str =
        "To take the next step yourself, choose a row: here, in the matrix or on the board.";
    let chosen = why.row();
    let row_choice = |row: RowId| {
        let name = finding.row_name(why.game.moves(), row);
        Choice::new(name, chosen == Some(row), WhyAction::Choose(Some(row), None))
    };
    let choices: Vec<Choice> = (0..finding.matrix_after(0).rows.len()).map(row_choice).collect();
    html! {
        <>
            <div class="row own-step">
                <Select label="Row" {choices} otherwise="–" />
                { chosen.map_or_else(|| aside(INVITATION), |row| pivot(why, finding, row)) }
            </div>
            { optional(chosen.map(|row| additions(why, finding, row))) }
        </>
    }
}

fn pivot(why: &Why, finding: &Finding, row: RowId) -> Html {
    let ones = &finding.matrix_after(why.question.steps).rows[row].moves;
    let chosen = why.column.filter(|&id| ones.get(id));
    let Some(column) = chosen.or_else(|| ones.ones().next()) else { return Html::default() };
    let choice = |id: MoveId| {
        let name = why.game.moves().name(id);
        Choice::new(name, id == column, WhyAction::Choose(Some(row), Some(id)))
    };
    html! {
        <>
            <Select label="Column" choices={ones.ones().map(choice).collect::<Vec<_>>()} />
            { button("Clear the column", WhyAction::Operate(Operation::Pivot { row, column })) }
        </>
    }
}

fn additions(why: &Why, finding: &Finding, from: RowId) -> Html {
    let rows = &finding.matrix_after(why.question.steps).rows;
    // Adding it to a row that shares no move with it cancels nothing.
    let is_useful = |&to: &RowId| to != from && rows[to].moves.overlap(&rows[from].moves) > 0;
    let targets: Vec<RowId> = (0..rows.len()).filter(is_useful).collect();
    let add = |&to: &RowId| {
        let name = finding.row_name(why.game.moves(), to);
        button(name.clone(), WhyAction::Operate(Operation::Add { from, to }))
            .labelled(format!("Add it to row {name}"))
    };
    html! {
        <div class="row tight free-moves">
            if !targets.is_empty() {
                <span class="aside">{ "Or add it to row" }</span>
                { for targets.iter().map(add) }
            }
        </div>
    }
}
