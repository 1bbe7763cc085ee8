//! What each topic marks on the board, and what it says.

use super::elimination::{Operation, Outcome};
use super::finding::{Finding, MAX_COINS, MAX_MOVES};
use super::{Topic, explanation, goal, solution, witness};
use crate::words::{grouped, listed};
use crate::{Cell, MoveId, Session};
use coincube_solver::{Puzzle, Solution, counted};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shown {
    pub status: String,
    /// Moves to draw boldly, and others to draw thinly.
    pub bold: Vec<MoveId>,
    pub thin: Vec<MoveId>,
    pub ringed: Vec<Cell>,
    /// For each cell, how often the solution turns it. Empty if that is not the topic.
    pub turns: Vec<usize>,
    pub equation: Option<Equation>,
}

/// A sum of moves mod 2.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Equation {
    pub title: String,
    /// Each move's name, with whether it is played if that is known.
    pub terms: Vec<(String, Option<bool>)>,
    pub is_odd: bool,
}

pub(crate) fn status(session: &Session) -> String {
    shown(session).status
}

fn saying(status: impl Into<String>) -> Shown {
    Shown { status: status.into(), ..Shown::default() }
}

pub fn shown(session: &Session) -> Shown {
    let why = &session.why;
    let Some(puzzle) = why.puzzle() else { return Shown::default() };
    match (why.question.topic, why.finding(), solution(session)) {
        (Topic::Finding, Some(finding), _) => how_to_find(session, puzzle, finding),
        (Topic::Finding, None, _) => saying(format!(
            "This matrix has {} rows and {} columns, too many to draw. The limit is {MAX_COINS} \
             coins and {MAX_MOVES} moves, about 6×6.",
            grouped(puzzle.board().coins().count()),
            grouped(puzzle.moves().all().len())
        )),
        (Topic::Works, _, Some(solution)) => why_it_works(session, puzzle, solution),
        (Topic::Shortest, _, Some(solution)) => why_shortest(session, solution),
        (_, _, None) if witness(session).is_empty() => saying("Looking for a solution…"),
        (_, _, None) => why_there_is_none(session, puzzle),
    }
}

fn equation_of(session: &Session, puzzle: &Puzzle, coin: Cell) -> Equation {
    let moves = puzzle.moves();
    let played = solution(session).map(|solution| moves.set(solution));
    let term = |&id: &MoveId| (moves.name(id), played.as_ref().map(|played| played.get(id)));
    let is_odd = goal(session, puzzle).face(coin) != puzzle.board().face(coin);
    let must = if is_odd { "change" } else { "stay as it is" };
    Equation {
        title: format!("{} must {must}", puzzle.board().cell_name(coin)),
        terms: moves.through(coin).iter().map(term).collect(),
        is_odd,
    }
}

fn why_it_works(session: &Session, puzzle: &Puzzle, solution: &[MoveId]) -> Shown {
    let moves = puzzle.moves();
    let mut turns = vec![0; puzzle.board().cells()];
    for &cell in solution.iter().flat_map(|&id| &moves.all()[id].cells) {
        turns[cell] += 1;
    }
    let Some(coin) = session.why.coin else {
        let (odd, even) = match goal(session, puzzle).tails() {
            tails if tails.is_zero() => ("on tails", "on heads"),
            _ => ("where it must change", "where it must not"),
        };
        let status = format!(
            "Each number is how often the solution turns that coin: odd {odd}, and even {even}. \
             Choose a coin."
        );
        return Shown { thin: solution.to_vec(), turns, ..saying(status) };
    };
    let equation = equation_of(session, puzzle, coin);
    let effect = if equation.is_odd {
        "an odd number, so it changes"
    } else {
        "an even number, so it ends as it began"
    };
    let name = puzzle.board().cell_name(coin);
    let times = match turns[coin] {
        1 => "once".into(),
        2 => "twice".into(),
        count => counted(count, "time"),
    };
    let status = format!("{name} is turned {times}: {effect}.");
    let (bold, thin) = moves.through(coin).iter().partition(|id| solution.contains(id));
    Shown { status, bold, thin, ringed: vec![coin], turns, equation: Some(equation) }
}

fn why_there_is_none(session: &Session, puzzle: &Puzzle) -> Shown {
    let ringed = witness(session).to_vec();
    let wrong = goal(session, puzzle).tails().xor(puzzle.board().tails());
    let count = ringed.iter().filter(|&&coin| wrong.get(coin)).count();
    let Some(coin) = session.why.coin else {
        let status = format!(
            "No solution. {count} of the ringed coins must change, an odd number, but every move \
             turns an even number of them. Choose a coin to check its moves."
        );
        return Shown { ringed, ..saying(status) };
    };
    let moves = puzzle.moves();
    let thin = moves.through(coin).to_vec();
    let mut equation = equation_of(session, puzzle, coin);
    for ((name, _), &id) in equation.terms.iter_mut().zip(&thin) {
        let turned = moves.all()[id].cells.iter().filter(|cell| ringed.contains(cell)).count();
        *name += &format!(" ({turned} ringed)");
    }
    let status = "No move turns an odd number of ringed coins. So add up their equations: every move \
                  cancels, which leaves 0 = 1.";
    Shown { thin, ringed, equation: Some(equation), ..saying(status) }
}

fn how_to_find(session: &Session, puzzle: &Puzzle, finding: &Finding) -> Shown {
    let why = &session.why;
    let moves = puzzle.moves();
    let steps = why.question.steps;
    let matrix = finding.matrix_after(steps);
    let mut shown = saying(finding.commentary(moves, steps));
    if let Some(row) = why.row().map(|row| &matrix.rows[row]) {
        let name = puzzle.board().cell_name(row.coin);
        shown.ringed = row.coins.to_vec();
        shown.thin = row.moves.to_vec();
        shown.bold = Vec::from_iter(why.column.filter(|&id| row.moves.get(id)));
        shown.status = match shown.ringed.len() {
            1 => format!(
                "Row {name} is the equation of the ringed coin. Its moves are those that turn it."
            ),
            count => format!(
                "Row {name} is now the sum of the equations of the {count} ringed coins. Its moves \
                 are those that turn an odd number of them."
            ),
        };
        let terms = row.moves.ones().map(|id| (moves.name(id), None)).collect();
        shown.equation = Some(Equation { title: format!("Row {name}"), terms, is_odd: row.is_odd });
    } else if let Some(id) = why.column {
        let name = moves.name(id);
        if finding.free_moves(steps).contains(&id) {
            shown.thin = matrix.null_set(id);
            shown.status = format!(
                "{name} is free. With the ringed move of each row that has it, it makes this null \
                 set of {}. Adding that to a solution gives another.",
                counted(shown.thin.len(), "move")
            );
        } else {
            let rows = matrix.rows.iter().filter(|row| row.moves.get(id)).count();
            shown.status =
                format!("The column of the move {name} has a 1 in {}.", counted(rows, "row"));
        }
        shown.bold = vec![id];
    } else if steps == finding.steps() {
        match &finding.outcome {
            Outcome::Solution(found) => {
                shown.thin.clone_from(found);
                shown.status += &way_to_answer(session, &matrix.free_moves());
            }
            Outcome::Contradiction(row) => shown.ringed = matrix.rows[*row].coins.to_vec(),
        }
    } else if let Some((Operation::Pivot { row, column }, _)) = finding.latest(steps) {
        shown.ringed = matrix.rows[row].coins.to_vec();
        shown.bold = vec![column];
    }
    shown
}

/// Elimination leaves every free move out, so the answer's own free moves say what to add.
fn way_to_answer(session: &Session, free: &[MoveId]) -> String {
    let answer = solution(session).unwrap_or_default();
    let used = answer.iter().filter(|id| free.contains(id));
    let names: Vec<String> = used.map(|&id| session.game().moves().name(id)).collect();
    let sets = match names.len() {
        0 => return String::new(),
        1 => "set",
        _ => "sets",
    };
    format!(" Add the null {sets} of {} to get the one of {}.", listed(&names), answer.len())
}

fn why_shortest(session: &Session, solution: &[MoveId]) -> Shown {
    let explanation = explanation(session);
    let Some((explanation, best)) = explanation.and_then(|it| Some((it, it.answer.solution()?)))
    else {
        return Shown { thin: solution.to_vec(), ..saying("Looking for a proof…") };
    };
    let chosen = session.why.example.and_then(|length| explanation.census.get(length));
    if let Some(tally) = chosen.filter(|tally| tally.count > 0) {
        let which = if tally.count == 1 {
            "The only solution".into()
        } else {
            format!("One of the {} solutions", grouped(tally.count))
        };
        let status = format!("{which} of {}.", counted(tally.example.len(), "move"));
        return Shown { thin: tally.example.clone(), ..saying(status) };
    }
    let total: usize = explanation.census.iter().map(|tally| tally.count).sum();
    let status = format!("{}{best}: {}", longer_note(solution, best), reason(total, best));
    Shown { thin: best.moves.clone(), ..saying(status) }
}

fn longer_note(solution: &[MoveId], best: &Solution) -> String {
    if solution.len() > best.moves.len() {
        format!("Yours has {}. The best has ", solution.len())
    } else {
        String::new()
    }
}

/// `total` is how many solutions have been measured, or 0 if they are too many.
fn reason(total: usize, best: &Solution) -> String {
    match total {
        0 if best.is_shortest() => "every smaller number is ruled out.".into(),
        0 => "some smaller numbers are still open.".into(),
        1 => "it is the only solution there is.".into(),
        _ => format!("all {} solutions are in the chart, and none has fewer.", grouped(total)),
    }
}
