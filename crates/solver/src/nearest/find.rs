//! From a puzzle to its nearest board, and a short way there.

use super::majority::Majority;
use super::{count_wrong, witnesses};
use crate::dials::Meter;
use crate::dials::tuning::nearest as tuning;
use crate::shortest::Schedule;
use crate::watch::report;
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

    let mut majority = Majority::new(puzzle);
    let mut lower_bound = 1;
    let mut found: Option<Nearest> = None;
    // Each effort has its turn, since either method may be far the cheaper. The way is found after
    // each, because a search that has been stopped could find only a long one.
    for stage in [Effort::Quick, Effort::Standard, Effort::UntilStopped] {
        let is_stopped =
            improve(puzzle, stage, &mut majority, &mut lower_bound, &mut watcher).is_err();
        let wrong = count_wrong(majority.best());
        let is_last = is_stopped || stage == effort || lower_bound >= wrong;
        let route_effort = if is_last { route_effort } else { stage };
        let next = way_to(puzzle, majority.best(), route_effort, &mut watcher);
        let size = |each: &Nearest| (each.wrong.len(), each.moves.len());
        found = found.into_iter().chain([next]).min_by_key(size);
        if is_last {
            break;
        }
    }
    Nearest { lower_bound, ..found.expect("there was a stage") }
}

/// Looks for a smaller shortfall and a higher bound.
fn improve(
    puzzle: &Puzzle,
    effort: Effort,
    majority: &mut Majority,
    lower_bound: &mut usize,
    watcher: &mut dyn Watcher,
) -> Result<(), Stopped> {
    let work = Schedule::for_effort(effort).dial_work.min(tuning::MAX_WORK);
    if majority.try_all(work, &mut Meter::new(watcher))? {
        *lower_bound = count_wrong(majority.best());
        return Ok(());
    }
    // With no limit on its effort, the search of the witnesses would leave the walk no time.
    if effort != Effort::Quick {
        majority.walk(work / tuning::WALK_SHARE, &mut Meter::new(watcher))?;
    }
    if let Some((shortfall, bound)) = witnesses::search(puzzle, effort, watcher) {
        majority.offer(shortfall);
        *lower_bound = bound.max(*lower_bound);
    }
    if effort == Effort::Quick && *lower_bound < count_wrong(majority.best()) {
        majority.walk(work / tuning::WALK_SHARE, &mut Meter::new(watcher))?;
    }
    report(watcher, 1, 1)
}

/// The way to a nearest board is the way to the goal, with its wrong coins put right by hand.
fn way_to(puzzle: &Puzzle, shortfall: &[u8], effort: Effort, watcher: &mut dyn Watcher) -> Nearest {
    let board = puzzle.board();
    let helped = |cell| board.position(cell).unwrap_or(0) + usize::from(shortfall[cell]);
    let answer = solve(&puzzle.with_board(board.with_positions(helped)), effort, watcher);
    let moves = answer.solution().expect("the board can be reached").moves.clone();
    let reached = puzzle.moves().play(board, &moves);
    let differences = puzzle.goal_boards().into_iter().map(|goal| reached.differences(&goal));
    let wrong = differences.min_by_key(Vec::len).expect("there is a goal");
    Nearest { moves, wrong, lower_bound: 0 }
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
