//! What `coincube solve` says of a board with no solution: the reason, and the nearest board.

use crate::report::Report;
use crate::wording;
use coincube_solver::{Board, Nearest, Puzzle, counted, tally};
use serde_json::json;
use std::collections::BTreeSet;

pub fn report(puzzle: &Puzzle, witness: &[usize]) -> Report {
    let board = puzzle.board();
    let (cells, weights): (Vec<String>, Vec<usize>) =
        tally(witness).into_iter().map(|(cell, weight)| (board.cell_name(cell), weight)).unzip();
    let fields = json!({
        "status": "unsolvable",
        "moves": [],
        "length": null,
        "lower_bound": null,
        "solutions": "0",
        "witness": cells,
    });
    let mut report = Report::about(board, fields, vec![format!("{board:#}"), String::new()]);
    if board.has_dials() {
        report.json["weights"] = json!(weights);
        report.lines.extend(weighted_reason(puzzle, witness));
    } else {
        let why = "No solution. Every move turns an even number of these coins, \
                   and an odd number of them must change:";
        report.lines.extend([why.into(), cells.join(" ")]);
    }
    report
}

fn weighted_reason(puzzle: &Puzzle, witness: &[usize]) -> [String; 3] {
    let (board, faces) = (puzzle.board(), puzzle.board().faces());
    let remainder = |board: &Board| {
        witness.iter().filter_map(|&cell| board.position(cell)).sum::<usize>() % faces
    };
    let term = |(cell, weight): (usize, usize)| match weight {
        1 => board.cell_name(cell),
        _ => format!("{weight}×{}", board.cell_name(cell)),
    };
    // The goal `either` has several boards, and their sums need not agree.
    let wanted: BTreeSet<usize> = puzzle.goal_boards().iter().map(remainder).collect();
    let wanted: Vec<String> = wanted.iter().map(usize::to_string).collect();
    [
        format!("No solution. Every move keeps the remainder of this sum, divided by {faces}:"),
        tally(witness).into_iter().map(term).collect::<Vec<String>>().join(" + "),
        format!(
            "The remainder is {}, and the goal needs {}.",
            remainder(board),
            wanted.join(" or ")
        ),
    ]
}

pub fn add_nearest(report: &mut Report, puzzle: &Puzzle, nearest: &Nearest) {
    let (board, moves) = (puzzle.board(), puzzle.moves());
    let cells: Vec<String> = nearest.wrong.iter().map(|&cell| board.cell_name(cell)).collect();
    report.json["nearest"] = json!({
        "wrong": cells.len(),
        "proved": nearest.is_proved(),
        "moves": moves.names(&nearest.moves),
        "cells": cells,
        "lower_bound": nearest.lower_bound,
    });

    let wrong = counted(cells.len(), if board.has_dials() { "dial" } else { "coin" });
    let claim = if nearest.is_proved() {
        format!("The nearest board has {wrong} wrong, proved fewest:")
    } else {
        let bound = nearest.lower_bound;
        format!("The nearest board found has {wrong} wrong, and every board has at least {bound}:")
    };
    let way = match nearest.moves.len() {
        0 => "That is the board as it lies.".into(),
        length => format!("It is reached in {}:", counted(length, "move")),
    };
    let reached = format!("{:#}", moves.play(board, &nearest.moves));
    report.lines.extend([String::new(), claim, cells.join(" "), String::new()]);
    report.lines.extend([reached, String::new(), way]);
    report.lines.extend(wording::instructions(moves, &nearest.moves));
}
