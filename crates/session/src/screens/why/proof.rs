//! Why none is shorter, in words: the chart of all solutions, or a reason for each smaller number.

use super::Why;
use crate::model::words::{MAX_WRITTEN_EXPONENT, grouped, run_of};
use coincube_solver::{Method, counted};
use coincube_worker::jobs::{Argument, Census, Lengths, Reason};

/// A [`Reason`] as the screen lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReasonInWords {
    pub lengths: String,
    pub is_ruled_out: bool,
    pub title: &'static str,
    pub text: String,
}

impl Why {
    pub fn reasons_in_words(&self) -> Vec<ReasonInWords> {
        let has_two_goals = self.aim().is_some();
        let reasons = self.explanation().into_iter().flat_map(|it| &it.reasons);
        reasons.map(|reason| in_words(reason, has_two_goals)).collect()
    }
}

/// Why the chart is complete, or why there is none.
pub fn about_census(census: &Census) -> String {
    match census.lengths {
        Lengths::NotYetMeasured => "Every solution is being measured…".into(),
        Lengths::TooMany => {
            // There are two goals at most, so the count is a power of two.
            let exponent = census.nullity + census.goals - 1;
            let count = match exponent {
                ..=MAX_WRITTEN_EXPONENT => grouped(1 << exponent),
                _ => format!("2 to the power {}", grouped(exponent)),
            };
            format!(
                "The number of solutions is {count}, too many to go through. So each smaller number \
                 of moves needs a reason."
            )
        }
        Lengths::Measured(_) => {
            let alike = if census.goals > 1 { " that end on the same face" } else { "" };
            let conclusion = match (census.nullity, census.goals) {
                (0, 1) => "This board has no null sets, so there is no second solution.",
                (0, _) => "This board has no null sets, so each face has just one solution.",
                (_, 1) => "Adding every null set to one solution therefore gives them all.",
                _ => {
                    "Adding every null set to one solution for each face therefore gives them all."
                }
            };
            format!(
                "Order does not matter, and a move played twice cancels. So two solutions{alike} \
                 differ by moves that together change nothing, which is called a null set. \
                 {conclusion}"
            )
        }
    }
}

const SHARING: &str = "Only how often each coin turns matters here: an odd number of times if it must \
    change, and otherwise an even number. No coin turns more often than there are moves, and the \
    turns must add up to just what the moves make. With so few moves, no numbers do all of that.";

fn in_words(reason: &Reason, has_two_goals: bool) -> ReasonInWords {
    let most = reason.lengths.last().copied().unwrap_or(0);
    let (title, text) = match &reason.argument {
        Argument::TooFew { wrong, widest } => (
            "Too few",
            format!(
                "{}{} must change, and a move turns at most {widest}. So {} can turn no more \
                 than {}.",
                if has_two_goals { "At least " } else { "" },
                counted(*wrong, "coin"),
                counted(most, "move"),
                most * widest,
            ),
        ),
        Argument::Parity { wrong } => ("Odd or even", parity(wrong, has_two_goals)),
        Argument::Search(Method::ClosedForm) => ("No way to share the turns", SHARING.into()),
        Argument::Search(method) => ("Ruled out by search", search(*method)),
        Argument::Open => (
            "Still open",
            "Nothing has ruled these out, and no solution this short has been found.".into(),
        ),
    };
    let is_ruled_out = reason.argument != Argument::Open;
    ReasonInWords { lengths: run_of(&reason.lengths), is_ruled_out, title, text }
}

fn parity(wrong: &[usize], has_two_goals: bool) -> String {
    let counts: Vec<String> = wrong.iter().map(usize::to_string).collect();
    let parity = if wrong.iter().all(|count| count % 2 == 1) { "odd" } else { "even" };
    let is_one_too_far = has_two_goals && wrong.len() == 1;
    format!(
        "Every move turns an odd number of coins, so it takes the number of wrong coins from odd \
         to even, or back. To get from {} to 0, the number of moves must be {parity}.{}",
        counts.join(" or "),
        if is_one_too_far { " The other face is too far for so few moves." } else { "" },
    )
}

fn search(method: Method) -> String {
    const SWEEP: &str = "The solver went through the board in order, trying every way to put each \
        coin right. Ways that leave the next few coins alike have the same future, so it needed to \
        remember only the cheapest of them.";
    match method {
        Method::Enumeration => "Any two ways to the same coins differ by a null set. The solver added \
            every null set to one way to each goal, and measured each result."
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
