//! From a puzzle to its nearest board, and a short way there.

use super::majority::Majority;
use super::{Shortfall, count_wrong, witnesses};
use crate::dials::Meter;
use crate::shortest::Schedule;
use crate::{Answer, Effort, Puzzle, Stopped, Watcher, solve};
use alloc::vec::Vec;

/// Moves that leave as few coins wrong as could be found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Nearest {
    /// The moves, once for each press, in rising order.
    pub moves: Vec<usize>,
    /// The cells that differ from the goal after `moves`, in rising order.
    pub wrong: Vec<usize>,
    /// No moves leave fewer coins wrong than this.
    pub lower_bound: usize,
}

impl Nearest {
    /// Whether no moves leave fewer coins wrong.
    pub fn is_proved(&self) -> bool {
        self.lower_bound >= self.wrong.len()
    }
}

/// Finds the fewest coins that can be left wrong, and a short way to leave just those. A puzzle
/// that can be solved gets a solution. If stopped, it returns the best found so far.
///
/// The watcher is only asked whether to proceed. With [`Effort::UntilStopped`], the way to the
/// board still gets the standard effort.
///
/// ```
/// use coincube_solver::{Effort, Goal, Puzzle, nearest};
///
/// let puzzle = Puzzle::new("TTT/HHH/HTH".parse()?, &"whole-line".parse()?, false, Goal::Heads)?;
/// let found = nearest(&puzzle, Effort::Standard, &mut ());
/// assert_eq!((found.moves.len(), found.wrong.as_slice(), found.is_proved()), (1, &[7][..], true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn nearest(puzzle: &Puzzle, effort: Effort, watcher: &mut dyn Watcher) -> Nearest {
    let mut watcher = ProgressOnly { outer: watcher, is_stopped: false };
    let route_effort = if effort == Effort::Quick { effort } else { Effort::Standard };
    if let Answer::Solvable(solution) = solve(puzzle, route_effort, &mut watcher) {
        return Nearest { moves: solution.moves, wrong: Vec::new(), lower_bound: 0 };
    }
    let (shortfall, lower_bound) = least_shortfall(puzzle, effort, &mut watcher);

    // The way to the nearest board is the way to the goal with those coins put right by hand.
    let board = puzzle.board();
    let helped = |cell| board.position(cell).unwrap_or(0) + usize::from(shortfall[cell]);
    let answer =
        solve(&puzzle.with_board(board.with_positions(helped)), route_effort, &mut watcher);
    let moves = answer.solution().expect("the board can be reached").moves.clone();
    let reached = puzzle.moves().play(board, &moves);
    let differences = puzzle.goal_boards().into_iter().map(|goal| reached.differences(&goal));
    let wrong = differences.min_by_key(Vec::len).expect("there is a goal");
    Nearest { moves, wrong, lower_bound }
}

/// The best shortfall found for a puzzle with no solution, and a lower bound on its wrong coins.
fn least_shortfall(
    puzzle: &Puzzle,
    effort: Effort,
    watcher: &mut dyn Watcher,
) -> (Shortfall, usize) {
    let mut majority = Majority::new(puzzle);
    let mut lower_bound = 1;
    // A quick try of each method comes first, since either may be far the cheaper.
    let efforts = [Effort::Quick, Effort::Standard, Effort::UntilStopped];
    for &stage in efforts.iter().take(1 + efforts.iter().take_while(|&&it| it != effort).count()) {
        let work = Schedule::for_effort(stage).dial_work;
        match majority.search(work, &mut Meter::new(watcher)) {
            Ok(true) => lower_bound = count_wrong(majority.best()),
            Ok(false) => {
                if let Some((found, bound)) = witnesses::search(puzzle, stage, watcher) {
                    majority.offer(found);
                    lower_bound = lower_bound.max(bound);
                }
            }
            Err(Stopped) => break,
        }
        if lower_bound >= count_wrong(majority.best()) {
            break;
        }
    }
    (majority.best().to_vec(), lower_bound)
}

/// Hides the answers to the inner searches, and stays stopped once it has been.
struct ProgressOnly<'a> {
    outer: &'a mut dyn Watcher,
    is_stopped: bool,
}

impl Watcher for ProgressOnly<'_> {
    fn proceed(&mut self, done: f32) -> bool {
        self.is_stopped = self.is_stopped || !self.outer.proceed(done);
        !self.is_stopped
    }
}
