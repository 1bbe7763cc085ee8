//! The nearest board as a shortest solution to another puzzle.
//!
//! **Problem.** Find the fewest coins to put right by hand, so that moves can do the rest.
//!
//! **Idea.** Moves can do the rest just when no witness objects. So take witnesses enough to refute
//! every board that cannot be solved. They are the coins of a second puzzle, and each of our coins
//! is a move of it, which turns the witnesses that hold it. On dials, such a move costs the same
//! however often it is pressed.
//!
//! **Guarantee and cost.** Those of the search for a shortest solution. It does best where the
//! witnesses are few, or the coins left wrong are.

use super::Shortfall;
use crate::dials::tuning::nearest as tuning;
use crate::dials::{Cost, Elimination, Equations, cheapest};
use crate::gf2::{Echelon, System};
use crate::puzzle::rule::{Kind, Listed};
use crate::shortest::Schedule;
use crate::{Board, Effort, Face, Goal, Puzzle, Rule, Watcher, solve};
use alloc::{collections::BTreeMap, vec, vec::Vec};

/// The best shortfall found, and a lower bound on its wrong coins. It is `None` if the second
/// puzzle is too large, or if stopped before that was made.
pub(super) fn search(
    puzzle: &Puzzle,
    effort: Effort,
    watcher: &mut dyn Watcher,
) -> Option<(Shortfall, usize)> {
    let system = System::whole(puzzle.moves(), None);
    let (cells, lower_bound) = if puzzle.board().has_dials() {
        with_dials(puzzle, &system, effort, watcher)
    } else {
        with_two_faces(puzzle, &system, effort, watcher)?
    };
    let mut shortfall = vec![0; puzzle.board().cells()];
    cells.iter().for_each(|&cell| shortfall[cell] += 1);
    Some((shortfall, lower_bound))
}

/// The cells to turn by hand, once for each turn, and the bound.
fn with_dials(
    puzzle: &Puzzle,
    system: &System,
    effort: Effort,
    watcher: &mut dyn Watcher,
) -> (Vec<usize>, usize) {
    let goals = puzzle.goal_boards();
    let equations = Equations::of(system, puzzle.board().faces());
    let mut span = Elimination::new(&equations).span;
    if goals.len() > 1 {
        span.insert(vec![1; equations.dials]);
    }
    let mut columns = vec![Vec::new(); equations.dials];
    let mut dials = 0;
    for weights in span.witnesses() {
        for (column, weight) in columns.iter_mut().zip(weights).filter(|(_, weight)| *weight != 0) {
            column.push((dials, weight));
        }
        dials += 1;
    }

    // A dial that no witness holds can always be put right.
    let held: Vec<usize> = (0..columns.len()).filter(|&dial| !columns[dial].is_empty()).collect();
    columns.retain(|column| !column.is_empty());
    let second = Equations { dials, moves: columns, cost: Cost::Moves, ..equations };
    let need = Equations::need(system, puzzle.board(), &goals[0]);
    let cells: Vec<usize> = held.iter().map(|&dial| system.cells[dial]).collect();
    let all_by_hand: Vec<u8> = held.iter().map(|&dial| need[dial]).collect();
    let (elimination, schedule) = (Elimination::new(&second), Schedule::for_effort(effort));
    let found = cheapest(&second, &elimination, &cells, &[all_by_hand], &schedule, watcher);
    (found.moves, found.lower_bound)
}

/// The cells to turn by hand, and the bound. Each witness lies where elimination stuck for it.
fn with_two_faces(
    puzzle: &Puzzle,
    system: &System,
    effort: Effort,
    watcher: &mut dyn Watcher,
) -> Option<(Vec<usize>, usize)> {
    let board = puzzle.board();
    let mut witnesses = Echelon::new(system).witnesses(watcher).ok()?;
    let differences = puzzle.differences();
    if differences.len() > 1
        && let Some(at) = witnesses.iter().position(|(_, coins)| coins.count() % 2 == 1)
    {
        // Only a witness with an even number of coins says the same of both goals.
        let (_, odd) = witnesses.remove(at);
        let others = witnesses.iter_mut().filter(|(_, coins)| coins.count() % 2 == 1);
        others.for_each(|(_, coins)| *coins ^= &odd);
    }
    if witnesses.iter().map(|(_, coins)| coins.count()).sum::<usize>() > tuning::MAX_ENTRIES {
        return None;
    }

    let wrong = system.coins_of(&differences[0]);
    let mut faces = vec![None; board.cells()];
    let mut columns = vec![Vec::new(); system.cells.len()];
    for (stuck, coins) in witnesses {
        let objects = coins.overlap(&wrong) % 2 == 1;
        faces[system.cells[stuck]] = Some(if objects { Face::Tails } else { Face::Heads });
        coins.ones().for_each(|coin| columns[coin].push(board.place(system.cells[stuck])));
    }
    // Of the coins that the same witnesses hold, one is enough.
    let mut cell_by_column: BTreeMap<_, usize> =
        columns.into_iter().zip(system.cells.iter().copied()).collect();
    cell_by_column.remove(&Vec::new());
    let cells: Vec<usize> = cell_by_column.values().copied().collect();
    let list = cell_by_column.into_keys().map(|cells| Listed { anchor: cells[0], cells }).collect();

    let face = |row, column| faces[row * board.columns() + column];
    let second = Board::from_fn(board.rows(), board.columns(), face).ok()?;
    let second = Puzzle::new(second, &Rule(Kind::List(list)), false, Goal::Heads).ok()?;
    let answer = solve(&second, effort, watcher);
    let found = answer.solution()?;
    Some((found.moves.iter().map(|&id| cells[id]).collect(), found.lower_bound))
}
