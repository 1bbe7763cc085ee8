//! What can be copied.

use crate::model::Date;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clip {
    Link,
    ChallengeLink,
    /// The null-set challenge that is being set or tried, with nothing found.
    NullSetChallengeLink,
    SecondPrisonersLink,
    /// An `iframe` of what the screen shows.
    Embed,
    EmbeddedSolution,
    EmbeddedChallenge,
    Board,
    Solution,
    Set,
    /// Of the game that has just been won.
    Result,
    /// The best result that is kept for this day.
    DailyResult(Date),
}

impl fmt::Display for Clip {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Link => "the link",
            Self::ChallengeLink => "a link that hides the solver and its hints",
            Self::SecondPrisonersLink => "a link with only the coins and the plan",
            Self::NullSetChallengeLink => "a link to the challenge, with none of its answers",
            Self::Embed | Self::EmbeddedSolution | Self::EmbeddedChallenge => {
                "the embed code. Paste it into the HTML of your page"
            }
            Self::Board => "the board",
            Self::Solution => "the solution",
            Self::Set => "the set",
            Self::Result | Self::DailyResult(_) => "your result, which gives no move away",
        })
    }
}
