//! Each length short of a solution's, with the simplest reason that rules it out, in plain words.

use coincube_solver::{Method, Puzzle, Solution, counted};
use serde::{Deserialize, Serialize};

/// What is known of some lengths.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub lengths: Vec<usize>,
    pub is_ruled_out: bool,
    pub title: String,
    pub text: String,
}

/// What anyone can count for themselves.
struct Counts {
    /// For each goal, how many coins must change.
    wrong: Vec<usize>,
    /// The most coins that a move turns.
    widest: usize,
    is_every_move_odd: bool,
}

impl Counts {
    fn of(puzzle: &Puzzle) -> Self {
        let sizes = || puzzle.moves().all().iter().map(|each| each.cells.len());
        let goals = puzzle.goal_boards();
        Self {
            wrong: goals
                .iter()
                .map(|goal| goal.tails().xor(puzzle.board().tails()).count())
                .collect(),
            widest: sizes().max().unwrap_or(1),
            is_every_move_odd: sizes().all(|size| size % 2 == 1),
        }
    }

    fn fewest_wrong(&self) -> usize {
        self.wrong.iter().copied().min().unwrap_or(0)
    }

    /// The counting bound.
    fn least_moves(&self) -> usize {
        self.fewest_wrong().div_ceil(self.widest)
    }

    /// The parity bound, for each goal that counting leaves within reach.
    fn has_wrong_parity(&self, length: usize) -> bool {
        let mut in_reach = self.wrong.iter().filter(|&&wrong| wrong <= length * self.widest);
        self.is_every_move_odd && in_reach.all(|wrong| wrong % 2 != length % 2)
    }

    fn counting(&self) -> String {
        let at_least = if self.wrong.len() > 1 { "At least " } else { "" };
        let too_few = self.least_moves().saturating_sub(1);
        format!(
            "{at_least}{} must change, and a move turns at most {}. So {} can turn no more than {}.",
            counted(self.fewest_wrong(), "coin"),
            self.widest,
            counted(too_few, "move"),
            too_few * self.widest,
        )
    }

    fn parity(&self) -> String {
        const FLIPS: &str = "Every move turns an odd number of coins, so it takes the number of \
                             wrong coins from odd to even, or back.";
        let wrong = self.fewest_wrong();
        let parity = if wrong % 2 == 1 { "odd" } else { "even" };
        let other_goal = match self.wrong.iter().max() {
            Some(most) if most % 2 != wrong % 2 => " The other face is too far for so few moves.",
            _ => "",
        };
        format!(
            "{FLIPS} To get from {wrong} to 0, the number of moves must be {parity}.{other_goal}"
        )
    }
}

/// `bounded_by` proved the solution's lower bound.
pub(super) fn of(puzzle: &Puzzle, solution: &Solution, bounded_by: Method) -> Vec<Reason> {
    let counts = Counts::of(puzzle);
    let reason = |title: &str, text: String, is_ruled_out: bool| Reason {
        lengths: Vec::new(),
        is_ruled_out,
        title: title.into(),
        text,
    };
    let unsettled = "Nothing has ruled these out, and no solution this short has been found.";
    let mut too_few = reason("Too few", counts.counting(), true);
    let mut parity = reason("Odd or even", counts.parity(), true);
    let mut searched = reason("Ruled out by search", search(bounded_by), true);
    let mut open = reason("Still open", unsettled.into(), false);
    for length in 0..solution.moves.len() {
        let first_that_applies = if length < counts.least_moves() {
            &mut too_few
        } else if counts.has_wrong_parity(length) {
            &mut parity
        } else if length < solution.lower_bound {
            &mut searched
        } else {
            &mut open
        };
        first_that_applies.lengths.push(length);
    }
    [too_few, parity, searched, open].into_iter().filter(|it| !it.lengths.is_empty()).collect()
}

fn search(method: Method) -> String {
    const SWEEP: &str = "The solver went through the board in order, trying every way to put each \
        coin right. Ways that leave the next few coins alike have the same future, so it needed to \
        remember only the cheapest of them.";
    match method {
        Method::Enumeration => "Any two solutions differ by a null set. The solver added every \
            null set to one solution, and measured each result."
            .into(),
        Method::Viterbi | Method::ClampedViterbi => format!(
            "{SWEEP} That covers every solution without listing them, and even the cheapest took \
             more moves than these."
        ),
        Method::BranchAndBound => format!(
            "{SWEEP} It dropped a choice only when the moves made, plus the fewest that the rest \
             must need, came to more than these. None was left at the far side."
        ),
        Method::Lagrangian => "The solver shared each move’s cost of 1 among its coins, and let \
            every coin pick the moves that are cheapest for itself alone. Coins that need not agree \
            can only do better than a real solution, and even they paid more than these."
            .into(),
        Method::BlockRelaxation => "The solver shared each move’s cost of 1 among overlapping \
            blocks of coins, and let every block pick the moves that are cheapest for itself alone. \
            Blocks that need not agree can only do better than a real solution, and even they paid \
            more than these."
            .into(),
        other => format!("The solver proved this by {}.", other.in_plain_words()),
    }
}
