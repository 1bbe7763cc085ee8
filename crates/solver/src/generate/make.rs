//! From an order to its puzzle.
//!
//! The aimed climb goes first, and nearly always meets the order. If it does not, the open climb
//! starts afresh from a packing, and the harder result of the two is kept. Attempts are counted,
//! never timed, so a seed gives one puzzle everywhere.

use super::checker::ParChecker;
use super::order::{Generated, Order};
use super::position::Position;
use super::{aimed_climb, open_climb, packing};
use crate::watch::report;
use crate::{Puzzle, Random, Stopped, Watcher};

/// Makes a puzzle with the shape, rule and goal of `like`. If stopped, it gives the hardest so far
/// that is under the par, so a puzzle that meets the order is always the seed's own.
///
/// ```
/// use coincube_solver::{Board, Goal, Order, Puzzle, Rule, generate};
///
/// let like = Puzzle::new(Board::new(3, 3)?, &Rule::default(), false, Goal::Heads)?;
/// assert_eq!(generate(&like, Order::new(4, 1), &mut ()).moves.len(), 4);
/// let hardest = generate(&like, Order::new(9, 1), &mut ());
/// assert_eq!((hardest.moves.len(), hardest.is_hardest), (5, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate(like: &Puzzle, order: Order, watcher: &mut dyn Watcher) -> Generated {
    let mut random = Random::new(order.seed);
    let start = Position::solved(like, &mut random);
    if order.par == 0 || report(watcher, 0, 1).is_err() {
        return generated(start, None);
    }
    let mut open_random = random.clone();
    let base = if order.unique { start.clone() } else { packing::packed(&start, &mut open_random) };

    let mut aimed = ParChecker::new(start, order.unique, watcher);
    let outcome = aim(&mut aimed, order.par, &mut random);
    let aimed = aimed.best;
    let Ok(greatest_par) = outcome else {
        return generated(harder(aimed, base.eased_to(order.par - 1)), None);
    };
    if aimed.length() == order.par || Some(aimed.length()) == greatest_par {
        return generated(aimed, greatest_par);
    }

    let mut open = ParChecker::new(base, order.unique, watcher);
    let found = match open_climb::climb(&mut open, order.par, &mut open_random) {
        // If it was stopped, it is still under the par.
        Ok(()) | Err(Stopped) => harder(aimed, open.best.eased_to(order.par)),
    };
    generated(found, greatest_par)
}

/// Returns the most moves that any arrangement takes, if that had to be measured.
fn aim(
    checker: &mut ParChecker,
    par: usize,
    random: &mut Random,
) -> Result<Option<usize>, Stopped> {
    aimed_climb::climb(checker, par, random)?;
    if checker.best.length() == par {
        return Ok(None);
    }
    aimed_climb::descend_from_hardest(checker, par)
}

fn harder(first: Position, second: Position) -> Position {
    if second.length() > first.length() { second } else { first }
}

fn generated(position: Position, greatest_par: Option<usize>) -> Generated {
    Generated {
        board: position.puzzle.board().clone(),
        is_hardest: greatest_par == Some(position.length()),
        moves: position.solution,
    }
}
