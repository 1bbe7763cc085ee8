//! What can be copied.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clip {
    Link,
    /// The puzzle at its start, with none of the moves.
    PuzzleLink,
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
    /// Every score, for another device.
    ProgressLink,
}

impl fmt::Display for Clip {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Link => "the link",
            Self::PuzzleLink => "a link to the puzzle, with none of your moves",
            Self::ChallengeLink => "a link that hides the solver and its hints",
            Self::SecondPrisonersLink => "a link with only the coins and the plan",
            Self::NullSetChallengeLink => "a link to the challenge, with none of its answers",
            Self::Embed | Self::EmbeddedSolution | Self::EmbeddedChallenge => {
                "the embed code. Paste it into the HTML of your page"
            }
            Self::Board => "the board",
            Self::Solution => "the solution",
            Self::Set => "the set",
            Self::Result => "your result, which gives no move away",
            Self::ProgressLink => "the link. Open it on your other device",
        })
    }
}
