//! What a link to "Why?" adds to the game.

use super::{MAX_COUNT, read_moves, write_moves};
use crate::model::Problem;
use crate::model::elimination::Operation;
use crate::model::question::{MAX_OPERATIONS, Question, Topic};
use coincube_formats::Params;
use coincube_solver::{Moves, excerpt};

const TOPICS: [(&str, Topic); 3] =
    [("works", Topic::Works), ("finding", Topic::Finding), ("shortest", Topic::Shortest)];

pub fn write(question: &Question, moves: &Moves, params: Params) -> Params {
    let unless_zero = |count: usize| Some(count).filter(|&count| count > 0);
    let operations: Vec<String> = question.operations.iter().map(write_operation).collect();
    params
        .with_optional("from", unless_zero(question.from))
        .with_optional("solution", question.solution.as_ref().map(|it| write_moves(moves, it)))
        .with_choice("topic", &TOPICS, question.topic)
        .with("operations", operations.join(","))
        .with_optional("steps", unless_zero(question.steps))
}

pub fn read(params: &Params, moves: &Moves) -> Result<Question, Problem> {
    let mut operations = Vec::new();
    for text in params.text("operations").split_terminator(',').take(MAX_OPERATIONS) {
        let unknown = || format!("“{}” is not a row operation.", excerpt(text));
        operations.push(read_operation(text).ok_or_else(unknown)?);
    }
    Ok(Question {
        from: params.number("from", 0..=MAX_COUNT)?.unwrap_or(0),
        solution: params.get("solution").map(|text| read_moves(moves, text)).transpose()?,
        topic: params.choice("topic", &TOPICS)?.unwrap_or_default(),
        operations,
        steps: params.number("steps", 0..=MAX_COUNT)?.unwrap_or(0),
    })
}

fn write_operation(operation: &Operation) -> String {
    match operation {
        Operation::Pivot { row, column } => format!("pivot.{row}.{column}"),
        Operation::Add { from, to } => format!("add.{from}.{to}"),
    }
}

fn read_operation(text: &str) -> Option<Operation> {
    let (kind, numbers) = text.split_once('.')?;
    let (first, second) = numbers.split_once('.')?;
    let [first, second] = [first.parse().ok()?, second.parse().ok()?];
    match kind {
        "pivot" => Some(Operation::Pivot { row: first, column: second }),
        "add" => Some(Operation::Add { from: first, to: second }),
        _ => None,
    }
}
